// Two heavy systems that share no data, on one engine, on two, and placed by cost as in `wide`, by
// wall time: that needs two idle processors. Then a snapshot of 100,000 entities, and what the
// profiler costs, by CPU time. Exits 1 under 1.7 times the speed, or over 2% cost.
#include "motion.h"

#include <stoa/clock.h>

#include <math.h>

enum {
    BODIES = 1200,
    LIGHT_SYSTEMS = 10,
    ROUNDS = 201, // Short, and in turns, so that both sides meet the same disturbances.
};

// Every body pulls on every other.
static void attract(stoa_tick *tick) {
    size_t count;
    position *places = stoa_write_all(tick, position, &count);
    for (size_t i = 0; i < count; i++) {
        float pull = 0;
        for (size_t k = 0; k < count; k++) {
            float gap = places[k].x - places[i].x;
            pull += gap / (1 + gap * gap);
        }
        places[i].x += pull * stoa_tick_seconds(tick);
    }
}

// Every body steers towards the speeds that are like its own.
static void flock(stoa_tick *tick) {
    size_t count;
    velocity *speeds = stoa_write_all(tick, velocity, &count);
    for (size_t i = 0; i < count; i++) {
        float turn = 0;
        for (size_t k = 0; k < count; k++) {
            float gap = speeds[k].x - speeds[i].x;
            turn += gap / (4 + gap * gap);
        }
        speeds[i].x += turn * stoa_tick_seconds(tick);
    }
}

// The lighter a system, the more the profiler weighs beside it.
static void relax(stoa_tick *tick) {
    size_t count = *(const size_t *)stoa_tick_context(tick);
    position *places = stoa_write_all(tick, position, NULL);
    for (size_t i = 1; i < count; i++) places[i].x = sqrtf(fabsf(places[i - 1].x) + 1);
}

typedef struct contender {
    stoa_world *world;
    stoa_runner *runner;
} contender;

static contender start(const stoa_system_desc *systems, int count, const char *yaml, bool profile) {
    stoa_world *world = create_world();
    for (int i = 0; i < BODIES; i++) {
        stoa_entity id = stoa_spawn(world);
        stoa_add(world, id, position, .x = (float)i);
        stoa_add(world, id, velocity, .x = (float)i);
    }
    for (int i = 0; i < count; i++) TEST_REQUIRE(stoa_world_add_system(world, &systems[i], NULL));
    stoa_layout *layout = stoa_layout_parse("layout", yaml, NULL);
    stoa_runner *runner =
        stoa_runner_create(world, &(stoa_runner_desc){.layout = layout, .profile = profile}, NULL);
    TEST_REQUIRE(layout && runner);
    stoa_layout_destroy(layout);
    return (contender){world, runner};
}

// About what is drawn of a monster.
typedef struct appearance {
    float numbers[32];
} appearance;
STOA_COMPONENT(appearance, .snapshot = true, STOA_FIELDS(STOA_FIELD(appearance, numbers)));

static void draw_nothing(stoa_tick *tick) {
    (void)tick;
}

// Its ticks do nothing but publish a snapshot.
static contender start_snapshots(uint32_t workers) {
    stoa_world *world = create_world();
    stoa_system_desc draw = {.name = "draw",
                             .run = draw_nothing,
                             .presentation = true,
                             .reads = {STOA_TYPES(appearance)}};
    TEST_REQUIRE(stoa_world_add_system(world, &draw, NULL));
    for (int i = 0; i < 100000; i++) stoa_add(world, stoa_spawn(world), appearance, {(float)i});
    stoa_runner *runner = stoa_runner_create(world, &(stoa_runner_desc){.workers = workers}, NULL);
    TEST_REQUIRE(runner);
    return (contender){world, runner};
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double wall_nanoseconds(void) {
    return (double)stoa_clock_now();
}

// Returns the median of the first's time over the second's, and releases both.
static double race(const char *title, const contender *sides, uint64_t ticks, double (*now)(void)) {
    double times[2][ROUNDS], ratios[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        for (int turn = 0; turn < 2; turn++) {
            int side = (round + turn) % 2;
            double begun = now();
            TEST_REQUIRE(
                stoa_runner_run(sides[side].runner, &(stoa_run_desc){.ticks = ticks}, NULL));
            times[side][round] = (now() - begun) / 1e3 / (double)ticks;
        }
        ratios[round] = times[0][round] / times[1][round];
    }
    TEST_REQUIRE(stoa_world_hash(sides[0].world) == stoa_world_hash(sides[1].world));
    qsort(ratios, ROUNDS, sizeof *ratios, by_size);
    for (int side = 0; side < 2; side++) {
        qsort(times[side], ROUNDS, sizeof **times, by_size);
        stoa_runner_destroy(sides[side].runner);
        stoa_world_destroy(sides[side].world);
    }
    printf("%-36s%9.2f%9.2f us a tick, ratio %.3f\n", title, times[0][ROUNDS / 2],
           times[1][ROUNDS / 2], ratios[ROUNDS / 2]);
    return ratios[ROUNDS / 2];
}

static double profiler_cost(size_t bodies) {
    stoa_system_desc light[LIGHT_SYSTEMS];
    char names[LIGHT_SYSTEMS][24];
    for (int i = 0; i < LIGHT_SYSTEMS; i++) {
        snprintf(names[i], sizeof names[i], "relax%d", i);
        light[i] = (stoa_system_desc){
            .name = names[i], .run = relax, .context = &bodies, .writes = {STOA_TYPES(position)}};
    }
    // Once in each order, as where a world lies in memory can matter more than the profiler does.
    double product = 1;
    for (int first = 0; first < 2; first++) {
        contender sides[2];
        sides[first] = start(light, LIGHT_SYSTEMS, "", first == 0);
        sides[!first] = start(light, LIGHT_SYSTEMS, "", first != 0);
        product *=
            race("Ten light systems: profiled, plain", sides, 24000 / bodies, thread_nanoseconds);
    }
    return sqrt(product);
}

int main(void) {
    const stoa_system_desc heavy[] = {
        {.name = "attract", .run = attract, .writes = {STOA_TYPES(position)}},
        {.name = "flock", .run = flock, .writes = {STOA_TYPES(velocity)}},
    };
    const char *one = "simulation: main", *two = "engines: {second: [flock]}";
    double speed_up = race("Two heavy systems: one engine, two",
                           (contender[]){start(heavy, 2, one, false), start(heavy, 2, two, false)},
                           4, wall_nanoseconds);

    double balanced =
        race("The same: one engine, balanced",
             (contender[]){start(heavy, 2, one, false), start(heavy, 2, "balance: true", false)}, 4,
             wall_nanoseconds);

    race("A large snapshot: one worker, two", (contender[]){start_snapshots(1), start_snapshots(2)},
         4, wall_nanoseconds);

    bool met = speed_up >= 1.7 && balanced >= 1.7;
    for (size_t bodies = BODIES / 50; bodies < BODIES; bodies *= 5)
        met &= profiler_cost(bodies) <= 1.02;
    return !met;
}
