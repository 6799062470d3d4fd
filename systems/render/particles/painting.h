// Paints a strip's particles, after all else.
#pragma once

#include "paint/painter.h"

// Each of these is only for a picture that has particles, and marks the painter as failed if there
// is no memory. The first comes before a strip's see-through surfaces.
void stoa__begin_particles(painter *brush, const span_buffer *buffer);

// Notes that some rows of a layer are being laid over column x.
void stoa__cover_particles(painter *brush, const stoa_pixel *layer, uint32_t x, row_range rows,
                           const overlay *how);

void stoa__paint_particles(painter *brush, const span_buffer *buffer);
