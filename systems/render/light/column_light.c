// Sums the aimed lights down one column: sampled by blocks of rows, and by rows at a shadow's edge.
#include "column_line.h"

#include <stoa/vector_math.h>

typedef struct lit_column {
    column_line line;
    row_range rows;
    const uint32_t *places; // By row.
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

// Adds a run to others, joining any that it touches. Returns the new count.
static uint32_t add_run(row_range *runs, uint32_t count, row_range added) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (runs[i].bottom < added.top || runs[i].top > added.bottom)
            runs[kept++] = runs[i];
        else
            added =
                (row_range){LESSER(added.top, runs[i].top), GREATER(added.bottom, runs[i].bottom)};
    }
    runs[kept] = added;
    return kept + 1;
}

// Takes a run from others. Returns the new count.
static uint32_t remove_run(row_range *runs, uint32_t count, row_range removed) {
    uint32_t kept = 0;
    row_range rest = {0};
    for (uint32_t i = 0; i < count; i++) {
        row_range over = {runs[i].top, LESSER(runs[i].bottom, removed.top)};
        row_range under = {GREATER(runs[i].top, removed.bottom), runs[i].bottom};
        if (over.top < over.bottom && under.top < under.bottom) rest = under;
        if (over.top < over.bottom)
            runs[kept++] = over;
        else if (under.top < under.bottom)
            runs[kept++] = under;
    }
    if (rest.top < rest.bottom) runs[kept++] = rest;
    return kept;
}

// Narrows some rows of a column to those in a patch, and returns whether there are any.
static inline bool is_in_patch(const patch *at, uint32_t x, double aside, row_range *rows) {
    if (x - at->x0 >= at->x1 - at->x0) return false;
    double first = rows->top, end = rows->bottom;
    for (uint32_t i = 0; i < at->top_count; i++)
        first = GREATER(linear_at(at->tops[i], aside), first);
    for (uint32_t i = 0; i < at->bottom_count; i++)
        end = LESSER(linear_at(at->bottoms[i], aside), end);
    if (!(first < end)) return false;
    *rows = (row_range){(uint16_t)first, (uint16_t)end};
    return rows->top < rows->bottom;
}

// The rows that are out of shadow.
static uint32_t find_runs(const aimed_light *light, uint32_t x, double aside, row_range rows,
                          row_range *runs) {
    runs[0] = rows;
    if (light->is_whole) return 1;
    uint32_t count = 0;
    for (const patch *at = light->patches; at; at = at->next) {
        row_range lit = rows;
        if (is_in_patch(at, x, aside, &lit)) count = add_run(runs, count, lit);
    }
    for (const patch *at = light->shadows; at && count; at = at->next) {
        row_range dark = rows;
        if (is_in_patch(at, x, aside, &dark)) count = remove_run(runs, count, dark);
    }
    return count;
}

// Returns false if the light is too far away to matter. Ramps that are on the grid are left to it.
static bool add_light(span_light *spot, const aimed_light *light, const lit_column *column,
                      row_range rows) {
    const kernels *kernel = spot->pic->kernels;
    const column_line *line = &column->line;
    // A block that the span's own end cuts counts as whole.
    uint32_t first = (rows.top + (rows.top == column->rows.top ? 0u : BLOCK - 1)) / BLOCK;
    uint32_t end = (rows.bottom + (rows.bottom == column->rows.bottom ? BLOCK - 1 : 0u)) / BLOCK;
    row_range blocks = smooth_blocks(light, line, first, end);
    if (light->on_grid && blocks.top == first && blocks.bottom == end) return false;

    glow_run run = glow_along(light, line);
    const uint32_t *places = column->places;
    if (!reaches_between(&run, places[rows.top], places[rows.bottom - 1])) return false;
    if (blocks.top >= blocks.bottom) {
        kernel->add_glow(&spot->sums, rows.top, rows.bottom, places, &run);
        return true;
    }
    uint32_t top = blocks.top * BLOCK, bottom = blocks.bottom * BLOCK;
    if (rows.top < top) kernel->add_glow(&spot->sums, rows.top, top, places, &run);
    if (bottom < rows.bottom) kernel->add_glow(&spot->sums, bottom, rows.bottom, places, &run);
    if (light->on_grid) return true;
    run = by_blocks(run, line);
    kernel->add_ramps(&spot->sums, blocks.top, blocks.bottom,
                      line->wall_face ? places : spot->block_places, &run);
    return true;
}

static bool suits_grid(const light_grid *grid, const aimed_light *light) {
    return grid->gap <= light->longest_gap && grid->inv_depth >= light->smooth_from;
}

// Whether the grid's ramps give all of a light that has no shadow.
static bool is_all_ramps(const span_light *spot, const aimed_light *light,
                         const column_line *line) {
    row_range rows = overlap_of(light->rows, spot->box);
    uint32_t first = rows.top / BLOCK, end = (rows.bottom + BLOCK - 1u) / BLOCK;
    row_range blocks = line->wall_face ? (row_range){0} : smooth_blocks(light, line, first, end);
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
    for (aimed_light *light = spot->lights; light; light = light->next) {
        if (x < light->x0 || x >= light->x1) continue;
        bool suits = suits_grid(&spot->grid, light);
        // It has no strength at its first post, so the sums there stand.
        if (x / BLOCK == light->x0 / BLOCK) light->on_grid = suits;
        spot->near[spot->near_count++] = light;
        if (light->is_whole) put_on_grid(spot, light, suits);
        if (light->is_whole && suits && is_all_ramps(spot, light, line)) continue;
        spot->near[spot->near_count - 1] = spot->near[spot->varying_count];
        spot->near[spot->varying_count++] = light;
    }
}

bool stoa__span_light_column(span_light *spot, uint32_t x, row_range rows, const uint32_t *places) {
    bool is_new = spot->grid.left != x / BLOCK;
    if (!is_new && !spot->near_count) return false;
    double aside = spot->pic->ray_fan.asides[x];
    if (!is_new && !spot->varying_count) return stoa__grid_add(spot, x, rows);
    lit_column column = {line_of(spot, aside), rows, places};
    if (is_new) find_near(spot, x, &column.line);
    if (!spot->near_count) return false;
    if (!column.line.wall_face && !spot->has_block_places) measure_blocks(spot, &column.line, rows);
    bool reached = false, any_on_grid = spot->near_count > spot->varying_count;
    for (uint32_t i = 0; i < spot->varying_count; i++) {
        aimed_light *light = spot->near[i];
        row_range *runs = spot->runs, own = overlap_of(rows, light->rows);
        uint32_t count = own.top < own.bottom ? find_runs(light, x, aside, own, runs) : 0;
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
