// Points and directions. In a level, x is east, y is north and z is up, in map units; a person is
// 56 units tall. Angles are degrees, anticlockwise from east.
#pragma once

typedef struct stoa_vec2 {
    float x, y;
} stoa_vec2;

typedef struct stoa_vec3 {
    float x, y, z;
} stoa_vec3;

// A colour or an amount of light: 1 is full.
typedef struct stoa_rgb {
    float r, g, b;
} stoa_rgb;
