// Paints splats, and fills the depths that hide them. Each set of kernels includes this.
#pragma once

#include "projecting.h"

// The share of a splat that is before a surface. It sinks in softly, and so has no hard edge.
INLINED floats share_before(const splat *shape, const float *surface) {
    return clamped((shape->inv_depth - (floats)load(surface)) * shape->hardness, 0, 1);
}

INLINED floats share_past_screens(const splat *shape, const column_screens *screens, uint32_t y) {
    floats share = screens->gate ? 1 - share_before(shape, screens->gate + y) : each_float(1);
    if (!screens->veil) return share;
    words is_veiled = (words)((floats)load(screens->veil + y) > shape->inv_depth);
    return (floats)choose(is_veiled, (words)(share * (floats)load(screens->clear + y)),
                          (words)share);
}

// A weight is 0 to FULL_LIGHT. The sums wrap round on the way, and come right.
INLINED words mix_in(words pixels, words color, halves weight) {
    halves red_blue = red_blue_of(pixels), green_alpha = green_alpha_of(pixels);
    return pixels_of((red_blue_of(color) - red_blue) * weight + (red_blue << 8 | 0x80),
                     (green_alpha_of(color) - green_alpha) * weight + (green_alpha << 8 | 0x80));
}

INLINED words add_twice(words pixels, words color, halves weight) {
    words once =
        pixels_of(red_blue_of(color) * weight + 0x80, green_alpha_of(color) * weight + 0x80);
    return add_bytes_saturating(add_bytes_saturating(pixels, once), once);
}

// Its weight is (1 - d²)² at d of the way from its middle to its edge. It goes across the columns
// with rows that are aligned in memory, so that most splats take one pass.
INLINED void paint_splat(const splat_target *target, const splat *shape, bool is_additive,
                         bool is_screened) {
    uint32_t x0 = GREATER(shape->x0, target->x0), x1 = LESSER(shape->x1, target->x1);
    size_t stride = target->stride;
    words color = each(shape->color);
    for (uint32_t y = shape->rows.top / LANES * LANES; y < shape->rows.bottom; y += LANES) {
        signed_words rows = (signed_words)(lane_numbers() + y);
        signed_words wanted = (rows >= shape->rows.top) & (rows < shape->rows.bottom);
        floats opacity = (floats)((signed_words)each_float(shape->opacity) & wanted);
        floats below = floats_of((words)rows) - shape->y, column = floats_of(each(x0));
        stoa_pixel *pixels = target->pixels + x0 * stride + y;
        const float *solid = target->solid + (x0 - target->x0) * stride + y;
        for (uint32_t x = x0; x < x1; x++, column += 1, pixels += stride, solid += stride) {
            floats aside = column - shape->x, u = aside * shape->per_width;
            floats v = (below - aside * shape->slope) * shape->per_height;
            floats left = greatest(1 - u * u - v * v, each_float(0));
            floats share = left * left * (share_before(shape, solid) * opacity);
            if (is_screened)
                share *= share_past_screens(shape, &target->screens[x - target->x0], y);
            halves weight = (halves)in_both_halves(words_of(share));
            store(pixels, is_additive ? add_twice(load(pixels), color, weight)
                                      : mix_in(load(pixels), color, weight));
        }
    }
}

TARGET static void paint_splats(const splat_target *target, const splat *splats,
                                const uint32_t *order, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (order && i + 4 < count) __builtin_prefetch(&splats[order[i + 4]]);
        splat shape = splats[order ? order[i] : i];
        if (target->is_screened)
            paint_splat(target, &shape, shape.color >> 24 == 0, true);
        else if (shape.color >> 24)
            paint_splat(target, &shape, false, false);
        else
            paint_splat(target, &shape, true, false);
    }
}

INLINED floats depths_at(linear surface, uint32_t y) {
    return (float)surface.base + (float)surface.rate * floats_of(lane_numbers() + y);
}

// Changes the lanes whose top bit is set in `by`.
INLINED void store_where(float *to, words by, floats values) {
    store(to, choose(by, (words)values, load(to)));
}

TARGET static void fill_depths(float *inv_depths, row_range rows, linear surface) {
    uint32_t y = rows.top;
    for (; y + LANES <= rows.bottom; y += LANES)
        store(inv_depths + y, (words)depths_at(surface, y));
    store_where(inv_depths + y, up_to(each(~0u), rows.bottom - y), depths_at(surface, y));
}

TARGET static void merge_depths(float *inv_depths, const float *others, row_range rows) {
    for (uint32_t y = rows.top; y < rows.bottom; y += LANES)
        store_where(inv_depths + y, up_to(each(~0u), rows.bottom - y),
                    greatest((floats)load(others + y), (floats)load(inv_depths + y)));
}

// Surfaces are laid from far to near, so each is the nearest yet.
TARGET static void cover_depths(const column_covers *covers, const stoa_pixel *layer,
                                row_range rows, linear surface, uint32_t opacity) {
    const uint32_t whole = 255 * FULL_LIGHT;
    for (uint32_t y = rows.top; y < rows.bottom; y += LANES) {
        words alpha = up_to((load(layer + y) >> 24) * opacity, rows.bottom - y);
        words is_solid = (words)(alpha == whole);
        store_where(covers->solid + y, is_solid, depths_at(surface, y));
        if (!covers->veil) continue;
        floats clear = (floats)load(covers->clear + y) * (floats_of(whole - alpha) / (float)whole);
        store_where(covers->veil + y, (words)(alpha != 0), depths_at(surface, y));
        store(covers->clear + y, choose(is_solid, (words)each_float(1), (words)clear));
    }
}

static void use_particle_loops(kernels *set) {
    static const particle_loops loops = {.project = project_particles,
                                         .paint = paint_splats,
                                         .fill = fill_depths,
                                         .merge = merge_depths,
                                         .cover = cover_depths};
    set->particles = &loops;
}
