// Four numbers at a time, in the compiler's vectors. They round as single floats do.
#pragma once

#include <stdint.h>
#include <string.h>

typedef float stoa__float4 __attribute__((vector_size(16)));
typedef int32_t stoa__mask4 __attribute__((vector_size(16))); // From a comparison: -1 or 0.

static inline stoa__float4 stoa__load4(const float *four) {
    stoa__float4 loaded;
    memcpy(&loaded, four, sizeof loaded);
    return loaded;
}

static inline stoa__float4 stoa__choose4(stoa__mask4 mask, stoa__float4 yes, stoa__float4 no) {
    return (stoa__float4)((mask & (stoa__mask4)yes) | (~mask & (stoa__mask4)no));
}

// Bit i is set if lane i is.
static inline uint32_t stoa__mask_bits(stoa__mask4 mask) {
#ifdef __SSE__
    return (uint32_t)__builtin_ia32_movmskps((stoa__float4)mask);
#else
    return (uint32_t)((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
}
