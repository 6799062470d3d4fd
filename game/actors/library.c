// Finds the actors' files, and looks actors up.
#include "actors/actors.h"

#include "pack_files.h"

#include <stoa/text.h>

#include <stdlib.h>
#include <string.h>

typedef struct path_list {
    const char **paths;
    size_t count;
    bool weapons;
} path_list;

static actor *find_named(const actor_library *library, const char *name, bool weapon) {
    for (uint32_t i = library->actor_count; i-- > 1;)
        if (library->actors[i].is_weapon == weapon && stoa_same_name(library->actors[i].name, name))
            return &library->actors[i];
    return NULL;
}

actor *actors_named(const actor_library *library, const char *name) {
    return find_named(library, name, false);
}

actor *weapons_named(const actor_library *library, const char *name) {
    return find_named(library, name, true);
}

uint32_t actors_translate(const actor_library *from, uint32_t index, const actor_library *to) {
    if (!index || index >= from->actor_count) return 0;
    return actor_index(to, find_named(to, from->actors[index].name, from->actors[index].is_weapon));
}

actor *actors_numbered(const actor_library *library, uint32_t number) {
    for (uint32_t i = library->actor_count; number && i-- > 1;)
        if (library->actors[i].number == number)
            return actors_named(library, library->actors[i].name);
    return NULL;
}

bool actors_resolve(const actor_library *library, const stoa_yaml_node *node, const char *name,
                    actor **kind, stoa_error *err) {
    *kind = actors_named(library, name);
    return *kind || stoa_yaml_fail(node, err, "there is no actor \"%s\"", name);
}

static bool read_file(actor_library *library, stoa_packs *packs, const char *path, bool weapon,
                      stoa_error *err) {
    const char *name = strrchr(path, '/') + 1, *extension = strrchr(name, '.');
    if (!is_yaml_path(path)) return true;
    stoa_pack_file file;
    if (!stoa_packs_read(packs, path, &library->arena, &file, err)) return false;
    actor kind = {
        .name = stoa_arena_print(&library->arena, "%.*s", (int)(extension - name), name),
        .built_in = is_built_in(path, &file),
        .is_weapon = weapon,
    };
    if (!kind.name) return stoa_fail_memory(err);
    kind.file = stoa_yaml_parse(path, file.data, file.size, err);
    if (!kind.file) return false;
    library->actors[library->actor_count++] = kind;
    return true;
}

// Look-ups take the last match, so a pack's actor replaces a built-in one of its name or number.
static bool read_files(actor_library *library, stoa_packs *packs, path_list list, stoa_error *err) {
    for (int built_in = 1; built_in >= 0; built_in--)
        for (size_t i = 0; i < list.count; i++)
            if ((built_in_file(list.paths[i]) != NULL) == built_in &&
                !read_file(library, packs, list.paths[i], list.weapons, err))
                return false;
    return true;
}

bool actors_load(actor_library *library, stoa_packs *packs, stoa_art *art, stoa_catalog *catalog,
                 stoa_error *err) {
    *library =
        (actor_library){.art = art, .catalog = catalog, .frame_count = 1, .frame_capacity = 1};
    stoa_arena *arena = &library->arena;
    path_list actors = {0}, weapons = {.weapons = true};
    if (!stoa_packs_list(packs, "actors", arena, &actors.paths, &actors.count, err) ||
        !stoa_packs_list(packs, "weapons", arena, &weapons.paths, &weapons.count, err))
        return false;
    library->actors = stoa_arena_zeroed(arena, 1 + actors.count + weapons.count, sizeof(actor));
    library->frames = calloc(1, sizeof *library->frames);
    if (!library->actors || !library->frames) return stoa_fail_memory(err);
    library->actor_count = 1;
    if (!read_files(library, packs, actors, err) || !read_files(library, packs, weapons, err))
        return false;
    for (uint32_t i = 1; i < library->actor_count; i++) // Now that each can name any other.
        if (!actor_read_definition(library, &library->actors[i], err)) return false;
    return true;
}

void actors_release(actor_library *library) {
    for (uint32_t i = 1; i < library->actor_count; i++) stoa_yaml_destroy(library->actors[i].file);
    free(library->frames);
    stoa_arena_release(&library->arena);
    *library = (actor_library){0};
}
