// The kernels for fog.
#pragma once

#include "kernels/lanes.h"

// It follows clear_after and whole_clearness, step for step.
TARGET static void measure_fog(uint32_t *clear, uint32_t top, uint32_t bottom, const fog_run *run) {
    fog_run own = *run;
    for (uint32_t y = top; y < bottom; y += LANES) {
        floats row = floats_of(y + lane_numbers()), nearest = each_float(0x1p-22f);
        floats near = greatest(own.near_base + own.near_rate * row, nearest);
        floats far = greatest(own.far_base + own.far_rate * row, nearest);
        floats step = clamped((near - far) / (near * far) * own.density, 0, 12) * (0.6931472f / 16);
        floats left = 1 - step * (1 - 0.5f * step);
        for (int i = 0; i < 4; i++) left *= left;
        store(clear + y, words_of(own.clear * left * FULL_LIGHT + 0.5f));
    }
}

// The sums wrap round on the way, and come right.
INLINED halves mix_with_fog(halves channels, uint32_t color, words clear) {
    halves fog = (halves)each(color);
    return (channels - fog) * (halves)clear + (fog << 8 | 0x80);
}

INLINED void fog_rows(stoa_pixel *out, stoa_pixel color, words clear, size_t count) {
    words pixels = load(out);
    halves low = mix_with_fog(red_blue_of(pixels), color & 0xff00ff, in_both_halves(clear));
    halves high = mix_with_fog(green_alpha_of(pixels), color >> 8 & 0xff, clear | FULL_LIGHT << 16);
    store_rows(out, pixels_of(low, high), count);
}

TARGET static void fog(stoa_pixel *out, uint32_t count, stoa_pixel color, const uint32_t *table,
                       uint32_t even) {
    uint32_t done = 0;
    for (; table && done + LANES <= count; done += LANES)
        fog_rows(out + done, color, load(table + done), LANES);
    for (; done + LANES <= count; done += LANES) fog_rows(out + done, color, each(even), LANES);
    if (done == count) return;
    words lost = FULL_LIGHT - (table ? load(table + done) : each(even));
    fog_rows(out + done, color, FULL_LIGHT - up_to(lost, count - done), count - done);
}

static void use_fog_loops(kernels *set) {
    set->measure_fog = measure_fog;
    set->fog = fog;
}
