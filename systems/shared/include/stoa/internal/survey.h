// Not API. The walls within a body's reach, found once for all the moves that it tries.
#pragma once

#include <stoa/components/body.h>
#include <stoa/space.h>

enum {
    STOA__MAX_OBSTACLES = 4096 // A body among more than this cannot move.
};

// A wall that stops the body, and the link through which the body meets it, or STOA_NONE.
typedef struct stoa__obstacle {
    uint32_t wall, link;
} stoa__obstacle;

typedef struct stoa__survey {
    stoa_space space;
    const stoa_body *body;
    stoa_place place;
    double radius;
    bool is_wedge;     // The floor and the ceiling may not be parallel.
    bool is_clear;     // No move that it is for can take the centre to a wall.
    bool has_openings; // Otherwise the sector's own planes hold the body after any such move.
    // The highest ledge, the lowest lintel and the lowest floor of the openings within reach.
    double opening_floor, opening_ceiling, lowest_floor;
    // A barrier that it could walk on is within reach; and the highest under its centre.
    bool is_by_deck;
    double deck;
    uint32_t obstacle_count;
    stoa__obstacle obstacles[STOA__MAX_OBSTACLES];
} stoa__survey;
