// Guards walk their rounds, and run to where they last saw or heard a thief.
#include "stealth.h"

#define SIGHT 700.0f // Map units, for a thief in full light.

typedef struct guard {
    STOA_LIST(stoa_vec3) round; // With none, it stays where it is.
    uint32_t stop;              // In the round.
    uint32_t alert;             // Ticks until it goes back to that.
} guard;
STOA_COMPONENT(guard, STOA_FIELDS(STOA_LIST_FIELD(guard, round), STOA_FIELD(guard, stop),
                                  STOA_FIELD(guard, alert)));

static void notice(const stoa_rules_context *ctx, stoa_entity entity, guard *own,
                   stoa_path_follower *walk) {
    stoa_body_info self = stoa_body_info_of(ctx, entity);
    for (stoa_query each = stoa_each(ctx->tick, thief); stoa_next(&each);) {
        const thief *signs = stoa_row_read(&each, thief);
        stoa_body_info other = stoa_body_info_of(ctx, each.entity);
        if (!other.alive) continue;
        bool is_ahead = stoa_cos(stoa_bearing(&self, &other) - self.yaw) > stoa_cos(60);
        bool sees = is_ahead && stoa_distance_between(&self, &other) < 64 + SIGHT * signs->light &&
                    stoa_body_sees(ctx, &self, &other);
        bool hears = stoa_find_signal(ctx->tick, "alarm") ||
                     stoa_noise_distance(ctx->space, other.place, self.place, signs->noise, NULL) <
                         signs->noise;
        if (!sees && !hears) continue;
        own->alert = 5 * STOA_TICK_RATE;
        walk->goal = other.place.position;
        if (stoa_can_strike(ctx, &self, &other) && stoa_tick_number(ctx->tick) % 20 == 0)
            stoa_emit(ctx->tick, stoa_damage, .to = each.entity, .from = entity, .points = 10);
    }
}

static void keep_watch(stoa_tick *tick) {
    stoa_rules_context ctx =
        stoa_rules_context_of(tick, stoa_session_rules(stoa_tick_context(tick)));
    for (stoa_query each = stoa_each(tick, guard, stoa_path_follower); stoa_next(&each);) {
        guard *own = stoa_row_write(&each, guard);
        stoa_path_follower *walk = stoa_row_write(&each, stoa_path_follower);
        if (own->alert)
            own->alert--;
        else if (walk->status == STOA_PATH_ARRIVED)
            own->stop++;
        notice(&ctx, each.entity, own, walk);
        walk->speed = own->alert ? 170 : 70;
        walk->stop_distance = own->alert ? 40 : 8;
        walk->paused = !own->alert && !own->round.count;
        if (!own->alert && own->round.count)
            walk->goal = own->round.items[own->stop % own->round.count];
    }
}

stoa_module guards_module(void) {
    static const stoa_system_desc systems[] = {
        {.name = "keep_watch",
         .run = keep_watch,
         .phase = STOA_PHASE_THINK,
         .reads = {STOA_READS_BODIES, STOA_TYPES(thief, stoa_level_signal)},
         .writes = {STOA_TYPES(guard, stoa_path_follower)},
         .sends = {STOA_TYPES(stoa_damage)}},
        {0},
    };
    return (stoa_module){.name = "guards", .systems = systems};
}
