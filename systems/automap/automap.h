#pragma once

#include <stoa/automap.h>

#include <stdatomic.h>

struct stoa_automap {
    stoa_automap_desc desc;
    uint32_t wall_count;
    bool *seen;            // By wall.
    stoa_pixel *marks;     // Likewise: the colour of a lock, an exit or a teleporter, or 0.
    stoa_vec2 least, most; // Corners of the level.

    atomic_bool open, follows;
    // A bit for each control. A tap lasts until a frame has taken it, so none is lost.
    atomic_uint held, tapped;

    stoa_vec2 middle;
    float span; // Map units across the frame's shorter side.
};

// Applies the controls for a frame.
void stoa__steer_automap(stoa_automap *automap, stoa_vec2 player, float seconds);
