// Systems: functions that the engine calls, with the data that they touch declared.
#pragma once

#include <stoa/entities.h>
#include <stoa/linkage.h>
#include <stoa/random.h>

STOA_BEGIN_DECLS

#define STOA_MAX_SYSTEMS 4096
#define STOA_MAX_ACCESS 32

// The parts of a tick, in their order.
typedef enum stoa_phase {
    STOA_PHASE_NONE,         // After all the others.
    STOA_PHASE_INPUT,        // Players' input becomes intent.
    STOA_PHASE_MOVE,         // Things move and collide.
    STOA_PHASE_THINK,        // Actors decide what to do.
    STOA_PHASE_ATTACK,       // Shots and blows are made.
    STOA_PHASE_LEVEL,        // Triggers, doors and hazards answer.
    STOA_PHASE_CONSEQUENCES, // Damage, deaths, pickups and exits.
    STOA_PHASE_COUNT,
} stoa_phase;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): it grows only at its end.
typedef struct stoa_system_desc {
    const char *name; // Unique in the world. Keys its ids and its random stream.
    void (*run)(stoa_tick *tick);
    // For stoa_tick_context. A simulation system keeps nothing here that changes: it would be
    // neither saved nor ordered.
    void *context;

    // `.reads = {STOA_TYPES(velocity)}`. Writing includes reading. A system waits only for earlier
    // ones that write or send what it reads, or touch what it writes. Any other access is a fault
    // that names the system and the type. Input needs no declaration.
    const stoa_type *reads[STOA_MAX_ACCESS];
    const stoa_type *writes[STOA_MAX_ACCESS];
    // Components that it only adds or removes. This registers them, and makes nobody wait.
    const stoa_type *adds[STOA_MAX_ACCESS];

    // The run condition; NULL means always. It may read what the system may. A simulation system
    // that is skipped misses that tick's events.
    bool (*when)(const stoa_tick *tick);
    // Commands merge at the end of each tick. This adds a merge point just before the system,
    // which all earlier systems must reach.
    bool merge_before;

    // A presentation system runs once a frame, not once a tick, and reads the latest snapshot. It
    // writes no simulation state, and needs to declare only the events that it reads.
    bool presentation;
    bool network;       // With `presentation`: runs on the layout's engine for the network.
    bool main_thread;   // Runs on the thread that calls stoa_runner_run, whatever the layout.
    const char *beside; // Runs on the engine of this earlier system, whatever the layout.

    // Called on the system's engine when a runner is created and destroyed, for what belongs to a
    // thread, such as an OpenGL context. stop is called unless start failed.
    bool (*start)(void *context, stoa_error *err);
    void (*stop)(void *context);

    // The canonical order is by phase, then by these two, then by the order of adding. Each names
    // a system, which may be added later. Only the system that names another moves for it.
    stoa_phase phase;
    const char *after, *before;

    // It may touch any registered type, so it waits for every earlier system and every later one
    // waits for it. This is for one that runs code which it does not know, such as actions.
    bool exclusive;
    // Systems whose work it has taken over, separated by spaces. A layout may still name them, and
    // a save's events from them count as its own.
    const char *formerly;

    // Events that it only sends. It waits for nobody on their account, and only later systems that
    // read or write them wait for it. Readers see the same events, in the same order, as if these
    // were in `writes`.
    const stoa_type *sends[STOA_MAX_ACCESS];
} stoa_system_desc;

// Copies desc and registers its types. Add all systems before creating a runner.
bool stoa_world_add_system(stoa_world *world, const stoa_system_desc *desc, stoa_error *err);

// Puts the systems in the canonical order, or fails with the unknown name or the cycle that
// prevents it. A step and a new runner do this too: call it only to fail sooner.
bool stoa_world_sort_systems(stoa_world *world, stoa_error *err);

// Runs one tick on the calling thread, with no runner. Every layout gives the same result.
bool stoa_world_step(stoa_world *world, stoa_error *err);

void *stoa_tick_context(const stoa_tick *tick);
uint64_t stoa_tick_number(const stoa_tick *tick); // Ticks completed before this call.
float stoa_tick_seconds(const stoa_tick *tick);   // The length of a tick.

// This system's own stream, made from the world's seed, the system's name and the tick.
stoa_random *stoa_tick_random(stoa_tick *tick);

// Makes stoa_runner_run return when this tick or frame is over.
void stoa_tick_stop(stoa_tick *tick);

// The same, as a failure with this reason.
void stoa_tick_fail(stoa_tick *tick, const stoa_error *reason);

// For presentation systems, whose tick reads the current snapshot. These last until it returns.
// In them, a type that lacks `.snapshot` reads as empty.
const stoa_world *stoa_tick_current(const stoa_tick *tick);
const stoa_world *stoa_tick_previous(const stoa_tick *tick); // A tick older, or the same.
float stoa_tick_blend(const stoa_tick *tick); // Where to draw, from previous (0) to current (1).

// Handles one span. It may read what the system may, write that span's components, emit, add,
// remove and destroy, but not spawn.
typedef void stoa_span_function(stoa_tick *tick, const stoa_query *span, void *argument);

// What the chunks of a parallel call gave to stoa_add_result, in the order of the chunks. It lasts
// until the system returns.
typedef struct stoa_results {
    void *items;
    size_t size; // Bytes.
} stoa_results;

// Shares a fresh query among the runner's workers, and returns when all is done. The work is cut
// into chunks of `chunk` entities (0 means 1024), each with its own random stream and commands,
// so the result does not depend on the number of workers. Called within a chunk, it is part of that
// chunk, and so are its results.
stoa_results stoa_parallel_each(stoa_tick *tick, stoa_query query, uint32_t chunk,
                                stoa_span_function *run, void *argument);

// The same for anything that can be counted, such as events: from `first` up to `end`.
typedef void stoa_range_function(stoa_tick *tick, size_t first, size_t end, void *argument);
stoa_results stoa_parallel_for(stoa_tick *tick, size_t count, uint32_t chunk,
                               stoa_range_function *run, void *argument);

// From a chunk, has the system's own thread call `run` with a copy of the data, before the parallel
// call returns: to spawn something, for example. Elsewhere, it calls `run` at once.
typedef void stoa_deferred_function(stoa_tick *tick, const void *data);
void stoa_defer(stoa_tick *tick, stoa_deferred_function *run, const void *data, size_t size);

// From a chunk, gives the system a value to take up afterwards. Returns room for
// the caller to fill in. For want of memory, that is a fault, and it returns NULL.
void *stoa_add_result(stoa_tick *tick, size_t size);

STOA_END_DECLS
