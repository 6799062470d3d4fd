// Collects the steps' times, and reports on them.
#include "engines.h"

#include <stoa/clock.h>

#include <math.h>

enum {
    KEPT_SPANS = 1 << 18,
    // Timing a step takes 100 to 200 ns, so do it at most once in this many, on average.
    TIME_BETWEEN_SAMPLES = 50000,
    FIRST_TIMED_TICKS = 64, // So that even a short run has a fair sample.
};

typedef struct totals { // Nanoseconds.
    uint64_t calls, busy, longest;
    uint64_t *waited; // By place in the step's list of waits.
} totals;

typedef struct stoa__profiler {
    pthread_mutex_t mutex;
    totals *by_step;
    uint64_t timed_ticks;
    uint64_t covered_ticks, tick_time; // A timed tick stands for those skipped before it too.
    stoa_random random;
    uint64_t run_time, run_start; // run_start is 0 between runs.
    stoa_profile_span *spans;     // A ring.
    uint64_t span_count;          // Ever added.
} profiler;

profiler *stoa__profiler_create(stoa_runner *runner) {
    profiler *self = stoa_arena_zeroed(&runner->arena, 1, sizeof *self);
    if (!self) return NULL;
    self->by_step = stoa_arena_zeroed(&runner->arena, runner->step_count, sizeof *self->by_step);
    self->spans = stoa_arena_take(&runner->arena, KEPT_SPANS, sizeof *self->spans);
    if (!self->by_step || !self->spans) return NULL;
    for (uint32_t i = 0; i < runner->step_count; i++) {
        uint32_t waits = runner->steps[i].waits.count;
        self->by_step[i].waited = stoa_arena_zeroed(&runner->arena, waits, sizeof(uint64_t));
        if (!self->by_step[i].waited) return NULL;
    }
    pthread_mutex_init(&self->mutex, NULL);
    return self;
}

void stoa__profiler_destroy(profiler *self) {
    if (self) pthread_mutex_destroy(&self->mutex);
}

void stoa__profiler_set_running(stoa_runner *runner, bool running) {
    profiler *self = runner->profiler;
    pthread_mutex_lock(&self->mutex);
    if (!running) self->run_time += stoa_clock_now() - self->run_start;
    self->run_start = running ? stoa_clock_now() : 0;
    pthread_mutex_unlock(&self->mutex);
}

// ready is when the step's engine had nothing else to do. The call stands for `weight` calls.
static void add_call(stoa_runner *runner, const stoa__step *step, uint64_t ready, uint64_t tick,
                     uint64_t weight) {
    profiler *self = runner->profiler;
    uint16_t number = (uint16_t)(step - runner->steps);
    totals *sums = &self->by_step[number];
    uint64_t busy = step->end - step->start;
    sums->calls += weight;
    sums->busy += busy * weight;
    if (busy > sums->longest) sums->longest = busy;

    stoa_profile_span span = {step->start, step->start, step->end, tick, number, number};
    uint32_t last = 0; // The blame goes to whichever finished last.
    for (uint32_t i = 1; i < step->waits.count; i++)
        if (step->waits.items[i]->end > step->waits.items[last]->end) last = i;
    if (step->waits.count && step->waits.items[last]->end >= ready) {
        span.ready = ready;
        span.waited_on = (uint16_t)(step->waits.items[last] - runner->steps);
        sums->waited[last] += (step->start - ready) * weight;
    }
    self->spans[self->span_count++ % KEPT_SPANS] = span;
}

// Random, so that the sample does not fall in step with a system that runs every so many ticks.
static uint32_t ticks_to_skip(profiler *self, uint32_t steps) {
    uint64_t mean_tick = 1 + self->tick_time / self->covered_ticks;
    uint64_t mean_skip = (uint64_t)steps * TIME_BETWEEN_SAMPLES / mean_tick;
    return stoa_random_below(&self->random, (uint32_t)(2 * mean_skip + 1));
}

void stoa__profiler_add_tick(stoa_runner *runner) {
    profiler *self = runner->profiler;
    const stoa__step *begin = runner->steps, *end = begin + runner->tick_step_count - 1;
    pthread_mutex_lock(&self->mutex);
    self->timed_ticks++;
    uint64_t weight = runner->leader->rounds - self->covered_ticks;
    self->covered_ticks += weight;
    self->tick_time += (end->end - begin->start) * weight;
    if (!runner->desc.profile_every_tick && self->timed_ticks >= FIRST_TIMED_TICKS)
        runner->untimed_left = ticks_to_skip(self, runner->tick_step_count);
    for (uint32_t i = 0; i < runner->engine_count; i++) {
        const stoa__steps *steps = &runner->engines[i].simulation;
        for (uint32_t k = 0; k < steps->count; k++)
            add_call(runner, steps->items[k], (k ? steps->items[k - 1] : begin)->end,
                     runner->world->tick - 1, weight);
    }
    pthread_mutex_unlock(&self->mutex);
}

void stoa__profiler_add_frame(stoa__engine *engine, uint64_t tick) {
    pthread_mutex_lock(&engine->runner->profiler->mutex);
    for (uint32_t i = 0; i < engine->presentation.count; i++)
        add_call(engine->runner, engine->presentation.items[i], 0, tick, 1);
    pthread_mutex_unlock(&engine->runner->profiler->mutex);
}

static double mean_ms(uint64_t nanoseconds, uint64_t calls) {
    return calls ? (double)nanoseconds / (double)STOA_MILLISECOND / (double)calls : 0;
}

static stoa_system_profile describe(const stoa_runner *runner, uint32_t number) {
    const stoa__step *step = &runner->steps[number];
    const totals *sums = &runner->profiler->by_step[number];
    stoa_system_profile system = {
        .name = step->name,
        .engine = (uint32_t)(step->engine - runner->engines),
        .presentation = step->kind == STOA__PRESENTER,
        .calls = sums->calls,
        .mean_ms = mean_ms(sums->busy, sums->calls),
        .longest_ms = mean_ms(sums->longest, 1),
    };
    uint64_t worst = 0;
    for (uint32_t i = 0; i < step->waits.count; i++) {
        system.wait_ms += mean_ms(sums->waited[i], sums->calls);
        if (sums->waited[i] <= worst) continue;
        worst = sums->waited[i];
        system.waits_on = step->waits.items[i]->name;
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
    for (uint32_t i = 0; i < runner->engine_count; i++)
        engines[i] = (stoa_engine_profile){.name = runner->engines[i].name};

    profiler *self = runner->profiler;
    pthread_mutex_lock(&self->mutex);
    uint64_t ticks = atomic_load(&runner->ticks);
    uint64_t run_time = self->run_time + (self->run_start ? stoa_clock_now() - self->run_start : 0);
    for (uint32_t i = 0; i < runner->step_count; i++) {
        systems[i] = describe(runner, i);
        if (!systems[i].presentation) systems[i].calls = ticks;
        double busy_ms = systems[i].mean_ms * (double)systems[i].calls;
        double *load = &engines[systems[i].engine].load; // A sample can overstate it.
        if (run_time) *load = fmin(1, *load + busy_ms / mean_ms(run_time, 1));
    }
    *report = (stoa_profile){
        .ticks = ticks,
        .timed_ticks = self->timed_ticks,
        .ms_per_tick = mean_ms(self->tick_time, self->covered_ticks),
        .systems = systems,
        .engines = engines,
        .system_count = runner->step_count,
        .engine_count = runner->engine_count,
    };
    pthread_mutex_unlock(&self->mutex);
    report->critical_path_ms = mark_critical_path(runner, systems);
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
