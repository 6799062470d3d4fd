// At each `chase`, a monster attacks if it can and cares to, or else takes a step.
#include "chase.h"

#include <stoa/components/level_events.h>
#include <stoa/sounds.h>

#include <math.h>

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
    float error = remainderf((float)chase->hunter->heading * 45 - facing->yaw, 360);
    facing->yaw = remainderf(facing->yaw + fmaxf(fminf(error, 45), -45), 360);
}

static bool decides_to_shoot(const pursuit *chase, const stoa_actor *kind) {
    const stoa_hunter *hunter = chase->hunter;
    if (hunter->stung) return true;
    double distance = stoa_distance_between(&chase->monster, &chase->target);
    if ((hunter->reaction && !chase->ctx->actors->hurried) || distance < hunter->nearest ||
        distance > hunter->farthest)
        return false;
    double beyond = distance - (kind->labels[STOA_STATE_MELEE] ? SURE_RANGE : UNARMED_SURE_RANGE);
    return stoa_random_chance(
        chase->ctx->random,
        (float)fmax(1 - beyond * hunter->caution / FADING_RANGE, hunter->least_chance));
}

static bool try_attack(pursuit *chase, const stoa_actor *kind) {
    stoa_rules_context *ctx = chase->ctx;
    if (kind->labels[STOA_STATE_MELEE] && stoa_can_strike(ctx, &chase->monster, &chase->target))
        return stoa_actor_jump(ctx->tick, ctx->actors, chase->monster.entity, STOA_STATE_MELEE);
    bool is_mid_run = chase->hunter->steps_left > 0 && !ctx->actors->hurried;
    if (!kind->labels[STOA_STATE_ATTACK] || is_mid_run || !decides_to_shoot(chase, kind) ||
        !stoa_body_sees(ctx, &chase->monster, &chase->target))
        return false;
    chase->hunter->stung = false;
    chase->hunter->has_shot = true;
    return stoa_actor_jump(ctx->tick, ctx->actors, chase->monster.entity, STOA_STATE_ATTACK);
}

// With several players, it turns from one that it has lost sight of to one that it sees.
static void consider_others(pursuit *chase) {
    size_t players;
    stoa_read_all(chase->ctx->tick, stoa_player, &players);
    if (players < 2 || chase->hunter->grudge || chase->hunter->steps_left > 0 ||
        stoa_body_sees(chase->ctx, &chase->monster, &chase->target))
        return;
    stoa_entity other = stoa_spot_player(chase->ctx, &chase->monster, true);
    if (other.bits) chase->hunter->target = other;
}

static void pursue(pursuit *chase, const stoa_actor *kind) {
    stoa_hunter *hunter = chase->hunter;
    if (hunter->has_shot) {
        hunter->has_shot = false;
        if (!chase->ctx->actors->hurried) stoa__step_anew(chase);
        return;
    }
    if (try_attack(chase, kind)) return;
    consider_others(chase);
    if (--hunter->steps_left < 0 || !stoa__step_ahead(chase)) stoa__step_anew(chase);
    if (stoa_random_chance(chase->ctx->random, MURMUR_CHANCE))
        stoa_sound_play_from(chase->ctx->tick, kind->murmur, chase->monster.entity);
}

static void chase_target(stoa_rules_context *ctx, const stoa_actor_cue *cue,
                         const stoa_row_action *act) {
    (void)act;
    stoa_hunter *hunter = stoa_write(ctx->tick, cue->entity, stoa_hunter);
    const stoa_actor *kind = stoa_actor_of(stoa_scope_of(ctx->tick), ctx->actors, cue->entity);
    if (!hunter || !kind || stoa_cue_is_stale(ctx->tick, ctx->actors, cue)) return;
    pursuit chase = {ctx, hunter, stoa_body_info_of(ctx, cue->entity),
                     stoa_body_info_of(ctx, hunter->target)};
    if (!chase.monster.entity.bits) return;
    hunter->reaction -= hunter->reaction > 0;
    hunter->grudge = chase.target.alive && hunter->grudge ? hunter->grudge - 1 : 0;
    turn(&chase);
    if (chase.target.alive) {
        pursue(&chase, kind);
        return;
    }
    hunter->target = stoa_spot_player(ctx, &chase.monster, true);
    if (!hunter->target.bits)
        stoa_actor_enter(ctx->tick, ctx->actors, cue->entity, kind->first_frame);
}

static void run(stoa_tick *tick) {
    stoa_answer_cues(tick, STOA_ACTION_BIT(STOA_ACT_CHASE) | STOA_ACTION_BIT(STOA_ACT_REVIVE),
                     chase_target);
}

stoa_system_desc stoa_chasing_system(stoa_rules *rules) {
    return (stoa_system_desc){.name = "chasing",
                              .run = run,
                              .context = rules,
                              .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_player)},
                              .writes = {STOA_ENTERS_STATES, WALKS_MONSTERS}};
}
