// Seeded numbers for property tests, and the size of the long sweeps.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct test_random {
    uint64_t state; // Any seed will do.
} test_random;

uint64_t test_bits(test_random *random);
uint32_t test_below(test_random *random, uint32_t bound);
double test_between(test_random *random, double low, double high);

// True under `tests/run --full`, when a sweep covers everything and not a sample.
bool test_full(void);
