// A wound may make its victim flinch, and turns a monster on whoever dealt it.
#include "chase.h"

#include <stoa/private/actors.h>

#include <string.h>

enum {
    GRUDGE_STEPS = 100
};

// Returns whether it has taken a new target.
static bool retaliate(stoa_rules_context *ctx, stoa_hunter *hunter, const stoa_wound *wound) {
    const stoa_hunter *attacker = stoa_read(ctx->tick, wound->from, stoa_hunter);
    if ((hunter->grudge && !hunter->aloof) || (attacker && attacker->aloof) ||
        stoa_same_entity(wound->from, wound->to) || !stoa_body_info_of(ctx, wound->from).alive ||
        (stoa__is_players_side(ctx->tick, wound->to) &&
         stoa__is_players_side(ctx->tick, wound->from)))
        return false;
    hunter->target = wound->from;
    hunter->grudge = GRUDGE_STEPS;
    return true;
}

static bool is_waiting(stoa_rules_context *ctx, stoa_entity entity) {
    const stoa_actor *kind = stoa_actor_of(ctx->tick, ctx->actors, entity);
    const stoa_actor_state *state = stoa_read(ctx->tick, entity, stoa_actor_state);
    const stoa_actor_frame *frames = ctx->actors->frames;
    return kind && state && frames[state->frame].state == frames[kind->first_frame].state;
}

static void react(stoa_rules_context *ctx, const stoa_wound *wound) {
    stoa_tick *tick = ctx->tick;
    if (!stoa_body_info_of(ctx, wound->to).alive) return;
    const stoa_flinch *flinch = stoa_read(tick, wound->to, stoa_flinch);
    bool flinches = flinch && !stoa_read(tick, wound->to, stoa_charging) &&
                    stoa_random_chance(ctx->random, flinch->chance) &&
                    stoa_actor_jump(ctx, wound->to, STOA_STATE_PAIN);
    stoa_hunter *hunter = stoa_write(tick, wound->to, stoa_hunter);
    if (!hunter) return;
    hunter->stung |= flinches;
    hunter->reaction = 0;
    if (retaliate(ctx, hunter, wound) && is_waiting(ctx, wound->to))
        stoa_actor_jump(ctx, wound->to, STOA_STATE_CHASE);
}

// Deaths and wounds came after most actions in 0.1.0, so what they asked for waited a tick. Those
// are the cues that reach this system. The four named here came later still, and have been run.
static void run_saved_cues(stoa_rules_context *ctx) {
    static const char *const done[] = {"spawn", "summon", "send", "exit"};
    size_t count;
    const stoa_actor_cue *cues = stoa_events(ctx->tick, stoa_actor_cue, &count);
    for (size_t i = 0; i < count; i++) {
        const stoa_actor_row *row = cues[i].frame ? ctx->actors->frames[cues[i].frame].row : NULL;
        bool waits = row && row->action.def && stoa_alive(ctx->tick, cues[i].entity);
        for (size_t k = 0; waits && k < sizeof done / sizeof *done; k++)
            waits = strcmp(row->action.def->name, done[k]) != 0;
        uint32_t next =
            waits ? stoa_actor_run_action(ctx, cues[i].entity, cues[i].frame) : STOA_NONE;
        if (next != STOA_NONE) stoa_actor_enter(ctx, cues[i].entity, next);
    }
}

static void run(stoa_tick *tick) {
    stoa_rules_context ctx = stoa_rules_begin(tick);
    run_saved_cues(&ctx);
    size_t count;
    const stoa_wound *wounds = stoa_events(tick, stoa_wound, &count);
    for (size_t i = 0; i < count; i++) react(&ctx, &wounds[i]);
}

stoa_system_desc stoa_reaction_system(stoa_rules *rules) {
    return (stoa_system_desc){
        .name = "reactions",
        .run = run,
        .context = rules,
        .reads = {STOA_READS_BODIES, STOA_TYPES(stoa_wound, stoa_flinch, stoa_charging)},
        .writes = {STOA_TYPES(stoa_hunter)},
        .exclusive = true};
}
