// At each `chase`, a monster attacks if it can and cares to, or else takes a step.
#include "chase.h"

#include <stoa/components/level_events.h>
#include <stoa/sounds.h>
#include <stoa/vector_math.h>

// Map units. It is sure to shoot within the first, or within the second if it cannot strike. Over
// the third, its chance falls to its least.
#define SURE_RANGE 64.0
#define UNARMED_SURE_RANGE 192.0
#define FADING_RANGE 256.0
#define MURMUR_CHANCE 0.012f

// Its body comes round to its heading by an eighth of a turn at a time.
static void turn(const pursuit *chase) {
    stoa_orientation *facing =
        stoa_write(chase->ctx->tick, chase->monster.entity, stoa_orientation);
    if (!facing || chase->hunter->heading < 0) return;
    float error = wrap_degrees((float)chase->hunter->heading * 45 - facing->yaw);
    facing->yaw = wrap_degrees(facing->yaw + stoa_clamp(error, -45, 45));
}

static bool decides_to_shoot(const pursuit *chase, const stoa_actor *kind) {
    const stoa_hunter *hunter = chase->hunter;
    if (hunter->stung) return true;
    double distance = stoa_distance_between(&chase->monster, chase->target);
    if ((hunter->reaction && !chase->ctx->actors->hurried) || distance < hunter->nearest ||
        distance > hunter->farthest)
        return false;
    double beyond = distance - (kind->labels[STOA_STATE_MELEE] ? SURE_RANGE : UNARMED_SURE_RANGE);
    return stoa_random_chance(
        chase->ctx->random,
        (float)fmax(1 - beyond * hunter->caution / FADING_RANGE, hunter->least_chance));
}

static bool is_friendly(const pursuit *chase) {
    return chase->body && chase->body->friendly;
}

// Returns the state of the attack that it makes, or NULL.
static const char *choose_attack(pursuit *chase, const stoa_actor *kind) {
    stoa_rules_context *ctx = chase->ctx;
    if (kind->labels[STOA_STATE_MELEE] && stoa_can_strike(ctx, &chase->monster, chase->target))
        return "melee";
    bool is_mid_run = chase->hunter->steps_left > 0 && !ctx->actors->hurried;
    if (!kind->labels[STOA_STATE_ATTACK] || is_mid_run || !decides_to_shoot(chase, kind) ||
        !stoa_body_sees(ctx, &chase->monster, chase->target) ||
        (is_friendly(chase) && stoa__would_hit_own_side(chase)))
        return NULL;
    chase->hunter->stung = false;
    chase->hunter->has_shot = true;
    return "attack";
}

// With several players, it turns from one that it has lost sight of to one that it sees.
static void consider_others(pursuit *chase) {
    if (chase->hunter->grudge || chase->hunter->steps_left > 0 || is_friendly(chase)) return;
    size_t players;
    stoa_read_all(chase->ctx->tick, stoa_player, &players);
    if (players < 2 || stoa_body_sees(chase->ctx, &chase->monster, chase->target)) return;
    stoa_entity other = stoa_spot_player(chase->ctx, &chase->monster, true);
    if (other.bits) chase->hunter->target = other;
}

static const char *pursue(pursuit *chase, const stoa_actor *kind) {
    stoa_hunter *hunter = chase->hunter;
    if (hunter->has_shot) {
        hunter->has_shot = false;
        if (!chase->ctx->actors->hurried) stoa__step_towards_target(chase, false);
        return NULL;
    }
    const char *attack = choose_attack(chase, kind);
    if (attack) return attack;
    consider_others(chase);
    stoa__step_towards_target(chase, --hunter->steps_left >= 0);
    if (stoa_random_chance(chase->ctx->random, MURMUR_CHANCE))
        stoa_sound_play_from(chase->ctx->tick, kind->murmur, chase->monster.entity);
    return NULL;
}

// It looks about whenever it has come to the end of a run, unless a grudge holds it to its foe.
static const char *accompany(pursuit *chase, const stoa_actor *kind) {
    stoa_rules_context *ctx = chase->ctx;
    stoa_hunter *hunter = chase->hunter;
    stoa_entity before = hunter->target;
    bool follows = stoa__is_players_side(ctx->tick, before);
    if (!chase->target->alive || (hunter->steps_left <= 0 && !hunter->grudge))
        hunter->target = stoa__choose_for_friend(ctx, &chase->monster);
    if (!hunter->target.bits) return ctx->actors->frames[kind->first_frame].state;
    if (!stoa_same_entity(hunter->target, before)) return NULL;
    if (!follows) return pursue(chase, kind);
    stoa__follow_player(chase);
    return NULL;
}

const char *stoa__chase_action(const stoa_action_call *call) {
    stoa_rules_context *ctx = call->ctx;
    const stoa_actor *kind = ctx->actor;
    pursuit chase;
    if (!begin_pursuit(&chase, ctx, call->self)) return NULL;
    stoa_hunter *hunter = chase.hunter;
    hunter->reaction -= hunter->reaction > 0;
    hunter->grudge = chase.target->alive && hunter->grudge ? hunter->grudge - 1 : 0;
    turn(&chase);
    if (is_friendly(&chase)) return accompany(&chase, kind);
    if (chase.target->alive) return pursue(&chase, kind);
    hunter->target = stoa_spot_player(ctx, &chase.monster, true);
    return hunter->target.bits ? NULL : ctx->actors->frames[kind->first_frame].state;
}
