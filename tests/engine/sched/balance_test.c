// Costs here are sleeps, which overlap however busy the machine is.
#include "running.h"

#include <pthread.h>

enum {
    NAPPERS = 2
};

typedef struct napper {
    uint64_t nap; // Nanoseconds.
    pthread_t started, ran;
    int moves;
} napper;

static void nap_and_bite(stoa_tick *tick) {
    napper *self = stoa_tick_context(tick);
    if (self->nap) stoa_clock_sleep(self->nap);
    self->moves += self->ran && self->ran != pthread_self();
    self->ran = pthread_self();
    stoa_emit(tick, bite, .depth = (int16_t)stoa_random_below(stoa_tick_random(tick), 100));
}

static void count_bites(stoa_tick *tick) {
    size_t count;
    const bite *bites = stoa_events(tick, bite, &count);
    census *counts = stoa_write_singleton(tick, census);
    for (size_t i = 0; i < count; i++) counts->bites = counts->bites * 3 + (uint64_t)bites[i].depth;
}

static bool note_start(void *context, stoa_error *err) {
    (void)err;
    ((napper *)context)->started = pthread_self();
    return true;
}

#define NAPPER(self) nap_and_bite, self, .sends = {STOA_TYPES(bite)}

static stoa_world *create_nappers(napper *nappers) {
    stoa_world *world = WORLD_WITH(bite);
    ADD_SYSTEM(world, "a", NAPPER(&nappers[0]));
    ADD_SYSTEM(world, "b", NAPPER(&nappers[1]));
    ADD_SYSTEM(world, "count", count_bites, .reads = {STOA_TYPES(bite)},
               .writes = {STOA_TYPES(census)});
    return world;
}

static stoa_runner *start_wide(stoa_world *world, uint32_t workers) {
    stoa_layout *wide = stoa_layout_load("wide", NULL);
    stoa_runner *runner;
    ASSERT_SUCCESS(
        runner = stoa_runner_create(
            world, &(stoa_runner_desc){.layout = wide, .workers = workers, .profile = true}, &err));
    stoa_layout_destroy(wide);
    return runner;
}

typedef struct goal {
    const napper *one, *other;
    bool apart;
    uint64_t deadline;
} goal;

static bool is_short_of_goal(stoa_world *world, void *context) {
    (void)world;
    const goal *wanted = context;
    return (wanted->one->ran != wanted->other->ran) != wanted->apart &&
           stoa_clock_now() < wanted->deadline;
}

static bool comes_to_run(stoa_runner *runner, const napper *one, const napper *other, bool apart) {
    goal wanted = {one, other, apart, stoa_clock_now() + 30 * STOA_SECOND};
    stoa_run_desc run = {.after_tick = is_short_of_goal, .context = &wanted};
    ASSERT_SUCCESS(stoa_runner_run(runner, &run, &err));
    return (one->ran != other->ran) == apart;
}

Test(balance, wide_spreads_systems_while_they_are_costly_and_keeps_the_hash) {
    napper nappers[NAPPERS] = {0}, serial_nappers[NAPPERS] = {0};
    stoa_world *world = create_nappers(nappers), *serial = create_nappers(serial_nappers);
    stoa_runner *runner = start_wide(world, 2);
    for (int round = 0; round < 4; round++) {
        bool costly = round % 2 == 0;
        nappers[0].nap = nappers[1].nap = costly ? STOA_MILLISECOND : 0;
        cr_assert(comes_to_run(runner, &nappers[0], &nappers[1], costly), "round %d", round);
    }
    step_world(serial, (int)stoa_world_tick(world));
    cr_expect_eq(stoa_world_hash(world), stoa_world_hash(serial));
    stoa_world_destroy(serial);
    finish(runner, world);
}

Test(balance, wide_has_a_simulating_engine_for_each_worker) {
    stoa_arena arena = {0};
    for (uint32_t workers = 1; workers <= 3; workers++) {
        napper nappers[NAPPERS] = {0};
        stoa_world *world = create_nappers(nappers);
        stoa_runner *runner = start_wide(world, workers);
        cr_expect_eq(stoa_profile_report(runner, &arena, NULL)->engine_count, 1 + workers);
        finish(runner, world);
    }
    stoa_arena_release(&arena);
}

Test(balance, systems_that_must_follow_each_other_stay_together) {
    napper a = {.nap = STOA_MILLISECOND / 2}, b = a;
    stoa_world *world = WORLD_WITH(bite);
    ADD_SYSTEM(world, "a", NAPPER(&a), .writes = {STOA_TYPES(place)});
    ADD_SYSTEM(world, "b", NAPPER(&b), .reads = {STOA_TYPES(place)});
    stoa_runner *runner = start_wide(world, 4);
    run_ticks(runner, 40);
    cr_expect(a.ran == b.ran && a.moves + b.moves == 0);
    finish(runner, world);
}

Test(balance, only_those_move_that_nothing_holds) {
    enum {
        STARTED,
        ANCHOR,
        STARTED_BESIDE,
        NAMED,
        PINNED,
        FREE,
        BESIDE,
        COUNT
    };
    napper all[COUNT];
    for (int i = 0; i < COUNT; i++) all[i] = (napper){.nap = STOA_MILLISECOND};
    stoa_world *world = WORLD_WITH(bite);
    ADD_SYSTEM(world, "started", NAPPER(&all[STARTED]), .start = note_start);
    ADD_SYSTEM(world, "anchor", NAPPER(&all[ANCHOR]));
    ADD_SYSTEM(world, "started_beside", NAPPER(&all[STARTED_BESIDE]), .beside = "anchor",
               .start = note_start);
    ADD_SYSTEM(world, "named", NAPPER(&all[NAMED]));
    ADD_SYSTEM(world, "pinned", NAPPER(&all[PINNED]), .main_thread = true);
    ADD_SYSTEM(world, "free", NAPPER(&all[FREE]));
    ADD_SYSTEM(world, "beside", NAPPER(&all[BESIDE]), .beside = "free");
    stoa_runner *runner = start_runner(world, "engines: {a: [named]}\nsimulation: a\nbalance: true",
                                       (stoa_runner_desc){.workers = 8});
    cr_assert(comes_to_run(runner, &all[STARTED], &all[FREE], true));
    for (int i = STARTED; i <= NAMED; i++)
        cr_expect(all[i].ran == all[STARTED].started && !all[i].moves, "system %d", i);
    cr_expect(all[PINNED].ran == pthread_self() && all[BESIDE].ran == all[FREE].ran);
    finish(runner, world);
}
