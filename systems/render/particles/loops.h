// The inner loops of particles, which are in projecting.h and splatting.h. Depths are inverse
// depths by row, in columns that are as long as the frame's.
#pragma once

#include "cloud.h"

// What see-through surfaces have put in one column. Each is NULL until there is some.
typedef struct column_covers {
    float *solid; // The nearest opaque texel.
    float *veil;  // The nearest that is not clear,
    float *clear; // and the share that shows of what is beyond it.
} column_covers;

// What dims the particles in some columns, and is NULL in the others.
typedef struct column_screens {
    const float *gate; // The mirror or portal that the view begins at.
    const float *veil, *clear;
} column_screens;

// Some columns of one tile.
typedef struct splat_target {
    uint32_t x0, x1, stride;
    stoa_pixel *pixels; // From column 0.
    const float *solid; // From x0: what hides all that is beyond it.
    bool is_screened;   // Anywhere.
    column_screens screens[TILE];
} splat_target;

typedef struct particle_loops {
    // Returns the number of splats that show.
    uint32_t (*project)(const aimed_cloud *aimed, particle_run run, splat *splats);
    // `order` has their indices, or is NULL for their own.
    void (*paint)(const splat_target *target, const splat *splats, const uint32_t *order,
                  uint32_t count);

    // Each of these changes just the rows given.
    void (*fill)(float *inv_depths, row_range rows, linear surface);
    // Keeps the nearer of the two.
    void (*merge)(float *inv_depths, const float *others, row_range rows);
    // Notes a see-through surface that has been laid over a column. Opacity is 0 to FULL_LIGHT.
    void (*cover)(const column_covers *covers, const stoa_pixel *layer, row_range rows,
                  linear surface, uint32_t opacity);
} particle_loops;
