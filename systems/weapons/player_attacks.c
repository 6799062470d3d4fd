// The actions with which weapons attack.
#include <stoa/sounds.h>
#include <stoa/trig.h>
#include <stoa/weapons.h>

#include <math.h>

#define AIM_RANGE 1024.0f
#define STEEPEST_AIM 80.0f // Degrees.
// How far a shot's slope is bent to find a target: for one who never looks up or down, and else.
#define LEVEL_LEEWAY 0.625f
#define AIMED_LEEWAY 0.15f
#define STRENGTH_FACTOR 10

static stoa_aim take_aim(stoa_rules_context *ctx, const stoa_body_info *player, float yaw,
                         float range) {
    const stoa_orientation *facing = stoa_read(ctx->tick, player->entity, stoa_orientation);
    float pitch = facing ? fmaxf(fminf(facing->pitch, STEEPEST_AIM), -STEEPEST_AIM) : 0;
    float leeway = pitch == 0 || range < AIM_RANGE ? LEVEL_LEEWAY : AIMED_LEEWAY;
    return stoa_find_aim(ctx, player, yaw, (float)(stoa_sin(pitch) / stoa_cos(pitch)), leeway,
                         range);
}

static void pull_towards(const stoa_rules_context *ctx, const stoa_body_info *player,
                         const stoa_body_info *victim, float speed) {
    stoa_velocity *velocity = stoa_write(ctx->tick, player->entity, stoa_velocity);
    if (!velocity) return;
    stoa_vec3 pull = stoa_direction_vector(stoa_bearing(player, victim), 0, speed);
    velocity->linear.x += pull.x;
    velocity->linear.y += pull.y;
}

static void punch(stoa_rules_context *ctx, const stoa_body_info *player,
                  const stoa_row_action *act) {
    float yaw = player->yaw + stoa_random_spread(ctx->random, act->spread);
    stoa_aim aimed = take_aim(ctx, player, yaw, act->range);
    const stoa_powers *powers = stoa_read(ctx->tick, player->entity, stoa_powers);
    bool strong = act->strength && powers && powers->ticks_left[STOA_POWER_STRENGTH];
    int64_t roll = stoa_dice_roll(act->damage, ctx->random);
    int32_t damage = (int32_t)fmin((double)(strong ? roll * STRENGTH_FACTOR : roll), INT32_MAX);
    uint32_t effect = stoa_actor_index(ctx->actors, stoa_actor_choose(&act->actor, ctx->random));
    stoa_place muzzle = stoa_muzzle_of(player);
    stoa_sound_play(
        ctx->tick, aimed.target.bits ? act->hit_sound : act->miss_sound,
        (stoa_sound){.source = player->entity, .voice = STOA_VOICE_WEAPON, .at = muzzle.position});
    if (!aimed.target.bits) {
        stoa_emit(ctx->tick, stoa_bullet, player->entity, muzzle.position, muzzle.sector,
                  stoa_direction_vector(yaw, aimed.slope, act->range), damage, effect);
        return;
    }
    stoa_body_info victim = stoa_body_info_of(ctx, aimed.target);
    pull_towards(ctx, player, &victim, act->speed);
    float gap = fmaxf((float)stoa_distance_between(player, &victim) - victim.radius, 0);
    stoa_place contact =
        stoa_place_beside(ctx, muzzle, stoa_direction_vector(yaw, aimed.slope, gap));
    stoa_vec3 push = stoa_direction_vector(yaw, 0, act->gentle ? 0 : 1);
    stoa_emit(ctx->tick, stoa_impact, .shooter = player->entity, .victim = aimed.target,
              .at = contact.position, .sector = contact.sector, .wall = STOA_NONE,
              .heading = {push.x, push.y}, .damage = damage, .effect = effect);
}

static void attack(stoa_rules_context *ctx, const stoa_actor_cue *cue, const stoa_row_action *act) {
    stoa_body_info player = stoa_body_info_of(ctx, cue->entity);
    if (!cue->weapon_frame || !player.entity.bits) return;
    if (act->kind == STOA_ACT_PUNCH) {
        punch(ctx, &player, act);
        return;
    }
    stoa_aim aimed = take_aim(ctx, &player, player.yaw, AIM_RANGE);
    const stoa_weapon_state *hands = stoa_read(ctx->tick, cue->entity, stoa_weapon_state);
    if (act->kind == STOA_ACT_HITSCAN)
        stoa_fire_bullets(ctx, act, &player, aimed.slope, act->steady && hands && !hands->refires);
    else
        stoa_launch_projectile(ctx, stoa_actor_choose(&act->actor, ctx->random), &player,
                               aimed.target, act->height, player.yaw + act->angle, aimed.slope);
}

static void run(stoa_tick *tick) {
    stoa_answer_cues(tick,
                     STOA_ACTION_BIT(STOA_ACT_PUNCH) | STOA_ACTION_BIT(STOA_ACT_HITSCAN) |
                         STOA_ACTION_BIT(STOA_ACT_LAUNCH),
                     attack);
}

stoa_system_desc stoa_player_attack_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "player_attacks",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_actor_cue, stoa_powers, stoa_weapon_state)},
        .writes = {STOA_TYPES(stoa_bullet, stoa_impact, stoa_sound, stoa_velocity)},
        .adds = {STOA_TYPES(stoa_projectile, stoa_instigator)}};
}
