// The canonical order of systems.
#include "colony.h"
#include "expect.h"

#include <string.h>

static char trace[32];

static void sign(stoa_tick *tick) {
    strncat(trace, stoa_tick_context(tick), sizeof trace - strlen(trace) - 1);
}

#define ADD(world, letter, ...) ADD_SYSTEM(world, letter, sign, letter, __VA_ARGS__)

// Takes over the world.
static void expect_order(stoa_world *world, const char *order) {
    *trace = '\0';
    step_world(world, 1);
    cr_expect_str_eq(trace, order);
    stoa_world_destroy(world);
}

static void expect_no_order(stoa_world *world, const char *message) {
    stoa_error err;
    cr_assert_not(stoa_world_step(world, &err));
    cr_expect_str_eq(err.message, message);
    stoa_world_destroy(world);
}

Test(order, phases_come_first_and_systems_with_none_last) {
    stoa_world *world = WORLD_WITH(scent);
    ADD(world, "e", .phase = STOA_PHASE_NONE);
    ADD(world, "d", .phase = STOA_PHASE_CONSEQUENCES);
    ADD(world, "b", .phase = STOA_PHASE_MOVE);
    ADD(world, "f", .phase = STOA_PHASE_NONE);
    ADD(world, "a", .phase = STOA_PHASE_INPUT, .before = "d");
    ADD(world, "c", .phase = STOA_PHASE_MOVE);
    expect_order(world, "abcdef");
}

Test(order, only_the_system_that_names_another_moves) {
    stoa_world *world = WORLD_WITH(scent);
    ADD(world, "f", .after = "e");
    ADD(world, "a", .after = NULL);
    ADD(world, "d", .after = NULL);
    ADD(world, "e", .after = NULL);
    ADD(world, "g", .after = "a");
    ADD(world, "c", .before = "d");
    ADD(world, "b", .before = "c");
    expect_order(world, "abcdefg");
}

Test(order, what_cannot_be_ordered_is_named) {
    stoa_world *world = WORLD_WITH(scent);
    ADD(world, "a", .after = "b");
    ADD(world, "b", .after = "c", .before = "d");
    ADD(world, "c", .after = "d");
    ADD(world, "d", .after = NULL);
    expect_no_order(world, "the order of systems has a cycle: b after c after d after b");

    world = WORLD_WITH(scent);
    ADD(world, "a", .before = "z");
    expect_no_order(world, "system a runs before z, but none has that name");

    world = WORLD_WITH(scent);
    ADD(world, "a", .phase = STOA_PHASE_MOVE, .after = "b");
    ADD(world, "b", .phase = STOA_PHASE_THINK);
    expect_no_order(world, "system a cannot run after b, whose phase is later");
}
