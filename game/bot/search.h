// One search of the graph, cheapest first, for ways to a level's triggers and to entities.
//
// A hopeful search goes on past what is shut. Once it has reached a trigger, and the key to it, an
// edge that the trigger would open counts as open, and remembers that it rests on it. Following
// those debts back from the goal gives the first thing to do.
#pragma once

#include "bot/heights.h"

#include <stoa/components.h>

// An entity to touch or, given a range, to shoot.
typedef struct quarry {
    stoa_entity entity;
    stoa_place place;
    float height, range;
    uint32_t keys;   // That it gives.
    uint32_t number; // Its actor's, if triggers wait for its death.
    uint32_t worth;  // The most that it may cost; 0 is anything.
    bool final;      // The search ends at it.
} quarry;

// Goals are numbered: first the map's triggers, and then the quarries.
typedef struct chance {
    bool found;    // A place has been reached from which it can be done,
    bool open;     // and so have the keys that it takes.
    uint32_t when; // How: one stoa_when, or 0 for a quarry.
    uint32_t cost, node;
    uint32_t edge;   // The one that crosses its line.
    uint32_t wall;   // The one to cross, press or shoot.
    uint32_t after;  // A goal that comes first, such as its key, or STOA_NONE.
    bool lasts;      // What it does stays done.
    bool ordered;    // `detour` has been worked out:
    uint32_t detour; // the first that it rests on, or STOA_NONE.
} chance;

// How often a trigger has been set off: in all, and since the bot last got anywhere new.
typedef struct attempts {
    uint32_t all, lately;
} attempts;

// How a search has reached a node.
typedef struct label {
    uint32_t round; // Of the search that wrote it.
    uint32_t cost, from;
    uint32_t edge;    // STOA_NONE after a leap or a teleport.
    uint32_t given;   // The premise that holds here.
    uint32_t support; // The trigger that this last step rests on, or STOA_NONE.
    bool settled;
} label;

typedef struct search_desc {
    stoa_place from;
    uint32_t keys;
    bool hopeful;
    bool athletic;  // It may jump up ledges and over gaps.
    bool timid;     // It takes no step that it cannot take back.
    bool mortal;    // It minds harmful floors.
    bool exits;     // It ends at an exit,
    uint32_t goal;  // or at this one, unless that is STOA_NONE.
    uint32_t limit; // Of cost; 0 is none.
} search_desc;

// An edge that is shut for now.
typedef struct stalled {
    uint32_t from, edge, next;
} stalled;

typedef struct search {
    graph *ways;
    heights *known;
    LIST(quarry) quarries; // The caller's to fill.
    LIST(chance) chances;  // By goal. One more, the last, is for a floor that ends the level.
    attempts *tried;       // By trigger; the caller's to keep. Each late one makes it dearer.
    LIST(label) labels;    // By node.

    search_desc desc;
    stoa_space space;
    const stoa_sector_status *floors;
    uint32_t round, keys;
    uint32_t reached; // The goal at which it ended, or STOA_NONE.
    LIST(uint64_t) heap;
    LIST(stalled) stalls;
    LIST(uint32_t) targets; // Triggers that wait to be shot.
    uint32_t *first_stall;  // By sector.
} search;

bool search_create(search *seeker, graph *ways, heights *known, stoa_arena *arena);
void search_release(search *seeker);

// Returns the goal at which it ended, or STOA_NONE.
uint32_t search_run(search *seeker, const stoa_world *world, search_desc desc);

// These two take a goal that the last search opened, and give it back if nothing comes before it.

// The first key or switch to go out of the way for.
uint32_t search_first_detour(search *seeker, uint32_t goal);
// The first thing to do on the way, such as a door to open.
uint32_t search_first_step(const search *seeker, uint32_t goal);

static inline uint32_t trigger_count_of(const search *seeker) {
    return seeker->ways->land->map->trigger_count;
}

// NULL if the goal is not a quarry.
static inline const quarry *quarry_of(const search *seeker, uint32_t goal) {
    uint32_t index = goal - trigger_count_of(seeker);
    return index < seeker->quarries.count ? &seeker->quarries.items[index] : NULL;
}

// The rest is for the search's own files.

// search.c
void search_offer(search *seeker, uint32_t index, label way);
void search_arrive(search *seeker, stoa_place place, label way);

// supports.c: tries a shut edge with the triggers that are open, and again as more are.
void supports_try(search *seeker, uint32_t from, uint32_t way);
void supports_add(search *seeker, uint32_t trigger);

// chances.c
bool chances_reset(search *seeker);
void chances_at_node(search *seeker, uint32_t index);
// Returns whether the walker is still there after crossing.
bool chances_on_edge(search *seeker, uint32_t from, uint32_t way, uint32_t support);

// leaps.c
void leaps_try(search *seeker, uint32_t from, uint32_t way);
// Seconds in the air from a jump until the feet come down to `rise` above where they began.
float leap_seconds(float rise);

static inline bool is_passable(const search *seeker, passage kind) {
    return kind == PASSAGE_WALK || (kind == PASSAGE_DROP && !seeker->desc.timid) ||
           (kind == PASSAGE_JUMP && seeker->desc.athletic);
}
