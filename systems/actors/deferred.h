// What workers leave undone of actors' states, and the system then finishes.
#pragma once

#include <stoa/rules.h>

// A context for one chunk of a parallel call.
static inline stoa_rules_context context_for_chunk(stoa_tick *tick,
                                                   const stoa_rules_context *system) {
    stoa_rules_context ctx = *system;
    ctx.tick = tick;
    ctx.random = stoa_tick_random(tick);
    return ctx;
}

// From a chunk, for an actor whose state is `starting`.
void stoa__defer_frame(stoa_tick *tick, stoa_entity actor);

// Takes the results of the chunks: commits the steps, and then enters the frames.
void stoa__finish_deferred(stoa_rules_context *ctx, stoa_results deferred);
