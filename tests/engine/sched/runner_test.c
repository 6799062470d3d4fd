#include "running.h"
#include "scratch.h"

#include <pthread.h>

static void fail_tick(stoa_tick *tick, const char *message) {
    stoa_error reason;
    stoa_fail(&reason, STOA_ERR_USAGE, "%s", message);
    stoa_tick_fail(tick, &reason);
}

static void meet(stoa_tick *tick) {
    atomic_int *arrived = stoa_tick_context(tick);
    atomic_fetch_add(arrived, 1);
    if (!reaches(arrived, 2)) fail_tick(tick, "the other never came");
}

Test(runner, systems_that_only_read_the_same_data_run_side_by_side) {
    atomic_int arrived = 0;
    stoa_world *world = WORLD_WITH(place);
    ADD_SYSTEM(world, "a", meet, &arrived, .reads = {STOA_TYPES(place)},
               .writes = {STOA_TYPES(scent)});
    ADD_SYSTEM(world, "b", meet, &arrived, .reads = {STOA_TYPES(place)},
               .adds = {STOA_TYPES(scent)});
    stoa_runner *runner = start_runner(world, "simulation: own", (stoa_runner_desc){0});
    run_ticks(runner, 1);
    finish(runner, world);
}

static void meet_in_span(stoa_tick *tick, const stoa_query *span, void *argument) {
    (void)argument;
    meet(tick);
    for (size_t i = 0; i < span->count; i++) stoa_span_write(span, scent)[i].strength++;
}

static void share(stoa_tick *tick) {
    stoa_parallel_each(tick, stoa_each(tick, scent), 7, meet_in_span, NULL);
}

Test(runner, a_parallel_for_each_uses_the_workers_and_visits_each_entity_once) {
    atomic_int arrived = 0;
    stoa_world *world = WORLD_WITH(scent);
    for (int i = 0; i < 100; i++) stoa_add(world, stoa_spawn(world), scent, i);
    ADD_SYSTEM(world, "share", share, &arrived, .writes = {STOA_TYPES(scent)});
    stoa_runner *runner = start_runner(world, "", (stoa_runner_desc){.workers = 2});
    run_ticks(runner, 1);
    for (int i = 0; i < 100; i++)
        cr_expect_eq(stoa_read_all(world, scent, NULL)[i].strength, i + 1);
    cr_expect_eq(atomic_load(&arrived), 15);
    finish(runner, world);
}

typedef struct whereabouts {
    pthread_t started, ran, stopped;
    bool refuses;
} whereabouts;

static bool note_start(void *context, stoa_error *err) {
    whereabouts *where = context;
    where->started = pthread_self();
    return !where->refuses || stoa_fail(err, STOA_ERR_UNSUPPORTED, "no device");
}

static void note_run(stoa_tick *tick) {
    ((whereabouts *)stoa_tick_context(tick))->ran = pthread_self();
}

static void note_stop(void *context) {
    ((whereabouts *)context)->stopped = pthread_self();
}

#define NOTED(where) note_run, where, .start = note_start, .stop = note_stop

Test(runner, each_system_starts_runs_and_stops_on_its_engine) {
    whereabouts a = {0}, b = {0}, rest = {0}, pinned = {0}, beside = {0};
    stoa_world *world = WORLD_WITH(place);
    ADD_SYSTEM(world, "a", NOTED(&a));
    ADD_SYSTEM(world, "b", NOTED(&b));
    ADD_SYSTEM(world, "rest", NOTED(&rest));
    ADD_SYSTEM(world, "pinned", NOTED(&pinned), .main_thread = true);
    ADD_SYSTEM(world, "beside", NOTED(&beside), .beside = "rest");
    stoa_runner *runner = start_runner(world, "engines: {one: [a, b, pinned]}\nsimulation: own",
                                       (stoa_runner_desc){0});
    run_ticks(runner, 1);
    finish(runner, world);
    cr_expect(a.ran == b.ran && a.ran != rest.ran && beside.ran == rest.ran);
    cr_expect(pinned.ran == pthread_self() && a.ran != pinned.ran && rest.ran != pinned.ran);
    cr_expect(a.started == a.ran && a.stopped == a.ran && pinned.stopped == pinned.ran);
}

Test(runner, a_failed_start_stops_only_the_systems_before_it) {
    whereabouts first = {0}, second = {.refuses = true}, third = {0};
    stoa_world *world = WORLD_WITH(place);
    ADD_SYSTEM(world, "first", NOTED(&first));
    ADD_SYSTEM(world, "second", NOTED(&second));
    ADD_SYSTEM(world, "third", NOTED(&third));
    EXPECT_FAILURE(stoa_runner_create(world, NULL, &err), "no device");
    cr_expect(first.stopped && !second.stopped && !third.started);
    step_world(world, 1);
    stoa_world_destroy(world);
}

static void interrupt(stoa_tick *tick) {
    if (stoa_tick_number(tick) == 4) stoa_tick_stop(tick);
    if (stoa_tick_number(tick) == 9) fail_tick(tick, "out of cheese");
    if (stoa_tick_number(tick) == 19) stoa_read_singleton(tick, weather);
}

Test(runner, a_stop_or_a_failure_ends_one_run_and_a_fault_ends_all) {
    stoa_world *world = WORLD_WITH(weather);
    ADD_SYSTEM(world, "idle", do_nothing);
    ADD_SYSTEM(world, "interrupt", interrupt);
    stoa_runner *runner = start_runner(world, "simulation: own", (stoa_runner_desc){0});
    EXPECT_FAILURE(stoa_runner_create(world, NULL, &err), "already has a runner");
    stoa_runner_stop(runner);
    run_ticks(runner, 0);
    cr_expect_eq(stoa_world_tick(world), 0);
    run_ticks(runner, 0);
    cr_expect_eq(stoa_world_tick(world), 5);
    EXPECT_FAILURE(stoa_runner_run(runner, NULL, &err), "out of cheese");
    cr_expect_eq(stoa_world_tick(world), 10);
    for (int i = 0; i < 2; i++)
        EXPECT_FAILURE(stoa_runner_run(runner, NULL, &err), "system interrupt: it reads weather");
    cr_expect_eq(stoa_world_tick(world), 20);
    finish(runner, world);
}

static void note_orders(stoa_tick *tick) {
    orders *seen = stoa_tick_context(tick);
    seen[stoa_tick_number(tick)] = *stoa_read_all(tick, orders, NULL);
}

Test(runner, a_latched_field_reaches_one_tick_and_the_others_stay) {
    orders seen[3];
    stoa_world *world = stoa_world_create(&(stoa_world_desc){.input = stoa_type_of(orders)}, NULL);
    ADD_SYSTEM(world, "note", note_orders, seen);
    stoa_runner *runner = start_runner(world, "simulation: own", (stoa_runner_desc){0});
    run_ticks(runner, 1);
    *(orders *)stoa_runner_lock_input(runner) = (orders){.fan = 3, .breed = true};
    stoa_runner_unlock_input(runner);
    run_ticks(runner, 2);
    cr_expect_arr_eq(seen, ((orders[]){{0, false}, {3, true}, {3, false}}), sizeof seen);
    finish(runner, world);
}

static bool before_tick_three(stoa_world *world, void *context) {
    (void)context;
    return stoa_world_tick(world) < 3;
}

Test(runner, a_hook_can_call_a_tick_off_and_a_later_run_goes_on) {
    const colony_desc desc = {0};
    stoa_world *world = colony_create(&desc), *serial = colony_create(&desc);
    stoa_runner *runner = start_runner(world, "simulation: own", (stoa_runner_desc){0});
    ASSERT_SUCCESS(
        stoa_runner_run(runner, &(stoa_run_desc){.before_tick = before_tick_three}, &err));
    cr_expect_eq(stoa_world_tick(world), 3);
    for (int i = 0; i < 100; i++) run_ticks(runner, 1);
    step_world(serial, 103);
    cr_expect_eq(stoa_world_hash(world), stoa_world_hash(serial));
    stoa_world_destroy(serial);
    finish(runner, world);
}

// A lower bound only, so a busy machine cannot fail it.
Test(runner, real_time_never_runs_ahead_of_the_tick_rate) {
    stoa_world *world = stoa_world_create(&(stoa_world_desc){.tick_rate = 200}, NULL);
    stoa_runner *runner = start_runner(world, "", (stoa_runner_desc){0});
    uint64_t start = stoa_clock_now();
    ASSERT_SUCCESS(stoa_runner_run(runner, &(stoa_run_desc){.ticks = 11, .real_time = true}, &err));
    cr_expect_geq(stoa_clock_now() - start, 50 * STOA_MILLISECOND);
    finish(runner, world);
}

static void *run_colony(void *hashes) {
    const colony_desc desc = {.delays = 1};
    stoa_world *world = colony_create(&desc);
    colony_run(world, "simulation: own", 2, 50, hashes);
    stoa_world_destroy(world);
    return NULL;
}

Test(runner, two_worlds_run_side_by_side) {
    uint64_t here[51] = {0}, there[51] = {0};
    pthread_t other;
    cr_assert_eq(pthread_create(&other, NULL, run_colony, there), 0);
    run_colony(here);
    pthread_join(other, NULL);
    cr_expect(here[50] && memcmp(here, there, sizeof here) == 0);
}

static void spawn_a_scent(stoa_tick *tick) {
    stoa_add(tick, stoa_spawn(tick), scent, 1);
}

static stoa_world *world_of_most_systems(void) {
    stoa_world *world = stoa_world_create(NULL, NULL);
    for (int i = 0; i <= STOA_MAX_SYSTEMS; i++) {
        char name[16];
        snprintf(name, sizeof name, "system%d", i);
        stoa_system_desc desc = {.name = name, .run = spawn_a_scent, .adds = {STOA_TYPES(scent)}};
        if (stoa_world_add_system(world, &desc, NULL) != (i < STOA_MAX_SYSTEMS))
            cr_assert_fail("system %d", i);
    }
    return world;
}

Test(runner, the_most_systems_each_spawn_ids_of_their_own_that_outlast_a_save) {
    stoa_world *world = world_of_most_systems();
    stoa_runner *runner = stoa_runner_create(world, &(stoa_runner_desc){.profile = true}, NULL);
    ASSERT_SUCCESS(stoa_runner_run(runner, &(stoa_run_desc){.ticks = 2}, &err));
    test_scratch scratch = test_scratch_create();
    ASSERT_SUCCESS(stoa_profile_suggest(runner, 2, &scratch.arena, &err));
    stoa_runner_destroy(runner);
    const char *path = test_scratch_path(&scratch, "a.save");
    uint64_t hash = stoa_world_hash(world);
    ASSERT_SUCCESS(stoa_world_save(world, path, NULL, &err) && stoa_world_load(world, path, &err));
    size_t count;
    stoa_read_all(world, scent, &count);
    cr_expect(count == 2 * STOA_MAX_SYSTEMS && stoa_world_hash(world) == hash);
    stoa_world_destroy(world);
    test_scratch_destroy(&scratch);
}
