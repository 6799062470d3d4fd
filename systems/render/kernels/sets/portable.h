// The vectors that every processor has, of 128 bits.
#pragma once

#define LANES 4
#define TARGET

#ifdef __aarch64__
#include "neon.h"
#else
#include "sse2.h"
#endif

INLINED words choose(words by, words a, words b) {
    return b ^ ((a ^ b) & (words)((signed_words)by >> 31));
}

INLINED words slide(words a, words next) {
    return __builtin_shufflevector(a, next, 1, 2, 3, 4);
}

INLINED words by_block(const uint32_t *values) {
    return each(*values);
}

INLINED words fetch_at(const stoa_pixel *texels, const uint32_t *at) {
    return (words){texels[at[0]], texels[at[1]], texels[at[2]], texels[at[3]]};
}

INLINED void store_rows(uint32_t *to, words values, size_t count) {
    (void)count;
    store(to, values);
}
