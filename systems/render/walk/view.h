// A view is the eye as it stands to the part of the level seen through some mirrors and portals.
// Depth runs on unbroken through them, so all views share one screen and one scale of depth.
//
// A column's ray goes along forward + aside * right. The renderer keeps depth as its inverse,
// `inv_depth`, because that is linear across the screen on any flat surface.
#pragma once

#include "numbers.h"

#include <stoa/arena.h>
#include <stoa/level.h>

#include <math.h>

// Where an eye is among the false planes of its sector. It sees those of all sectors that way.
typedef enum false_zone {
    BETWEEN_FALSE_PLANES,
    UNDER_FALSE_FLOOR,
    OVER_FALSE_CEILING,
} false_zone;

typedef struct view {
    double x, y, z;
    double forward_x, forward_y, right_x, right_y;
    uint32_t mirrors, portals; // How many it has passed.
    uint32_t link;             // The last of them.
    false_zone zone;
    struct view *first_child, *next_sibling;
} view;

// A fan of rays, one through the middle of each column.
typedef struct ray_fan {
    uint32_t width;
    double focal;         // Columns for each unit of aside.
    const double *asides; // One for each column.
} ray_fan;

// A point or direction of the plan, as a view has it.
typedef struct view_point {
    double side, depth;
} view_point;

static inline view_point view_direction(const view *from, double x, double y) {
    return (view_point){x * from->right_x + y * from->right_y,
                        x * from->forward_x + y * from->forward_y};
}

static inline view_point view_place(const view *from, double x, double y) {
    return view_direction(from, x - from->x, y - from->y);
}

// Where a column's rays cross the plan at a depth.
static inline double x_along(const view *from, double aside, double depth) {
    return from->x + depth * (from->forward_x + aside * from->right_x);
}

static inline double y_along(const view *from, double aside, double depth) {
    return from->y + depth * (from->forward_y + aside * from->right_y);
}

static inline bool is_mirrored(const view *from) {
    return from->mirrors % 2;
}

// The first column whose ray is at or to the right of `aside`; the width if there is none.
static inline uint32_t column_from(const ray_fan *fan, double aside) {
    double before = clamp(fan->width / 2.0 + 0.5 - aside * fan->focal, 0, fan->width);
    return fan->width - (uint32_t)before;
}

// A floor or ceiling as a view has it. At a point it is `height + depth * tilt(aside)` over the
// eye.
typedef struct seen_plane {
    double height;
    linear tilt;
} seen_plane;

static inline seen_plane see_plane(const view *from, const stoa_plane *plane, float height) {
    view_point tilt = view_direction(from, plane->slope.x, plane->slope.y);
    double here =
        (double)height + plane->intercept + plane->slope.x * from->x + plane->slope.y * from->y;
    return (seen_plane){here - from->z, {tilt.depth, tilt.side}};
}

// The rise for each unit of depth, by aside, of the rays that meet a plane at a given inverse
// depth.
static inline linear rise_to(seen_plane plane, linear inv_depth) {
    return (linear){plane.height * inv_depth.base + plane.tilt.base,
                    plane.height * inv_depth.rate + plane.tilt.rate};
}

// The view beyond a mirror or a portal, made once. Returns NULL if there is no memory.
view *stoa__view_through(view *from, const stoa_level *level, uint32_t number, bool mirror,
                         stoa_arena *arena);

// Fills asides, which has room for each column.
ray_fan stoa__ray_fan(uint32_t width, double focal, double *asides);

// Moves an eye a hair off its position, so that it lies on no wall, and sets the sector that it is
// then in, beyond any plane portal. The sector given tells overlaps apart. Returns false outside
// the level.
bool stoa__settle_eye(stoa_space space, uint32_t *sector, view *eye);

// The sector's slab of STOA_SLAB_FALSE_PLANES, or NULL.
const stoa_slab *stoa__false_planes_of(const stoa_level *level, uint32_t index);
