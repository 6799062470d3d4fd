#include "grid.h"

#include <stoa/internal/lanes.h>

// Map units, so that rounding never hides a body that is just within reach.
#define MARGIN (1.0f / 32)

enum {
    CACHED_BYTES = 1 << 20 // A smaller grid stays close to the processor.
};

static uint32_t last_band(uint32_t first, float coordinate, uint32_t side) {
    uint32_t last = band_of(coordinate);
    return last - first < side ? last : first + side - 1;
}

static void begin(stoa_broad_phase_search *search) {
    const stoa_broad_phase *grid = search->internal.broad_phase;
    float x = search->internal.x, y = search->internal.y;
    float widest = grid->widest;
    if (widest > WIDE_RADIUS && search->internal.reach <= SHORT_REACH &&
        !cell_at(grid, band_of(x), band_of(y))->wide_nearby)
        widest = WIDE_RADIUS;
    float outer = search->internal.reach + widest;
    uint32_t west = band_of(x - outer), south = band_of(y - outer);
    search->internal.members = grid->members.items;
    search->internal.west = search->internal.column = west;
    search->internal.east = last_band(west, x + outer, grid->side);
    search->internal.row = south;
    search->internal.north = last_band(south, y + outer, grid->side);
    search->internal.block = 0;
}

// A bit for each member of a block that is within reach.
static uint64_t sift(const grid_block *block, float x, float y, float reach) {
    uint32_t near = 0;
    for (uint32_t i = 0; i < BLOCK_LANES; i += 4) {
        stoa__float4 east = stoa__load4(&block->x[i]) - x, north = stoa__load4(&block->y[i]) - y;
        stoa__float4 within = stoa__load4(&block->radius[i]) + reach;
        near |= stoa__mask_bits(east * east + north * north < within * within) << i;
    }
    return near;
}

void stoa__broad_phase_find_more(stoa_broad_phase_search *search) {
    if (!search->internal.members) begin(search);
    const stoa_broad_phase *grid = search->internal.broad_phase;
    float x = search->internal.x, y = search->internal.y, reach = search->internal.reach + MARGIN;
    uint32_t column = search->internal.column, number = search->internal.block, taken = 0;
    uint32_t mask = grid->side - 1, east = search->internal.east;
    uint64_t found = 0;
    for (uint32_t row = search->internal.row; row <= search->internal.north; row++) {
        const grid_cell *cells = cell_at(grid, 0, row);
        for (; column <= east; column++, number = 0) {
            const grid_cell *cell = &cells[column & mask];
            do {
                if (taken == 8) {
                    search->internal.column = column;
                    search->internal.row = row;
                    search->internal.block = number;
                    search->internal.found = found;
                    return;
                }
                const grid_block *block = &grid->blocks.items[cell->first_block + number];
                search->internal.blocks[taken] = block->members;
                found |= sift(block, x, y, reach) << BLOCK_LANES * taken++;
            } while (++number * BLOCK_LANES < cell->count);
        }
        column = search->internal.west;
    }
    search->internal.found = found;
    search->internal.broad_phase = NULL;
}

void stoa_broad_phase_prefetch(const stoa_broad_phase *broad_phase, const stoa_vec3 *at) {
    if (!broad_phase || broad_phase->blocks.count < CACHED_BYTES / sizeof(grid_block)) return;
    uint32_t west = band_of(at->x - CELL_SIZE / 2), south = band_of(at->y - CELL_SIZE / 2);
    for (uint32_t i = 0; i < 4; i++) {
        const grid_cell *cell = cell_at(broad_phase, west + i % 2, south + i / 2);
        const grid_block *block = &broad_phase->blocks.items[cell->first_block];
        __builtin_prefetch(block);
        __builtin_prefetch(block->radius);
    }
}
