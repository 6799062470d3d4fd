// Keeps the members of each cell.
#include "grid.h"

#include <math.h>

typedef struct lane {
    float x, y, radius;
    uint32_t member;
} lane;

#define UNUSED_LANE ((lane){INFINITY, 0, 0, STOA_NONE})

static grid_block *block_of(const stoa_broad_phase *grid, const grid_cell *cell, uint32_t at) {
    return &grid->blocks.items[cell->first_block + at / BLOCK_LANES];
}

static uint32_t member_at(const stoa_broad_phase *grid, const grid_cell *cell, uint32_t at) {
    return block_of(grid, cell, at)->members[at % BLOCK_LANES];
}

static lane get_lane(const stoa_broad_phase *grid, const grid_cell *cell, uint32_t at) {
    const grid_block *block = block_of(grid, cell, at);
    at %= BLOCK_LANES;
    return (lane){block->x[at], block->y[at], block->radius[at], block->members[at]};
}

static void set_lane(stoa_broad_phase *grid, const grid_cell *cell, uint32_t at, lane value) {
    grid_block *block = block_of(grid, cell, at);
    at %= BLOCK_LANES;
    block->x[at] = value.x;
    block->y[at] = value.y;
    block->radius[at] = value.radius;
    block->members[at] = value.member;
}

// Where a member is in its cell, or belongs.
static uint32_t find_lane(const stoa_broad_phase *grid, const grid_cell *cell, uint32_t member) {
    uint32_t first = 0, earlier = 0;
    while (first + BLOCK_LANES < cell->count &&
           member_at(grid, cell, first + BLOCK_LANES) <= member)
        first += BLOCK_LANES;
    const grid_block *block = block_of(grid, cell, first);
    for (uint32_t i = 0; i < BLOCK_LANES; i++) earlier += block->members[i] < member;
    return first + earlier;
}

// Not realloc, which would leave each block across three cache lines in place of two.
static bool add_blocks(stoa_broad_phase *grid, uint32_t count) {
    uint32_t needed = grid->blocks.count + count;
    if (needed > grid->blocks.capacity) {
        grid_block *larger = aligned_alloc(sizeof *larger, 2 * (size_t)needed * sizeof *larger);
        if (!larger) return false;
        if (grid->blocks.count)
            memcpy(larger, grid->blocks.items, grid->blocks.count * sizeof *larger);
        free(grid->blocks.items);
        grid->blocks.items = larger;
        grid->blocks.capacity = 2 * needed;
    }
    grid->blocks.count = needed;
    return true;
}

// Gives the cell twice the lanes, at the end of the blocks.
static bool grow(stoa_broad_phase *grid, grid_cell *cell) {
    grid_cell grown = {grid->blocks.count, cell->count,
                       cell->capacity ? 2 * cell->capacity : BLOCK_LANES, cell->wide_nearby};
    if (!add_blocks(grid, grown.capacity / BLOCK_LANES)) return false;
    for (uint32_t i = 0; i < grown.capacity; i++)
        set_lane(grid, &grown, i, i < cell->count ? get_lane(grid, cell, i) : UNUSED_LANE);
    *cell = grown;
    return true;
}

bool stoa__grid_reset(stoa_broad_phase *grid, uint32_t side) {
    free(grid->cells);
    grid->members.count = grid->blocks.count = 0;
    grid->cells = calloc((size_t)side * side, sizeof *grid->cells);
    grid->side = grid->cells && grow(grid, &(grid_cell){0}) ? side : 0;
    return grid->side;
}

static void count_if_wide(stoa_broad_phase *grid, const stoa_broad_phase_body *body, int change) {
    if (body->radius <= WIDE_RADIUS) return;
    // The unit is for rounding.
    uint32_t bands = (uint32_t)((body->radius + SHORT_REACH + 1) / CELL_SIZE) + 1;
    uint32_t west = band_of(body->place.position.x) - bands;
    uint32_t south = band_of(body->place.position.y) - bands;
    for (uint32_t row = 0; row <= 2 * bands; row++)
        for (uint32_t column = 0; column <= 2 * bands; column++)
            cell_at(grid, west + column, south + row)->wide_nearby += (uint32_t)change;
}

static void take_out(stoa_broad_phase *grid, uint32_t member) {
    count_if_wide(grid, &grid->members.items[member], -1);
    grid_cell *cell = cell_of(grid, grid->members.items[member].place.position);
    for (uint32_t at = find_lane(grid, cell, member); at + 1 < cell->count; at++)
        set_lane(grid, cell, at, get_lane(grid, cell, at + 1));
    set_lane(grid, cell, --cell->count, UNUSED_LANE);
    grid->members.items[member] = (stoa_broad_phase_body){0};
}

static bool put_in(stoa_broad_phase *grid, uint32_t member, const stoa_broad_phase_body *body) {
    grid_cell *cell = cell_of(grid, body->place.position);
    if (cell->count == cell->capacity && !grow(grid, cell)) return false;
    uint32_t at = cell->count++;
    for (; at && member_at(grid, cell, at - 1) > member; at--)
        set_lane(grid, cell, at, get_lane(grid, cell, at - 1));
    set_lane(grid, cell, at,
             (lane){body->place.position.x, body->place.position.y, body->radius, member});
    grid->members.items[member] = *body;
    count_if_wide(grid, body, 1);
    return true;
}

bool stoa__grid_move_in_cell(stoa_broad_phase *grid, uint32_t member, const stoa_place *to) {
    stoa_place *held = &grid->members.items[member].place;
    const grid_cell *cell = cell_of(grid, to->position);
    if (cell != cell_of(grid, held->position)) return false;
    uint32_t at = find_lane(grid, cell, member);
    block_of(grid, cell, at)->x[at % BLOCK_LANES] = to->position.x;
    block_of(grid, cell, at)->y[at % BLOCK_LANES] = to->position.y;
    *held = *to;
    return true;
}

bool stoa__grid_set(stoa_broad_phase *grid, uint32_t member, const stoa_broad_phase_body *body) {
    if (grid->members.items[member].entity.bits) take_out(grid, member);
    return !body->entity.bits || put_in(grid, member, body);
}

void stoa__grid_set_or_fail(stoa_broad_phase *grid, stoa_tick *tick, uint32_t member,
                            const stoa_broad_phase_body *body) {
    if (stoa__grid_set(grid, member, body)) return;
    stoa_error err;
    stoa_fail_memory(&err);
    stoa_tick_fail(tick, &err);
}
