// What a frame showed, for the automap and the weapon in hand.
#pragma once

#include <stoa/renderer.h>
#include <stoa/space.h>

// Sets seen[n] for each wall n that the last frame showed, or showed the foot or top of. Call it
// only after a stoa_render that succeeded, with room for every wall of that scene's level.
void stoa_renderer_mark_walls(const stoa_renderer *renderer, bool *seen);

typedef struct stoa_eye_light {
    uint32_t sector;     // Whose light, tint and fog are at the eye.
    bool is_under_water; // In water that has a tint or a fog,
    stoa_rgb water;      // whose colour veils the whole view.
} stoa_eye_light;

// `sectors` are the level's, or a scene's changed ones. The eye is in one of them.
stoa_eye_light stoa_light_at_eye(stoa_space space, const stoa_sector *sectors, stoa_place eye);
