// What is under and over a point, among slabs and plane portals. The answers are the same bits on
// every machine, and any thread may ask.
//
//     stoa_storey storey = stoa_storey_at(space, place, STOA_SLAB_PASSABLE);
//     bool fits = storey.ceiling.height - storey.floor.height >= 56;
#pragma once

#include <stoa/linkage.h>
#include <stoa/space.h>

STOA_BEGIN_DECLS

// The most plane portals that one question passes, one over another.
#define STOA_MAX_STACKED_PORTALS 8

// One of a sector's two planes.
typedef struct stoa_plane_id {
    uint32_t sector;
    bool ceiling;
} stoa_plane_id;

double stoa_plane_at(stoa_space space, stoa_plane_id plane, double x, double y);

// The planes that give a slab's heights. Those of STOA_SLAB_FALSE_PLANES lie under the false floor.
stoa_plane_id stoa_slab_top(const stoa_slab *slab);
stoa_plane_id stoa_slab_bottom(const stoa_slab *slab);

// The outline of a slab that roams, where it is now. `ends` has room for two points a line.
void stoa_pose_outline(stoa_space space, const stoa_slab *slab, stoa_vec2 *ends);
bool stoa_outline_covers(const stoa_slab *slab, const stoa_vec2 *ends, double x, double y);

bool stoa__roaming_slab_covers(stoa_space space, const stoa_slab *slab, double x, double y);

// Whether a slab is over or under a point of its sector, as all are but those that roam.
static inline bool stoa_slab_covers(stoa_space space, const stoa_slab *slab, double x, double y) {
    return !slab->line_count || stoa__roaming_slab_covers(space, slab, x, y);
}

// A surface over or under a point.
typedef struct stoa_bound {
    double height;       // As seen from the point's own sector.
    stoa_plane_id plane; // It moves with this, which for a slab is its control sector's.
    uint32_t slab;       // Or STOA_NONE.
} stoa_bound;

// The open space around a point.
typedef struct stoa_storey {
    stoa_bound floor, ceiling;
} stoa_storey;

// Leaves out the slabs that have any of the `ignored` stoa_slab_flags, and looks on through plane
// portals. A slab whose top is at or under the point is a floor. Any other is a ceiling, so a point
// inside one is over its storey's ceiling.
stoa_storey stoa_storey_at(stoa_space space, stoa_place place, uint32_t ignored);

// The same for the slabs that count as under and over `place`, but with their heights at (x, y).
stoa_storey stoa_storey_near(stoa_space space, stoa_place place, uint32_t ignored, double x,
                             double y);

// The slab around a point that has all of the `wanted` flags, or STOA_NONE. Of several, the first.
uint32_t stoa_slab_at(stoa_space space, stoa_place place, uint32_t wanted);

// The sector whose light, tint and fog are at a point: its own, or the control sector of a slab.
uint32_t stoa_light_sector_at(stoa_space space, stoa_place place);

// The link, among stoa_level_links, that leads through a floor or a ceiling; STOA_NONE for one that
// is no portal.
uint32_t stoa_plane_link(const stoa_level *level, stoa_plane_id plane);

// The sector on the other side of a plane portal at (x, y), or STOA_NONE if there is none.
uint32_t stoa_sector_beyond(stoa_space space, stoa_plane_id plane, double x, double y);

// As stoa_sector_beyond, but STOA_NONE also where the portal is solid.
uint32_t stoa_open_sector_beyond(stoa_space space, stoa_plane_id plane, double x, double y);

// Takes a point that is under a floor portal or over a ceiling portal to where it comes out.
stoa_place stoa_through_planes(stoa_space space, stoa_place place);

// The least height, at or over a place, at which something `height` tall is in no solid slab. If
// its sector has no such room, this gives the place's own.
float stoa_clear_of_slabs(stoa_space space, stoa_place place, float height);

// The sectors from `first` up to but not including `end`.
typedef struct stoa_pieces {
    uint32_t first, end;
} stoa_pieces;

// All that slabs have cut one sector into; see STOA_SECTOR_PIECE. The first stands for them all.
stoa_pieces stoa_pieces_of(const stoa_level *level, uint32_t sector);

// The box around all that rises and sinks with a sector: its pieces, and the slabs that they
// control.
stoa_box stoa_moved_box(const stoa_level *level, uint32_t sector);

// Whether a sector has slabs or a plane portal. Otherwise it is its own one storey.
static inline bool stoa_is_stacked(const stoa_sector *sector) {
    return sector->slab_count | sector->floor.portal | sector->ceiling.portal;
}

STOA_END_DECLS
