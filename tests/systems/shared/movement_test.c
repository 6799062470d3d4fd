#include "sampling.h"
#include "shapes.h"
#include "walker.h"

#include <math.h>

#define EAST ((stoa_input){.forward = 1, .run = true})
#define WEST ((stoa_input){.forward = 1, .run = true, .yaw = 180})
#define HALL                                                                                       \
    { TEST_BOX(0, 0, 4000, 256), TEST_HEIGHTS(0, 256) }

static bool near(double value, double expected) {
    return fabs(value - expected) < 0.05;
}

Test(movement, runs_falls_and_stops_at_dooms_pace) {
    stoa_level *level = test_level_of(HALL);
    walker player = walker_at(level, 100, 128);
    walk(&player, EAST, 100);
    cr_expect(near(player.velocity.linear.x * TICK, 16.67));
    walk(&player, (stoa_input){0}, 70);
    cr_expect_eq(player.velocity.linear.x, 0);
    player.position.at.z = 100;
    player.body.on_ground = false;
    walk(&player, (stoa_input){0}, 10);
    cr_expect(near(player.position.at.z, 100 - 55), "one unit a tick, each tick");
    stoa_level_destroy(level);
}

// Whether a player who runs east gets past a strip across the hall.
static bool passes(stoa_polygon strip, bool monster) {
    stoa_level *level = test_level_of(HALL, strip);
    walker player = walker_at(level, 100, 128);
    player.body.monster = monster;
    walk(&player, EAST, 70);
    stoa_level_destroy(level);
    cr_expect(player.position.at.x > 600 || near(player.position.at.x, 500 - 16));
    return player.position.at.x > 600;
}

Test(movement, needs_a_step_of_24_and_room_for_its_head) {
#define STRIP(...) ((stoa_polygon){TEST_BOX(500, 0, 508, 256), __VA_ARGS__})
    cr_expect(passes(STRIP(TEST_HEIGHTS(24, 256)), false));
    cr_expect_not(passes(STRIP(TEST_HEIGHTS(25, 256)), false));
    cr_expect(passes(STRIP(TEST_HEIGHTS(0, 56)), false));
    cr_expect_not(passes(STRIP(TEST_HEIGHTS(0, 55)), false));
    cr_expect_not(passes(STRIP(TEST_HEIGHTS(16, 71)), false));
    cr_expect_not(passes(STRIP(TEST_HEIGHTS(-64, 40)), false));
    cr_expect(passes(STRIP(TEST_HEIGHTS(-512, 256)), false), "a slot narrower than the body");
    cr_expect_not(
        passes(STRIP(TEST_HEIGHTS(0, 256), TEST_EDGE(3, .flags = STOA_WALL_BLOCKS)), false));
    stoa_polygon fence =
        STRIP(TEST_HEIGHTS(0, 256), TEST_EDGE(3, .flags = STOA_WALL_BLOCKS_MONSTERS));
    cr_expect(passes(fence, false));
    cr_expect_not(passes(fence, true));
}

Test(movement, runs_up_steep_stairs_without_slowing) {
    stoa_vec2 corners[8][4];
    stoa_polygon polygons[9] = {HALL};
    for (int i = 0; i < 8; i++) {
        float x = 2000 + 16 * (float)i;
        for (int j = 0; j < 4; j++) corners[i][j] = (stoa_vec2){j % 3 ? 4000 : x, j < 2 ? 0 : 256};
        polygons[i + 1] = (stoa_polygon){
            .corners = corners[i], .corner_count = 4, TEST_HEIGHTS(16 * (float)(i + 1), 256)};
    }
    stoa_level *level = test_build_level(polygons, 9);
    walker player = walker_at(level, 100, 128);
    while (player.position.at.x < 2120) walk(&player, EAST, 1);
    cr_expect(player.position.at.z == 128 && near(player.velocity.linear.x * TICK, 16.67));
    stoa_level_destroy(level);
}

Test(movement, a_small_fast_body_stops_at_the_first_surface) {
    stoa_level *level = test_level_of(HALL, {TEST_BOX(500, 0, 501, 100), .solid = true},
                                      {TEST_BOX(500, 100, 501, 256), TEST_HEIGHTS(0, 0)});
    const struct {
        stoa_vec2 from, way, end;
    } shots[] = {
        {{100, 50}, {1, 0}, {496, 50}},   // A thin wall.
        {{100, 200}, {1, 0}, {496, 200}}, // A shut door.
        {{200, 200}, {-1, -1}, {4, 4}},   // A corner.
    };
    for (int i = 0; i < 3; i++)
        for (int speed = 100; speed <= 1000; speed *= 10) {
            walker shot = walker_at(level, shots[i].from.x, shots[i].from.y);
            shot.body = (stoa_body){.radius = 4, .height = 8};
            shot.position.at.z = 32;
            shot.velocity.linear = (stoa_vec3){shots[i].way.x * (float)speed / TICK,
                                               shots[i].way.y * (float)speed / TICK, 0};
            walk(&shot, (stoa_input){0}, 5);
            cr_expect(near(shot.position.at.x, shots[i].end.x) &&
                          near(shot.position.at.y, shots[i].end.y),
                      "shot %d ended at (%g, %g)", i, shot.position.at.x, shot.position.at.y);
        }
    stoa_level_destroy(level);
}

Test(movement, nothing_gets_out_of_a_closed_star_at_any_speed) {
    stoa_level *level =
        test_level_of({TEST_BOX(-2000, -2000, 2000, 2000), TEST_HEIGHTS(0, 0)},
                      {TEST_CORNERS({900, 3}, {40, 31}, {7, 800}, {-33, 47}, {-700, -90},
                                    {-21, -45}, {301, -900}, {50, -20}),
                       TEST_HEIGHTS(0, 256)});
    test_random random = {5};
    for (int i = 0; i < 300; i++) {
        walker shot = walker_at(level, 0, 0);
        shot.body = (stoa_body){.radius = (float)(i % 3 * 4), .height = 8};
        for (int tick = 0; tick < 10; tick++) {
            shot.velocity.linear.x = (float)test_between(&random, -1000, 1000) / TICK;
            shot.velocity.linear.y = (float)test_between(&random, -1000, 1000) / TICK;
            walk(&shot, (stoa_input){0}, 1);
            cr_assert(shot.position.sector == 1 && is_in_level(&shot));
        }
    }
    stoa_level_destroy(level);
}

Test(movement, slides_smoothly_along_a_long_slightly_diagonal_wall) {
    stoa_level *level =
        test_level_of({TEST_CORNERS({0, 0}, {10000, 100}, {30000, 300}, {30000, 900}, {0, 900}),
                       TEST_HEIGHTS(0, 256)});
    walker player = walker_at(level, 100, 20);
    const stoa_input into_wall = {.forward = 1, .run = true, .yaw = -30};
    walk(&player, into_wall, 100);
    while (player.position.at.x < 29900) {
        float before = player.position.at.x;
        walk(&player, into_wall, 1);
        stoa_vec3 at = player.position.at;
        if (!near(at.x - before, 16.667 * cos(M_PI / 6 + 0.01)) ||
            fabsf(at.y - at.x / 100 - 16) > 0.02)
            cr_assert_fail("a jolt of %g at (%g, %g)", at.x - before, at.x, at.y);
    }
    stoa_level_destroy(level);
}

Test(movement, keeps_its_feet_on_a_slope_both_ways) {
    stoa_level *level =
        test_level_of(HALL,
                      {TEST_BOX(500, 0, 700, 256), TEST_HEIGHTS(0, 256),
                       .sector.floor.slope = {0.5f, 0}, .sector.floor.intercept = -250},
                      {TEST_BOX(700, 0, 4000, 256), TEST_HEIGHTS(100, 256)});
    walker player = walker_at(level, 100, 128);
    for (int tick = 0; tick < 140; tick++) {
        walk(&player, tick < 60 ? EAST : WEST, 1);
        cr_assert(near(player.position.at.z, fmin(fmax(player.position.at.x / 2 - 250, 0), 100)));
        if (tick == 60) cr_assert_gt(player.position.at.x, 700);
    }
    cr_expect_lt(player.position.at.x, 500);
    stoa_level_destroy(level);
}

Test(movement, stops_where_a_sloping_ceiling_meets_its_head) {
    stoa_level *level = test_level_of(
        {TEST_BOX(0, 0, 1000, 256), TEST_HEIGHTS(0, 256), .sector.ceiling.slope = {-0.25f, 0}});
    walker player = walker_at(level, 100, 128);
    walk(&player, EAST, 100);
    cr_expect(near(player.position.at.x, 800));
    stoa_level_destroy(level);
}

Test(movement, ignores_the_walls_of_a_corridor_that_crosses_above) {
    stoa_level *level =
        test_level_of(HALL, {TEST_BOX(500, -500, 564, 500), TEST_HEIGHTS(300, 400), .layer = 1});
    walker player = walker_at(level, 100, 128);
    walk(&player, EAST, 70);
    cr_expect(player.position.at.x > 600 && player.position.at.z == 0);
    stoa_level_destroy(level);
}

Test(movement, walks_through_a_portal_and_back) {
    stoa_level *level =
        test_level_of({TEST_BOX(0, 0, 500, 100), TEST_HEIGHTS(0, 128),
                       TEST_EDGE(1, .portal = true, .portal_polygon = 1, .portal_edge = 0)},
                      {TEST_BOX(1000, 0, 1100, 500), TEST_HEIGHTS(400, 528),
                       TEST_EDGE(0, .portal = true, .portal_polygon = 0, .portal_edge = 1)});
    walker player = walker_at(level, 100, 30);
    walk(&player, EAST, 100);
    stoa_vec3 at = player.position.at;
    cr_expect(player.position.sector == 1 && player.turn == 90);
    cr_expect(near(at.x, 1070) && near(at.y, 484) && at.z == 400);
    walk(&player, WEST, 100);
    at = player.position.at;
    cr_expect(player.turn == 0 && near(at.x, 16) && near(at.y, 30) && at.z == 0);
    cr_expect_eq(wander(&player, 1, 10000), -1);
    stoa_level_destroy(level);
}

Test(movement, a_fast_missile_leaves_a_slanting_portal_turned_and_lifted) {
    // The far room is a 3-4-5 turn of a box, 100 wide and 5,000 long.
    stoa_level *level = test_level_of(
        {TEST_BOX(0, 0, 500, 100), TEST_HEIGHTS(0, 128),
         TEST_EDGE(1, .portal = true, .portal_polygon = 1, .portal_edge = 0)},
        {TEST_CORNERS({940, 80}, {1000, 0}, {5000, 3000}, {4940, 3080}), TEST_HEIGHTS(-300, -172)});
    for (int speed = 100; speed <= 1000; speed *= 10) {
        walker missile = walker_at(level, 250, 50);
        missile.body = (stoa_body){.radius = 4, .height = 8};
        missile.position.at.z = 32;
        missile.velocity.linear.x = (float)speed / TICK;
        walk(&missile, (stoa_input){0}, 4);
        stoa_vec3 at = missile.position.at, velocity = missile.velocity.linear;
        double flown = 4 * speed - 250;
        cr_expect(near(at.x, 970 + 0.8 * flown) && near(at.y, 40 + 0.6 * flown) && at.z == -268);
        cr_expect(near(velocity.x * TICK, 0.8 * speed) && near(velocity.y * TICK, 0.6 * speed));
        cr_expect(near(missile.turn, 36.87));
    }
    stoa_level_destroy(level);
}

Test(movement, feels_a_wall_on_the_far_side_of_a_portal) {
    stoa_level *level =
        test_level_of({TEST_BOX(0, 0, 500, 100), TEST_HEIGHTS(0, 128),
                       TEST_EDGE(1, .portal = true, .portal_polygon = 1, .portal_edge = 0)},
                      {TEST_BOX(1000, 0, 1100, 6), TEST_HEIGHTS(400, 528)});
    walker player = walker_at(level, 100, 50);
    walk(&player, EAST, 100);
    cr_expect(near(player.position.at.x, 490));
    stoa_level_destroy(level);
}

Test(movement, a_body_that_starts_in_a_wall_can_leave_but_not_sink) {
    stoa_level *level = test_level_of(HALL);
    for (int x = 0; x <= 8; x += 8) {
        walker player = walker_at(level, (float)x, 0);
        walk(&player, WEST, 10);
        cr_expect(player.position.at.x >= (float)x && is_in_level(&player));
        walk(&player, EAST, 20);
        cr_expect_gt(player.position.at.x, 100);
    }
    stoa_level_destroy(level);
}

Test(movement, a_ghost_crosses_rock_and_is_solid_again_beyond) {
    stoa_level *level = test_level_of({TEST_BOX(0, 0, 200, 256), TEST_HEIGHTS(0, 128)},
                                      {TEST_BOX(600, 0, 900, 256), TEST_HEIGHTS(300, 428)});
    walker player = walker_at(level, 100, 128);
    walk(&player, (stoa_input){.toggle_ghost = true}, 1);
    walk(&player, EAST, 25);
    cr_expect_eq(player.position.sector, STOA_NONE);
    walk(&player, (stoa_input){.toggle_ghost = true}, 1);
    walk(&player, EAST, 100);
    cr_expect(player.position.sector == 1 && near(player.position.at.x, 884) &&
              player.position.at.z == 300);
    stoa_level_destroy(level);
}

Test(movement, rides_a_lift_both_ways) {
    stoa_level *level = test_level_of(HALL);
    stoa_sector_state lift = {.floor = 0, .ceiling = 256, .light = 1};
    walker player = walker_at(level, 100, 128);
    player.space.sectors = &lift;
    for (int tick = 0; tick < 60; tick++) {
        lift.floor += tick < 30 ? 4 : -4;
        walk(&player, (stoa_input){0}, 1);
        cr_assert(player.position.at.z == lift.floor && player.body.on_ground);
    }
    stoa_level_destroy(level);
}

Test(movement, numbers_that_are_not_finite_move_nothing) {
    stoa_level *level = test_level_of(HALL);
    walker player = walker_at(level, 100, 128);
    walk(&player, (stoa_input){.forward = NAN}, 1);
    walk(&player, (stoa_input){.forward = 1, .yaw = INFINITY}, 1);
    player.velocity.linear.y = INFINITY;
    walk(&player, (stoa_input){0}, 1);
    cr_expect(player.position.at.x == 100 && player.position.at.y == 128);
    stoa_level_destroy(level);
}
