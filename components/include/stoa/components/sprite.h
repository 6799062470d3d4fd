#pragma once

#include <stoa/alignment.h>
#include <stoa/component.h>

STOA_ENUM(stoa_alignment, STOA_NAME(STOA_ALIGN_CAMERA, "camera"),
          STOA_NAME(STOA_ALIGN_WALL, "wall"), STOA_NAME(STOA_ALIGN_FLOOR, "floor"),
          STOA_NAME(STOA_ALIGN_CEILING, "ceiling"));

// A picture at the entity's position. Unless it is aligned otherwise, it stands upright and turns
// to face the camera.
typedef struct stoa_sprite {
    uint32_t pose;      // Named by sprite and frame letter, as in "TROOA". 0 shows nothing.
    float scale;        // Times its own size; 0 means 1.
    float translucency; // 0 is opaque.
    bool additive;      // Brightens what is behind it, like a flame.
    bool glows;         // Ignores light.
    uint8_t alignment;  // A stoa_alignment.
    bool flip_x;        // Mirrors it from side to side, about its position.
    bool flip_y;        // Turns it upside down, in the same place.
    bool centered;      // Lowers an upright one by half its height.
    bool one_sided;     // A fixed one cannot be seen from behind.
    stoa_vec2 stretch;  // Across and down, on top of `scale`; 0 means 1.
    float light;        // Added to the sector's.
} stoa_sprite;
STOA_COMPONENT(stoa_sprite, .replicate = true, .defaults = &(const stoa_sprite){.scale = 1},
               STOA_FIELDS(STOA_FIELD(stoa_sprite, pose, .asset = "pose"),
                           STOA_FIELD(stoa_sprite, scale), STOA_FIELD(stoa_sprite, translucency),
                           STOA_FIELD(stoa_sprite, additive), STOA_FIELD(stoa_sprite, glows),
                           STOA_FIELD(stoa_sprite, alignment,
                                      .names = stoa_names_of(stoa_alignment)),
                           STOA_FIELD(stoa_sprite, flip_x), STOA_FIELD(stoa_sprite, flip_y),
                           STOA_FIELD(stoa_sprite, centered), STOA_FIELD(stoa_sprite, one_sided),
                           STOA_FIELD(stoa_sprite, stretch, .range = {0, 4096}),
                           STOA_FIELD(stoa_sprite, light, .range = {-1, 1})));
