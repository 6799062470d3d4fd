// What floors and ceilings allow: as they stand, as they are moving, and as triggers would move
// them.
#pragma once

#include "bot/graph.h"

#include <stoa/components/triggers.h>

// Where a floor may be found by one who waits, and the highest that its ceiling will be.
typedef struct span {
    float low, high, ceiling;
} span;

// What one trigger would do to one sector.
typedef struct effect {
    uint32_t trigger;
    stoa_plane_move move;
    uint32_t next; // Of the same sector, or STOA_NONE.
} effect;

// A trigger that a route takes to have been set off, after those before it.
typedef struct premise {
    uint32_t trigger;
    uint32_t before; // Or STOA_NONE.
} premise;

typedef struct heights {
    const graph *ways;
    const stoa_trigger_state *triggers; // As of this tick.
    span *now, *soon;                   // By sector.
    uint32_t *first_effect;             // By sector.
    LIST(effect) effects;
    LIST(premise) premises;
} heights;

// In place of a premise: nothing is waited for.
#define AS_IT_STANDS (STOA_NONE - 1)

bool heights_create(heights *known, const graph *ways, stoa_arena *arena);
void heights_release(heights *known);

// Reads where the planes are, and where they are going.
void heights_observe(heights *known, const stoa_world *world);

// Forgets the effects and premises.
void heights_forget(heights *known);

// `given` is a premise, STOA_NONE or AS_IT_STANDS.
span heights_of_sector(const heights *known, uint32_t sector, uint32_t given);
span heights_at(const heights *known, const node *spot, uint32_t given);

// Whether part of the walker is over a drop there, so that a knock may send it down.
bool heights_overhang(const heights *known, const node *spot);

typedef enum passage {
    PASSAGE_NONE,
    PASSAGE_WALK,
    PASSAGE_DROP, // Too far to step back.
    PASSAGE_JUMP,
} passage;

// Map units that a jump adds to a step.
#define JUMP_HEIGHT 26.0f

passage heights_passage(const heights *known, const node *from, const edge *way, uint32_t given);
