// The polygon builder: a level as shapes laid one over another. A later polygon cuts the earlier
// ones, and wherever two meet there is an opening. Any thread may build.
#pragma once

#include <stoa/arena.h>
#include <stoa/level.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

#define STOA_POLYGON_MAX_COUNT 100000
#define STOA_POLYGON_MAX_CORNERS 4096
#define STOA_POLYGON_MAX_LAYERS 16

// How often edges of different polygons may cross or touch: this many times, and 8 for each corner.
#define STOA_POLYGON_MAX_CROSSINGS 100000

// Corners and crossings move to the nearest multiple of this. Anything thinner vanishes.
#define STOA_POLYGON_GRID (1.0 / 128)

// What is special about one edge of a polygon. A mirror or a portal faces the polygon's inside or,
// if the polygon is solid, its outside.
typedef struct stoa_edge {
    uint32_t index;        // Edge n runs from corner n to the next.
    uint32_t flags;        // stoa_wall_flags
    stoa_wall_part wall;   // If it has a texture, replaces the polygon's, from the edge's left end.
    stoa_wall_part screen; // A see-through texture across the opening, such as bars.
    float translucency;    // Of the screen.
    // Leads out of another edge that is at least as long, from floor to floor. For a way back, make
    // that one a portal too.
    bool portal;
    uint32_t portal_polygon, portal_edge;
} stoa_edge;

// The builder chooses the anchors of wall textures. It lines them up with the level's axes and
// wraps them around curves, and then adds their offsets.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): it grows only at its end.
typedef struct stoa_polygon {
    const stoa_vec2 *corners; // In either direction. The edges must not cross.
    uint32_t corner_count;
    bool solid; // Fills its area with rock, and makes no sector.
    // Lies behind the lines of its openings, as a door or a teleport must: triggers are set off
    // from the front.
    bool faces_out;
    stoa_sector sector;
    stoa_wall_part walls; // Seen from inside.
    // Seen from an earlier polygon: the sides of a step, a beam or a solid. Without a texture, they
    // continue that polygon's walls.
    stoa_wall_part sides;
    const stoa_edge *edges; // Those that are special, in any order.
    uint32_t edge_count;
    // Polygons cut only those of their own layer, so layers may pass over each other. Two layers
    // join where their outlines coincide and their heights overlap.
    uint32_t layer;
    const char *name; // For messages. NULL means its number.
    // A slab lies across the other polygons of its layer, earlier or later, and replaces none. It
    // cuts them into pieces; see STOA_SECTOR_PIECE. Its `sector` becomes its control sector,
    // whose floor is the slab's top and whose ceiling is its underside. It takes no `edges`.
    bool is_slab;
    uint32_t slab_flags; // stoa_slab_flags, such as STOA_SLAB_LIQUID.
    float translucency;  // Of a slab.
    // The wall group, from 1, that it moves with. One that roams cuts nothing and is never cut, so
    // it may touch or enter anything; its floors and ceilings become slabs. Any other stops at an
    // edge.
    uint32_t group;
} stoa_polygon;

typedef struct stoa_polygons_desc {
    const stoa_polygon *polygons;
    uint32_t polygon_count;
    const stoa_texture_name *textures; // textures[0] is texture 1.
    uint32_t texture_count;
    // Give each its pivot, the bounds of its travel and whether it `roams`, as it does anyway if it
    // is all solid or shares an edge. The plan's copies have the rest.
    const stoa_wall_group *groups; // groups[0] is group 1.
    uint32_t group_count;
} stoa_polygons_desc;

// Where a line came from: index 0 is its front, and 1 its back.
typedef struct stoa_line_origin {
    uint32_t polygons[2]; // STOA_NONE for empty space.
    uint32_t edges[2];    // The edge of that polygon that it lies on, or STOA_NONE.
} stoa_line_origin;

// A line on the outline of a slab, or on a wall that the slab meets.
typedef struct stoa_slab_line {
    uint32_t polygon, line;
    uint32_t side; // Where the slab is: 0 in front, or 1 behind.
    uint32_t edge; // The slab's edge that it lies on, or STOA_NONE.
} stoa_slab_line;

typedef struct stoa_plan {
    stoa_level_desc level; // For stoa_level_create. It borrows the textures.
    // For each polygon: its sector, or STOA_NONE if it is solid or wholly covered. Any other pieces
    // follow that sector. A slab has its control sector, unless it lies over no open space.
    const uint32_t *sectors;
    const stoa_line_origin *origins;  // For each line.
    const stoa_slab_line *slab_lines; // In order of polygon.
    uint32_t slab_line_count;
    // For each polygon: a taller one of another layer, whose open air it crosses without showing in
    // it; or STOA_NONE.
    const uint32_t *hidden_in;
} stoa_plan;

// The plan lives in the arena. On failure, fills err and returns false.
bool stoa_polygons_plan(const stoa_polygons_desc *desc, stoa_arena *arena, stoa_plan *plan,
                        stoa_error *err);

// Plans and creates a level. On failure, fills err and returns NULL.
stoa_level *stoa_polygons_build(const stoa_polygons_desc *desc, stoa_error *err);

STOA_END_DECLS
