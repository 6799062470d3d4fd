// Which textures take turns with others: the frames of animations, and the two faces of switches.
#pragma once

#include "art/library.h"

// Frames in one animation.
#define ART_MAX_FRAMES 256

// Fills the map art's `animations` and `pressed`, once its `textures` are loaded. `shown` is by
// texture number. False only for want of memory.
bool stoa__animate_map_art(stoa_art *art, stoa_map *map, const bool *shown, stoa_map_art *out);
