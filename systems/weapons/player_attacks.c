// The actions with which weapons attack.
#include "actions.h"

#include <stoa/list.h>
#include <stoa/sounds.h>
#include <stoa/trig.h>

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

static void swing(stoa_rules_context *ctx, const stoa_body_info *player,
                  const stoa_punch_args *args) {
    float yaw = player->yaw + stoa_random_spread(ctx->random, args->spread);
    stoa_aim aimed = take_aim(ctx, player, yaw, args->range);
    const stoa_powers *powers = stoa_read(ctx->tick, player->entity, stoa_powers);
    bool strong = args->strength && powers && powers->ticks_left[STOA_POWER_STRENGTH];
    int64_t roll = stoa_dice_roll(args->damage, ctx->random);
    int32_t damage = (int32_t)fmin((double)(strong ? roll * STRENGTH_FACTOR : roll), INT32_MAX);
    uint32_t effect =
        stoa_actor_index(ctx->actors, stoa_actor_choose(ctx->actors, &args->actor, ctx->random));
    stoa_place muzzle = stoa_muzzle_of(player);
    stoa_sound_play(
        ctx->tick, stoa_string_text(aimed.target.bits ? args->hit_sound : args->miss_sound),
        (stoa_sound){.source = player->entity, .voice = STOA_VOICE_WEAPON, .at = muzzle.position});
    if (!aimed.target.bits) {
        stoa_emit(ctx->tick, stoa_bullet, player->entity, muzzle.position, muzzle.sector,
                  stoa_direction_vector(yaw, aimed.slope, args->range), damage, effect,
                  .is_blow = true);
        return;
    }
    stoa_body_info victim = stoa_body_info_of(ctx, aimed.target);
    victim.place.position = aimed.at;
    pull_towards(ctx, player, &victim, args->speed);
    float gap = fmaxf((float)stoa_distance_between(player, &victim) - victim.radius, 0);
    stoa_place contact =
        stoa_place_beside(ctx, muzzle, stoa_direction_vector(yaw, aimed.slope, gap));
    stoa_vec3 push = stoa_direction_vector(yaw + aimed.turn, 0, args->gentle ? 0 : 1);
    stoa_emit(ctx->tick, stoa_impact, .shooter = player->entity, .victim = aimed.target,
              .at = contact.position, .sector = contact.sector, .wall = STOA_NONE,
              .heading = {push.x, push.y}, .damage = damage, .effect = effect);
}

static const char *punch(const stoa_action_call *call) {
    stoa_body_info player = stoa_body_info_of(call->ctx, call->self);
    if (player.entity.bits) swing(call->ctx, &player, call->args);
    return NULL;
}

static const char *hitscan(const stoa_action_call *call) {
    const stoa_hitscan_args *args = call->args;
    stoa_body_info player = stoa_body_info_of(call->ctx, call->self);
    if (!player.entity.bits) return NULL;
    stoa_aim aimed = take_aim(call->ctx, &player, player.yaw, AIM_RANGE);
    const stoa_weapon_state *state = stoa_read(call->tick, call->self, stoa_weapon_state);
    stoa_fire_bullets(call->ctx, args, &player, aimed.slope,
                      args->steady && state && !state->refires);
    return NULL;
}

static const char *launch(const stoa_action_call *call) {
    const stoa_launch_args *args = call->args;
    stoa_rules_context *ctx = call->ctx;
    stoa_body_info player = stoa_body_info_of(ctx, call->self);
    if (!player.entity.bits) return NULL;
    stoa_aim aimed = take_aim(ctx, &player, player.yaw, AIM_RANGE);
    stoa_launch_projectile(ctx, stoa_actor_choose(ctx->actors, &args->actor, ctx->random), &player,
                           aimed.target, args->height, player.yaw + args->angle, aimed.slope);
    return NULL;
}

bool stoa__add_player_attacks(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err) {
    static const stoa_action_def actions[] = {
        {.name = "punch",
         .run = punch,
         .args = stoa_type_of(stoa_punch_args),
         .required = 1,
         .users = STOA_FOR_WEAPONS},
        {.name = "hitscan",
         .run = hitscan,
         .args = stoa_type_of(stoa_hitscan_args),
         .required = 1,
         .users = STOA_FOR_WEAPONS},
        {.name = "launch",
         .run = launch,
         .args = stoa_type_of(stoa_launch_args),
         .required = 1,
         .users = STOA_FOR_WEAPONS},
    };
    return stoa_actions_add_all(registry, actions, sizeof actions / sizeof *actions, rules, err);
}
