// Seeded random numbers, the same on every machine. Draw once in each statement: C does not fix the
// order of two calls in one argument list or initialiser.
#pragma once

#include <stoa/linkage.h>

#include <stdint.h>

STOA_BEGIN_DECLS

typedef struct stoa_random {
    uint64_t state;
} stoa_random;

// A stream that depends on its three arguments alone.
stoa_random stoa_random_stream(uint64_t seed, const char *name, uint64_t number);

uint64_t stoa_random_bits(stoa_random *random);
uint32_t stoa_random_below(stoa_random *random, uint32_t bound); // 0 if bound is 0.
float stoa_random_between(stoa_random *random, float low, float high);

STOA_END_DECLS
