// Collects the steps' times.
#include "profiler.h"

#include <stoa/clock.h>

enum {
    // Timing a step takes 100 to 200 ns, so do it at most once in this many, on average.
    TIME_BETWEEN_SAMPLES = 50000,
    FIRST_TIMED_TICKS = 64, // So that even a short run has a fair sample.
};

profiler *stoa__profiler_create(stoa_runner *runner) {
    stoa_arena *arena = &runner->arena;
    profiler *self = stoa_arena_zeroed(arena, 1, sizeof *self);
    if (!self) return NULL;
    self->by_step = stoa_arena_zeroed(arena, runner->step_count, sizeof *self->by_step);
    self->busy_by_engine = stoa_arena_zeroed(arena, runner->engine_count, sizeof(double));
    self->spans = stoa_arena_take(arena, STOA_PROFILE_KEPT_SPANS, sizeof *self->spans);
    self->parts = stoa_arena_take(arena, STOA_PROFILE_KEPT_PARTS, sizeof *self->parts);
    if (!self->by_step || !self->busy_by_engine || !self->spans || !self->parts) return NULL;
    for (uint32_t i = 0; i < 2 * STOA_PROFILE_WORST; i++) {
        peak *worst = &(i % 2 ? self->worst_frames : self->worst_ticks)[i / 2];
        if (!(worst->by_step = stoa_arena_take(arena, runner->step_count, sizeof(uint64_t))))
            return NULL;
    }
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
    self->parts[self->part_count++ % STOA_PROFILE_KEPT_PARTS] = part;
    pthread_mutex_unlock(&self->parts_mutex);
}

void stoa__profiler_watch(stoa__engine *engine, stoa__step *step, uint64_t tick) {
    if (engine->step) engine->step->jobs = stoa__pool_take_job_times(engine->pool);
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
    sums->serial += (double)(busy - step->jobs.elapsed) * weight;
    sums->work += (double)(busy - step->jobs.elapsed + step->jobs.work) * weight;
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
    self->spans[self->span_count++ % STOA_PROFILE_KEPT_SPANS] = span;
}

// Returns the zeroed times of a new peak, for the caller to fill in, or NULL if this is none.
static uint64_t *add_peak(const profiler *self, peak *worst, uint64_t tick, uint64_t time) {
    uint32_t place = STOA_PROFILE_WORST - 1;
    if (time <= worst[place].time) return NULL;
    uint64_t *by_step = worst[place].by_step;
    for (; place && worst[place - 1].time < time; place--) worst[place] = worst[place - 1];
    worst[place] = (peak){tick, time, by_step};
    return memset(by_step, 0, self->step_count * sizeof *by_step);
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
    uint64_t *by_step = add_peak(self, self->worst_ticks, runner->world->tick - 1, time);
    for (uint32_t i = 0; by_step && i < runner->tick_step_count; i++)
        by_step[i] = begin[i].end - begin[i].start;
    pthread_mutex_unlock(&self->mutex);
}

void stoa__profiler_add_frame(stoa__engine *engine, uint64_t tick) {
    stoa_runner *runner = engine->runner;
    profiler *self = runner->profiler;
    stoa__step *const *steps = engine->presentation.items;
    uint32_t count = engine->presentation.count;
    stoa__profiler_watch(engine, NULL, 0);
    pthread_mutex_lock(&self->mutex);
    uint64_t *by_step =
        add_peak(self, self->worst_frames, tick, steps[count - 1]->end - steps[0]->start);
    for (uint32_t i = 0; i < count; i++) {
        add_call(runner, steps[i], 0, tick, 1);
        if (by_step) by_step[steps[i] - runner->steps] = steps[i]->end - steps[i]->start;
    }
    pthread_mutex_unlock(&self->mutex);
}
