#pragma once

#include <stoa/component.h>

// An upright picture at the entity's position, which turns to face the camera.
typedef struct stoa_sprite {
    uint32_t pose;      // Named by sprite and frame letter, as in "TROOA". 0 shows nothing.
    float scale;        // Times its own size; 0 means 1.
    float translucency; // 0 is opaque.
    bool additive;      // Brightens what is behind it, like a flame.
    bool glows;         // Ignores light.
} stoa_sprite;
STOA_COMPONENT(stoa_sprite, .replicate = true, .defaults = &(const stoa_sprite){.scale = 1},
               STOA_FIELDS(STOA_FIELD(stoa_sprite, pose, .asset = "pose"),
                           STOA_FIELD(stoa_sprite, scale), STOA_FIELD(stoa_sprite, translucency),
                           STOA_FIELD(stoa_sprite, additive), STOA_FIELD(stoa_sprite, glows)));
