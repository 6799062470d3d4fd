// Monsters think in parallel, and must do just what they would do in turn.
#include "ring.h"

#include <stoa/vector_math.h>

static void alert_all(void) {
    for (stoa_query each = stoa_each(ring.world, stoa_hunter); stoa_next(&each);)
        stoa_row_write(&each, stoa_hunter)->heard = ring.player;
    PART(ring.player, stoa_health)->immortal = true;
}

static void add_actor(const char *name, const char *text) {
    test_scratch_text(&ring.folder,
                      stoa_arena_print(&ring.folder.arena, "pack/actors/%s.yaml", name), text);
}

RING_TEST(crowd, monsters_that_step_at_once_never_end_in_each_other) {
    ring_open("- {actor: flesh_worm, at: [-960, 100],\n"
              "   repeat: [{count: 28, step: [70, 0, 0]}, {count: 12, step: [0, 70, 0]}]}\n");
    alert_all();
    stoa_entity farthest = ring_find("flesh_worm", 0);
    float closest = INFINITY;
    for (int tick = 0; tick < 200; tick++) {
        ring_run(1);
        stoa_vec2 places[28 * 12];
        size_t count = 0;
        for (stoa_query each = stoa_each(ring.world, stoa_hunter, stoa_position); stoa_next(&each);)
            places[count++] = stoa_xy(stoa_row_read(&each, stoa_position)->at);
        for (size_t a = 0; a < count; a++)
            for (size_t b = 0; b < a; b++)
                closest = stoa_min(closest, stoa_distance(places[a], places[b]));
    }
    cr_expect(closest > 59.9f && closest < 60.5f, "%g", closest);
    cr_expect_gt(AT(farthest).x, -900);
}

RING_TEST(crowd, two_steps_in_one_tick_both_count) {
    add_actor("hare", "monster: true\nhealth: {points: 9}\nbody: {}\nhunter: {step: 8}\nstates:\n"
                      "  idle: {sprite: SARG, frames: A, ticks: 1, action: look, next: idle}\n"
                      "  chase:\n  - {ticks: 0, action: chase}\n"
                      "  - {frames: A, ticks: 1, action: chase, next: chase}\n");
    ring_open("- {actor: hare, at: [900, 0], turn: 180}\n");
    stoa_entity hare = ring_find("hare", 0);
    ring_run(10);
    float before = AT(hare).x;
    ring_run(10);
    cr_expect_eq(before - AT(hare).x, 160);
}

RING_TEST(crowd, an_action_that_is_not_parallel_runs_in_the_same_tick_after_the_step) {
    add_actor("snail", "monster: true\nhealth: {points: 9}\nbody: {}\nhunter: {step: 8}\nstates:\n"
                       "  idle: {sprite: SARG, frames: A, ticks: 1, action: look, next: idle}\n"
                       "  chase:\n  - {ticks: 0, action: chase}\n"
                       "  - {frames: A, ticks: 50, action: spawn, actor: trail, next: chase}\n");
    add_actor("trail", "states:\n  idle: {sprite: SARG, frames: A}\n");
    ring_open("- {actor: snail, at: [900, 0], turn: 180}\n");
    stoa_entity snail = ring_find("snail", 0);
    uint32_t ticks;
    RUN_UNTIL(ticks, 20, AT(snail).x != 900);
    cr_assert_eq(ring_count("trail"), 1);
    cr_expect_eq(AT(ring_find("trail", 0)).x, AT(snail).x);
}
