#include "column_line.h"

#include <string.h>

static double aside_of(const span_light *spot, uint32_t post) {
    return spot->pic->ray_fan.asides[0] + post * BLOCK / spot->pic->ray_fan.focal;
}

void stoa__grid_move(span_light *spot, uint32_t x) {
    light_grid *grid = &spot->grid;
    grid->left = x / BLOCK;
    linear inv_depth = spot->surface.by_aside;
    if (spot->surface.by_row != 0) {
        // On a level plane the posts are no farther apart than the blocks, which have their limit.
        grid->gap = inv_depth.rate == 0 ? 0 : INFINITY;
        grid->inv_depth = INFINITY;
        return;
    }
    double left = aside_of(spot, grid->left), right = aside_of(spot, grid->left + 1);
    double at_left = linear_at(inv_depth, left), at_right = linear_at(inv_depth, right);
    double across = right / at_right - left / at_left, away = 1 / at_right - 1 / at_left;
    grid->inv_depth = LESSER(at_left, at_right);
    grid->gap = grid->inv_depth > 0 ? sqrt(across * across + away * away) : INFINITY;
}

// The blocks that the columns on either side of a post have.
static row_range blocks_about(const span *part, uint32_t post) {
    uint32_t top = UINT16_MAX, bottom = 0;
    uint32_t end = LESSER((post + 1) * BLOCK, part->x1);
    for (uint32_t x = GREATER(post * BLOCK, part->x0 + BLOCK) - BLOCK; x < end; x++) {
        row_range rows = part->rows[x - part->x0];
        if (rows.top >= rows.bottom) continue;
        top = LESSER(rows.top, top);
        bottom = GREATER(rows.bottom, bottom);
    }
    return (row_range){(uint16_t)(top / BLOCK), (uint16_t)((bottom + BLOCK - 1) / BLOCK)};
}

// The rows of a level plane that are too far away for ramps.
static void add_rows(span_light *spot, light_post *post, const aimed_light *light,
                     const column_line *line, row_range blocks, const glow_run *run) {
    row_range posted = posted_blocks(light, line, blocks.top, blocks.bottom);
    row_range rows = {(uint16_t)(posted.top * BLOCK), (uint16_t)(posted.bottom * BLOCK)};
    rows = overlap_of(rows_beyond(rows, smooth_blocks(light, line, blocks.top, blocks.bottom)),
                      spot->box);
    if (rows.top >= rows.bottom ||
        !reaches_between(run, spot->places[rows.top], spot->places[rows.bottom - 1]))
        return;
    spot->pic->kernels->add_glow(&post->sums, rows.top, rows.bottom, spot->places, run);
    post->rows = join_rows(post->rows, rows);
}

static const light_post *sum_post(span_light *spot, uint32_t number) {
    light_post *post = &spot->grid.posts[number % 2];
    if (post->number == number) return post;
    post->number = number;
    post->reached = false;
    row_range all = blocks_about(spot->part, number), old = post->rows;
    for (int i = 0; i < 3; i++)
        memset(post->sums.ramps[i] + all.top, 0, (size_t)(all.bottom - all.top) * sizeof(uint32_t));
    if (old.top < old.bottom) {
        memset(post->sums.red_blue + old.top, 0, (size_t)(old.bottom - old.top) * sizeof(uint32_t));
        memset(post->sums.green + old.top, 0, (size_t)(old.bottom - old.top) * sizeof(uint32_t));
    }
    post->rows = (row_range){0};
    column_line line = line_of(spot, aside_of(spot, number));
    const uint32_t *places = line.wall_face ? spot->pic->row_numbers : spot->block_places;
    for (uint32_t i = 0; i < spot->near_count; i++) {
        const aimed_light *light = spot->near[i];
        row_range own =
            overlap_of(all, (row_range){light->rows.top / BLOCK, light->rows.bottom / BLOCK});
        if (!light->on_grid || own.top >= own.bottom) continue;
        glow_run run = glow_along(light, &line);
        if (!(run.least < 1)) continue;
        if (!line.wall_face) add_rows(spot, post, light, &line, own, &run);
        row_range blocks = smooth_blocks(light, &line, own.top, own.bottom);
        run = by_blocks(run, &line);
        if (blocks.top >= blocks.bottom ||
            !reaches_between(&run, places[blocks.top], places[blocks.bottom]))
            continue;
        post->reached = true;
        spot->pic->kernels->add_ramps(&post->sums, blocks.top, blocks.bottom, places, &run);
    }
    return post;
}

bool stoa__grid_add(span_light *spot, uint32_t x, row_range rows) {
    const kernels *kernel = spot->pic->kernels;
    rows = overlap_of(rows, spot->near_rows);
    if (rows.top >= rows.bottom) return false;
    const light_post *left = sum_post(spot, x / BLOCK), *right = sum_post(spot, x / BLOCK + 1);
    row_range by_row = overlap_of(join_rows(left->rows, right->rows), rows);
    if (by_row.top < by_row.bottom)
        kernel->mix_rows(&spot->sums, by_row.top, by_row.bottom, &left->sums, &right->sums,
                         x % BLOCK);
    if (!left->reached && !right->reached) return by_row.top < by_row.bottom;
    kernel->mix_ramps(&spot->sums, rows.top / BLOCK, (rows.bottom + BLOCK - 1u) / BLOCK,
                      &left->sums, &right->sums, x % BLOCK);
    return true;
}
