// The vectors that kernels are written in: one lane for each of some rows. A set of kernels defines
// LANES, and TARGET as its functions' attributes, before it includes this. It then defines what is
// only declared here, in its own instructions, and includes the loops.
#pragma once

#include "shade.h"

#define VECTOR __attribute__((vector_size(4 * LANES)))
#define INLINED TARGET __attribute__((always_inline)) static inline

typedef uint32_t words VECTOR;
typedef int32_t signed_words VECTOR; // Also a comparison's result: all ones where it holds.
typedef uint16_t halves VECTOR;
typedef float floats VECTOR;

typedef uint32_t unaligned_words VECTOR __attribute__((aligned(4), may_alias));

// Of 16-bit halves.
INLINED halves multiply_high(halves a, halves b);
INLINED halves add_signed_saturating(halves a, halves b);
INLINED halves least_halves(halves a, halves b);
INLINED halves greatest_halves(halves a, halves b);
INLINED words multiply_and_add_halves(words a, words b); // Signed.

INLINED words add_bytes_saturating(words a, words b);

// As LESSER and GREATER, and as sqrtf.
INLINED floats least(floats a, floats b);
INLINED floats greatest(floats a, floats b);
INLINED floats square_root(floats a);

// A bit for each lane whose top bit is set.
INLINED uint32_t top_bits(words a);

// From `a` in the lanes whose top bit is set in `by`.
INLINED words choose(words by, words a, words b);

// Each lane takes the next one's value, and the last takes the first of `next`.
INLINED words slide(words a, words next);

// In each lane, the value of its block, from the first lane's.
INLINED words by_block(const uint32_t *values);

INLINED words fetch_at(const stoa_pixel *texels, const uint32_t *at);

// Stores the lanes below `count`, and perhaps the rest of their block.
INLINED void store_rows(uint32_t *to, words values, size_t count);

INLINED words each(uint32_t value) {
    return (words){0} + value;
}

INLINED floats each_float(float value) {
    return value - (floats){0};
}

INLINED words load(const void *from) {
    return *(const unaligned_words *)from;
}

INLINED void store(void *to, words values) {
    *(unaligned_words *)to = values;
}

// Reading lanes back from memory is quicker than extracting them.
INLINED void spill(uint32_t to[LANES], words values) {
    store(to, values);
    __asm__("" : "+m"(*(uint32_t(*)[LANES])to));
}

INLINED words fetch(const stoa_pixel *texels, words indices) {
    uint32_t at[LANES];
    spill(at, indices);
    return fetch_at(texels, at);
}

INLINED words lane_numbers(void) {
    static const uint32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load(numbers);
}

// Zero in the lanes past a count.
INLINED words up_to(words values, size_t count) {
    return values & (words)((signed_words)lane_numbers() < (int32_t)count);
}

INLINED floats floats_of(words values) {
    return __builtin_convertvector((signed_words)values, floats);
}

// Rounds toward zero.
INLINED words words_of(floats values) {
    return (words) __builtin_convertvector(values, signed_words);
}

INLINED floats clamped(floats values, float low, float high) {
    return least(greatest(values, each_float(low)), each_float(high));
}

INLINED words in_both_halves(words low) {
    return low | low << 16;
}

// A pixel's channels go in the halves of two lanes.
INLINED halves red_blue_of(words pixels) {
    return (halves)(pixels & 0xff00ff);
}

INLINED halves green_alpha_of(words pixels) {
    return (halves)pixels >> 8;
}

// From the high bytes of 16-bit products.
INLINED words pixels_of(halves red_blue, halves green_alpha) {
    return (words)(red_blue >> 8 | (green_alpha & 0xff00));
}

// By the halves of a packed_light.
INLINED words light_up(words texels, words red_blue, words green_alpha) {
    return pixels_of(red_blue_of(texels) * (halves)red_blue,
                     green_alpha_of(texels) * (halves)green_alpha);
}

INLINED words brightest(halves red_blue, halves green_alpha) {
    halves others = greatest_halves((halves)((words)red_blue >> 16), green_alpha);
    return (words)greatest_halves(red_blue, others) & 0xffff;
}

// Lights texels by sums, in which FULL_SUM leaves a channel as it is.
INLINED words light_by_sums(words texels, halves red_blue, halves green_alpha, roll_off curve) {
    words most = brightest(red_blue, green_alpha);
    if (top_bits(curve.knee - most)) {
        floats light = greatest(floats_of(most), each_float((float)curve.knee));
        floats excess = light - (float)curve.knee,
               spread = excess + (curve.top - (float)curve.knee);
        words loss = words_of(excess * excess * 0x10000 / (spread * light));
        red_blue -= multiply_high(red_blue, (halves)in_both_halves(loss));
        green_alpha -= multiply_high(green_alpha, (halves)loss);
    }
    halves low = multiply_high(red_blue_of(texels) << 4, red_blue), full = (halves)each(0xff00ff);
    halves high = multiply_high(green_alpha_of(texels) << 4, green_alpha);
    return (words)(least_halves(low, full) | least_halves(high, full) << 8);
}
