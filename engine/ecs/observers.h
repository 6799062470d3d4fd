// What a tick tells a world's history and its watches. With neither, each call is one test.
#pragma once

#include "state.h"

#include <stoa/history.h>

// A value of the watched type, with lists of its own.
typedef struct stoa__sample {
    void *value; // NULL if the entity lacks it.
    stoa_arena memory;
} stoa__sample;

typedef struct stoa__finding {
    stoa_watch_cause cause;
    const char *system;
    // It holds at every tick from the first to the last. The first is that of the change, if any.
    uint64_t first, last;
    stoa__sample before, after;
} stoa__finding;

// During a tick it is touched only after a system that may write its type, or in a merge. The
// schedule runs no two of those at once.
struct stoa_watch {
    stoa_world *world;
    stoa_watch_desc desc;
    struct stoa_watch *next;
    bool is_suspended; // While a history moves the world.
    bool has_news;     // In this tick.
    stoa__sample seen;
    stoa__finding found;
};

// watch.c

void stoa__watches_begin_tick(stoa_world *world);
// system is NULL for a cause that has none.
void stoa__watches_look(stoa_world *world, stoa_watch_cause cause, const stoa__system *system);
void stoa__watches_end_tick(stoa_world *world);

// Takes the value as it now is, and as no change.
void stoa__watch_resume(stoa_watch *watch);
void stoa__finding_release(stoa__finding *finding);

// history/record.c

void stoa__history_begin_tick(stoa_history *history);
void stoa__history_end_tick(stoa_history *history);

static inline void stoa__observe_begin(stoa_world *world) {
    if (world->watches) stoa__watches_begin_tick(world);
    if (world->history) stoa__history_begin_tick(world->history);
}

static inline void stoa__observe(stoa_world *world, stoa_watch_cause cause,
                                 const stoa__system *system) {
    if (world->watches) stoa__watches_look(world, cause, system);
}

static inline void stoa__observe_end(stoa_world *world) {
    if (world->history) stoa__history_end_tick(world->history);
    if (world->watches) stoa__watches_end_tick(world);
}
