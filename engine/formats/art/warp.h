// The frames of a texture that wavers like a liquid.
#pragma once

#include "art/library.h"

enum {
    WARP_FRAMES = 48,
    WARP_TICS = 2, // That each lasts at the usual speed.
    WARP_MAX_TEXELS = 512 * 512,
};

// With `ripples` the waves are shorter and lower. On failure, fills err and returns NULL.
const stoa_texture *stoa__warped(stoa_art *art, stoa_texture_name name, bool ripples,
                                 uint32_t frame, stoa_error *err);
