// Levels of polygons with one plane portal, which their planes name as `portal = 1`.
#pragma once

#include "shapes.h"

#define TEST_POLYGONS(...)                                                                         \
    (const stoa_polygon[]){__VA_ARGS__},                                                           \
        sizeof((const stoa_polygon[]){__VA_ARGS__}) / sizeof(stoa_polygon)

// A slab, or water, between two heights.
#define TEST_SLAB(bottom, top) .is_slab = true, TEST_HEIGHTS(top, bottom)

// The desc lives in the arena.
static inline stoa_level_desc test_plan_layers(stoa_arena *arena, stoa_vec3 shift,
                                               const stoa_polygon *polygons, uint32_t count) {
    stoa_error err;
    stoa_plan plan;
    cr_assert(
        stoa_polygons_plan(&(stoa_polygons_desc){.polygons = polygons, .polygon_count = count},
                           arena, &plan, &err),
        "%s", err.message);
    stoa_plane_portal portal = {.shift = shift};
    plan.level.plane_portals = stoa_arena_copy(arena, &portal, 1, sizeof portal);
    plan.level.plane_portal_count = 1;
    return plan.level;
}

// A room 512 square and 128 high, with a hole from 192 to 320 each way. That opens into a cellar as
// large, 200 deep, which is moved by `shift`. Its sectors are: room, hole, cellar, under the hole.
static inline stoa_level *test_room_over_cellar(stoa_vec3 shift) {
    stoa_arena arena = {0};
    float x = shift.x, y = shift.y, z = shift.z;
    stoa_level_desc desc = test_plan_layers(
        &arena, shift,
        TEST_POLYGONS(
            {TEST_BOX(0, 0, 512, 512), TEST_HEIGHTS(0, 128)},
            {TEST_BOX(192, 192, 320, 320), TEST_HEIGHTS(0, 128), .sector.floor.portal = 1},
            {TEST_BOX(x, y, x + 512, y + 512), TEST_HEIGHTS(z - 200, z - 16), .layer = 1},
            {TEST_BOX(x + 192, y + 192, x + 320, y + 320), TEST_HEIGHTS(z - 200, z),
             .sector.ceiling.portal = 1, .layer = 1}));
    stoa_error err;
    stoa_level *level = stoa_level_create(&desc, &err);
    cr_assert(level, "%s", err.message);
    stoa_arena_release(&arena);
    return level;
}

#define TEST_CELLAR_SHIFT ((stoa_vec3){2000, -700, 1000})
