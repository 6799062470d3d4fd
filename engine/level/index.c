// The boxes and the grid that keep queries quick in a large level.
#include "level_internal.h"

// Sectors with large boxes are listed in many cells. Past this many entries for each sector the
// grid is made coarser, so that its memory stays in proportion to the level.
enum {
    GRID_ENTRIES_PER_SECTOR = 16
};

typedef struct cell_range {
    uint32_t left, right, bottom, top; // Right and top are one past the last.
} cell_range;

static stoa_box *empty_boxes(stoa_arena *arena, uint32_t count) {
    stoa_box *boxes = stoa_arena_take(arena, count, sizeof *boxes);
    for (uint32_t i = 0; boxes && i < count; i++) boxes[i] = EMPTY_BOX;
    return boxes;
}

static void grow_in_tree(four_boxes *tier, uint32_t box, stoa_box by) {
    stoa__float4 *edges = tier[box / 4].edges;
    uint32_t lane = box % 4;
    if (by.low.x < edges[WEST][lane]) edges[WEST][lane] = by.low.x;
    if (by.low.y < edges[SOUTH][lane]) edges[SOUTH][lane] = by.low.y;
    if (by.high.x > edges[EAST][lane]) edges[EAST][lane] = by.high.x;
    if (by.high.y > edges[NORTH][lane]) edges[NORTH][lane] = by.high.y;
}

static bool make_tree(stoa_level *level) {
    const stoa__float4 far = (stoa__float4){0} + INFINITY;
    for (int tier = 0; tier < TREE_TIERS; tier++) {
        uint32_t count = (level->wall_count >> tier * RUN_BITS) / 4 + 1;
        four_boxes *boxes = stoa_arena_take(&level->arena, count, sizeof *boxes);
        if (!(level->tree.tiers[tier] = boxes)) return false;
        for (uint32_t i = 0; i < count; i++) boxes[i] = (four_boxes){{far, far, -far, -far}};
        for (uint32_t wall = 0; wall < level->wall_count; wall++)
            grow_in_tree(boxes, wall >> tier * RUN_BITS, stoa__wall_box(level, wall));
    }
    return true;
}

static bool make_boxes(stoa_level *level) {
    level->sector_boxes = empty_boxes(&level->arena, level->sector_count);
    if (!level->sector_boxes) return false;
    level->grid.box = level->wall_count ? EMPTY_BOX : (stoa_box){0};
    for (uint32_t wall = 0; wall < level->wall_count; wall++) {
        stoa_box box = stoa__wall_box(level, wall);
        grow(&level->grid.box, box);
        grow(&level->sector_boxes[level->walls[wall].sector], box);
    }
    return true;
}

// For a box inside the grid's, or an empty one.
static cell_range cells_under(const sector_grid *grid, stoa_box box) {
    if (box.low.x > box.high.x) return (cell_range){0};
    double x = grid->box.low.x, y = grid->box.low.y, scale = grid->cells_per_unit;
    return (cell_range){
        (uint32_t)((box.low.x - x) * scale), (uint32_t)((box.high.x - x) * scale) + 1,
        (uint32_t)((box.low.y - y) * scale), (uint32_t)((box.high.y - y) * scale) + 1};
}

static uint64_t count_entries(const stoa_level *level) {
    uint64_t entries = 0;
    for (uint32_t sector = 0; sector < level->sector_count; sector++) {
        cell_range range = cells_under(&level->grid, level->sector_boxes[sector]);
        entries += (uint64_t)(range.right - range.left) * (range.top - range.bottom);
    }
    return entries;
}

// One pass of a counting sort: either counts each cell's sectors or puts them in place.
static void enter_sectors(stoa_level *level, bool placing) {
    sector_grid *grid = &level->grid;
    for (uint32_t sector = level->sector_count; sector-- > 0;) {
        cell_range range = cells_under(grid, level->sector_boxes[sector]);
        for (uint32_t row = range.bottom; row < range.top; row++) {
            uint32_t *first = grid->first + (size_t)row * grid->columns;
            for (uint32_t column = range.left; column < range.right; column++)
                if (placing)
                    grid->sectors[--first[column]] = sector;
                else
                    first[column]++;
        }
    }
}

static bool make_grid(stoa_level *level) {
    sector_grid *grid = &level->grid;
    double span = fmaxf(grid->box.high.x - grid->box.low.x, grid->box.high.y - grid->box.low.y);
    grid->cells_per_unit = sqrt(level->sector_count) / fmax(span, 1);
    uint64_t entries;
    while ((entries = count_entries(level)) >
           (uint64_t)level->sector_count * GRID_ENTRIES_PER_SECTOR)
        grid->cells_per_unit /= 2;
    cell_range all = cells_under(grid, grid->box);
    grid->columns = all.right;
    grid->rows = all.top;
    size_t cells = (size_t)grid->columns * grid->rows;
    grid->first = stoa_arena_zeroed(&level->arena, cells + 1, sizeof *grid->first);
    grid->sectors = stoa_arena_take(&level->arena, entries, sizeof *grid->sectors);
    if (!grid->first || !grid->sectors) return false;
    enter_sectors(level, false);
    for (size_t cell = 0; cell < cells; cell++) grid->first[cell + 1] += grid->first[cell];
    enter_sectors(level, true);
    return true;
}

bool stoa__make_index(stoa_level *level) {
    return make_boxes(level) && make_tree(level) && make_grid(level) &&
           stoa__make_wall_grids(level);
}

const uint32_t *stoa__sectors_near(const stoa_level *level, stoa_vec2 point, uint32_t *count) {
    const sector_grid *grid = &level->grid;
    *count = 0;
    if (!(point.x >= grid->box.low.x && point.x <= grid->box.high.x && point.y >= grid->box.low.y &&
          point.y <= grid->box.high.y))
        return grid->sectors;
    cell_range range = cells_under(grid, (stoa_box){point, point});
    const uint32_t *first = grid->first + (size_t)range.bottom * grid->columns + range.left;
    *count = first[1] - first[0];
    return grid->sectors + first[0];
}
