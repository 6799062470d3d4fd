// Fog. The walk notes each edge at which the air changes. From those, each column of a strip gets
// the stretches of air along its rays, and any pixel is then fogged by its row and depth alone.
#pragma once

#include "spans/span_buffer.h"

// What some air does to a pixel: it keeps `clear` of it, and makes up the rest with its colour.
typedef struct haze {
    stoa_rgb color;
    float clear;
} haze;

// The air from an edge onwards, in one column.
typedef struct fog_layer {
    linear start; // The edge's inverse depth, by row.
    stoa_rgb color;
    float density; // Halvings in a map unit.
    bool is_even;  // It and all nearer layers start at the same depth in every row,
    haze before;   // and so the nearer ones come to this.
    const struct fog_layer *nearer;
} fog_layer;

// Rows of a column that look through the same layers. They begin where the last band ends.
typedef struct fog_band {
    uint32_t bottom;
    const fog_layer *farthest;
    struct fog_band *next;
} fog_band;

// The rows of a run that have been measured. Every column of a level plane has the same run.
typedef struct fog_table {
    fog_run run;
    row_range rows;
    uint32_t *clear;
} fog_table;

// One worker's fog for one strip. {0} is ready for stoa__fog_begin.
typedef struct strip_fog {
    bool is_present; // If not, nothing else is set.
    const picture *pic;
    stoa_arena arena;
    uint32_t x0;
    fog_band *bands;     // By column from x0: the first.
    fog_table tables[2]; // For a pixel's farthest layer, and for its others.
} strip_fog;

// Returns false if there is no memory.
bool stoa__fog_begin(strip_fog *fog, const picture *pic, const span_buffer *buffer);
void stoa__fog_release(strip_fog *fog);

// Fogs rows of column x, or of a layer for it, whose inverse depth is given by row. What will be
// added to the frame only fades, as the fog's colour is there already.
void stoa__fog_rows(strip_fog *fog, stoa_pixel *column, uint32_t x, row_range rows,
                    linear inv_depth, stoa_blend blend);

// The same for one pixel, which is seen through a layer and those nearer.
stoa_pixel stoa__fog_pixel(const fog_layer *layer, stoa_pixel pixel, uint32_t row, double inv_depth,
                           stoa_blend blend);

// These fog what has just been painted in the frame.
struct z_buffer;
void stoa__fog_span(strip_fog *fog, const span *part);
void stoa__fog_models(strip_fog *fog, const struct z_buffer *depths, const span_buffer *buffer);

// The haze of an even layer and all those before it, up to an inverse depth.
haze stoa__haze_to(const fog_layer *layer, double inv_depth);

// The rows in which a surface is beyond the start of a layer. The others are all over or all under.
static inline row_range rows_beyond(row_range rows, linear start, linear surface) {
    linear gap = {start.base - surface.base, start.rate - surface.rate};
    if (gap.rate == 0) return gap.base > 0 ? rows : (row_range){rows.top, rows.top};
    uint16_t crossing = (uint16_t)clamp(1 - gap.base / gap.rate, rows.top, rows.bottom);
    return gap.rate > 0 ? (row_range){crossing, rows.bottom} : (row_range){rows.top, crossing};
}
