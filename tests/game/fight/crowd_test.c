// Monsters think in parallel, and must do just what they would do in turn.
#include "ring.h"

#include <stoa/vector_math.h>

#include <string.h>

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

RING_TEST(crowd, a_monster_goes_straight_through_a_portal_unless_another_stands_beyond_it) {
    add_actor("hare", "monster: true\nhealth: {points: 9}\nbody: {}\nhunter: {step: 8}\nstates:\n"
                      "  idle: {sprite: SARG, frames: A, ticks: 1, action: chase, next: idle}\n");
    ring_open("- {name: a, box: [960, -32, 1024, 32], edges: {east: {portal: [b, south]}}}\n"
              "- {name: b, box: [2000, 0, 2064, 300]}\n"
              "- {actor: hare, at: [1020, 0]}\n"
              "- {actor: dummy, at: [2032, 44], repeat: {count: 8, step: [0, 1, 0]}}\n");
    stoa_entity hare = ring_find("hare", 0);
    stoa_hunter *hunter = PART(hare, stoa_hunter);
    hunter->target = ring.player;
    hunter->heading = 0;
    hunter->steps_left = 5;
    stoa_position before = *PART(hare, stoa_position);
    ring_run(1);
    cr_expect(AT(hare).x == 2032 && AT(hare).y == 4, "(%g, %g)", AT(hare).x, AT(hare).y);
    cr_expect_eq(PART(hare, stoa_hunter)->heading, 2);

    *PART(hare, stoa_position) = before;
    AT(ring_find("dummy", 0)).y = 36;
    PART(hare, stoa_hunter)->heading = 0;
    ring_run(1);
    cr_expect_leq(AT(hare).x, 1020);
}

RING_TEST(crowd, an_action_that_follows_a_step_runs_in_the_same_tick_from_the_new_place) {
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

RING_TEST(crowd, a_corpse_that_two_healers_reach_at_once_rises_once_and_each_cries_once) {
    add_actor("medic", "monster: true\nhealth: {points: 9}\nbody: {}\nhunter: {step: 0}\nstates:\n"
                       "  idle: {sprite: SARG, frames: A, ticks: 60, next: chase}\n"
                       "  chase: {frames: A, action: revive, sound: vilact}\n"
                       "  heal: {frames: B}\n");
    ring_open("- {actor: medic, at: [600, 45], repeat: {count: 2, step: [0, -90, 0]}}\n"
              "- {actor: serpentipede, at: [600, 0]}\n");
    stoa_entity dead = ring_find("serpentipede", 0);
    ring_hurt(dead, (stoa_entity){0}, 60);
    for (uint32_t i = 0; i < 2; i++) PART(ring_find("medic", i), stoa_actor_state)->ticks_left = 60;
    uint32_t ticks;
    RUN_UNTIL(ticks, 99, in_state(dead, "rise"));
    cr_expect_neq(in_state(ring_find("medic", 0), "heal"), in_state(ring_find("medic", 1), "heal"));
    size_t count, cries = 0;
    const stoa_sound *sounds = stoa_events(ring.world, stoa_sound, &count);
    for (size_t i = 0; i < count; i++) cries += !strcmp(sounds[i].name, "vilact");
    cr_expect_eq(cries, 2, "%zu of %zu", cries, count);
}
