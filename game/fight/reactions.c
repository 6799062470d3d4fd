// A wound may make its victim flinch, and turns a monster on whoever dealt it.
#include "fight/figures.h"

enum {
    GRUDGE_STEPS = 100
};

// Returns whether it has taken a new target.
static bool resent(const scene *now, hunter *mind, const stoa_wound *wound) {
    const hunter *attacker = stoa_read(now->tick, wound->from, hunter);
    if ((mind->grudge && !mind->aloof) || (attacker && attacker->aloof) ||
        stoa_same_entity(wound->from, wound->to) || !figure_of(now, wound->from).alive)
        return false;
    mind->target = wound->from;
    mind->grudge = GRUDGE_STEPS;
    return true;
}

static bool is_waiting(const scene *now, stoa_entity entity) {
    const actor *kind = actor_of(stoa_scope_of(now->tick), now->actors, entity);
    const actor_state *state = stoa_read(now->tick, entity, actor_state);
    const actor_frame *frames = now->actors->frames;
    return kind && state && frames[state->frame].state == frames[kind->first_frame].state;
}

static void react(const scene *now, const stoa_wound *wound) {
    stoa_tick *tick = now->tick;
    if (!figure_of(now, wound->to).alive) return;
    const flinch *nerves = stoa_read(tick, wound->to, flinch);
    bool flinches = nerves && !stoa_read(tick, wound->to, charging) &&
                    happens(now->random, nerves->chance) &&
                    actor_jump(tick, now->actors, wound->to, STATE_PAIN);
    hunter *mind = stoa_write(tick, wound->to, hunter);
    if (!mind) return;
    mind->stung |= flinches;
    mind->reaction = 0;
    if (resent(now, mind, wound) && is_waiting(now, wound->to))
        actor_jump(tick, now->actors, wound->to, STATE_CHASE);
}

static void run(stoa_tick *tick) {
    scene now = scene_begin(tick);
    size_t count;
    const stoa_wound *wounds = stoa_events(tick, stoa_wound, &count);
    for (size_t i = 0; i < count; i++) react(&now, &wounds[i]);
}

stoa_system_desc reaction_system(battlefield *field) {
    return (stoa_system_desc){.name = "reactions",
                              .run = run,
                              .context = field,
                              .reads = {READS_FIGURES, STOA_TYPES(stoa_wound, flinch, charging)},
                              .writes = {ENTERS_STATES, STOA_TYPES(hunter)}};
}
