// The insides of worlds, ticks and systems, for engine/ecs and engine/sched.
#pragma once

#include "buffer.h"
#include "caches.h"
#include "groups.h"
#include "heap.h"
#include "relations.h"

#include <stoa/inspect.h>
#include <stoa/save.h>
#include <stoa/system.h>

#include <stdatomic.h>

enum {
    STOA__MAX_ASSET_KINDS = 32,
    STOA__SYSTEM_DIRECTORY_SIZE = 16 * STOA_MAX_ACCESS, // For its reads, its writes and the input.
    STOA__OUTSIDE = STOA_MAX_SYSTEMS, // The sender of an event that no system sent.
};

// The first error that any thread reports.
typedef struct stoa__fault {
    atomic_bool claimed, written;
    stoa_error error;
} stoa__fault;

typedef struct stoa__mail {
    stoa__buffer events;
    stoa_arena lists; // Theirs.
} stoa__mail;

// A system's own copy of the events that it reads.
typedef struct stoa__inbox {
    const stoa_type *type;
    stoa__mail arriving, shown;
} stoa__inbox;

// What a system has sent of one type in its `.sends`, and is not yet in the queue. See events.c.
typedef struct stoa__held_events {
    stoa__map *queue;
    stoa__buffer events;
} stoa__held_events;

struct stoa_tick {
    stoa_scope scope;
    struct stoa__system *system;
    stoa__buffer commands, outbox, results, calls;
    stoa_random random;
    bool random_ready;
    bool is_chunk; // Of a parallel call.

    const stoa_world *current, *previous;
    float blend;
};

// The buffers of a task of a parallel call, which it keeps from call to call.
typedef struct stoa__task_buffers {
    stoa__buffer commands, outbox, results, calls;
    stoa_arena stand_ins;
} stoa__task_buffers;

// What a system's parallel calls of one function have lately taken.
typedef struct stoa__call_cost {
    uintptr_t function;
    uint64_t per_chunk; // Nanoseconds.
} stoa__call_cost;

enum {
    STOA__CALL_COSTS = 8
};

typedef struct stoa__system {
    stoa_system_desc desc;
    uint32_t position; // In the canonical order.
    uint32_t lane;
    stoa_tick tick;
    stoa__directory readable, writable;
    stoa__map *directory_room[2][STOA__SYSTEM_DIRECTORY_SIZE];
    stoa__buffer tasks; // Of stoa__task_buffers.
    stoa__call_cost call_costs[STOA__CALL_COSTS];
    stoa_arena results; // Of this run's parallel calls.
    stoa__inbox inboxes[STOA_MAX_ACCESS];
    stoa__held_events held[STOA_MAX_ACCESS];
    uint32_t inbox_count, held_count;
} stoa__system;

typedef struct stoa__load_notes {
    stoa_load_note *all;
    uint64_t *keys; // One for each, by which it is known again.
    size_t count;
    stoa_arena arena;
} stoa__load_notes;

typedef void stoa__task(void *context, uint32_t task, uint32_t worker);

struct stoa_world {
    stoa_scope scope;
    stoa_world_desc desc;
    uint64_t tick;
    bool is_snapshot;
    bool is_replica; // It may lack an entity's parent.
    stoa_arena names;

    stoa__directory directory;
    stoa__map *maps; // With room for the most, as none may move.
    uint32_t map_count;
    uint16_t
        cosmetic_maps[STOA_MAX_TYPES]; // The numbers of those components, which are in no group.
    uint32_t cosmetic_count;
    stoa__ids ids;
    stoa__groups groups;
    stoa__relations relations;
    stoa__heap heap;
    stoa__load_notes load_notes;
    stoa__caches caches;

    stoa__system **systems;
    uint32_t system_count, system_capacity;
    bool needs_sorting; // A system has been added that may belong earlier.
    bool holds_events;  // Systems may run out of order, so those that only send hold their events.
    stoa_asset_kind asset_kinds[STOA__MAX_ASSET_KINDS];
    uint32_t asset_kind_count;
    stoa_world_editor editor;
    struct stoa_history *history;
    struct stoa_watch *watches; // A list.

    stoa__fault fault;   // The state can no longer be trusted.
    stoa__fault failure; // From stoa_tick_fail; it ends one run.
    atomic_bool stopping;

    // While a runner exists, it lends its workers through these.
    struct stoa_runner *runner;
    uint32_t workers;
    void (*share_out)(struct stoa_runner *runner, stoa__task *run, void *context, uint32_t count);
    // And through this, it waits for the frames being drawn and holds the next back, or lets them
    // go.
    void (*hold_frames)(struct stoa_runner *runner, bool held);
};

static inline bool stoa__in_snapshots(const stoa_type *type) {
    return type->snapshot || type->replicate;
}

static inline stoa__map *stoa__directory_find(const stoa__directory *directory,
                                              const stoa_type *type) {
    for (uint32_t at = stoa__directory_home(directory, type);; at = (at + 1) & directory->mask) {
        stoa__map *map = directory->maps[at];
        if (!map || map->type == type) return map;
    }
}

// world.c
void stoa__directory_add(stoa__directory *directory, stoa__map *map);
// Adds an empty map to the world's list and its directory. Returns NULL if there is no memory.
stoa__map *stoa__world_add_map(stoa_world *world, const stoa_type *type);
const stoa_asset_kind *stoa__asset_kind(const stoa_world *world, const char *kind);
void stoa__fault_raise(stoa__fault *fault, const stoa_error *error);
void stoa__fault_reset(stoa__fault *fault);
bool stoa__fault_check(const stoa__fault *fault, stoa_error *err);
// Raises the world's fault, naming the system if the scope is a tick.
__attribute__((cold, format(printf, 3, 4))) void
stoa__complain(const stoa_scope *scope, stoa_status code, const char *format, ...);
void stoa__complain_full(const stoa_scope *scope, const char *what);

// access.c
// For a type that is not in the scope's directory. A system that did not declare it is at fault,
// but gets the map all the same, so that it lives to the end of the tick and the fault is reported.
__attribute__((cold)) stoa__map *stoa__undeclared(const stoa_scope *scope, const stoa_type *type,
                                                  bool writes);
// Zeroed values for a caller at fault that does not expect NULL.
void *stoa__stand_in(const stoa_scope *scope, const stoa_type *type, size_t count);

// commands.c
// Applies a tick's commands, or delivers its events, and empties the buffer.
void stoa__apply_commands(stoa_tick *tick, stoa__buffer *commands);
// False, and a fault, for the tick of a presentation system.
bool stoa__may_change(const stoa_scope *scope);

// events.c
// NULL unless the system only sends this type, or also reads it.
stoa__held_events *stoa__find_held(stoa__system *system, const stoa_type *type);
void stoa__queue_event(stoa_scope *scope, stoa__map *queue, const void *value);
// Queues or holds an event of a system that has just run.
void stoa__deliver_event(stoa_tick *tick, stoa__map *queue, const void *value);
// Shows a simulation system that is about to run what earlier ones hold.
void stoa__collect_events(stoa__system *system);
// Queues all that the first so many systems hold.
void stoa__flush_events(stoa_world *world, uint32_t systems);

// system.c
void stoa__system_destroy(stoa__system *system);
stoa__system *stoa__find_system(const stoa_world *world, const char *name);
// The system that has this name in its `formerly`, or NULL.
stoa__system *stoa__find_successor(const stoa_world *world, const char *name);
bool stoa__systems_conflict(const stoa__system *later, const stoa__system *earlier);
// The first of a desc's list of types that the system reads or writes, or NULL.
const stoa_type *stoa__first_touched(const stoa__system *system, const stoa_type *const *types);
void stoa__run_system(stoa__system *system);
void stoa__present_system(stoa__system *system, const stoa_world *current,
                          const stoa_world *previous, float blend);
// A tick is begin, the systems with any merges among them, a merge, and end.
void stoa__begin_tick(stoa_world *world);
void stoa__merge(stoa_world *world);
void stoa__end_tick(stoa_world *world);
// Reports a fault or a failure, and clears the failure and any request to stop.
bool stoa__finish_run(stoa_world *world, stoa_error *err);

static inline bool stoa__wants_editing(const stoa_world *world) {
    return world->editor.when && world->editor.when(world);
}

static inline stoa__map *stoa__readable(const stoa_scope *scope, const stoa_type *type) {
    stoa__map *map = stoa__directory_find(&scope->readable, type);
    return map ? map : stoa__undeclared(scope, type, false);
}

static inline stoa__map *stoa__writable(const stoa_scope *scope, const stoa_type *type) {
    stoa__map *map = stoa__directory_find(&scope->writable, type);
    if (map && map->has_parents) stoa__relations_expire(&scope->world->relations);
    return map ? map : stoa__undeclared(scope, type, true);
}
