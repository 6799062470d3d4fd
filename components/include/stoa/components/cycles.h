// The endless cycles of a level: its light effects and its scrolling textures.
#pragma once

#include <stoa/component.h>

typedef struct stoa_light_effect {
    uint32_t sector;
    uint32_t pattern;  // stoa_light_pattern
    float dim, bright; // From 0 to 1.
    bool dimming;      // It is dim now or, for a glow, on its way there.
    uint32_t ticks_left;
} stoa_light_effect;
STOA_COMPONENT(stoa_light_effect,
               STOA_FIELDS(STOA_FIELD(stoa_light_effect, sector, .read_only = true),
                           STOA_FIELD(stoa_light_effect, pattern),
                           STOA_FIELD(stoa_light_effect, dim),
                           STOA_FIELD(stoa_light_effect, bright),
                           STOA_FIELD(stoa_light_effect, dimming),
                           STOA_FIELD(stoa_light_effect, ticks_left)));

typedef struct stoa_scroller {
    uint32_t trigger; // The map's, which says what scrolls and how.
    uint32_t sector;  // Unless it is a wall.
    double offset[2]; // Map units so far.
    stoa_vec2 step;   // Map units in the last tick.
    float driver;     // The floor plus the ceiling of the sector that drives it, when last seen.
} stoa_scroller;
STOA_COMPONENT(stoa_scroller, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_scroller, trigger, .read_only = true),
                           STOA_FIELD(stoa_scroller, sector, .read_only = true),
                           STOA_FIELD(stoa_scroller, offset, .step = 0.0625f, .unit = "map units"),
                           STOA_FIELD(stoa_scroller, step, .unit = "map units a tick"),
                           STOA_FIELD(stoa_scroller, driver)));
