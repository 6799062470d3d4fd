// The specials that stack a Doom map in storeys: 3D floors, deep water and plane portals.
#pragma once

#include "doom/doom_map.h"

enum {
    EXTRA_LIGHT = 50,
    STATIC_INIT = 190,
};

// The second argument of SECTOR_SET_3D_FLOOR,
enum {
    FLOOR_VAVOOM = 0,
    FLOOR_SOLID = 1,
    FLOOR_SWIMMABLE = 2,
    FLOOR_NOT_SOLID = 3,
    FLOOR_KINDS = 3,
    FLOOR_SHOWS_INSIDE = 4,
    FLOOR_GIVES_ID = 8,
    FLOOR_INVERTS_SIGHT = 16,
    FLOOR_INVERTS_SHOTS = 32,
};

// and its third.
enum {
    FLOOR_UNLIT = 1,
    FLOOR_LIT_INSIDE = 2,
    FLOOR_FOG = 4,
    FLOOR_THIN = 8,
    FLOOR_UPPER_SIDES = 16,
    FLOOR_LOWER_SIDES = 32,
    FLOOR_ADDITIVE = 64,
};

// The second argument of TRANSFER_HEIGHTS.
enum {
    HEIGHTS_FLOOR_ONLY = 2,
    HEIGHTS_SWIMMABLE = 8,
    HEIGHTS_UNSEEN = 16,
};

// The arguments of SECTOR_SET_PORTAL after its tag.
enum {
    PLANE_PORTAL_VISUAL = 0,
    PLANE_PORTAL_COPY = 1,
    PLANE_PORTAL_LINKED = 6,
};

enum {
    ON_FLOOR = 0,
    ON_CEILING = 1,
};

typedef struct storey_special {
    int32_t number, args[DOOM_ARGS]; // By Hexen's numbering. The number is 0 for any other special.
} storey_special;

// What a line asks for of this file's kind, or horizons and gravity.
storey_special stoa__storey_special(const doom_map *doom, const doom_line *line);

typedef STOA_ARRAY(stoa_slab) slab_list;

// Adds to the slabs where a plane blocks its portal.
bool stoa__doom_make_plane_portals(doom_map *doom, slab_list *slabs);
