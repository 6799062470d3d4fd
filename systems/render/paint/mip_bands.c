#include "mip_bands.h"

#include <math.h>

// A pixel at depth d is d / focal wide, and by_row * d * d long. It counts as its width or, if that
// is more, the root of its area, and takes the next mipmap when that has doubled.
void stoa__find_mip_bands(mip_bands *bands, const stoa_texture *texture, double density,
                          double focal, double by_row) {
    const stoa_texture *levels[MAX_MIP_BANDS] = {texture};
    double begins[MAX_MIP_BANDS]; // The inverse depth below which each is taken.
    double size = 2 / (1.25 * density), by_width = 1 / (size * focal);
    double by_area = cbrt(fabs(by_row) / (size * size * focal));
    uint32_t count = 1;
    for (; count < MAX_MIP_BANDS && levels[count - 1]->smaller; count++) {
        levels[count] = levels[count - 1]->smaller;
        begins[count] = GREATER(by_width, by_area);
        by_width /= 2;
        by_area *= 0.6299605249474366; // 2 to the power of -2/3.
    }
    bands->count = count;
    for (uint32_t i = 0; i < count; i++) {
        bands->textures[i] = levels[by_row > 0 ? count - 1 - i : i];
        if (i + 1 < count) bands->inv_depths[i] = begins[by_row > 0 ? count - 1 - i : i + 1];
    }
}
