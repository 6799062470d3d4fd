#include "deferred.h"

enum {
    CHUNK = 32,
    // Contested steps are proposed again while there are this many, but only for so many rounds.
    FEWEST_TO_SHARE = 2 * CHUNK,
    MOST_ROUNDS = 3,
};

// An actor's step, or else the entering of a frame.
typedef struct deferred_work {
    stoa_proposed_move move;
    stoa_step_retry *retry;
    stoa_entity waiting; // For its frame.
    float turn;
    bool on_ground, resting;
} deferred_work;

static void write_step(stoa_tick *tick, const deferred_work *step) {
    stoa_body *body = stoa_write(tick, step->move.entity, stoa_body);
    body->on_ground = step->on_ground;
    body->resting = step->resting;
    *stoa_write(tick, step->move.entity, stoa_position) =
        (stoa_position){step->move.to.position, step->move.to.sector};
}

void stoa_take_step(stoa_rules_context *ctx, const stoa_body_info *walker, const stoa_step *step,
                    stoa_step_retry *retry) {
    deferred_work now,
        *taken = ctx->parallel_self.bits ? stoa_add_result(ctx->tick, sizeof now) : &now;
    if (!taken) return;
    *taken = (deferred_work){
        .move = {.entity = walker->entity, .from = walker->place, .to = step->place},
        .retry = retry,
        .turn = step->turn,
        .on_ground = step->on_ground,
        .resting = step->resting};
    ctx->has_stepped = true;
    if (ctx->parallel_self.bits) return;
    write_step(ctx->tick, &now);
    stoa_broad_phase_update(ctx->broad_phase, ctx->tick, walker->entity);
}

void stoa__defer_frame(stoa_tick *tick, stoa_entity actor) {
    deferred_work *frame = stoa_add_result(tick, sizeof *frame);
    if (frame) *frame = (deferred_work){.waiting = actor};
}

static bool accept_step(stoa_tick *tick, const void *proposal, void *context) {
    (void)context;
    const deferred_work *step = proposal;
    if (!step->waiting.bits) write_step(tick, step);
    return !step->waiting.bits;
}

// Returns the contested steps, and the frames.
static stoa_results commit(const stoa_rules_context *ctx, stoa_results work) {
    return stoa_commit_moves(ctx->broad_phase, ctx->tick,
                             &(stoa_commit_desc){.space = ctx->space,
                                                 .proposals = work,
                                                 .size = sizeof(deferred_work),
                                                 .accept = accept_step});
}

typedef struct retries {
    const stoa_rules_context *system;
    const deferred_work *work;
} retries;

static void retry_range(stoa_tick *tick, size_t first, size_t end, void *argument) {
    const retries *job = argument;
    stoa_rules_context ctx = context_for_chunk(tick, job->system);
    for (const deferred_work *step = job->work + first; step < job->work + end; step++) {
        ctx.parallel_self = step->move.entity;
        if (step->retry) step->retry(&ctx, step->move.entity, step->turn);
    }
}

static size_t count_of(stoa_results work) {
    return work.size / sizeof(deferred_work);
}

void stoa__finish_deferred(stoa_rules_context *ctx, stoa_results deferred) {
    stoa_results first_left = commit(ctx, deferred), left = first_left;
    for (int round = 0; round < MOST_ROUNDS && count_of(left) >= FEWEST_TO_SHARE; round++)
        left = commit(ctx, stoa_parallel_for(ctx->tick, count_of(left), CHUNK, retry_range,
                                             &(retries){ctx, left.items}));
    const deferred_work *steps = left.items, *frames = first_left.items;
    for (size_t i = 0; i < count_of(left); i++)
        if (steps[i].retry) steps[i].retry(ctx, steps[i].move.entity, steps[i].turn);
    for (size_t i = 0; i < count_of(first_left); i++) {
        const stoa_actor_state *state = stoa_read(ctx->tick, frames[i].waiting, stoa_actor_state);
        if (state && state->starting) stoa_actor_enter(ctx, frames[i].waiting, state->frame);
    }
}
