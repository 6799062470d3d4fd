// The span buffer of a strip: which rows of each column show which surface. The walk writes it,
// from near to far, and painting reads it.
#pragma once

#include "things.h"
#include "walk/walker.h"

// One surface in neighbouring columns.
typedef struct span {
    stoa_surface surface;
    bool outside; // The eye is out of the level, and these columns meet none of it.
    uint32_t x0, x1;
    const scan *scan, *behind;
    const seen_wall *wall;
    const seen_thing *sprite;
    const scan_plane *plane;  // Of a floor or a ceiling.
    const seen_slab *slab;    // Whose side it is, at the wall.
    const struct span *under; // The surface that a decal lies on.
    struct span *next;
    row_range rows[]; // By column, from x0.
} span;

// Where in a strip a model may show.
typedef struct model_window {
    const seen_thing *model;
    uint32_t strip_x0; // Tells which strip this is for.
    uint32_t x0, x1;
    row_range *rows; // By column, from x0.
    float *nearest;  // Likewise: the inverse depth of the last mirror or portal before it.
    struct model_window *next;
} model_window;

// Columns that have crossed a sector which particles may reach.
typedef struct visit {
    const scan *scan;
    uint32_t x0, x1;
    struct visit *next;
} visit;

typedef struct span_buffer {
    uint32_t x0, x1;
    span *opaque;         // Covers each pixel once, and each column from the top down.
    span *see_through;    // Sprites, water, glass and the like, from far to near.
    model_window *models; // Nearest first, so that the z-buffer spares what they hide.
    span *fog_edges;      // Where the air changes to that of `behind`, from near to far.
    // Only for particles:
    span *gates; // The mirrors and portals at which the view changes to that of `behind`.
    visit *visits;
} span_buffer;

// One worker's means of writing span buffers. {0} is ready for stoa__span_writer_begin.
typedef struct span_writer {
    const picture *pic;
    walker walk;
    view eye;
    seen_thing **known;

    // By column: the rows still open. Sprites have a window of their own, which only the edges that
    // can hide them narrow, because their feet reach below the floor that they stand on.
    row_range *open, *open_to_sprites;
    double *gate; // The inverse depth of the last mirror or portal.

    // By tile of columns: the least inverse depth that `eye` itself sees. NULL without lights.
    double *farthest;

    span_buffer *buffer;
    span **above, *below;     // The spans over and under the open rows, in the order of painting.
    struct window *forks;     // The latest first.
    span **fog_edges;         // The end of the buffer's list.
    const seen_thing *decals; // Those that the strip has met.
} span_writer;

enum {
    DEPTH_TILE = 16 // Columns.
};

// For `farthest`, before anything is seen. NULL if there is no memory.
double *stoa__no_depths(const picture *pic, stoa_arena *arena);

// Starts a frame, and ends the life of earlier buffers. Each returns false if there is no memory.
bool stoa__span_writer_begin(span_writer *writer, const picture *pic);
bool stoa__write_spans(span_writer *writer, span_buffer *buffer);

// The sector whose fog fills a scan.
static inline const stoa_sector *air_of(const picture *pic, const scan *of) {
    return &pic->sectors[of->light_sector];
}
