#pragma once

#include <stoa/component.h>

// Moves the floor of the sector that the entity is in, up and down for ever. It waits for a living
// body that it would leave too little room.
typedef struct stoa_platform {
    float low, high; // The heights at which it turns round.
    float speed;     // Map units a second; negative while it goes down.
    float pause;     // Seconds that it rests at each end.
    float resting;   // Seconds left of this rest.
    bool ceiling;    // Moves the ceiling instead, as a door does.
    uint32_t slab;   // Moves the slab of this control sector, from 1, instead: by its top or its
                     // underside.
} stoa_platform;
STOA_COMPONENT(stoa_platform, .replicate = true,
               .defaults = &(const stoa_platform){.high = 64, .speed = 48, .pause = 1},
               STOA_FIELDS(STOA_FIELD(stoa_platform, low, .unit = "map units"),
                           STOA_FIELD(stoa_platform, high, .unit = "map units"),
                           STOA_FIELD(stoa_platform, speed, .unit = "map units a second"),
                           STOA_FIELD(stoa_platform, pause, .unit = "seconds"),
                           STOA_FIELD(stoa_platform, resting, .unit = "seconds"),
                           STOA_FIELD(stoa_platform, ceiling),
                           STOA_FIELD(stoa_platform, slab, .read_only = true)));

// The sector that a platform moves, given the one that its entity is in.
static inline uint32_t stoa_platform_sector(const stoa_platform *platform, uint32_t own) {
    return platform->slab ? platform->slab - 1 : own;
}

// Something without a body, such as a sign in an elevator, that goes up and down with the floor of
// the sector that it is in.
typedef struct stoa_floor_rider {
    float height;    // Above that floor.
    uint32_t sector; // Follows this one, from 1, instead. It may be the control sector of a slab.
} stoa_floor_rider;
STOA_COMPONENT(stoa_floor_rider,
               STOA_FIELDS(STOA_FIELD(stoa_floor_rider, height, .unit = "map units"),
                           STOA_FIELD(stoa_floor_rider, sector, .read_only = true)));
