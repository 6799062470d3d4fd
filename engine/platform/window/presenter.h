// Draws a frame with OpenGL 3.3. The context must be current on the calling thread, and deleting
// it releases all that the presenter holds.
#pragma once

#include <stoa/frame.h>

typedef struct stoa__presenter {
    uint32_t width, height; // Of the frame that the texture has room for.
} stoa__presenter;

// Window pixels from the bottom left, as OpenGL counts them.
typedef struct stoa__viewport {
    int x, y, width, height;
} stoa__viewport;

bool stoa__presenter_start(stoa_error *err);
bool stoa__presenter_draw(stoa__presenter *presenter, const stoa_frame *frame,
                          stoa__viewport viewport, stoa_error *err);
