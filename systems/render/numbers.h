// Small arithmetic that compiles to single instructions, which fmin and fmax do not.
#pragma once

#include <stdint.h>

#define RADIANS_PER_DEGREE 0.017453292519943295

// Each gives its second argument if the first is not a number.
#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))

static inline double clamp(double value, double low, double high) {
    double raised = GREATER(value, low);
    return LESSER(raised, high);
}

// The fractional part of a number, in 32 bits. Texture coordinates are kept like this, so that they
// repeat by overflowing whatever the texture's size.
static inline uint32_t fraction_of(double repeats) {
    return (uint32_t)(int64_t)(clamp(repeats, -0x1p30, 0x1p30) * 0x1p32);
}

// base + rate * x, for whatever x the place of use names.
typedef struct linear {
    double base, rate;
} linear;

static inline double linear_at(linear line, double x) {
    return line.base + line.rate * x;
}
