#pragma once

#include <stoa/component.h>

// Switches the light of the sector that the entity is in between two levels, for ever.
typedef struct stoa_light_effect {
    float dim, bright;                 // Levels, from 0 to 1.
    float dim_seconds, bright_seconds; // How long each phase lasts, at most.
    float jitter;                      // Each phase is cut short by a random share up to this.
    bool fades;                        // Spends each phase moving to its level.
    bool is_dim;                       // The present phase,
    float seconds_left;                // and what is left of it.
} stoa_light_effect;
STOA_COMPONENT(stoa_light_effect,
               .defaults = &(const stoa_light_effect){.bright = 1,
                                                      .dim_seconds = 0.5f,
                                                      .bright_seconds = 0.5f},
               STOA_FIELDS(STOA_FIELD(stoa_light_effect, dim),
                           STOA_FIELD(stoa_light_effect, bright),
                           STOA_FIELD(stoa_light_effect, dim_seconds),
                           STOA_FIELD(stoa_light_effect, bright_seconds),
                           STOA_FIELD(stoa_light_effect, jitter),
                           STOA_FIELD(stoa_light_effect, fades),
                           STOA_FIELD(stoa_light_effect, is_dim),
                           STOA_FIELD(stoa_light_effect, seconds_left)));
