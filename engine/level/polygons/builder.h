// The polygon builder works in three steps: GEOS cuts the plan into faces (faces.c), the borders
// between faces of different polygons are kept (borders.c), and those become lines (lines.c and
// portals.c). Slabs add borders of their own, which cut polygons into pieces (slabs.c).
#pragma once

#include <stoa/polygons.h>

// A stretch of a face's outline, with the face on its right.
typedef struct face_edge {
    stoa_vec2 start, end;
    uint32_t face;
} face_edge;

// Where one polygon ends. Index 0 is the front, on the right, which is never solid or empty.
typedef struct border {
    stoa_vec2 start, end;
    uint32_t polygons[2]; // STOA_NONE for empty space.
    uint32_t edges[2];    // The edge of that polygon that it lies on, or STOA_NONE.
    uint32_t stacks[2];   // The slabs on that side, among the builder's stacks.
    uint32_t sectors[2];  // Once they are numbered.
} border;

// The slabs over one place, by their polygons, in order.
typedef struct slab_stack {
    const uint32_t *polygons;
    uint32_t count;
} slab_stack;

typedef struct builder {
    const stoa_polygon *polygons;
    uint32_t polygon_count, layer_count;
    stoa_arena scratch;
    stoa_error *err;

    uint32_t *owners; // For each face and then layer: the last polygon that covers it, if any.
    // With slabs: for each face and then layer, the slabs there; and its number among `stacks`,
    // which holds each different one once, beginning with the empty one.
    slab_stack *face_stacks, *stacks;
    uint32_t *stack_numbers;
    size_t face_count;
    bool has_slabs;
    face_edge *face_edges;
    size_t face_edge_count;
    border *borders;
    size_t border_count;

    stoa_wall_group *groups;
    uint32_t group_count;
    bool has_new_roamers; // The plan is to be made again.
    uint32_t *homes;      // For each polygon that roams: the one that it begins in, or STOA_NONE.
} builder;

// What is left of the limits on how tangled the polygons may be.
typedef struct tangle_budget {
    int64_t crossings, comparisons;
} tangle_budget;

tangle_budget stoa__tangle_budget(const builder *builder);

// Takes what two polygons cost from the budget, and fails once that is spent.
bool stoa__spend_on_pair(const builder *builder, uint32_t later, uint32_t earlier,
                         tangle_budget *budget);

bool stoa__find_roamers(builder *builder, const stoa_polygons_desc *desc, stoa_arena *arena);
bool stoa__cut_faces(builder *builder);
bool stoa__find_borders(builder *builder);

// `lines` has one for each border.
bool stoa__make_lines(builder *builder, stoa_line_desc *lines);
bool stoa__join_portals(builder *builder, stoa_line_desc *lines);

// `behind` is NULL for a solid wall.
stoa_wall_look stoa__look_of(const builder *builder, const border *border, int side,
                             const stoa_sector *behind);

// Where slabs have cut one end of a portal, cuts the other end at the same places.
bool stoa__match_portal_ends(builder *builder);

bool stoa__number_stacks(builder *builder);

// Whether a slab that faces out is on this side of a border alone.
bool stoa__ends_outward_slab(const builder *builder, const border *border, int side);

// Each fills in its own part of the plan. The first also gives the borders their sectors.
bool stoa__plan_sectors(builder *builder, stoa_arena *arena, stoa_plan *plan);
bool stoa__plan_slab_lines(builder *builder, stoa_arena *arena, stoa_plan *plan);
bool stoa__plan_hidden_layers(const builder *builder, stoa_arena *arena, stoa_plan *plan);
bool stoa__plan_roamers(builder *builder, stoa_arena *arena, stoa_plan *plan);
bool stoa__plan_groups(builder *builder, stoa_arena *arena, stoa_plan *plan); // Last.

// The edge of a polygon that a border lies on, or STOA_NONE.
uint32_t stoa__edge_under(const builder *builder, uint32_t index, const border *border);

// Both fail with a message that begins with the polygon's name; the first keeps the rest of it.
bool stoa__fail_in_polygon(const builder *builder, uint32_t polygon);
bool stoa__fail_polygon(const builder *builder, uint32_t polygon, const char *problem);

bool stoa__fail_too_many_lines(const builder *builder);

// What the caller said of the edge on one side of a border, or NULL.
const stoa_edge *stoa__special_edge(const builder *builder, const border *border, int side);

static inline bool is_open(const builder *builder, uint32_t polygon) {
    return polygon != STOA_NONE && !builder->polygons[polygon].solid;
}

static inline bool roams(const builder *builder, uint32_t polygon) {
    uint32_t group = builder->polygons[polygon].group;
    return group && builder->groups[group - 1].roams;
}

static inline border reversed(border from) {
    return (border){.start = from.end,
                    .end = from.start,
                    .polygons = {from.polygons[1], from.polygons[0]},
                    .edges = {from.edges[1], from.edges[0]},
                    .stacks = {from.stacks[1], from.stacks[0]}};
}

static inline stoa_vec2 corner_of(const stoa_polygon *polygon, uint32_t index) {
    return polygon->corners[index % polygon->corner_count];
}

static inline int compare_numbers(uint32_t a, uint32_t b) {
    return (a > b) - (a < b);
}

static inline bool same_point(stoa_vec2 a, stoa_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

// The height of a plane in the middle of a border.
static inline double height_at_border(const stoa_plane *plane, const border *border) {
    return (double)plane->height + plane->intercept +
           plane->slope.x * ((double)border->start.x + border->end.x) / 2 +
           plane->slope.y * ((double)border->start.y + border->end.y) / 2;
}
