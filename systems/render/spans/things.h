// Sprites and models as one view has them.
#pragma once

#include "picture.h"
#include "walk/scan.h"

typedef struct seen_thing {
    const view *view;
    uint32_t thing, link; // As in its occupants.
    uint32_t x0, x1;      // Its columns; none if it is out of sight.
    double x, y, z;       // Its position, beyond the link if it has one.
    double facing_x, facing_y;
    double inv_depth;
    // By column, from x0: the entry of the sector that shows a sprite, which is the first that can.
    // For a decal, it is positive where the column has come near it.
    double *added;
    struct seen_thing *next_of_thing;

    // For a sprite: its picture's edges as u runs from 0 to 1, sideways from the middle ray.
    const stoa_texture *texture; // NULL for a model.
    double side_at_0, side_at_1;
    struct panel *panel; // In place of those and `inv_depth`, for a fixed one. Otherwise NULL.

    struct model_window *window; // For a model: where it shows in the latest strip that met it.
} seen_thing;

// The things in one scan, nearest first.
typedef struct occupants {
    uint32_t count, panel_count;
    seen_thing **panels; // Not among the things. They are in the order in which they are painted.
    seen_thing *things[];
} occupants;

// `known` has a list for each thing in the scene, empty at the start of the frame. Returns NULL if
// there is no memory.
const occupants *stoa__see_occupants(const picture *pic, scan *of, seen_thing **known,
                                     stoa_arena *arena);

// The view of a sprite's pose that shows to one who is so far ahead of it, and to its left.
static inline unsigned side_toward(double ahead, double left) {
    return (unsigned)clamp(atan2(left, ahead) / (45 * RADIANS_PER_DEGREE) + 8.5, 0, 16) % 8;
}

// Orders things from near to far, in the same way in every strip.
bool stoa__is_before(const seen_thing *one, const seen_thing *other);
