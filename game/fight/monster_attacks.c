// The actions with which monsters attack.
#include "fight/figures.h"

#include <stoa/sight.h>
#include <stoa/sounds.h>

#include <math.h>

#define BLIND_SPREAD 35.0f // Degrees by which it may misjudge an invisible target.
#define FLAME_GAP 24.0f    // Between the victim of `immolate` and its blast.

typedef struct duel {
    scene *now;
    const action *act;
    figure monster, target;
} duel;

static void face(duel *fight) {
    stoa_tick *tick = fight->now->tick;
    const stoa_powers *powers = stoa_read(tick, fight->target.entity, stoa_powers);
    fight->monster.yaw = bearing(&fight->monster, &fight->target);
    if (powers && powers->ticks_left[STOA_POWER_INVISIBILITY])
        fight->monster.yaw += wobble(fight->now->random, BLIND_SPREAD);
    stoa_orientation *facing = stoa_write(tick, fight->monster.entity, stoa_orientation);
    if (facing) facing->yaw = fight->monster.yaw;
}

static float slope_to(const duel *fight, stoa_place from, float height) {
    return (height - from.position.z) /
           (float)fmax(distance_between(&fight->monster, &fight->target), 1);
}

// At the middle of what it can see of the target.
static void shoot(duel *fight) {
    stoa_place muzzle = muzzle_of(&fight->monster);
    const figure *target = &fight->target;
    stoa_glimpse seen = stoa_look(fight->now->space, muzzle, target->place, target->height);
    float height = seen.low < seen.high ? (seen.low + seen.high) / 2
                                        : target->place.position.z + target->height / 2;
    fire_bullets(fight->now, fight->act, &fight->monster, slope_to(fight, muzzle, height), false);
}

static void throw_at_target(duel *fight, float height) {
    const figure *target = &fight->target;
    const actor *missile = actor_choose(&fight->act->actor, fight->now->random);
    float chest = target->place.position.z + fminf(height, target->height * 0.6f);
    if (missile)
        launch(fight->now, missile, &fight->monster, target->entity, height,
               fight->monster.yaw + fight->act->angle,
               slope_to(fight, raised(fight->monster.place, height), chest));
}

static void hurt_target(const duel *fight) {
    stoa_vec3 push = way_of(fight->monster.yaw, 0, 1);
    stoa_sound_play_from(fight->now->tick, fight->act->hit_sound, fight->monster.entity);
    stoa_emit(
        fight->now->tick, stoa_damage, .to = fight->target.entity, .from = fight->monster.entity,
        .points = dice_roll(fight->act->damage, fight->now->random), .push = {push.x, push.y});
}

static void strike(duel *fight) {
    if (can_strike(fight->now, &fight->monster, &fight->target))
        hurt_target(fight);
    else
        throw_at_target(fight, fminf(32, fight->monster.height));
}

static void immolate(duel *fight) {
    scene *now = fight->now;
    if (!sees(now, &fight->monster, &fight->target)) return;
    hurt_target(fight);
    const stoa_body *body = stoa_read(now->tick, fight->target.entity, stoa_body);
    stoa_velocity *velocity = stoa_write(now->tick, fight->target.entity, stoa_velocity);
    if (body && velocity && body->mass > 0)
        velocity->linear.z = fight->act->speed * fminf(100 / body->mass, 2);
    stoa_place flame = place_beside(now, raised(fight->target.place, 1),
                                    way_of(fight->monster.yaw, 0, -FLAME_GAP));
    stoa_emit(now->tick, stoa_blast, fight->monster.entity, flame.position, flame.sector,
              (int32_t)fight->act->range, fight->act->range);
}

static void charge(duel *fight) {
    stoa_tick *tick = fight->now->tick;
    stoa_body *body = stoa_write(tick, fight->monster.entity, stoa_body);
    stoa_velocity *velocity = stoa_write(tick, fight->monster.entity, stoa_velocity);
    if (!body || !velocity) return;
    charging rush =
        begin_charge(fight->now, fight->act, &fight->monster, &fight->target, body, velocity);
    stoa_add(tick, fight->monster.entity, charging, rush.damage, rush.speed);
}

static void keep_firing(duel *fight) {
    scene *now = fight->now;
    if (!happens(now->random, fight->act->chance) &&
        !(fight->target.alive && sees(now, &fight->monster, &fight->target)))
        actor_jump(now->tick, now->actors, fight->monster.entity, STATE_CHASE);
}

static void attack(scene *now, const actor_cue *cue, const action *act) {
    if (!cue->frame) return;
    const hunter *mind = stoa_read(now->tick, cue->entity, hunter);
    duel fight = {.now = now, .act = act, .monster = figure_of(now, cue->entity)};
    if (!fight.monster.entity.bits) return;
    if (mind) fight.target = figure_of(now, mind->target);
    if (fight.target.entity.bits) {
        face(&fight);
    } else { // A trap fires straight ahead, and a monster that has lost its target gives up.
        if (mind && fight.monster.alive)
            actor_jump(now->tick, now->actors, cue->entity, STATE_CHASE);
        if (!mind && act->kind == DO_HITSCAN) fire_bullets(now, act, &fight.monster, 0, false);
        if (!mind && act->kind == DO_LAUNCH)
            launch(now, actor_choose(&act->actor, now->random), &fight.monster, (stoa_entity){0},
                   act->height, fight.monster.yaw + act->angle, 0);
        return;
    }
    switch (act->kind) {
    case DO_KEEP_FIRING:
        if (!cue_is_stale(now->tick, now->actors, cue)) keep_firing(&fight);
        break;
    case DO_HITSCAN: shoot(&fight); break;
    case DO_MELEE: strike(&fight); break;
    case DO_LAUNCH: throw_at_target(&fight, act->height); break;
    case DO_CHARGE:
        if (fight.monster.alive) charge(&fight);
        break;
    case DO_IMMOLATE: immolate(&fight); break;
    default: break;
    }
}

static void run(stoa_tick *tick) {
    answer_cues(tick,
                ACTION_BIT(DO_FACE) | ACTION_BIT(DO_KEEP_FIRING) | ACTION_BIT(DO_HITSCAN) |
                    ACTION_BIT(DO_MELEE) | ACTION_BIT(DO_LAUNCH) | ACTION_BIT(DO_CHARGE) |
                    ACTION_BIT(DO_IMMOLATE),
                attack);
}

stoa_system_desc monster_attack_system(battlefield *field) {
    return (stoa_system_desc){.name = "monster_attacks",
                              .run = run,
                              .context = field,
                              .reads = {READS_FIGURES, STOA_TYPES(hunter, stoa_powers)},
                              .writes = {ENTERS_STATES,
                                         STOA_TYPES(stoa_orientation, stoa_body, stoa_velocity),
                                         STOA_TYPES(stoa_bullet, stoa_damage, stoa_blast)},
                              .adds = {STOA_TYPES(stoa_projectile, culprit, charging)}};
}
