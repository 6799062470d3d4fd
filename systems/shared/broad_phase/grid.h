// The broad phase is a grid that wraps round, so that it fits any level. A cell keeps its members
// in order, with their circles side by side, and a search tests several at once.
#pragma once

#include <stoa/array.h>
#include <stoa/broad_phase.h>

#define CELL_SIZE 128.0f // Map units: a few bodies wide.
#define FAR_CELLS 65536  // Beyond any level. Whatever is further shares the last cell.

// Map units. A search looks further out by the widest radius, but one whose reach is short does so
// for a wide member only when there is one nearby.
#define WIDE_RADIUS 48.0f
#define SHORT_REACH 120.0f

enum {
    BLOCK_LANES = 8
};

// An unused lane has an infinite x.
typedef struct grid_block {
    float x[BLOCK_LANES], y[BLOCK_LANES], radius[BLOCK_LANES];
    uint32_t members[BLOCK_LANES];
} grid_block;

// {0} is empty, and has the first block, which stays empty.
typedef struct grid_cell {
    uint32_t first_block;
    uint32_t count, capacity; // Lanes.
    uint32_t wide_nearby;     // Wide members that a short search from here might find.
} grid_cell;

struct stoa_broad_phase {
    STOA_ARRAY(stoa_broad_phase_body) members; // By row of their component; {0} is none.
    STOA_ARRAY(grid_block) blocks;             // A cell that outgrows its own leaves them behind.
    grid_cell *cells;
    uint32_t side;
    float widest;
};

// The column or row of a coordinate, before wrapping.
static inline uint32_t band_of(float coordinate) {
    float band = coordinate / CELL_SIZE + FAR_CELLS;
    if (__builtin_expect(band >= 0 && band < 2 * FAR_CELLS, 1)) return (uint32_t)(int32_t)band;
    return band > 0 ? 2 * FAR_CELLS : 0;
}

static inline grid_cell *cell_at(const stoa_broad_phase *grid, uint32_t column, uint32_t row) {
    return &grid->cells[(row & (grid->side - 1)) * grid->side + (column & (grid->side - 1))];
}

static inline grid_cell *cell_of(const stoa_broad_phase *grid, stoa_vec3 at) {
    return cell_at(grid, band_of(at.x), band_of(at.y));
}

// Those that return bool fail only for want of memory.

// Empties it, with `side` cells each way: a power of two.
bool stoa__grid_reset(stoa_broad_phase *grid, uint32_t side);

// Changes a member, adds one or, to {0}, removes one. Failure leaves it removed.
bool stoa__grid_set(stoa_broad_phase *grid, uint32_t member, const stoa_broad_phase_body *body);

// The same, but it fails the tick.
void stoa__grid_set_or_fail(stoa_broad_phase *grid, stoa_tick *tick, uint32_t member,
                            const stoa_broad_phase_body *body);

// Moves a member if it stays in its cell, and otherwise returns false. Threads may do this to
// different members at once, while none searches.
bool stoa__grid_move_in_cell(stoa_broad_phase *grid, uint32_t member, const stoa_place *to);
