#include "sampling.h"
#include "shapes.h"

#include <stoa/components.h>
#include <stoa/physics.h>
#include <stoa/vector_math.h>
#include <stoa/world.h>

#include <math.h>

static stoa_world *world_in(const stoa_level *level) {
    stoa_error err;
    stoa_world *world = stoa_world_create(NULL, &err);
    stoa_system_desc ballistics = stoa_ballistics_system(),
                     collision = stoa_collision_system(level);
    cr_assert(world && stoa_world_add_system(world, &ballistics, &err) &&
                  stoa_world_add_system(world, &collision, &err),
              "%s", err.message);
    return world;
}

static stoa_entity launch(stoa_world *world, stoa_vec3 at, float speed_east) {
    stoa_entity entity = stoa_spawn(world);
    stoa_add(world, entity, stoa_position, at, 0);
    stoa_add(world, entity, stoa_velocity, {speed_east, 0, 0});
    return entity;
}

static void step(stoa_world *world, int ticks) {
    stoa_error err;
    for (int i = 0; i < ticks; i++) cr_assert(stoa_world_step(world, &err), "%s", err.message);
}

Test(physics, a_portal_turns_and_lifts_bodies_and_bare_points_alike) {
    stoa_level *level =
        test_level_of({TEST_BOX(0, 0, 100, 100), TEST_HEIGHTS(0, 128),
                       TEST_EDGE(1, .portal = true, .portal_polygon = 1, .portal_edge = 0)},
                      {TEST_BOX(1000, 0, 1100, 900), TEST_HEIGHTS(400, 528)});
    stoa_world *world = world_in(level);
    stoa_entity both[2];
    for (int i = 0; i < 2; i++) {
        both[i] = launch(world, (stoa_vec3){50, 30, 20}, 350);
        stoa_add(world, both[i], stoa_orientation, .yaw = 10);
        stoa_add(world, both[i], stoa_player, .turn = 5);
    }
    stoa_add(world, both[1], stoa_body, .radius = 4, .height = 8);
    step(world, 35);
    for (int i = 0; i < 2; i++) {
        const stoa_position *position = stoa_read(world, both[i], stoa_position);
        cr_expect(position->sector == 1 && position->at.x == 1070 && position->at.z == 420);
        cr_expect(fabsf(position->at.y - 300) < 0.01f, "%g", position->at.y);
        cr_expect_eq(stoa_read(world, both[i], stoa_orientation)->yaw, 100);
        cr_expect_eq(stoa_read(world, both[i], stoa_player)->turn, 95);
    }
    stoa_world_destroy(world);
    stoa_level_destroy(level);
}

Test(physics, a_body_lands_on_the_floor_as_it_is_now) {
    stoa_level *level = test_level_of({TEST_BOX(0, 0, 100, 100), TEST_HEIGHTS(0, 256)});
    stoa_world *world = world_in(level);
    stoa_add(world, stoa_spawn(world), stoa_sector_state, .floor = 48, .ceiling = 256);
    stoa_entity crate = launch(world, (stoa_vec3){50, 50, 150}, 0);
    stoa_add(world, crate, stoa_body, .radius = 16, .height = 32, .gravity = 1);
    step(world, 35);
    cr_expect_eq(stoa_read(world, crate, stoa_position)->at.z, 48);
    cr_expect(stoa_read(world, crate, stoa_body)->on_ground);
    stoa_world_destroy(world);
    stoa_level_destroy(level);
}

Test(physics, the_eye_glides_up_a_step) {
    stoa_level *level = test_level_of({TEST_BOX(0, 0, 900, 100), TEST_HEIGHTS(0, 256)},
                                      {TEST_BOX(100, 0, 900, 100), TEST_HEIGHTS(24, 256)});
    stoa_world *world = world_in(level);
    stoa_entity player = launch(world, (stoa_vec3){60, 50, 0}, 400);
    stoa_add(world, player, stoa_body, .radius = 16, .height = 56, .step = 24, .gravity = 1);
    stoa_add(world, player, stoa_camera, .height = 41);
    float eye = 0;
    for (int tick = 0; tick < 35; tick++) {
        step(world, 1);
        float next = stoa_read(world, player, stoa_position)->at.z -
                     stoa_read(world, player, stoa_camera)->sag;
        cr_assert(next >= eye && next < eye + 6, "from %g to %g", eye, next);
        eye = next;
    }
    cr_expect_eq(eye, 24);
    stoa_world_destroy(world);
    stoa_level_destroy(level);
}

enum {
    SIDE = 18
};

static float deepest_overlap(stoa_world *world) {
    size_t count;
    const stoa_position *all = stoa_read_all(world, stoa_position, &count);
    float deepest = 0;
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < a; b++)
            deepest = stoa_max(deepest, 32 - stoa_distance(stoa_xy(all[a].at), stoa_xy(all[b].at)));
    return deepest;
}

Test(physics, bodies_that_move_at_once_never_end_in_each_other) {
    stoa_level *level = test_level_of({TEST_BOX(0, 0, 40 * SIDE, 40 * SIDE), TEST_HEIGHTS(0, 256)});
    stoa_world *world = world_in(level);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE, column = i % SIDE;
        stoa_vec3 at = {(float)(20 + 40 * column), (float)(20 + 40 * row), 0};
        stoa_add_default(world, launch(world, at, 0), stoa_body);
    }
    test_random random = {1};
    size_t bumps = 0;
    for (int tick = 0; tick < 100; tick++) {
        size_t count;
        stoa_velocity *velocities = stoa_write_all(world, stoa_velocity, &count);
        for (size_t i = 0; i < count; i++) {
            stoa_vec2 way = stoa_heading(test_between(&random, 0, 360));
            velocities[i].linear = (stoa_vec3){way.x * 400, way.y * 400, 0};
        }
        step(world, 1);
        cr_assert_lt(deepest_overlap(world), 0.1f, "in tick %d", tick);
        stoa_events(world, stoa_bump, &count);
        bumps += count;
    }
    cr_expect_gt(bumps, 1000);
    stoa_world_destroy(world);
    stoa_level_destroy(level);
}

Test(physics, a_body_close_behind_another_keeps_up_with_it) {
    stoa_level *level = test_level_of({TEST_BOX(0, 0, 4000, 100), TEST_HEIGHTS(0, 256)});
    stoa_world *world = world_in(level);
    stoa_entity both[] = {launch(world, (stoa_vec3){83, 50, 20}, 350),
                          launch(world, (stoa_vec3){50, 50, 20}, 350)};
    for (int i = 0; i < 2; i++)
        stoa_add(world, both[i], stoa_body, .radius = 16, .height = 8, .solid = true);
    step(world, 35);
    cr_expect_eq(stoa_read(world, both[1], stoa_position)->at.x, 400);
    stoa_world_destroy(world);
    stoa_level_destroy(level);
}
