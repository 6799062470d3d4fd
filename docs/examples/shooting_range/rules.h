// The game's own components, and the systems that play it.
#pragma once

#include <stoa/core.h>
#include <stoa/level.h>

enum {
    TICK_RATE = 35,
    ROUND_TICKS = 30 * TICK_RATE,
};

// Slides north and south, and turns round at whatever it meets.
typedef struct target {
    float speed;     // Map units a second, to the north.
    uint32_t points; // For hitting it.
} target;
STOA_COMPONENT(target, STOA_FIELDS(STOA_FIELD(target, speed), STOA_FIELD(target, points)));

typedef struct gun {
    uint32_t reloading; // Ticks until it can fire again.
} gun;
STOA_COMPONENT(gun, .snapshot = true, STOA_FIELDS(STOA_FIELD(gun, reloading)));

// What lasts from round to round.
typedef struct scoreboard {
    uint32_t round; // From 0.
    uint32_t points;
} scoreboard;
STOA_SINGLETON(scoreboard, .snapshot = true,
               STOA_FIELDS(STOA_FIELD(scoreboard, round), STOA_FIELD(scoreboard, points)));

// The systems borrow the level.
bool add_rules(stoa_world *world, const stoa_level *level, stoa_error *err);
