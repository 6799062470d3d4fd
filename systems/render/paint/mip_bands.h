// Which mipmap each row of a plane takes. The bands are whole blocks of rows, counted from the top
// of the screen, so that every column agrees on them.
#pragma once

#include "kernels/kernels.h"

enum {
    MAX_MIP_BANDS = 16
};

// They are in the order of their rows. {0} has none.
typedef struct mip_bands {
    uint32_t count;
    const stoa_texture *textures[MAX_MIP_BANDS];
    double inv_depths[MAX_MIP_BANDS]; // At which each ends.
    uint32_t ends[MAX_MIP_BANDS];     // The same as a row, in the column in hand.
} mip_bands;

// `density` is in texels for each map unit, and `by_row` the plane's change of inverse depth.
void stoa__find_mip_bands(mip_bands *bands, const stoa_texture *texture, double density,
                          double focal, double by_row);

static inline void place_mip_bands(mip_bands *bands, linear inv_depth) {
    double per_block = 1 / (inv_depth.rate * BLOCK);
    for (uint32_t i = 0; i + 1 < bands->count; i++) {
        double block = (bands->inv_depths[i] - inv_depth.base) * per_block + 0.5;
        bands->ends[i] = (uint32_t)clamp(block, 0, STOA_FRAME_MAX_SIZE) * BLOCK;
    }
    bands->ends[bands->count - 1] = UINT32_MAX;
}
