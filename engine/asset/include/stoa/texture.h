// Pictures in the form that the renderer reads. They never change, so any thread may read them.
#pragma once

#include <stoa/error.h>
#include <stoa/linkage.h>
#include <stoa/vector.h>

#include <stdint.h>

STOA_BEGIN_DECLS

// Texels along either edge.
#define STOA_TEXTURE_MAX_SIZE 8192

// Texels after each column that repeat its top, so that a vector load may run off the end.
#define STOA_TEXTURE_PADDING 16

// Red in the low byte, then green, blue and alpha.
typedef uint32_t stoa_pixel;

// The rows of one column outside which every texel is clear: [first, end).
typedef struct stoa_texel_range {
    uint16_t first, end;
} stoa_texel_range;

typedef struct stoa_texture {
    uint32_t width, height;
    uint32_t stride;                 // Texel (u, v) is texels[u * stride + v].
    const stoa_pixel *texels;        // Alpha is not premultiplied.
    const stoa_texel_range *visible; // One for each column.
    stoa_vec2 size;                  // Map units covered.
    stoa_vec2 origin;                // Map units from the top left corner to a sprite's position.
    bool soft;                       // Some alpha is neither 0 nor 255.
    bool masked;                     // Some alpha is not 255.
    uint8_t
        highlight; // The brightest channel of nine in ten of its visible texels is at most this.
    const struct stoa_texture *smaller; // The next mipmap, half as wide and high, or NULL.
} stoa_texture;

typedef struct stoa_texture_desc {
    uint32_t width, height;
    const stoa_pixel *rows; // width * height pixels, row by row from the top.
    stoa_vec2 size;         // 0 means one map unit for each texel.
    stoa_vec2 origin;
} stoa_texture_desc;

// Copies desc. On failure, fills err and returns NULL.
stoa_texture *stoa_texture_create(const stoa_texture_desc *desc, stoa_error *err);
void stoa_texture_destroy(stoa_texture *texture);

// One pose of a sprite, from eight sides. View 0 shows its face, and each next view is from 45
// degrees further anticlockwise around it. A pose that is the same all round repeats one view.
typedef struct stoa_sprite_pose {
    const stoa_texture *views[8];
    uint8_t flipped; // Bit n: view n is drawn right to left.
} stoa_sprite_pose;

STOA_END_DECLS
