// Sets a triangle up for filling down columns. Every set of kernels shares this.
#pragma once

#include "kernels.h"

#include <math.h>

// Keeps a texture coordinate within an integer.
#define FARTHEST_REPEAT 0x1p30f

// How a texture coordinate, in 65536ths of a repeat, is brought into the first repeat: it is held
// within bounds, and then reflected if it has the mirror bit.
typedef struct wrapping {
    float low, high;
    uint32_t mirror_bit;
} wrapping;

typedef struct triangle_style {
    const stoa_texture *texture;
    bool cutout;
    wrapping u, v;
    row_range *drawn; // If not NULL, it gets the rows of each column that has any, from x0.
} triangle_style;

#define REPEATING ((wrapping){-FARTHEST_REPEAT, FARTHEST_REPEAT, 0})

static inline wrapping wrapping_of(stoa_texture_wrap wrap) {
    if (wrap == STOA_WRAP_CLAMP) return (wrapping){0, 0xffff, 0};
    return (wrapping){REPEATING.low, REPEATING.high, wrap == STOA_WRAP_MIRROR ? 0x10000 : 0};
}

static inline triangle_style style_of(const stoa_model_mesh *mesh, row_range *drawn) {
    return (triangle_style){mesh->texture, mesh->cutout, wrapping_of(mesh->wrap_u),
                            wrapping_of(mesh->wrap_v), drawn};
}

// Edges run from left to right, so two triangles that share one give it the same rows.
typedef struct triangle_setup {
    corner left, by_x, by_y;
    float middle_x, middle_y;
    float long_slope, first_slope, second_slope; // Rows for each column.
    uint32_t x0, x1;
    const stoa_texture *texture;
} triangle_setup;

static inline const stoa_texture *mipmap_for(const stoa_texture *texture,
                                             const triangle_setup *setup) {
    const triangle_setup *s = setup;
    float depth = 1 / s->left[INV_DEPTH], u = s->left[NEAR_U] * depth, v = s->left[NEAR_V] * depth;
    float area =
        (s->by_x[NEAR_U] - u * s->by_x[INV_DEPTH]) * (s->by_y[NEAR_V] - v * s->by_y[INV_DEPTH]) -
        (s->by_y[NEAR_U] - u * s->by_y[INV_DEPTH]) * (s->by_x[NEAR_V] - v * s->by_x[INV_DEPTH]);
    float texels =
        fabsf(area) * depth * depth * 0x1p-32f * (float)(texture->width * texture->height);
    while (texels > 2.5f && texture->smaller) {
        texture = texture->smaller;
        texels /= 4;
    }
    return texture;
}

// Returns false if it has no pixel in the target's columns.
__attribute__((always_inline)) static inline bool set_up_triangle(const triangle_target *target,
                                                                  const corner *const corners[3],
                                                                  const stoa_texture *texture,
                                                                  triangle_setup *setup) {
    const corner *a = corners[0], *b = corners[1], *c = corners[2];
    float bx = (*b)[X] - (*a)[X], by = (*b)[Y] - (*a)[Y], cx = (*c)[X] - (*a)[X],
          cy = (*c)[Y] - (*a)[Y];
    float area = bx * cy - cx * by;
    setup->x0 = GREATER(pixel_from((*a)[X]), target->x0);
    setup->x1 = LESSER(pixel_from((*c)[X]), target->x1);
    if (setup->x0 >= setup->x1 || !(fabsf(area) > 1e-6f)) return false;
    setup->left = *a;
    setup->middle_x = (*b)[X];
    setup->middle_y = (*b)[Y];
    setup->long_slope = cy / (cx + 1e-12f);
    setup->first_slope = by / (bx + 1e-12f);
    setup->second_slope = ((*c)[Y] - (*b)[Y]) / ((*c)[X] - (*b)[X] + 1e-12f);
    corner to_b = *b - *a, to_c = *c - *a;
    float per_area = 1 / area;
    setup->by_x = (to_b * cy - to_c * by) * per_area;
    setup->by_y = (to_c * bx - to_b * cx) * per_area;
    setup->texture = target->mipmaps ? mipmap_for(texture, setup) : texture;
    return true;
}
