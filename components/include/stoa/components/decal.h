// Pictures stuck flat to the level's surfaces. Nothing in the simulation depends on them.
#pragma once

#include <stoa/components/sprite.h>

// The most marks in a world. Past it, the oldest goes.
#define STOA_MAX_MARKS 256

// A picture on a wall, a floor, a ceiling or a slab, which moves with that surface and shows only
// on it. stoa_stick_decal fills in all but its look. Its entity needs no position.
typedef struct stoa_decal {
    stoa_sprite sprite;
    uint32_t sector; // The one that it is seen from.
    uint32_t wall;   // Or STOA_NONE.
    // It rises and falls with the floor or the ceiling of this sector.
    uint32_t carrier;
    bool on_ceiling;
    // On a wall, x is the distance from its start, and z the height over the carrier's plane. On a
    // plane, x and y are where it lies with all wall groups at rest.
    stoa_vec3 at;
    float yaw;       // Degrees, on a plane.
    uint32_t serial; // Marks count from 1, and later ones lie on top. 0 is a decal that stays.
} stoa_decal;
STOA_COMPONENT(stoa_decal, .replicate = true,
               STOA_FIELDS(STOA_STRUCT_FIELD(stoa_decal, sprite, stoa_sprite),
                           STOA_FIELD(stoa_decal, sector, .read_only = true),
                           STOA_FIELD(stoa_decal, wall, .read_only = true),
                           STOA_FIELD(stoa_decal, carrier, .read_only = true),
                           STOA_FIELD(stoa_decal, on_ceiling),
                           STOA_FIELD(stoa_decal, at, .unit = "map units"),
                           STOA_FIELD(stoa_decal, yaw, .unit = "degrees"),
                           STOA_FIELD(stoa_decal, serial)));

// Leaves a decal, such as a bullet hole, on the first surface along a line. It is centred there,
// and turned or flipped at random.
typedef struct stoa_mark {
    stoa_sprite sprite;
    stoa_vec3 from;
    uint32_t sector;
    stoa_vec3 way; // The line's direction and length, in map units.
} stoa_mark;
STOA_EVENT(stoa_mark, .name = "leave_mark",
           STOA_FIELDS(STOA_STRUCT_FIELD(stoa_mark, sprite, stoa_sprite),
                       STOA_FIELD(stoa_mark, from),
                       STOA_FIELD(stoa_mark, sector, .read_only = true),
                       STOA_FIELD(stoa_mark, way)));
