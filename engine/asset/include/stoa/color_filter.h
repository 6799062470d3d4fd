// A change to all the colours of a picture. {0} changes nothing.
#pragma once

#include <stoa/texture.h>

// Shades of each channel that a table tells apart.
#define STOA_COLOR_TABLE_SIDE 32

typedef struct stoa_color_filter {
    stoa_rgb darkness; // What a surface fades to as its sector's light fails, in place of black.
    // NULL, or what each finished pixel becomes: table[stoa_color_table_index(pixel)].
    const stoa_pixel *table;
} stoa_color_filter;

// Red changes fastest, then green, then blue.
static inline uint32_t stoa_color_table_index(stoa_pixel color) {
    return (color >> 3 & 0x1f) | (color >> 6 & 0x3e0) | (color >> 9 & 0x7c00);
}
