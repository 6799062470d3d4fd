// A real X server with no screen, for one test alone.
#pragma once

#include "program.h"
#include "scratch.h"

#include <stdint.h>

typedef struct test_xvfb {
    test_program server;
    test_scratch scratch;
    uint32_t width, height;
} test_xvfb;

// Points DISPLAY at it, for this process and for programs that it starts, such as xdotool. Those
// run without LeakSanitizer, as the OpenGL driver leaks.
test_xvfb test_xvfb_start(uint32_t width, uint32_t height);
void test_xvfb_stop(test_xvfb *xvfb);

// Returns the screen now, row by row, with red in the low byte and no alpha. Release it with free.
uint32_t *test_xvfb_photograph(test_xvfb *xvfb);
