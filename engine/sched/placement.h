// Searches for a faster placement of steps on engines, by simulating a tick with measured costs.
#pragma once

#include "engines.h"

// What it costs to learn that a step on another engine is done, and to fetch the data it wrote.
#define STOA__HAND_OVER_MS 0.02

typedef struct stoa__tick_model {
    uint32_t step_count;
    bool *follows;                  // [later * step_count + earlier]
    uint32_t host[STOA__MAX_STEPS]; // The step whose engine each must share, or itself.

    // The caller fills in the rest. Engines are numbers.
    double cost_ms[STOA__MAX_STEPS];
    uint32_t home[STOA__MAX_STEPS]; // The engine of each step that does not move.
    bool may_move[STOA__MAX_STEPS]; // Only for hosts. Those that may have the same home.
    uint32_t first_spare;           // They may move to this engine and the ones after it.
} stoa__tick_model;

typedef struct stoa__placement {
    uint32_t engine[STOA__MAX_STEPS]; // Of the steps that are their own hosts.
    uint32_t spares;                  // The spare engines that it may use.
    double ms;                        // Predicted for a tick.
} stoa__placement;

// Returns NULL for want of memory.
stoa__tick_model *stoa__model_tick(const stoa_runner *runner, stoa_arena *arena);
double stoa__predict_ms(const stoa__tick_model *tick, const stoa__placement *placed);
// Every step at home.
void stoa__place_at_home(const stoa__tick_model *tick, stoa__placement *placed);
// Uses no more spare engines than pay for their hand-overs.
void stoa__place_by_cost(const stoa__tick_model *tick, uint32_t spares, stoa__placement *best);
