// The level that a test walks in.
#pragma once

#include "maps.h"
#include "scratch.h"
#include "walking.h"

#include <stoa/vector_math.h>

enum {
    SECOND = 35 // Ticks.
};

typedef struct site {
    test_map opened;
    const stoa_map *map;
    stoa_specials *specials;
    stoa_navigation *navigation;
    stoa_world *world;
    stoa_path path;
} site;

static inline stoa_world *site_world(const site *here, const stoa_system_desc *more) {
    stoa_error err;
    stoa_world *world = test_walking_world(here->map, here->specials, here->navigation, more, &err);
    cr_assert(world, "%s", err.message);
    return world;
}

static inline site site_of(test_map opened, stoa_nav_desc desc) {
    stoa_error err;
    site here = {opened, opened.map, .specials = stoa_specials_create(opened.map, NULL, &err)};
    desc.map = here.map;
    desc.specials = here.specials;
    cr_assert(here.specials && (here.navigation = stoa_navigation_create(&desc, &err)), "%s",
              err.message);
    here.world = site_world(&here, (const stoa_system_desc[]){{0}});
    return here;
}

// From the `items` of a YAML level.
static inline site site_from(const char *items, stoa_nav_desc desc) {
    test_scratch folder = test_scratch_create();
    const char *text = stoa_arena_print(&folder.arena, "items:\n%s", items);
    site here =
        site_of(test_map_open(NULL, test_scratch_text(&folder, "site.yaml", text), NULL), desc);
    test_scratch_destroy(&folder);
    for (uint32_t i = 0; i < here.map->thing_count; i++) {
        const stoa_thing *thing = &here.map->things[i];
        stoa_error err;
        stoa_entity entity =
            stoa_spawn_at(here.world, (stoa_place){thing->position, thing->sector}, 0);
        cr_assert(stoa_add_components(here.world, entity, thing->components, &err), "%s",
                  err.message);
        stoa_platform *platform = stoa_write(here.world, entity, stoa_platform);
        if (platform) platform->slab = thing->slab;
    }
    return here;
}

static inline void site_close(site *here) {
    stoa_path_release(&here->path);
    stoa_world_destroy(here->world);
    stoa_navigation_destroy(here->navigation);
    stoa_specials_destroy(here->specials);
    test_map_close(&here->opened);
}

static inline bool has_path(site *here, stoa_path_desc desc) {
    stoa_error err;
    cr_assert(stoa_find_path(here->world, here->navigation, &desc, &here->path, &err), "%s",
              err.message);
    return here->path.count;
}

static inline void run_ticks(stoa_world *world, int ticks) {
    stoa_error err;
    while (ticks--) cr_assert(stoa_world_step(world, &err), "%s", err.message);
}

static inline stoa_path_status status_of(const site *here, stoa_entity walker) {
    return stoa_read(here->world, walker, stoa_path_follower)->status;
}

static inline uint32_t steps_of_kind(const site *here, stoa_path_step step) {
    uint32_t count = 0;
    for (uint32_t i = 1; i < here->path.count; i++) count += here->path.points[i].step == step;
    return count;
}

static inline stoa_vec3 position_of(const site *here, stoa_entity walker) {
    return stoa_read(here->world, walker, stoa_position)->at;
}
