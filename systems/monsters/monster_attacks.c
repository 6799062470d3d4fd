// The actions with which monsters attack.
#include "chase.h"

#include <stoa/sight.h>
#include <stoa/sounds.h>

#include <math.h>

#define BLIND_SPREAD 35.0f // Degrees by which it may misjudge an invisible target.
#define FLAME_GAP 24.0f    // Between the victim of `immolate` and its blast.

typedef struct attack_context {
    stoa_rules_context *ctx;
    const stoa_row_action *act;
    stoa_body_info monster, target;
} attack_context;

static void face(attack_context *attacker) {
    stoa_tick *tick = attacker->ctx->tick;
    const stoa_powers *powers = stoa_read(tick, attacker->target.entity, stoa_powers);
    attacker->monster.yaw = stoa_bearing(&attacker->monster, &attacker->target);
    if (powers && powers->ticks_left[STOA_POWER_INVISIBILITY])
        attacker->monster.yaw += stoa_random_spread(attacker->ctx->random, BLIND_SPREAD);
    stoa_orientation *facing = stoa_write(tick, attacker->monster.entity, stoa_orientation);
    if (facing) facing->yaw = attacker->monster.yaw;
}

static float slope_to(const attack_context *attacker, stoa_place from, float height) {
    return (height - from.position.z) /
           (float)fmax(stoa_distance_between(&attacker->monster, &attacker->target), 1);
}

// At the middle of what it can see of the target.
static void shoot(attack_context *attacker) {
    stoa_place muzzle = stoa_muzzle_of(&attacker->monster);
    const stoa_body_info *target = &attacker->target;
    stoa_sight_result seen = stoa_look(attacker->ctx->space, muzzle, target->place, target->height);
    float height = seen.low < seen.high ? (seen.low + seen.high) / 2
                                        : target->place.position.z + target->height / 2;
    stoa_fire_bullets(attacker->ctx, attacker->act, &attacker->monster,
                      slope_to(attacker, muzzle, height), false);
}

static void throw_at_target(attack_context *attacker, float height) {
    const stoa_body_info *target = &attacker->target;
    const stoa_actor *missile = stoa_actor_choose(&attacker->act->actor, attacker->ctx->random);
    float chest = target->place.position.z + fminf(height, target->height * 0.6f);
    if (missile)
        stoa_launch_projectile(
            attacker->ctx, missile, &attacker->monster, target->entity, height,
            attacker->monster.yaw + attacker->act->angle,
            slope_to(attacker, stoa_place_raised(attacker->monster.place, height), chest));
}

static void hurt_target(const attack_context *attacker) {
    stoa_vec3 push = stoa_direction_vector(attacker->monster.yaw, 0, 1);
    stoa_sound_play_from(attacker->ctx->tick, attacker->act->hit_sound, attacker->monster.entity);
    stoa_emit(attacker->ctx->tick, stoa_damage, .to = attacker->target.entity,
              .from = attacker->monster.entity,
              .points = stoa_dice_roll(attacker->act->damage, attacker->ctx->random),
              .push = {push.x, push.y});
}

static void strike(attack_context *attacker) {
    if (stoa_can_strike(attacker->ctx, &attacker->monster, &attacker->target))
        hurt_target(attacker);
    else
        throw_at_target(attacker, fminf(32, attacker->monster.height));
}

static void immolate(attack_context *attacker) {
    stoa_rules_context *ctx = attacker->ctx;
    if (!stoa_body_sees(ctx, &attacker->monster, &attacker->target)) return;
    hurt_target(attacker);
    const stoa_body *body = stoa_read(ctx->tick, attacker->target.entity, stoa_body);
    stoa_velocity *velocity = stoa_write(ctx->tick, attacker->target.entity, stoa_velocity);
    if (body && velocity && body->mass > 0)
        velocity->linear.z = attacker->act->speed * fminf(100 / body->mass, 2);
    stoa_place flame =
        stoa_place_beside(ctx, stoa_place_raised(attacker->target.place, 1),
                          stoa_direction_vector(attacker->monster.yaw, 0, -FLAME_GAP));
    stoa_emit(ctx->tick, stoa_blast, attacker->monster.entity, flame.position, flame.sector,
              (int32_t)attacker->act->range, attacker->act->range);
}

static void charge(attack_context *attacker) {
    stoa_tick *tick = attacker->ctx->tick;
    stoa_body *body = stoa_write(tick, attacker->monster.entity, stoa_body);
    stoa_velocity *velocity = stoa_write(tick, attacker->monster.entity, stoa_velocity);
    if (!body || !velocity) return;
    stoa_charging flight = stoa__begin_charge(attacker->ctx, attacker->act, &attacker->monster,
                                              &attacker->target, body, velocity);
    stoa_add(tick, attacker->monster.entity, stoa_charging, flight.damage, flight.speed);
}

static void keep_firing(attack_context *attacker) {
    stoa_rules_context *ctx = attacker->ctx;
    if (!stoa_random_chance(ctx->random, attacker->act->chance) &&
        !(attacker->target.alive && stoa_body_sees(ctx, &attacker->monster, &attacker->target)))
        stoa_actor_jump(ctx->tick, ctx->actors, attacker->monster.entity, STOA_STATE_CHASE);
}

static void attack(stoa_rules_context *ctx, const stoa_actor_cue *cue, const stoa_row_action *act) {
    if (!cue->frame) return;
    const stoa_hunter *hunter = stoa_read(ctx->tick, cue->entity, stoa_hunter);
    attack_context attacker = {
        .ctx = ctx, .act = act, .monster = stoa_body_info_of(ctx, cue->entity)};
    if (!attacker.monster.entity.bits) return;
    if (hunter) attacker.target = stoa_body_info_of(ctx, hunter->target);
    if (attacker.target.entity.bits) {
        face(&attacker);
    } else { // A trap fires straight ahead, and a monster that has lost its target gives up.
        if (hunter && attacker.monster.alive)
            stoa_actor_jump(ctx->tick, ctx->actors, cue->entity, STOA_STATE_CHASE);
        if (!hunter && act->kind == STOA_ACT_HITSCAN)
            stoa_fire_bullets(ctx, act, &attacker.monster, 0, false);
        if (!hunter && act->kind == STOA_ACT_LAUNCH)
            stoa_launch_projectile(ctx, stoa_actor_choose(&act->actor, ctx->random),
                                   &attacker.monster, (stoa_entity){0}, act->height,
                                   attacker.monster.yaw + act->angle, 0);
        return;
    }
    switch (act->kind) {
    case STOA_ACT_KEEP_FIRING:
        if (!stoa_cue_is_stale(ctx->tick, ctx->actors, cue)) keep_firing(&attacker);
        break;
    case STOA_ACT_HITSCAN: shoot(&attacker); break;
    case STOA_ACT_MELEE: strike(&attacker); break;
    case STOA_ACT_LAUNCH: throw_at_target(&attacker, act->height); break;
    case STOA_ACT_CHARGE:
        if (attacker.monster.alive) charge(&attacker);
        break;
    case STOA_ACT_IMMOLATE: immolate(&attacker); break;
    default: break;
    }
}

static void run(stoa_tick *tick) {
    stoa_answer_cues(tick,
                     STOA_ACTION_BIT(STOA_ACT_FACE) | STOA_ACTION_BIT(STOA_ACT_KEEP_FIRING) |
                         STOA_ACTION_BIT(STOA_ACT_HITSCAN) | STOA_ACTION_BIT(STOA_ACT_MELEE) |
                         STOA_ACTION_BIT(STOA_ACT_LAUNCH) | STOA_ACTION_BIT(STOA_ACT_CHARGE) |
                         STOA_ACTION_BIT(STOA_ACT_IMMOLATE),
                     attack);
}

stoa_system_desc stoa_monster_attack_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "monster_attacks",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_hunter, stoa_powers)},
        .writes = {STOA_ENTERS_STATES, STOA_TYPES(stoa_orientation, stoa_body, stoa_velocity),
                   STOA_TYPES(stoa_bullet, stoa_damage, stoa_blast)},
        .adds = {STOA_TYPES(stoa_projectile, stoa_instigator, stoa_charging)}};
}
