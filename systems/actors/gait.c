#include <stoa/rules.h>
#include <stoa/text.h>

#include <stdio.h>

#define WALKING_SPEED 30.0f // Map units a second. Any slower is standing.

// Any other state, such as a flinch, is left to finish.
static void change_state(stoa_rules_context *ctx, stoa_entity entity, const char *from,
                         const char *to) {
    const stoa_actor_state *state = stoa_read(ctx->tick, entity, stoa_actor_state);
    if (state && state->frame && stoa_same_name(ctx->actors->frames[state->frame].state, from))
        stoa_actor_goto(ctx, entity, to);
}

// A clip that plays once, such as a fall, is left alone. A state that ends it need not know which
// of the two is right.
static void change_clip(stoa_animation *animation, const char *from, const char *to, bool is_new) {
    if (animation && !animation->once &&
        (is_new || (animation->restart && stoa_same_name(animation->clip, from))))
        snprintf(animation->clip, sizeof animation->clip, "%s", to);
}

static void show_gaits(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    for (stoa_query query = stoa_each(tick, stoa_gait, stoa_velocity); stoa_next_span(&query);) {
        stoa_gait *gaits = stoa_span_write(&query, stoa_gait);
        const stoa_velocity *velocities = stoa_span_read(&query, stoa_velocity);
        for (size_t i = 0; i < query.count; i++) {
            stoa_vec3 speed = velocities[i].linear;
            bool walks = speed.x * speed.x + speed.y * speed.y > WALKING_SPEED * WALKING_SPEED;
            const char *name = walks ? gaits[i].walking : gaits[i].standing;
            const char *other = walks ? gaits[i].standing : gaits[i].walking;
            change_state(&ctx, query.ids[i], other, name);
            change_clip(stoa_write(tick, query.ids[i], stoa_animation), other, name,
                        walks != gaits[i].walks);
            gaits[i].walks = walks;
        }
    }
}

stoa_system_desc stoa_gait_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "gait",
                              .run = show_gaits,
                              .context = rules,
                              .reads = {STOA_TYPES(stoa_velocity, stoa_position)},
                              .writes = {STOA_TYPES(stoa_gait, stoa_animation)},
                              .exclusive = true};
}
