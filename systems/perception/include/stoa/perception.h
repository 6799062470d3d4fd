// How lit a place is, and where a noise reaches. The answers are the same bits everywhere, and any
// thread may ask. For sight, see stoa/sight.h.
#pragma once

#include <stoa/components/light.h>
#include <stoa/components/orientation.h>
#include <stoa/components/position.h>
#include <stoa/components/sector.h>
#include <stoa/entities.h>
#include <stoa/linkage.h>
#include <stoa/map.h>
#include <stoa/space.h>

STOA_BEGIN_DECLS

// What a system that asks about light declares: `.reads = {STOA_READS_LIGHT}`.
#define STOA_READS_LIGHT                                                                           \
    STOA_TYPES(stoa_sector_state, stoa_position, stoa_point_light, stoa_ambient_light,             \
               stoa_directional_light, stoa_spot_light, stoa_orientation)

// Map units. A sector's light fades with distance, and is taken as seen from this far.
#define STOA_LIGHT_VIEW_DISTANCE 160.0f

// What the renderer multiplies a sprite's colours by at a place: 1 shows them as drawn, and point
// lights can give more. Outside the level it is 0. `scope` is a tick or a world.
#define stoa_light_at(scope, ...) stoa_scope_light_at(stoa_scope_of(scope), __VA_ARGS__)
stoa_rgb stoa_scope_light_at(const stoa_scope *scope, const stoa_map *map, stoa_place place);

// A colour's brightness to the eye. White is 1.
static inline float stoa_luma(stoa_rgb color) {
    return 0.299f * color.r + 0.587f * color.g + 0.114f * color.b;
}

// A noise passes every opening and portal, but no shut door, and one muffling wall but not two.

// Sets heard[sector], for each of the level's, to whether a noise in `source` reaches it, however
// far. A sector in several pieces counts as one, as in Doom. It fails only for want of memory.
bool stoa_noise_flood(stoa_space space, uint32_t source, bool *heard, stoa_error *err);

// Map units in the plan that a noise travels, round corners, to a listener. It is INFINITY if the
// noise does not get there within `range`. Among many sectors it may be a few percent too long.
// For want of memory, fills err and returns NAN.
float stoa_noise_distance(stoa_space space, stoa_place source, stoa_place listener, float range,
                          stoa_error *err);

STOA_END_DECLS
