// What the files that write spans share. Running out of memory marks the walk as failed.
#pragma once

#include "span_buffer.h"

// A view ends in darkness after this many portals.
enum {
    MAX_PORTALS = 64
};

span *stoa__new_span(span_writer *writer, const crossing *at, stoa_surface surface);
void stoa__add_thing_spans(span_writer *writer, const crossing *at, bool overhang_shows);

// These take the open rows above or below an edge. They return NULL if there are none.
span *stoa__cut_above(span_writer *writer, const crossing *at, stoa_surface surface, linear edge);
span *stoa__cut_below(span_writer *writer, const crossing *at, stoa_surface surface, linear edge);

// Which of a sector's own planes are left for the sector behind to add.
typedef struct left_out {
    bool floor, ceiling;
} left_out;

// Adds the planes of the crossing's storey, which are the ones that the rays may meet before the
// wall.
void stoa__add_storey_planes(span_writer *writer, const crossing *at, left_out skipped);

// Shares the open rows among the sides of the slabs behind the wall and the storeys between them.
void stoa__enter_storeys(span_writer *writer, const crossing *at, scan *behind);

// Sends the columns that have open rows on.
void stoa__send_on(span_writer *writer, const crossing *at, scan *behind);

// Where a column's window forks, each part of it is put aside and walked by itself.
typedef enum fork_start {
    FORK_AT_WALL,  // It goes on from the crossing's wall.
    FORK_AT_SLAB,  // It crosses the same sector again, past the face of a slab.
    FORK_AT_PORTAL // It crosses the layer beyond a plane portal.
} fork_start;

// Puts some rows of the crossing's columns aside, to go on in a scan. Returns a span of no columns,
// to be added to the opaque ones, that keeps the place of theirs; or NULL. `plane` is the one that
// they pass, or NULL at the wall.
span *stoa__fork(span_writer *writer, const crossing *at, const row_range *rows, scan *within,
                 fork_start start, const scan_plane *plane);

// Sets the latest fork going, if there is one, and returns the span that keeps its place.
span *stoa__resume_fork(span_writer *writer);

// A span for where some rows pass into another scan: through a plane or, without one, the wall.
span *stoa__new_edge(span_writer *writer, const crossing *at, const row_range *rows,
                     const scan *behind, const scan_plane *plane);

void stoa__note_visit(span_writer *writer, const crossing *at);
void stoa__add_gate(span_writer *writer, const crossing *at, const row_range *rows,
                    const scan *behind, const scan_plane *plane);

void stoa__add_fog_edge(span_writer *writer, const crossing *at, const row_range *rows,
                        const scan *behind, const scan_plane *plane);

// Notes where some rows of the crossing's columns pass into other air or another view: through a
// plane or, without one, through the wall.
static inline void note_air(span_writer *writer, const crossing *at, const row_range *rows,
                            const scan *behind, const scan_plane *plane) {
    if (air_of(writer->pic, at->scan)->fog_distance > 0 ||
        air_of(writer->pic, behind)->fog_distance > 0)
        stoa__add_fog_edge(writer, at, rows, behind, plane);
    if (at->scan->view != behind->view && writer->pic->particles)
        stoa__add_gate(writer, at, rows, behind, plane);
}

// A column is painted from the top down, so opaque spans are added inwards from either end. Each of
// these takes NULL for nothing.
static inline void add_above(span_writer *writer, span *made) {
    if (!made) return;
    *writer->above = made;
    writer->above = &made->next;
}

static inline void add_below(span_writer *writer, span *made) {
    if (!made) return;
    made->next = writer->below;
    writer->below = made;
}

static inline void add_see_through(span_writer *writer, span *made) {
    if (!made) return;
    made->next = writer->buffer->see_through;
    writer->buffer->see_through = made;
}

// By aside: the row at which a plane meets the wall, or else the horizon.
static inline linear edge_of(const span_writer *writer, const crossing *at, seen_plane plane) {
    return row_of_rise(writer->pic, rise_to(plane, at->wall ? at->wall->inv_depth : (linear){0}));
}

static inline int32_t row_within(linear edge, double aside, row_range open) {
    return (int32_t)clamp(linear_at(edge, aside), open.top, open.bottom);
}

static inline bool is_empty(row_range rows) {
    return rows.top >= rows.bottom;
}

// Drops the columns with no rows from either end. Returns how many went from the left.
static inline uint32_t trim_columns(uint32_t *x0, uint32_t *x1, const row_range *rows) {
    uint32_t first = *x0;
    while (*x0 < *x1 && is_empty(rows[*x0 - first])) ++*x0;
    while (*x0 < *x1 && is_empty(rows[*x1 - 1 - first])) --*x1;
    return *x0 - first;
}
