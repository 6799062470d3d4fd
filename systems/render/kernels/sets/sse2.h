// The vector instructions of every x86-64 processor.
#pragma once

#include "kernels/lanes.h"

#include <emmintrin.h>

INLINED halves multiply_high(halves a, halves b) {
    return (halves)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
}

INLINED halves add_signed_saturating(halves a, halves b) {
    return (halves)_mm_adds_epi16((__m128i)a, (__m128i)b);
}

INLINED halves least_halves(halves a, halves b) {
    return a - (halves)_mm_subs_epu16((__m128i)a, (__m128i)b);
}

INLINED halves greatest_halves(halves a, halves b) {
    return b + (halves)_mm_subs_epu16((__m128i)a, (__m128i)b);
}

INLINED words multiply_and_add_halves(words a, words b) {
    return (words)_mm_madd_epi16((__m128i)a, (__m128i)b);
}

INLINED words add_bytes_saturating(words a, words b) {
    return (words)_mm_adds_epu8((__m128i)a, (__m128i)b);
}

INLINED floats least(floats a, floats b) {
    return _mm_min_ps(a, b);
}

INLINED floats greatest(floats a, floats b) {
    return _mm_max_ps(a, b);
}

INLINED floats square_root(floats a) {
    return _mm_sqrt_ps(a);
}

INLINED uint32_t top_bits(words a) {
    return (uint32_t)_mm_movemask_ps((__m128)a);
}

// The lanes of both, in order. Each is at most INT16_MAX.
INLINED halves narrow(words a, words b) {
    return (halves)_mm_packs_epi32((__m128i)a, (__m128i)b);
}
