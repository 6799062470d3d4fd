// A map with its machines, in which bodies follow paths. A program that includes this links
// stoa::navigation and stoa::physics.
#pragma once

#include "sampling.h"

#include <stoa/components.h>
#include <stoa/movement.h>
#include <stoa/navigation.h>
#include <stoa/physics.h>
#include <stoa/scope_space.h>
#include <stoa/spawn.h>

// `more` may be NULL; those systems come first. On failure, fills err and returns NULL.
static inline stoa_world *test_walking_world(const stoa_map *map, const stoa_specials *specials,
                                             const stoa_navigation *navigation,
                                             const stoa_system_desc *more, stoa_error *err) {
    const stoa_system_desc systems[] = {
        stoa_ballistics_system(),       stoa_path_following_system(navigation),
        stoa_mover_system(specials),    stoa_collision_system(map->level),
        stoa_crossing_system(specials), stoa_trigger_system(specials),
        stoa_teleport_system(specials),
    };
    stoa_world *world = stoa_world_create(NULL, err);
    bool made = world && stoa_register_components(world, err);
    for (; made && more && more->run; more++) made = stoa_world_add_system(world, more, err);
    for (size_t i = 0; made && i < sizeof systems / sizeof *systems; i++)
        made = stoa_world_add_system(world, &systems[i], err);
    if (made) {
        stoa_spawn_sectors(world, map->level);
        stoa_specials_spawn(specials, world);
        if (stoa_world_check(world, err)) return world;
    }
    stoa_world_destroy(world);
    return NULL;
}

static inline stoa_body test_walker_body(bool solid) {
    stoa_body body = *(const stoa_body *)stoa_type_of(stoa_body)->defaults;
    body.monster = body.on_ground = true;
    body.solid = solid;
    return body;
}

static inline stoa_entity test_spawn_walker(stoa_world *world, stoa_place place, bool solid,
                                            stoa_path_follower follower) {
    stoa_entity entity = stoa_spawn_at(world, place, 0);
    stoa_body body = test_walker_body(solid);
    stoa_scope_add(stoa_scope_of(world), entity, stoa_type_of(stoa_body), &body);
    stoa_scope_add(stoa_scope_of(world), entity, stoa_type_of(stoa_path_follower), &follower);
    return entity;
}

// Where one of the map's things stands, and a body has room to take a step each way.
static inline stoa_place test_standing_place(const stoa_map *map, test_random *random) {
    stoa_space space = stoa_level_at_rest(map->level);
    for (;;) {
        const stoa_thing *thing = &map->things[test_below(random, map->thing_count)];
        stoa_position position = {thing->position, thing->sector};
        if (thing->sector == STOA_NONE) continue;
        stoa_body body = test_walker_body(false);
        bool is_free = stoa_ceiling_at(space, position.sector, position.at.x, position.at.y) >=
                       position.at.z + body.height;
        const stoa_vec3 steps[] = {{4, 0, 0}, {-8, 0, 0}, {4, 4, 0}, {0, -8, 0}, {0, 4, 0}};
        for (size_t i = 0; is_free && i < sizeof steps / sizeof *steps; i++)
            is_free =
                !stoa_try_step(space, NULL, (stoa_entity){0}, &body, &position, steps[i]).blocked;
        if (is_free) return (stoa_place){position.at, position.sector};
    }
}
