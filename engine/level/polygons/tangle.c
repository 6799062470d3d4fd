// A few thousand polygons can cross millions of times, which would take GEOS minutes and gigabytes.
// Counting the crossings first is quick.
#include "builder.h"

#include "level_internal.h"

enum {
    CROSSINGS_FOR_A_CORNER = 8,  // A grid of boxes needs 5.5.
    MAX_COMPARISONS = 200000000, // Of one edge with another: about a second's work.
};

tangle_budget stoa__tangle_budget(const builder *builder) {
    tangle_budget budget = {STOA_POLYGON_MAX_CROSSINGS, MAX_COMPARISONS};
    for (uint32_t i = 0; i < builder->polygon_count; i++)
        budget.crossings += CROSSINGS_FOR_A_CORNER * (int64_t)builder->polygons[i].corner_count;
    return budget;
}

static stoa_wall edge_of(const stoa_polygon *polygon, uint32_t index) {
    return (stoa_wall){.start = polygon->corners[index],
                       .end = polygon->corners[index + 1 < polygon->corner_count ? index + 1 : 0]};
}

static bool boxes_touch(stoa_box a, stoa_box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static double side_of(const stoa_wall *edge, stoa_vec2 point) {
    return ((double)edge->end.x - edge->start.x) * ((double)point.y - edge->start.y) -
           ((double)edge->end.y - edge->start.y) * ((double)point.x - edge->start.x);
}

static stoa_box wall_box(const stoa_wall *edge) {
    stoa_box box = {edge->start, edge->start};
    grow(&box, (stoa_box){edge->end, edge->end});
    return box;
}

static bool edges_meet(const stoa_wall *a, const stoa_wall *b) {
    return boxes_touch(wall_box(a), wall_box(b)) &&
           side_of(a, b->start) * side_of(a, b->end) <= 0 &&
           side_of(b, a->start) * side_of(b, a->end) <= 0;
}

bool stoa__spend_on_pair(const builder *builder, uint32_t later, uint32_t earlier,
                         tangle_budget *budget) {
    const stoa_polygon *one = &builder->polygons[later], *other = &builder->polygons[earlier];
    for (uint32_t i = 0; i < one->corner_count; i++) {
        stoa_wall a = edge_of(one, i);
        for (uint32_t j = 0; j < other->corner_count; j++) {
            stoa_wall b = edge_of(other, j);
            budget->crossings -= edges_meet(&a, &b);
        }
    }
    budget->comparisons -= (int64_t)one->corner_count * other->corner_count;
    if (budget->crossings >= 0 && budget->comparisons >= 0) return true;
    if (budget->crossings < 0)
        stoa_fail(builder->err, STOA_ERR_LIMIT,
                  "edges may cross or touch %d times, and %d more for each corner",
                  STOA_POLYGON_MAX_CROSSINGS, CROSSINGS_FOR_A_CORNER);
    else
        stoa_fail(builder->err, STOA_ERR_LIMIT,
                  "shapes that overlap may have %d pairs of edges between them", MAX_COMPARISONS);
    return stoa__fail_in_polygon(builder, later);
}
