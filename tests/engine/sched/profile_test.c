// Costs here are sleeps. Each check is a lower bound or follows from the order of the systems, or
// compares sleeps with empty systems, so a busy machine does not fail it.
#include "running.h"
#include "scratch.h"

#include <jansson.h>

enum {
    TICKS = 8,
    NAP_MS = 10,
    STEPS = 6, // With (begin) and (end).
};

static void nap(stoa_tick *tick) {
    (void)tick;
    stoa_clock_sleep(NAP_MS * STOA_MILLISECOND);
}

// first -> second -> "last" is a chain; aside depends on nothing.
static stoa_world *create_chain(void (*aside)(stoa_tick *)) {
    stoa_world *world = WORLD_WITH(place);
    ADD_SYSTEM(world, "first", nap, .writes = {STOA_TYPES(place)});
    ADD_SYSTEM(world, "aside", aside, .writes = {STOA_TYPES(weather)});
    ADD_SYSTEM(world, "second", nap, .reads = {STOA_TYPES(place)}, .writes = {STOA_TYPES(scent)});
    ADD_SYSTEM(world, "\"last\"", do_nothing, .reads = {STOA_TYPES(scent)});
    return world;
}

static stoa_runner *profile(stoa_world *world, const char *layout) {
    stoa_runner *runner = start_runner(world, layout, (stoa_runner_desc){.profile = true});
    run_ticks(runner, TICKS);
    return runner;
}

Test(profile, reports_costs_waits_loads_and_the_critical_path) {
    stoa_arena arena = {0};
    stoa_world *world = create_chain(do_nothing);
    stoa_runner *runner = profile(world, "simulation: own");
    const stoa_profile *report = stoa_profile_report(runner, &arena, NULL);
    cr_assert(report->ticks == TICKS && report->system_count == STEPS && report->engine_count == 5);
    const stoa_system_profile *first = &report->systems[1], *aside = first + 1, *second = first + 2;
    cr_expect(first->calls == TICKS && first->mean_ms >= NAP_MS &&
              first->longest_ms >= first->mean_ms);
    cr_expect(!first->waits_on && first->wait_ms == 0 && second->wait_ms >= NAP_MS);
    cr_expect_str_eq(second->waits_on, "first");
    cr_expect(first->critical && second->critical && !aside->critical);
    cr_expect(report->critical_path_ms >= 2 * NAP_MS &&
              report->critical_path_ms <= report->ms_per_tick);
    const stoa_engine_profile *engines = report->engines;
    cr_expect_str_eq(engines[second->engine].name, "second");
    cr_expect(engines[0].load == 0 && engines[first->engine].load > engines[aside->engine].load);
    cr_expect_leq(engines[first->engine].load + engines[second->engine].load, 1);
    finish(runner, world);
    stoa_arena_release(&arena);
}

Test(profile, spans_can_be_asked_for_from_a_time) {
    stoa_arena arena = {0};
    stoa_world *world = WORLD_WITH(place);
    ADD_SYSTEM(world, "idle", do_nothing);
    stoa_runner *runner =
        start_runner(world, "", (stoa_runner_desc){.profile = true, .profile_every_tick = true});
    run_ticks(runner, 90000); // Fills the ring.
    uint64_t since = stoa_clock_now() + 1;
    run_ticks(runner, 2);
    size_t count;
    const stoa_profile_span *spans = stoa_profile_spans(runner, since, &arena, &count, NULL);
    cr_assert_eq(count, 6);
    cr_expect(spans[4].system == 1 && spans[4].tick == stoa_world_tick(world) - 1);
    stoa_profile_spans(runner, 0, &arena, &count, NULL);
    cr_expect_eq(count, 262144);
    stoa_runner_destroy(runner);
    runner = start_runner(world, "", (stoa_runner_desc){0});
    EXPECT_FAILURE(stoa_profile_report(runner, &arena, &err), "without `.profile = true`");
    finish(runner, world);
    stoa_arena_release(&arena);
}

Test(profile, short_ticks_are_sampled_unless_they_keep_to_real_time) {
    stoa_arena arena = {0};
    stoa_world *world = stoa_world_create(&(stoa_world_desc){.tick_rate = 10000}, NULL);
    ADD_SYSTEM(world, "idle", do_nothing);
    stoa_runner *runner = start_runner(world, "", (stoa_runner_desc){.profile = true});
    run_ticks(runner, 100000);
    const stoa_profile *report = stoa_profile_report(runner, &arena, NULL);
    cr_expect(report->ticks == 100000 && report->systems[1].calls == 100000);
    cr_expect(report->timed_ticks > 64 && report->timed_ticks < 50000 && report->ms_per_tick > 0);
    ASSERT_SUCCESS(stoa_runner_run(runner, &(stoa_run_desc){.ticks = 50, .real_time = true}, &err));
    cr_expect_eq(stoa_profile_report(runner, &arena, NULL)->timed_ticks, report->timed_ticks + 50);
    finish(runner, world);
    stoa_arena_release(&arena);
}

// Reading the clock makes a sampled tick of empty systems far longer than the others.
Test(profile, a_sample_never_adds_up_to_more_than_the_ticks_took) {
    enum {
        MANY_TICKS = 20000
    };
    stoa_arena arena = {0};
    stoa_world *world = WORLD_WITH(place);
    for (int i = 0; i < 40; i++)
        ADD_SYSTEM(world, stoa_arena_print(&arena, "link%d", i), do_nothing,
                   .writes = {STOA_TYPES(place)});
    stoa_runner *runner = start_runner(world, "", (stoa_runner_desc){.profile = true});
    uint64_t start = stoa_clock_now();
    run_ticks(runner, MANY_TICKS);
    double wall_ms = (double)(stoa_clock_now() - start) / STOA_MILLISECOND / MANY_TICKS, sum = 0;
    const stoa_profile *report = stoa_profile_report(runner, &arena, NULL);
    for (uint32_t i = 0; i < report->system_count; i++) sum += report->systems[i].mean_ms;
    cr_expect_lt(report->timed_ticks, MANY_TICKS);
    cr_expect_leq(report->ms_per_tick, wall_ms);
    cr_expect_float_eq(sum, report->ms_per_tick, wall_ms * 1e-6);
    cr_expect_float_eq(report->critical_path_ms, sum, wall_ms * 1e-6);
    finish(runner, world);
    stoa_arena_release(&arena);
}

static void read_the_profile(stoa_tick *tick) {
    stoa_arena arena = {0};
    size_t count;
    stoa_profile_spans(stoa_tick_runner(tick), 0, &arena, &count, NULL);
    const stoa_profile *report = stoa_profile_report(stoa_tick_runner(tick), &arena, NULL);
    const stoa_system_profile *self = &report->systems[report->system_count - 1];
    if (count && report->ticks > 20 && self->presentation && self->calls > 5) stoa_tick_stop(tick);
    stoa_arena_release(&arena);
}

Test(profile, a_frame_can_read_it_during_the_run) {
    const colony_desc desc = {0};
    stoa_world *world = colony_create(&desc);
    ADD_SYSTEM(world, "overlay", read_the_profile, .presentation = true);
    stoa_runner *runner =
        start_runner(world, "simulation: own", (stoa_runner_desc){.profile = true});
    run_ticks(runner, 1000000);
    cr_expect_lt(stoa_world_tick(world), 1000000);
    finish(runner, world);
}

Test(profile, a_trace_has_a_track_for_each_engine_and_an_event_for_each_call) {
    test_scratch scratch = test_scratch_create();
    const char *path = test_scratch_path(&scratch, "trace.json");
    stoa_world *worlds[] = {create_chain(do_nothing), create_chain(do_nothing)};
    stoa_runner *runners[] = {profile(worlds[0], ""), profile(worlds[1], "simulation: own")};
    ASSERT_SUCCESS(stoa_profile_write_trace(runners, 2, path, &err));
    json_t *trace = json_load_file(path, 0, NULL), *event;
    int tracks[3] = {0}, calls[3] = {0}, waits_for_second = 0;
    size_t i;
    json_array_foreach(json_object_get(trace, "traceEvents"), i, event) {
        const char *name, *phase, *waited_on = "";
        int process;
        double duration = 0;
        cr_assert_eq(json_unpack(event, "{s:s, s:s, s:i, s?f, s:{s?s}}", "name", &name, "ph",
                                 &phase, "pid", &process, "dur", &duration, "args", "waited_on",
                                 &waited_on),
                     0);
        tracks[process] += strcmp(name, "thread_name") == 0;
        calls[process] += *phase == 'X';
        waits_for_second += strcmp(name, "\"last\"") == 0 && strcmp(waited_on, "second") == 0;
        if (strcmp(name, "first") == 0) cr_expect_geq(duration, NAP_MS * 1000);
    }
    cr_expect(tracks[1] == 1 && tracks[2] == 5 && waits_for_second == TICKS);
    cr_expect(calls[1] == STEPS * TICKS && calls[2] == STEPS * TICKS);
    json_decref(trace);
    for (int k = 0; k < 2; k++) finish(runners[k], worlds[k]);
    test_scratch_destroy(&scratch);
}

Test(profile, the_suggested_layout_moves_independent_work_to_one_more_engine) {
    stoa_arena arena = {0};
    stoa_world *world = create_chain(nap);
    stoa_runner *runner = profile(world, "");
    const stoa_layout_advice *serial = stoa_profile_suggest(runner, 1, &arena, NULL);
    const stoa_layout_advice *advice = stoa_profile_suggest(runner, 8, &arena, NULL);
    cr_expect(serial->engines == 1 && advice->engines == 2);
    cr_expect(advice->ms_per_tick >= 2 * NAP_MS && advice->ms_per_tick < serial->ms_per_tick);
    stoa_runner_destroy(runner);
    runner = profile(world, advice->yaml);
    const stoa_system_profile *systems = stoa_profile_report(runner, &arena, NULL)->systems;
    cr_expect_neq(systems[2].engine, systems[1].engine, "%s", advice->yaml);
    finish(runner, world);
    stoa_arena_release(&arena);
}
