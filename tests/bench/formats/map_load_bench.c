// Usage: map_load_bench FILE
// Times loading the last map of a file, with its check for faults. The binary formats cannot hold a
// map ten times as large, so this also times the map as UDMF, alone and as ten copies side by side.
// Each load is a process of its own; the best time of five counts, with its peak memory.
#include "require.h"
#include "scratch.h"

#include <stoa/clock.h>
#include <stoa/map_tools.h>
#include <stoa/private/map_export.h>

#include <math.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    ROUNDS = 5,
    COPIES = 10,
    COPIES_ACROSS = 4,
};

typedef struct load_cost {
    double load_ms, check_ms, megabytes;
    uint32_t lines;
} load_cost;

static stoa_map *load(const char *path, stoa_packs **packs) {
    stoa_error err;
    stoa_map *map = NULL;
    *packs = stoa_packs_create(&err);
    if (*packs && stoa_packs_add(*packs, path, &err))
        map = stoa_map_load(*packs, stoa_packs_map_count(*packs) - 1, &err);
    if (map) return map;
    fprintf(stderr, "%s\n", err.message);
    exit(1);
}

static double megabytes_of(const char *field) {
    char line[256];
    double kilobytes = 0;
    FILE *status = fopen("/proc/self/status", "r");
    TEST_REQUIRE(status);
    while (fgets(line, sizeof line, status))
        if (strncmp(line, field, strlen(field)) == 0)
            kilobytes = strtod(line + strlen(field), NULL);
    fclose(status);
    return kilobytes / 1024;
}

static load_cost measure_here(const char *path) {
    stoa_packs *packs;
    double before = megabytes_of("VmRSS:");
    uint64_t start = stoa_clock_now();
    stoa_map *map = load(path, &packs);
    uint64_t loaded = stoa_clock_now();
    TEST_REQUIRE(stoa_map_check(map, NULL));
    return (load_cost){(double)(loaded - start) / STOA_MILLISECOND,
                       (double)(stoa_clock_now() - loaded) / STOA_MILLISECOND,
                       megabytes_of("VmHWM:") - before, map->counts.lines};
}

static void wait_for(pid_t child) {
    int status;
    TEST_REQUIRE(child > 0 && waitpid(child, &status, 0) == child);
    if (status != 0) exit(1);
}

static load_cost measure(const char *path) {
    int ends[2];
    load_cost cost;
    TEST_REQUIRE(pipe(ends) == 0);
    pid_t child = fork();
    if (child == 0) {
        cost = measure_here(path);
        _exit(write(ends[1], &cost, sizeof cost) != sizeof cost);
    }
    wait_for(child);
    TEST_REQUIRE(read(ends[0], &cost, sizeof cost) == sizeof cost);
    close(ends[0]);
    close(ends[1]);
    return cost;
}

static float span_of(const stoa_level_desc *source) {
    stoa_vec2 low = source->lines[0].start, high = low;
    for (uint32_t i = 0; i < source->line_count; i++) {
        stoa_vec2 at = source->lines[i].start;
        low = (stoa_vec2){fminf(low.x, at.x), fminf(low.y, at.y)};
        high = (stoa_vec2){fmaxf(high.x, at.x), fmaxf(high.y, at.y)};
    }
    return fmaxf(high.x - low.x, high.y - low.y) + 256;
}

// Repeats the map's lines, sectors and things on a grid.
static void multiply(stoa_map *map) {
    const stoa_level_desc one = map->source;
    stoa_line_desc *lines = stoa_arena_take(&map->arena, one.line_count, COPIES * sizeof *lines);
    stoa_sector *sectors = stoa_arena_take(&map->arena, one.sector_count, COPIES * sizeof *sectors);
    stoa_thing *things = stoa_arena_take(&map->arena, map->thing_count, COPIES * sizeof *things);
    TEST_REQUIRE(lines && sectors && things);
    float span = span_of(&one);
    for (uint32_t copy = 0; copy < COPIES; copy++) {
        uint32_t column = copy % COPIES_ACROSS, row = copy / COPIES_ACROSS;
        float x = span * (float)column, y = span * (float)row;
        memcpy(sectors + copy * one.sector_count, one.sectors, one.sector_count * sizeof *sectors);
        for (uint32_t i = 0; i < one.line_count; i++) {
            stoa_line_desc line = one.lines[i];
            line.start = (stoa_vec2){line.start.x + x, line.start.y + y};
            line.end = (stoa_vec2){line.end.x + x, line.end.y + y};
            line.front.sector += copy * one.sector_count;
            line.back.sector += copy * one.sector_count;
            line.portal_line += copy * one.line_count;
            lines[copy * one.line_count + i] = line;
        }
        for (uint32_t i = 0; i < map->thing_count; i++) {
            stoa_thing thing = map->things[i];
            thing.position = (stoa_vec3){thing.position.x + x, thing.position.y + y, 0};
            thing.sector = STOA_NONE;
            things[copy * map->thing_count + i] = thing;
        }
    }
    map->source = (stoa_level_desc){.sectors = sectors,
                                    .sector_count = COPIES * one.sector_count,
                                    .lines = lines,
                                    .line_count = COPIES * one.line_count,
                                    .textures = one.textures,
                                    .texture_count = one.texture_count};
    map->things = things;
    map->thing_count *= COPIES;
    stoa_level_destroy(map->level);
    map->level = NULL;
    TEST_REQUIRE(stoa_map_finish(map, NULL));
}

// In a process of its own, which leaves this one's memory untouched for the measurements.
static void write_as_udmf(const char *path, const char *single, const char *multiple) {
    pid_t child = fork();
    if (child == 0) {
        stoa_packs *packs;
        stoa_map *map = load(path, &packs);
        stoa_art *art = stoa_art_create(packs, NULL);
        TEST_REQUIRE(art && stoa_map_export(map, art, 0, single, NULL));
        multiply(map);
        _exit(!stoa_map_export(map, art, 0, multiple, NULL));
    }
    wait_for(child);
}

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("Usage: map_load_bench FILE\n", stderr);
        return 2;
    }
    test_scratch scratch = test_scratch_create();
    const char *names[] = {"as given", "as UDMF", "ten copies"};
    const char *paths[] = {arguments[1], test_scratch_path(&scratch, "one.wad"),
                           test_scratch_path(&scratch, "ten.wad")};
    write_as_udmf(paths[0], paths[1], paths[2]);
    load_cost best[3];
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < 3; i++) {
            load_cost cost = measure(paths[i]);
            if (round == 0 || cost.load_ms < best[i].load_ms) best[i] = cost;
        }
    }
    puts("map           lines  load ms check ms  peak MB");
    for (int i = 0; i < 3; i++)
        printf("%-10s %8u %8.1f %8.1f %8.1f\n", names[i], best[i].lines, best[i].load_ms,
               best[i].check_ms, best[i].megabytes);
    printf("ten copies over one, as UDMF: %.1f times the time, %.1f times the memory\n",
           best[2].load_ms / best[1].load_ms, best[2].megabytes / best[1].megabytes);
    test_scratch_destroy(&scratch);
    return 0;
}
