// What the overlays need of the components that snapshots lack.
#include "capture.h"
#include "nearest.h"

#include <stoa/components/body.h>
#include <stoa/components/health.h>
#include <stoa/components/position.h>
#include <stoa/entities.h>
#include <stoa/inspect.h>
#include <stoa/sight.h>
#include <stoa/standing.h>
#include <stoa/vector_math.h>

// As monsters have them.
#define EYE_LEVEL 0.75f // Of a body's height.
#define BODILESS_HEIGHT 32.0f

// The corners are kept in plan, so each takes the height of the floor that the walk comes to.
static stoa__path path_of(const stoa_world *world, stoa_space space, stoa_entity entity) {
    const stoa_path_follower *follower = stoa_read(world, entity, stoa_path_follower);
    const stoa_position *start = stoa_read(world, entity, stoa_position);
    const stoa_position *target = stoa_read(world, follower->target, stoa_position);
    stoa__path path = {
        .entity = entity, .status = follower->status, .goal = target ? target->at : follower->goal};
    stoa_place place = {start->at, start->sector};
    for (uint32_t i = follower->route.next; i < follower->route.count && i < STOA_PATH_MAX_CORNERS;
         i++) {
        stoa_vec3 corner = stoa_with_z(follower->route.corners[i], place.position.z);
        if (place.sector < stoa_level_sector_count(space.level))
            place = stoa_follow(space, place, corner, NULL);
        if (place.sector < stoa_level_sector_count(space.level) &&
            stoa_distance(stoa_xy(place.position), stoa_xy(corner)) < 1)
            corner.z = (float)stoa_room_for(space, place, 1).floor.height;
        place.position.z = corner.z;
        path.corners[path.count++] = corner;
    }
    return path;
}

bool stoa__capture_paths(const stoa_world *world, stoa_space space, const stoa__inquiry *asked,
                         stoa__capture *into) {
    stoa__nearest nearest = {.eye = asked->eye, .favourite = asked->selected.entity};
    for (stoa_query each = stoa_each(world, stoa_path_follower, stoa_position); stoa_next(&each);) {
        const stoa_path_follower *follower = stoa_row_read(&each, stoa_path_follower);
        if (!follower->paused && follower->goal.x != STOA_PATH_NO_GOAL)
            stoa__nearest_offer(&nearest, each.entity, stoa_row_read(&each, stoa_position)->at);
    }
    stoa__nearest_trim(&nearest);
    for (uint32_t i = 0; i < nearest.count; i++)
        if (!stoa_array_add(into->paths, path_of(world, space, nearest.items[i].entity)))
            return false;
    return true;
}

// NULL unless the type is a component with one entity called `target`.
static const stoa_field *target_field(const stoa_type *type) {
    const stoa_field *field =
        type->role == STOA_ROLE_COMPONENT ? stoa_type_field(type, "target") : NULL;
    return field && field->kind == STOA_FIELD_ENTITY && !field->list && !field->length ? field
                                                                                       : NULL;
}

static stoa_entity target_in(const stoa_field *field, const void *value) {
    return *(const stoa_entity *)((const char *)value + field->offset);
}

static float height_of(const stoa_world *world, stoa_entity entity) {
    const stoa_body *body = stoa_read(world, entity, stoa_body);
    return body ? body->height : BODILESS_HEIGHT;
}

static bool add_sight(const stoa_world *world, stoa_space space, stoa_entity looker,
                      stoa_entity target, stoa__capture *into) {
    const stoa_position *from = stoa_read(world, looker, stoa_position);
    const stoa_position *to = stoa_read(world, target, stoa_position);
    if (!to) return true;
    stoa__sight sight = {.looker = looker,
                         .target = target,
                         .eye_height = height_of(world, looker) * EYE_LEVEL,
                         .target_height = height_of(world, target)};
    stoa_place eye = {{from->at.x, from->at.y, from->at.z + sight.eye_height}, from->sector};
    stoa_place real = {to->at, to->sector};
    stoa_apparent_place found = stoa_locate(space, eye, real, sight.target_height);
    stoa_sight_result seen =
        stoa_look_toward(space, eye, found.position, real, sight.target_height);
    sight.sees = seen.low < seen.high;
    sight.offset = (stoa_vec3){found.position.x - to->at.x, found.position.y - to->at.y,
                               found.position.z - to->at.z};
    return stoa_array_add(into->sights, sight);
}

// The dead keep their targets, but look at nothing.
static void find_lookers(const stoa_world *world, const stoa_type *type, const stoa_field *field,
                         stoa__nearest *nearest) {
    const stoa_type *const terms[] = {type, STOA_TYPES(stoa_position, stoa_optional(stoa_health)),
                                      NULL};
    for (stoa_query query = stoa_scope_query(stoa_scope_of(world), terms);
         stoa_next_span(&query);) {
        const char *values = stoa_query_read(&query, type);
        const stoa_position *positions = stoa_span_read(&query, stoa_position);
        const stoa_health *healths = stoa_span_read(&query, stoa_health);
        for (size_t i = 0; i < query.count; i++)
            if (target_in(field, values + i * type->size).bits &&
                (!healths || healths[i].points > 0))
                stoa__nearest_offer(nearest, query.ids[i], positions[i].at);
    }
    stoa__nearest_trim(nearest);
}

bool stoa__capture_sights(const stoa_world *world, stoa_space space, const stoa__inquiry *asked,
                          stoa__capture *into) {
    const stoa_type *type;
    for (uint32_t t = 0; (type = stoa_world_type(world, t)); t++) {
        const stoa_field *field = target_field(type);
        if (!field) continue;
        stoa__nearest nearest = {.eye = asked->eye, .favourite = asked->selected.entity};
        find_lookers(world, type, field, &nearest);
        for (uint32_t i = 0; i < nearest.count; i++) {
            stoa_entity looker = nearest.items[i].entity;
            const void *value = stoa_scope_read(stoa_scope_of(world), looker, type);
            if (!add_sight(world, space, looker, target_in(field, value), into)) return false;
        }
    }
    return true;
}
