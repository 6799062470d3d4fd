// Palette swaps: other colours for a picture, which are put in as it is decoded.
#pragma once

#include "art/library.h"

// The colours of Build's tiles under a swap. Only a number that LOOKUP.DAT has changes them.
bool stoa__tile_palette(stoa_art *art, const char *swap, palette *out, stoa_error *err);

// Applies palettes/SWAP.yaml. As in Build, a number that nothing defines changes nothing, but with
// no LOOKUP.DAT at all, Duke Nukem 3D's best-known numbers are imitated.
bool stoa__swap_colors(stoa_art *art, const char *swap, picture *onto, stoa_error *err);
