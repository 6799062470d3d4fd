// At each `revive`, a monster raises a corpse that it has come to, in place of its step.
#include <stoa/monsters.h>

#include <math.h>

#define HEALING_REACH 16.0 // Map units between the two bodies.

static bool can_rise(stoa_rules_context *ctx, const stoa_body_info *healer,
                     const stoa_body_info *dead, const stoa_corpse *corpse) {
    const stoa_actor *kind = stoa_actor_of(stoa_scope_of(ctx->tick), ctx->actors, dead->entity);
    const stoa_actor_state *state = stoa_read(ctx->tick, dead->entity, stoa_actor_state);
    if (!kind || !kind->labels[STOA_STATE_RISE] || !state || state->ticks_left || dead->alive)
        return false;
    double apart = stoa_distance_between(healer, dead), touching = healer->radius + dead->radius;
    return apart <= touching + HEALING_REACH &&
           fabsf(healer->place.position.z - dead->place.position.z) <= healer->height &&
           stoa_has_room(ctx, dead->place, dead->radius, corpse->height) &&
           stoa_body_sees(ctx, healer, dead);
}

static void raise_corpse(stoa_rules_context *ctx, stoa_entity entity, const stoa_corpse *corpse) {
    stoa_tick *tick = ctx->tick;
    const stoa_actor *kind = stoa_actor_of(stoa_scope_of(tick), ctx->actors, entity);
    const stoa_body *usual = stoa_actor_part_of(kind, stoa_body);
    stoa_body *body = stoa_write(tick, entity, stoa_body);
    stoa_health *health = stoa_write(tick, entity, stoa_health);
    stoa_hunter *hunter = stoa_write(tick, entity, stoa_hunter);
    if (body && usual) {
        body->height = corpse->height;
        body->gravity = usual->gravity;
        body->solid = usual->solid;
    }
    if (health) health->points = health->full;
    if (hunter) hunter->target = (stoa_entity){0};
    stoa_write_singleton(tick, stoa_totals)->kills += kind->counts;
    stoa_remove(tick, entity, stoa_corpse);
    stoa_actor_jump(tick, ctx->actors, entity, STOA_STATE_RISE);
    stoa_broad_phase_release(&ctx->broad_phase); // It has a new member.
}

static void revive(stoa_rules_context *ctx, const stoa_actor_cue *cue, const stoa_row_action *act) {
    (void)act;
    if (stoa_cue_is_stale(ctx->tick, ctx->actors, cue)) return;
    stoa_body_info healer = stoa_body_info_of(ctx, cue->entity);
    for (stoa_query query = stoa_each(ctx->tick, stoa_corpse); stoa_next_span(&query);) {
        const stoa_corpse *corpse = stoa_span_read(&query, stoa_corpse);
        for (size_t i = 0; i < query.count; i++) {
            stoa_body_info dead = stoa_body_info_of(ctx, query.ids[i]);
            if (!can_rise(ctx, &healer, &dead, &corpse[i])) continue;
            raise_corpse(ctx, dead.entity, &corpse[i]);
            stoa_orientation *facing = stoa_write(ctx->tick, cue->entity, stoa_orientation);
            if (facing) facing->yaw = stoa_bearing(&healer, &dead);
            stoa_actor_jump(ctx->tick, ctx->actors, cue->entity, STOA_STATE_HEAL);
            return;
        }
    }
}

static void run(stoa_tick *tick) {
    stoa_answer_cues(tick, STOA_ACTION_BIT(STOA_ACT_REVIVE), revive);
}

stoa_system_desc stoa_revival_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "revival",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_corpse)},
        .writes = {STOA_ENTERS_STATES,
                   STOA_TYPES(stoa_hunter, stoa_body, stoa_health, stoa_orientation, stoa_totals)}};
}
