// Parallel calls, and the caches that they often read.
#include "running.h"

#include <stoa/cache.h>

#include <string.h>

enum {
    NUMBERS = 1000
};

typedef struct handed_back {
    size_t count, numbers[NUMBERS];
    uint64_t draws;
} handed_back;

static void hand_back_thirds(stoa_tick *tick, size_t first, size_t end, void *argument) {
    (void)argument;
    for (size_t i = first; i < end; i++)
        if (i % 3 == 0) *(size_t *)stoa_add_result(tick, sizeof i) = i;
}

static void collect_thirds(stoa_tick *tick) {
    handed_back *got = stoa_tick_context(tick);
    stoa_results results = stoa_parallel_for(tick, NUMBERS, 7, hand_back_thirds, NULL);
    // The first results outlast a later call.
    stoa_parallel_for(tick, NUMBERS / 2, 3, hand_back_thirds, NULL);
    got->count = results.size / sizeof(size_t);
    memcpy(got->numbers, results.items, results.size);
}

Test(parallel, results_come_back_in_order_from_any_number_of_workers) {
    for (uint32_t workers = 1; workers <= 5; workers += 2) {
        handed_back got = {0};
        stoa_world *world = WORLD_WITH(scent);
        ADD_SYSTEM(world, "thirds", collect_thirds, &got);
        stoa_runner *runner = start_runner(world, "", (stoa_runner_desc){.workers = workers});
        run_ticks(runner, 3);
        cr_assert_eq(got.count, NUMBERS / 3 + 1);
        for (size_t i = 0; i < got.count; i++) cr_assert_eq(got.numbers[i], 3 * i);
        finish(runner, world);
    }
}

static void spawn_scent(stoa_tick *tick, const void *strength) {
    stoa_add(tick, stoa_spawn(tick), scent, *(const char *)strength);
    stoa_parallel_for(tick, 9, 1, hand_back_thirds, NULL);
}

static void defer_spawns(stoa_tick *tick, size_t first, size_t end, void *argument) {
    (void)argument;
    for (size_t i = first; i < end; i++) stoa_defer(tick, spawn_scent, &(char){(char)i}, 1);
}

static void spawn_from_chunks(stoa_tick *tick) {
    stoa_parallel_for(tick, 100, 3, defer_spawns, NULL);
}

Test(parallel, deferred_calls_may_spawn_and_run_in_order) {
    stoa_world *world = WORLD_WITH(scent);
    ADD_SYSTEM(world, "spawn", spawn_from_chunks, NULL);
    stoa_runner *runner = start_runner(world, "", (stoa_runner_desc){.workers = 3});
    run_ticks(runner, 1);
    size_t count;
    const scent *scents = stoa_read_all(world, scent, &count);
    cr_assert_eq(count, 100);
    for (int i = 0; i < 100; i++) cr_expect_eq(scents[i].strength, i);
    finish(runner, world);
}

static void add_result_alone(stoa_tick *tick) {
    cr_expect_null(stoa_add_result(tick, 1));
}

Test(parallel, a_result_outside_a_parallel_call_is_a_fault) {
    stoa_world *world = WORLD_WITH(scent);
    ADD_SYSTEM(world, "stray", add_result_alone, NULL);
    stoa_error err;
    cr_expect_not(stoa_world_step(world, &err));
    cr_expect(strstr(err.message, "stray") && strstr(err.message, "outside a parallel call"));
    stoa_world_destroy(world);
}

// Its first update does more, as a cache's does, and that draws from the stream.
static bool count_update(void *cache, stoa_tick *tick) {
    if (!(*(int *)cache)++) stoa_parallel_for(tick, 10, 1, hand_back_thirds, NULL);
    return true;
}

static const stoa_cache_desc counter = {.size = sizeof(int), .update = count_update};

static void use_cache(stoa_tick *tick) {
    handed_back *got = stoa_tick_context(tick);
    got->count = (size_t) * (int *)stoa_tick_cache(tick, &counter);
    got->draws = stoa_random_bits(stoa_tick_random(tick));
}

static void draw_only(stoa_tick *tick) {
    ((handed_back *)stoa_tick_context(tick))->draws = stoa_random_bits(stoa_tick_random(tick));
}

Test(parallel, a_worlds_systems_share_a_cache_that_never_shows_in_their_random_streams) {
    handed_back first = {0}, second = {0}, plain = {0};
    stoa_world *world = WORLD_WITH(scent), *other = WORLD_WITH(scent);
    ADD_SYSTEM(world, "first", use_cache, &first);
    ADD_SYSTEM(world, "second", use_cache, &second);
    ADD_SYSTEM(other, "first", draw_only, &plain);
    for (size_t tick = 1; tick <= 3; tick++) {
        ASSERT_SUCCESS(stoa_world_step(world, &err) && stoa_world_step(other, &err));
        cr_expect_eq(second.count, 2 * tick);
        cr_expect_eq(first.draws, plain.draws);
    }
    stoa_world_destroy(world);
    stoa_world_destroy(other);
}

static void draw_with_cache(stoa_tick *tick) {
    use_cache(tick);
    if (((handed_back *)stoa_tick_context(tick))->count >= 3) stoa_tick_stop(tick);
}

Test(parallel, a_presenter_leaves_the_simulations_cache_alone) {
    handed_back simulated = {0}, drawn = {0};
    stoa_world *world = WORLD_WITH(scent);
    ADD_SYSTEM(world, "simulate", use_cache, &simulated);
    ADD_SYSTEM(world, "draw", draw_with_cache, &drawn, .presentation = true);
    stoa_runner *runner = start_runner(world, "simulation: own", (stoa_runner_desc){0});
    run_ticks(runner, UINT32_MAX);
    cr_expect_eq(drawn.count, 3);
    cr_expect_eq(simulated.count, stoa_world_tick(world));
    finish(runner, world);
}
