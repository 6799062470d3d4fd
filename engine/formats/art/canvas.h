// Pastes patches into one picture.
#pragma once

#include "art/picture.h"

typedef struct patch_use {
    const char *name;
    int32_t x, y;
    bool flip_x, flip_y, use_origin;
    uint32_t quarter_turns; // Clockwise.
    float alpha;
} patch_use;

typedef struct canvas {
    picture *whole;
    bool pasted;
    // Only for Doom's placing:
    uint8_t *covers; // For each column, whether 0, 1 or more patches cover it.
    picture lone;    // Each column as its first patch alone would fill it.
} canvas;

bool stoa__canvas_begin(canvas *fresh, picture *whole, bool doom_placing, stoa_arena *arena,
                        stoa_error *err);
void stoa__canvas_paste(canvas *onto, const picture *patch, const patch_use *use);
void stoa__canvas_finish(canvas *done);
