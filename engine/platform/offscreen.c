// A display that has no input and shows nothing.
#include "device.h"

#include <stoa/clock.h>
#include <stoa/private/display.h>

#include <stdlib.h>

static bool pump(stoa_display *display, uint64_t patience) {
    (void)display;
    if (patience) stoa_clock_sleep(patience);
    return false;
}

static bool show(stoa_display *display, const stoa_frame *frame, stoa_error *err) {
    (void)display, (void)frame, (void)err;
    return true;
}

static void close_offscreen(stoa_display *display) {
    free(display);
}

stoa_display *stoa_offscreen_open(uint32_t width, uint32_t height, stoa_error *err) {
    static const stoa__device device = {.pump = pump, .show = show, .close = close_offscreen};
    stoa_display *display = calloc(1, sizeof *display);
    if (!display) {
        stoa_fail_memory(err);
        return NULL;
    }
    display->device = &device;
    display->frame_size = stoa__extent_of((int)width, (int)height);
    return display;
}
