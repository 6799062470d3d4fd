#include "sampling.h"

#include <stdlib.h>

uint64_t test_bits(test_random *random) { // SplitMix64
    uint64_t bits = random->state += 0x9e3779b97f4a7c15u;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

uint32_t test_below(test_random *random, uint32_t bound) {
    return (uint32_t)((test_bits(random) >> 32) * bound >> 32);
}

double test_between(test_random *random, double low, double high) {
    return low + (high - low) * (double)(test_bits(random) >> 11) * 0x1p-53;
}

bool test_full(void) {
    return getenv("STOA_TEST_FULL") != NULL;
}
