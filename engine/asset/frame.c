#include <stoa/frame.h>

#include <stdlib.h>
#include <string.h>

enum {
    CACHE_LINE = 64, // Bytes. Columns start on one, so two threads never write to the same.
    LINE_PIXELS = CACHE_LINE / sizeof(stoa_pixel),
};

bool stoa_frame_resize(stoa_frame *frame, uint32_t width, uint32_t height, stoa_error *err) {
    if (!width || !height || width > STOA_FRAME_MAX_SIZE || height > STOA_FRAME_MAX_SIZE)
        return stoa_fail(err, STOA_ERR_LIMIT, "a picture of %ux%u: each side must be 1 to %d",
                         width, height, STOA_FRAME_MAX_SIZE);
    if (width == frame->width && height == frame->height) return true;
    // An odd number of lines spreads neighbouring columns over the cache's sets.
    uint32_t lines = (height + STOA_FRAME_PADDING + LINE_PIXELS - 1) / LINE_PIXELS | 1;
    size_t bytes = (size_t)width * lines * CACHE_LINE;
    stoa_pixel *pixels = aligned_alloc(CACHE_LINE, bytes);
    if (!pixels) return stoa_fail_memory(err);
    free(frame->pixels);
    *frame = (stoa_frame){width, height, lines * LINE_PIXELS, memset(pixels, 0, bytes)};
    return true;
}

void stoa_frame_release(stoa_frame *frame) {
    free(frame->pixels);
    *frame = (stoa_frame){0};
}
