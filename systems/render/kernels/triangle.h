// Sets a triangle up for filling down columns. Every set of kernels shares this.
#pragma once

#include "kernels.h"

#include <math.h>

// What varies over a triangle. Texture coordinates are times nearness, which makes them linear on
// the screen, and in 65536ths of a repeat. Light is in FULL_SUMs.
enum {
    NEARNESS,
    NEAR_U,
    NEAR_V,
    RED,
    GREEN,
    BLUE,
    VALUE_COUNT
};

// Keeps a texture coordinate within an integer.
#define FARTHEST_REPEAT 0x1p30f

typedef struct triangle_setup {
    uint32_t x0, x1;
    const corner *left, *middle;
    float long_slope, first_slope, second_slope; // Rows for each column.
    float at_left[VALUE_COUNT], by_x[VALUE_COUNT], by_y[VALUE_COUNT];
    const stoa_texture *texture;
} triangle_setup;

// The first pixel whose middle is past a place on the screen.
static inline uint32_t pixel_from(float place) {
    return (uint32_t)(int32_t)(place + 0.5f);
}

static inline void values_of(const corner *at, float values[VALUE_COUNT]) {
    values[NEARNESS] = at->nearness;
    values[NEAR_U] = at->uv.x * 65536 * at->nearness;
    values[NEAR_V] = at->uv.y * 65536 * at->nearness;
    values[RED] = at->light.r * FULL_SUM;
    values[GREEN] = at->light.g * FULL_SUM;
    values[BLUE] = at->light.b * FULL_SUM;
}

static inline const stoa_texture *mipmap_for(const stoa_texture *texture, const corner *a,
                                             const corner *b, const corner *c, float per_area) {
    float repeats =
        (b->uv.x - a->uv.x) * (c->uv.y - a->uv.y) - (c->uv.x - a->uv.x) * (b->uv.y - a->uv.y);
    float texels = fabsf(repeats * per_area) * (float)(texture->width * texture->height);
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
    // Edges run from left to right, so two triangles that share one give it the same rows.
    bool ordered = corners[0]->x <= corners[1]->x;
    const corner *low = corners[!ordered], *high = corners[ordered], *third = corners[2];
    const corner *a = third->x < low->x ? third : low, *c = third->x < high->x ? high : third;
    const corner *b = third->x < low->x ? low : third->x < high->x ? third : high;
    setup->x0 = GREATER(pixel_from(a->x), target->x0);
    setup->x1 = LESSER(pixel_from(c->x), target->x1);
    float bx = b->x - a->x, by = b->y - a->y, cx = c->x - a->x, cy = c->y - a->y;
    float area = bx * cy - cx * by;
    if (setup->x0 >= setup->x1 || !(fabsf(area) > 1e-6f)) return false;
    setup->left = a;
    setup->middle = b;
    setup->long_slope = cy / cx;
    setup->first_slope = by / GREATER(bx, 1e-9f);
    setup->second_slope = (c->y - b->y) / GREATER(c->x - b->x, 1e-9f);

    float per_area = 1 / area, at_b[VALUE_COUNT], at_c[VALUE_COUNT];
    values_of(a, setup->at_left);
    values_of(b, at_b);
    values_of(c, at_c);
    for (int i = 0; i < VALUE_COUNT; i++) {
        float to_b = at_b[i] - setup->at_left[i], to_c = at_c[i] - setup->at_left[i];
        setup->by_x[i] = (to_b * cy - to_c * by) * per_area;
        setup->by_y[i] = (to_c * bx - to_b * cx) * per_area;
    }
    setup->texture = target->mipmaps ? mipmap_for(texture, a, b, c, per_area) : texture;
    return true;
}

static inline row_range triangle_rows(const triangle_setup *setup, uint32_t x, row_range window) {
    float middle = (float)(int32_t)x + 0.5f;
    bool is_first = middle <= setup->middle->x;
    const corner *start = is_first ? setup->left : setup->middle;
    float one = setup->left->y + (middle - setup->left->x) * setup->long_slope;
    float other =
        start->y + (middle - start->x) * (is_first ? setup->first_slope : setup->second_slope);
    return (row_range){
        (uint16_t)pixel_from(clampf(LESSER(one, other), window.top, window.bottom)),
        (uint16_t)pixel_from(clampf(GREATER(one, other), window.top, window.bottom))};
}
