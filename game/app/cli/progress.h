// One line on standard error that tells how far a long job has come. It shows only on a terminal.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct progress {
    const char *unit; // What is counted: "tick". NULL while nothing is to be shown.
    uint64_t total;   // 0 if it is not known.
    uint64_t due;     // When to draw the line again, by stoa_clock_now.
    bool showing;
} progress;

progress progress_begin(const char *unit, uint64_t total);

// Cheap enough for every step: it draws ten times a second. `place` is a map or a layout.
void progress_show(progress *meter, const char *place, uint64_t done);

// Call it before printing anything else, and at the end.
void progress_hide(progress *meter);
