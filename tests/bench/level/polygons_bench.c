// Times stoa_polygons_build, from corners to a finished level, and prints the median of five runs.
#include "require.h"
#include "sampling.h"

#include <stoa/clock.h>
#include <stoa/polygons.h>
#include <stoa/trig.h>

#include <math.h>

enum {
    RUNS = 5,
    SPACING = 64
};

// Regular polygons, one for each cell of a square grid.
typedef struct pattern {
    const char *name;
    uint32_t sides;
    double radius;
    bool scattered; // Each at a random place and turn.
} pattern;

static stoa_polygons_desc lay_out(pattern pattern, uint32_t count, stoa_arena *arena) {
    stoa_polygon *polygons = stoa_arena_take(arena, count, sizeof *polygons);
    stoa_vec2 *corners = stoa_arena_take(arena, (size_t)count * pattern.sides, sizeof *corners);
    TEST_REQUIRE(polygons && corners);
    uint32_t across = (uint32_t)ceil(sqrt(count));
    test_random random = {1};
    for (uint32_t i = 0; i < count; i++, corners += pattern.sides) {
        uint32_t column = i % across, row = i / across;
        double x = pattern.scattered ? test_between(&random, 0, across) : column;
        double y = pattern.scattered ? test_between(&random, 0, across) : row;
        double turn = pattern.scattered ? test_between(&random, 0, 360) : 45;
        for (uint32_t j = 0; j < pattern.sides; j++) {
            double angle = turn + 360.0 * j / pattern.sides;
            corners[j] = (stoa_vec2){(float)(x * SPACING + pattern.radius * stoa_cos(angle)),
                                     (float)(y * SPACING + pattern.radius * stoa_sin(angle))};
        }
        polygons[i] = (stoa_polygon){
            .corners = corners, .corner_count = pattern.sides, .sector.ceiling.height = 128};
    }
    return (stoa_polygons_desc){.polygons = polygons, .polygon_count = count};
}

static int by_time(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void time_pattern(pattern pattern, uint32_t count) {
    stoa_arena arena = {0};
    stoa_polygons_desc desc = lay_out(pattern, count, &arena);
    uint64_t times[RUNS];
    uint32_t walls = 0;
    for (int run = 0; run < RUNS; run++) {
        uint64_t start = stoa_clock_now();
        stoa_level *level = stoa_polygons_build(&desc, NULL);
        times[run] = stoa_clock_now() - start;
        TEST_REQUIRE(level);
        walls = stoa_level_wall_count(level);
        stoa_level_destroy(level);
    }
    qsort(times, RUNS, sizeof *times, by_time);
    uint64_t median = times[RUNS / 2];
    printf("%-22s %8u %8u %8.1f\n", pattern.name, count, walls, (double)median / STOA_MILLISECOND);
    stoa_arena_release(&arena);
}

int main(void) {
    const pattern patterns[] = {
        {"abutting squares", 4, SPACING / M_SQRT2, false},
        {"overlapping hexagons", 6, 0.75 * SPACING, false},
        {"scattered hexagons", 6, 0.75 * SPACING, true},
    };
    printf("%-22s %8s %8s %8s\n", "pattern", "polygons", "walls", "ms");
    for (uint32_t count = 1000; count <= 10000; count *= 10)
        for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++)
            time_pattern(patterns[i], count);
    return 0;
}
