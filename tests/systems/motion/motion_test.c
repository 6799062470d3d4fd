#include "shapes.h"

#include <stoa/components.h>
#include <stoa/motion.h>
#include <stoa/space.h>
#include <stoa/spawn.h>

#include <math.h>

enum {
    TICK_RATE = 10
};

static stoa_level *level;
static stoa_world *world;

// The east wall of the first room leads out of the south wall of the second, which is 16 higher.
static void set_up(void) {
    level = test_level_of(
        {TEST_BOX(0, 0, 256, 256), TEST_HEIGHTS(0, 128),
         TEST_EDGE(.index = 1, .portal = true, .portal_polygon = 1, .portal_edge = 0)},
        {TEST_BOX(1000, 0, 1256, 256), TEST_HEIGHTS(16, 128)});
    world = stoa_world_create(&(stoa_world_desc){.tick_rate = TICK_RATE}, NULL);
    const stoa_system_desc systems[] = {stoa_spin_system(), stoa_children_system(level)};
    for (size_t i = 0; i < sizeof systems / sizeof *systems; i++)
        cr_assert(stoa_world_add_system(world, &systems[i], NULL));
}

static void tear_down(void) {
    stoa_world_destroy(world);
    stoa_level_destroy(level);
}

TestSuite(motion, .init = set_up, .fini = tear_down);

static void step(int ticks) {
    stoa_error err;
    while (ticks--) cr_assert(stoa_world_step(world, &err), "%s", err.message);
}

static stoa_entity spawn(float x, float y, float yaw) {
    stoa_entity entity = stoa_spawn(world);
    stoa_add(world, entity, stoa_position, {x, y, 0},
             stoa_level_sector_at(level, (stoa_vec2){x, y}));
    stoa_add(world, entity, stoa_orientation, .yaw = yaw);
    return entity;
}

static stoa_entity spawn_child(stoa_entity parent, stoa_vec3 offset) {
    stoa_entity child = spawn(1, 1, 0);
    stoa_add(world, child, stoa_parent, .entity = parent, .offset = offset);
    return child;
}

static void expect_at(stoa_entity entity, float x, float y, float z) {
    stoa_vec3 at = stoa_read(world, entity, stoa_position)->at;
    cr_expect(fabsf(at.x - x) + fabsf(at.y - y) + fabsf(at.z - z) < 0.01f,
              "at %g,%g,%g, not %g,%g,%g", at.x, at.y, at.z, x, y, z);
}

Test(motion, spin_keeps_its_precision_over_many_turns) {
    stoa_entity top = spawn(8, 8, 0);
    stoa_add(world, top, stoa_spin, .yaw = 3610);
    step(10030);
    cr_expect_float_eq(stoa_read(world, top, stoa_orientation)->yaw, -50, 0.5);
}

Test(motion, a_grandchild_follows_in_the_same_tick_whatever_the_order) {
    stoa_entity grandchild = spawn_child((stoa_entity){0}, (stoa_vec3){0, 10, 5});
    stoa_entity root = spawn(100, 100, 0), child = spawn_child(root, (stoa_vec3){50, 0, 0});
    stoa_write(world, grandchild, stoa_parent)->entity = child;
    stoa_add(world, root, stoa_spin, .yaw = 90 * TICK_RATE);
    step(1);
    expect_at(child, 100, 150, 0);
    expect_at(grandchild, 90, 150, 5);
}

Test(motion, a_child_spins_on_its_parent) {
    stoa_entity child = spawn_child(spawn(100, 100, 30), (stoa_vec3){0});
    stoa_add(world, child, stoa_spin, .yaw = 10 * TICK_RATE);
    step(2);
    cr_expect_float_eq(stoa_read(world, child, stoa_orientation)->yaw, 50, 1e-3);
}

Test(motion, a_child_reaches_through_a_portal) {
    stoa_entity child = spawn_child(spawn(246, 128, 0), (stoa_vec3){30, 0, 0});
    step(1);
    expect_at(child, 1128, 20, 16);
    cr_expect_float_eq(stoa_read(world, child, stoa_orientation)->yaw, 90, 1e-3);
}

Test(motion, a_child_goes_with_its_parent) {
    stoa_entity parent = spawn(100, 100, 0), child = spawn_child(parent, (stoa_vec3){10, 0, 0});
    step(1);
    stoa_destroy(world, parent);
    cr_expect_not(stoa_alive(world, child));
}

Test(motion, a_ring_of_parents_stays_still) {
    stoa_entity first = spawn_child((stoa_entity){0}, (stoa_vec3){10, 0, 0});
    stoa_entity second = spawn_child(first, (stoa_vec3){10, 0, 0});
    stoa_write(world, first, stoa_parent)->entity = second;
    step(2);
    expect_at(first, 1, 1, 0);
    expect_at(second, 1, 1, 0);
}
