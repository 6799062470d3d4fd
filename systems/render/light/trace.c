// Walks the level from one light, in four quarter turns.
#include "face_trace.h"
#include "light_cache.h"

#include <stoa/storeys.h>

#include <stdlib.h>

// A light is held this many map units off its floor and ceiling, or it would light neither.
#define CLEARANCE 1.0

enum {
    FACES = 4
};

// Notes the corner at which a wall ends, just left of ray x, and returns its aside.
static double mark_corner(face_trace *face, const view *from, stoa_vec2 point, uint32_t x) {
    const ray_fan *fan = &face->walk->scans.ray_fan;
    view_point at = view_place(from, point.x, point.y);
    double inv_depth = 1 / GREATER(at.depth, 1e-9), aside = at.side * inv_depth;
    if (x > 0 && x < fan->width && inv_depth > face->borders[x].inv_depth)
        face->borders[x] = (ray_border){aside, inv_depth};
    return clamp(aside, -1 - 0.5 / fan->focal, 1 + 0.5 / fan->focal);
}

static void add_sheaves(face_trace *face, const crossing *at) {
    const ray_bounds *by = face->bounds;
    const view *from = at->scan->view;
    stoa_space space = face->scene->space;
    stoa_wall posed;
    const stoa_wall *wall =
        at->wall ? stoa_pose_wall(space, stoa_level_walls(space.level), at->wall->index, &posed)
                 : NULL;
    for (uint32_t x = at->x0, first = x; x++ < at->x1;) {
        if (x < at->x1 && by[x].low == by[first].low && by[x].high == by[first].high &&
            by[x].gate == by[first].gate && by[x].entry == by[first].entry)
            continue;
        ray_packet *made = stoa_arena_take(&face->walk->scans.arena, 1, sizeof *made);
        face->walk->failed |= !made;
        if (!made) return;
        *made = (ray_packet){
            {at->scan, at->wall, first, x}, by[first], INFINITY, -INFINITY, face->sheaves};
        if (at->wall && first == at->wall->x0)
            made->left =
                mark_corner(face, from, is_mirrored(from) ? wall->end : wall->start, first);
        if (at->wall && x == at->wall->x1)
            made->right = mark_corner(face, from, is_mirrored(from) ? wall->start : wall->end, x);
        face->sheaves = made;
        first = x;
    }
}

// Whether the edge of a near and a far plane at an opening casts a shadow. `up` is 1 for floors and
// -1 for ceilings. Rays that pass under a floor are harmless until that floor drops away.
static bool near_edge_casts(seen_plane near, seen_plane far, double up) {
    return near.tilt.base != far.tilt.base || near.tilt.rate != far.tilt.rate ||
           near.height * up > far.height * up;
}

static bool far_edge_casts(seen_plane far, double up) {
    return far.height * up > 0;
}

static void narrow(face_trace *face, const crossing *at, const linear *edge, bool is_low) {
    const double *asides = face->walk->scans.ray_fan.asides;
    for (uint32_t x = at->x0; x < at->x1; x++)
        narrow_ray(&face->bounds[x], edge, is_low, asides[x]);
}

// Rays on their way to a plane portal are over the layer beyond it, or under it.
static bool is_yet_to_pass(const scan_plane *near, const scan_plane *far, bool is_floor) {
    return is_portal(near) && is_portal(far) && !faces_eye(near, is_floor);
}

// edges are the near and far floors, and then the ceilings.
static bool passes(const face_trace *face, const linear edges[4], uint32_t x) {
    double aside = face->walk->scans.ray_fan.asides[x], reach = face->walk->exit[x] * face->radius;
    double low = GREATER(linear_at(edges[0], aside), linear_at(edges[1], aside));
    double high = LESSER(linear_at(edges[2], aside), linear_at(edges[3], aside));
    ray_bounds by = face->bounds[x];
    if (by.low) low = GREATER(low, linear_at(*by.low, aside));
    if (by.high) high = LESSER(high, linear_at(*by.high, aside));
    return low + 1e-9 < high && reach * reach > 1 + aside * aside;
}

static void shine_through(face_trace *face, const crossing *at, bool portal) {
    walker *walk = face->walk;
    linear inv_depth = at->wall->inv_depth;
    if (GREATER(walk->exit[at->x0], walk->exit[at->x1 - 1]) * face->radius < 1) return;
    scan *far = stoa__walk_behind(walk, at);
    linear *edges = stoa_arena_take(&walk->scans.arena, 4, sizeof *edges);
    walk->failed |= !edges;
    if (walk->failed) return;
    const scan *near = at->scan;
    bool open_sky = !portal && near->ceiling.look->sky && far->ceiling.look->sky &&
                    far->ceiling.seen.height > near->floor.seen.height;
    bool open_above = open_sky || is_yet_to_pass(&near->ceiling, &far->ceiling, false);
    bool open_below = is_yet_to_pass(&near->floor, &far->floor, true);
    // No ray may pass under a plane portal.
    bool layered = near->floor.look->portal | near->ceiling.look->portal | far->floor.look->portal |
                   far->ceiling.look->portal;
    edges[0] = open_below ? (linear){-INFINITY, 0} : rise_to(near->floor.seen, inv_depth);
    edges[1] = open_below ? edges[0] : rise_to(far->floor.seen, inv_depth);
    edges[2] = open_above ? (linear){INFINITY, 0} : rise_to(near->ceiling.seen, inv_depth);
    edges[3] = open_above ? edges[2] : rise_to(far->ceiling.seen, inv_depth);
    if (!open_below && (layered || near_edge_casts(near->floor.seen, far->floor.seen, 1)))
        narrow(face, at, &edges[0], true);
    if (!open_below && (layered || far_edge_casts(far->floor.seen, 1)))
        narrow(face, at, &edges[1], true);
    if (!open_above && (layered || near_edge_casts(near->ceiling.seen, far->ceiling.seen, -1)))
        narrow(face, at, &edges[2], false);
    // Over a sky they are not harmless, because the next sky lets them on.
    if (!open_above && (layered || far_edge_casts(far->ceiling.seen, -1) || far->ceiling.look->sky))
        narrow(face, at, &edges[3], false);
    for (uint32_t x = at->x0; (near->storey || far->storey) && x < at->x1; x++)
        face->bounds[x].entry = far->storey ? &at->wall->inv_depth : NULL;
    for (uint32_t x = at->x0; portal && x < at->x1; x++)
        face->bounds[x].gate = &at->wall->inv_depth;

    for (uint32_t x = at->x0; x < at->x1; x++) {
        uint32_t first = x;
        while (x < at->x1 && passes(face, edges, x)) x++;
        if (first < x) stoa__walk_on(walk, at, far, first, x);
    }
}

static void cross(face_trace *face, const crossing *at) {
    bool may_pass_links = at->scan->view->portals + at->scan->view->mirrors < STOA_MAX_LIGHT_LINKS;
    face->has_met_wall |= at->wall != NULL;
    add_sheaves(face, at);
    if (at->scan->storey && may_pass_links) stoa__fork_through_planes(face, at);
    const stoa_wall *wall =
        at->wall ? &stoa_level_walls(face->scene->space.level)[at->wall->index] : NULL;
    if (wall && (wall->link == STOA_NONE ? wall->behind != STOA_NONE : may_pass_links))
        shine_through(face, at, wall->link != STOA_NONE);
}

static void trace_face(face_trace *face, view *eye, uint32_t sector) {
    walker *walk = face->walk;
    const ray_fan *fan = &walk->scans.ray_fan;
    face->sheaves = NULL;
    face->east = view_direction(eye, 1, 0);
    face->north = view_direction(eye, 0, 1);
    for (uint32_t x = 0; x < fan->width; x++) face->bounds[x] = (ray_bounds){0};
    for (uint32_t x = 0; x <= fan->width; x++)
        face->borders[x] = (ray_border){x / fan->focal - 1, 0};
    stoa__walk_from(walk, eye, sector, 0, fan->width);
    do
        for (crossing at; stoa__walk_next(walk, &at);) cross(face, &at);
    while (stoa__resume_ray_fork(face));
    stoa__add_beams(face);
}

static int by_sector_and_source(const void *one, const void *other) {
    const beam *a = *(const beam *const *)one, *b = *(const beam *const *)other;
    if (a->sector != b->sector) return a->sector < b->sector ? -1 : 1;
    if (a->x != b->x) return a->x < b->x ? -1 : 1;
    if (a->y != b->y) return a->y < b->y ? -1 : 1;
    return (a->z > b->z) - (a->z < b->z);
}

// The shadows of slabs belong to no sector, and so are sorted into the first glows of the list.
static glow *share_out_shadows(glow *all) {
    glow *lit = all;
    while (lit && lit->beams->sector == STOA_NONE) lit = lit->next_of_light;
    for (const glow *shadows = all; shadows != lit; shadows = shadows->next_of_light)
        for (glow *at = lit; at; at = at->next_of_light)
            if (is_same_source(at, shadows)) at->shadows = shadows;
    return lit;
}

// Returns NULL if there is no memory.
static traced_light *keep_glows(tracer *trace, const face_trace *face,
                                const stoa_scene_light *light) {
    const beam **order =
        stoa_arena_take(&trace->walk.scans.arena, face->beam_count, sizeof(beam *));
    if (!order) return NULL;
    size_t count = 0, glow_count = 0, dependency_count = trace->dependencies.count;
    for (const beam *at = face->beams; at; at = at->next) order[count++] = at;
    // Most often they are all of one sector.
    for (size_t i = 1; i < count && !glow_count; i++)
        glow_count = by_sector_and_source(&order[0], &order[i]) != 0;
    if (glow_count) qsort(order, count, sizeof(beam *), by_sector_and_source);
    glow_count = count > 0;
    for (size_t i = 1; i < count; i++)
        glow_count += by_sector_and_source(&order[i - 1], &order[i]) != 0;
    traced_light *made = malloc(sizeof *made + count * (sizeof(beam) + sizeof(beam_reach)) +
                                glow_count * sizeof(glow) + dependency_count * sizeof(dependency));
    if (!made) return NULL;
    beam *kept = (beam *)(made + 1);
    glow *spare = (glow *)(kept + count), *glows = NULL;
    beam_reach *reaches = (beam_reach *)(spare + glow_count);
    dependency *dependencies = (dependency *)(reaches + count);
    for (size_t i = 0; i < count; i++) {
        kept[i] = *order[i];
        reaches[i] = kept[i].reach;
        if (!i || by_sector_and_source(&order[i - 1], &order[i])) {
            *spare = (glow){light, &kept[i], &reaches[i], .next_of_light = glows};
            glows = spare++;
        }
        glows->beam_count++;
    }
    glows = share_out_shadows(glows);
    if (glows) glows->is_whole = count == FACES && !face->has_met_wall;
    for (size_t i = 0; i < dependency_count; i++) dependencies[i] = trace->dependencies.items[i];
    *made = (traced_light){light->position, light->sector, light->radius,
                           glows,           dependencies,  (uint32_t)dependency_count};
    return made;
}

bool stoa__trace_light(tracer *trace, const lighting *lights, uint32_t index) {
    const stoa_scene_light *light = &lights->scene->lights[index];
    traced_light **traced = &lights->traced[index];
    if (*traced && stoa__is_up_to_date(*traced, lights->scene)) return true;
    free(*traced);
    *traced = NULL;
    stoa_space space = lights->scene->space;
    trace->walk.scans.light_reach = light->radius * LIGHT_REACH;
    if (!stoa__walk_begin(&trace->walk, lights->scene, stoa_level_sectors(space.level),
                          lights->ray_fan))
        return false;
    stoa_arena *arena = &trace->walk.scans.arena;
    face_trace face = {&trace->walk, lights->scene, light->radius,
                       .bounds = stoa_arena_take(arena, lights->ray_fan.width, sizeof(ray_bounds)),
                       .borders =
                           stoa_arena_take(arena, lights->ray_fan.width + 1, sizeof(ray_border))};
    if (!face.bounds || !face.borders) return false;
    view source = {.x = light->position.x, .y = light->position.y};
    source.z = light->position.z;
    uint32_t sector = light->sector;
    if (!stoa__settle_eye(space, &sector, &source)) return true;
    stoa_place lifted = {{(float)source.x, (float)source.y, (float)(source.z + CLEARANCE)}, sector};
    stoa_storey room = stoa_storey_near(space, lifted, STOA_SLAB_PASSABLE | STOA_SLAB_INVISIBLE,
                                        source.x, source.y);
    source.z = clamp(source.z, room.floor.height + CLEARANCE, room.ceiling.height - CLEARANCE);
    static const double compass[5] = {0, 1, 0, -1, 0};
    view eyes[FACES];
    for (int i = 0; i < FACES; i++) {
        eyes[i] = source;
        eyes[i].forward_x = compass[i + 1];
        eyes[i].forward_y = eyes[i].right_x = compass[i];
        eyes[i].right_y = -compass[i + 1];
        trace_face(&face, &eyes[i], sector);
    }
    stoa__list_dependencies(trace, lights->scene, light);
    return !trace->walk.failed && (*traced = keep_glows(trace, &face, light));
}
