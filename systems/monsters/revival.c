// At each `revive`, a monster raises a corpse that it has come to, in place of its step.
#include "chase.h"

#include <math.h>

#define HEALING_REACH 16.0f // Map units between the two bodies.

static bool can_rise(stoa_rules_context *ctx, const stoa_body_info *healer,
                     const stoa_body_info *dead, const stoa_corpse *corpse) {
    const stoa_actor *kind = stoa_actor_of(ctx->tick, ctx->actors, dead->entity);
    if (!kind || !kind->labels[STOA_STATE_RISE] || dead->alive) return false;
    return fabsf(healer->place.position.z - dead->place.position.z) <= healer->height &&
           stoa_has_room(ctx, dead->place, dead->radius, corpse->height) &&
           stoa_body_sees(ctx, healer, dead);
}

static void raise_corpse(stoa_rules_context *ctx, stoa_entity entity, const stoa_corpse *corpse,
                         bool friendly) {
    stoa_tick *tick = ctx->tick;
    const stoa_actor *kind = stoa_actor_of(tick, ctx->actors, entity);
    const stoa_body *usual = stoa_actor_part_of(kind, stoa_body);
    stoa_body *body = stoa_write(tick, entity, stoa_body);
    stoa_health *health = stoa_write(tick, entity, stoa_health);
    stoa_hunter *hunter = stoa_write(tick, entity, stoa_hunter);
    if (body && usual) {
        body->height = corpse->height;
        body->gravity = usual->gravity;
        body->solid = usual->solid;
        body->friendly = friendly;
    }
    if (health) health->points = health->full;
    if (hunter) hunter->target = (stoa_entity){0};
    stoa_write_singleton(tick, stoa_totals)->kills += kind->counts && !friendly;
    stoa_remove(tick, entity, stoa_corpse);
    stoa_broad_phase_update(ctx->broad_phase, tick, entity);
    stoa_actor_jump(ctx, entity, STOA_STATE_RISE);
}

const char *stoa__revive_action(const stoa_action_call *call) {
    stoa_rules_context *ctx = call->ctx;
    stoa_body_info healer = stoa_body_info_of(ctx, call->self);
    stoa_broad_phase_search search = stoa_broad_phase_near(
        stoa_rules_corpses(ctx), healer.place.position, healer.radius + HEALING_REACH);
    for (const stoa_broad_phase_body *near; (near = stoa_broad_phase_next(&search));) {
        const stoa_corpse *corpse = stoa_read(call->tick, near->entity, stoa_corpse);
        stoa_body_info dead = stoa_body_info_of(ctx, near->entity);
        if (!can_rise(ctx, &healer, &dead, corpse)) continue;
        // Other workers write the states of corpses that are still falling.
        if (stoa_postpone(ctx)) return NULL;
        const stoa_actor_state *state = stoa_read(call->tick, dead.entity, stoa_actor_state);
        if (!state || state->ticks_left) continue;
        raise_corpse(ctx, dead.entity, corpse, stoa__is_players_side(call->tick, call->self));
        stoa_orientation *facing = stoa_write(call->tick, call->self, stoa_orientation);
        if (facing) facing->yaw = stoa_bearing(&healer, &dead);
        return "heal";
    }
    return stoa__chase_action(call);
}
