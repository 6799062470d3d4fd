// Finds the files of actors and weapons, and parses them.
#include <stoa/private/actors.h>
#include <stoa/private/pack_files.h>

#include <string.h>

typedef struct path_list {
    const char **paths;
    size_t count;
    bool weapons;
} path_list;

static bool read_file(stoa_actor_files *files, stoa_packs *packs, const char *path, bool weapon,
                      stoa_error *err) {
    const char *name = strrchr(path, '/') + 1, *extension = strrchr(name, '.');
    if (!stoa_is_yaml_path(path)) return true;
    stoa_pack_file file;
    if (!stoa_packs_read(packs, path, &files->arena, &file, err)) return false;
    stoa_actor kind = {
        .name = stoa_arena_print(&files->arena, "%.*s", (int)(extension - name), name),
        .built_in = stoa_is_built_in(packs, path, &file),
        .is_weapon = weapon,
    };
    if (!kind.name) return stoa_fail_memory(err);
    kind.file = stoa_yaml_parse(path, file.data, file.size, err);
    if (!kind.file) return false;
    files->actors[files->count++] = kind;
    return true;
}

// Look-ups take the last match, so a pack's actor replaces a built-in one of its name or number.
static bool read_files(stoa_actor_files *files, stoa_packs *packs, path_list list,
                       stoa_error *err) {
    for (int built_in = 1; built_in >= 0; built_in--)
        for (size_t i = 0; i < list.count; i++)
            if (stoa_is_built_in_path(packs, list.paths[i]) == built_in &&
                !read_file(files, packs, list.paths[i], list.weapons, err))
                return false;
    return true;
}

static bool read_all(stoa_actor_files *files, stoa_packs *packs, stoa_error *err) {
    stoa_arena *arena = &files->arena;
    path_list actors = {0}, weapons = {.weapons = true};
    if (!stoa_packs_list(packs, "actors", arena, &actors.paths, &actors.count, err) ||
        !stoa_packs_list(packs, "weapons", arena, &weapons.paths, &weapons.count, err))
        return false;
    files->actors = stoa_arena_zeroed(arena, 1 + actors.count + weapons.count, sizeof(stoa_actor));
    if (!files->actors) return stoa_fail_memory(err);
    files->count = 1;
    return read_files(files, packs, actors, err) && read_files(files, packs, weapons, err);
}

bool stoa_actor_files_read(stoa_actor_files *files, stoa_packs *packs, stoa_error *err) {
    if (read_all(files, packs, err)) return true;
    stoa_actor_files_release(files);
    return false;
}

void stoa_actor_files_release(stoa_actor_files *files) {
    for (uint32_t i = 1; i < files->count; i++) stoa_yaml_destroy(files->actors[i].file);
    stoa_arena_release(&files->arena);
    *files = (stoa_actor_files){0};
}
