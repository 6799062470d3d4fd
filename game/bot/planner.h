// One search of the graph, cheapest first, for ways to a level's triggers and to entities.
//
// An optimistic search goes on past what is shut. Once it has reached a trigger, and the key to it,
// an edge that the trigger would open counts as open, and remembers that it rests on it. Following
// those dependencies back from the goal gives the first thing to do.
#pragma once

#include "heights.h"

#include <stoa/components.h>
#include <stoa/search.h>

// An entity to touch or, given a range, to shoot.
typedef struct target {
    stoa_entity entity;
    stoa_place place;
    float height, range;
    uint32_t keys;   // That it gives.
    uint32_t number; // Its actor's, if triggers wait for its death.
    uint32_t worth;  // The most that it may cost; 0 is anything.
    bool final;      // The search ends at it.
} target;

// Goals are numbered: first the map's triggers, and then the targets.
typedef struct goal_state {
    bool found;    // A place has been reached from which it can be done,
    bool open;     // and so have the keys that it takes.
    uint32_t when; // How: one stoa_when, or 0 for a target.
    uint32_t cost, node;
    uint32_t edge;   // The one that crosses its line.
    uint32_t wall;   // The one to cross, press or shoot.
    uint32_t after;  // A goal that comes first, such as its key, or STOA_NONE.
    bool lasts;      // What it does stays done.
    bool ordered;    // `detour` has been worked out:
    uint32_t detour; // the first that it rests on, or STOA_NONE.
} goal_state;

// How often a trigger has been set off: in all, and since the bot last got anywhere new.
typedef struct attempts {
    uint32_t all, lately;
} attempts;

typedef struct planner_desc {
    stoa_place from;
    uint32_t keys;
    bool optimistic;
    bool jumps;      // It may jump up ledges and over gaps.
    bool reversible; // It takes no step that it cannot take back.
    bool mortal;     // It minds harmful floors.
    bool exits;      // It ends at an exit,
    uint32_t goal;   // or at this one, unless that is STOA_NONE.
    uint32_t limit;  // Of cost; 0 is none.
} planner_desc;

// An edge that is shut for now.
typedef struct blocked_edge {
    uint32_t from, edge, next;
} blocked_edge;

typedef struct planner {
    stoa_nav_graph *graph;
    heights *known;
    STOA_ARRAY(target) targets; // The caller's to fill.
    STOA_ARRAY(goal_state)
    goals;           // By goal. One more, the last, is for a floor that ends the level.
    attempts *tried; // By trigger; the caller's to keep. Each late one makes it dearer.
    STOA_ARRAY(uint16_t) failures; // By node: how often the bot has failed to get there.
    STOA_ARRAY(uint8_t)
    known_costs; // By edge: what one that never changes adds to its cost, from 1.
    // A label's `edge` is STOA_NONE after a jump or a teleport. Its `state` is the assumption that
    // holds there, and its `trigger` the one that the last step rests on, or STOA_NONE.
    stoa_search search;

    planner_desc desc;
    stoa_space space;
    const stoa_sector_status *floors;
    uint32_t keys;
    uint32_t reached; // The goal at which it ended, or STOA_NONE.

    STOA_ARRAY(blocked_edge) blocked;
    STOA_ARRAY(uint32_t) shootables; // Triggers that wait to be shot.
    uint32_t *first_blocked;         // By sector.
} planner;

bool planner_create(planner *planner, stoa_nav_graph *graph, heights *known, stoa_arena *arena);
void planner_release(planner *planner);

// Returns the goal at which it ended, or STOA_NONE.
uint32_t planner_run(planner *planner, const stoa_world *world, planner_desc desc);

// These two take a goal that the last search opened, and give it back if nothing comes before it.

// The first key or switch to go out of the way for.
uint32_t planner_first_detour(planner *planner, uint32_t goal);
// The first thing to do on the way, such as a door to open.
uint32_t planner_first_step(const planner *planner, uint32_t goal);

static inline uint32_t trigger_count_of(const planner *planner) {
    return planner->graph->map->trigger_count;
}

static inline uint32_t failures_at(const planner *planner, uint32_t node) {
    return node < planner->failures.count ? planner->failures.items[node] : 0;
}

// Makes a node dearer from now on.
void planner_note_failure(planner *planner, uint32_t node);

// NULL if the goal is not a target.
static inline const target *target_of(const planner *planner, uint32_t goal) {
    uint32_t index = goal - trigger_count_of(planner);
    return index < planner->targets.count ? &planner->targets.items[index] : NULL;
}

// The rest is for the planner's own files.

// planner.c
void planner_offer(planner *planner, uint32_t index, stoa_search_label way);
void planner_enter(planner *planner, stoa_place place, stoa_search_label way);

// openers.c: tries a shut edge with the triggers that are open, and again as more are.
void openers_try(planner *planner, uint32_t from, uint32_t way);
void openers_add(planner *planner, uint32_t trigger);

// goals.c
bool goals_reset(planner *planner);
void goals_at_node(planner *planner, uint32_t index);
// Returns whether the body is still there after crossing.
bool goals_on_edge(planner *planner, uint32_t from, uint32_t way, uint32_t opener);

// jumps.c
void jumps_try(planner *planner, uint32_t from, uint32_t way);
// Seconds in the air from a jump until the feet come down to `rise` above where they began.
// `headroom` is the space over the head at the ledge: a ceiling cuts the jump short.
float jump_seconds(float rise, float headroom);

static inline bool is_passable(const planner *planner, stoa_passage kind) {
    return kind == STOA_PASSAGE_WALK || (kind == STOA_PASSAGE_DROP && !planner->desc.reversible) ||
           (kind == STOA_PASSAGE_JUMP && planner->desc.jumps);
}
