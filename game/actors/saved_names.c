// Saves name actors, weapons and frames, so that they outlive edits to the files.
#include "actors/actors.h"

#include <stoa/text.h>

#include <stdio.h>
#include <string.h>

static const char *name_actor(void *context, uint32_t index) {
    const actor_library *library = context;
    return index < library->actor_count ? library->actors[index].name : NULL;
}

static bool give_index(actor_library *library, actor *kind, uint32_t *index) {
    *index = actor_index(library, kind);
    return actor_prepare(library, kind, NULL);
}

// One that is gone becomes none.
static bool find_actor(void *library, const char *name, uint32_t *index) {
    return give_index(library, actors_named(library, name), index);
}

static bool find_weapon(void *library, const char *name, uint32_t *index) {
    return give_index(library, weapons_named(library, name), index);
}

static const char *name_frame(void *context, uint32_t frame) {
    const actor_library *library = context;
    return frame < library->frame_count ? library->frames[frame].name : NULL;
}

// A frame that is gone becomes its owner's first, or none.
static bool find_frame(actor_library *library, const char *name, bool weapon, uint32_t *frame) {
    char owner[256];
    snprintf(owner, sizeof owner, "%.*s", (int)strcspn(name, "/"), name);
    actor *kind = weapon ? weapons_named(library, owner) : actors_named(library, owner);
    *frame = 0;
    if (!kind || !kind->frame_count) return true;
    *frame = kind->first_frame;
    for (uint32_t i = kind->first_frame; i < kind->first_frame + kind->frame_count; i++)
        if (stoa_same_name(library->frames[i].name, name)) *frame = i;
    return actor_prepare(library, kind, NULL);
}

static bool find_actor_frame(void *library, const char *name, uint32_t *frame) {
    return find_frame(library, name, false, frame);
}

static bool find_weapon_frame(void *library, const char *name, uint32_t *frame) {
    return find_frame(library, name, true, frame);
}

bool actors_attach(actor_library *library, stoa_world *world, stoa_error *err) {
    const stoa_asset_kind kinds[] = {
        {.kind = "actor", .name_of = name_actor, .find = find_actor, .context = library},
        {.kind = "weapon", .name_of = name_actor, .find = find_weapon, .context = library},
        {.kind = "actor_frame",
         .name_of = name_frame,
         .find = find_actor_frame,
         .context = library},
        {.kind = "weapon_frame",
         .name_of = name_frame,
         .find = find_weapon_frame,
         .context = library},
    };
    library->world = world;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (!stoa_world_add_asset_kind(world, &kinds[i], err)) return false;
    for (uint32_t i = 1; i < library->actor_count; i++)
        if (!library->actors[i].built_in && !actor_prepare(library, &library->actors[i], err))
            return false;
    // That was only a check. Hot reload tells from `ready` which actors the level uses.
    for (uint32_t i = 1; i < library->actor_count; i++) library->actors[i].ready = false;
    return true;
}
