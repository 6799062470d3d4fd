// Snapshots, events and pausing, as presentation systems see them.
#include "running.h"

enum {
    MARCHERS = 50
};

typedef struct footfall {
    uint64_t tick;
} footfall;
STOA_EVENT(footfall, .snapshot = true, STOA_FIELDS(STOA_FIELD(footfall, tick)));

typedef struct parade {
    atomic_int ticks;
    int frames, torn_frames, blended_frames, steps_asked;
    uint64_t footfalls; // That came in order.
    uint64_t until;
} parade;

static const char *const layouts[] = {"", "simulation: a\npresentation: b",
                                      "simulation: own\npresentation: own",
                                      "engines: {a: [idle, watch]}\nsimulation: b"};

// After n ticks, every marcher is at x = n.
static void march(stoa_tick *tick) {
    place *places = stoa_write_all(tick, place, NULL);
    for (int i = 0; i < MARCHERS; i++) places[i].at.x++;
    stoa_emit(tick, footfall, stoa_tick_number(tick));
    atomic_fetch_add(&((parade *)stoa_tick_context(tick))->ticks, 1);
}

static stoa_world *create_parade(parade *state, void (*watch)(stoa_tick *)) {
    stoa_world *world = stoa_world_create(&(stoa_world_desc){.tick_rate = 200}, NULL);
    ADD_SYSTEM(world, "march", march, state, .writes = {STOA_TYPES(place, footfall)});
    ADD_SYSTEM(world, "idle", do_nothing);
    ADD_SYSTEM(world, "watch", watch, state, .presentation = true, .reads = {STOA_TYPES(footfall)});
    for (int i = 0; i < MARCHERS; i++) stoa_add(world, stoa_spawn(world), place, .at.x = 0);
    return world;
}

static bool is_whole(const stoa_world *snapshot) {
    const place *places = stoa_read_all(snapshot, place, NULL);
    for (int i = 0; i < MARCHERS; i++)
        if (places[i].at.x != (float)stoa_world_tick(snapshot)) return false;
    return true;
}

static void watch_closely(stoa_tick *tick) {
    parade *state = stoa_tick_context(tick);
    const stoa_world *current = stoa_tick_current(tick), *previous = stoa_tick_previous(tick);
    if (state->frames++ % 4 == 0) stoa_clock_sleep(STOA_MILLISECOND);
    uint64_t now = stoa_tick_number(tick);
    float blend = stoa_tick_blend(tick);
    state->torn_frames += !is_whole(current) || !is_whole(previous) || blend < 0 || blend > 1 ||
                          stoa_world_tick(previous) != (now ? now - 1 : 0);
    state->blended_frames += blend > 0 && blend < 1;
    size_t count;
    const footfall *heard = stoa_events(tick, footfall, &count);
    for (size_t i = 0; i < count; i++) {
        state->torn_frames += heard[i].tick != state->footfalls;
        state->footfalls++;
    }
    if (state->footfalls >= state->until) stoa_tick_stop(tick);
}

static bool rest_a_moment(stoa_world *world, void *context) {
    (void)world, (void)context;
    stoa_clock_sleep(10000); // Keeps the events of a slow frame under the limit of the queue.
    return true;
}

Test(presentation, frames_see_whole_consecutive_ticks_and_every_event_once) {
    for (int i = 0; i < 8; i++) {
        bool real_time = i >= 4;
        parade state = {.until = real_time ? 10 : 300};
        stoa_world *world = create_parade(&state, watch_closely);
        stoa_runner *runner = start_runner(world, layouts[i % 4], (stoa_runner_desc){0});
        stoa_run_desc run = {.real_time = real_time, .after_tick = rest_a_moment};
        ASSERT_SUCCESS(stoa_runner_run(runner, &run, &err));
        cr_expect(state.footfalls >= state.until && !state.torn_frames, "layout %d", i);
        cr_expect_eq(state.blended_frames > 0, real_time, "layout %d", i);
        finish(runner, world);
    }
}

static void stall(stoa_tick *tick) {
    parade *state = stoa_tick_context(tick);
    state->torn_frames += !reaches(&state->ticks, atomic_load(&state->ticks) + 500);
    state->torn_frames += !is_whole(stoa_tick_current(tick));
    stoa_tick_stop(tick);
}

Test(presentation, a_stalled_frame_does_not_hold_up_the_simulation) {
    parade state = {0};
    stoa_world *world = create_parade(&state, stall);
    stoa_runner *runner = start_runner(world, layouts[1], (stoa_runner_desc){0});
    run_ticks(runner, 0);
    cr_expect(atomic_load(&state.ticks) >= 500 && !state.torn_frames);
    finish(runner, world);
}

// Asks for a step after five frames on each tick; after three steps, resumes.
static void step_slowly(stoa_tick *tick) {
    parade *state = stoa_tick_context(tick);
    stoa_runner *runner = stoa_tick_runner(tick);
    int now = (int)stoa_tick_number(tick);
    if (!stoa_runner_paused(runner)) return;
    state->torn_frames += now > state->steps_asked;
    if (now < state->steps_asked || ++state->frames % 5) return;
    if (now == 3) {
        stoa_runner_pause(runner, false);
        return;
    }
    state->steps_asked++;
    stoa_runner_step(runner);
}

Test(presentation, while_paused_frames_go_on_and_ticks_run_only_when_stepped) {
    for (int i = 0; i < 8; i++) {
        parade state = {0};
        stoa_world *world = create_parade(&state, step_slowly);
        stoa_runner *runner = start_runner(world, layouts[i % 4], (stoa_runner_desc){0});
        stoa_runner_pause(runner, true);
        stoa_runner_step(runner);
        stoa_runner_pause(runner, false); // Forgets that step.
        stoa_runner_pause(runner, true);
        stoa_run_desc run = {.ticks = 6, .real_time = i >= 4};
        ASSERT_SUCCESS(stoa_runner_run(runner, &run, &err));
        cr_expect(state.frames == 20 && !state.torn_frames && stoa_world_tick(world) == 6,
                  "layout %d", i);
        finish(runner, world);
    }
}

static void stop_at_once(stoa_tick *tick) {
    parade *state = stoa_tick_context(tick);
    if (!atomic_load(&state->ticks)) return;
    state->frames++;
    stoa_tick_stop(tick);
}

static bool dawdle(stoa_world *world, void *context) {
    (void)world, (void)context;
    stoa_clock_sleep(30 * STOA_MILLISECOND);
    return true;
}

Test(presentation, a_frame_that_stops_the_run_is_its_engines_last) {
    parade state = {0};
    stoa_world *world = create_parade(&state, stop_at_once);
    stoa_runner *runner = start_runner(world, layouts[1], (stoa_runner_desc){0});
    ASSERT_SUCCESS(stoa_runner_run(runner, &(stoa_run_desc){.after_tick = dawdle}, &err));
    cr_expect_eq(state.frames, 1);
    finish(runner, world);
}

static void scribble(stoa_tick *tick) {
    stoa_destroy(tick, (stoa_entity){1});
}

Test(presentation, it_cannot_change_the_world_and_a_headless_runner_leaves_it_out) {
    parade state = {0};
    stoa_world *world = create_parade(&state, scribble);
    stoa_runner *runner = start_runner(world, layouts[3], (stoa_runner_desc){.headless = true});
    run_ticks(runner, 50);
    stoa_runner_destroy(runner);
    runner = start_runner(world, layouts[3], (stoa_runner_desc){0});
    EXPECT_FAILURE(stoa_runner_run(runner, NULL, &err),
                   "system watch: a presentation system cannot change the world");
    finish(runner, world);
}
