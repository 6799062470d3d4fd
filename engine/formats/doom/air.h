// Fog, glow and skies in the Doom formats.
#pragma once

#include "doom/doom_map.h"

// UDMF's `fogdensity` times the map units at which half of a surface's colour is fog.
#define DOOM_FOG_DISTANCE 88723.0

stoa_rgb stoa__doom_color(doom_color color);
stoa_rgb stoa__doom_tint(doom_color color);

// "RRGGBB", "#RRGGBB" or "RR GG BB". False, with *color as it was, for anything else.
bool stoa__doom_parse_color(const char *text, int32_t *color);

// Gives a sector that has just been made its fog, and its planes their glow and sky.
void stoa__doom_dress_air(doom_map *doom, uint32_t sector);

// Applies a line's special as the map loads, or returns false if it is of another kind.
bool stoa__doom_air_special(doom_map *doom, uint32_t line);

// From the blocks that an export wrote. The first lays out the sky that MAPINFO names.
void stoa__doom_make_skies(doom_map *doom);
