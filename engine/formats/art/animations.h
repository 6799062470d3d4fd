// Which textures take turns with others: the frames of animations, and the two faces of switches.
#pragma once

#include "art/library.h"

// Frames in one animation, and in all those of a map.
#define ART_MAX_FRAMES 4096
#define ART_MAX_MAP_FRAMES 4000000

// Fills the map art's `animations` and `pressed`, once its `textures` are loaded. `shown` is by
// texture number. False only for want of memory.
bool stoa__animate_map_art(stoa_art *art, stoa_map *map, const bool *shown, stoa_map_art *out);

// The other face of a Build tile that is a switch, or NULL.
const stoa_texture *stoa__pressed_tile(stoa_art *art, const char *name);

// Fills all but the `texture` of a Build tile's animation, with no frames if it has none or lacks
// one. False only for want of memory.
bool stoa__animate_tile(stoa_art *art, const char *name, stoa_arena *arena,
                        stoa_texture_animation *out);
