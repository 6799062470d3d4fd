// A column of a surface is a straight line in space. A light falls off along it in a simple way.
#pragma once

#include "span_light.h"

#include <stoa/vector_math.h>

// start + place * step, from the eye. A place is a row of a vertical surface, or a plane's depth.
typedef struct column_line {
    double start[3], step[3]; // Side, depth and height.
    double step_squared, per_step_squared;
    bool wall_face;
    linear inv_depth, row_at; // By row, and a plane's row by inverse depth.
} column_line;

static inline column_line line_of(const span_light *spot, double aside) {
    linear rise = rise_by_row(spot->pic);
    linear inv_depth = {linear_at(spot->surface.by_aside, aside), spot->surface.by_row};
    column_line line;
    if (inv_depth.rate == 0) {
        double depth = 1 / inv_depth.base;
        line = (column_line){{aside * depth, depth, rise.base * depth},
                             {0, 0, rise.rate * depth},
                             .wall_face = true};
    } else {
        double per_rate = 1 / inv_depth.rate, step = 1.0 / DEPTH_FRACTION;
        double height = rise.rate * per_rate, tilt = rise.base - height * inv_depth.base;
        line = (column_line){{0, 0, height},
                             {aside * step, step, tilt * step},
                             .row_at = {-inv_depth.base * per_rate, per_rate}};
    }
    for (int i = 0; i < 3; i++) line.step_squared += line.step[i] * line.step[i];
    line.per_step_squared = 1 / line.step_squared;
    line.inv_depth = inv_depth;
    return line;
}

static inline glow_run glow_along(const aimed_light *light, const column_line *line) {
    double scale = light->per_radius, along = 0, squared = 0;
    const double at[3] = {light->side, light->depth, light->height};
    for (int i = 0; i < 3; i++) {
        double offset = at[i] - line->start[i] * scale;
        along += offset * line->step[i];
        squared += offset * offset;
    }
    double closest = along * line->per_step_squared, least = GREATER(squared - along * closest, 0);
    glow_run run = light->run;
    run.closest = (float)(closest * light->radius);
    run.spread = (float)(line->step_squared * scale * scale);
    run.least = (float)least;
    if (!(run.cone_scale > 0)) return run;
    double ahead = 0, rate = 0;
    for (int i = 0; i < 3; i++) {
        ahead += light->axis[i] * (line->start[i] * scale - at[i] + line->step[i] * closest);
        rate += light->axis[i] * line->step[i] * scale;
    }
    run.ahead = (float)ahead;
    run.ahead_rate = (float)rate;
    return run;
}

// The same, for places that are given by block.
static inline glow_run by_blocks(glow_run run, const column_line *line) {
    if (line->wall_face) {
        run.closest /= BLOCK;
        run.ahead_rate *= BLOCK;
        run.spread *= BLOCK * BLOCK;
    }
    return run;
}

static inline bool reaches_between(const glow_run *run, uint32_t place, uint32_t other_place) {
    float low = (float)LESSER(place, other_place), high = (float)GREATER(place, other_place);
    float beyond = run->closest - stoa_clamp(run->closest, low, high);
    return run->least + run->spread * beyond * beyond < 1;
}

// Those of some blocks that have at least an inverse depth.
static inline row_range blocks_within(const column_line *line, double inv_depth, uint32_t first,
                                      uint32_t end) {
    if (line->wall_face) {
        if (line->inv_depth.base < inv_depth) end = first;
    } else {
        double row = clamp(linear_at(line->row_at, inv_depth), 0, STOA_FRAME_MAX_SIZE);
        uint32_t limit = (uint32_t)row / BLOCK;
        if (line->inv_depth.rate > 0)
            first = GREATER(first, limit + 1);
        else
            end = LESSER(end, limit);
    }
    return (row_range){(uint16_t)first, (uint16_t)end};
}

// Those that are near enough for one sample to serve each.
static inline row_range smooth_blocks(const aimed_light *light, const column_line *line,
                                      uint32_t first, uint32_t end) {
    return blocks_within(line, light->smooth_from, first, end);
}

// Those of a level plane that the posts serve, by blocks or by rows.
static inline row_range posted_blocks(const aimed_light *light, const column_line *line,
                                      uint32_t first, uint32_t end) {
    return blocks_within(line, LESSER(light->posts_from, light->smooth_from), first, end);
}

// The rows that are not in some blocks. On a plane they are all to one side.
static inline row_range rows_beyond(row_range rows, row_range blocks) {
    uint16_t top = (uint16_t)(blocks.top * BLOCK), bottom = (uint16_t)(blocks.bottom * BLOCK);
    if (top >= bottom) return rows;
    return rows.top < top ? (row_range){rows.top, top} : (row_range){bottom, rows.bottom};
}
