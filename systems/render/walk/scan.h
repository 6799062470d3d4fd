// A scan is one sector as one view has it: the walls that face the eye, in bunches.
#pragma once

#include "view.h"

typedef struct seen_wall {
    uint32_t x0, x1;  // Its columns.
    linear inv_depth; // By aside.
    uint32_t index;   // Among the level's walls.
} seen_wall;

// Joined walls, from left to right. No two of them share a column.
typedef struct bunch {
    uint32_t x0, x1;
    double nearest;
    const seen_wall *walls;
} bunch;

typedef struct scan {
    view *view;
    uint32_t sector;
    seen_plane floor, ceiling;
    const bunch *bunches; // Nearest first.
    uint32_t bunch_count;
    struct occupants *occupants; // Those in sight, once a span has asked for them.
    struct scan *next_of_sector, *made_before;
} scan;

// One thread's scans of one moment. {0} is ready for stoa__scans_begin.
typedef struct scan_cache {
    stoa_space space;
    ray_fan ray_fan;
    stoa_arena arena;
    scan **by_sector;
    uint32_t sector_capacity;
    scan *latest;
} scan_cache;

// Forgets all scans and views. Returns false if there is no memory.
bool stoa__scans_begin(scan_cache *cache, stoa_space space, ray_fan fan);
void stoa__scans_release(scan_cache *cache);

// Returns NULL if there is no memory.
scan *stoa__scan(scan_cache *cache, view *from, uint32_t sector);

// Returns false for a wall that faces away or is behind the eye. Joined walls project their shared
// corner to the same column, so no column falls between them.
bool stoa__see_wall(const ray_fan *fan, view_point left, view_point right, seen_wall *seen);
