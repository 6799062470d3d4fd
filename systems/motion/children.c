#include <stoa/components/orientation.h>
#include <stoa/components/parent.h>
#include <stoa/components/position.h>
#include <stoa/motion.h>
#include <stoa/scope_space.h>
#include <stoa/space.h>
#include <stoa/trig.h>

typedef struct transform {
    stoa_place place;
    stoa_orientation facing;
} transform;

static transform carry(stoa_space space, transform parent, const stoa_parent *link) {
    stoa_vec3 offset = link->offset, feet = parent.place.position;
    double rise = stoa_sin(parent.facing.pitch), run = stoa_cos(parent.facing.pitch);
    double north = stoa_sin(parent.facing.yaw), east = stoa_cos(parent.facing.yaw);
    double ahead = offset.x * run - offset.z * rise;
    stoa_vec3 goal = {(float)(feet.x + ahead * east - offset.y * north),
                      (float)(feet.y + ahead * north + offset.y * east),
                      (float)(feet.z + offset.x * rise + offset.z * run)};
    float portal_turn = 0;
    stoa_place place = stoa_follow(space, parent.place, goal, &portal_turn);
    return (transform){
        place, {parent.facing.yaw + link->yaw + portal_turn, parent.facing.pitch + link->pitch}};
}

// Works down from the root, so the order in which children are visited does not matter.
static bool locate(const stoa_scope *scope, stoa_space space, stoa_entity entity,
                   transform *found) {
    const stoa_parent *chain[STOA_MAX_ANCESTORS];
    size_t depth = 0;
    for (const stoa_parent *link; (link = stoa_read(scope, entity, stoa_parent)) &&
                                  stoa_read(scope, link->entity, stoa_position);
         entity = link->entity) {
        if (depth == STOA_MAX_ANCESTORS) return false;
        chain[depth++] = link;
    }
    const stoa_position *root = stoa_read(scope, entity, stoa_position);
    if (root->sector >= stoa_level_sector_count(space.level)) return false;
    const stoa_orientation *facing = stoa_read(scope, entity, stoa_orientation);
    *found = (transform){{root->at, root->sector}, facing ? *facing : (stoa_orientation){0}};
    while (depth) *found = carry(space, *found, chain[--depth]);
    return true;
}

void stoa_scope_place_children(stoa_scope *scope, const stoa_level *level) {
    uint32_t moving;
    stoa_level_groups(level, &moving);
    stoa_space space = moving ? stoa_scope_space(scope, level) : stoa_level_at_rest(level);
    for (stoa_query query = stoa_each(scope, stoa_parent, stoa_position); stoa_next_span(&query);) {
        stoa_position *positions = stoa_span_write(&query, stoa_position);
        for (size_t i = 0; i < query.count; i++) {
            transform found;
            if (!locate(scope, space, query.ids[i], &found)) continue;
            positions[i] = (stoa_position){found.place.position, found.place.sector};
            stoa_orientation *facing = stoa_write(scope, query.ids[i], stoa_orientation);
            if (facing) *facing = found.facing;
        }
    }
}

static void place_children(stoa_tick *tick) {
    stoa_place_children(tick, stoa_tick_context(tick));
}

stoa_system_desc stoa_children_system(const stoa_level *level) {
    return (stoa_system_desc){.name = "children",
                              .run = place_children,
                              .context = (void *)level,
                              .reads = {STOA_TYPES(stoa_parent, stoa_sector_state)},
                              .writes = {STOA_TYPES(stoa_position, stoa_orientation)}};
}
