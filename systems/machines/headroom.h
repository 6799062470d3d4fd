// The room that a body had before a plane moved, and the room that it has now.
#pragma once

#include "specials.h"

#include <stoa/storeys.h>

// Map units by which a body may be in a wall or a floor and only touch it.
#define TOUCH 0.25f

typedef struct plane_move {
    stoa_space space; // As it is now.
    stoa_pieces moved;
    stoa_sector_state before;
} plane_move;

// The highest floor and the lowest ceiling that a body reaches over.
typedef struct room {
    double floor, ceiling;
} room;

typedef struct headroom {
    room before, now;
} headroom;

// `at_centre` leaves out what it only overlaps. False if the body reaches over nothing that has
// moved. The position is in the level.
bool stoa__measure_headroom(const plane_move *move, const stoa_position *position,
                            const stoa_body *body, headroom *found, headroom *at_centre);
