// Adds point lights to one span at a time. A beam is convex and a span is flat, so the beam lights
// a convex patch of the screen: in each column, one run of rows with exact ends.
#pragma once

#include "lighting.h"
#include "log/log.h"

// One worker's scratch memory. {0} is ready for stoa__spotlight_begin.
typedef struct spotlight {
    const picture *pic;
    bool failed;      // For want of memory.
    stoa_arena arena; // Lasts for one span.
    struct aimed_light *lights;
    uint32_t patch_count;
    row_range box;   // The rows that the span has.
    row_range *runs; // Room for those of any one light.
    screen_plane surface;
    light_sums sums;
    uint32_t *full; // By row: UNLIT.
} spotlight;

// Returns false if there is no memory.
bool stoa__spotlight_begin(spotlight *spot, const picture *pic, stoa_arena *frame_arena);
void stoa__spotlight_release(spotlight *spot);

// Returns whether any light may reach the span. `front` has a unit normal; a sprite has none.
bool stoa__spotlight_aim(spotlight *spot, const span *part, half_space front);

// Returns whether any light reaches some rows of a column of that span. If so, `sums` holds them
// together with the sector's light: a plane's from its table, and otherwise `even`.
bool stoa__spotlight_column(spotlight *spot, uint32_t x, row_range rows, const plane_rows *table,
                            packed_light even);
