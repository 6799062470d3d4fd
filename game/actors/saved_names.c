// Saves name actors, weapons and frames, so that they outlive edits to the files.
#include "actors/actors.h"

#include <stoa/text.h>

#include <stdio.h>
#include <string.h>

static const char *name_actor(void *context, uint32_t index) {
    const actor_library *library = context;
    return index < library->actor_count ? library->actors[index].name : NULL;
}

static void note_loss(actor_library *library, const char *name) {
    if (!*library->lost_name) snprintf(library->lost_name, sizeof library->lost_name, "%s", name);
}

// One that is gone becomes none.
static bool give_index(actor_library *library, const char *name, actor *kind, uint32_t *index) {
    if (!kind) note_loss(library, name);
    *index = actor_index(library, kind);
    return actor_prepare(library, kind, NULL);
}

static bool find_actor(void *library, const char *name, uint32_t *index) {
    return give_index(library, name, actors_named(library, name), index);
}

static bool find_weapon(void *library, const char *name, uint32_t *index) {
    return give_index(library, name, weapons_named(library, name), index);
}

static const char *name_frame(void *context, uint32_t frame) {
    const actor_library *library = context;
    return frame < library->frame_count ? library->frames[frame].name : NULL;
}

// A frame that is gone becomes none.
static bool find_frame(actor_library *library, const char *name, bool weapon, uint32_t *frame) {
    char owner[256];
    snprintf(owner, sizeof owner, "%.*s", (int)strcspn(name, "/"), name);
    actor *kind = weapon ? weapons_named(library, owner) : actors_named(library, owner);
    *frame = 0;
    for (uint32_t i = 0; kind && i < kind->frame_count; i++)
        if (stoa_same_name(library->frames[kind->first_frame + i].name, name))
            *frame = kind->first_frame + i;
    if (!*frame) note_loss(library, kind ? name : owner);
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
