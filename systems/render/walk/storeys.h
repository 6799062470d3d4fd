// The storeys of a sector with slabs. A storey lies over some of the slabs, under others and inside
// the rest. That makes it convex however the slabs slope, move or cut through each other, so each
// of its planes shows in one run of a column's rows. A storey is made when a ray first enters it.
#pragma once

#include "scan.h"

typedef struct seen_slab {
    const stoa_slab *slab;
    scan_plane top, bottom;
    bool is_opaque;
    uint64_t bit; // Its own, in a storey's masks.
    // Of one that roams, as from stoa_pose_outline; and the box around it.
    const stoa_vec2 *outline;
    stoa_box box;
} seen_slab;

typedef struct storey {
    scan *whole;
    const seen_slab *slabs; // The opaque ones first.
    uint32_t slab_count;
    uint64_t over,
        under;        // The slabs that it lies over and under. One that is elsewhere is in both.
    uint64_t roaming; // The slabs that may be elsewhere.
    // The planes that bound it somewhere in the sector, in the order of their rows from the top.
    const scan_plane *bounds;
    uint32_t ceiling_count, bound_count; // The rest are floors.
    scan *next;                          // Of the same whole.
} storey;

// Gives the scan of a whole sector its slabs and false planes. Returns false if there is no memory.
bool stoa__see_slabs(scan_cache *cache, scan *whole);

// Each of these returns NULL if there is no memory.
scan *stoa__storey(scan_cache *cache, scan *of, uint64_t over, uint64_t under);

// The storey that holds a point, or the scan itself if it has no storeys.
scan *stoa__storey_at(scan_cache *cache, scan *whole, double x, double y, double z);

// The storey that a ray comes to through one of its storey's floors or ceilings that is a slab's.
scan *stoa__storey_past(scan_cache *cache, scan *from, const scan_plane *plane, bool is_floor);

static inline double height_at(const scan_plane *plane, double x, double y) {
    return (double)plane->height + plane->look->intercept + plane->look->slope.x * x +
           plane->look->slope.y * y;
}

// A slab that it controls is then a grating.
static inline bool has_masked_plane(const stoa_texture *const *textures, const stoa_sector *of) {
    return (of->floor.texture && !of->floor.sky && textures[of->floor.texture]->masked) ||
           (of->ceiling.texture && !of->ceiling.sky && textures[of->ceiling.texture]->masked);
}

static inline bool is_over_point(const seen_slab *slab, double x, double y) {
    return !slab->outline ||
           (x >= slab->box.low.x && x <= slab->box.high.x && y >= slab->box.low.y &&
            y <= slab->box.high.y && stoa_outline_covers(slab->slab, slab->outline, x, y));
}

static inline bool is_inside(const storey *own, const seen_slab *slab) {
    return !((own->over | own->under) & slab->bit);
}

static inline bool is_portal(const scan_plane *plane) {
    return plane->look->portal && !plane->slab;
}

static inline bool is_floor_of(const storey *own, const scan_plane *bound) {
    return bound >= own->bounds + own->ceiling_count;
}

// Whether an eye sees the front of a floor or a ceiling.
static inline bool faces_eye(const scan_plane *plane, bool is_floor) {
    return is_floor ? plane->seen.height < 0 : plane->seen.height > 0;
}
