// Most lights cast no shadow on most columns. Those are summed only at every BLOCKth column of the
// screen, a post, and the columns between two posts mix their sums.
#pragma once

#include "kernels/kernels.h"

typedef struct span_light span_light;
typedef struct aimed_light aimed_light;

typedef struct light_post {
    uint32_t number; // Its column over BLOCK, or STOA_NONE while it has no sums.
    bool reached;
    light_sums sums;
    row_range rows; // Its sums by row are 0 but for these.
} light_post;

// The two posts about the column in hand.
typedef struct light_grid {
    uint32_t left;    // A post's number, or STOA_NONE.
    double gap;       // Between them on the surface, in map units. Infinite if they cannot serve.
    double inv_depth; // Of the farther, on a vertical surface.
    light_post posts[2]; // The even and the odd.
} light_grid;

// For a new span, or when the lights that are `on_grid` change.
static inline void forget_posts(light_grid *grid) {
    grid->posts[0].number = grid->posts[1].number = STOA_NONE;
}

void stoa__grid_move(span_light *spot, uint32_t x);

// Adds the lights that are `on_grid` to a column's sums, and returns whether any reaches it.
bool stoa__grid_add(span_light *spot, uint32_t x, row_range rows);
