// Finds the actors' files, and looks actors up.
#include "reading.h"

#include <stoa/private/actors.h>
#include <stoa/private/pack_files.h>
#include <stoa/text.h>

#include <stdlib.h>
#include <string.h>

typedef struct path_list {
    const char **paths;
    size_t count;
    bool weapons;
} path_list;

static stoa_actor *find_named(const stoa_actor_library *library, const char *name, bool weapon) {
    for (uint32_t i = library->actor_count; i-- > 1;)
        if (library->actors[i].is_weapon == weapon && stoa_same_name(library->actors[i].name, name))
            return &library->actors[i];
    return NULL;
}

stoa_actor *stoa_actors_named(const stoa_actor_library *library, const char *name) {
    return find_named(library, name, false);
}

stoa_actor *stoa_weapons_named(const stoa_actor_library *library, const char *name) {
    return find_named(library, name, true);
}

uint32_t stoa_actors_translate(const stoa_actor_library *from, uint32_t index,
                               const stoa_actor_library *to) {
    if (!index || index >= from->actor_count) return 0;
    return stoa_actor_index(
        to, find_named(to, from->actors[index].name, from->actors[index].is_weapon));
}

stoa_actor *stoa_actors_numbered(const stoa_actor_library *library, uint32_t number) {
    for (uint32_t i = library->actor_count; number && i-- > 1;)
        if (library->actors[i].number == number)
            return stoa_actors_named(library, library->actors[i].name);
    return NULL;
}

uint32_t stoa_actor_state_named(const stoa_actor_library *library, const stoa_actor *kind,
                                const char *state) {
    const stoa_actor_frame *frames = library->frames;
    for (uint32_t i = kind->first_frame; i < kind->first_frame + kind->frame_count; i++)
        if (frames[i].state != frames[i - 1].state && stoa_same_name(frames[i].state, state))
            return i;
    return 0;
}

bool stoa__resolve_actor(const stoa_actor_library *library, const stoa_yaml_node *node,
                         const char *name, stoa_actor **kind, stoa_error *err) {
    *kind = stoa_actors_named(library, name);
    return *kind || stoa_yaml_fail(node, err, "there is no actor \"%s\"", name);
}

static bool read_file(stoa_actor_library *library, stoa_packs *packs, const char *path, bool weapon,
                      stoa_error *err) {
    const char *name = strrchr(path, '/') + 1, *extension = strrchr(name, '.');
    if (!stoa_is_yaml_path(path)) return true;
    stoa_pack_file file;
    if (!stoa_packs_read(packs, path, &library->arena, &file, err)) return false;
    stoa_actor kind = {
        .name = stoa_arena_print(&library->arena, "%.*s", (int)(extension - name), name),
        .built_in = stoa_is_built_in(packs, path, &file),
        .is_weapon = weapon,
    };
    if (!kind.name) return stoa_fail_memory(err);
    kind.file = stoa_yaml_parse(path, file.data, file.size, err);
    if (!kind.file) return false;
    library->actors[library->actor_count++] = kind;
    return true;
}

// Look-ups take the last match, so a pack's actor replaces a built-in one of its name or number.
static bool read_files(stoa_actor_library *library, stoa_packs *packs, path_list list,
                       stoa_error *err) {
    for (int built_in = 1; built_in >= 0; built_in--)
        for (size_t i = 0; i < list.count; i++)
            if (stoa_is_built_in_path(packs, list.paths[i]) == built_in &&
                !read_file(library, packs, list.paths[i], list.weapons, err))
                return false;
    return true;
}

bool stoa_actors_load(stoa_actor_library *library, stoa_packs *packs, stoa_art *art,
                      stoa_catalog *catalog, stoa_error *err) {
    *library =
        (stoa_actor_library){.art = art, .catalog = catalog, .frame_count = 1, .frame_capacity = 1};
    stoa_arena *arena = &library->arena;
    path_list actors = {0}, weapons = {.weapons = true};
    if (!stoa_packs_list(packs, "actors", arena, &actors.paths, &actors.count, err) ||
        !stoa_packs_list(packs, "weapons", arena, &weapons.paths, &weapons.count, err))
        return false;
    library->actors =
        stoa_arena_zeroed(arena, 1 + actors.count + weapons.count, sizeof(stoa_actor));
    library->frames = calloc(1, sizeof *library->frames);
    if (!library->actors || !library->frames) return stoa_fail_memory(err);
    library->actor_count = 1;
    if (!read_files(library, packs, actors, err) || !read_files(library, packs, weapons, err))
        return false;
    for (uint32_t i = 1; i < library->actor_count; i++) // Now that each can name any other.
        if (!stoa__read_definition(library, &library->actors[i], err)) return false;
    return true;
}

void stoa_actors_release(stoa_actor_library *library) {
    for (uint32_t i = 1; i < library->actor_count; i++) stoa_yaml_destroy(library->actors[i].file);
    free(library->frames);
    stoa_arena_release(&library->arena);
    *library = (stoa_actor_library){0};
}
