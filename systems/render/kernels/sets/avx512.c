// The kernels in AVX-512, whose vector is two blocks of rows. Triangles are too small to fill one,
// and stay with AVX2.
#ifdef __x86_64__

#define LANES 16
#define TARGET __attribute__((target("avx512bw,avx512dq,bmi2")))

#include "kernels/loops/fog.h"
#include "kernels/loops/layers.h"
#include "kernels/loops/lights.h"
#include "kernels/loops/surfaces.h"
#include "particles/splatting.h"

#include <immintrin.h>
#include <string.h>

INLINED halves multiply_high(halves a, halves b) {
    return (halves)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
}

INLINED halves add_signed_saturating(halves a, halves b) {
    return (halves)_mm512_adds_epi16((__m512i)a, (__m512i)b);
}

INLINED halves least_halves(halves a, halves b) {
    return (halves)_mm512_min_epu16((__m512i)a, (__m512i)b);
}

INLINED halves greatest_halves(halves a, halves b) {
    return (halves)_mm512_max_epu16((__m512i)a, (__m512i)b);
}

INLINED words multiply_and_add_halves(words a, words b) {
    return (words)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}

INLINED words add_bytes_saturating(words a, words b) {
    return (words)_mm512_adds_epu8((__m512i)a, (__m512i)b);
}

INLINED floats least(floats a, floats b) {
    return _mm512_min_ps(a, b);
}

INLINED floats greatest(floats a, floats b) {
    return _mm512_max_ps(a, b);
}

INLINED floats square_root(floats a) {
    return _mm512_sqrt_ps(a);
}

INLINED uint32_t top_bits(words a) {
    return _mm512_movepi32_mask((__m512i)a);
}

INLINED words choose(words by, words a, words b) {
    return (words)_mm512_mask_blend_epi32((__mmask16)top_bits(by), (__m512i)b, (__m512i)a);
}

INLINED words slide(words a, words next) {
    return (words)_mm512_alignr_epi32((__m512i)next, (__m512i)a, 1);
}

INLINED words by_block(const uint32_t *values) {
    return (words)_mm512_mask_set1_epi32((__m512i)each(values[0]), 0xff00, (int)values[1]);
}

// Plain loads. The gather instruction is no quicker on Zen 5, and far slower on many Xeons.
INLINED words fetch_at(const stoa_pixel *texels, const uint32_t *at) {
    __m512i quarters[4];
    for (size_t i = 0; i < 4; i++) {
        uint64_t pairs[2]; // Of indices, which saves half of their loads.
        memcpy(pairs, at + 4 * i, sizeof pairs);
        quarters[i] = (__m512i)each(texels[(uint32_t)pairs[0]]);
        quarters[i] = _mm512_mask_set1_epi32(quarters[i], 0x2222, (int)texels[pairs[0] >> 32]);
        quarters[i] = _mm512_mask_set1_epi32(quarters[i], 0x4444, (int)texels[(uint32_t)pairs[1]]);
        quarters[i] = _mm512_mask_set1_epi32(quarters[i], 0x8888, (int)texels[pairs[1] >> 32]);
    }
    return (words)_mm512_mask_blend_epi32(
        0xff00, _mm512_mask_blend_epi32(0xf0f0, quarters[0], quarters[1]),
        _mm512_mask_blend_epi32(0xf0f0, quarters[2], quarters[3]));
}

INLINED void store_rows(uint32_t *to, words values, size_t count) {
    _mm512_mask_storeu_epi32(to, (__mmask16)_bzhi_u32(0xffff, (uint32_t)LESSER(count, LANES)),
                             (__m512i)values);
}

INLINED bool is_magnified(const wall_column *run) {
    return stays_within(run, LANES, LANES);
}

INLINED words fetch_magnified(const wall_column *run, words rows, uint32_t done) {
    uint32_t first = texel_at(run->v + done * run->step, run->height);
    words picks = rows - first;
    __m512i past_repeat = _mm512_min_epu32((__m512i)picks, (__m512i)(picks + run->height));
    return (words)_mm512_permutexvar_epi32(past_repeat, (__m512i)load(run->texels + first));
}

// Picks among 32 texels by the low bits of each row.
INLINED __m512i pick(const stoa_pixel *texels, words rows) {
    return _mm512_permutex2var_epi32((__m512i)load(texels), (__m512i)rows,
                                     (__m512i)load(texels + LANES));
}

// A whole column of up to 128 texels fits in eight vectors, so any scale can be permuted. Its last
// vectors must end within the column's padding.
INLINED words fetch_in_column(const wall_column *run, words rows) {
    if (run->height > 8 * LANES || (run->height - 1) % (2 * LANES) < LANES - 1)
        return fetch(run->texels, rows);
    __m512i found = pick(run->texels, rows);
    for (uint32_t first = 2 * LANES; first < run->height; first += 2 * LANES)
        found = _mm512_mask_mov_epi32(found,
                                      _mm512_cmpge_epu32_mask((__m512i)rows, (__m512i)each(first)),
                                      pick(run->texels + first, rows));
    return (words)found;
}

void stoa__use_avx512(kernels *set) {
    set->simd = STOA_SIMD_AVX512;
    use_surface_loops(set);
    use_layer_loops(set);
    use_light_loops(set);
    use_fog_loops(set);
    use_particle_loops(set);
}

#endif
