// Joins the lines of portals. An end of one is a single line, unless slabs have cut it.
#include "builder.h"

#include "level_internal.h"

#include <stdlib.h>
#include <string.h>

// Map units within which two cuts are the same.
#define SAME_CUT (1.5 * STOA_POLYGON_GRID)

// A side of a line, found by the polygon's edge that it lies on.
typedef struct edge_line {
    uint32_t polygon, edge, line;
    double from, to; // Of its ends along that edge, growing the way that the line runs.
} edge_line;

typedef struct edge_index {
    edge_line *entries;
    size_t count;
} edge_index;

// The lines of one whole edge, in order.
typedef struct portal_end {
    const edge_line *first, *last;
} portal_end;

static int by_edge(const void *first, const void *second) {
    const edge_line *a = first, *b = second;
    return a->polygon != b->polygon ? compare_numbers(a->polygon, b->polygon)
                                    : compare_numbers(a->edge, b->edge);
}

static int by_place_on_edge(const void *first, const void *second) {
    const edge_line *a = first, *b = second;
    int order = by_edge(a, b);
    return order ? order : (a->from > b->from) - (a->from < b->from);
}

static edge_line measure(const builder *builder, uint32_t line, int side) {
    const border *border = &builder->borders[line];
    const stoa_polygon *polygon = &builder->polygons[border->polygons[side]];
    stoa_vec2 a = corner_of(polygon, border->edges[side]);
    stoa_vec2 b = corner_of(polygon, border->edges[side] + 1);
    double length = distance_between(a, b);
    double x = ((double)b.x - a.x) / length, y = ((double)b.y - a.y) / length;
    double from = ((double)border->start.x - a.x) * x + ((double)border->start.y - a.y) * y;
    double to = ((double)border->end.x - a.x) * x + ((double)border->end.y - a.y) * y;
    double sign = to < from ? -1 : 1;
    return (edge_line){border->polygons[side], border->edges[side], line, sign * from, sign * to};
}

// Lists the edges that face the front of a line, as the end of a portal must.
static bool index_edges(builder *builder, edge_index *index) {
    *index = (edge_index){.entries = stoa_arena_take(&builder->scratch, 2 * builder->border_count,
                                                     sizeof(edge_line))};
    if (!index->entries) return stoa_fail_memory(builder->err);
    for (uint32_t line = 0; line < builder->border_count; line++) {
        const border *border = &builder->borders[line];
        for (int side = 0; side < 2; side++)
            if (border->edges[side] != STOA_NONE &&
                (side == 0 || !is_open(builder, border->polygons[side])))
                index->entries[index->count++] = measure(builder, line, side);
    }
    qsort(index->entries, index->count, sizeof(edge_line), by_place_on_edge);
    return true;
}

// Whether only a slab has parted two lines that follow each other in the index.
static bool runs_on(const builder *builder, const edge_line *line) {
    const border *a = &builder->borders[line[0].line], *b = &builder->borders[line[1].line];
    return !by_edge(&line[0], &line[1]) && same_point(a->end, b->start) &&
           a->polygons[0] == b->polygons[0] && a->polygons[1] == b->polygons[1];
}

// The end as if it were one line.
static border span_of(const builder *builder, portal_end end) {
    border span = builder->borders[end.first->line];
    span.end = builder->borders[end.last->line].end;
    return span;
}

static bool find_whole_edge(const builder *builder, edge_index index, uint32_t polygon,
                            uint32_t edge, portal_end *end) {
    edge_line key = {.polygon = polygon, .edge = edge};
    end->first = end->last = bsearch(&key, index.entries, index.count, sizeof key, by_edge);
    if (end->first) {
        while (end->first > index.entries && runs_on(builder, end->first - 1)) end->first--;
        while (end->last + 1 < index.entries + index.count && runs_on(builder, end->last))
            end->last++;
        const stoa_polygon *shape = &builder->polygons[polygon];
        border span = span_of(builder, *end);
        double length = distance_between(corner_of(shape, edge), corner_of(shape, edge + 1));
        if (distance_between(span.start, span.end) > length - 2 * STOA_POLYGON_GRID) return true;
    }
    stoa__fail_polygon(builder, polygon,
                       "has an end of a portal that another polygon cuts, covers or shares");
    return false;
}

typedef bool portal_visitor(builder *builder, portal_end near, portal_end far, void *context);

static bool visit_portals(builder *builder, portal_visitor *visit, void *context) {
    edge_index index = {0};
    for (uint32_t i = 0; i < builder->polygon_count; i++) {
        const stoa_polygon *polygon = &builder->polygons[i];
        for (uint32_t j = 0; j < polygon->edge_count; j++) {
            const stoa_edge *edge = &polygon->edges[j];
            portal_end near, far;
            if (!edge->portal) continue;
            if ((!index.entries && !index_edges(builder, &index)) ||
                !find_whole_edge(builder, index, i, edge->index, &near) ||
                !find_whole_edge(builder, index, edge->portal_polygon, edge->portal_edge, &far) ||
                !visit(builder, near, far, context))
                return false;
        }
    }
    return true;
}

// The first line that reaches past a place along the edge, or else the last.
static const edge_line *line_at(portal_end end, double place) {
    while (end.first < end.last) {
        const edge_line *middle = end.first + (end.last - end.first) / 2;
        if (middle->to > place)
            end.last = middle;
        else
            end.first = middle + 1;
    }
    return end.first;
}

// Takes a place along either end to the other. The near end's start comes out at the far end's end.
static double across(portal_end near, portal_end far, double place) {
    return near.first->from + far.last->to - place;
}

static bool join_portal(builder *builder, portal_end near, portal_end far, void *context) {
    stoa_line_desc *lines = context;
    border from = span_of(builder, near), to = span_of(builder, far);
    if (distance_between(from.start, from.end) >
        distance_between(to.start, to.end) + 3 * STOA_POLYGON_GRID)
        return stoa__fail_polygon(builder, near.first->polygon,
                                  "has a portal that is wider than its far end");
    stoa_sector beyond = builder->polygons[to.polygons[0]].sector;
    double rise = height_at_border(&beyond.floor, &to) -
                  height_at_border(&builder->polygons[from.polygons[0]].sector.floor, &from);
    beyond.floor.height -= (float)rise;
    beyond.ceiling.height -= (float)rise;
    for (const edge_line *at = near.first; at <= near.last; at++) {
        stoa_line_desc *line = &lines[at->line];
        line->portal = true;
        line->portal_line = line_at(far, across(near, far, (at->from + at->to) / 2))->line;
        line->portal_rise = (float)rise;
        line->front.look = stoa__look_of(builder, &builder->borders[at->line], 0, &beyond);
    }
    return true;
}

bool stoa__join_portals(builder *builder, stoa_line_desc *lines) {
    return visit_portals(builder, join_portal, lines);
}

// Of several cuts that a line lacks, the one nearest its middle is made first, so that few rounds
// make them all.
static void want_cut(portal_end end, double place, double *shares) {
    const edge_line *line = line_at(end, place);
    if (place < line->from + SAME_CUT || place > line->to - SAME_CUT) return;
    double share = (place - line->from) / (line->to - line->from);
    if (fabs(share - 0.5) < fabs(shares[line->line] - 0.5)) shares[line->line] = share;
}

static bool want_cuts(builder *builder, portal_end near, portal_end far, void *shares) {
    (void)builder;
    for (const edge_line *at = near.first; at < near.last; at++)
        want_cut(far, across(near, far, at->to), shares);
    for (const edge_line *at = far.first; at < far.last; at++)
        want_cut(near, across(near, far, at->to), shares);
    return true;
}

// Cuts each border at its share of the way along, unless that is 0.
static bool make_cuts(builder *builder, const double *shares, size_t cut_count) {
    size_t count = builder->border_count;
    border *borders = stoa_arena_take(&builder->scratch, count + cut_count, sizeof *borders);
    if (!borders) return stoa_fail_memory(builder->err);
    memcpy(borders, builder->borders, count * sizeof *borders);
    builder->borders = borders;
    for (size_t i = 0; i < count; i++) {
        if (shares[i] == 0) continue;
        border *rest = &borders[builder->border_count++];
        *rest = borders[i];
        rest->start = borders[i].end =
            (stoa_vec2){(float)(rest->start.x + shares[i] * ((double)rest->end.x - rest->start.x)),
                        (float)(rest->start.y + shares[i] * ((double)rest->end.y - rest->start.y))};
    }
    return true;
}

bool stoa__match_portal_ends(builder *builder) {
    enum {
        MAX_ROUNDS = 64
    };
    for (int round = 0; round < MAX_ROUNDS; round++) {
        double *shares =
            stoa_arena_zeroed(&builder->scratch, builder->border_count, sizeof *shares);
        if (!shares) return stoa_fail_memory(builder->err);
        if (!visit_portals(builder, want_cuts, shares)) return false;
        size_t cut_count = 0;
        for (size_t i = 0; i < builder->border_count; i++) cut_count += shares[i] != 0;
        if (!cut_count) return true;
        if (builder->border_count + cut_count > STOA_LEVEL_MAX_COUNT) break;
        if (!make_cuts(builder, shares, cut_count)) return false;
    }
    return stoa_fail(builder->err, STOA_ERR_LIMIT,
                     "slabs cut a chain of portals into too many pieces");
}
