// For a layout with `balance`: times a few ticks now and then, and moves systems between the spare
// engines and their home. It spreads them out only for a clear gain, checks that the gain is real,
// and brings them home as soon as it is gone.
#include "placement.h"

#include <stoa/clock.h>

#include <sched.h>

// A new placement must be predicted to take this share of the present one's time, and is kept while
// it is measured to take the second share of the time at home. The gap keeps it from going to and
// fro.
#define MOVE_BELOW 0.85
#define KEEP_BELOW 0.95
// A shorter tick cannot gain that much and pay for handing work out and back.
#define MIN_SPREAD_MS (6 * STOA__HAND_OVER_MS)
#define MIN_REST (10 * STOA_MILLISECOND) // Between two samples.

enum {
    SAMPLE_TICKS = 8,
    REST_PER_SEARCH = 100, // In the search's own time, which is so 1% at most.
    // The rest after a placement that did not pay, in the time of its ticks. It doubles each time.
    MIN_BACK_OFF = 4,
    MAX_BACK_OFF = 256,
};

typedef struct sample { // Nanoseconds.
    uint64_t sum, longest;
} sample;

typedef struct stoa__balancer {
    stoa__tick_model *model;
    stoa__placement placed, candidate;
    sample *steps, whole_tick;
    uint32_t sampled_ticks;
    uint64_t next_sample; // A time.
    double ms_to_beat;    // What a tick took before the last move, until that has been checked.
    uint32_t back_off;
} balancer;

balancer *stoa__balancer_create(stoa_runner *runner) {
    uint32_t count = runner->tick_step_count;
    balancer *self = stoa_arena_zeroed(&runner->arena, 1, sizeof *self);
    if (!self || !(self->model = stoa__model_tick(runner, &runner->arena)) ||
        !(self->steps = stoa_arena_zeroed(&runner->arena, count, sizeof *self->steps)))
        return NULL;
    stoa__tick_model *tick = self->model;
    tick->first_spare = runner->engine_count - runner->spare_count;
    tick->host[0] = 0; // The leader stays the same.
    if (runner->desc.input_step) tick->host[1] = 0;
    tick->host[count - 1] = count - 1;
    for (uint32_t i = 0; i < count; i++) {
        tick->home[i] = stoa__engine_number(runner->steps[i].engine);
        tick->may_move[i] = runner->steps[i].may_move;
    }
    stoa__place_at_home(tick, &self->placed);
    self->back_off = MIN_BACK_OFF;
    return self;
}

bool stoa__balancer_wants_times(const balancer *self) {
    return self->sampled_ticks || stoa_clock_now() >= self->next_sample;
}

static void add_time(sample *times, uint64_t nanoseconds) {
    times->sum += nanoseconds;
    if (nanoseconds > times->longest) times->longest = nanoseconds;
}

// Empties the sample. Its longest time is left out, as the system may have interrupted that.
static double take_mean_ms(sample *times) {
    double ms = (double)(times->sum - times->longest) / (SAMPLE_TICKS - 1) / STOA_MILLISECOND;
    *times = (sample){0};
    return ms;
}

static void adopt_candidate(stoa_runner *runner, balancer *self) {
    // A follower's last step is over, but it may not have left its list yet.
    for (uint32_t i = 0; i < runner->engine_count; i++)
        while (stoa__has_tick_due(&runner->engines[i])) sched_yield();
    self->placed = self->candidate;
    for (uint32_t i = 0; i < runner->tick_step_count; i++)
        runner->steps[i].engine = &runner->engines[self->placed.engine[self->model->host[i]]];
    if (stoa__link_steps(runner)) return;
    stoa__complain_full(&runner->world->scope, "the schedule");
    atomic_store(&runner->world->stopping, true);
}

// Returns how long to rest before the next sample.
static uint64_t review(stoa_runner *runner, balancer *self) {
    uint64_t start = stoa_clock_now(), sampled_time = self->whole_tick.sum;
    stoa__tick_model *tick = self->model;
    for (uint32_t i = 0; i < tick->step_count; i++)
        tick->cost_ms[i] = take_mean_ms(&self->steps[i]);
    double measured_ms = take_mean_ms(&self->whole_tick), ms_to_beat = self->ms_to_beat;
    self->ms_to_beat = 0;

    stoa__place_at_home(tick, &self->candidate);
    if (self->placed.spares) {
        if (measured_ms > KEEP_BELOW * self->candidate.ms ||
            (ms_to_beat > 0 && measured_ms > ms_to_beat)) {
            adopt_candidate(runner, self);
            uint64_t rest = self->back_off * sampled_time;
            if (self->back_off < MAX_BACK_OFF) self->back_off *= 2;
            return rest;
        }
        if (self->back_off > MIN_BACK_OFF) self->back_off /= 2;
    }
    if (self->candidate.ms < MIN_SPREAD_MS) return MIN_REST;
    stoa__place_by_cost(tick, runner->spare_count, &self->candidate);
    if (self->candidate.ms < MOVE_BELOW * stoa__predict_ms(tick, &self->placed)) {
        adopt_candidate(runner, self);
        self->ms_to_beat = measured_ms;
        return 0;
    }
    return MIN_REST + REST_PER_SEARCH * (stoa_clock_now() - start);
}

void stoa__balancer_add_tick(stoa_runner *runner) {
    balancer *self = runner->balancer;
    const stoa__step *steps = runner->steps;
    for (uint32_t i = 0; i < runner->tick_step_count; i++)
        add_time(&self->steps[i], steps[i].end - steps[i].start);
    add_time(&self->whole_tick, steps[runner->tick_step_count - 1].end - steps[0].start);
    if (++self->sampled_ticks < SAMPLE_TICKS) return;
    self->sampled_ticks = 0;
    uint64_t rest = review(runner, self);
    self->next_sample = stoa_clock_now() + rest;
}
