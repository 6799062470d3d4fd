#pragma once

#include <stoa/component.h>
#include <stoa/pulse.h>

// Shines from the entity's position, and casts shadows.
typedef struct stoa_point_light {
    stoa_rgb color; // At its centre; may exceed 1.
    float radius;   // Map units at which it has faded to nothing.
    float height;   // Map units above the entity's feet.
    bool effect;    // The level was not lit with it in mind, so a viewer may leave it out.
} stoa_point_light;
STOA_COMPONENT(stoa_point_light, .replicate = true,
               .defaults = &(const stoa_point_light){.color = {1, 1, 1}, .radius = 256},
               STOA_FIELDS(STOA_FIELD(stoa_point_light, color),
                           STOA_FIELD(stoa_point_light, radius, .unit = "map units"),
                           STOA_FIELD(stoa_point_light, height, .unit = "map units"),
                           STOA_FIELD(stoa_point_light, effect)));

// Narrows the entity's point light to a cone, which points the way that the entity faces.
typedef struct stoa_spot_light {
    float angle;      // Degrees from its axis to its edge.
    float softness;   // The share of that angle over which it fades.
    float yaw, pitch; // Degrees, added to the entity's.
} stoa_spot_light;
STOA_COMPONENT(stoa_spot_light, .replicate = true,
               .defaults = &(const stoa_spot_light){.angle = 30, .softness = 0.3f},
               STOA_FIELDS(STOA_FIELD(stoa_spot_light, angle, .unit = "degrees"),
                           STOA_FIELD(stoa_spot_light, softness),
                           STOA_FIELD(stoa_spot_light, yaw, .unit = "degrees"),
                           STOA_FIELD(stoa_spot_light, pitch, .unit = "degrees")));

STOA_ENUM(stoa_wave, STOA_NAME(STOA_WAVE_SINE, "sine"), STOA_NAME(STOA_WAVE_FLICKER, "flicker"),
          STOA_NAME(STOA_WAVE_RANDOM, "random"), STOA_NAME(STOA_WAVE_STROBE, "strobe"),
          STOA_NAME(STOA_WAVE_SECTOR, "sector"));

// Makes the entity's point light pulse or flicker. It is only seen: no system knows of it.
STOA_COMPONENT(stoa_pulse, .replicate = true,
               .defaults = &(const stoa_pulse){.period = 1, .share = 0.5f, .dimming = 0.5f},
               STOA_FIELDS(STOA_FIELD(stoa_pulse, wave, .names = stoa_names_of(stoa_wave)),
                           STOA_FIELD(stoa_pulse, period, .unit = "seconds"),
                           STOA_FIELD(stoa_pulse, phase), STOA_FIELD(stoa_pulse, share),
                           STOA_FIELD(stoa_pulse, dimming),
                           STOA_FIELD(stoa_pulse, growth, .unit = "map units")));

// Added to every surface of the level. Several add up.
typedef struct stoa_ambient_light {
    stoa_rgb color;
} stoa_ambient_light;
STOA_COMPONENT(stoa_ambient_light, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_ambient_light, color)));

// Falls on every surface that faces it, and casts no shadow. Of several, the last in dense order
// shines.
typedef struct stoa_directional_light {
    stoa_rgb color;
    stoa_vec3 direction; // The way that it shines, turned by the entity's yaw.
} stoa_directional_light;
STOA_COMPONENT(stoa_directional_light, .keeps_order = true, .replicate = true,
               .defaults = &(const stoa_directional_light){.direction = {0, 0, -1}},
               STOA_FIELDS(STOA_FIELD(stoa_directional_light, color),
                           STOA_FIELD(stoa_directional_light, direction)));
