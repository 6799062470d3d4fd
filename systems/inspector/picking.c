// Finds what a pixel shows, by following its ray through openings, mirrors and portals.
#include "view.h"

#include <stoa/broad_phase.h>
#include <stoa/components/body.h>
#include <stoa/components/model.h>
#include <stoa/components/sector.h>
#include <stoa/components/sprite.h>
#include <stoa/entities.h>
#include <stoa/ray.h>
#include <stoa/trace.h>
#include <stoa/vector_math.h>

#define REACH 65536.0f      // Map units of depth.
#define LONGEST_STEP 128.0f // That a thing is drawn from its position, between two ticks.
#define PAST_THE_WALL                                                                              \
    0.125f // Map units of depth at which a ray goes on after a mirror or a portal.

enum {
    MOST_LINKS = 8
};

// A straight part of the ray. Lengths along it are in multiples of the direction.
typedef struct leg {
    stoa_place from;
    stoa_vec3 direction;
    float length;
} leg;

stoa_place stoa__drawn_place(const stoa_inspector_frame *frame, stoa_entity entity,
                             const stoa_position *position) {
    return stoa_interpolated_place(frame->scene->space, &frame->snapshots, entity, position);
}

// Any of the components may be NULL. Returns false for a thing that cannot be seen.
static bool find_bounds(const stoa_catalog *catalog, const stoa_sprite *sprite,
                        const stoa_model_instance *model, const stoa_body *body,
                        stoa__cylinder *bounds) {
    const stoa_sprite_pose *pose =
        sprite && catalog ? stoa_catalog_pose(catalog, sprite->pose) : NULL;
    if (pose) {
        const stoa_texture *face = pose->views[0];
        float scale = sprite->scale > 0 ? sprite->scale : 1;
        *bounds = (stoa__cylinder){.radius = face->size.x * scale / 2,
                                   .bottom = (face->origin.y - face->size.y) * scale,
                                   .top = face->origin.y * scale};
    } else if (model) {
        *bounds = (stoa__cylinder){.radius = body ? body->radius : model->height / 3,
                                   .top = model->height};
    } else {
        *bounds =
            body ? (stoa__cylinder){.radius = body->radius, .top = body->height} : STOA__MARKER;
    }
    return pose || model;
}

stoa__cylinder stoa__bounds_of(const stoa_inspector_frame *frame, stoa_entity entity) {
    const stoa_world *world = frame->snapshots.current;
    stoa__cylinder bounds;
    find_bounds(frame->catalog, stoa_read(world, entity, stoa_sprite),
                stoa_read(world, entity, stoa_model_instance), stoa_read(world, entity, stoa_body),
                &bounds);
    return bounds;
}

// Where the ray enters the cylinder. Infinity if it misses, or begins inside, as in the viewer's
// own.
static float entry_into(const leg *ray, stoa_vec3 at, stoa__cylinder shape) {
    stoa_vec2 to_axis = stoa_delta(stoa_xy(ray->from.position), stoa_xy(at));
    stoa_vec2 along = stoa_xy(ray->direction);
    float squared = stoa_dot(along, along), aside = stoa_cross(along, to_axis);
    float room = shape.radius * shape.radius * squared - aside * aside;
    if (!(room >= 0)) return INFINITY;
    float middle = stoa_dot(along, to_axis) / squared, half = sqrtf(room) / squared;
    float above = at.z - ray->from.position.z;
    float at_bottom = (above + shape.bottom) / ray->direction.z;
    float at_top = (above + shape.top) / ray->direction.z;
    float enters = fmaxf(middle - half, fminf(at_bottom, at_top));
    float leaves = fminf(middle + half, fmaxf(at_bottom, at_top));
    return enters <= leaves && middle - half > 0 ? enters : INFINITY;
}

static stoa_hit trace_leg(stoa_space space, const leg *ray, float length) {
    stoa_vec3 to = ray->direction;
    return stoa_trace_ignoring(space, ray->from,
                               (stoa_vec3){to.x * length, to.y * length, to.z * length},
                               STOA_SLAB_INVISIBLE | STOA_SLAB_SEE_THROUGH);
}

// A quick test in plan, which most things fail.
static bool may_meet(const leg *ray, stoa_vec3 at, float radius) {
    stoa_vec2 to_axis = stoa_delta(stoa_xy(ray->from.position), stoa_xy(at));
    stoa_vec2 along = stoa_xy(ray->direction);
    float squared = stoa_dot(along, along), margin = (radius + LONGEST_STEP) * sqrtf(squared);
    float ahead = stoa_dot(along, to_axis);
    return fabsf(stoa_cross(along, to_axis)) <= margin && ahead >= -margin &&
           ahead <= ray->length * squared + margin;
}

static stoa_entity nearest_thing(const stoa_inspector_frame *frame, leg ray, bool unseen_too) {
    stoa_space space = frame->scene->space;
    stoa_entity found = {0};
    for (stoa_query each =
             stoa_each(frame->snapshots.current, stoa_position, stoa_optional(stoa_sprite),
                       stoa_optional(stoa_model_instance), stoa_optional(stoa_body));
         stoa_next(&each);) {
        const stoa_position *position = stoa_row_read(&each, stoa_position);
        stoa__cylinder bounds;
        bool is_seen = find_bounds(frame->catalog, stoa_row_read(&each, stoa_sprite),
                                   stoa_row_read(&each, stoa_model_instance),
                                   stoa_row_read(&each, stoa_body), &bounds);
        if (!(is_seen || unseen_too) || !may_meet(&ray, position->at, bounds.radius)) continue;
        stoa_place place = stoa__drawn_place(frame, each.entity, position);
        float entry = entry_into(&ray, place.position, bounds);
        // Rooms may overlap, and a picture may be wider than the wall that hides it is thick.
        if (!(entry < ray.length) ||
            !stoa_share_space(space, trace_leg(space, &ray, entry).place, place))
            continue;
        ray.length = entry;
        found = each.entity;
    }
    return found;
}

// If the leg ends at a mirror or goes through a portal, cuts it there and gives the next.
static bool follow_link(stoa_space space, leg *ray, const stoa_hit *hit, leg *next) {
    const stoa_level *level = space.level;
    stoa_vec3 from = ray->from.position;
    stoa_ray walk =
        stoa_ray_begin(space, ray->from.sector, from.x, from.y, ray->direction.x, ray->direction.y);
    walk.limit = ray->length + 1;
    while (!walk.links && stoa_ray_next_exit(&walk, from.z, ray->direction.z)) {
        bool is_last = walk.wall != STOA_NONE && walk.wall == hit->wall &&
                       walk.t > ray->length - PAST_THE_WALL;
        bool stops =
            is_last ? stoa_level_walls(level)[walk.wall].behind != STOA_NONE : walk.t > ray->length;
        if (stops || !stoa_ray_pass(&walk)) return false;
    }
    if (!walk.links) return false;
    ray->length = (float)walk.t;
    double t = walk.t + PAST_THE_WALL;
    *next = (leg){.from = {{(float)(walk.x + t * walk.dx), (float)(walk.y + t * walk.dy),
                            (float)(from.z + walk.rise + t * ray->direction.z)},
                           walk.sector},
                  .direction = {(float)walk.dx, (float)walk.dy, ray->direction.z}};
    return true;
}

// The sector whose state moves what was hit: the one behind the face of a door or a step, or the
// control sector of a slab or of a moving wall.
static uint32_t owner_of(const stoa_level *level, const stoa_hit *hit) {
    if (hit->slab != STOA_NONE) return stoa_level_slabs(level, NULL)[hit->slab].control;
    if (hit->kind != STOA_HIT_WALL) return hit->place.sector;
    uint32_t group = stoa_level_wall_group(level, hit->wall, false), count;
    if (!group) group = stoa_level_wall_group(level, hit->wall, true);
    if (group) return stoa_level_groups(level, &count)[group - 1].sector;
    uint32_t behind = stoa_level_walls(level)[hit->wall].behind;
    return behind == STOA_NONE ? hit->place.sector : behind;
}

static stoa_entity sector_hit(const stoa_inspector_frame *frame, const stoa_hit *hit) {
    if (hit->kind == STOA_HIT_NOTHING) return (stoa_entity){0};
    uint32_t sector = owner_of(frame->scene->space.level, hit);
    const stoa_world *world = frame->snapshots.current;
    const stoa_sector_state *states = stoa_read_all(world, stoa_sector_state, NULL);
    for (stoa_query each = stoa_each(world, stoa_sector_state); stoa_next(&each);)
        if (stoa_row_read(&each, stoa_sector_state) - states == sector) return each.entity;
    return (stoa_entity){0};
}

stoa_entity stoa__pick(const stoa_inspector_frame *frame, stoa_vec2 pixel, bool unseen_too) {
    const stoa_scene *scene = frame->scene;
    if (scene->camera.sector >= stoa_level_sector_count(scene->space.level))
        return (stoa_entity){0};
    stoa_projection lens = stoa_projection_of(&scene->camera, stoa_draw_list_size(frame->list));
    leg ray = {.from = {scene->camera.position, scene->camera.sector},
               .direction = stoa_unproject(&lens, pixel)};
    for (uint32_t links = 0;; links++) {
        stoa_hit hit = trace_leg(scene->space, &ray, REACH);
        ray.length = (float)hit.share * REACH;
        leg next;
        bool goes_on = links < MOST_LINKS && follow_link(frame->scene->space, &ray, &hit, &next);
        stoa_entity thing = nearest_thing(frame, ray, unseen_too);
        if (thing.bits) return thing;
        if (!goes_on) return sector_hit(frame, &hit);
        ray = next;
    }
}
