// Whatever moves, and however fast, every body stays where a body can be.
#include "level_fixture.h"

#include "fairground.h"
#include "misplaced.h"

#include <stoa/movement.h>
#include <stoa/scope_space.h>

enum {
    BODIES = 60
};

static stoa_arena arena;
static stoa_entity bodies[BODIES];

static void tear_down(void) {
    close_level();
    stoa_arena_release(&arena);
}

TestSuite(fairground, .fini = tear_down);

static const char *fault_of(const stoa_body *body, stoa_position position, int others) {
    const char *fault = test_misplaced(stoa_space_of(world, map->level), body, position);
    for (int i = 0; i < others && !fault; i++)
        if (test_bodies_overlap(body, position.at, stoa_read(world, bodies[i], stoa_body),
                                place_of(bodies[i])))
            fault = "in another body";
    return fault;
}

// Walkers of all sizes, fliers, corpses, and items that nothing but the walls will move.
static void add_body(test_random *random, int index) {
    stoa_body body = *(const stoa_body *)stoa_type_of(stoa_body)->defaults;
    bool is_item = index % 6 == 5, is_corpse = index % 6 == 4;
    if (index % 2) body.radius = (float)test_between(random, 1, 32);
    if (index % 3) body.height = (float)test_between(random, 16, 64);
    body.solid = !is_item && !is_corpse;
    body.flies = index % 12 == 3;
    body.gravity = !body.flies;
    stoa_body roomy = body;
    roomy.radius += 1;
    roomy.height += 1;
    stoa_position position;
    do {
        stoa_vec2 at = {(float)test_between(random, -480, 480),
                        (float)test_between(random, -480, 480)};
        position = (stoa_position){.at = stoa_with_z(at, 0),
                                   .sector = stoa_level_sector_at(map->level, at)};
        if (position.sector != STOA_NONE)
            position.at.z =
                state_at(at.x, at.y)->floor + (test_below(random, 3) || is_item ? 0 : 92);
    } while (fault_of(&roomy, position, index));
    stoa_entity entity = bodies[index] = stoa_spawn(world);
    stoa_scope_add(stoa_scope_of(world), entity, stoa_type_of(stoa_body), &body);
    stoa_add(world, entity, stoa_position, .at = position.at, .sector = position.sector);
    if (is_item) return;
    stoa_add_default(world, entity, stoa_velocity);
    stoa_add(world, entity, stoa_health, .points = is_corpse ? 0 : 100);
}

static void steer(test_random *random, stoa_input *inputs) {
    for (int i = 0; i < BODIES; i++) {
        stoa_body *body = stoa_write(world, bodies[i], stoa_body);
        if (!test_below(random, 12))
            inputs[i] = (stoa_input){.forward = (float)test_below(random, 2),
                                     .yaw = (float)test_between(random, 0, 360),
                                     .run = test_below(random, 2),
                                     .jump = !test_below(random, 4)};
        if (body->solid)
            stoa_steer(body, stoa_write(world, bodies[i], stoa_velocity), &inputs[i], inputs[i].yaw,
                       1 / 35.0f);
    }
}

// Returns in how many ticks each group moved, in all.
static int play(uint64_t seed, int ticks) {
    test_random random = {seed};
    stoa_arena_reset(&arena);
    open_level(test_fairground(&random, &arena));
    stoa_destroy(world, player);
    for (int i = 0; i < BODIES; i++) add_body(&random, i);
    stoa_input inputs[BODIES] = {0};
    int moves = 0;
    for (int tick = 0; tick < ticks; tick++) {
        size_t count;
        const stoa_sector_state *now = stoa_read_all(world, stoa_sector_state, &count);
        const stoa_sector_state *before = stoa_arena_copy(&arena, now, count, sizeof *now);
        steer(&random, inputs);
        step(1);
        for (size_t i = 0; i < count; i++)
            moves +=
                now[i].turn != before[i].turn || stoa_distance(now[i].shift, before[i].shift) > 0;
        for (int i = 0; i < BODIES; i++) {
            stoa_position position = *stoa_read(world, bodies[i], stoa_position);
            const char *fault = fault_of(stoa_read(world, bodies[i], stoa_body), position, i);
            if (fault)
                cr_assert_fail("seed %d, tick %d: body %d at (%g, %g, %g) is %s", (int)seed, tick,
                               i, position.at.x, position.at.y, position.at.z, fault);
        }
    }
    return moves;
}

Test(fairground, no_body_leaves_its_sector_or_ends_in_anything_solid) {
    int seeds = test_full() ? 150 : 3, ticks = 200, moves = 0;
    for (int seed = 1; seed <= seeds; seed++) moves += play((uint64_t)seed, ticks);
    // Walls that never dared to move would pass too. There are thirteen groups.
    cr_expect_gt(moves, seeds * ticks * 5);
}

Test(fairground, a_step_up_leads_into_no_beam_and_no_body) {
    open_level(
        ROOM "- {box: [64, 0, 96, 256], ceiling: 71.75}\n- {box: [100, 0, 512, 256], floor: 16}\n");
    put(player, 70, 128, 0);
    walk(player, 20, 0);
    walk(player, 20, 0);
    cr_assert(fabsf(place_of(player).x - 110) < 0.01f && place_of(player).z == 16, "%g",
              place_of(player).x);
    stoa_write(world, player, stoa_velocity)->linear = (stoa_vec3){0, 0, 280};
    step(3);
    cr_expect_eq(place_of(player).z, 16);

    open_level(ROOM "- {box: [100, 0, 512, 256], floor: 16}\n");
    stoa_entity flier = add_monster(90, 128);
    stoa_write(world, flier, stoa_position)->at.z = 60;
    stoa_write(world, flier, stoa_body)->gravity = 0;
    put(player, 70, 128, 0);
    walk(player, 30, 0);
    cr_expect(place_of(player).x <= 84 && place_of(player).z == 0);
}
