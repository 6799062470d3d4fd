// A picture in the making, which a window, a terminal or a PNG file presents.
#pragma once

#include <stoa/linkage.h>
#include <stoa/texture.h>

STOA_BEGIN_DECLS

// Pixels along either edge.
#define STOA_FRAME_MAX_SIZE 16384

// Pixels after each column that belong to no one: a vector store may run into them.
#define STOA_FRAME_PADDING 16

// {0} is an empty frame. Presenters ignore alpha.
typedef struct stoa_frame {
    uint32_t width, height;
    uint32_t stride; // Pixel (x, y) is pixels[x * stride + y], with y down.
    stoa_pixel *pixels;
} stoa_frame;

// Does nothing at the same size; otherwise the pixels start black. On failure, fills err and leaves
// the frame as it was.
bool stoa_frame_resize(stoa_frame *frame, uint32_t width, uint32_t height, stoa_error *err);
void stoa_frame_release(stoa_frame *frame);

STOA_END_DECLS
