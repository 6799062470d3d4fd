// What the AVX-512 kernels share. A vector is two blocks of rows, and the last of a run is masked.
#pragma once

#include "kernels/shade.h"

#include <immintrin.h>

#define AVX512 __attribute__((target("avx512bw,bmi2")))

enum {
    LANES = 2 * BLOCK
};

AVX512 static inline __m512i each(uint32_t value) {
    return _mm512_set1_epi32((int)value);
}

AVX512 static inline __m512i load(const uint32_t *from) {
    return _mm512_loadu_si512(from);
}

AVX512 static inline __m512i lanes(void) {
    return _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

AVX512 static inline __mmask16 up_to(size_t count) {
    return (__mmask16)_bzhi_u32(0xffff, (uint32_t)LESSER(count, LANES));
}

AVX512 static inline __m512i red_blue_of(__m512i pixels) {
    return _mm512_and_si512(pixels, each(0xff00ff));
}

AVX512 static inline __m512i green_alpha_of(__m512i pixels) {
    return _mm512_srli_epi16(pixels, 8);
}
