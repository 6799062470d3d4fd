// Collects the steps' times, and reports on them.
#include "engines.h"

#include <stoa/clock.h>

#include <math.h>

enum {
    KEPT_SPANS = 1 << 18,
    KEPT_PARTS = 1 << 16,
    // Timing a step takes 100 to 200 ns, so do it at most once in this many, on average.
    TIME_BETWEEN_SAMPLES = 50000,
    FIRST_TIMED_TICKS = 64, // So that even a short run has a fair sample.
};

typedef struct blame {
    uint32_t step;
    double waited;
} blame;

typedef struct totals { // Nanoseconds.
    uint64_t calls, longest;
    double busy;
    STOA_ARRAY(blame) waits;
    uint32_t engine; // Of its last call.
} totals;

// Every tick's time is measured, but its steps' times may be only a sample. A profiled tick then
// stands for the time of those skipped before it too, and divides that among the steps as it does
// its own. So the steps never add up to more than the ticks took, however unusual a sample is.
typedef struct stoa__profiler {
    pthread_mutex_t mutex;
    totals *by_step;
    uint32_t step_count;
    double *busy_by_engine;
    uint64_t profiled_ticks, measured_ticks;
    uint64_t tick_time, divided_time; // Of the measured ticks, and how much of it is in by_step.
    stoa_random random;
    uint64_t run_time, run_start; // run_start is 0 between runs.
    stoa_profile_span *spans;     // A ring.
    uint64_t span_count;          // Ever added.

    pthread_mutex_t parts_mutex; // Workers take this one, and never wait for a report.
    stoa_profile_part *parts;    // Likewise a ring.
    uint64_t part_count;
} profiler;

profiler *stoa__profiler_create(stoa_runner *runner) {
    stoa_arena *arena = &runner->arena;
    profiler *self = stoa_arena_zeroed(arena, 1, sizeof *self);
    if (!self) return NULL;
    self->by_step = stoa_arena_zeroed(arena, runner->step_count, sizeof *self->by_step);
    self->busy_by_engine = stoa_arena_zeroed(arena, runner->engine_count, sizeof(double));
    self->spans = stoa_arena_take(arena, KEPT_SPANS, sizeof *self->spans);
    self->parts = stoa_arena_take(arena, KEPT_PARTS, sizeof *self->parts);
    if (!self->by_step || !self->busy_by_engine || !self->spans || !self->parts) return NULL;
    self->step_count = runner->step_count;
    for (uint32_t i = 0; i < runner->step_count; i++)
        self->by_step[i].engine = stoa__engine_number(runner->steps[i].engine);
    pthread_mutex_init(&self->mutex, NULL);
    pthread_mutex_init(&self->parts_mutex, NULL);
    return self;
}

void stoa__profiler_destroy(profiler *self) {
    if (!self) return;
    for (uint32_t i = 0; i < self->step_count; i++) free(self->by_step[i].waits.items);
    pthread_mutex_destroy(&self->mutex);
    pthread_mutex_destroy(&self->parts_mutex);
}

void stoa__profiler_set_running(stoa_runner *runner, bool running) {
    profiler *self = runner->profiler;
    pthread_mutex_lock(&self->mutex);
    if (!running) self->run_time += stoa_clock_now() - self->run_start;
    self->run_start = running ? stoa_clock_now() : 0;
    pthread_mutex_unlock(&self->mutex);
}

static void add_part(void *context, stoa_profile_part part) {
    const stoa__engine *engine = context;
    profiler *self = engine->runner->profiler;
    part.tick = engine->tick;
    part.system = (uint16_t)(engine->step - engine->runner->steps);
    pthread_mutex_lock(&self->parts_mutex);
    self->parts[self->part_count++ % KEPT_PARTS] = part;
    pthread_mutex_unlock(&self->parts_mutex);
}

void stoa__profiler_watch(stoa__engine *engine, const stoa__step *step, uint64_t tick) {
    engine->step = step;
    engine->tick = tick;
    stoa__pool_observe(engine->pool, step ? add_part : NULL, engine);
}

// For want of memory, the wait is left out.
static void add_wait(totals *sums, uint32_t step, double waited) {
    uint32_t i = 0;
    while (i < sums->waits.count && sums->waits.items[i].step != step) i++;
    if (i < sums->waits.count || stoa_array_add(sums->waits, (blame){step, 0}))
        sums->waits.items[i].waited += waited;
}

// ready is when the step's engine had nothing else to do. Its times count `weight` times.
static void add_call(stoa_runner *runner, const stoa__step *step, uint64_t ready, uint64_t tick,
                     double weight) {
    profiler *self = runner->profiler;
    uint16_t number = (uint16_t)(step - runner->steps);
    totals *sums = &self->by_step[number];
    uint64_t busy = step->end - step->start;
    sums->calls++;
    sums->engine = stoa__engine_number(step->engine);
    sums->busy += (double)busy * weight;
    self->busy_by_engine[sums->engine] += (double)busy * weight;
    if (busy > sums->longest) sums->longest = busy;

    stoa_profile_span span = {.ready = step->start,
                              .start = step->start,
                              .end = step->end,
                              .tick = tick,
                              .system = number,
                              .waited_on = number,
                              .engine = (uint16_t)sums->engine};
    uint32_t last = 0; // The blame goes to whichever finished last.
    for (uint32_t i = 1; i < step->waits.count; i++)
        if (step->waits.items[i]->end > step->waits.items[last]->end) last = i;
    if (step->waits.count && step->waits.items[last]->end >= ready) {
        span.ready = ready;
        span.waited_on = (uint16_t)(step->waits.items[last] - runner->steps);
        add_wait(sums, span.waited_on, (double)(step->start - ready) * weight);
    }
    self->spans[self->span_count++ % KEPT_SPANS] = span;
}

// Random, so that the sample does not fall in step with a system that runs every so many ticks.
static uint32_t ticks_to_skip(profiler *self, uint32_t steps) {
    uint64_t mean_tick = 1 + self->tick_time / self->measured_ticks;
    uint64_t mean_skip = (uint64_t)steps * TIME_BETWEEN_SAMPLES / mean_tick;
    return stoa_random_below(&self->random, (uint32_t)(2 * mean_skip + 1));
}

void stoa__profiler_add_unprofiled(stoa_runner *runner) {
    if (!runner->unprofiled_since) return;
    profiler *self = runner->profiler;
    uint64_t time = stoa_clock_now() - runner->unprofiled_since;
    runner->unprofiled_since = 0;
    pthread_mutex_lock(&self->mutex);
    self->tick_time += time;
    self->measured_ticks = atomic_load(&runner->ticks);
    pthread_mutex_unlock(&self->mutex);
}

void stoa__profiler_add_tick(stoa_runner *runner) {
    profiler *self = runner->profiler;
    const stoa__step *begin = runner->steps, *end = begin + runner->tick_step_count - 1;
    uint64_t time = end->end - begin->start;
    pthread_mutex_lock(&self->mutex);
    self->profiled_ticks++;
    self->measured_ticks = atomic_load(&runner->ticks);
    self->tick_time += time;
    double weight = time ? (double)(self->tick_time - self->divided_time) / (double)time : 0;
    if (time) self->divided_time = self->tick_time;
    if (!runner->desc.profile_every_tick && self->profiled_ticks >= FIRST_TIMED_TICKS)
        runner->unprofiled_left = ticks_to_skip(self, runner->tick_step_count);
    for (uint32_t i = 0; i < runner->engine_count; i++) {
        const stoa__steps *steps = &runner->engines[i].simulation;
        for (uint32_t k = 0; k < steps->count; k++)
            add_call(runner, steps->items[k], (k ? steps->items[k - 1] : begin)->end,
                     runner->world->tick - 1, weight);
    }
    pthread_mutex_unlock(&self->mutex);
}

void stoa__profiler_add_frame(stoa__engine *engine, uint64_t tick) {
    stoa__profiler_watch(engine, NULL, 0);
    pthread_mutex_lock(&engine->runner->profiler->mutex);
    for (uint32_t i = 0; i < engine->presentation.count; i++)
        add_call(engine->runner, engine->presentation.items[i], 0, tick, 1);
    pthread_mutex_unlock(&engine->runner->profiler->mutex);
}

static double mean_ms(double nanoseconds, double calls) {
    return calls > 0 ? nanoseconds / (double)STOA_MILLISECOND / calls : 0;
}

static stoa_system_profile describe(const stoa_runner *runner, uint32_t number, uint64_t ticks) {
    const profiler *self = runner->profiler;
    const totals *sums = &self->by_step[number];
    bool presentation = runner->steps[number].kind == STOA__PRESENTER;
    double calls = (double)sums->calls; // Those that the sums stand for.
    if (!presentation && self->tick_time)
        calls =
            (double)self->measured_ticks * ((double)self->divided_time / (double)self->tick_time);
    stoa_system_profile system = {
        .name = runner->steps[number].name,
        .engine = sums->engine,
        .presentation = presentation,
        .calls = presentation ? sums->calls : ticks,
        .mean_ms = mean_ms(sums->busy, calls),
    };
    system.longest_ms = fmax(system.mean_ms, mean_ms((double)sums->longest, 1));
    double worst = 0;
    for (uint32_t i = 0; i < sums->waits.count; i++) {
        const blame *wait = &sums->waits.items[i];
        system.wait_ms += mean_ms(wait->waited, calls);
        if (wait->waited <= worst) continue;
        worst = wait->waited;
        system.waits_on = runner->steps[wait->step].name;
    }
    return system;
}

// Marks the costliest chain of steps that must follow each other, and returns its length.
static double mark_critical_path(const stoa_runner *runner, stoa_system_profile *systems) {
    double finish[STOA__MAX_STEPS] = {0};
    uint32_t before[STOA__MAX_STEPS] = {0}, last = runner->tick_step_count - 1;
    for (uint32_t i = 0; i <= last; i++) {
        for (uint32_t k = 1; k < i; k++)
            if (finish[k] >= finish[before[i]] &&
                stoa__must_follow(&runner->steps[i], &runner->steps[k]))
                before[i] = k;
        finish[i] = finish[before[i]] + systems[i].mean_ms;
    }
    for (uint32_t i = last; !systems[0].critical; i = before[i]) systems[i].critical = true;
    return finish[last];
}

static bool check_profiling(const stoa_runner *runner, stoa_error *err) {
    return runner->profiler ||
           stoa_fail(err, STOA_ERR_USAGE, "the runner was created without `.profile = true`");
}

const stoa_profile *stoa_profile_report(stoa_runner *runner, stoa_arena *arena, stoa_error *err) {
    if (!check_profiling(runner, err)) return NULL;
    stoa_profile *report = stoa_arena_take(arena, 1, sizeof *report);
    stoa_system_profile *systems = stoa_arena_take(arena, runner->step_count, sizeof *systems);
    stoa_engine_profile *engines = stoa_arena_take(arena, runner->engine_count, sizeof *engines);
    if (!report || !systems || !engines) {
        stoa_fail_memory(err);
        return NULL;
    }
    profiler *self = runner->profiler;
    pthread_mutex_lock(&self->mutex);
    uint64_t ticks = atomic_load(&runner->ticks);
    uint64_t run_time = self->run_time + (self->run_start ? stoa_clock_now() - self->run_start : 0);
    for (uint32_t i = 0; i < runner->step_count; i++) systems[i] = describe(runner, i, ticks);
    for (uint32_t i = 0; i < runner->engine_count; i++) // A sample can overstate a load.
        engines[i] = (stoa_engine_profile){
            .name = runner->engines[i].name,
            .load = run_time ? fmin(1, self->busy_by_engine[i] / (double)run_time) : 0};
    *report = (stoa_profile){
        .ticks = ticks,
        .timed_ticks = self->profiled_ticks,
        .ms_per_tick = mean_ms((double)self->tick_time, (double)self->measured_ticks),
        .workers = stoa_pool_workers(runner->engines[0].pool),
        .systems = systems,
        .engines = engines,
        .system_count = runner->step_count,
        .engine_count = runner->engine_count,
    };
    pthread_mutex_unlock(&self->mutex);
    // Rounding alone can make it longer, when every step is on it.
    report->critical_path_ms = fmin(mark_critical_path(runner, systems), report->ms_per_tick);
    return report;
}

const stoa_profile_span *stoa_profile_spans(stoa_runner *runner, uint64_t since, stoa_arena *arena,
                                            size_t *count, stoa_error *err) {
    if (!check_profiling(runner, err)) return NULL;
    profiler *self = runner->profiler;
    pthread_mutex_lock(&self->mutex);
    uint64_t end = self->span_count, first = end;
    // Ticks and frames are added whole, so the ring is only roughly in order of time. Search back
    // until more spans in a row are too old than one tick and a frame of each engine hold.
    for (uint32_t too_old = 0; first && end - first < KEPT_SPANS && too_old <= runner->step_count;)
        too_old = self->spans[--first % KEPT_SPANS].end < since ? too_old + 1 : 0;
    stoa_profile_span *spans = stoa_arena_take(arena, end - first, sizeof *spans);
    *count = 0;
    for (uint64_t i = first; spans && i < end; i++)
        if (self->spans[i % KEPT_SPANS].end >= since)
            spans[(*count)++] = self->spans[i % KEPT_SPANS];
    pthread_mutex_unlock(&self->mutex);
    if (!spans) stoa_fail_memory(err);
    return spans;
}

const stoa_profile_part *stoa_profile_parts(stoa_runner *runner, uint64_t since, stoa_arena *arena,
                                            size_t *count, stoa_error *err) {
    if (!check_profiling(runner, err)) return NULL;
    profiler *self = runner->profiler;
    pthread_mutex_lock(&self->parts_mutex);
    uint64_t end = self->part_count, first = end > KEPT_PARTS ? end - KEPT_PARTS : 0;
    stoa_profile_part *parts = stoa_arena_take(arena, end - first, sizeof *parts);
    *count = 0;
    for (uint64_t i = first; parts && i < end; i++)
        if (self->parts[i % KEPT_PARTS].end >= since)
            parts[(*count)++] = self->parts[i % KEPT_PARTS];
    pthread_mutex_unlock(&self->parts_mutex);
    if (!parts) stoa_fail_memory(err);
    return parts;
}
