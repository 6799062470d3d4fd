// The fog kernels, written once. A set of kernels defines FOG_TARGET as its functions' attributes
// and FOG_LANES as the pixels in its vectors, and then includes this.
#pragma once

#include "shade.h"

typedef uint32_t fog_pixels __attribute__((vector_size(4 * FOG_LANES), aligned(4), may_alias));
typedef int32_t fog_mask __attribute__((vector_size(4 * FOG_LANES), aligned(4), may_alias));
typedef uint16_t fog_halves __attribute__((vector_size(4 * FOG_LANES)));

FOG_TARGET static void measure_fog(uint32_t *restrict clear, uint32_t top, uint32_t bottom,
                                   const fog_run *run) {
    fog_run own = *run;
    for (int32_t first = (int32_t)top; first < (int32_t)bottom; first += 2 * BLOCK) {
        for (int32_t i = 0; i < 2 * BLOCK; i++) {
            float row = (float)(first + i);
            float near = GREATER(own.near_base + own.near_rate * row, 0x1p-22f);
            float far = GREATER(own.far_base + own.far_rate * row, 0x1p-22f);
            float length = (near - far) / (near * far);
            clear[first + i] = whole_clearness(own.clear * clear_after(length * own.density));
        }
    }
}

// The sums wrap round on the way, and come right.
FOG_TARGET static inline fog_halves mix_with_fog(fog_pixels channels, uint32_t color,
                                                 fog_pixels clear) {
    fog_halves fog = (fog_halves)((fog_pixels){0} + color);
    return ((fog_halves)channels - fog) * (fog_halves)clear + (fog << 8 | 0x80);
}

FOG_TARGET static inline void fog_vector(stoa_pixel *out, stoa_pixel color, fog_pixels clear) {
    fog_pixels pixels = *(fog_pixels *)out;
    fog_halves low = mix_with_fog(pixels & 0xff00ff, color & 0xff00ff, clear | clear << 16);
    fog_halves high = mix_with_fog((fog_pixels)((fog_halves)pixels >> 8), color >> 8 & 0xff,
                                   clear | FULL_LIGHT << 16);
    *(fog_pixels *)out = (fog_pixels)(low >> 8 | (high & 0xff00));
}

FOG_TARGET static void fog(stoa_pixel *out, uint32_t count, stoa_pixel color, const uint32_t *table,
                           uint32_t even) {
    static const int32_t numbers[2 * BLOCK] = {0, 1, 2,  3,  4,  5,  6,  7,
                                               8, 9, 10, 11, 12, 13, 14, 15};
    fog_pixels clear = (fog_pixels){0} + even;
    uint32_t done = 0;
    for (; table && done + FOG_LANES <= count; done += FOG_LANES)
        fog_vector(out + done, color, *(const fog_pixels *)(table + done));
    for (; done + FOG_LANES <= count; done += FOG_LANES) fog_vector(out + done, color, clear);
    if (done == count) return;
    if (table) clear = *(const fog_pixels *)(table + done);
    fog_pixels wanted = (fog_pixels)(*(const fog_mask *)numbers < (int32_t)(count - done));
    fog_vector(out + done, color, (clear & wanted) | (FULL_LIGHT & ~wanted));
}
