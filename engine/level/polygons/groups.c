// Polygons that move. Those of a group that is all solid roam: they take no part in the cutting,
// and their outlines are added whole. The others are cut as usual, and must meet nothing that is
// still.
#include "builder.h"

#include <math.h>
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
    for (uint32_t i = 0; i < desc->group_count; i++)
        builder->groups[i].keeps_clear = !builder->groups[i].roams;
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

static bool group_lines(const builder *builder, stoa_line_desc *lines) {
    for (size_t i = 0; i < builder->border_count; i++) {
        const border *border = &builder->borders[i];
        outlines found = outlines_on(builder, border);
        if (found.moving == STOA_NONE) continue;
        lines[i].start_group = lines[i].end_group = builder->polygons[found.moving].group;
        if (found.other == STOA_NONE) continue;
        const char *name = builder->polygons[found.other].name;
        stoa_fail(builder->err, STOA_ERR_BAD_DATA,
                  "the shape moves, but at (%g, %g) it meets %s, which does not move with it. "
                  "Unless it is all solid, it must lie clear within one shape",
                  border->start.x, border->start.y, name ? name : "a polygon");
        return stoa__fail_in_polygon(builder, found.moving);
    }
    return true;
}

static stoa_vec2 snapped(stoa_vec2 corner) {
    return (stoa_vec2){(float)(round(corner.x / STOA_POLYGON_GRID) * STOA_POLYGON_GRID) + 0.0f,
                       (float)(round(corner.y / STOA_POLYGON_GRID) * STOA_POLYGON_GRID) + 0.0f};
}

static bool is_clockwise(const stoa_polygon *polygon) {
    double twice_area = 0;
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        stoa_vec2 a = corner_of(polygon, i), b = corner_of(polygon, i + 1);
        twice_area += (double)a.x * b.y - (double)a.y * b.x;
    }
    return twice_area < 0;
}

// It shows in sectors of many heights, and their floors agree more often than their ceilings do.
static void hang_from_floor(stoa_wall_part *part, const stoa_sector *home) {
    part->anchor = STOA_ANCHOR_FLOOR;
    part->offset.y +=
        (home->ceiling.height - home->floor.height) * (part->scale.y != 0 ? part->scale.y : 1);
}

// One that starts inside a wall names any sector, and the level then finds those that it reaches.
static uint32_t add_loop(const builder *builder, const stoa_plan *plan, uint32_t index,
                         stoa_line_desc *lines, stoa_line_origin *origins) {
    const stoa_polygon *polygon = &builder->polygons[index];
    uint32_t home = builder->homes[index], count = 0;
    if (home == STOA_NONE || plan->sectors[home] == STOA_NONE)
        home = builder->borders[0].polygons[0];
    bool backwards = is_clockwise(polygon);
    for (uint32_t edge = 0; edge < polygon->corner_count; edge++) {
        border border = {.start = snapped(corner_of(polygon, edge + backwards)),
                         .end = snapped(corner_of(polygon, edge + !backwards)),
                         .polygons = {home, index},
                         .edges = {STOA_NONE, edge}};
        if (same_point(border.start, border.end)) continue;
        const stoa_edge *special = stoa__special_edge(builder, &border, 1);
        origins[count] =
            (stoa_line_origin){.polygons = {STOA_NONE, index}, .edges = {STOA_NONE, edge}};
        lines[count] = (stoa_line_desc){.start = border.start,
                                        .end = border.end,
                                        .front = {.sector = plan->sectors[home],
                                                  .look = stoa__look_of(builder, &border, 0, NULL)},
                                        .flags = special ? special->flags : 0,
                                        .start_group = polygon->group,
                                        .end_group = polygon->group};
        hang_from_floor(&lines[count++].front.look.middle, &builder->polygons[home].sector);
    }
    return count;
}

static bool plan_lines(const builder *builder, stoa_arena *arena, stoa_plan *plan) {
    size_t count = plan->level.line_count, most = count;
    for (uint32_t i = 0; i < builder->polygon_count; i++)
        if (roams(builder, i)) most += builder->polygons[i].corner_count;
    if (most > STOA_LEVEL_MAX_COUNT) return stoa__fail_too_many_lines(builder);
    stoa_line_desc *lines = stoa_arena_take(arena, most, sizeof *lines);
    stoa_line_origin *origins = stoa_arena_take(arena, most, sizeof *origins);
    if (!lines || !origins) return stoa_fail_memory(builder->err);
    plan->level.lines = memcpy(lines, plan->level.lines, count * sizeof *lines);
    plan->origins = memcpy(origins, plan->origins, count * sizeof *origins);
    for (uint32_t i = 0; i < builder->polygon_count; i++)
        if (roams(builder, i)) count += add_loop(builder, plan, i, lines + count, origins + count);
    plan->level.line_count = (uint32_t)count;
    return group_lines(builder, lines);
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

bool stoa__plan_groups(const builder *builder, stoa_arena *arena, stoa_plan *plan) {
    return !builder->group_count ||
           (plan_lines(builder, arena, plan) && plan_sectors(builder, arena, plan));
}
