// The insides of a runner.
#pragma once

#include "condition.h"
#include "state.h"

#include <stoa/pool.h>
#include <stoa/profile.h>

#define STOA__MAX_STEPS (2 + 2 * STOA_MAX_SYSTEMS)

typedef enum stoa__step_kind {
    STOA__BEGIN, // Takes the input.
    STOA__SYSTEM,
    STOA__MERGE,
    STOA__END, // Merges, records and publishes.
    STOA__PRESENTER,
} stoa__step_kind;

typedef struct stoa__step stoa__step;
typedef struct stoa__engine stoa__engine;

typedef struct stoa__steps {
    stoa__step **items;
    uint32_t count, capacity;
} stoa__steps;

// A system, or a part of a tick that the runner does itself.
struct stoa__step {
    stoa__step_kind kind;
    const char *name;
    stoa__system *system;
    stoa__engine *engine;
    stoa__steps waits;   // On each other engine, the last step that this must follow.
    stoa__steps waiters; // The steps that wait for this one.

    uint64_t start, end;          // Of its last call, if profiling.
    atomic_uint_least64_t rounds; // The ticks that it has finished under this runner.
    char apart[64];               // Keeps that off the cache lines of the next step.
};

typedef void stoa__engine_job(stoa__engine *engine, stoa__system *system);

// A thread. Between runs it sleeps until it is handed a job.
struct stoa__engine {
    stoa_runner *runner;
    const char *name;
    stoa__steps simulation, presentation;
    stoa__condition wake;
    pthread_t thread;
    bool has_thread; // The main engine borrows the caller's.

    stoa__engine_job *job; // NULL ends the thread.
    stoa__system *job_system;
    atomic_bool busy;

    uint64_t rounds;     // The ticks that it has finished.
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
    stoa__engine *engines; // The first is main.
    uint32_t engine_count;
    stoa__engine *leader;     // Begins and ends each tick.
    uint32_t systems_started; // Of the world's list.

    stoa_run_desc run;
    atomic_bool running, paused;
    atomic_uint steps_asked;
    uint64_t ticks_left, next_tick; // The leader's. next_tick is a time.

    pthread_mutex_t input_mutex;
    unsigned char *input;
    pthread_mutex_t pool_mutex;
    stoa_pool *pool; // Made at its first use.
    stoa__exchange exchange;
    struct stoa__profiler *profiler; // NULL unless profiling.
    bool timing;                     // This tick. Set before it begins.
    uint32_t untimed_left;           // Ticks that the profiler will skip.
    atomic_uint_least64_t ticks;     // Finished under this runner.
};

// layout.c
// Fails if the layout names a system that the world lacks.
bool stoa__layout_check(const stoa_layout *layout, const stoa_world *world,
                        const char *const *absent, stoa_error *err);
const char *stoa__layout_name(const stoa_layout *layout);
// The name of the system's engine, or NULL for one of its own.
const char *stoa__layout_engine(const stoa_layout *layout, const stoa_system_desc *system);

// schedule.c
// Lists the steps and the engines, and works out who waits for whom.
bool stoa__schedule(stoa_runner *runner, const stoa_layout *layout, stoa_error *err);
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
// Runs the engine's presentation systems once.
void stoa__hold_frames(stoa_runner *runner, bool held);
// Runs the world's editor, between frames.
void stoa__edit_world(stoa_runner *runner);
void stoa__run_frame(stoa__engine *engine);

// profiler.c
struct stoa__profiler *stoa__profiler_create(stoa_runner *runner);
void stoa__profiler_destroy(struct stoa__profiler *self);
void stoa__profiler_set_running(stoa_runner *runner, bool running);
// Each collects the times that the steps hold.
void stoa__profiler_add_tick(stoa_runner *runner);
void stoa__profiler_add_frame(stoa__engine *engine, uint64_t tick);
