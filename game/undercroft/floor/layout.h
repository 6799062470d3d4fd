// A floor as rooms on a grid. Zone 0 holds the start, and the key to zone n lies in zone n - 1.
#pragma once

#include "floor/writing.h"

enum {
    GRID_SIZE = 6,
    NO_ROOM = -1,
    SIDE_COUNT = 4,  // East, north, west and south: anticlockwise, by quarter turns.
    GATE_DEPTH = 48, // Of an arch, a door or a lock.
};

static const int32_t side_steps[SIDE_COUNT][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static inline int32_t opposite_side(int32_t side) {
    return (side + 2) % SIDE_COUNT;
}

typedef struct floor_area {
    int32_t center[2], half[2];
} floor_area;

typedef struct floor_room {
    // Set by lay_out.
    int32_t cell[2], zone;
    int32_t links[SIDE_COUNT]; // The room that each side leads to, or NO_ROOM.
    int32_t entrance;          // The side that leads to an earlier room. The start has none.
    piece_role role;
    const stoa_yaml_node *prize; // An actor, or NULL.
    bool guarded;

    // Set by fit_rooms.
    const piece *kind;
    const binding *scope;
    int32_t turn; // Quarter turns.
    int32_t base; // The height of its floor 0.
    bool has_door[SIDE_COUNT];
    int32_t sills[SIDE_COUNT]; // The height of each door above the base.
    floor_area area, annex;    // An annex lies off the grid, beyond a portal. Most have no size.
} floor_room;

typedef struct floor_layout {
    floor_room rooms[MAX_ROOMS];
    int32_t room_count;
    const stoa_yaml_node *locks[MAX_LOCKS + 1]; // By the zone that each shuts off.
    const theme *look;
    uint32_t uses[MAX_LIBRARY_FILES]; // Of each piece, so far.
} floor_layout;

// The stages, in order.
bool lay_out(generator *gen, floor_layout *layout);
bool fit_rooms(generator *gen, floor_layout *layout);
void assemble(generator *gen, floor_layout *layout);
// The map is what has been written so far.
void populate_floor(generator *gen, const floor_layout *layout, const stoa_map *map);

typedef struct piece_need {
    piece_role role;
    uint32_t sides; // A bit for each that needs a door.
    int32_t rise;   // Of a passage.
} piece_need;

// Prefers rooms that the floor does not have yet. Fails and returns NULL if there is none.
const piece *choose_piece(generator *gen, floor_layout *layout, piece_need need);

// The names of the floor and the theme, with fresh choices.
const binding *fresh_scope(generator *gen, const floor_layout *layout);

// The middle of a room's door, facing out.
placement door_of(const floor_room *room, int32_t side);
