// Writes GLB files. Each accessor that is added has a buffer view of the same number.
#pragma once

#include "samples.h"

typedef struct sample_gltf {
    sample bytes, views, accessors;
    int count;
} sample_gltf;

// Begins with accessors 0 to 2: the positions, texture coordinates and indices of a square that
// faces along z, from (0, 0) to (1, 1), anticlockwise from its lower left corner.
sample_gltf sample_gltf_square(stoa_arena *arena);
#define SAMPLE_SQUARE "'attributes':{'POSITION':0,'TEXCOORD_0':1},'indices':2"

// Each returns the number. `members` are those of the accessor, but for its view.
int sample_gltf_add(sample_gltf *to, const char *members, const void *bytes, size_t size);
int sample_gltf_add_floats(sample_gltf *to, int width, const float *numbers, size_t size);
#define SAMPLE_FLOATS(to, width, ...)                                                              \
    sample_gltf_add_floats(to, width, (const float[]){__VA_ARGS__},                                \
                           sizeof((const float[]){__VA_ARGS__}))

// `members` are the rest of the document, with ' for each ".
sample sample_glb(const sample_gltf *from, const char *members);

// A TGA image of one row. Each pixel has red in its low byte, and alpha in its high one.
sample sample_tga(stoa_arena *arena, const uint32_t *pixels, int count);
