// Draws a strip's models against a z-buffer, between its opaque surfaces and its see-through ones.
#pragma once

#include "mesh.h"
#include "paint/painter.h"

typedef struct z_buffer {
    uint32_t x0, stride; // Of the strip, and of a column of `inv_depth`.
    // The z-buffer: positive where a model is nearest, and negated elsewhere.
    float *inv_depth;
    row_range *covered;          // By column from x0: the rows of it that are filled in.
    screen_mesh **meshes;        // By model: those projected so far this frame.
    struct fragments *fragments; // NULL until a strip has a model that blends.
    bool blends;                 // This strip has.
} z_buffer;

static inline float *inv_depth_of(const z_buffer *depths, uint32_t x) {
    return depths->inv_depth + (size_t)(x - depths->x0) * depths->stride;
}

static inline row_range common_rows(row_range one, row_range other) {
    return (row_range){GREATER(one.top, other.top), LESSER(one.bottom, other.bottom)};
}

// Returns false if there is no memory.
bool stoa__paint_models(painter *brush, const span_buffer *buffer);

// Clears the pixels of a see-through column that a model is in front of.
void stoa__hide_behind_models(const z_buffer *depths, uint32_t x, row_range rows, linear inv_depth,
                              stoa_pixel *layer);

void stoa__draw_edge(const triangle_target *target, const corner *from, const corner *to);
