// The pixels of models that are partly clear. Each pixel of a strip keeps a list of them by depth
// (an A-buffer), so they come out in the right order among themselves and among sprites and glass.
#pragma once

#include "z_buffer.h"

// A pixel keeps the nearest of them.
#define MAX_FRAGMENTS 32

static inline bool has_fragments(const painter *brush) {
    return brush->models && brush->models->blends;
}

// Call it once the z-buffer's covered rows are known. Returns false if there is no memory.
bool stoa__begin_fragments(painter *brush, const span_buffer *buffer);

// Those of its pixels that are opaque go straight to the target.
void stoa__add_fragments(painter *brush, const triangle_target *target,
                         const screen_triangle *shape);

// Blends into the frame, and forgets, those in some rows of a column that are beyond a surface.
void stoa__lay_fragments(painter *brush, uint32_t x, row_range rows, linear inv_depth);
