// The kernels for point lights.
#pragma once

#include "kernels/lanes.h"

// In 65536ths. It follows glow_strength and stoa_cone_share, step for step.
INLINED words strength_at(const uint32_t *places, const glow_run *run) {
    floats along = floats_of(load(places)) - run->closest;
    floats distance = run->least + run->spread * along * along;
    floats left = greatest(1 - distance, each_float(0));
    floats facing = 2 * (1 - run->grazing) * run->square_on / (run->square_on + distance);
    floats strength = least(left * left * (run->grazing + facing), each_float(1));
    if (run->cone_scale > 0) {
        floats cosine = (run->ahead + run->ahead_rate * along) / square_root(distance + 1e-12f);
        floats share = clamped((cosine - run->cone_edge) * run->cone_scale, 0, 1);
        strength *= share * share * (3 - 2 * share);
    }
    return words_of(strength * 65535);
}

// Zero in the lanes outside a range. Vectors begin at multiples of LANES, so that one light's loads
// match the stores of the light before, and need not wait for them.
INLINED words between(words values, uint32_t start, uint32_t first, uint32_t end) {
    return values & (words)((signed_words)(start + lane_numbers()) >= (int32_t)first) &
           (words)((signed_words)(start + lane_numbers()) < (int32_t)end);
}

INLINED void add_to(uint32_t *sums, words strengths, uint32_t colors) {
    halves added = multiply_high((halves)strengths, (halves)each(colors));
    store(sums, (words)add_signed_saturating((halves)load(sums), added));
}

TARGET static void add_glow(const light_sums *sums, uint32_t top, uint32_t bottom,
                            const uint32_t *places, const glow_run *run) {
    light_sums own = *sums;
    glow_run light = *run;
    for (uint32_t y = top / LANES * LANES; y < bottom; y += LANES) {
        words low = between(strength_at(places + y, &light), y, top, bottom);
        add_to(own.red_blue + y, in_both_halves(low), light.color[0] | light.color[2] << 16);
        add_to(own.green + y, low, light.color[1]);
    }
}

// Goes up the column, so that each vector can take its last end from the one before.
TARGET static void add_ramps(const light_sums *sums, uint32_t first, uint32_t end,
                             const uint32_t *places, const glow_run *run) {
    light_sums own = *sums;
    glow_run light = *run;
    words below = each(0);
    for (uint32_t block = end / LANES * LANES + LANES; block > first;) {
        block -= LANES;
        words from = strength_at(places + block, &light);
        words both = between(from | slide(from, below) << 16, block, first, end);
        for (int i = 0; i < 3; i++) add_to(own.ramps[i] + block, both, light.color[i] * 0x10001);
        below = from;
    }
}

// Halves are at most MOST_SUM, so doubling them leaves room for a share of BLOCK itself.
INLINED halves share_of_sums(const uint32_t *sums, uint32_t share) {
    return multiply_high((halves)load(sums) << 1, (halves)each(share * (0x8000 / BLOCK) * 0x10001));
}

INLINED void mix(uint32_t *sums, const uint32_t *from, const uint32_t *to, uint32_t step,
                 size_t count) {
    halves mixed = share_of_sums(from, BLOCK - step) + share_of_sums(to, step);
    store(sums,
          (words)add_signed_saturating((halves)load(sums), (halves)up_to((words)mixed, count)));
}

TARGET static void mix_ramps(const light_sums *sums, uint32_t first, uint32_t end,
                             const light_sums *from, const light_sums *to, uint32_t step) {
    light_sums own = *sums, near = *from, far = *to;
    for (size_t block = first; block < end; block += LANES)
        for (int i = 0; i < 3; i++)
            mix(own.ramps[i] + block, near.ramps[i] + block, far.ramps[i] + block, step,
                end - block);
}

TARGET static void mix_rows(const light_sums *sums, uint32_t top, uint32_t bottom,
                            const light_sums *from, const light_sums *to, uint32_t step) {
    light_sums own = *sums, near = *from, far = *to;
    for (size_t y = top; y < bottom; y += LANES) {
        mix(own.red_blue + y, near.red_blue + y, far.red_blue + y, step, bottom - y);
        mix(own.green + y, near.green + y, far.green + y, step, bottom - y);
    }
}

INLINED words ramp_at(const uint32_t *ramps, size_t y) {
    words rows = ((uint32_t)y % BLOCK + lane_numbers()) % BLOCK;
    return multiply_and_add_halves(by_block(ramps + y / BLOCK), (BLOCK - rows) | rows << 16) /
           BLOCK;
}

INLINED halves take_sums(uint32_t *sums, words ramp, words own) {
    halves total = add_signed_saturating((halves)load(sums), (halves)ramp);
    store(sums, each(0));
    return total + (halves)own * (FULL_SUM / FULL_LIGHT);
}

INLINED words relit(const stoa_pixel *column, size_t y, const light_sums *sums,
                    const plane_rows *table, packed_light even, roll_off curve) {
    words ramps = ramp_at(sums->ramps[0], y) | ramp_at(sums->ramps[2], y) << 16;
    halves red_blue = take_sums(sums->red_blue + y, ramps,
                                table->red_blue ? load(table->red_blue + y) : each(even.red_blue));
    halves green_alpha =
        take_sums(sums->green + y, ramp_at(sums->ramps[1], y),
                  table->red_blue ? load(table->green_alpha + y) : each(even.green_alpha));
    return light_by_sums(load(column + y), red_blue, green_alpha, curve);
}

TARGET static void relight(stoa_pixel *column, row_range rows, const light_sums *sums,
                           const plane_rows *table, packed_light even,
                           const stoa_texture *texture) {
    light_sums own = *sums;
    roll_off curve = roll_off_of(texture);
    plane_rows lights = table ? *table : (plane_rows){0};
    size_t y = rows.top / LESSER(LANES, BLOCK) * LESSER(LANES, BLOCK);
    // The first vector may begin in the surface above.
    words is_above = up_to(each(~0u), rows.top - y), above = load(column + y);
    store_rows(column + y, choose(is_above, above, relit(column, y, &own, &lights, even, curve)),
               rows.bottom - y);
    for (y += LANES; y < rows.bottom; y += LANES)
        store_rows(column + y, relit(column, y, &own, &lights, even, curve), rows.bottom - y);
    for (size_t block = rows.top / BLOCK; block * BLOCK < rows.bottom; block += LANES)
        for (int i = 0; i < 3; i++) store(own.ramps[i] + block, each(0));
}

static void use_light_loops(kernels *set) {
    set->add_glow = add_glow;
    set->add_ramps = add_ramps;
    set->mix_ramps = mix_ramps;
    set->mix_rows = mix_rows;
    set->relight = relight;
}
