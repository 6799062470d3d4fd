// What the profiler works out: shared work, the worst ticks and conflicts. Costs are sleeps, and
// each check is a lower bound or a relation between figures, so a busy machine does not fail it.
#include "running.h"

#include <string.h>

enum {
    NAP_MS = 2,
    TASKS = 4,
    TICKS = 4,
};

static void nap(stoa_tick *tick) {
    (void)tick;
    stoa_clock_sleep(NAP_MS * STOA_MILLISECOND);
}

static void nap_task(void *context, uint32_t task, uint32_t worker) {
    (void)context, (void)task, (void)worker;
    nap(NULL);
}

static void nap_and_share(stoa_tick *tick) {
    nap(tick);
    stoa_pool_run(stoa_runner_pool(stoa_tick_runner(tick)), nap_task, NULL, TASKS);
}

Test(analysis, shared_work_is_told_from_serial_with_any_number_of_workers) {
    for (uint32_t workers = 1; workers <= 3; workers++) {
        stoa_arena arena = {0};
        stoa_world *world = WORLD_WITH(place);
        ADD_SYSTEM(world, "shared", nap_and_share, .writes = {STOA_TYPES(place)});
        ADD_SYSTEM(world, "serial", nap, .reads = {STOA_TYPES(place)});
        ADD_SYSTEM(world, "drawn", nap_and_share, .presentation = true);
        stoa_runner *runner = start_runner(world, "presentation: graphics",
                                           (stoa_runner_desc){.profile = true, .workers = workers});
        stoa_run_desc run = {.ticks = TICKS, .frame_each_tick = true};
        ASSERT_SUCCESS(stoa_runner_run(runner, &run, &err));
        const stoa_profile *report = stoa_profile_report(runner, &arena, NULL);
        const stoa_system_profile *shared = &report->systems[1], *serial = shared + 1;
        for (const stoa_system_profile *one = shared; one <= shared + 3; one += 3) {
            cr_expect(one->serial_ms >= NAP_MS && one->mean_ms - one->serial_ms >= NAP_MS);
            cr_expect_geq(one->work_ms - one->serial_ms, TASKS * NAP_MS);
        }
        cr_expect(serial->work_ms == serial->mean_ms && serial->serial_ms == serial->mean_ms);
        cr_expect(shared->on_serial_path && serial->on_serial_path);
        cr_expect_geq(report->serial_path_ms, 2 * NAP_MS);
        cr_expect_geq(report->work_ms - report->serial_path_ms, TASKS * NAP_MS);
        cr_expect(report->frames == TICKS && report->ms_per_frame == shared[3].mean_ms);
        finish(runner, world);
        stoa_arena_release(&arena);
    }
}

static void expect_peaks(const stoa_profile_peak *peaks, const stoa_profile_span *spans,
                         size_t span_count, uint32_t system) {
    for (uint32_t i = 1; i < STOA_PROFILE_WORST; i++) cr_expect_geq(peaks[i - 1].ms, peaks[i].ms);
    for (const stoa_profile_span *span = spans; span < spans + span_count; span++) {
        if (span->system != system) continue;
        double ms = (double)(span->end - span->start) / STOA_MILLISECOND;
        const stoa_profile_peak *peak = peaks;
        while (peak < peaks + STOA_PROFILE_WORST && peak->tick != span->tick) peak++;
        if (peak < peaks + STOA_PROFILE_WORST)
            cr_expect(peak->system_ms[system] == ms && peak->ms >= ms);
        else
            cr_expect_leq(ms, peak[-1].ms);
    }
}

static void nap_at_times(stoa_tick *tick) {
    if (stoa_world_tick(stoa_tick_current(tick)) % 7 == 3) nap(tick);
}

Test(analysis, the_worst_ticks_and_frames_are_kept_with_what_they_spent) {
    stoa_arena arena = {0};
    stoa_world *world = WORLD_WITH(place);
    ADD_SYSTEM(world, "spiky", nap_at_times);
    ADD_SYSTEM(world, "drawn", nap_at_times, .presentation = true);
    stoa_runner *runner = start_runner(world, "", (stoa_runner_desc){.profile = true});
    const stoa_profile_peaks *worst = stoa_profile_worst(runner, &arena, NULL);
    cr_expect(!worst->tick_count && !worst->frame_count);
    stoa_run_desc run = {.ticks = 50, .frame_each_tick = true};
    ASSERT_SUCCESS(stoa_runner_run(runner, &run, &err));
    worst = stoa_profile_worst(runner, &arena, NULL);
    size_t count;
    const stoa_profile_span *spans = stoa_profile_spans(runner, 0, &arena, &count, NULL);
    cr_assert(worst->tick_count == STOA_PROFILE_WORST && worst->frame_count == STOA_PROFILE_WORST);
    expect_peaks(worst->ticks, spans, count, 1);
    expect_peaks(worst->frames, spans, count, 3);
    cr_expect(worst->ticks[0].system_ms[3] == 0 && worst->frames[0].system_ms[1] == 0);
    finish(runner, world);
    stoa_arena_release(&arena);
}

typedef struct knock {
    uint32_t strength;
} knock;
STOA_EVENT(knock, STOA_FIELDS(STOA_FIELD(knock, strength)));

Test(analysis, conflicts_name_the_access_and_come_costliest_first) {
    stoa_arena arena = {0};
    stoa_world *world = WORLD_WITH(place);
    ADD_SYSTEM(world, "a", nap, .writes = {STOA_TYPES(place)}, .reads = {STOA_TYPES(scent)});
    ADD_SYSTEM(world, "b", nap, .reads = {STOA_TYPES(place)}, .sends = {STOA_TYPES(knock)});
    ADD_SYSTEM(world, "c", do_nothing, .writes = {STOA_TYPES(knock, scent)});
    ADD_SYSTEM(world, "d", do_nothing, .exclusive = true, .merge_before = true);
    ADD_SYSTEM(world, "e", do_nothing);
    stoa_runner *runner = start_runner(world, "", (stoa_runner_desc){.profile = true});
    run_ticks(runner, TICKS);
    size_t count;
    const stoa_profile_conflict *pairs = stoa_profile_conflicts(runner, 99, &arena, &count, NULL);
    const stoa_system_profile *systems = stoa_profile_report(runner, &arena, NULL)->systems;
    const char *const expected[] = {"b a: a writes place, which it reads",
                                    "c a: a reads scent, which it writes",
                                    "c b: b sends knock, which it writes", "e d: d is exclusive"};
    cr_assert_eq(count, 4);
    uint32_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const char *line = stoa_arena_print(&arena, "%s %s: %s", systems[pairs[i].later].name,
                                            systems[pairs[i].earlier].name, pairs[i].reason);
        for (uint32_t k = 0; k < 4; k++) found |= (uint32_t)!strcmp(line, expected[k]) << k;
        cr_expect(!i || pairs[i].ms <= pairs[i - 1].ms);
        cr_expect_eq(!pairs[i].type, *line == 'e');
    }
    cr_expect(found == 15 && pairs[0].ms >= NAP_MS);
    cr_expect_eq(stoa_profile_conflicts(runner, 1, &arena, &count, NULL)->ms, pairs[0].ms);
    cr_expect_eq(count, 1);
    finish(runner, world);
    stoa_arena_release(&arena);
}

static void count_frame(stoa_tick *tick) {
    uint64_t *frames = stoa_tick_context(tick);
    if (stoa_world_tick(stoa_tick_current(tick)) == *frames + 1)
        ++*frames;
    else
        stoa_tick_stop(tick);
}

static bool think(stoa_world *world, void *context) {
    (void)context;
    if (stoa_world_tick(world) == 1) nap(NULL);
    return stoa_world_tick(world) < 200;
}

Test(analysis, each_tick_has_one_frame_and_the_input_its_own_step_in_any_layout) {
    const char *const layouts[] = {"", "simulation: own\npresentation: own",
                                   "simulation: physics\nbalance: true\npresentation: graphics",
                                   "engines: {x: [first, left], y: [second, right]}"};
    for (size_t i = 0; i < 4; i++) {
        stoa_arena arena = {0};
        uint64_t frames[2] = {0};
        stoa_world *world = WORLD_WITH(place);
        ADD_SYSTEM(world, "first", do_nothing);
        ADD_SYSTEM(world, "second", do_nothing);
        ADD_SYSTEM(world, "left", count_frame, .presentation = true, .context = &frames[0]);
        ADD_SYSTEM(world, "right", count_frame, .presentation = true, .context = &frames[1]);
        stoa_runner *runner =
            start_runner(world, layouts[i],
                         (stoa_runner_desc){.profile = true, .workers = 3, .input_step = "(bot)"});
        stoa_run_desc run = {.ticks = 120, .before_tick = think, .frame_each_tick = true};
        for (int again = 0; again < 2; again++) ASSERT_SUCCESS(stoa_runner_run(runner, &run, &err));
        cr_expect(stoa_world_tick(world) == 200 && frames[0] == 200 && frames[1] == 200, "%s",
                  layouts[i]);
        const stoa_system_profile *systems = stoa_profile_report(runner, &arena, NULL)->systems;
        cr_expect(!strcmp(systems[0].name, "(bot)") && systems[0].longest_ms >= NAP_MS);
        cr_expect_str_eq(systems[1].name, "(begin)");
        finish(runner, world);
        stoa_arena_release(&arena);
    }
}
