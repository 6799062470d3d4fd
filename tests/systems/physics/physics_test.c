#include "shapes.h"

#include <stoa/components.h>
#include <stoa/physics.h>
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
