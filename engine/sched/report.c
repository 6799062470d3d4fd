// Reports on what the profiler has collected.
#include "profiler.h"

#include <stoa/clock.h>

#include <math.h>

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
        .work_ms = mean_ms(sums->work, calls),
        .serial_ms = mean_ms(sums->serial, calls),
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
static double mark_path(const stoa_runner *runner, stoa_system_profile *systems, bool serial) {
    double finish[STOA__MAX_STEPS] = {0};
    uint32_t before[STOA__MAX_STEPS] = {0}, last = runner->tick_step_count - 1;
    for (uint32_t i = 0; i <= last; i++) {
        for (uint32_t k = 1; k < i; k++)
            if (finish[k] >= finish[before[i]] &&
                stoa__must_follow(&runner->steps[i], &runner->steps[k]))
                before[i] = k;
        finish[i] = finish[before[i]] + (serial ? systems[i].serial_ms : systems[i].mean_ms);
    }
    for (uint32_t i = last;; i = before[i]) {
        *(serial ? &systems[i].on_serial_path : &systems[i].critical) = true;
        if (!i) return finish[last];
    }
}

static void add_totals(const stoa_runner *runner, stoa_system_profile *systems,
                       stoa_profile *report) {
    // Rounding alone can make a path longer than the tick, when every step is on it.
    report->critical_path_ms = fmin(mark_path(runner, systems, false), report->ms_per_tick);
    report->serial_path_ms = fmin(mark_path(runner, systems, true), report->critical_path_ms);
    for (uint32_t i = 0; i < runner->tick_step_count; i++) report->work_ms += systems[i].work_ms;
    for (uint32_t i = 0; i < runner->engine_count; i++) {
        const stoa__steps *steps = &runner->engines[i].presentation;
        double ms = 0;
        for (uint32_t k = 0; k < steps->count; k++)
            ms += systems[steps->items[k] - runner->steps].mean_ms;
        if (ms <= report->ms_per_frame) continue;
        report->ms_per_frame = ms;
        report->frames = systems[steps->items[0] - runner->steps].calls;
    }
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
    add_totals(runner, systems, report);
    return report;
}

// `times` has room for every step of every peak. Returns how many peaks there are.
static uint32_t copy_peaks(const profiler *self, const peak *worst, stoa_profile_peak *out,
                           double *times) {
    uint32_t count = 0;
    for (; count < STOA_PROFILE_WORST && worst[count].time; count++, times += self->step_count) {
        for (uint32_t i = 0; i < self->step_count; i++)
            times[i] = mean_ms((double)worst[count].by_step[i], 1);
        out[count] = (stoa_profile_peak){.tick = worst[count].tick,
                                         .ms = mean_ms((double)worst[count].time, 1),
                                         .system_ms = times};
    }
    return count;
}

const stoa_profile_peaks *stoa_profile_worst(stoa_runner *runner, stoa_arena *arena,
                                             stoa_error *err) {
    if (!check_profiling(runner, err)) return NULL;
    size_t room = (size_t)STOA_PROFILE_WORST * runner->step_count;
    stoa_profile_peaks *peaks = stoa_arena_zeroed(arena, 1, sizeof *peaks);
    double *times = stoa_arena_take(arena, 2 * room, sizeof *times);
    if (!peaks || !times) {
        stoa_fail_memory(err);
        return NULL;
    }
    profiler *self = runner->profiler;
    pthread_mutex_lock(&self->mutex);
    peaks->tick_count = copy_peaks(self, self->worst_ticks, peaks->ticks, times);
    peaks->frame_count = copy_peaks(self, self->worst_frames, peaks->frames, times + room);
    pthread_mutex_unlock(&self->mutex);
    return peaks;
}

const stoa_profile_span *stoa_profile_spans(stoa_runner *runner, uint64_t since, stoa_arena *arena,
                                            size_t *count, stoa_error *err) {
    if (!check_profiling(runner, err)) return NULL;
    profiler *self = runner->profiler;
    pthread_mutex_lock(&self->mutex);
    uint64_t end = self->span_count, first = end;
    // Ticks and frames are added whole, so the ring is only roughly in order of time. Search back
    // until more spans in a row are too old than one tick and a frame of each engine hold.
    for (uint32_t too_old = 0;
         first && end - first < STOA_PROFILE_KEPT_SPANS && too_old <= runner->step_count;)
        too_old = self->spans[--first % STOA_PROFILE_KEPT_SPANS].end < since ? too_old + 1 : 0;
    stoa_profile_span *spans = stoa_arena_take(arena, end - first, sizeof *spans);
    *count = 0;
    for (uint64_t i = first; spans && i < end; i++)
        if (self->spans[i % STOA_PROFILE_KEPT_SPANS].end >= since)
            spans[(*count)++] = self->spans[i % STOA_PROFILE_KEPT_SPANS];
    pthread_mutex_unlock(&self->mutex);
    if (!spans) stoa_fail_memory(err);
    return spans;
}

const stoa_profile_part *stoa_profile_parts(stoa_runner *runner, uint64_t since, stoa_arena *arena,
                                            size_t *count, stoa_error *err) {
    if (!check_profiling(runner, err)) return NULL;
    profiler *self = runner->profiler;
    pthread_mutex_lock(&self->parts_mutex);
    uint64_t end = self->part_count,
             first = end > STOA_PROFILE_KEPT_PARTS ? end - STOA_PROFILE_KEPT_PARTS : 0;
    stoa_profile_part *parts = stoa_arena_take(arena, end - first, sizeof *parts);
    *count = 0;
    for (uint64_t i = first; parts && i < end; i++)
        if (self->parts[i % STOA_PROFILE_KEPT_PARTS].end >= since)
            parts[(*count)++] = self->parts[i % STOA_PROFILE_KEPT_PARTS];
    pthread_mutex_unlock(&self->parts_mutex);
    if (!parts) stoa_fail_memory(err);
    return parts;
}
