// Finds and reads the actors' files.
#include "actors/actors.h"

#include <stoa/embedded.h>
#include <stoa/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ACTOR_VERSION = 1
};

bool actors_own_key(const char *key) {
    static const char *const keys[] = {"version", "number", "hangs", "monster", "states"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (stoa_same_name(keys[i], key)) return true;
    return false;
}

actor *actors_named(const actor_library *library, const char *name) {
    for (uint32_t i = library->actor_count; i-- > 0;)
        if (stoa_same_name(library->actors[i].name, name)) return &library->actors[i];
    return NULL;
}

actor *actors_numbered(const actor_library *library, uint32_t number) {
    for (uint32_t i = library->actor_count; number && i-- > 0;)
        if (library->actors[i].number == number)
            return actors_named(library, library->actors[i].name);
    return NULL;
}

static bool read_definition(actor_library *library, actor *kind, stoa_error *err) {
    const stoa_yaml_node *root = stoa_yaml_root(kind->file);
    int64_t number = 0;
    if (!stoa_yaml_expect(root, STOA_YAML_MAP, err) ||
        !stoa_yaml_check_version(root, ACTOR_VERSION, err) ||
        !stoa_yaml_integer(stoa_yaml_find(root, "number"), 1, UINT32_MAX, &number, err) ||
        !stoa_yaml_bool(stoa_yaml_find(root, "hangs"), &kind->hangs, err) ||
        !stoa_yaml_bool(stoa_yaml_find(root, "monster"), &kind->monster, err))
        return false;
    kind->number = (uint32_t)number;
    return actor_read_states(library, kind, err);
}

static bool read_file(actor_library *library, stoa_packs *packs, const char *path,
                      stoa_error *err) {
    const char *name = strrchr(path, '/') + 1, *extension = strrchr(name, '.');
    if (name[0] == '.' || !extension ||
        !(stoa_same_name(extension, ".yaml") || stoa_same_name(extension, ".yml")))
        return true; // Such as an editor's backup.
    stoa_pack_file file;
    if (!stoa_packs_read(packs, path, &library->arena, &file, err)) return false;
    actor kind = {.name = stoa_arena_print(&library->arena, "%.*s", (int)(extension - name), name)};
    if (!kind.name) return stoa_fail_memory(err);
    kind.file = stoa_yaml_parse(path, file.data, file.size, err);
    if (!kind.file) return false;
    library->actors[library->actor_count++] = kind;
    return read_definition(library, &library->actors[library->actor_count - 1], err);
}

static bool is_built_in(const char *path) {
    char embedded[256];
    snprintf(embedded, sizeof embedded, "assets/%s", path);
    return stoa_embedded_find(embedded) != NULL;
}

bool actors_load(actor_library *library, stoa_packs *packs, stoa_catalog *catalog,
                 stoa_error *err) {
    *library = (actor_library){.catalog = catalog, .frame_count = 1, .frame_capacity = 1};
    const char **paths;
    size_t count;
    if (!stoa_packs_list(packs, "actors", &library->arena, &paths, &count, err)) return false;
    library->actors = stoa_arena_take(&library->arena, count, sizeof *library->actors);
    library->frames = calloc(1, sizeof *library->frames);
    if (!library->actors || !library->frames) return stoa_fail_memory(err);
    // Look-ups take the last match, so a pack's actor replaces a built-in one of its name or
    // number.
    for (size_t i = 0; i < count; i++)
        if (is_built_in(paths[i]) && !read_file(library, packs, paths[i], err)) return false;
    for (size_t i = 0; i < count; i++)
        if (!is_built_in(paths[i]) && !read_file(library, packs, paths[i], err)) return false;
    return true;
}

void actors_release(actor_library *library) {
    for (uint32_t i = 0; i < library->actor_count; i++) stoa_yaml_destroy(library->actors[i].file);
    free(library->frames);
    stoa_arena_release(&library->arena);
    *library = (actor_library){0};
}

bool actor_prepare(actor_library *library, actor *kind, stoa_error *err) {
    for (uint32_t i = 0; i < kind->frame_count && !kind->ready; i++) {
        actor_frame *frame = &library->frames[kind->first_frame + i];
        if (!stoa_catalog_find_pose(library->catalog, frame->pose_name, &frame->pose))
            return stoa_fail_memory(err);
    }
    return kind->ready = true;
}
