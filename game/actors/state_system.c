// Moves each actor through its state table.
#include "actors/actors.h"
#include "flow/flow.h"

#include <stoa/text.h>

#include <stdio.h>
#include <string.h>

void actor_enter_frame(const actor_library *library, uint32_t frame, actor_state *state,
                       stoa_sprite *sprite) {
    const actor_frame *entered = &library->frames[frame];
    *state = (actor_state){.frame = frame, .ticks_left = entered->ticks};
    sprite->pose = entered->pose;
    sprite->glows = entered->glows;
}

static void advance_states(stoa_tick *tick) {
    const actor_library *library = stoa_tick_context(tick);
    for (stoa_query query = stoa_each(tick, actor_state, stoa_sprite); stoa_next_span(&query);) {
        actor_state *states = stoa_span_write(&query, actor_state);
        stoa_sprite *sprites = stoa_span_write(&query, stoa_sprite);
        for (size_t i = 0; i < query.count; i++) {
            if (!states[i].ticks_left || --states[i].ticks_left || !states[i].frame) continue;
            actor_enter_frame(library, library->frames[states[i].frame].next, &states[i],
                              &sprites[i]);
        }
    }
}

static const char *name_frame(void *context, uint32_t frame) {
    const actor_library *library = context;
    return frame < library->frame_count ? library->frames[frame].name : NULL;
}

// A save outlives edits to its actors: a frame that is gone becomes the actor's first, or none.
static bool find_frame(void *context, const char *name, uint32_t *frame) {
    actor_library *library = context;
    char actor_name[256];
    snprintf(actor_name, sizeof actor_name, "%.*s", (int)strcspn(name, "/"), name);
    actor *kind = actors_named(library, actor_name);
    *frame = 0;
    if (!kind || !kind->frame_count) return true;
    *frame = kind->first_frame;
    for (uint32_t i = kind->first_frame; i < kind->first_frame + kind->frame_count; i++)
        if (stoa_same_name(library->frames[i].name, name)) *frame = i;
    return actor_prepare(library, kind, NULL);
}

bool add_actor_state_system(stoa_world *world, actor_library *library, stoa_error *err) {
    stoa_asset_kind frames = {"actor_frame", name_frame, find_frame, library};
    stoa_system_desc system = {.name = "actor_states",
                               .run = advance_states,
                               .context = library,
                               .writes = {STOA_TYPES(actor_state, stoa_sprite)}};
    return stoa_world_add_asset_kind(world, &frames, err) && add_level_system(world, system, err);
}
