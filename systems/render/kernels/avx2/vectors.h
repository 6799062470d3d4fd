// What the AVX2 kernels share. A vector is a block of rows.
#pragma once

#include "kernels/shade.h"

#include <immintrin.h>

// Not -mavx2 for whole files, so that the functions that install the kernels run anywhere.
#define AVX2 __attribute__((target("avx2")))

AVX2 static inline __m256i each(uint32_t value) {
    return _mm256_set1_epi32((int)value);
}

AVX2 static inline __m256i load(const uint32_t *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

AVX2 static inline void store(uint32_t *to, __m256i values) {
    _mm256_storeu_si256((__m256i *)to, values);
}

AVX2 static inline __m256i lanes(void) {
    return _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
}

// Eight plain loads, which beat the gather instruction on most processors.
AVX2 static inline __m256i fetch(const stoa_pixel *texels, __m256i indices) {
    uint32_t at[BLOCK];
    store(at, indices);
    __asm__("" : "+m"(at)); // Reading them back from memory is quicker than extracting them.
    __m256i first = _mm256_blend_epi32(each(texels[at[0]]), each(texels[at[1]]), 0x02);
    __m256i second = _mm256_blend_epi32(each(texels[at[2]]), each(texels[at[3]]), 0x08);
    __m256i third = _mm256_blend_epi32(each(texels[at[4]]), each(texels[at[5]]), 0x20);
    __m256i fourth = _mm256_blend_epi32(each(texels[at[6]]), each(texels[at[7]]), 0x80);
    return _mm256_blend_epi32(_mm256_blend_epi32(first, second, 0x0c),
                              _mm256_blend_epi32(third, fourth, 0xc0), 0xf0);
}

AVX2 static inline __m256i red_blue_of(__m256i pixels) {
    return _mm256_and_si256(pixels, each(0xff00ff));
}

AVX2 static inline __m256i green_alpha_of(__m256i pixels) {
    return _mm256_srli_epi16(pixels, 8);
}

// From the high bytes of 16-bit products.
AVX2 static inline __m256i pixels_of(__m256i red_blue, __m256i green_alpha) {
    return _mm256_or_si256(_mm256_srli_epi16(red_blue, 8),
                           _mm256_andnot_si256(each(0xff00ff), green_alpha));
}

AVX2 static inline __m256i light_up(__m256i texels, __m256i red_blue, __m256i green_alpha) {
    return pixels_of(_mm256_mullo_epi16(red_blue_of(texels), red_blue),
                     _mm256_mullo_epi16(green_alpha_of(texels), green_alpha));
}

// Zero in the lanes past a count.
AVX2 static inline __m256i up_to(__m256i values, uint32_t count) {
    return _mm256_and_si256(values, _mm256_cmpgt_epi32(each(count), lanes()));
}

AVX2 static inline __m256i times_sums(__m256i channels, __m256i sums) {
    __m256i product = _mm256_mulhi_epu16(_mm256_slli_epi16(channels, 4), sums);
    return _mm256_min_epu16(product, _mm256_set1_epi16(255));
}

AVX2 static inline __m256i light_by_sums(__m256i texels, __m256i red_blue, __m256i green_alpha) {
    return _mm256_or_si256(times_sums(red_blue_of(texels), red_blue),
                           _mm256_slli_epi16(times_sums(green_alpha_of(texels), green_alpha), 8));
}
