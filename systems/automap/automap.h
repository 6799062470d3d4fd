#pragma once

#include <stoa/automap.h>

#include <stdatomic.h>

// The colours of bold lines.
#define SOLID STOA_RGBA(226, 206, 170, 255)
#define LINK STOA_RGBA(90, 220, 230, 255)

// Where a sector lies among the layers that plane portals join into a stack.
typedef struct sector_layer {
    uint32_t stack;   // From 1.
    int32_t height;   // In layers.
    stoa_vec2 offset; // Undoes the portals' shifts.
} sector_layer;

struct stoa_automap {
    stoa_automap_desc desc;
    uint32_t wall_count;
    bool *seen;            // By wall.
    stoa_pixel *marks;     // Likewise: the colour of a lock, an exit or a teleporter, or 0.
    sector_layer *layers;  // By sector, or NULL in a level without plane portals.
    stoa_vec2 least, most; // Corners of the level.

    atomic_bool open, follows;
    // A bit for each control. A tap lasts until a frame has taken it, so none is lost.
    atomic_uint held, tapped;

    stoa_vec2 middle;
    float span; // Map units across the frame's shorter side.
};

// False for want of memory. Free *layers either way.
bool stoa__find_layers(const stoa_level *level, sector_layer **layers);

// For a player whose feet are at this height. 0 for a wall that is not worth a line.
stoa_pixel stoa__color_of_wall(stoa_space space, const stoa_wall *wall, float feet);

// Applies the controls for a frame.
void stoa__steer_automap(stoa_automap *automap, stoa_vec2 player, float seconds);
