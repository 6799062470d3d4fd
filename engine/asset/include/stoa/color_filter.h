// A change to all the colours of a picture. {0} changes nothing.
#pragma once

#include <stoa/vector.h>

#include <stdbool.h>

typedef struct stoa_color_filter {
    stoa_rgb darkness; // What a surface fades to as its sector's light fails, in place of black.
    // With this, each finished pixel (r, g, b) becomes base + r * red + g * green + b * blue.
    bool recolors;
    stoa_rgb base, red, green, blue;
} stoa_color_filter;
