// The actions with which weapons attack.
#include "fight/figures.h"

#include <stoa/sounds.h>
#include <stoa/trig.h>

#include <math.h>

#define AIM_RANGE 1024.0f
#define STEEPEST_AIM 80.0f // Degrees.
// How far a shot's slope is bent to find a target: for one who never looks up or down, and else.
#define LEVEL_LEEWAY 0.625f
#define AIMED_LEEWAY 0.15f
#define STRENGTH_FACTOR 10

static aim take_aim(scene *now, const figure *player, float yaw, float range) {
    const stoa_orientation *facing = stoa_read(now->tick, player->entity, stoa_orientation);
    float pitch = facing ? fmaxf(fminf(facing->pitch, STEEPEST_AIM), -STEEPEST_AIM) : 0;
    float leeway = pitch == 0 || range < AIM_RANGE ? LEVEL_LEEWAY : AIMED_LEEWAY;
    return find_aim(now, player, yaw, (float)(stoa_sin(pitch) / stoa_cos(pitch)), leeway, range);
}

static void pull_towards(const scene *now, const figure *player, const figure *victim,
                         float speed) {
    stoa_velocity *velocity = stoa_write(now->tick, player->entity, stoa_velocity);
    if (!velocity) return;
    stoa_vec3 pull = way_of(bearing(player, victim), 0, speed);
    velocity->linear.x += pull.x;
    velocity->linear.y += pull.y;
}

static void punch(scene *now, const figure *player, const action *act) {
    float yaw = player->yaw + wobble(now->random, act->spread);
    aim aimed = take_aim(now, player, yaw, act->range);
    const stoa_powers *powers = stoa_read(now->tick, player->entity, stoa_powers);
    bool strong = act->strength && powers && powers->ticks_left[STOA_POWER_STRENGTH];
    int64_t roll = dice_roll(act->damage, now->random);
    int32_t damage = (int32_t)fmin((double)(strong ? roll * STRENGTH_FACTOR : roll), INT32_MAX);
    uint32_t effect = actor_index(now->actors, actor_choose(&act->actor, now->random));
    stoa_place muzzle = muzzle_of(player);
    stoa_sound_play(
        now->tick, aimed.target.bits ? act->hit_sound : act->miss_sound,
        (stoa_sound){.source = player->entity, .voice = VOICE_WEAPON, .at = muzzle.position});
    if (!aimed.target.bits) {
        stoa_emit(now->tick, stoa_bullet, player->entity, muzzle.position, muzzle.sector,
                  way_of(yaw, aimed.slope, act->range), damage, effect);
        return;
    }
    figure victim = figure_of(now, aimed.target);
    pull_towards(now, player, &victim, act->speed);
    float gap = fmaxf((float)distance_between(player, &victim) - victim.radius, 0);
    stoa_place contact = place_beside(now, muzzle, way_of(yaw, aimed.slope, gap));
    stoa_vec3 push = way_of(yaw, 0, act->gentle ? 0 : 1);
    stoa_emit(now->tick, stoa_impact, .shooter = player->entity, .victim = aimed.target,
              .at = contact.position, .sector = contact.sector, .wall = STOA_NONE,
              .heading = {push.x, push.y}, .damage = damage, .effect = effect);
}

static void attack(scene *now, const actor_cue *cue, const action *act) {
    figure player = figure_of(now, cue->entity);
    if (!cue->weapon_frame || !player.entity.bits) return;
    if (act->kind == DO_PUNCH) {
        punch(now, &player, act);
        return;
    }
    aim aimed = take_aim(now, &player, player.yaw, AIM_RANGE);
    const wielder *hands = stoa_read(now->tick, cue->entity, wielder);
    if (act->kind == DO_HITSCAN)
        fire_bullets(now, act, &player, aimed.slope, act->steady && hands && !hands->refires);
    else
        launch(now, actor_choose(&act->actor, now->random), &player, aimed.target, act->height,
               player.yaw + act->angle, aimed.slope);
}

static void run(stoa_tick *tick) {
    answer_cues(tick, ACTION_BIT(DO_PUNCH) | ACTION_BIT(DO_HITSCAN) | ACTION_BIT(DO_LAUNCH),
                attack);
}

stoa_system_desc player_attack_system(battlefield *field) {
    return (stoa_system_desc){
        .name = "player_attacks",
        .run = run,
        .context = field,
        .reads = {READS_FIGURES, STOA_TYPES(actor_cue, stoa_powers, wielder)},
        .writes = {STOA_TYPES(stoa_bullet, stoa_impact, stoa_sound, stoa_velocity)},
        .adds = {STOA_TYPES(stoa_projectile, culprit)}};
}
