// A million entities, each with a position and a velocity of random floats: their memory, and the
// wall time to save, load and hash them. Exits 1 past 96 bytes each, or a second.
#include "motion.h"
#include "scratch.h"

#include <stoa/clock.h>

#include <malloc.h>
#include <math.h>
#include <sys/stat.h>

enum {
    ENTITIES = 1000000,
    RUNS = 3,
    MOST_BYTES_EACH = 96,
};

static void spawn_many(stoa_scope *scope, stoa_random *random, size_t count) {
    while (count--) {
        float numbers[6];
        for (int i = 0; i < 6; i++) numbers[i] = stoa_random_between(random, -1000, 1000);
        stoa_entity id = stoa_spawn(scope);
        stoa_add(scope, id, position, numbers[0], numbers[1], numbers[2]);
        stoa_add(scope, id, velocity, numbers[3], numbers[4], numbers[5]);
    }
}

static void spawn_some(stoa_tick *tick) {
    spawn_many(stoa_scope_of(tick), stoa_tick_random(tick), ENTITIES / 400);
}

// Ids from several systems need a larger index than those from one source.
static stoa_world *populate(bool by_systems) {
    stoa_world *world = create_world();
    const char *const names[] = {"north", "east", "south", "west"};
    for (int i = 0; by_systems && i < 4; i++) {
        const stoa_system_desc spawner = {.name = names[i], .run = spawn_some};
        TEST_REQUIRE(stoa_world_add_system(world, &spawner, NULL));
    }
    if (!by_systems) spawn_many(stoa_scope_of(world), &(stoa_random){1}, ENTITIES);
    while (stoa_world_entities(world) < ENTITIES) TEST_REQUIRE(stoa_world_step(world, NULL));
    return world;
}

// All that has been asked of malloc, whether touched or not.
static double heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

static uint64_t lap(uint64_t start, double *best_ms) {
    uint64_t now = stoa_clock_now();
    *best_ms = fmin(*best_ms, (double)(now - start) / STOA_MILLISECOND);
    return now;
}

static bool report(bool by_systems, const char *path) {
    double before = heap_bytes();
    stoa_world *world = populate(by_systems), *loaded = create_world();
    double bytes = (heap_bytes() - before) / ENTITIES;
    double save = INFINITY, load = INFINITY, hash = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        uint64_t time = stoa_clock_now();
        TEST_REQUIRE(stoa_world_save(world, path, NULL, NULL));
        time = lap(time, &save);
        TEST_REQUIRE(stoa_world_load(loaded, path, NULL));
        time = lap(time, &load);
        uint64_t original = stoa_world_hash(world);
        lap(time, &hash);
        TEST_REQUIRE(stoa_world_hash(loaded) == original);
    }
    struct stat file;
    TEST_REQUIRE(!stat(path, &file));
    printf("%-13s%11.1f%9.0f%9.0f%9.1f%9.1f\n", by_systems ? "four systems" : "the world", bytes,
           save, load, hash, (double)file.st_size / 1e6);
    stoa_world_destroy(world);
    stoa_world_destroy(loaded);
    return bytes <= MOST_BYTES_EACH && save < 1000 && load < 1000;
}

int main(void) {
    test_scratch scratch = test_scratch_create();
    const char *path = test_scratch_path(&scratch, "million.save");
    puts("spawned by    bytes each  save ms  load ms  hash ms  file MB");
    bool met = report(false, path);
    met &= report(true, path);
    test_scratch_destroy(&scratch);
    return !met;
}
