// A runner owns the engines that tick a world's systems. One thread, the main thread, creates it,
// runs it and destroys it. Between runs the world is the caller's: save, load or change level then.
#pragma once

#include <stoa/demo.h>
#include <stoa/layout.h>
#include <stoa/linkage.h>
#include <stoa/pool.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

typedef struct stoa_runner stoa_runner;

typedef struct stoa_runner_desc {
    const stoa_layout *layout; // NULL means dual. It need not outlive the call.
    // The threads that work at once on ticks, snapshots and frames; 0 means one for each processor.
    uint32_t workers;
    bool headless; // Leaves out the presentation systems and their snapshots.
    // Systems that the layout may name though the world lacks them. NULL, or it ends in NULL.
    const char *const *absent_systems;
    // Measures, for stoa/profile.h. To cost under 2%, it times only a random sample of ticks when
    // they are very short and run flat out.
    bool profile;
    bool profile_every_tick; // With `profile`: takes no sample, whatever that costs.
    // Makes the taking of input, with `before_tick`, a step of this name, so that a profile shows
    // a bot apart from "(begin)". May be NULL.
    const char *input_step;
} stoa_runner_desc;

// Starts the engines. The world must outlive the runner, and has one runner at a time. desc may be
// NULL. On failure, fills err and returns NULL.
stoa_runner *stoa_runner_create(stoa_world *world, const stoa_runner_desc *desc, stoa_error *err);
void stoa_runner_destroy(stoa_runner *runner);

// Has the world to itself, on a simulation engine. Returning false ends the run.
typedef bool stoa_tick_hook(stoa_world *world, void *context);

typedef struct stoa_run_desc {
    uint64_t ticks;      // Returns after this many more; 0 means no limit.
    bool real_time;      // Keeps to the world's tick rate. Otherwise it runs flat out.
    uint32_t frame_rate; // Most frames a second on each engine; 0 means 500.
    // Called before each tick, and free to change its input through stoa_write_all. A demo records
    // only the input, so other changes do not replay.
    stoa_tick_hook *before_tick;
    stoa_tick_hook *after_tick;
    void *context;
    stoa_demo *record; // Each tick is appended.
    // Supplies the input, from where it last stopped. The run ends with the demo, or fails with
    // the first tick and component that differ.
    stoa_demo *replay;
    // Draws one frame of each tick and no others, and lets the next tick begin once that frame has.
    // So every layout does the same work, as a benchmark needs. `frame_rate` is ignored.
    bool frame_each_tick;
} stoa_run_desc;

// Runs until something stops it. The calling thread is the engine `main`. desc may be NULL. When
// this returns, no system is running.
bool stoa_runner_run(stoa_runner *runner, const stoa_run_desc *desc, stoa_error *err);

// Any thread may call the rest.

// The runner of the tick's world, or NULL if it has none.
stoa_runner *stoa_tick_runner(const stoa_tick *tick);

// The runner's workers, for the calling engine to use until its system returns. Several engines
// may run jobs at once, and a tick's go before a frame's. Tasks start in no promised order. Returns
// NULL on a thread that is no engine, and inside the engine's own job.
stoa_pool *stoa_runner_pool(stoa_runner *runner);

// Ends the run in progress after its current tick, or else the next run at once.
void stoa_runner_stop(stoa_runner *runner);

// While paused, frames go on, and ticks run only when stepped.
void stoa_runner_pause(stoa_runner *runner, bool paused);
bool stoa_runner_paused(const stoa_runner *runner);
void stoa_runner_step(stoa_runner *runner);

// Returns the input that the next tick will take: an array of the world's input type, by player
// slot. Fields keep their values from tick to tick, but for those declared `.latched`. Unlock
// promptly: the next tick waits for it. A world with no input type gives NULL; unlock even then.
void *stoa_runner_lock_input(stoa_runner *runner);
void stoa_runner_unlock_input(stoa_runner *runner);
const stoa_type *stoa_runner_input_type(const stoa_runner *runner); // NULL if there is none.

STOA_END_DECLS
