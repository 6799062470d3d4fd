// The bot in small levels, each with one thing between it and the exit.
#include "playing.h"

#include <stoa/text.h>

// A corridor that runs east, with the exit on its end wall.
static void open_corridor(const char *items) {
    ring_open(stoa_arena_print(
        &ring.folder.arena,
        "- {box: [-1024, -1024, 1024, 1024], solid: true}\n"
        "- {box: [-900, -96, 900, 96], ceiling: 256, edges: {east: {trigger: {action: exit}}}}\n%s",
        items));
}

RING_TEST(ways, it_fetches_the_key_before_it_opens_the_doors_to_the_lock) {
    open_corridor(
        "- {box: [100, -96, 116, 96], ceiling: 0, trigger: {action: door}}\n"
        "- {box: [500, -96, 516, 96], ceiling: 0, trigger: {action: door, keys: [red_card]}}\n"
        "- {box: [-316, -96, -300, 96], ceiling: 0, trigger: {action: door}}\n"
        "- {actor: red_card, at: [-800, 0]}\n");
    bot *player = bot_create(ring.game->map, ring.game->specials, &ring.game->actors, 0, NULL);
    for (int i = 0; i < 20 * SECOND && !PART(ring.player, stoa_inventory)->keys; i++) {
        ring.input = bot_play(player, ring.world);
        ring_run(1);
        cr_assert_lt(AT(ring.player).x, 20);
    }
    bot_destroy(player);
    expect_exit_within(20 * SECOND);
}

RING_TEST(ways, it_presses_a_switch_in_a_recess_and_shoots_one_on_a_wall) {
    open_corridor("- {box: [-64, 96, 0, 104], floor: 32, ceiling: 64, edges: {north: {trigger: "
                  "{action: door, target: 1, cycle: stay}}}}\n"
                  "- {box: [200, -96, 216, 96], ceiling: 0, tag: 1}\n"
                  "- {box: [300, 96, 364, 300], floor: 28, ceiling: 60, edges: {north: {trigger: "
                  "{action: door, when: shot, target: 2, cycle: stay}}}}\n"
                  "- {box: [500, -96, 516, 96], ceiling: 0, tag: 2}\n");
    expect_exit_within(20 * SECOND);
    cr_expect_gt(PART(ring.player, stoa_inventory)->ammo[STOA_AMMO_BULLETS], 45);
}

RING_TEST(ways, it_rides_a_lift_up_and_one_down) {
    open_corridor(
        "- {box: [264, -96, 500, 96], floor: 128, ceiling: 256}\n"
        "- {box: [200, -96, 264, 96], floor: 128, ceiling: 256, trigger: {action: lift}}\n"
        "- {box: [564, -96, 600, 96], ceiling: 96}\n"
        "- {box: [500, -96, 564, 96], floor: 128, ceiling: 256, tag: 1, edges: {west: {trigger: "
        "{action: lift, when: crossed, target: 1}}}}\n");
    expect_exit_within(15 * SECOND);
}

RING_TEST(ways, it_takes_a_teleport_and_a_portal) {
    open_corridor(
        "- {box: [-600, 300, 0, 492], ceiling: 256, tag: 1, edges: {east: {portal: [far, west]}}}\n"
        "- {box: [200, -96, 500, 96], solid: true}\n"
        "- {box: [500, -96, 600, 96], ceiling: 256, name: far}\n"
        "- {box: [-300, -32, -236, 32], ceiling: 256, trigger: {action: teleport, target: 1}}\n"
        "- {landing: true, at: [-500, 400]}\n");
    expect_exit_within(15 * SECOND);
}

RING_TEST(ways, it_goes_round_a_gap_that_is_a_little_too_narrow) {
    open_corridor("- {box: [216, -96, 232, -24], floor: 80, ceiling: 256}\n"
                  "- {box: [240, 0, 256, 96], floor: 80, ceiling: 256}\n"
                  "- {box: [-200, 96, -100, 700], ceiling: 256}\n"
                  "- {box: [-200, 600, 600, 700], ceiling: 256}\n"
                  "- {box: [500, 96, 600, 700], ceiling: 256}\n");
    expect_exit_within(12 * SECOND);
}

RING_TEST(ways, it_leaps_a_pit_whose_floor_it_can_also_walk_to) {
    open_corridor("- {box: [-100, 96, 400, 200], floor: -20, ceiling: 256}\n"
                  "- {box: [60, 96, 400, 200], floor: -100, ceiling: 256}\n"
                  "- {box: [60, 90, 300, 100], solid: true}\n"
                  "- {box: [300, -96, 440, 96], floor: -100, ceiling: 256}\n");
    expect_exit_within(15 * SECOND);
}

RING_TEST(ways, it_reaches_for_a_key_behind_bars) {
    open_corridor(
        "- {box: [-64, 96, 0, 160], floor: 32, edges: {south: {blocks: true}}}\n"
        "- {actor: blue_card, at: [-32, 112]}\n"
        "- {box: [500, -96, 516, 96], ceiling: 0, trigger: {action: door, keys: [blue_card]}}\n");
    expect_exit_within(15 * SECOND);
}

RING_TEST(ways, it_walks_round_a_harmful_floor) {
    open_corridor("- {box: [200, -96, 600, 32], ceiling: 256, damage: 10}\n");
    expect_exit_within(10 * SECOND);
    cr_expect_eq(HEALTH(ring.player), 100);
}

RING_TEST(ways, it_leaps_faster_from_under_a_lintel_that_cuts_the_jump_short) {
    open_corridor("- {box: [168, -96, 200, 96], ceiling: 64}\n"
                  "- {box: [200, -96, 328, 96], floor: -256, ceiling: 256}\n"
                  "- {box: [328, -96, 600, 96], floor: -64, ceiling: 256}\n"
                  "- {box: [600, -96, 664, 96], floor: -40, ceiling: 256}\n"
                  "- {box: [664, -96, 728, 96], floor: -20, ceiling: 256}\n");
    expect_exit_within(15 * SECOND);
}
