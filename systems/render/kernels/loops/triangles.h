// The kernels for models.
#pragma once

#include "kernels/loops/surfaces.h"
#include "kernels/triangle.h"

// Only the low 16 bits of each count.
INLINED words wrapped(floats places, wrapping how) {
    words at = words_of(clamped(places, how.low, how.high));
    return how.mirror_bit ? at ^ (words)((signed_words)(at << 15) >> 31) : at;
}

INLINED words sum_of(floats light) {
    return words_of(clamped(light, 0, UINT16_MAX));
}

// The texels and light of some of a triangle's pixels. Lanes that do not show fetch the first
// texel, which saves their cache misses.
INLINED words shade_rows(const floats at[VALUE_COUNT], words shows, const stoa_texture *texture,
                         const triangle_style *style, roll_off curve) {
    words texels = each(texture->texels[0]);
    if (texture->width * texture->height > 1) {
        floats depth = 1 / at[INV_DEPTH];
        words u = wrapped(at[NEAR_U] * depth, style->u), v = wrapped(at[NEAR_V] * depth, style->v);
        texels = fetch(texture->texels, texel_indices((u << 16 | (v & 0xffff)) & shows, texture));
    }
    return light_by_sums(texels, (halves)(sum_of(at[RED]) | sum_of(at[BLUE]) << 16),
                         (halves)(sum_of(at[GREEN]) | FULL_SUM << 16), curve);
}

// The rows of a triangle in some columns. Returns a bit for each column that has any.
INLINED uint32_t find_rows(const triangle_setup *setup, uint32_t x, const row_range *windows,
                           uint32_t tops[LANES], uint32_t bottoms[LANES]) {
    floats middle = floats_of(x + lane_numbers()) + 0.5f, across = middle - setup->left[X];
    floats one = setup->left[Y] + across * setup->long_slope;
    floats first = setup->left[Y] + across * setup->first_slope;
    floats second = setup->middle_y + (middle - setup->middle_x) * setup->second_slope;
    floats other = (floats)choose((words)(middle <= setup->middle_x), (words)first, (words)second);
    words window = load(windows);
    words top =
        (words)greatest_halves((halves)sum_of(least(one, other) + 0.5f), (halves)(window & 0xffff));
    words bottom =
        (words)least_halves((halves)sum_of(greatest(one, other) + 0.5f), (halves)(window >> 16));
    store(tops, top);
    store(bottoms, bottom);
    return top_bits(up_to(top - bottom, setup->x1 - x));
}

INLINED void fill_column(const triangle_target *target, const triangle_setup *setup, uint32_t x,
                         uint32_t top, uint32_t bottom, const triangle_style *style,
                         roll_off curve) {
    size_t column = x - target->x0;
    stoa_pixel *pixels = target->pixels + column * target->stride;
    float *inv_depth = target->inv_depth + column * target->stride;
    corner base = setup->left + setup->by_x * ((float)(int32_t)x + 0.5f - setup->left[X]);
    for (uint32_t y = top; y < bottom; y += LANES) {
        floats down = floats_of(y + lane_numbers()) + 0.5f - setup->left[Y], at[VALUE_COUNT];
        for (int i = 0; i < VALUE_COUNT; i++) at[i] = base[i] + setup->by_y[i] * down;
        words before = load(inv_depth + y);
        words shows = up_to((words)((at[INV_DEPTH] > (floats)(before & 0x7fffffff)) &
                                    (at[INV_DEPTH] <= target->nearest[column])),
                            bottom - y);
        if (!top_bits(shows)) continue;
        words shaded = shade_rows(at, shows, setup->texture, style, curve);
        if (style->cutout) shows &= shaded;
        store(inv_depth + y, choose(shows, (words)at[INV_DEPTH], before));
        store(pixels + y, choose(shows, shaded, load(pixels + y)));
    }
}

// Each of the two kernels gets its own copy, in which what it does not need costs nothing.
INLINED void fill_triangle(const triangle_target *target, const corner *const corners[3],
                           triangle_style style) {
    triangle_setup setup;
    if (!set_up_triangle(target, corners, style.texture, &setup)) return;
    roll_off curve = roll_off_of(style.texture);
    for (uint32_t x = setup.x0; x < setup.x1; x += LANES) {
        uint32_t tops[LANES], bottoms[LANES];
        uint32_t left = find_rows(&setup, x, target->rows + (x - target->x0), tops, bottoms);
        for (; left; left &= left - 1) {
            uint32_t i = (uint32_t)__builtin_ctz(left);
            fill_column(target, &setup, x + i, tops[i], bottoms[i], &style, curve);
            if (style.drawn)
                style.drawn[x + i - target->x0] =
                    (row_range){(uint16_t)tops[i], (uint16_t)bottoms[i]};
        }
    }
}

TARGET static void triangle(const triangle_target *target, const corner *const corners[3],
                            const stoa_texture *texture, bool cutout) {
    fill_triangle(target, corners, (triangle_style){texture, cutout, REPEATING, REPEATING, NULL});
}

TARGET static void wrapped_triangle(const triangle_target *target, const corner *const corners[3],
                                    const stoa_model_mesh *mesh, row_range *drawn) {
    fill_triangle(target, corners, style_of(mesh, drawn));
}

static void use_triangle_loops(kernels *set) {
    set->wrapped_triangle = wrapped_triangle;
    set->triangle = triangle;
}
