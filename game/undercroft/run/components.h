// The state of a run.
#pragma once

#include "floor/floor.h"

#include <stoa/component.h>

enum {
    TITLE_SIZE = 48,
    OFFERED_RELICS = 3,
};

// Makes an actor a relic. Its other components pass to whoever holds it.
typedef struct relic {
    char title[TITLE_SIZE], text[120];
} relic;
STOA_COMPONENT(relic, STOA_FIELDS(STOA_FIELD(relic, title), STOA_FIELD(relic, text)));

// Makes an actor an elite trait. It passes to a monster along with the actor's other components.
typedef struct elite {
    char title[TITLE_SIZE]; // Such as "Blazing".
    uint32_t from_floor;
    uint32_t parting; // What it leaves when it dies, once.
    uint32_t prize;   // Likewise; the floor gives this.
} elite;
STOA_COMPONENT(elite, .replicate = true,
               STOA_FIELDS(STOA_FIELD(elite, title), STOA_FIELD(elite, from_floor),
                           STOA_FIELD(elite, parting, .asset = "actor"),
                           STOA_FIELD(elite, prize, .asset = "actor")));

// At each third of its health that it loses, it grows faster and calls for help.
enum {
    MOST_SERVANTS = 16 // At a time: as many as fit in a ring around it.
};

typedef struct boss {
    char title[TITLE_SIZE];
    uint32_t servant, servants; // An actor, and how many.
    uint32_t phase;
} boss;
STOA_COMPONENT(boss, .replicate = true,
               STOA_FIELDS(STOA_FIELD(boss, title), STOA_FIELD(boss, servant, .asset = "actor"),
                           STOA_FIELD(boss, servants), STOA_FIELD(boss, phase)));

// A player's part in the run.
typedef struct run_player {
    uint32_t relics[FLOOR_COUNT]; // By the floor after which each was taken; 0 is none.
    char slain_by[2 * TITLE_SIZE];
    stoa_entity foe;    // The elite or boss last fought,
    uint32_t foe_ticks; // which shows for this much longer.
} run_player;
STOA_COMPONENT(run_player, .name = "delver", .replicate = true,
               STOA_FIELDS(STOA_FIELD(run_player, relics, .asset = "actor"),
                           STOA_FIELD(run_player, slain_by), STOA_FIELD(run_player, foe),
                           STOA_FIELD(run_player, foe_ticks)));

// What a player has to choose from in the intermission.
typedef struct relic_offer {
    uint32_t relics[OFFERED_RELICS];
    uint32_t count, marked;
    bool taken;
    int8_t lean;  // In the last tick, so that a held key counts once.
    bool pushing; // Likewise.
} relic_offer;
STOA_COMPONENT(relic_offer, .replicate = true,
               STOA_FIELDS(STOA_FIELD(relic_offer, relics, .asset = "actor"),
                           STOA_FIELD(relic_offer, count), STOA_FIELD(relic_offer, marked),
                           STOA_FIELD(relic_offer, taken), STOA_FIELD(relic_offer, lean),
                           STOA_FIELD(relic_offer, pushing)));

typedef struct floor_record {
    char title[TITLE_SIZE];
} floor_record;
STOA_STRUCT(floor_record, STOA_FIELDS(STOA_FIELD(floor_record, title)));

// The whole run so far.
typedef struct descent {
    floor_record floors[FLOOR_COUNT];
    uint32_t ticks; // In floors, not between them.
    uint32_t kills, elites;
    uint32_t secrets;       // Of the floors above.
    bool cheated;           // The console or a walk through walls has changed it.
    uint32_t ticks_leaving; // Since the last player chose a relic.
} descent;
STOA_SINGLETON(descent, .replicate = true,
               STOA_FIELDS(STOA_STRUCT_FIELD(descent, floors, floor_record),
                           STOA_FIELD(descent, ticks), STOA_FIELD(descent, kills),
                           STOA_FIELD(descent, elites), STOA_FIELD(descent, secrets),
                           STOA_FIELD(descent, cheated), STOA_FIELD(descent, ticks_leaving)));
