#include "sampling.h"
#include "shapes.h"

#include <stoa/trace.h>

#include <math.h>

static stoa_hit shoot(const stoa_level *level, stoa_vec3 from, stoa_vec3 way) {
    stoa_space space = stoa_level_at_rest(level);
    return stoa_trace(space, (stoa_place){from, stoa_space_sector_at(space, from)}, way);
}

static void expect_hit(stoa_hit hit, stoa_hit_kind kind, float x, float y, float z) {
    stoa_vec3 at = hit.place.position;
    cr_expect(hit.kind == kind && fabsf(at.x - x) + fabsf(at.y - y) + fabsf(at.z - z) < 0.01f,
              "kind %d at (%g, %g, %g), and not %d at (%g, %g, %g)", hit.kind, at.x, at.y, at.z,
              kind, x, y, z);
}

Test(trace, stops_at_the_first_surface_of_any_kind) {
    stoa_level *level = test_level_of(
        {TEST_BOX(0, 0, 1000, 100), TEST_HEIGHTS(0, 128), TEST_EDGE(3, .flags = STOA_WALL_MIRROR)},
        {TEST_BOX(200, 0, 210, 100), TEST_HEIGHTS(32, 96), TEST_EDGE(3, .flags = STOA_WALL_BLOCKS)},
        {TEST_BOX(500, 0, 900, 100), TEST_HEIGHTS(0, 128), .sector.floor.slope = {0.25f, 0},
         .sector.floor.intercept = -125});
    const stoa_vec3 east = {2000, 0, 0}, eye = {100, 50, 50};
    expect_hit(shoot(level, (stoa_vec3){100, 50, 20}, east), STOA_HIT_WALL, 200, 50, 20);
    expect_hit(shoot(level, (stoa_vec3){100, 50, 99}, east), STOA_HIT_WALL, 200, 50, 99);
    expect_hit(shoot(level, eye, east), STOA_HIT_FLOOR, 700, 50, 50);
    expect_hit(shoot(level, eye, (stoa_vec3){300, 0, 0}), STOA_HIT_NOTHING, 400, 50, 50);
    expect_hit(shoot(level, eye, (stoa_vec3){0, 0, 900}), STOA_HIT_CEILING, 100, 50, 128);
    expect_hit(shoot(level, eye, (stoa_vec3){-900, 0, 0}), STOA_HIT_WALL, 0, 50, 50);
    expect_hit(shoot(level, eye, (stoa_vec3){NAN, 0, 0}), STOA_HIT_NOTHING, 100, 50, 50);
    stoa_level_destroy(level);
}

Test(trace, a_shut_door_stops_a_shot_along_its_crack) {
    stoa_level *level = test_level_of({TEST_BOX(0, 0, 500, 100), TEST_HEIGHTS(0, 128)},
                                      {TEST_BOX(200, 0, 210, 100), TEST_HEIGHTS(40, 40)});
    expect_hit(shoot(level, (stoa_vec3){9, 50, 40}, (stoa_vec3){900, 0, 0}), STOA_HIT_WALL, 200, 50,
               40);
    stoa_level_destroy(level);
}

Test(trace, hits_a_long_slightly_diagonal_wall) {
    stoa_level *level = test_level_of(
        {TEST_CORNERS({0, 0}, {30000, 3}, {30000, 200}, {0, 200}), TEST_HEIGHTS(0, 128)});
    for (int step = 1; step < 300; step++) {
        float x = 100 * (float)step;
        stoa_hit hit = shoot(level, (stoa_vec3){0, 100, 40}, (stoa_vec3){2 * x, x / 5000 - 200, 0});
        expect_hit(hit, STOA_HIT_WALL, x, x / 10000, 40);
    }
    stoa_level_destroy(level);
}

Test(trace, a_portal_gives_the_hits_of_the_joined_level) {
    stoa_level *joined = test_level_of({TEST_BOX(0, 0, 200, 100), TEST_HEIGHTS(0, 128)},
                                       {TEST_BOX(200, 0, 500, 100), TEST_HEIGHTS(0, 96)});
    // The second room is turned by 90 degrees, and is 400 units higher.
    stoa_level *apart =
        test_level_of({TEST_BOX(0, 0, 200, 100), TEST_HEIGHTS(0, 128),
                       TEST_EDGE(1, .portal = true, .portal_polygon = 1, .portal_edge = 0)},
                      {TEST_BOX(900, 200, 1000, 500), TEST_HEIGHTS(400, 496)});
    test_random random = {1};
    int through = 0;
    for (int i = 0; i < 500; i++) {
        stoa_vec3 from = {100, 50, 60}, way = {.x = 600};
        way.y = (float)test_between(&random, -300, 300);
        way.z = (float)test_between(&random, -300, 300);
        stoa_hit direct = shoot(joined, from, way), hit = shoot(apart, from, way);
        stoa_vec3 at = direct.place.position;
        bool beyond = direct.place.sector == 1;
        if (beyond) at = (stoa_vec3){1000 - at.y, at.x, at.z + 400};
        expect_hit(hit, direct.kind, at.x, at.y, at.z);
        cr_assert(fabsf(hit.turn - (beyond ? 90.0f : 0)) < 0.001f);
        through += beyond;
    }
    cr_expect(through > 100 && through < 480, "%d", through);
    stoa_level_destroy(joined);
    stoa_level_destroy(apart);
}

Test(trace, ends_in_a_corridor_that_leads_into_itself) {
    stoa_level *level = test_level_of({TEST_BOX(0, 0, 10, 100), TEST_HEIGHTS(0, 128),
                                       TEST_EDGE(1, .portal = true, .portal_edge = 3)});
    stoa_hit hit = shoot(level, (stoa_vec3){5, 50, 40}, (stoa_vec3){1e6f, 0, 0});
    expect_hit(hit, STOA_HIT_WALL, 10, 50, 40);
    cr_expect(fabs(hit.share * 1e6 - (5 + 10 * STOA_TRACE_MAX_PORTALS)) < 0.01);
    stoa_level_destroy(level);
}
