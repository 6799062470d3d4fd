#include "builder.h"

#include <math.h>

bool stoa__fail_in_polygon(const builder *builder, uint32_t polygon) {
    const char *name = builder->polygons[polygon].name;
    return name ? stoa_fail_in(builder->err, "%s", name)
                : stoa_fail_in(builder->err, "polygon %u", polygon);
}

bool stoa__fail_polygon(const builder *builder, uint32_t polygon, const char *problem) {
    stoa_fail(builder->err, STOA_ERR_BAD_DATA, "the shape %s", problem);
    return stoa__fail_in_polygon(builder, polygon);
}

bool stoa__fail_too_many_lines(const builder *builder) {
    return stoa_fail(builder->err, STOA_ERR_LIMIT, "the polygons make more than %d lines",
                     STOA_LEVEL_MAX_COUNT);
}

static bool check_edge(const builder *builder, const stoa_polygon *polygon, const stoa_edge *edge) {
    if (edge->index >= polygon->corner_count)
        return stoa_fail(builder->err, STOA_ERR_BAD_DATA, "there is no edge %u", edge->index);
    if (edge->portal && edge->flags & STOA_WALL_MIRROR)
        return stoa_fail(builder->err, STOA_ERR_BAD_DATA, "edge %u is both a portal and a mirror",
                         edge->index);
    if (edge->portal && (edge->portal_polygon >= builder->polygon_count ||
                         edge->portal_edge >= builder->polygons[edge->portal_polygon].corner_count))
        return stoa_fail(builder->err, STOA_ERR_BAD_DATA,
                         "the portal of edge %u leads to an edge that is not there", edge->index);
    if (edge->portal && builder->polygons[edge->portal_polygon].is_slab)
        return stoa_fail(builder->err, STOA_ERR_BAD_DATA, "the portal of edge %u leads to a slab",
                         edge->index);
    return true;
}

static bool check_polygon(const builder *builder, const stoa_polygon *polygon) {
    stoa_error *err = builder->err;
    if (polygon->corner_count < 3)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "a polygon needs three corners or more");
    if (polygon->corner_count > STOA_POLYGON_MAX_CORNERS)
        return stoa_fail(err, STOA_ERR_LIMIT, "a polygon has at most %d corners",
                         STOA_POLYGON_MAX_CORNERS);
    if (polygon->layer >= STOA_POLYGON_MAX_LAYERS)
        return stoa_fail(err, STOA_ERR_LIMIT, "layers are numbered from 0 to %d",
                         STOA_POLYGON_MAX_LAYERS - 1);
    for (uint32_t i = 0; i < polygon->corner_count; i++)
        if (!(fabsf(polygon->corners[i].x) <= STOA_LEVEL_MAX_COORDINATE &&
              fabsf(polygon->corners[i].y) <= STOA_LEVEL_MAX_COORDINATE))
            return stoa_fail(err, STOA_ERR_LIMIT, "corner %u is not within %d units of the origin",
                             i, STOA_LEVEL_MAX_COORDINATE);
    if (polygon->is_slab && (polygon->solid || polygon->edge_count))
        return stoa_fail(err, STOA_ERR_BAD_DATA, "a slab is not `solid`, and has no special edges");
    for (uint32_t i = 0; i < polygon->edge_count; i++)
        if (!check_edge(builder, polygon, &polygon->edges[i])) return false;
    return true;
}

static bool check_polygons(builder *builder) {
    if (builder->polygon_count > STOA_POLYGON_MAX_COUNT)
        return stoa_fail(builder->err, STOA_ERR_LIMIT, "a level has at most %d polygons",
                         STOA_POLYGON_MAX_COUNT);
    for (uint32_t i = 0; i < builder->polygon_count; i++) {
        const stoa_polygon *polygon = &builder->polygons[i];
        if (!check_polygon(builder, polygon)) return stoa__fail_in_polygon(builder, i);
        if (polygon->layer >= builder->layer_count) builder->layer_count = polygon->layer + 1;
        builder->has_slabs |= polygon->is_slab;
    }
    return true;
}

static bool faces_in(const builder *builder, const border *at) {
    if (!is_open(builder, at->polygons[1])) return false;
    bool front = builder->polygons[at->polygons[0]].faces_out;
    if (front != builder->polygons[at->polygons[1]].faces_out) return front;
    return !stoa__special_edge(builder, at, 0) && stoa__ends_outward_slab(builder, at, 0) &&
           !stoa__ends_outward_slab(builder, at, 1);
}

static void face_out(builder *builder) {
    for (border *at = builder->borders; at < builder->borders + builder->border_count; at++)
        if (faces_in(builder, at)) *at = reversed(*at);
}

static bool write_plan(builder *builder, stoa_arena *arena, stoa_plan *plan) {
    if (builder->border_count == 0)
        return stoa_fail(builder->err, STOA_ERR_BAD_DATA, "the polygons leave no open space");
    if (builder->border_count > STOA_LEVEL_MAX_COUNT) return stoa__fail_too_many_lines(builder);
    face_out(builder);
    if (builder->has_slabs && !stoa__match_portal_ends(builder)) return false;
    stoa_line_desc *lines = stoa_arena_take(arena, builder->border_count, sizeof *lines);
    stoa_line_origin *origins = stoa_arena_take(arena, builder->border_count, sizeof *origins);
    if (!lines || !origins) return stoa_fail_memory(builder->err);
    for (size_t i = 0; i < builder->border_count; i++) {
        const border *from = &builder->borders[i];
        origins[i] = (stoa_line_origin){{from->polygons[0], from->polygons[1]},
                                        {from->edges[0], from->edges[1]}};
    }
    plan->origins = origins;
    plan->level.lines = lines;
    plan->level.line_count = (uint32_t)builder->border_count;
    return stoa__plan_sectors(builder, arena, plan) && stoa__make_lines(builder, lines) &&
           stoa__plan_slab_lines(builder, arena, plan) &&
           stoa__plan_hidden_layers(builder, arena, plan) &&
           stoa__plan_groups(builder, arena, plan);
}

bool stoa_polygons_plan(const stoa_polygons_desc *desc, stoa_arena *arena, stoa_plan *plan,
                        stoa_error *err) {
    builder builder = {desc->polygons, desc->polygon_count, .err = err};
    *plan =
        (stoa_plan){.level = {.textures = desc->textures, .texture_count = desc->texture_count}};
    bool planned = check_polygons(&builder) && stoa__find_roamers(&builder, desc, arena) &&
                   stoa__cut_faces(&builder) && stoa__number_stacks(&builder) &&
                   stoa__find_borders(&builder) && write_plan(&builder, arena, plan);
    stoa_arena_release(&builder.scratch);
    if (!planned || !builder.has_new_roamers) return planned;
    stoa_polygons_desc again = *desc;
    again.groups = builder.groups;
    return stoa_polygons_plan(&again, arena, plan, err);
}

stoa_level *stoa_polygons_build(const stoa_polygons_desc *desc, stoa_error *err) {
    stoa_arena arena = {0};
    stoa_plan plan;
    stoa_level *level =
        stoa_polygons_plan(desc, &arena, &plan, err) ? stoa_level_create(&plan.level, err) : NULL;
    stoa_arena_release(&arena);
    return level;
}
