// At each `chase`, a monster attacks if it can and cares to, or else takes a step.
#include "fight/walking.h"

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
        stoa_write(chase->now->tick, chase->monster.entity, stoa_orientation);
    if (!facing || chase->mind->heading < 0) return;
    float error = remainderf((float)chase->mind->heading * 45 - facing->yaw, 360);
    facing->yaw = remainderf(facing->yaw + fmaxf(fminf(error, 45), -45), 360);
}

static bool cares_to_shoot(const pursuit *chase, const actor *kind) {
    const hunter *mind = chase->mind;
    if (mind->stung) return true;
    double distance = distance_between(&chase->monster, &chase->target);
    if ((mind->reaction && !chase->now->actors->hurried) || distance < mind->nearest ||
        distance > mind->farthest)
        return false;
    double beyond = distance - (kind->labels[STATE_MELEE] ? SURE_RANGE : UNARMED_SURE_RANGE);
    return happens(chase->now->random,
                   (float)fmax(1 - beyond * mind->caution / FADING_RANGE, mind->least_chance));
}

static bool try_attack(pursuit *chase, const actor *kind) {
    scene *now = chase->now;
    if (kind->labels[STATE_MELEE] && can_strike(now, &chase->monster, &chase->target))
        return actor_jump(now->tick, now->actors, chase->monster.entity, STATE_MELEE);
    bool is_mid_run = chase->mind->steps_left > 0 && !now->actors->hurried;
    if (!kind->labels[STATE_ATTACK] || is_mid_run || !cares_to_shoot(chase, kind) ||
        !sees(now, &chase->monster, &chase->target))
        return false;
    chase->mind->stung = false;
    chase->mind->has_shot = true;
    return actor_jump(now->tick, now->actors, chase->monster.entity, STATE_ATTACK);
}

// With several players, it turns from one that it has lost sight of to one that it sees.
static void consider_others(pursuit *chase) {
    size_t players;
    stoa_read_all(chase->now->tick, stoa_player, &players);
    if (players < 2 || chase->mind->grudge || chase->mind->steps_left > 0 ||
        sees(chase->now, &chase->monster, &chase->target))
        return;
    stoa_entity other = spot_player(chase->now, &chase->monster, true);
    if (other.bits) chase->mind->target = other;
}

static void pursue(pursuit *chase, const actor *kind) {
    hunter *mind = chase->mind;
    if (mind->has_shot) {
        mind->has_shot = false;
        if (!chase->now->actors->hurried) step_anew(chase);
        return;
    }
    if (try_attack(chase, kind)) return;
    consider_others(chase);
    if (--mind->steps_left < 0 || !step_ahead(chase)) step_anew(chase);
    if (happens(chase->now->random, MURMUR_CHANCE))
        stoa_sound_play_from(chase->now->tick, kind->murmur, chase->monster.entity);
}

static void chase_target(scene *now, const actor_cue *cue, const action *act) {
    (void)act;
    hunter *mind = stoa_write(now->tick, cue->entity, hunter);
    const actor *kind = actor_of(stoa_scope_of(now->tick), now->actors, cue->entity);
    if (!mind || !kind || cue_is_stale(now->tick, now->actors, cue)) return;
    pursuit chase = {now, mind, figure_of(now, cue->entity), figure_of(now, mind->target)};
    if (!chase.monster.entity.bits) return;
    mind->reaction -= mind->reaction > 0;
    mind->grudge = chase.target.alive && mind->grudge ? mind->grudge - 1 : 0;
    turn(&chase);
    if (chase.target.alive) {
        pursue(&chase, kind);
        return;
    }
    mind->target = spot_player(now, &chase.monster, true);
    if (!mind->target.bits) actor_enter(now->tick, now->actors, cue->entity, kind->first_frame);
}

static void run(stoa_tick *tick) {
    answer_cues(tick, ACTION_BIT(DO_CHASE) | ACTION_BIT(DO_REVIVE), chase_target);
}

stoa_system_desc chasing_system(battlefield *field) {
    return (stoa_system_desc){.name = "chasing",
                              .run = run,
                              .context = field,
                              .reads = {READS_FIGURES, STOA_TYPES(stoa_player)},
                              .writes = {ENTERS_STATES, WALKS_MONSTERS}};
}
