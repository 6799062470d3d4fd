// What the panels of `profile --plot` share.
#pragma once

#include "profile/reports.h"
#include "profile/svg.h"

enum { // Pixels.
    PLOT_WIDTH = 1000,
    PLOT_MARGIN = 24,
    PLOT_LEFT = 112, // Of the bars, with the names of the threads before it.
    PLOT_BARS = PLOT_WIDTH - PLOT_MARGIN - PLOT_LEFT,
};

enum { // Colours.
    PLOT_INK = 0x1f2933,
    PLOT_FAINT_INK = 0x66707a,
    PLOT_GRID = 0xe1e5ea,
    PLOT_OTHER = 0xb4bcc5, // Systems with no colour of their own.
    PLOT_PATH = 0xd11a2a,
};

typedef struct plot {
    svg picture;
    const trial *run;
    ranking colored; // The systems that have a colour.
    double y;        // Where the next panel begins.
} plot;

// A tick, or the frame of one.
typedef struct period {
    uint64_t tick, start, end;
    bool is_frame;
} period;

static inline double period_ms(period shown) {
    return (double)(shown.end - shown.start) / 1e6;
}

uint32_t color_of_system(const plot *on, uint32_t system);
// The paler one of work that is shared.
uint32_t shared_color(uint32_t color);
// 1, 2 or 5 times a power of ten, that cuts the range into that many parts or fewer.
double axis_step(double range, double parts);

// A row for each thread that worked in that time.
void draw_timeline(plot *on, const char *title, period shown);
