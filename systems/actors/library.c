// Makes a library of the actors' files, and looks actors up.
#include "reading.h"

#include <stoa/private/actors.h>
#include <stoa/text.h>

#include <stdlib.h>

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

bool stoa_actors_load(stoa_actor_library *library, const stoa_actor_files *files, stoa_art *art,
                      stoa_catalog *catalog, stoa_error *err) {
    *library =
        (stoa_actor_library){.art = art, .catalog = catalog, .frame_count = 1, .frame_capacity = 1};
    library->actors =
        stoa_arena_copy(&library->arena, files->actors, files->count, sizeof(stoa_actor));
    library->frames = calloc(1, sizeof *library->frames);
    if (!library->actors || !library->frames) return stoa_fail_memory(err);
    library->actor_count = files->count;
    for (uint32_t i = 1; i < library->actor_count; i++)
        if (!stoa__read_definition(library, &library->actors[i], err)) return false;
    return true;
}

void stoa_actors_release(stoa_actor_library *library) {
    free(library->frames);
    stoa_arena_release(&library->arena);
    *library = (stoa_actor_library){0};
}
