// A folder as a pack. Links and hidden files are passed over, so a walk never leaves the folder.
#include "packs/pack.h"

#include <stoa/private/file.h>
#include <stoa/private/pack_files.h>

#include <xxhash.h>

typedef struct folder_walk {
    stoa_arena *arena;
    bool (*visit)(struct folder_walk *walk, const char *disk_path, uint64_t size);
    folder_visitor *enter; // May be NULL, like visit.
    void *context;
    pack *into;
    uint64_t stamp;
    const char *wanted; // NULL once it has been found.
    uint32_t seen;
    stoa_error *err;
} folder_walk;

bool stoa__is_hidden(const char *name) {
    return name[0] == '.' || name[strlen(name) - 1] == '~';
}

static bool walk_folder(folder_walk *walk, const char *folder, int depth) {
    if (depth > PACK_MAX_DEPTH)
        return stoa_fail(walk->err, STOA_ERR_LIMIT, "its folders are more than %d deep",
                         PACK_MAX_DEPTH);
    if (walk->enter && !walk->enter(walk->context, folder, walk->err)) return false;
    size_t count;
    const stoa_folder_entry *entries = stoa_folder_list(folder, walk->arena, &count, walk->err);
    if (!entries) return false;
    for (const stoa_folder_entry *entry = entries; entry < entries + count; entry++) {
        if (stoa__is_hidden(entry->name)) continue;
        if (++walk->seen > PACK_MAX_ENTRIES)
            return stoa_fail(walk->err, STOA_ERR_LIMIT, "holds more than %d files",
                             PACK_MAX_ENTRIES);
        const char *path = stoa_arena_print(walk->arena, "%s/%s", folder, entry->name);
        if (!path) return stoa_fail_memory(walk->err);
        if (entry->kind == STOA_FILE_FOLDER && !walk_folder(walk, path, depth + 1)) return false;
        if (entry->kind == STOA_FILE_REGULAR && walk->visit &&
            !walk->visit(walk, path, entry->size))
            return false;
    }
    return true;
}

static bool add_file(folder_walk *walk, const char *disk_path, uint64_t size) {
    pack_entry entry = {.path = disk_path + strlen(walk->into->name) + 1,
                        .bytes.size = size,
                        .disk_path = disk_path};
    return stoa__pack_add_file(walk->into, entry, walk->err);
}

bool stoa__pack_add_folder(pack *into, stoa_error *err) {
    folder_walk walk = {.arena = &into->arena, .visit = add_file, .into = into, .err = err};
    return walk_folder(&walk, into->name, 0);
}

static bool add_to_stamp(folder_walk *walk, const char *disk_path, uint64_t size) {
    walk->stamp = XXH3_64bits_withSeed(disk_path, strlen(disk_path),
                                       walk->stamp + size + stoa_file_stamp(disk_path));
    return true;
}

uint64_t stoa__folder_stamp(const char *path) {
    stoa_arena scratch = {0};
    folder_walk walk = {.arena = &scratch, .visit = add_to_stamp};
    bool whole = walk_folder(&walk, path, 0);
    stoa_arena_release(&scratch);
    return walk.stamp + whole;
}

static bool look_on(folder_walk *walk, const char *disk_path, uint64_t size) {
    (void)size;
    if (stoa_same_file(disk_path, walk->wanted)) walk->wanted = NULL;
    return walk->wanted;
}

bool stoa_folder_pack_holds(const char *folder, const char *file) {
    stoa_arena scratch = {0};
    folder_walk walk = {.arena = &scratch, .visit = look_on, .wanted = file};
    walk_folder(&walk, folder, 0);
    stoa_arena_release(&scratch);
    return !walk.wanted;
}

bool stoa__visit_folders(const char *path, folder_visitor *visit, void *context, stoa_error *err) {
    stoa_arena scratch = {0};
    folder_walk walk = {.arena = &scratch, .enter = visit, .context = context, .err = err};
    bool whole = stoa_file_kind_of(path) != STOA_FILE_FOLDER || walk_folder(&walk, path, 0);
    stoa_arena_release(&scratch);
    return whole;
}
