#include "grid.h"

// Map units, so that rounding never hides a body that is just within reach.
#define MARGIN (1.0f / 32)

static uint32_t last_band(uint32_t first, float coordinate, uint32_t side) {
    uint32_t last = band_of(coordinate);
    return last - first < side ? last : first + side - 1;
}

stoa_broad_phase_search stoa_broad_phase_near(const stoa_broad_phase *broad_phase, stoa_vec3 at,
                                              float reach) {
    stoa_broad_phase_search search; // Not zeroed, which would cost as much as a short search.
    search.internal.next = search.internal.count = search.internal.rows_left = 0;
    if (!broad_phase) return search;
    float outer = reach + broad_phase->widest;
    uint32_t west = band_of(at.x - outer), south = band_of(at.y - outer);
    search.internal.broad_phase = broad_phase;
    search.internal.members = broad_phase->members.items;
    search.internal.x = at.x;
    search.internal.y = at.y;
    search.internal.reach = reach + MARGIN;
    search.internal.west = search.internal.column = west;
    search.internal.east = last_band(west, at.x + outer, broad_phase->side);
    search.internal.row = south;
    search.internal.rows_left = last_band(south, at.y + outer, broad_phase->side) - south + 1;
    search.internal.block = 0;
    return search;
}

// Appends the members of a block that are within reach. Which they are cannot be predicted, so it
// has no branch.
static uint32_t sift(const grid_block *block, float x, float y, float reach, uint32_t *found,
                     uint32_t count) {
    uint32_t is_near[BLOCK_LANES];
    for (uint32_t i = 0; i < BLOCK_LANES; i++) {
        float east = block->x[i] - x, north = block->y[i] - y, within = reach + block->radius[i];
        is_near[i] = east * east + north * north < within * within;
    }
    for (uint32_t i = 0; i < BLOCK_LANES; i++) {
        found[count] = block->members[i];
        count += is_near[i];
    }
    return count;
}

bool stoa__broad_phase_find_more(stoa_broad_phase_search *search) {
    const uint32_t most = sizeof search->internal.found / sizeof(uint32_t) - BLOCK_LANES;
    const stoa_broad_phase *grid = search->internal.broad_phase;
    float x = search->internal.x, y = search->internal.y, reach = search->internal.reach;
    uint32_t column = search->internal.column, row = search->internal.row;
    uint32_t block = search->internal.block, rows_left = search->internal.rows_left, count = 0;
    while (rows_left && count <= most) {
        const grid_cell *cell = cell_at(grid, column, row);
        count = sift(&grid->blocks.items[cell->first_block + block], x, y, reach,
                     search->internal.found, count);
        if (++block * BLOCK_LANES < cell->count) continue;
        block = 0;
        bool ends_row = column == search->internal.east;
        column = ends_row ? search->internal.west : column + 1;
        row += ends_row;
        rows_left -= ends_row;
    }
    search->internal.column = column;
    search->internal.row = row;
    search->internal.block = block;
    search->internal.rows_left = rows_left;
    search->internal.next = 0;
    search->internal.count = count;
    return count;
}

bool stoa_share_space(const stoa_level *level, stoa_place a, stoa_place b) {
    uint32_t sectors = stoa_level_sector_count(level);
    if (a.sector >= sectors || b.sector >= sectors) return false;
    if (a.sector == b.sector) return true;
    stoa_place reached = stoa_level_follow(level, a, b.position, NULL);
    if (reached.sector == b.sector) return true;
    // A place exactly on an opening is in both of its sectors; one beyond a corner is not reached.
    stoa_vec2 point = {b.position.x, b.position.y};
    stoa_box spot = {point, point};
    const stoa_wall *walls = stoa_level_walls(level);
    for (uint32_t at = STOA_NONE;
         (at = stoa_sector_next_wall(level, reached.sector, spot, at)) != STOA_NONE;)
        if (walls[at].behind == b.sector) return true;
    return false;
}
