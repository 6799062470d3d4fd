// A monster that is waiting wakes when it has heard or sees a player.
#include <stoa/monsters.h>

#include <math.h>

#define SENSED_BEHIND 64.0 // Map units within which a player is noticed even from behind.

stoa_entity stoa_spot_player(const stoa_rules_context *ctx, const stoa_body_info *looker,
                             bool all_round) {
    stoa_entity spotted = {0};
    double nearest = INFINITY;
    for (stoa_query query = stoa_each(ctx->tick, stoa_player); stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            stoa_body_info player = stoa_body_info_of(ctx, query.ids[i]);
            double distance = stoa_distance_between(looker, &player);
            if (!player.alive || distance >= nearest) continue;
            bool noticed =
                all_round || distance <= SENSED_BEHIND ||
                fabsf(remainderf(stoa_bearing(looker, &player) - looker->yaw, 360)) <= 90;
            if (!noticed || !stoa_body_sees(ctx, looker, &player)) continue;
            spotted = player.entity;
            nearest = distance;
        }
    }
    return spotted;
}

static void look(stoa_rules_context *ctx, const stoa_actor_cue *cue, const stoa_row_action *act) {
    (void)act;
    stoa_hunter *hunter = stoa_write(ctx->tick, cue->entity, stoa_hunter);
    if (!hunter || stoa_cue_is_stale(ctx->tick, ctx->actors, cue)) return;
    stoa_body_info monster = stoa_body_info_of(ctx, cue->entity),
                   heard = stoa_body_info_of(ctx, hunter->heard);
    bool follows_noise = heard.alive && (!hunter->ambush || stoa_body_sees(ctx, &monster, &heard));
    hunter->target = follows_noise ? heard.entity : stoa_spot_player(ctx, &monster, false);
    hunter->grudge = 0;
    if (hunter->target.bits &&
        !stoa_actor_jump(ctx->tick, ctx->actors, cue->entity, STOA_STATE_WAKE))
        stoa_actor_jump(ctx->tick, ctx->actors, cue->entity, STOA_STATE_CHASE);
}

static void run(stoa_tick *tick) {
    stoa_answer_cues(tick, STOA_ACTION_BIT(STOA_ACT_LOOK), look);
}

stoa_system_desc stoa_looking_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "looking",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_player)},
                              .writes = {STOA_ENTERS_STATES, STOA_TYPES(stoa_hunter)}};
}
