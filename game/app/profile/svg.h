// The few shapes of an SVG picture that a plot needs. Colours are 0xRRGGBB.
#pragma once

#include <stoa/error.h>

#include <stdint.h>
#include <stdio.h>

// It must not move once it is open.
typedef struct svg {
    FILE *shapes;
    char *text;
    size_t size;
} svg;

typedef struct svg_box {
    double x, y, width, height;
} svg_box;

typedef struct svg_style {
    double size; // Pixels; 0 means 12.
    uint32_t color;
    const char *anchor; // "middle" or "end"; NULL means the start.
    bool bold;
} svg_style;

bool svg_open(svg *picture, stoa_error *err);
// Writes the file, and releases the picture even if that fails.
bool svg_finish(svg *picture, const char *path, double width, double height, stoa_error *err);

// A viewer shows `tip` under the pointer. It may be NULL.
void svg_rect(svg *picture, svg_box box, uint32_t color, const char *tip);
// From one corner of the box to the opposite one.
void svg_line(svg *picture, svg_box box, uint32_t color, double thickness);
// y is the baseline. Whatever the arguments hold is shown as text.
__attribute__((format(printf, 5, 6))) void svg_text(svg *picture, double x, double y,
                                                    svg_style style, const char *format, ...);

// About how wide it is, at that size.
double svg_text_width(const char *text, double size);
