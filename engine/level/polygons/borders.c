// Keeps the edges of faces at which the covering polygon changes, or the slabs over it.
#include "builder.h"

#include "level_internal.h"

#include <stdlib.h>

// How far snapping can move a point of an edge, with some to spare.
#define SNAP_REACH (2 * STOA_POLYGON_GRID)

static int compare_points(stoa_vec2 a, stoa_vec2 b) {
    if (a.x != b.x) return a.x < b.x ? -1 : 1;
    return a.y < b.y ? -1 : a.y > b.y;
}

static bool runs_forward(const face_edge *edge) {
    return compare_points(edge->start, edge->end) < 0;
}

// Brings the two faces of each segment together, in an order that owes nothing to GEOS.
static int by_segment(const void *first, const void *second) {
    const face_edge *a = first, *b = second;
    bool a_forward = runs_forward(a), b_forward = runs_forward(b);
    int order = compare_points(a_forward ? a->start : a->end, b_forward ? b->start : b->end);
    if (!order)
        order = compare_points(a_forward ? a->end : a->start, b_forward ? b->end : b->start);
    return order ? order : a_forward - b_forward;
}

static bool lies_on(stoa_vec2 point, stoa_vec2 start, stoa_vec2 end) {
    double run_x = (double)end.x - start.x, run_y = (double)end.y - start.y;
    double x = (double)point.x - start.x, y = (double)point.y - start.y;
    double squared = run_x * run_x + run_y * run_y, across = x * run_y - y * run_x;
    if (across * across > SNAP_REACH * SNAP_REACH * squared || squared == 0) return false;
    double along = x * run_x + y * run_y, slack = SNAP_REACH * sqrt(squared);
    return along >= -slack && along <= squared + slack;
}

uint32_t stoa__edge_under(const builder *builder, uint32_t index, const border *border) {
    if (index == STOA_NONE) return STOA_NONE;
    const stoa_polygon *polygon = &builder->polygons[index];
    for (uint32_t edge = 0; edge < polygon->corner_count; edge++) {
        stoa_vec2 start = polygon->corners[edge];
        stoa_vec2 end = polygon->corners[edge + 1 < polygon->corner_count ? edge + 1 : 0];
        if (lies_on(border->start, start, end) && lies_on(border->end, start, end)) return edge;
    }
    return STOA_NONE;
}

const stoa_edge *stoa__special_edge(const builder *builder, const border *border, int side) {
    if (border->edges[side] == STOA_NONE) return NULL;
    const stoa_polygon *polygon = &builder->polygons[border->polygons[side]];
    for (uint32_t i = 0; i < polygon->edge_count; i++)
        if (polygon->edges[i].index == border->edges[side]) return &polygon->edges[i];
    return NULL;
}

static bool is_linked(const stoa_edge *edge) {
    return edge && (edge->portal || edge->flags & STOA_WALL_MIRROR);
}

// Only the front of a line can be a mirror or a portal, and a line with one side has a front.
// Otherwise the earlier polygon is in front.
static bool faces_backward(const builder *builder, const border *border) {
    if (!is_open(builder, border->polygons[0])) return true;
    if (!is_open(builder, border->polygons[1])) return false;
    if (border->polygons[0] == border->polygons[1]) return border->stacks[1] < border->stacks[0];
    bool front = is_linked(stoa__special_edge(builder, border, 0));
    bool back = is_linked(stoa__special_edge(builder, border, 1));
    return front != back ? back : border->polygons[1] < border->polygons[0];
}

// What fills a face in one layer.
typedef struct region {
    uint32_t polygon, stack;
} region;

static const region empty_space = {STOA_NONE, 0};

static region region_of(const builder *builder, const face_edge *edge, uint32_t layer) {
    if (!edge) return empty_space;
    size_t slot = (size_t)edge->face * builder->layer_count + layer;
    uint32_t polygon = builder->owners[slot];
    return (region){polygon, builder->has_slabs && is_open(builder, polygon)
                                 ? builder->stack_numbers[slot]
                                 : 0};
}

static void add_border(builder *builder, const face_edge *segment, region right, region left) {
    if ((right.polygon == left.polygon && right.stack == left.stack) ||
        (!is_open(builder, right.polygon) && !is_open(builder, left.polygon)))
        return;
    border found = {.start = segment->start,
                    .end = segment->end,
                    .polygons = {right.polygon, left.polygon},
                    .edges = {STOA_NONE, STOA_NONE},
                    .stacks = {right.stack, left.stack}};
    for (int side = 0; side < 2 && right.polygon != left.polygon; side++)
        found.edges[side] = stoa__edge_under(builder, found.polygons[side], &found);
    builder->borders[builder->border_count++] =
        faces_backward(builder, &found) ? reversed(found) : found;
}

static bool heights_overlap(const builder *builder, const face_edge *segment, uint32_t one,
                            uint32_t other) {
    const stoa_sector *a = &builder->polygons[one].sector, *b = &builder->polygons[other].sector;
    border at = {.start = segment->start, .end = segment->end};
    return height_at_border(&a->floor, &at) < height_at_border(&b->ceiling, &at) &&
           height_at_border(&b->floor, &at) < height_at_border(&a->ceiling, &at);
}

static void add_segment(builder *builder, const face_edge *segment, const face_edge *opposite) {
    uint32_t layers = builder->layer_count;
    region right[STOA_POLYGON_MAX_LAYERS], left[STOA_POLYGON_MAX_LAYERS];
    for (uint32_t layer = 0; layer < layers; layer++) {
        right[layer] = region_of(builder, segment, layer);
        left[layer] = region_of(builder, opposite, layer);
    }
    // A layer that ends here takes as its neighbour one that begins here at the same height.
    for (uint32_t ends = 0; ends < layers; ends++)
        for (uint32_t begins = 0; begins < layers; begins++)
            if (left[ends].polygon == STOA_NONE && right[begins].polygon == STOA_NONE &&
                is_open(builder, right[ends].polygon) && is_open(builder, left[begins].polygon) &&
                heights_overlap(builder, segment, right[ends].polygon, left[begins].polygon)) {
                left[ends] = left[begins];
                left[begins] = empty_space;
            }
    for (uint32_t layer = 0; layer < layers; layer++)
        add_border(builder, segment, right[layer], left[layer]);
}

static int compare_owners(const border *a, const border *b) {
    for (int side = 0; side < 2; side++) {
        if (a->polygons[side] != b->polygons[side])
            return a->polygons[side] < b->polygons[side] ? -1 : 1;
        if (a->edges[side] != b->edges[side]) return a->edges[side] < b->edges[side] ? -1 : 1;
        if (a->stacks[side] != b->stacks[side]) return a->stacks[side] < b->stacks[side] ? -1 : 1;
    }
    return 0;
}

static int by_owners(const void *first, const void *second) {
    const border *a = first, *b = second;
    int order = compare_owners(a, b);
    if (!order) order = compare_points(a->start, b->start);
    return order ? order : compare_points(a->end, b->end);
}

// Snapping bends an edge slightly where it was cut. A bend is kept, since straightening it could
// cross a neighbour, unless the edge is special: a portal must be one line.
static bool continues(const builder *builder, const border *a, const border *b) {
    if (!same_point(a->end, b->start) || compare_owners(a, b)) return false;
    return ((double)a->end.x - a->start.x) * ((double)b->end.y - b->start.y) ==
               ((double)a->end.y - a->start.y) * ((double)b->end.x - b->start.x) ||
           stoa__special_edge(builder, a, 0) || stoa__special_edge(builder, a, 1);
}

// Outlines that are hidden or on other layers cut the visible ones needlessly.
static void rejoin(builder *builder) {
    border *borders = builder->borders;
    qsort(borders, builder->border_count, sizeof *borders, by_owners);
    size_t kept = 0;
    for (size_t i = 0; i < builder->border_count; i++) {
        if (kept && continues(builder, &borders[kept - 1], &borders[i]))
            borders[kept - 1].end = borders[i].end;
        else if (kept && continues(builder, &borders[i], &borders[kept - 1]))
            borders[kept - 1].start = borders[i].start;
        else
            borders[kept++] = borders[i];
    }
    builder->border_count = kept;
}

bool stoa__find_borders(builder *builder) {
    face_edge *edges = builder->face_edges;
    size_t count = builder->face_edge_count;
    builder->borders =
        stoa_arena_take(&builder->scratch, count * builder->layer_count, sizeof(border));
    if (!builder->borders) return stoa_fail_memory(builder->err);
    qsort(edges, count, sizeof *edges, by_segment);
    for (size_t i = 0; i < count; i++) {
        bool paired = i + 1 < count && same_point(edges[i].start, edges[i + 1].end) &&
                      same_point(edges[i].end, edges[i + 1].start);
        add_segment(builder, &edges[i], paired ? &edges[i + 1] : NULL);
        i += paired;
    }
    rejoin(builder);
    return true;
}
