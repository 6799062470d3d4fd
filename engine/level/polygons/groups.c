// Polygons that move. Those of a group that roams take no part in the cutting, and their outlines
// are added whole. The others are cut as usual, and must meet nothing that is still.
#include "builder.h"

#include <stdlib.h>
#include <string.h>

bool stoa__find_roamers(builder *builder, const stoa_polygons_desc *desc, stoa_arena *arena) {
    builder->group_count = desc->group_count;
    builder->groups = stoa_arena_copy(arena, desc->groups, desc->group_count, sizeof *desc->groups);
    builder->homes = stoa_arena_take(&builder->scratch, builder->polygon_count, sizeof(uint32_t));
    if (!builder->groups || !builder->homes) return stoa_fail_memory(builder->err);
    for (uint32_t i = 0; i < desc->group_count; i++) builder->groups[i].roams = true;
    for (uint32_t i = 0; i < builder->polygon_count; i++) {
        const stoa_polygon *polygon = &builder->polygons[i];
        if (polygon->group > desc->group_count)
            return stoa__fail_polygon(builder, i, "names a wall group that is not there");
        if (polygon->group) builder->groups[polygon->group - 1].roams &= polygon->solid;
        for (uint32_t j = 0; j < polygon->edge_count; j++) {
            const stoa_edge *edge = &polygon->edges[j];
            uint32_t far = edge->portal ? edge->portal_polygon : i;
            if ((edge->portal || edge->flags & STOA_WALL_MIRROR) &&
                (polygon->group || builder->polygons[far].group))
                return stoa__fail_polygon(builder, polygon->group ? i : far,
                                          "moves, and so can have no mirror or portal");
        }
    }
    for (uint32_t i = 0; i < desc->group_count; i++) {
        builder->groups[i].roams |= desc->groups[i].roams;
        builder->groups[i].keeps_clear = !builder->groups[i].roams;
    }
    return true;
}

// The polygons whose outlines a border lies on must all move as one.
typedef struct outlines {
    uint32_t moving, other; // Polygons, or STOA_NONE. `other` does not move as `moving` does.
    uint32_t still;
} outlines;

static void add_outline(const builder *builder, uint32_t polygon, outlines *found) {
    uint32_t group = builder->polygons[polygon].group;
    if (!group)
        found->still = polygon;
    else if (found->moving == STOA_NONE)
        found->moving = polygon;
    else if (builder->polygons[found->moving].group != group)
        found->other = polygon;
}

static outlines outlines_on(const builder *builder, const border *border) {
    outlines found = {.moving = STOA_NONE, .other = STOA_NONE, .still = STOA_NONE};
    for (int side = 0; side < 2; side++) {
        uint32_t own = border->polygons[side], facing = border->polygons[!side];
        // A later polygon cuts an earlier, whose own outline may lie there too.
        if (own != STOA_NONE && own != facing &&
            (facing == STOA_NONE || own > facing || builder->polygons[own].group ||
             border->edges[side] != STOA_NONE))
            add_outline(builder, own, &found);
        slab_stack stack = builder->stacks[border->stacks[side]];
        for (uint32_t i = 0; i < stack.count; i++)
            if (stoa__edge_under(builder, stack.polygons[i], border) != STOA_NONE)
                add_outline(builder, stack.polygons[i], &found);
    }
    if (found.moving != STOA_NONE && found.other == STOA_NONE) found.other = found.still;
    return found;
}

// The plan is then made again.
static void make_roam(builder *builder, uint32_t group) {
    builder->groups[group - 1].roams = builder->has_new_roamers = true;
}

// A group must roam if it lies along another outline, or on another group's floor.
static void group_lines(builder *builder, stoa_line_desc *lines) {
    for (size_t i = 0; i < builder->border_count; i++) {
        outlines found = outlines_on(builder, &builder->borders[i]);
        if (found.moving == STOA_NONE) continue;
        uint32_t group = builder->polygons[found.moving].group;
        lines[i].start_group = lines[i].end_group = group;
        uint32_t under = builder->polygons[builder->borders[i].polygons[0]].group;
        if (found.other != STOA_NONE || (under && under != group)) make_roam(builder, group);
    }
}

typedef struct grouped_corner {
    stoa_vec2 at;
    uint32_t group;
} grouped_corner;

static int by_place(const void *left, const void *right) {
    stoa_vec2 a = ((const grouped_corner *)left)->at, b = ((const grouped_corner *)right)->at;
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

// So must one that crosses or touches another outline.
static bool find_crossings(builder *builder, const stoa_line_desc *lines) {
    size_t count = 2 * builder->border_count;
    grouped_corner *corners = stoa_arena_take(&builder->scratch, count, sizeof *corners);
    if (!corners) return stoa_fail_memory(builder->err);
    for (size_t i = 0; i < count; i++)
        corners[i] = (grouped_corner){i % 2 ? lines[i / 2].end : lines[i / 2].start,
                                      lines[i / 2].start_group};
    qsort(corners, count, sizeof *corners, by_place);
    for (size_t first = 0, end; first < count; first = end) {
        bool is_mixed = false;
        for (end = first; end < count && !by_place(&corners[first], &corners[end]); end++)
            is_mixed |= corners[end].group != corners[first].group;
        for (size_t i = first; i < end && is_mixed; i++)
            if (corners[i].group) make_roam(builder, corners[i].group);
    }
    return true;
}

// Each group's control sector follows all the others.
static bool plan_sectors(const builder *builder, stoa_arena *arena, stoa_plan *plan) {
    uint32_t count = plan->level.sector_count;
    stoa_sector *sectors =
        stoa_arena_zeroed(arena, (size_t)count + builder->group_count, sizeof *sectors);
    if (!sectors) return stoa_fail_memory(builder->err);
    plan->level.sectors = memcpy(sectors, plan->level.sectors, count * sizeof *sectors);
    for (uint32_t i = 0; i < builder->group_count; i++) builder->groups[i].sector = count + i;
    plan->level.sector_count += builder->group_count;
    plan->level.groups = builder->groups;
    plan->level.group_count = builder->group_count;
    return true;
}

bool stoa__plan_groups(builder *builder, stoa_arena *arena, stoa_plan *plan) {
    if (!builder->group_count) return true;
    group_lines(builder, (stoa_line_desc *)plan->level.lines);
    if (!find_crossings(builder, plan->level.lines)) return false;
    return builder->has_new_roamers ||
           (stoa__plan_roamers(builder, arena, plan) && plan_sectors(builder, arena, plan));
}
