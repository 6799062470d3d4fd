// A shape's friction and pushes, and edges that stop one kind of thing.
#include "ring.h"

#include <math.h>

#define FLOOR "- {box: [-1000, -1000, 1000, 1000], "

static stoa_vec3 speed_of(stoa_entity entity) {
    return PART(entity, stoa_velocity)->linear;
}

// How far the player slides from 200 units a second.
static float slide_on(const char *items) {
    ring_open(items);
    ring_run(1);
    PART(ring.player, stoa_velocity)->linear.x = 200;
    ring_run(400);
    return AT(ring.player).x;
}

RING_TEST(forces, a_slide_is_longer_in_proportion_as_friction_is_less) {
    cr_expect_float_eq(slide_on(FLOOR "friction: 0.25}\n"), 200.0 / 35 * (4 * 32 / 3.0 - 1), 4);
}

RING_TEST(forces, the_friction_of_a_slab_is_that_of_its_top_alone) {
    cr_expect_float_eq(slide_on(FLOOR "slab: {top: 128}, friction: 0.25}\n"),
                       200.0 / 35 * (32 / 3.0 - 1), 1);
}

RING_TEST(forces, the_deepest_mud_can_still_be_walked_through) {
    ring_open(FLOOR "friction: 2}\n");
    ring.input.forward = 1;
    ring_run(350);
    cr_expect(AT(ring.player).x > 20 && AT(ring.player).x < 60, "%g", AT(ring.player).x);
}

RING_TEST(forces, a_wall_throws_back_one_who_slides_into_it_on_ice) {
    ring_open(FLOOR "friction: 0.05}\n- {box: [21, -99, 99, 99], solid: true}\n");
    ring_run(1);
    PART(ring.player, stoa_velocity)->linear.x = 700;
    ring_run(1);
    cr_expect_float_eq(speed_of(ring.player).x, -700 * 0.75 / 2, 5);
}

RING_TEST(forces, wind_is_half_as_strong_on_the_ground_and_turns_with_its_shape) {
    ring_open(FLOOR
              "turn: 90, wind: [100, 0], current: [0, 30]}\n- {actor: barrel, at: [99, 0]}\n");
    ring_run(100);
    cr_expect_float_eq(speed_of(ring.player).y, 50, 0.1);
    cr_expect_float_eq(speed_of(ring.player).x, -30, 0.1);
    cr_expect_eq(AT(ring_find("barrel", 0)).y, 0);
}

RING_TEST(forces, a_point_pulls_those_who_are_in_range_and_in_sight) {
    ring_open("- {circle: 16, at: [200, 0], push: {speed: -200, radius: 400}}\n"
              "- {circle: 16, at: [0, 500], push: {speed: 900, radius: 400}}\n"
              "- {circle: 16, at: [0, -200], push: {speed: 900, radius: 400}}\n"
              "- {box: [-500, -120, 500, -100], solid: true}\n");
    ring_run(1);
    cr_expect_float_eq(speed_of(ring.player).x, 100 * 3 / 32.0, 0.01);
    ring_run(400);
    cr_expect_float_eq(AT(ring.player).x, 200, 16);
    cr_expect_eq(AT(ring.player).y, 0);
}

RING_TEST(forces, an_edge_may_stop_only_players) {
    ring_open("- {box: [100, -1024, 1024, 1024], edges: {west: {blocks_players: true}}}\n"
              "- {actor: flesh_worm, at: [900, 0], turn: 180}\n");
    ring.input.forward = 1;
    ring_run(35);
    cr_expect_float_eq(AT(ring.player).x, 84, 0.1);
    ring.input.forward = -1;
    uint32_t ticks;
    RUN_UNTIL(ticks, 900, AT(ring_find("flesh_worm", 0)).x < 50);
}

RING_TEST(forces, an_edge_may_stop_only_shots_or_only_sight) {
    ring_open("- {box: [100, -1024, 1024, 1024], edges: {west: {blocks_shots: true}}}\n"
              "- {box: [-1024, -1024, -100, 1024], edges: {east: {blocks_sight: true}}}\n"
              "- {actor: dummy, at: [200, 0]}\n- {actor: zombie, at: [-200, 0], ambush: true}\n");
    ring.input.fire = true;
    ring_run(70);
    ring_arm("energy_rifle");
    ring.input.fire = true;
    ring_run(35);
    cr_expect(heard("pistol") && heard("firxpl"));
    cr_expect_eq(HEALTH(ring_find("dummy", 0)), DUMMY_HEALTH);
    cr_expect(in_state(ring_find("zombie", 0), "idle"));
}
