// Doom's COLORMAP and Boom's others like it, as filters for a picture in true colour.
#pragma once

#include "art/library.h"

// Whether a name is that of a colour map: a lump, Boom's built-in WATERMAP or, if `may_be_blend`,
// ZDoom's AARRGGBB.
bool stoa__is_color_map(const stoa_packs *packs, const char *name, bool may_be_blend);

// Fills the map art's `filter` and `color_maps`. False only for want of memory.
bool stoa__load_color_maps(stoa_art *art, stoa_map *map, stoa_map_art *out);
