// Sums the aimed lights down one column: sampled by blocks of rows, and by rows at a shadow's edge.
#include "column_line.h"
#include "patches.h"

#include <stoa/vector_math.h>

typedef struct lit_column {
    column_line line;
    row_range rows;
} lit_column;

static void measure_blocks(span_light *spot, const column_line *line, row_range column) {
    bool shared = spot->surface.by_aside.rate == 0;
    row_range rows = shared ? spot->box : column;
    float base = (float)line->inv_depth.base, rate = (float)line->inv_depth.rate * BLOCK;
    uint32_t *places = spot->block_places;
    for (int32_t block = rows.top / BLOCK, last = rows.bottom / BLOCK + 1; block <= last; block++)
        places[block] = (uint32_t)(int32_t)(DEPTH_FRACTION / stoa_clamp(base + rate * (float)block,
                                                                        0x1p-22f, 0x1p22f));
    spot->has_block_places = shared;
}

// Returns false if the light is too far away to matter. What the grid has of it is left to that.
static bool add_light(span_light *spot, const aimed_light *light, const lit_column *column,
                      row_range rows) {
    const kernels *kernel = spot->pic->kernels;
    const column_line *line = &column->line;
    // A block that the span's own end cuts counts as whole.
    uint32_t first = (rows.top + (rows.top == column->rows.top ? 0u : BLOCK - 1)) / BLOCK;
    uint32_t end = (rows.bottom + (rows.bottom == column->rows.bottom ? BLOCK - 1 : 0u)) / BLOCK;
    row_range blocks = smooth_blocks(light, line, first, end);
    if (light->on_grid) {
        rows = rows_beyond(rows, posted_blocks(light, line, first, end));
        blocks = (row_range){0};
        if (rows.top >= rows.bottom) return false;
    }

    glow_run run = glow_along(light, line);
    const uint32_t *places = spot->places;
    if (!reaches_between(&run, places[rows.top], places[rows.bottom - 1])) return false;
    if (blocks.top >= blocks.bottom) {
        kernel->add_glow(&spot->sums, rows.top, rows.bottom, places, &run);
        return true;
    }
    uint32_t top = blocks.top * BLOCK, bottom = blocks.bottom * BLOCK;
    if (rows.top < top) kernel->add_glow(&spot->sums, rows.top, top, places, &run);
    if (bottom < rows.bottom) kernel->add_glow(&spot->sums, bottom, rows.bottom, places, &run);
    run = by_blocks(run, line);
    kernel->add_ramps(&spot->sums, blocks.top, blocks.bottom,
                      line->wall_face ? places : spot->block_places, &run);
    return true;
}

static bool suits_grid(const light_grid *grid, const aimed_light *light) {
    return grid->gap <= light->longest_gap && grid->inv_depth >= light->smooth_from;
}

// Whether the grid gives all of a light that has no shadow.
static bool is_all_posted(const span_light *spot, const aimed_light *light,
                          const column_line *line) {
    row_range rows = overlap_of(light->rows, spot->box);
    uint32_t first = rows.top / BLOCK, end = (rows.bottom + BLOCK - 1u) / BLOCK;
    row_range blocks = line->wall_face ? (row_range){0} : posted_blocks(light, line, first, end);
    return line->wall_face || (blocks.top == first && blocks.bottom == end);
}

static void put_on_grid(span_light *spot, aimed_light *light, bool on_grid) {
    if (on_grid != light->on_grid) forget_posts(&spot->grid);
    light->on_grid = on_grid;
}

// Lists the lights between the posts of column x.
static void find_near(span_light *spot, uint32_t x, const column_line *line) {
    stoa__grid_move(spot, x);
    spot->near_count = spot->varying_count = 0;
    spot->near_rows = (row_range){0};
    column_group columns = stoa__columns_between(spot, x / BLOCK);
    for (aimed_light *light = spot->lights; light; light = light->next) {
        if (x < light->x0 || x >= light->x1) continue;
        coverage lit = stoa__measure_patches(light, &columns);
        if (lit == COVERS_NONE) {
            put_on_grid(spot, light, false);
            continue;
        }
        bool suits = suits_grid(&spot->grid, light);
        bool is_even = lit == COVERS_ALL;
        // It has no strength at its first post, so the sums there stand.
        if (x / BLOCK == light->x0 / BLOCK) light->on_grid = suits;
        spot->near[spot->near_count++] = light;
        spot->near_rows = join_rows(spot->near_rows, light->rows);
        if (is_even) put_on_grid(spot, light, suits);
        if (is_even && suits && is_all_posted(spot, light, line)) continue;
        spot->near[spot->near_count - 1] = spot->near[spot->varying_count];
        spot->near[spot->varying_count++] = light;
    }
}

bool stoa__span_light_column(span_light *spot, uint32_t x, row_range rows, const uint32_t *places) {
    spot->places = places;
    bool is_new = spot->grid.left != x / BLOCK;
    if (!is_new && !spot->near_count) return false;
    double aside = spot->pic->ray_fan.asides[x];
    if (!is_new && !spot->varying_count) return stoa__grid_add(spot, x, rows);
    lit_column column = {line_of(spot, aside), rows};
    if (is_new) find_near(spot, x, &column.line);
    if (!spot->near_count) return false;
    if (!column.line.wall_face && !spot->has_block_places) measure_blocks(spot, &column.line, rows);
    bool reached = false, any_on_grid = spot->near_count > spot->varying_count;
    for (uint32_t i = 0; i < spot->varying_count; i++) {
        aimed_light *light = spot->near[i];
        row_range *runs = spot->runs, own = overlap_of(rows, light->rows);
        uint32_t count = own.top < own.bottom ? stoa__find_runs(light, x, own, runs) : 0;
        bool unshadowed = own.top >= own.bottom ||
                          (count == 1 && runs->top == own.top && runs->bottom == own.bottom);
        put_on_grid(spot, light, unshadowed && suits_grid(&spot->grid, light));
        any_on_grid |= light->on_grid;
        if (light->on_grid && column.line.wall_face) continue;
        for (uint32_t k = 0; k < count; k++) reached |= add_light(spot, light, &column, runs[k]);
    }
    if (any_on_grid) reached |= stoa__grid_add(spot, x, rows);
    return reached;
}
