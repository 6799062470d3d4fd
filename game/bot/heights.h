// What floors and ceilings allow: as they stand, as they are moving, and as triggers would move
// them.
#pragma once

#include <stoa/components/triggers.h>
#include <stoa/nav_graph.h>
#include <stoa/vector_math.h>

// What one trigger would do to one sector.
typedef struct effect {
    uint32_t trigger;
    stoa_plane_move move;
    uint32_t next; // Of the same sector, or STOA_NONE.
} effect;

// A trigger that a route takes to have been set off, after those before it.
typedef struct assumption {
    uint32_t trigger;
    uint32_t before; // Or STOA_NONE.
} assumption;

typedef struct heights {
    const stoa_nav_graph *graph;
    stoa_space space;                   // As of this tick,
    const stoa_trigger_state *triggers; // like these.
    stoa_height_range *now, *soon;      // By sector.
    uint32_t *stops_now, *stops_soon;   // By sector, of the wall group that it controls.
    uint32_t *first_effect;             // By sector.
    STOA_ARRAY(effect) effects;
    STOA_ARRAY(assumption) assumptions;
} heights;

// In place of an assumption: nothing is waited for.
#define AS_IT_STANDS (STOA_NONE - 1)

bool heights_create(heights *known, const stoa_nav_graph *graph, stoa_arena *arena);
void heights_release(heights *known);

// Reads where the planes are, and where they are going.
void heights_observe(heights *known, const stoa_world *world);

// Forgets the effects and assumptions.
void heights_forget(heights *known);

// `given` is an assumption, STOA_NONE or AS_IT_STANDS.
stoa_height_range heights_of_sector(const heights *known, uint32_t sector, uint32_t given);

uint32_t stops_of_group(const heights *known, uint32_t sector, uint32_t given);

// The same, for the graph's questions.
stoa_nav_heights heights_given(const heights *known, uint32_t given);
stoa_height_range heights_at(const heights *known, const stoa_nav_node *spot, uint32_t given);

// Whether part of the body is over a drop there, so that a knock may send it down.
bool heights_overhang(const heights *known, const stoa_nav_node *spot);

stoa_passage heights_passage(const heights *known, const stoa_nav_node *from,
                             const stoa_nav_edge *way, uint32_t given);
