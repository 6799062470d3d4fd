// How a picture lies on the sky.
#pragma once

#include <stoa/vector.h>

#include <stdbool.h>

// {0} is Doom's sky: 256 map units of the picture span 90 degrees, it runs from right to left, and
// its last 28 are below the horizon, where it repeats. Over its top it fades to one colour.
typedef struct stoa_panorama_layout {
    stoa_vec2 offset; // Map units of the picture by which it is turned clockwise, and raised.
    bool flipped;     // It runs from left to right.
    bool centered;    // Build's sky: its middle is on the horizon, and it fades under its foot too.
} stoa_panorama_layout;
