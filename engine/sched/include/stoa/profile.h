// What a runner that was created with `.profile` has measured. Any thread may call these at any
// time. Results are placed in the arena, and names last as long as the runner. On failure, each
// fills err and returns NULL.
#pragma once

#include <stoa/arena.h>
#include <stoa/linkage.h>
#include <stoa/runner.h>

STOA_BEGIN_DECLS

// The runner's own steps are listed too, as "(begin)", "(merge)" and "(end)". The last merges
// too, and publishes the snapshot.
typedef struct stoa_system_profile {
    const char *name;
    uint32_t engine; // That of its last call; indexes stoa_profile.engines.
    bool presentation;
    uint64_t calls;
    double mean_ms, longest_ms;
    double wait_ms;       // For each call, idle until systems on other engines finished.
    const char *waits_on; // The one that it waited for longest, or NULL.
    bool critical;        // On the critical path.
    // For each call: the time of all the threads that worked for it, and the part of that which
    // was in no parallel job, so that more workers cannot shorten it.
    double work_ms, serial_ms;
    bool on_serial_path;
} stoa_system_profile;

typedef struct stoa_engine_profile {
    const char *name;
    double load; // The share of the running time that it spent in systems, from 0 to 1.
} stoa_engine_profile;

typedef struct stoa_profile {
    uint64_t ticks, timed_ticks; // The systems' shares come from those that were timed.
    double ms_per_tick;          // From a tick's beginning to its end, over all ticks.
    double critical_path_ms;     // The longest chain of dependent systems: no layout is faster.
    const stoa_system_profile *systems; // Simulation, then presentation, in canonical order.
    const stoa_engine_profile *engines;
    uint32_t system_count, engine_count;
    uint32_t workers; // Counting the engine that has the job, so there is one thread fewer.
    double work_ms;   // Of a tick's systems together: about what it would take on one thread.
    // The longest chain of their serial parts. No number of threads makes a tick shorter.
    double serial_path_ms;
    uint64_t frames; // These two are of the engine whose frames take longest.
    double ms_per_frame;
} stoa_profile;

// Covers every run so far.
const stoa_profile *stoa_profile_report(stoa_runner *runner, stoa_arena *arena, stoa_error *err);

#define STOA_PROFILE_WORST 5

// One tick, or one engine's frame.
typedef struct stoa_profile_peak {
    uint64_t tick; // As in stoa_profile_span.
    double ms;
    const double *system_ms; // What each of stoa_profile.systems took in it.
} stoa_profile_peak;

typedef struct stoa_profile_peaks {
    stoa_profile_peak ticks[STOA_PROFILE_WORST], frames[STOA_PROFILE_WORST]; // The longest first.
    uint32_t tick_count, frame_count;
} stoa_profile_peaks;

// The longest of all the ticks that were timed, and of all frames.
const stoa_profile_peaks *stoa_profile_worst(stoa_runner *runner, stoa_arena *arena,
                                             stoa_error *err);

// Two simulation systems whose declared access keeps them from running at once, in any layout.
typedef struct stoa_profile_conflict {
    uint32_t later, earlier; // Index stoa_profile.systems.
    const stoa_type *type;   // One that they conflict over, or NULL if either is exclusive.
    const char *reason;      // "splash sends damage, which it reads", where "it" is the later.
    // The most that a tick could gain if they overlapped: the shorter one's time, or else their
    // serial parts together, as the rest already has all the workers.
    double ms;
} stoa_profile_conflict;

// The costliest, in order, up to `most`. Systems with a merge between them are left out.
const stoa_profile_conflict *stoa_profile_conflicts(stoa_runner *runner, size_t most,
                                                    stoa_arena *arena, size_t *count,
                                                    stoa_error *err);

#define STOA_PROFILE_KEPT_SPANS 262144
#define STOA_PROFILE_KEPT_PARTS 65536

// One call of a system. Times are those of stoa_clock_now.
typedef struct stoa_profile_span {
    uint64_t ready, start, end; // It waited from ready to start.
    uint64_t tick;
    uint16_t system, waited_on; // Index stoa_profile.systems; equal if it did not wait.
    uint16_t engine;
} stoa_profile_span;

// The timed calls that ended at `since` or later, for a timeline. A runner keeps only the latest.
const stoa_profile_span *stoa_profile_spans(stoa_runner *runner, uint64_t since, stoa_arena *arena,
                                            size_t *count, stoa_error *err);

// The tasks of one parallel job that one thread ran without a break: chunks of stoa_parallel_each,
// strips of a frame or pieces of a snapshot.
typedef struct stoa_profile_part {
    uint64_t start, end;
    uint64_t tick;
    uint32_t tasks;                 // How many. Other threads may have run some between these two,
    uint32_t first_task, last_task; // and the last may have the lower number.
    uint16_t system;                // Whose job it was; indexes stoa_profile.systems.
    uint16_t thread; // Indexes stoa_profile.engines. Past their end come worker 1, worker 2...
} stoa_profile_part;

// The parts of timed calls that ended at `since` or later. A runner keeps only the latest. A job
// that could not be shared, having one task or one worker, has none.
const stoa_profile_part *stoa_profile_parts(stoa_runner *runner, uint64_t since, stoa_arena *arena,
                                            size_t *count, stoa_error *err);

// Writes the kept calls as a Chrome and Perfetto trace: a process for each runner, named after its
// layout, with a track for each engine and each worker that ran. Returns false on failure.
bool stoa_profile_write_trace(stoa_runner *const *runners, size_t count, const char *path,
                              stoa_error *err);

typedef struct stoa_layout_advice {
    const char *yaml;   // A layout file.
    uint32_t engines;   // Those that simulate.
    double ms_per_tick; // Predicted from the measured costs.
} stoa_layout_advice;

// Spreads the simulation over at most `engines` engines (0 means one for each processor), using no
// more than pay for their hand-overs.
const stoa_layout_advice *stoa_profile_suggest(stoa_runner *runner, uint32_t engines,
                                               stoa_arena *arena, stoa_error *err);

STOA_END_DECLS
