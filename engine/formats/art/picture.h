// Pictures on their way to becoming textures.
#pragma once

#include "bytes.h"

#include <stoa/arena.h>
#include <stoa/texture.h>

typedef struct picture {
    uint32_t width, height;
    stoa_pixel *rows; // Row by row from the top.
    stoa_vec2 size;   // Map units; 0 means one for each texel.
    bool has_origin;
    stoa_vec2 origin;   // Texels from the top left corner.
    const char *damage; // What was wrong with a file that was decoded in spite of it, or NULL.
} picture;

typedef struct palette {
    bool present;
    stoa_pixel colors[256];
} palette;

// Makes a clear picture in the arena.
bool stoa__picture_blank(int64_t width, int64_t height, stoa_arena *arena, picture *out,
                         stoa_error *err);

// Tells an image file, a Doom patch and a raw flat apart by their contents.
bool stoa__picture_decode(byte_span bytes, bool flat, const palette *colors, stoa_arena *arena,
                          picture *out, stoa_error *err);

// Reads 256 colours of three bytes, each byte from 0 to `full`.
bool stoa__palette_decode(byte_span bytes, uint32_t full, palette *out, stoa_error *err);
