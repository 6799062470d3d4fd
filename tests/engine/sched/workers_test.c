// How engines share a runner's workers.
#include "running.h"
#include "scratch.h"

#include <jansson.h>
#include <pthread.h>
#include <sched.h>
#include <time.h>

typedef struct meeting {
    atomic_int arrived;
    int expected;
} meeting;

static void meet(meeting *all) {
    atomic_fetch_add(&all->arrived, 1);
    cr_expect(reaches(&all->arrived, all->expected));
}

static void meet_in_task(void *context, uint32_t task, uint32_t worker) {
    (void)task, (void)worker;
    meet(context);
}

static stoa_pool *pool_of(const stoa_tick *tick) {
    return stoa_runner_pool(stoa_tick_runner(tick));
}

static void meet_in_two_tasks(stoa_tick *tick) {
    stoa_pool_run(pool_of(tick), meet_in_task, stoa_tick_context(tick), 2);
}

Test(workers, two_engines_get_help_at_once) {
    meeting all = {.expected = 4};
    stoa_world *world = WORLD_WITH(place);
    ADD_SYSTEM(world, "a", meet_in_two_tasks, &all);
    ADD_SYSTEM(world, "b", meet_in_two_tasks, &all);
    stoa_runner *runner = start_runner(world, "simulation: own", (stoa_runner_desc){.workers = 4});
    run_ticks(runner, 1);
    finish(runner, world);
}

typedef struct full_house {
    meeting before, after;
    atomic_int helped;
} full_house;

static void note_help(void *context, uint32_t task, uint32_t worker) {
    (void)task;
    stoa_clock_sleep(STOA_MILLISECOND);
    if (worker) atomic_fetch_add(&((full_house *)context)->helped, 1);
}

static void work_while_the_other_does(stoa_tick *tick) {
    full_house *house = stoa_tick_context(tick);
    meet(&house->before);
    stoa_pool_run(pool_of(tick), note_help, house, 20);
    meet(&house->after);
}

Test(workers, none_runs_while_the_engines_fill_the_processors) {
    full_house house = {.before.expected = 2, .after.expected = 2};
    stoa_world *world = WORLD_WITH(place);
    ADD_SYSTEM(world, "a", work_while_the_other_does, &house);
    ADD_SYSTEM(world, "b", work_while_the_other_does, &house);
    stoa_runner *runner = start_runner(world, "simulation: own", (stoa_runner_desc){.workers = 2});
    run_ticks(runner, 1);
    cr_expect_eq(atomic_load(&house.helped), 0);
    finish(runner, world);
}

typedef struct long_frame {
    atomic_int strips;
    meeting tick;
} long_frame;

// Until the tick's tasks have met, the strips are slow enough to outlast any wait for that.
static void draw_slowly(void *context, uint32_t task, uint32_t worker) {
    (void)task, (void)worker;
    long_frame *frame = context;
    atomic_fetch_add(&frame->strips, 1);
    if (atomic_load(&frame->tick.arrived) < 2) stoa_clock_sleep(STOA_MILLISECOND);
}

static void draw_many_strips(stoa_tick *tick) {
    stoa_pool_run(pool_of(tick), draw_slowly, stoa_tick_context(tick), 50000);
}

static void meet_during_the_frame(stoa_tick *tick) {
    long_frame *frame = stoa_tick_context(tick);
    cr_expect(reaches(&frame->strips, 4));
    stoa_pool_run(pool_of(tick), meet_in_task, &frame->tick, 2);
}

Test(workers, a_tick_gets_help_before_a_frame_that_began_earlier) {
    for (uint32_t workers = 2; workers <= 3; workers++) {
        long_frame frame = {.tick.expected = 2};
        stoa_world *world = WORLD_WITH(place);
        ADD_SYSTEM(world, "tick", meet_during_the_frame, &frame);
        ADD_SYSTEM(world, "frame", draw_many_strips, &frame, .presentation = true);
        stoa_runner *runner =
            start_runner(world, "presentation: graphics", (stoa_runner_desc){.workers = workers});
        run_ticks(runner, 1);
        finish(runner, world);
    }
}

enum {
    WORKERS = 3,
    TASKS = 30,
};

typedef struct job_tally {
    int by_task[TASKS];
    int by_worker[WORKERS]; // Not atomic: a worker number is one thread's at a time.
} job_tally;

static void count_task(void *context, uint32_t task, uint32_t worker) {
    job_tally *counts = context;
    int before = counts->by_worker[worker];
    if (task % 7 == 0) sched_yield();
    counts->by_task[task]++;
    counts->by_worker[worker] = before + 1;
}

static void run_counted_jobs(stoa_tick *tick) {
    for (uint32_t tasks = 0; tasks <= TASKS; tasks += 10) {
        job_tally counts = {0};
        stoa_pool_run(pool_of(tick), count_task, &counts, tasks);
        for (uint32_t i = 0; i < TASKS; i++) cr_expect_eq(counts.by_task[i], i < tasks);
        cr_expect_eq(counts.by_worker[0] + counts.by_worker[1] + counts.by_worker[2], (int)tasks);
    }
}

Test(workers, every_task_of_many_callers_runs_once_under_a_number_of_its_own) {
    stoa_world *world = WORLD_WITH(place);
    ADD_SYSTEM(world, "a", run_counted_jobs, .writes = {STOA_TYPES(place)});
    ADD_SYSTEM(world, "b", run_counted_jobs);
    ADD_SYSTEM(world, "c", run_counted_jobs, .reads = {STOA_TYPES(place)});
    ADD_SYSTEM(world, "frame", run_counted_jobs, .presentation = true);
    stoa_runner *runner = start_runner(world, "engines: {other: [b, c]}\npresentation: graphics",
                                       (stoa_runner_desc){.workers = WORKERS, .profile = true});
    run_ticks(runner, 30);
    finish(runner, world);
}

static uint64_t processor_time(void) {
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return (uint64_t)used.tv_sec * STOA_SECOND + (uint64_t)used.tv_nsec;
}

// A busy machine only lowers the share.
Test(workers, they_and_the_engines_sleep_between_ticks) {
    meeting all = {0};
    stoa_world *world = stoa_world_create(&(stoa_world_desc){.tick_rate = 10}, NULL);
    ADD_SYSTEM(world, "a", meet_in_two_tasks, &all);
    ADD_SYSTEM(world, "b", meet_in_two_tasks, &all);
    stoa_runner *runner = start_runner(world, "simulation: own", (stoa_runner_desc){0});
    run_ticks(runner, 1);
    uint64_t start = stoa_clock_now(), used = processor_time();
    ASSERT_SUCCESS(stoa_runner_run(runner, &(stoa_run_desc){.ticks = 3, .real_time = true}, &err));
    cr_expect_lt(processor_time() - used, (stoa_clock_now() - start) / 4);
    finish(runner, world);
}

static void *find_pool(void *runner) {
    return stoa_runner_pool(runner);
}

static void expect_no_pool(void *runner, uint32_t task, uint32_t worker) {
    (void)task, (void)worker;
    cr_expect_null(stoa_runner_pool(runner));
}

Test(workers, they_are_lent_only_to_an_engine_that_has_no_job) {
    stoa_world *world = WORLD_WITH(place);
    stoa_runner *runner = start_runner(world, "", (stoa_runner_desc){.workers = 3});
    cr_assert_eq(stoa_pool_workers(stoa_runner_pool(runner)), 3);
    stoa_pool_run(stoa_runner_pool(runner), expect_no_pool, runner, 8);
    pthread_t other;
    void *found;
    cr_assert_eq(pthread_create(&other, NULL, find_pool, runner), 0);
    pthread_join(other, &found);
    cr_expect_null(found);
    finish(runner, world);
}

static bool has_track_with_part(const char *path, const char *track, const char *system) {
    json_t *trace = json_load_file(path, 0, NULL), *event;
    int wanted = -1;
    bool found = false;
    size_t i;
    json_array_foreach(json_object_get(trace, "traceEvents"), i, event) {
        const char *name, *label = "";
        int thread;
        json_unpack(event, "{s:s, s:i, s:{s?s}}", "name", &name, "tid", &thread, "args", "name",
                    &label);
        if (strcmp(label, track) == 0) wanted = thread;
        found |= thread == wanted && strcmp(name, system) == 0;
    }
    json_decref(trace);
    return found;
}

Test(workers, the_profile_tells_which_ran_what_and_gives_each_a_track) {
    test_scratch scratch = test_scratch_create();
    meeting all = {.expected = 2};
    stoa_world *world = WORLD_WITH(place);
    ADD_SYSTEM(world, "idle", do_nothing);
    ADD_SYSTEM(world, "shared", meet_in_two_tasks, &all);
    stoa_runner *runner =
        start_runner(world, "", (stoa_runner_desc){.workers = 2, .profile = true});
    run_ticks(runner, 1);
    size_t count;
    const stoa_profile_span *call = stoa_profile_spans(runner, 0, &scratch.arena, &count, NULL) + 2;
    const stoa_profile_part *parts = stoa_profile_parts(runner, 0, &scratch.arena, &count, NULL);
    cr_assert_eq(count, 2);
    cr_expect(parts[0].thread + parts[1].thread == 1 &&
              parts[0].first_task + parts[1].first_task == 1);
    for (size_t i = 0; i < count; i++)
        cr_expect(parts[i].system == 2 && parts[i].tasks == 1 && parts[i].tick == 0 &&
                  parts[i].start >= call->start && parts[i].end <= call->end);
    const char *path = test_scratch_path(&scratch, "trace.json");
    ASSERT_SUCCESS(stoa_profile_write_trace(&runner, 1, path, &err));
    cr_expect(has_track_with_part(path, "worker 1", "shared"));
    finish(runner, world);
    test_scratch_destroy(&scratch);
}

Test(workers, they_share_the_copying_of_a_large_snapshot) {
    enum {
        COUNT = 70001
    };
    stoa_arena arena = {0};
    stoa_world *world = WORLD_WITH(place), *snapshot = NULL;
    for (int i = 0; i < COUNT; i++) stoa_add(world, stoa_spawn(world), place, .at.x = (float)i);
    ADD_SYSTEM(world, "frame", do_nothing, .presentation = true);
    stoa_runner *runner =
        start_runner(world, "", (stoa_runner_desc){.workers = 3, .profile = true});
    run_ticks(runner, 1);
    size_t count, wrong = 0;
    const stoa_profile_part *parts = stoa_profile_parts(runner, 0, &arena, &count, NULL);
    cr_expect(count > 0 && parts[0].system == 1); // (end)

    ASSERT_SUCCESS(stoa_world_snapshot(world, &snapshot, &err));
    for (stoa_query each = stoa_each(world, place); stoa_next(&each);) {
        const place *copy = stoa_read(snapshot, each.entity, place);
        wrong += !copy || copy->at.x != stoa_row_read(&each, place)->at.x;
    }
    cr_expect_eq(wrong, 0);
    stoa_world_destroy(snapshot);
    finish(runner, world);
    stoa_arena_release(&arena);
}
