// Pictures in files are rows, but textures and frames are columns.
#pragma once

#include <stoa/texture.h>

#include <stddef.h>
#include <string.h>

static inline void stoa__transpose_block(const stoa_pixel *from, size_t from_stride, stoa_pixel *to,
                                         size_t to_stride) {
    typedef stoa_pixel quad __attribute__((vector_size(16)));
    quad lines[4];
    for (size_t i = 0; i < 4; i++) memcpy(&lines[i], from + i * from_stride, sizeof(quad));
    for (size_t i = 0; i < 4; i++) {
        quad turned = {lines[0][i], lines[1][i], lines[2][i], lines[3][i]};
        memcpy(to + i * to_stride, &turned, sizeof turned);
    }
}

// Turns `count` lines of `length` pixels into `length` lines of `count`. Strides are in pixels.
static inline void stoa__transpose(const stoa_pixel *from, size_t from_stride, stoa_pixel *to,
                                   size_t to_stride, size_t length, size_t count) {
    enum {
        BAND = 16 // Lines that are read together, to fill a line of the cache at a time.
    };
    size_t whole_length = length / 4 * 4, whole_count = count / 4 * 4;
    for (size_t band = 0; band < whole_count; band += BAND)
        for (size_t i = 0; i < whole_length; i += 4)
            for (size_t line = band; line < band + BAND && line < whole_count; line += 4)
                stoa__transpose_block(from + line * from_stride + i, from_stride,
                                      to + i * to_stride + line, to_stride);
    for (size_t line = 0; line < count; line++)
        for (size_t i = line < whole_count ? whole_length : 0; i < length; i++)
            to[i * to_stride + line] = from[line * from_stride + i];
}
