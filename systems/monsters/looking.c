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

// Under Doom's rules a noise lingers in a sector, for whoever comes there later.
static stoa_body_info noise_maker(const stoa_rules_context *ctx, const stoa_hunter *hunter,
                                  uint32_t sector) {
    stoa_body_info heard =
        hunter->heard.bits ? stoa_body_info_of(ctx, hunter->heard) : (stoa_body_info){0};
    if (heard.alive || !ctx->rules->map->has_doom_rules) return heard;
    size_t count;
    const stoa_sector_status *statuses = stoa_read_all(ctx->tick, stoa_sector_status, &count);
    return sector < count && statuses[sector].heard.bits
               ? stoa_body_info_of(ctx, statuses[sector].heard)
               : heard;
}

const char *stoa__look_action(const stoa_action_call *call) {
    stoa_rules_context *ctx = call->ctx;
    stoa_hunter *hunter = stoa_write(call->tick, call->self, stoa_hunter);
    if (!hunter) return NULL;
    const stoa_orientation *facing = stoa_read(call->tick, call->self, stoa_orientation);
    stoa_body_info monster;
    const stoa_body *body = stoa_read(call->tick, call->self, stoa_body);
    describe_monster(&monster, ctx, call->self, body,
                     stoa_read(call->tick, call->self, stoa_position));
    monster.yaw = facing ? facing->yaw : 0;
    hunter->grudge = 0;
    if (body && body->friendly) {
        hunter->target = stoa__choose_for_friend(ctx, &monster);
        return hunter->target.bits ? "wake" : NULL;
    }
    stoa_body_info heard = noise_maker(ctx, hunter, monster.place.sector);
    if (heard.alive && hunter->ambush) stoa_perceive(ctx, &monster, &heard);
    bool follows_noise = heard.alive && (!hunter->ambush || stoa_body_sees(ctx, &monster, &heard));
    hunter->target = follows_noise ? heard.entity : stoa_spot_player(ctx, &monster, false);
    return hunter->target.bits ? "wake" : NULL;
}
