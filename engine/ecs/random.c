#include <stoa/random.h>

#include <string.h>

#define XXH_INLINE_ALL // A call would cost more than hashing eight bytes.
#include <xxhash.h>

stoa_random stoa_random_stream(uint64_t seed, const char *name, uint64_t number) {
    const uint64_t key[] = {seed, number};
    return (stoa_random){XXH3_64bits_withSeed(key, sizeof key, XXH3_64bits(name, strlen(name)))};
}

uint64_t stoa_random_bits(stoa_random *random) {
    random->state++;
    return XXH3_64bits(&random->state, sizeof random->state);
}

uint32_t stoa_random_below(stoa_random *random, uint32_t bound) {
    return (uint32_t)((stoa_random_bits(random) >> 32) * bound >> 32);
}

float stoa_random_between(stoa_random *random, float low, float high) {
    return low + (high - low) * ((float)(stoa_random_bits(random) >> 40) * 0x1p-24f);
}
