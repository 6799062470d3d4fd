// The light that glowing floors and ceilings cast on walls and things. At a height h from the plane
// it is (1 - h²/reach²)² of their colour, which is how a point light falls off too.
#pragma once

#include "kernels/shade.h"
#include "span_light.h"

#include <stoa/space.h>

typedef struct plane_glow {
    seen_plane plane;
    float reach;
    stoa_rgb color; // Less what mirrors have taken.
} plane_glow;

// Those of a floor and a ceiling that glow.
typedef struct plane_glows {
    uint32_t count;
    plane_glow of[2];
    const scan *stacked; // In their place, a storey: where slabs cross, its planes vary by column.
} plane_glows;

// For a wall or a sprite. Returns whether there are any.
bool stoa__glows_on_span(const picture *pic, const span *part, plane_glows *glows);

// For a sprite or a model that is at `place` in the scene.
void stoa__glows_on_thing(const picture *pic, const seen_thing *seen, stoa_place place,
                          plane_glows *glows);

// Adds them to the sums for a column of a vertical surface, and returns whether any reaches it.
bool stoa__add_plane_glows(span_light *spot, const plane_glows *glows, uint32_t x, row_range rows,
                           double inv_depth);

// Their sum on a thing, at a height over the eye.
stoa_rgb stoa__plane_glows_at(const plane_glows *glows, float height);

// A plane's shade with its own glow.
static inline shade with_own_glow(shade light, const stoa_plane *plane, float fade) {
    if (plane->glow_reach > 0) light.added = plus(light.added, plane->glow, fade);
    return light;
}
