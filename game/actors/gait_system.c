#include "actors/actors.h"

#include <stoa/components/animation.h>
#include <stoa/components/velocity.h>
#include <stoa/text.h>

#include <stdio.h>

#define WALKING_SPEED 30.0f // Map units a second. Any slower is standing.

static void enter_state(stoa_tick *tick, stoa_entity entity, const char *name) {
    const actor_library *library = stoa_tick_context(tick);
    actor_state *state = stoa_write(tick, entity, actor_state);
    stoa_sprite *sprite = stoa_write(tick, entity, stoa_sprite);
    if (!state || !state->frame || !sprite) return;
    const actor *kind = &library->actors[library->frames[state->frame].actor];
    for (uint32_t frame = kind->first_frame; frame < kind->first_frame + kind->frame_count;
         frame++) {
        if (!stoa_same_name(library->frames[frame].state, name)) continue;
        actor_enter_frame(library, frame, state, sprite);
        return;
    }
}

static void show_gaits(stoa_tick *tick) {
    for (stoa_query query = stoa_each(tick, gait, stoa_velocity); stoa_next_span(&query);) {
        gait *gaits = stoa_span_write(&query, gait);
        const stoa_velocity *velocities = stoa_span_read(&query, stoa_velocity);
        for (size_t i = 0; i < query.count; i++) {
            stoa_vec3 speed = velocities[i].linear;
            bool walks = speed.x * speed.x + speed.y * speed.y > WALKING_SPEED * WALKING_SPEED;
            if (walks == gaits[i].walks) continue;
            gaits[i].walks = walks;
            const char *name = walks ? gaits[i].walking : gaits[i].standing;
            enter_state(tick, query.ids[i], name);
            stoa_animation *animation = stoa_write(tick, query.ids[i], stoa_animation);
            if (animation) snprintf(animation->clip, sizeof animation->clip, "%s", name);
        }
    }
}

stoa_system_desc gait_system(actor_library *library) {
    return (stoa_system_desc){
        .name = "gait",
        .run = show_gaits,
        .context = library,
        .reads = {STOA_TYPES(stoa_velocity)},
        .writes = {STOA_TYPES(gait, actor_state, stoa_sprite, stoa_animation)}};
}
