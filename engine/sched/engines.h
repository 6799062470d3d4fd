// The insides of a runner.
#pragma once

#include "state.h"
#include "workers.h"

#include <stoa/array.h>

#define STOA__MAX_STEPS (3 + 2 * STOA_MAX_SYSTEMS)
// The costliest systems that a search for a placement moves. It takes the square of their number.
#define STOA__MAX_MOVED 64
#define STOA__MAX_ENGINES (1 + STOA_MAX_SYSTEMS + STOA__MAX_MOVED)

typedef enum stoa__step_kind {
    STOA__INPUT,
    STOA__BEGIN, // Takes the input too, unless a step for that comes first.
    STOA__SYSTEM,
    STOA__MERGE,
    STOA__END, // Merges, records and publishes.
    STOA__PRESENTER,
} stoa__step_kind;

typedef struct stoa__step stoa__step;
typedef struct stoa__engine stoa__engine;

typedef STOA_ARRAY(stoa__step *) stoa__steps;

// A system, or a part of a tick that the runner does itself.
struct stoa__step {
    stoa__step_kind kind;
    const char *name;
    stoa__system *system;
    stoa__engine *engine;
    bool may_move;       // To a spare engine, with the systems that are beside it.
    stoa__steps waits;   // On each other engine, the last step that this must follow.
    stoa__steps waiters; // The steps that wait for this one.

    uint64_t start, end;  // Of its last call, if that was timed.
    stoa__job_times jobs; // Likewise, if it was profiled.
    atomic_uint pending;  // Those of its waits that are not over in this tick.
    char apart[64];       // Keeps that off the cache lines of the next step.
};

typedef void stoa__engine_job(stoa__engine *engine, stoa__system *system);

// A thread. Between runs it sleeps until it is handed a job.
struct stoa__engine {
    stoa_runner *runner;
    const char *name;
    stoa__steps simulation, presentation;
    stoa__condition wake;
    stoa_pool *pool; // Its way to the runner's workers.
    pthread_t thread;
    bool has_thread; // The main engine borrows the caller's.

    stoa__engine_job *job; // NULL ends the thread.
    stoa__system *job_system;
    atomic_bool busy;

    // A follower's first step makes a tick due. At other times it does not look at its steps.
    atomic_uint ticks_due, ticks_done;
    atomic_bool owes_frame; // With frame_each_tick: it has yet to take the last tick's snapshot.
    stoa__step *step;       // The one that it is running, and in which tick, while profiling.
    uint64_t tick;
    uint64_t last_frame; // When it began.
};

typedef struct stoa__snapshot {
    stoa_world *world;
    uint32_t users;
} stoa__snapshot;

// Snapshots on their way to presentation. The mutex is held to pass pointers and queue events,
// never to copy a world or to draw.
typedef struct stoa__exchange {
    pthread_mutex_t mutex;
    stoa__snapshot *snapshots, *current, *previous;
    uint32_t snapshot_count;
    uint64_t published;      // When.
    pthread_rwlock_t frames; // Each frame holds it to read, and the world's editor to write.
} stoa__exchange;

struct stoa_runner {
    stoa_world *world;
    stoa_runner_desc desc;
    const char *layout_name;
    stoa_arena arena;

    stoa__step *steps; // A tick's in canonical order, then the presenters.
    uint32_t tick_step_count, step_count;
    stoa__engine *engines;              // The first is main.
    uint32_t engine_count, spare_count; // The spare ones are last, and the balancer's to fill.
    stoa__engine *leader; // Begins and ends each tick. The others that simulate are followers.
    uint32_t processors;
    atomic_bool spins;        // Several engines simulate, and each has a processor.
    uint32_t systems_started; // Of the world's list.

    stoa_run_desc run;
    atomic_bool running, paused;
    atomic_uint steps_asked;
    uint64_t ticks_left, next_tick; // The leader's. next_tick is a time.

    pthread_mutex_t input_mutex;
    unsigned char *input;
    stoa__workers *workers;
    stoa__exchange exchange;
    struct stoa__balancer *balancer; // NULL without spare engines.
    struct stoa__profiler *profiler; // NULL unless profiling.
    bool is_profiled, is_timed;      // This tick: for the profiler, or for either of the two.
    uint32_t unprofiled_left;        // Ticks that the profiler will skip.
    uint64_t unprofiled_since;       // When the unbroken run of those began, or 0.
    atomic_uint_least64_t ticks;     // Finished under this runner.
};

static inline uint32_t stoa__engine_number(const stoa__engine *engine) {
    return (uint32_t)(engine - engine->runner->engines);
}

static inline bool stoa__has_tick_due(stoa__engine *engine) {
    return atomic_load(&engine->ticks_due) != atomic_load(&engine->ticks_done);
}

// layout.c
// Fails if the layout names a system that the world lacks.
bool stoa__layout_check(const stoa_layout *layout, const stoa_world *world,
                        const char *const *absent, stoa_error *err);
const char *stoa__layout_name(const stoa_layout *layout);
// The name of the system's engine, or NULL for one of its own.
const char *stoa__layout_engine(const stoa_layout *layout, const stoa_system_desc *system);
// Whether the layout leaves the system's engine to the balancer.
bool stoa__layout_balances(const stoa_layout *layout, const stoa_system_desc *system);

// schedule.c
// Lists the steps and the engines, and works out who waits for whom.
bool stoa__schedule(stoa_runner *runner, const stoa_layout *layout, stoa_error *err);
void stoa__schedule_release(stoa_runner *runner);
// Works that out again, after steps have changed engines. Returns false for want of memory.
bool stoa__link_steps(stoa_runner *runner);
// For two steps of a tick, in canonical order.
bool stoa__must_follow(const stoa__step *later, const stoa__step *earlier);

// engine.c
// An engine's part in a run.
stoa__engine_job stoa__engine_run;

// snapshot_exchange.c
bool stoa__exchange_open(stoa_runner *runner);
void stoa__exchange_close(stoa_runner *runner);
// Call it after a tick's last merge and before its end.
void stoa__exchange_forward_events(stoa_runner *runner);
// After a tick, the last snapshot becomes the previous one. Otherwise both are the new one.
bool stoa__exchange_publish(stoa_runner *runner, bool after_tick, stoa_error *err);
void stoa__hold_frames(stoa_runner *runner, bool held);
// Runs the world's editor, between frames.
void stoa__edit_world(stoa_runner *runner);
// Runs the engine's presentation systems once.
void stoa__run_frame(stoa__engine *engine);

// balancer.c
// It lives in the runner's arena. Returns NULL for want of memory.
struct stoa__balancer *stoa__balancer_create(stoa_runner *runner);
bool stoa__balancer_wants_times(const struct stoa__balancer *self);
// Collects the times that the steps hold, and may move steps to other engines.
void stoa__balancer_add_tick(stoa_runner *runner);

// profiler.c
struct stoa__profiler *stoa__profiler_create(stoa_runner *runner);
void stoa__profiler_destroy(struct stoa__profiler *self);
void stoa__profiler_set_running(stoa_runner *runner, bool running);
// Call it before an engine runs a step, or with NULL when its next steps are not profiled.
void stoa__profiler_watch(stoa__engine *engine, stoa__step *step, uint64_t tick);
// For the leader, when a run of ticks that were not profiled ends.
void stoa__profiler_add_unprofiled(stoa_runner *runner);
// Each collects the times that the steps hold.
void stoa__profiler_add_tick(stoa_runner *runner);
void stoa__profiler_add_frame(stoa__engine *engine, uint64_t tick);
