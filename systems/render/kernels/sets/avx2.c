// The kernels in AVX2, whose vector is a block of rows.
#ifdef __x86_64__

#define LANES 8
// Not -mavx2 for the whole file, so that the function that installs them runs anywhere.
#define TARGET __attribute__((target("avx2")))

#include "kernels/loops/fog.h"
#include "kernels/loops/layers.h"
#include "kernels/loops/lights.h"
#include "kernels/loops/triangles.h"
#include "particles/splatting.h"

#include <immintrin.h>

INLINED halves multiply_high(halves a, halves b) {
    return (halves)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

INLINED halves add_signed_saturating(halves a, halves b) {
    return (halves)_mm256_adds_epi16((__m256i)a, (__m256i)b);
}

INLINED halves least_halves(halves a, halves b) {
    return (halves)_mm256_min_epu16((__m256i)a, (__m256i)b);
}

INLINED halves greatest_halves(halves a, halves b) {
    return (halves)_mm256_max_epu16((__m256i)a, (__m256i)b);
}

INLINED words multiply_and_add_halves(words a, words b) {
    return (words)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

INLINED words add_bytes_saturating(words a, words b) {
    return (words)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

INLINED floats least(floats a, floats b) {
    return _mm256_min_ps(a, b);
}

INLINED floats greatest(floats a, floats b) {
    return _mm256_max_ps(a, b);
}

INLINED floats square_root(floats a) {
    return _mm256_sqrt_ps(a);
}

INLINED uint32_t top_bits(words a) {
    return (uint32_t)_mm256_movemask_ps((__m256)a);
}

INLINED words choose(words by, words a, words b) {
    return (words)_mm256_blendv_ps((__m256)b, (__m256)a, (__m256)by);
}

INLINED words slide(words a, words next) {
    return __builtin_shufflevector(a, next, 1, 2, 3, 4, 5, 6, 7, 8);
}

INLINED words by_block(const uint32_t *values) {
    return each(*values);
}

INLINED __m256i texel_in_all(const stoa_pixel *texel) {
    return _mm256_set1_epi32((int)*texel);
}

// Eight plain loads, which beat the gather instruction on most processors.
INLINED words fetch_at(const stoa_pixel *texels, const uint32_t *at) {
    __m256i first =
        _mm256_blend_epi32(texel_in_all(texels + at[0]), texel_in_all(texels + at[1]), 0x02);
    __m256i second =
        _mm256_blend_epi32(texel_in_all(texels + at[2]), texel_in_all(texels + at[3]), 0x08);
    __m256i third =
        _mm256_blend_epi32(texel_in_all(texels + at[4]), texel_in_all(texels + at[5]), 0x20);
    __m256i fourth =
        _mm256_blend_epi32(texel_in_all(texels + at[6]), texel_in_all(texels + at[7]), 0x80);
    return (words)_mm256_blend_epi32(_mm256_blend_epi32(first, second, 0x0c),
                                     _mm256_blend_epi32(third, fourth, 0xc0), 0xf0);
}

INLINED void store_rows(uint32_t *to, words values, size_t count) {
    (void)count;
    store(to, values);
}

INLINED bool is_magnified(const wall_column *run) {
    return stays_within(run, LANES, LANES);
}

INLINED words fetch_magnified(const wall_column *run, words rows, uint32_t done) {
    (void)done;
    __m128i first = _mm256_castsi256_si128((__m256i)rows);
    words picks = rows - (words)_mm256_broadcastd_epi32(first);
    __m256i past_repeat = _mm256_min_epu32((__m256i)picks, (__m256i)(picks + run->height));
    words nearby = load(run->texels + (uint32_t)_mm_cvtsi128_si32(first));
    return (words)_mm256_permutevar8x32_epi32((__m256i)nearby, past_repeat);
}

INLINED words fetch_in_column(const wall_column *run, words rows) {
    return fetch(run->texels, rows);
}

void stoa__use_avx2(kernels *set) {
    set->simd = STOA_SIMD_AVX2;
    use_surface_loops(set);
    use_layer_loops(set);
    use_light_loops(set);
    use_fog_loops(set);
    use_triangle_loops(set);
    use_particle_loops(set);
}

#endif
