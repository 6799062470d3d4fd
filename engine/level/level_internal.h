// What a level is made of, and the steps that make one.
#pragma once

#include "wall_tree.h"

#include <stoa/arena.h>
#include <stoa/space.h>

#include <math.h>

// For each cell, the sectors whose boxes touch it, in order.
typedef struct sector_grid {
    stoa_box box;
    double cells_per_unit;
    uint32_t columns, rows;
    uint32_t *first; // Where each cell begins in `sectors`, and one more to end the last.
    uint32_t *sectors;
} sector_grid;

// A sector with more walls than this has its loops sorted by place, and a wall_grid.
enum {
    CROWDED_SECTOR = 128
};
typedef struct wall_grid wall_grid;

// Items 0 to n - 1, sorted into buckets: bucket b is items[first[b]] up to items[first[b + 1]].
typedef struct buckets {
    uint32_t *first, *items;
} buckets;

// A wall portal, or one side of a plane portal that has a shift.
typedef struct zone_exit {
    stoa_box box;
    uint32_t wall; // Or STOA_NONE.
    uint32_t link;
    uint32_t zone; // Where it leads.
} zone_exit;

struct stoa_level {
    stoa_arena arena;
    uint64_t fingerprint;
    uint32_t sector_count, wall_count, link_count, texture_count;
    stoa_sector *sectors;
    stoa_sector_state *at_rest;
    stoa_wall *walls;
    stoa_wall_look *looks;
    uint32_t line_count, *front_walls; // By line.
    stoa_link *links;
    uint32_t portal_count, *portals; // Walls.
    uint32_t mirror_count, *mirrors;
    stoa_texture_name *textures;
    stoa_box *sector_boxes;
    wall_tree tree;
    sector_grid grid;
    wall_grid **wall_grids; // By sector; most are NULL.

    uint32_t slab_count, plane_portal_count, group_count;
    stoa_slab *slabs;
    stoa_vec2 *line_ends; // Two for each line, if any slab roams.
    buckets slab_sectors; // By control sector.
    stoa_plane_portal *plane_portals;
    uint32_t first_plane_link; // Each plane portal has a link down, and then one up.
    stoa_wall_group *groups;
    uint32_t *wall_groups; // Two for each wall, if there are any groups.
    buckets group_walls;

    uint32_t zone_exit_count; // Without any, the rest of these are not made.
    zone_exit *zone_exits;
    uint32_t *zones; // By sector.
    buckets exits_by_zone;

    uint32_t barrier_count;
    struct stoa_barrier *barriers; // NULL without any.
    buckets sector_barriers;
};

// A wall in the making. Its sector is on the right, going from one vertex to the other.
typedef struct draft_side {
    uint32_t from, to;
    uint32_t sector; // STOA_NONE for the back of a one-sided line.
    uint32_t line;   // A mended side has none, but takes its look from `like`.
    uint32_t like;   // Twice the line whose look it has, plus 1 for the back.
    uint32_t wall;   // What it became.
    bool is_copy;    // Of a roaming side, for another sector.
} draft_side;

// The lines of a level as a graph. Sides come in pairs: side ^ 1 is the other side of the line.
typedef struct level_draft {
    stoa_arena *scratch;
    const stoa_level_desc *desc;
    stoa_vec2 *vertices;
    uint32_t *vertex_groups; // Corners of different wall groups are never welded.
    draft_side *sides;
    const stoa_slab
        *slabs; // Those that roam are in each sector that they reach, once that is known.
    uint32_t slab_count;
    uint32_t vertex_count, side_count;
} level_draft;

bool stoa__level_check(const stoa_level_desc *desc, stoa_error *err);

uint64_t stoa__fingerprint(const stoa_level *level);

// Those that follow fail only for want of memory.
bool stoa__sort_into_buckets(stoa_arena *arena, const uint32_t *keys, uint32_t count,
                             uint32_t bucket_count, buckets *sorted); // Drops keys of STOA_NONE.
bool stoa__draft_begin(level_draft *draft);
bool stoa__sides_by_sector(const level_draft *draft, buckets *groups);
bool stoa__sides_by_vertex(const level_draft *draft, buckets *groups);
bool stoa__close_sectors(level_draft *draft);
bool stoa__make_walls(level_draft *draft, stoa_level *level);
bool stoa__make_links(const level_draft *draft, stoa_level *level);
bool stoa__make_index(stoa_level *level);
bool stoa__make_wall_grids(stoa_level *level);
bool stoa__make_zones(stoa_level *level, stoa_arena *scratch);
bool stoa__adopt_stray_loops(level_draft *draft, const stoa_level *level, bool *moved);
bool stoa__copy_slabs(const level_draft *draft, stoa_level *level);
bool stoa__list_group_walls(const level_draft *draft, stoa_level *level);

// Roaming walls are set aside until the rest of the level tells which sectors they can reach.
void stoa__unify_roaming_sides(level_draft *draft);
void stoa__set_roaming_sides_aside(level_draft *draft);
bool stoa__host_roaming_sides(level_draft *draft, const stoa_level *level, bool *any);

// The box that holds a corner of a wall group, or a wall, wherever it may travel.
stoa_box stoa__corner_travel(const stoa_level *level, uint32_t group, stoa_vec2 corner);
stoa_box stoa__wall_box(const stoa_level *level, uint32_t index);

// How many times the sector's walls go clockwise around a point, which is 1 inside. A point on a
// wall counts as just west of it, or else just south.
int stoa__winding(stoa_space space, uint32_t sector, double x, double y);

// The sectors that may hold a point: *count of them.
const uint32_t *stoa__sectors_near(const stoa_level *level, stoa_vec2 point, uint32_t *count);

// Narrows all a sector's walls to a range that still has each one whose box touches `box`.
wall_range stoa__grid_walls(const wall_grid *grid, const stoa_box *box, wall_range all);

// For a point in the sector's box. False means only that it could not tell.
bool stoa__grid_is_inside(const wall_grid *grid, stoa_vec2 point);

static inline wall_range walls_of(const stoa_sector *sector) {
    return (wall_range){sector->first_wall, sector->first_wall + sector->wall_count};
}

// Whether a side's line has one sector on both sides.
static inline bool is_inner_side(const level_draft *draft, uint32_t side) {
    return draft->sides[side].sector == draft->sides[side ^ 1].sector;
}

#define EMPTY_BOX ((stoa_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline void grow(stoa_box *box, stoa_box by) {
    if (by.low.x < box->low.x) box->low.x = by.low.x;
    if (by.low.y < box->low.y) box->low.y = by.low.y;
    if (by.high.x > box->high.x) box->high.x = by.high.x;
    if (by.high.y > box->high.y) box->high.y = by.high.y;
}

static inline const uint32_t *bucket(buckets sorted, uint32_t key, uint32_t *count) {
    *count = sorted.first[key + 1] - sorted.first[key];
    return sorted.items + sorted.first[key];
}

static inline void fill_part_defaults(stoa_wall_part *part) {
    if (part->scale.x == 0) part->scale.x = 1;
    if (part->scale.y == 0) part->scale.y = 1;
}

static inline stoa_vec2 carry(const stoa_link *link, stoa_vec2 corner) {
    stoa_vec3 carried = stoa_link_point(link, (stoa_vec3){corner.x, corner.y, 0});
    return (stoa_vec2){carried.x, carried.y};
}

// Not hypot, whose last bit differs between C libraries.
static inline double distance_between(stoa_vec2 a, stoa_vec2 b) {
    double dx = (double)b.x - a.x, dy = (double)b.y - a.y;
    return sqrt(dx * dx + dy * dy);
}
