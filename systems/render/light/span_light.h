// Adds point lights to one span at a time. A beam is convex and a span is flat, so the beam lights
// a convex patch of the screen: in each column, one run of rows with exact ends.
#pragma once

#include "light_grid.h"
#include "lighting.h"
#include "spans/span_buffer.h"

// In radii. Where samples would be farther apart than this, each pixel takes the light for itself.
#define LONGEST_RAMP (1.0 / 16)

// A row for each column between two posts.
typedef int16_t column_rows __attribute__((vector_size(BLOCK * sizeof(int16_t)), aligned(2)));

// A row, by aside.
typedef struct patch_edge {
    float base, rate;
} patch_edge;

// The rows of a span that one beam lights: below every top edge and above every bottom edge.
typedef struct patch {
    uint32_t x0, x1;
    uint32_t top_count, bottom_count;
    struct patch *next, *next_near;
    patch_edge tops[MAX_BEAM_SIDES], bottoms[MAX_BEAM_SIDES];
    column_rows first, end; // Between the grid's posts, if it is near.
} patch;

// A light as one span has it.
typedef struct aimed_light {
    const glow *source;
    uint32_t x0, x1;
    row_range rows;             // Whole blocks, beyond which it has no strength.
    bool is_whole;              // Its beams cover those rows and columns, so it needs no patches.
    double longest_gap;         // Between samples, in map units.
    double side, depth, height; // From the eye, in radii.
    double radius, per_radius;
    double smooth_from; // The inverse depth from which one sample serves a block of rows.
    double posts_from;  // And that from which a plane's rows may be sampled only at the posts.
    bool on_grid;       // In the column last lit.
    glow_run run;
    patch *patches, *shadows;           // The second are taken from the first.
    patch *near_patches, *near_shadows; // Those between the grid's posts.
    double axis[3];                     // Of a spot light: by side, depth and height.
    struct aimed_light *next;
} aimed_light;

// One worker's scratch memory. {0} is ready for stoa__span_light_begin.
typedef struct span_light {
    const picture *pic;
    bool failed;      // For want of memory.
    stoa_arena arena; // Lasts for one span.
    const span *part;
    aimed_light *lights;
    // Those that reach the columns between the grid's posts. The grid alone serves some, and
    // the others, which come first, are looked at in each column.
    aimed_light **near;
    uint32_t near_count, varying_count;
    row_range near_rows; // Whole blocks, which hold all of their light.
    uint32_t light_count;
    double normal[3], distance; // Of the surface, from the eye: by side, depth and height.
    uint32_t patch_count;
    row_range box;    // The rows that the span has.
    beam_reach reach; // And where it may be.
    row_range *runs;  // Room for those of any one light.
    screen_plane surface;
    light_sums sums;
    light_grid grid;
    uint32_t *block_places; // A plane's depth at the first row of each block.
    bool has_block_places;
    const uint32_t *places; // By row, as given for the latest column.
    uint32_t *full;         // By row: UNLIT.
} span_light;

static inline row_range overlap_of(row_range one, row_range other) {
    return (row_range){GREATER(one.top, other.top), LESSER(one.bottom, other.bottom)};
}

static inline row_range join_rows(row_range one, row_range other) {
    if (one.top >= one.bottom) return other;
    if (other.top >= other.bottom) return one;
    return (row_range){LESSER(one.top, other.top), GREATER(one.bottom, other.bottom)};
}

// Returns false if there is no memory.
bool stoa__span_light_begin(span_light *spot, const picture *pic, stoa_arena *frame_arena);
void stoa__span_light_release(span_light *spot);

// Returns whether any light may reach the span. `front` has a unit normal; a sprite has none.
bool stoa__span_light_aim(span_light *spot, const span *part, half_space front);

// Adds the lights to `sums` for a column of that span, and returns whether any reaches it.
// `places` is by row: a plane's depths, or else the rows' numbers.
bool stoa__span_light_column(span_light *spot, uint32_t x, row_range rows, const uint32_t *places);
