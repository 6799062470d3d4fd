// The vector instructions of every 64-bit ARM processor.
#pragma once

#include "kernels/lanes.h"

#include <arm_neon.h>

INLINED halves multiply_high(halves a, halves b) {
    uint32x4_t low = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
    return (halves)vuzp2q_u16((uint16x8_t)low,
                              (uint16x8_t)vmull_high_u16((uint16x8_t)a, (uint16x8_t)b));
}

INLINED halves add_signed_saturating(halves a, halves b) {
    return (halves)vqaddq_s16((int16x8_t)a, (int16x8_t)b);
}

INLINED halves least_halves(halves a, halves b) {
    return (halves)vminq_u16((uint16x8_t)a, (uint16x8_t)b);
}

INLINED halves greatest_halves(halves a, halves b) {
    return (halves)vmaxq_u16((uint16x8_t)a, (uint16x8_t)b);
}

INLINED words multiply_and_add_halves(words a, words b) {
    int32x4_t low = vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
    return (words)vpaddq_s32(low, vmull_high_s16((int16x8_t)a, (int16x8_t)b));
}

INLINED words add_bytes_saturating(words a, words b) {
    return (words)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

// Its own minimum and maximum would treat what is not a number otherwise.
INLINED floats least(floats a, floats b) {
    return (floats)vbslq_f32((uint32x4_t)(a < b), (float32x4_t)a, (float32x4_t)b);
}

INLINED floats greatest(floats a, floats b) {
    return (floats)vbslq_f32((uint32x4_t)(a > b), (float32x4_t)a, (float32x4_t)b);
}

INLINED floats square_root(floats a) {
    return (floats)vsqrtq_f32((float32x4_t)a);
}

INLINED uint32_t top_bits(words a) {
    return vaddvq_u32((uint32x4_t)(a >> 31 << lane_numbers()));
}

// The lanes of both, in order. Each is at most INT16_MAX.
INLINED halves narrow(words a, words b) {
    return (halves)vuzp1q_u16((uint16x8_t)a, (uint16x8_t)b);
}
