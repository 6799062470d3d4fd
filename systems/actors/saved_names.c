// Saves name actors, weapons and frames, so that they outlive edits to the files.
#include <stoa/actors.h>
#include <stoa/private/actors.h>
#include <stoa/text.h>

#include <stdio.h>
#include <string.h>

static const char *name_actor(void *context, uint32_t index) {
    const stoa_actor_library *library = context;
    return index < library->actor_count ? library->actors[index].name : NULL;
}

static void note_loss(stoa_actor_library *library, const char *name) {
    if (!*library->lost_name) snprintf(library->lost_name, sizeof library->lost_name, "%s", name);
}

// One that is gone becomes none.
static bool give_index(stoa_actor_library *library, const char *name, stoa_actor *kind,
                       uint32_t *index) {
    if (!kind) note_loss(library, name);
    *index = stoa_actor_index(library, kind);
    return stoa_actor_prepare(library, kind, NULL);
}

static bool find_actor(void *library, const char *name, uint32_t *index) {
    return give_index(library, name, stoa_actors_named(library, name), index);
}

static bool find_weapon(void *library, const char *name, uint32_t *index) {
    return give_index(library, name, stoa_weapons_named(library, name), index);
}

static const char *name_frame(void *context, uint32_t frame) {
    const stoa_actor_library *library = context;
    return frame < library->frame_count ? library->frames[frame].name : NULL;
}

// A frame that is gone becomes none.
static bool find_frame(stoa_actor_library *library, const char *name, bool weapon,
                       uint32_t *frame) {
    char owner[256];
    snprintf(owner, sizeof owner, "%.*s", (int)strcspn(name, "/"), name);
    stoa_actor *kind =
        weapon ? stoa_weapons_named(library, owner) : stoa_actors_named(library, owner);
    *frame = 0;
    for (uint32_t i = 0; kind && i < kind->frame_count; i++)
        if (stoa_same_name(library->frames[kind->first_frame + i].name, name))
            *frame = kind->first_frame + i;
    if (!*frame) note_loss(library, kind ? name : owner);
    return stoa_actor_prepare(library, kind, NULL);
}

static bool find_actor_frame(void *library, const char *name, uint32_t *frame) {
    return find_frame(library, name, false, frame);
}

static bool find_weapon_frame(void *library, const char *name, uint32_t *frame) {
    return find_frame(library, name, true, frame);
}

bool stoa_actors_attach(stoa_actor_library *library, stoa_world *world,
                        const stoa_action_registry *actions, stoa_error *err) {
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
    // Actions touch these, whichever systems the world has.
    static const stoa_type *const types[] = {
        STOA_TYPES(stoa_actor_kind, stoa_actor_state, stoa_actor_cue, stoa_instigator, stoa_corpse),
        STOA_TYPES(stoa_hunter, stoa_charging, stoa_spawn_cube, stoa_blocked, stoa_noise),
        STOA_TYPES(stoa_mark),
        STOA_TYPES(stoa_item, stoa_weapon_state, stoa_exit, stoa_sound, stoa_thing_name)};
    for (size_t i = 0; i < sizeof types / sizeof types[0]; i++)
        if (!stoa_world_register(world, types[i], err)) return false;
    library->world = world;
    library->actions = actions;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (!stoa_world_add_asset_kind(world, &kinds[i], err)) return false;
    stoa_actor *first = library->actors + 1, *end = library->actors + library->actor_count;
    for (stoa_actor *kind = first; kind < end; kind++) kind->loaded = kind->ready = false;
    for (stoa_actor *kind = first; kind < end; kind++)
        if ((!kind->built_in || kind->required) && !stoa_actor_prepare(library, kind, err))
            return false;
    // Hot reload tells from `ready` which actors the level uses.
    for (stoa_actor *kind = first; kind < end; kind++) kind->ready = false;
    return true;
}
