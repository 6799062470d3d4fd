// A monster that is waiting wakes when it has heard or sees a player.
#include "chase.h"

#include <math.h>

#define SENSED_BEHIND 64.0 // Map units within which a player is noticed even from behind.

stoa_entity stoa_spot_player(const stoa_rules_context *ctx, const stoa_body_info *looker,
                             bool all_round) {
    stoa_entity spotted = {0};
    double nearest = INFINITY;
    for (stoa_query query = stoa_each(ctx->tick, stoa_player); stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++) {
            stoa_body_info player = stoa_body_info_of(ctx, query.ids[i]);
            if (ctx->has_portals) stoa_perceive(ctx, looker, &player);
            double distance = stoa_distance_between(looker, &player);
            if (!player.alive || distance >= nearest) continue;
            bool noticed = all_round || distance <= SENSED_BEHIND ||
                           fabsf(wrap_degrees(stoa_bearing(looker, &player) - looker->yaw)) <= 90;
            if (!noticed || !stoa_body_sees(ctx, looker, &player)) continue;
            spotted = player.entity;
            nearest = distance;
        }
    }
    return spotted;
}

const char *stoa__look_action(const stoa_action_call *call) {
    const stoa_rules_context *ctx = call->ctx;
    stoa_hunter *hunter = stoa_write(call->tick, call->self, stoa_hunter);
    if (!hunter) return NULL;
    const stoa_orientation *facing = stoa_read(call->tick, call->self, stoa_orientation);
    stoa_body_info monster;
    describe_monster(&monster, ctx, call->self, stoa_read(call->tick, call->self, stoa_body),
                     stoa_read(call->tick, call->self, stoa_position));
    monster.yaw = facing ? facing->yaw : 0;
    stoa_body_info heard = stoa_body_info_of(ctx, hunter->heard);
    if (heard.alive && hunter->ambush) stoa_perceive(ctx, &monster, &heard);
    bool follows_noise = heard.alive && (!hunter->ambush || stoa_body_sees(ctx, &monster, &heard));
    hunter->target = follows_noise ? heard.entity : stoa_spot_player(ctx, &monster, false);
    hunter->grudge = 0;
    return hunter->target.bits ? "wake" : NULL;
}
