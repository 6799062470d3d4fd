// The kernels for walls and planes.
#pragma once

#include "kernels/lanes.h"

// A set's quicker ways to fetch a wall's texels. Each tells whether it suits a run.
INLINED bool is_magnified(const wall_column *run);
INLINED words fetch_magnified(const wall_column *run, words rows, uint32_t done);
INLINED words fetch_in_column(const wall_column *run, words rows);

TARGET static void wall_face(stoa_pixel *out, uint32_t count, const wall_column *run) {
    wall_column own = *run;
    words red_blue = each(own.light.red_blue), green_alpha = each(own.light.green_alpha);
    words v = own.v + lane_numbers() * own.step;
    bool magnified = is_magnified(&own);
    for (uint32_t done = 0; done < count; done += LANES, v += own.step * LANES) {
        words rows = (words)multiply_high((halves)(v >> 16), (halves)each(own.height));
        words texels = magnified ? fetch_magnified(&own, rows, done) : fetch_in_column(&own, rows);
        warm_ahead(out + done, own.lead);
        store_rows(out + done, light_up(texels, red_blue, green_alpha), count - done);
    }
}

// u is in the high half of each lane and v in the low, so one multiplication serves both.
INLINED words texel_indices(words u_and_v, const stoa_texture *texture) {
    halves sizes = (halves)each(texture->width << 16 | texture->height);
    return multiply_and_add_halves((words)multiply_high((halves)u_and_v, sizes),
                                   each(texture->stride << 16 | 1));
}

// What some rows show of a plane, as in plane_rows.
typedef struct plane_lanes {
    words depth, red_blue, green_alpha;
} plane_lanes;

INLINED words indices_at(words depth, const plane_run *run, const stoa_texture *texture) {
    words u = run->u + depth * run->u_rate, v = run->v + depth * run->v_rate;
    return texel_indices((u & 0xffff0000) | v >> 16, texture);
}

enum {
    BATCH = 512 // Rows whose texels are all found before any is fetched, so that no load waits.
};

// Paints the first batch of `count` rows.
INLINED void paint_batch(stoa_pixel *out, size_t count, const stoa_pixel *texels,
                         const uint32_t *indices, const uint32_t *red_blue,
                         const uint32_t *green_alpha, uint32_t lead) {
    for (size_t i = 0, end = LESSER(count, (size_t)BATCH); i < end; i += LANES) {
        words found = fetch_at(texels, indices + i);
        warm_ahead(out + i, lead);
        store_rows(out + i, light_up(found, load(red_blue + i), load(green_alpha + i)), count - i);
    }
}

TARGET static void plane(stoa_pixel *column, uint32_t top, uint32_t bottom, const plane_rows *rows,
                         const plane_run *run) {
    plane_rows table = *rows;
    plane_run own = *run;
    stoa_texture texture = *run->texture;
    for (size_t first = top; first < bottom; first += BATCH) {
        _Alignas(words) uint32_t indices[BATCH];
        size_t end = LESSER(first + BATCH, bottom);
        for (size_t y = first; y < end; y += LANES)
            store(indices + (y - first), indices_at(load(table.depth + y), &own, &texture));
        paint_batch(column + first, bottom - first, texture.texels, indices, table.red_blue + first,
                    table.green_alpha + first, own.lead);
    }
}

INLINED words channel_at(floats level, float tint, float added) {
    return words_of(clamped(level * tint + added, 0, 1) * FULL_LIGHT);
}

static inline bool is_grey(const shade *light) {
    return light->tint.r == light->tint.g && light->tint.r == light->tint.b &&
           light->added.r == light->added.g && light->added.r == light->added.b;
}

// It follows shade_at and pack_light, step for step.
INLINED plane_lanes measure_rows(uint32_t y, float base, float rate, const shade *light,
                                 bool grey) {
    floats inv_depth = clamped(base + rate * floats_of(y + lane_numbers()), 0x1p-22f, 0x1p22f);
    floats gain = least(INV_DEPTH_GAIN * inv_depth, each_float(MOST_FROM_INV_DEPTH));
    floats level = clamped(light->base + gain, 1 / SHADES, 1);
    words red = channel_at(level, light->tint.r, light->added.r);
    words green = grey ? red : channel_at(level, light->tint.g, light->added.g);
    words blue = grey ? red : channel_at(level, light->tint.b, light->added.b);
    return (plane_lanes){words_of(DEPTH_FRACTION / inv_depth), red | blue << 16,
                         green | FULL_LIGHT << 16};
}

TARGET static void measure_plane(const plane_rows *rows, uint32_t top, uint32_t bottom, float base,
                                 float rate, const shade *light) {
    plane_rows table = *rows;
    shade own = *light;
    bool grey = is_grey(&own);
    for (uint32_t y = top; y < bottom; y += LANES) {
        plane_lanes at = measure_rows(y, base, rate, &own, grey);
        store(table.depth + y, at.depth);
        store(table.red_blue + y, at.red_blue);
        store(table.green_alpha + y, at.green_alpha);
    }
}

TARGET static void slope(stoa_pixel *column, uint32_t top, uint32_t bottom, const plane_run *run) {
    plane_run own = *run;
    shade light = *run->shade;
    stoa_texture texture = *run->texture;
    bool grey = is_grey(&light);
    for (uint32_t first = top; first < bottom; first += BATCH) {
        _Alignas(words) uint32_t indices[BATCH], red_blue[BATCH], green_alpha[BATCH];
        size_t count = LESSER(bottom - first, (uint32_t)BATCH);
        for (size_t i = 0; i < count; i += LANES) {
            plane_lanes at = measure_rows(first + (uint32_t)i, own.base, own.rate, &light, grey);
            store(indices + i, indices_at(at.depth, &own, &texture));
            store(red_blue + i, at.red_blue);
            store(green_alpha + i, at.green_alpha);
        }
        paint_batch(column + first, bottom - first, texture.texels, indices, red_blue, green_alpha,
                    own.lead);
    }
}

static void use_surface_loops(kernels *set) {
    set->wall_face = wall_face;
    set->plane = plane;
    set->slope = slope;
    set->measure_plane = measure_plane;
}
