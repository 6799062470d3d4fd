// A grid over each crowded sector, so that a small query costs no more among hundreds of pillars
// than among a few.
#include "level_internal.h"

enum {
    MAX_SIDE = 64,
    MAX_CELLS_SEARCHED = 16, // For a larger box, the runs' boxes are quicker.
};

#define NO_WALLS ((wall_range){UINT32_MAX, 0})

typedef struct grid_cell {
    wall_range walls; // Includes each one whose box touches the cell.
    bool is_inside;   // No wall touches it, and it is in the sector.
} grid_cell;

struct wall_grid {
    stoa_vec2 corner, cells_per_unit;
    uint32_t side;
    grid_cell *cells;
};

typedef struct cell_block {
    uint32_t left, right, bottom, top; // Inclusive.
} cell_block;

// It never falls as `offset` rises, so boxes that touch always share a cell.
static uint32_t band_of(const wall_grid *grid, float offset, float cells_per_unit) {
    float band = offset * cells_per_unit;
    return band > 0 ? band < (float)grid->side ? (uint32_t)(int32_t)band : grid->side - 1 : 0;
}

static inline cell_block block_under(const wall_grid *grid, stoa_box box) {
    return (cell_block){band_of(grid, box.low.x - grid->corner.x, grid->cells_per_unit.x),
                        band_of(grid, box.high.x - grid->corner.x, grid->cells_per_unit.x),
                        band_of(grid, box.low.y - grid->corner.y, grid->cells_per_unit.y),
                        band_of(grid, box.high.y - grid->corner.y, grid->cells_per_unit.y)};
}

static grid_cell *cell_at(const wall_grid *grid, stoa_vec2 point) {
    cell_block block = block_under(grid, (stoa_box){point, point});
    return &grid->cells[block.bottom * grid->side + block.left];
}

static void widen(wall_range *range, wall_range by) {
    if (by.first < range->first) range->first = by.first;
    if (by.end > range->end) range->end = by.end;
}

static void enter_wall(const wall_grid *grid, const stoa_level *level, uint32_t wall) {
    cell_block block = block_under(grid, stoa__wall_box(level, wall));
    for (uint32_t row = block.bottom; row <= block.top; row++)
        for (uint32_t column = block.left; column <= block.right; column++)
            widen(&grid->cells[row * grid->side + column].walls, (wall_range){wall, wall + 1});
}

static void mark_inside(const wall_grid *grid, const stoa_level *level, uint32_t sector) {
    for (uint32_t row = 0; row < grid->side; row++) {
        for (uint32_t column = 0; column < grid->side; column++) {
            stoa_vec2 middle = {grid->corner.x + ((float)column + 0.5f) / grid->cells_per_unit.x,
                                grid->corner.y + ((float)row + 0.5f) / grid->cells_per_unit.y};
            grid_cell *cell = cell_at(grid, middle);
            cell->is_inside = !cell->walls.end && stoa__winding(stoa_level_at_rest(level), sector,
                                                                middle.x, middle.y) > 0;
        }
    }
}

static wall_grid *make_grid(stoa_level *level, uint32_t sector) {
    const stoa_sector *owner = &level->sectors[sector];
    uint32_t side = (uint32_t)fmin(2 * sqrt(owner->wall_count), MAX_SIDE);
    wall_grid *grid = stoa_arena_take(&level->arena, 1, sizeof *grid);
    grid_cell *cells = stoa_arena_take(&level->arena, (size_t)side * side, sizeof *cells);
    if (!grid || !cells) return NULL;
    stoa_box box = level->sector_boxes[sector];
    stoa_vec2 size = {fmaxf(box.high.x - box.low.x, 1), fmaxf(box.high.y - box.low.y, 1)};
    *grid = (wall_grid){box.low, {(float)side / size.x, (float)side / size.y}, side, cells};
    for (uint32_t i = 0; i < side * side; i++) cells[i] = (grid_cell){.walls = NO_WALLS};
    for (uint32_t i = 0; i < owner->wall_count; i++) enter_wall(grid, level, owner->first_wall + i);
    mark_inside(grid, level, sector);
    return grid;
}

bool stoa__make_wall_grids(stoa_level *level) {
    level->wall_grids = stoa_arena_zeroed(&level->arena, level->sector_count, sizeof(wall_grid *));
    if (!level->wall_grids) return false;
    for (uint32_t sector = 0; sector < level->sector_count; sector++)
        if (level->sectors[sector].wall_count > CROWDED_SECTOR &&
            !(level->wall_grids[sector] = make_grid(level, sector)))
            return false;
    return true;
}

wall_range stoa__grid_walls(const wall_grid *grid, const stoa_box *box, wall_range all) {
    cell_block block = block_under(grid, *box);
    if (!(box->low.x <= box->high.x && box->low.y <= box->high.y) ||
        (block.right - block.left + 1) * (block.top - block.bottom + 1) > MAX_CELLS_SEARCHED)
        return all;
    wall_range found = NO_WALLS;
    // The corners are most often all there is, and need no loop, whose length is hard to predict.
    widen(&found, grid->cells[block.bottom * grid->side + block.left].walls);
    widen(&found, grid->cells[block.bottom * grid->side + block.right].walls);
    widen(&found, grid->cells[block.top * grid->side + block.left].walls);
    widen(&found, grid->cells[block.top * grid->side + block.right].walls);
    if (((block.right - block.left) | (block.top - block.bottom)) <= 1) return found;
    for (uint32_t row = block.bottom; row <= block.top; row++)
        for (uint32_t column = block.left; column <= block.right; column++)
            widen(&found, grid->cells[row * grid->side + column].walls);
    return found;
}

bool stoa__grid_is_inside(const wall_grid *grid, stoa_vec2 point) {
    return cell_at(grid, point)->is_inside;
}
