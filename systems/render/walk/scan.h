// A scan is one sector as one view has it: the walls that face the eye, in bunches. Slabs
// cut a sector into storeys, and each of those is a scan too, with the same walls.
#pragma once

#include "view.h"

#include <stoa/scene.h>
#include <stoa/storeys.h>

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

// A floor, a ceiling or a face of a slab.
typedef struct scan_plane {
    seen_plane seen;
    const stoa_plane *look;       // Its texture and its slope, where they are now.
    float height;                 // In place of the look's.
    uint32_t sector;              // Whose height that is.
    const struct seen_slab *slab; // Or NULL.
} scan_plane;

typedef struct scan {
    view *view;
    uint32_t sector;
    uint32_t light_sector;     // Whose light, tint and fog it has.
    scan_plane floor, ceiling; // The sector's own, or its false ones.
    struct storey *storey;     // NULL unless the sector has slabs or a plane portal.
    const bunch *bunches;      // Nearest first.
    uint32_t bunch_count;
    struct occupants *occupants; // Those in sight, once a span has asked for them.
    struct scan *next_of_sector, *made_before;
} scan;

// One thread's scans of one moment. {0} is ready for stoa__scans_begin.
typedef struct scan_cache {
    stoa_space space;
    const stoa_sector *sectors; // The level's, or a copy with other textures.
    const stoa_texture *const *textures;
    // A light's scans leave out the walls that are further off than this, in map units, and the
    // slabs that light passes. They make no storeys. It is 0 for an eye.
    float light_reach;
    ray_fan ray_fan;
    stoa_arena arena;
    scan **by_sector;
    uint32_t sector_capacity;
    scan *latest;
} scan_cache;

// Forgets all scans and views. Returns false if there is no memory.
bool stoa__scans_begin(scan_cache *cache, const stoa_scene *scene, const stoa_sector *sectors,
                       ray_fan fan);
void stoa__scans_release(scan_cache *cache);

// Some of a sector's walls, in order.
typedef struct wall_list {
    uint32_t first, count;
    const uint32_t *indices; // NULL if they are consecutive.
} wall_list;

static inline uint32_t wall_in_list(wall_list list, uint32_t place) {
    return list.indices ? list.indices[place] : list.first + place;
}

// All of them, unless the scans are a light's.
wall_list stoa__walls_in_reach(scan_cache *cache, const view *from, uint32_t index);

// Of the whole sector. Returns NULL if there is no memory.
scan *stoa__scan(scan_cache *cache, view *from, uint32_t sector);

// A plane with the height of one and the texture of another. Its look is NULL if there is no
// memory.
scan_plane stoa__scan_plane(scan_cache *cache, const view *from, stoa_plane_id height,
                            stoa_plane_id texture);

// Returns false for a wall that faces away or is behind the eye. Joined walls project their shared
// corner to the same column, so no column falls between them.
bool stoa__see_wall(const ray_fan *fan, view_point left, view_point right, seen_wall *seen);
