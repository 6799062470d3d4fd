// Bodies, shots and sight among the solid shapes of sprites.
#include "shapes.h"
#include "stacked_level.h"
#include "walker.h"

#include <stoa/barriers.h>
#include <stoa/sight.h>
#include <stoa/storeys.h>
#include <stoa/vector_math.h>

enum {
    SCATTERED = 24
};

// Two banks, with a ditch 128 deep between x = 128 and x = 384.
static stoa_level *ditch_with(stoa_barrier barrier) {
    stoa_level *level = test_level_of({TEST_BOX(0, 0, 512, 256), TEST_HEIGHTS(0, 256)},
                                      {TEST_BOX(128, 0, 384, 256), TEST_HEIGHTS(-128, 256)});
    barrier.sector = stoa_level_sector_at(level, barrier.centre);
    cr_assert(stoa_level_add_barriers(level, &barrier, 1, NULL));
    return level;
}

static const stoa_barrier bridge = {.centre = {256, 128},
                                    .axis = {1, 0},
                                    .half_length = 128,
                                    .half_width = 32,
                                    .blocks_bodies = true,
                                    .blocks_shots = true};

Test(barriers, a_bridge_is_a_floor_and_a_ceiling) {
    stoa_level *level = ditch_with(bridge);
    walker over = walker_at(level, 64, 128), beside = walker_at(level, 64, 200);
    for (int tick = 0; tick < 100; tick++) {
        walk(&over, (stoa_input){.forward = 1}, 1);
        cr_assert_eq(over.position.at.z, 0);
    }
    walk(&beside, (stoa_input){.forward = 1}, 100);
    cr_expect(over.position.at.x > 480 && beside.position.at.z == -128);
    walker under = walker_at(level, 256, 128);
    under.velocity.linear.z = 20000;
    stoa_move_body(under.space, &under.body, &under.position, &under.velocity, TICK);
    cr_expect_eq(under.position.at.z, -under.body.height);
    stoa_level_destroy(level);
}

Test(barriers, a_monster_crosses_a_bridge_and_does_not_step_off_it) {
    stoa_level *level = ditch_with(bridge);
    walker monster = walker_at(level, 64, 128);
    for (int i = 0; i < 24; i++)
        cr_assert(!stoa_try_step(monster.space, NULL, (stoa_entity){0}, &monster.body,
                                 &monster.position, (stoa_vec3){8, 0, 0})
                       .blocked);
    for (int i = 0; i < 24; i++)
        stoa_try_step(monster.space, NULL, (stoa_entity){0}, &monster.body, &monster.position,
                      (stoa_vec3){0, 8, 0});
    cr_expect(monster.position.at.y == 160 && monster.position.at.z == 0);
    stoa_level_destroy(level);
}

Test(barriers, a_fence_stops_what_it_is_told_to_over_its_width_and_height) {
    for (int shots = 0; shots < 2; shots++) {
        stoa_level *level = ditch_with((stoa_barrier){.centre = {96, 128},
                                                      .axis = {0, 1},
                                                      .half_length = 64,
                                                      .top = 48,
                                                      .blocks_bodies = !shots,
                                                      .blocks_shots = shots});
        walker body = walker_at(level, 32, 128);
        stoa_place eye = {{32, 128, 41}, body.position.sector},
                   target = {{120, 128, 0}, eye.sector};
        body.velocity.linear.x = 3000;
        stoa_move_body(body.space, &body.body, &body.position, &body.velocity, TICK);
        cr_expect(shots ? body.position.at.x > 112 : fabsf(body.position.at.x - 80) < 0.1f);
        stoa_hit hit = stoa_trace(body.space, eye, (stoa_vec3){1000, 0, 0});
        cr_expect_eq(hit.kind, shots ? STOA_HIT_BARRIER : STOA_HIT_WALL);
        cr_expect_eq(hit.place.position.x, shots ? 96 : 512);
        cr_expect_eq(stoa_trace(body.space, eye, (stoa_vec3){1000, 0, 120}).kind, STOA_HIT_WALL);
        cr_expect_eq(stoa_trace(body.space, eye, (stoa_vec3){200, 220, 0}).kind, STOA_HIT_WALL);
        cr_expect(stoa_sees(body.space, eye, target, 40));
        stoa_level_destroy(level);
    }
}

// Fences, decks and posts, near the floors of a seeded level.
static stoa_level *scatter(uint64_t seed, test_random *random) {
    uint32_t features = (uint32_t)seed & (TEST_SLABS | TEST_SLOPES | TEST_CELLAR);
    stoa_level *level = test_stacked_level(seed, features);
    stoa_barrier barriers[SCATTERED];
    for (int i = 0; i < SCATTERED; i++) {
        stoa_place at = test_random_footing(stoa_level_at_rest(level), random, 1);
        stoa_barrier made = {.centre = stoa_xy(at.position),
                             .sector = at.sector,
                             .blocks_bodies = true,
                             .blocks_shots = true};
        made.axis = stoa_heading(test_between(random, 0, 360));
        made.half_length = (float)test_between(random, 4, 96);
        made.half_width = i % 3 ? (float)test_between(random, 4, 64) : 0;
        made.bottom = at.position.z + (float)test_between(random, -8, 80);
        made.top = made.bottom + (i % 3 == 1 ? 0 : (float)test_between(random, 4, 64));
        barriers[i] = made;
    }
    cr_assert(stoa_level_add_barriers(level, barriers, SCATTERED, NULL));
    return level;
}

// Its sides, worked out from its corners.
static float distance_to(const stoa_barrier *barrier, stoa_vec2 point) {
    float nearest = INFINITY;
    int inside = 0;
    for (uint32_t i = 0; i < 4; i++) {
        stoa_vec2 a = stoa_barrier_corner(barrier, i),
                  b = stoa_barrier_corner(barrier, (i + 1) % 4);
        nearest = stoa_min(nearest, stoa_segment_distance(a, b, point));
        inside += stoa_cross(stoa_delta(a, b), stoa_delta(a, point)) > 0;
    }
    return inside == 4 ? 0 : nearest;
}

// A barrier that pokes through a wall is not there for what is on the other side.
static bool is_inside_one(const walker *body, uint32_t *standing) {
    uint32_t count;
    const uint32_t *near = stoa_sector_barriers(body->space.level, body->position.sector, &count);
    stoa_vec3 feet = body->position.at;
    for (uint32_t i = 0; i < count; i++) {
        const stoa_barrier *box = &stoa_level_barriers(body->space.level, NULL)[near[i]];
        if (distance_to(box, stoa_xy(feet)) > body->body.radius - 0.25f) continue;
        *standing += feet.z == box->top;
        if (box->top > feet.z + 0.1f && box->bottom < feet.z + body->body.height - 0.6f)
            return true;
    }
    return false;
}

Test(barriers, random_walks_never_end_inside_one) {
    uint32_t standing = 0, ignored = 0;
    for (uint64_t seed = 0; seed < (test_full() ? 1024 : 48); seed++) {
        test_random random = {seed};
        stoa_level *level = scatter(seed, &random);
        walker body = walker_in(level, 0, 0, 0);
        stoa_input input = {.forward = 1};
        for (int tick = 0; tick < 600; tick++) {
            for (bool placed = tick % 100 != 0; !placed; placed = !is_inside_one(&body, &ignored)) {
                stoa_place start = test_random_footing(body.space, &random, 60);
                body.position = (stoa_position){start.position, start.sector};
                walk(&body, (stoa_input){0}, 1);
            }
            if (test_below(&random, 12) == 0) {
                input.yaw = (float)test_between(&random, 0, 360);
                input.jump = test_below(&random, 2) == 0;
                input.run = test_below(&random, 2) == 0;
            }
            if (tick / 100 % 3 == 2 && body.body.on_ground)
                stoa_try_step(body.space, NULL, (stoa_entity){0}, &body.body, &body.position,
                              stoa_with_z(stoa_with_length(stoa_heading(input.yaw), 8), 0));
            else
                walk(&body, input, 1);
            stoa_vec3 at = body.position.at;
            cr_assert(!is_inside_one(&body, &standing), "seed %d, tick %d: at %g, %g, %g",
                      (int)seed, tick, at.x, at.y, at.z);
        }
        stoa_level_destroy(level);
    }
    cr_expect_gt(standing, 500, "%u ticks on barriers are too few to mean much", standing);
}

// A missile is a shot that is rounded to a new start on every tick.
Test(barriers, a_missile_ends_where_a_bullet_does) {
    uint32_t stopped = 0;
    for (uint64_t seed = 0; seed < (test_full() ? 512 : 32); seed++) {
        test_random random = {seed};
        stoa_level *level = scatter(seed, &random);
        stoa_space space = stoa_level_at_rest(level);
        for (int shot = 0; shot < 60; shot++) {
            stoa_place from = test_random_footing(space, &random, 40);
            from.position.z += 30;
            stoa_vec2 ahead = stoa_heading(test_between(&random, 0, 360));
            stoa_vec3 way = {ahead.x * 900, ahead.y * 900, (float)test_between(&random, -300, 300)};
            stoa_hit bullet = stoa_trace(space, from, way), missile = {.place = from};
            if (bullet.kind != STOA_HIT_BARRIER) continue;
            stopped++;
            float share = (float)bullet.share / 3; // So that it ends a tick just on the barrier.
            for (int tick = 0; tick < 4 && missile.kind == STOA_HIT_NOTHING; tick++)
                missile = stoa_trace(space, missile.place,
                                     (stoa_vec3){way.x * share, way.y * share, way.z * share});
            cr_assert(missile.kind == STOA_HIT_BARRIER &&
                          stoa_distance(stoa_xy(missile.place.position),
                                        stoa_xy(bullet.place.position)) < 0.1f,
                      "seed %d, shot %d", (int)seed, shot);
        }
        stoa_level_destroy(level);
    }
    cr_expect_gt(stopped, 100);
}
