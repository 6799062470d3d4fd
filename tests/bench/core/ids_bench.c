// What a map costs with ids that would defeat a weak hash, beside sequential ones. It drives the
// map directly, as a world does not let its caller choose ids. Exits 1 past 10 times the cost.
#include "motion.h"
#include "sampling.h"

#include <math.h>

enum {
    COUNT = 100000,
    RUNS = 15,
    MOST_TIMES_SEQUENTIAL = 10,
};

enum {
    ADD,
    GET,
    REMOVE,
    CASES
};

// A stride of 0 means random ids. Strides carry from the slot into the lane and the generation.
static const uint64_t strides[] = {1, 2, 16, 64, 1000, 1024, 4096, 65536, 1 << 20, 1 << 24, 0};
#define PATTERNS (sizeof strides / sizeof *strides)

static void make_ids(stoa_entity *ids, uint64_t stride) {
    test_random random = {1};
    const uint64_t odd = stoa__id(1, 0, 0).bits;
    for (uint64_t i = 0; i < COUNT; i++) {
        uint64_t number = stride ? i * stride : test_bits(&random) >> 1;
        ids[i].bits = number / odd * 2 * odd + odd + number % odd;
    }
    for (uint32_t i = COUNT - 1; i; i--) {
        stoa_entity *other = &ids[test_below(&random, i + 1)], held = *other;
        *other = ids[i];
        ids[i] = held;
    }
}

static double lap(double start, double *best) {
    double now = thread_nanoseconds();
    *best = fmin(*best, (now - start) / COUNT);
    return now;
}

static void measure(const stoa_entity *ids, double *best) {
    stoa__map map;
    TEST_REQUIRE(stoa__map_init(&map, stoa_type_of(position)));
    double time = thread_nanoseconds();
    for (size_t i = 0; i < COUNT; i++) stoa__map_add(&map, ids[i], (float[4]){1, 2, 3});
    time = lap(time, &best[ADD]);
    float sum = 0;
    const position *places = (const position *)map.values;
    for (size_t i = 0; i < COUNT; i++) sum += places[stoa__map_find(&map, ids[i * 7919 % COUNT])].x;
    time = lap(time, &best[GET]);
    for (size_t i = 0; i < COUNT; i++) {
        stoa_entity id = ids[i * 7919 % COUNT];
        stoa__map_remove(&map, id, stoa__map_find(&map, id));
    }
    lap(time, &best[REMOVE]);
    TEST_REQUIRE(sum == COUNT && !map.count);
    stoa__map_release(&map);
}

int main(void) {
    static stoa_entity ids[COUNT];
    double best[PATTERNS][CASES], worst = 0;
    for (size_t i = 0; i < PATTERNS * CASES; i++) best[i / CASES][i % CASES] = INFINITY;
    for (size_t run = 0; run < RUNS * PATTERNS; run++) {
        make_ids(ids, strides[run % PATTERNS]);
        measure(ids, best[run % PATTERNS]);
    }
    printf("%10s%10s%10s%10s\n", "stride", "add ns", "get ns", "remove ns");
    for (size_t i = 0; i < PATTERNS; i++) {
        if (strides[i])
            printf("%10llu", (unsigned long long)strides[i]);
        else
            printf("%10s", "random");
        for (int k = 0; k < CASES; k++) {
            printf("%10.1f", best[i][k]);
            worst = fmax(worst, best[i][k] / best[0][k]);
        }
        putchar('\n');
    }
    printf("At worst %.1f times the cost of sequential ids.\n", worst);
    return worst > MOST_TIMES_SEQUENTIAL;
}
