// Levels whose exit lies beyond slabs, water, portals and walls that move. They are built in the
// ring, which a wall parts at x = 300.
#include "playing.h"

#define EXIT_AT(height)                                                                            \
    "- {box: [900, -64, 1024, 64], slab: " #height ", edges: {east: {trigger: {action: exit}}}}\n"
#define EXIT                                                                                       \
    "- {box: [960, -64, 1024, 64], ceiling: 256, edges: {east: {trigger: {action: exit}}}}\n"
#define DOORWAY                                                                                    \
    "- {box: [280, -1024, 320, -50], solid: true}\n- {box: [280, 50, 320, 1024], solid: true}\n"
#define CHASM(more) "- {box: [200, -1024, 800, 1024], floor: -300, ceiling: 256" more "}\n"

static void expect_to_finish(const char *items) {
    ring_open(items);
    PART(ring.player, stoa_health)->immortal = true;
    expect_exit_within(30 * SECOND);
}

RING_TEST(storeys, it_crosses_a_bridge) {
    expect_to_finish(CHASM("") "- {box: [180, 500, 820, 560], slab: 8}\n" EXIT);
}

RING_TEST(storeys, it_takes_the_stairs_to_a_switch_upstairs) {
    expect_to_finish(
        "- {box: [500, -400, 900, 400], slab: 128}\n"
        "- {box: [244, 320, 276, 400], slab: 16, repeat: {count: 8, step: [32, 0, 16]}}\n" EXIT_AT(
            128));
    cr_expect_eq(AT(ring.player).z, 128);
}

RING_TEST(storeys, it_rides_a_slab_up_to_a_key_that_lies_over_its_head) {
    expect_to_finish("- {name: loft, box: [-200, -200, 200, 200], slab: 128}\n"
                     "- {box: [-300, -50, -200, 50], slab: 128, trigger: {action: lift}}\n"
                     "- {actor: blue_card, on: loft}\n"
                     "- {box: [960, -64, 1024, 64], ceiling: 256,\n"
                     "   edges: {east: {trigger: {action: exit, keys: [blue_card]}}}}\n");
}

RING_TEST(storeys, it_swims_across_and_dives_under_a_wall) {
    expect_to_finish(CHASM(", water: -12") EXIT);
    expect_to_finish(CHASM(
        ", water: -12") "- {box: [480, -1024, 520, 1024], floor: -300, ceiling: -200}\n" EXIT);
}

RING_TEST(storeys, it_dives_for_a_key) {
    expect_to_finish(
        CHASM(", water: -12") "- {actor: blue_card, at: [500, 300]}\n"
                              "- {box: [960, -64, 1024, 64], ceiling: 256,\n"
                              "   edges: {east: {trigger: {action: exit, keys: [blue_card]}}}}\n");
}

RING_TEST(storeys, it_opens_doors_that_swing_and_slide) {
    static const char *const actions[] = {"action: swing, angle: -90", "action: swing, angle: 90",
                                          "action: slide, to: [0, -96]"};
    for (int i = 0; i < 3; i++)
        expect_to_finish(stoa_arena_print(
            &ring.folder.arena,
            DOORWAY EXIT "- {at: [300, -44], box: [-4, -4, 4, 92], solid: true, trigger: {%s}}\n",
            actions[i]));
}

RING_TEST(storeys, it_opens_tall_doors_from_upstairs) {
    static const char *const doors[] = {
        "at: [300, -44], box: [-4, -4, 4, 92], solid: true, trigger: {action: swing, angle: -90}",
        "box: [292, -50, 308, 50], ceiling: 0, trigger: {action: door}",
        "box: [292, -50, 308, 50], ceiling: 0, tag: 5, trigger: {action: door, target: 5}"};
    for (int i = 0; i < 3; i++) {
        ring_open(stoa_arena_print(
            &ring.folder.arena,
            DOORWAY "- {%s}\n- {box: [-100, -100, 900, 100], slab: 128}\n" EXIT_AT(128), doors[i]));
        PART(ring.player, stoa_position)->at.z = 128;
        expect_exit_within(15 * SECOND);
    }
}

RING_TEST(storeys, it_finds_the_switch_of_a_gate) {
    expect_to_finish(DOORWAY EXIT
                     "- {name: gate, at: [300, -44], box: [-4, -4, 4, 92], solid: true}\n"
                     "- {box: [-1024, 500, -960, 564], ceiling: 256, edges: {west: {trigger:\n"
                     "   {action: swing, angle: -90, target: gate, cycle: stay}}}}\n");
}

RING_TEST(storeys, it_rides_a_ferry) {
    expect_to_finish(CHASM("") EXIT
                     "- {box: [678, 140, 798, 260], ceiling: 256,\n"
                     "   trigger: {action: travel, path: [[-476, 0]], speed: 200, wait: 2}}\n");
}

RING_TEST(storeys, it_rides_a_slab_round_a_bend) {
    expect_to_finish(CHASM("") EXIT
                     "- {box: [678, 140, 798, 260], slab: 0, trigger:\n"
                     "   {action: travel, path: [[-238, 200], [-476, 0]], speed: 200, wait: 2}}\n");
}

RING_TEST(storeys, it_rides_a_ferry_that_crosses_edges) {
    static const char *const decks[] = {"ceiling: 256", "slab: 0"};
    for (int i = 0; i < 2; i++)
        expect_to_finish(stoa_arena_print(
            &ring.folder.arena,
            CHASM("") EXIT
            "- {box: [450, -1024, 550, 1024], floor: -200, ceiling: 200}\n"
            "- {box: [680, 140, 800, 260], %s,\n"
            "   trigger: {action: travel, path: [[-480, 0]], speed: 200, wait: 2}}\n",
            decks[i]));
}

RING_TEST(storeys, it_opens_gates_that_cross_edges) {
    static const char *const gates[] = {"floor: 64, ceiling: 256", "slab: {top: 112, bottom: 0}"};
    for (int i = 0; i < 2; i++)
        expect_to_finish(stoa_arena_print(&ring.folder.arena,
                                          DOORWAY EXIT
                                          "- {at: [300, -50], box: [-4, 0, 4, 100], %s,\n"
                                          "   trigger: {action: swing, angle: -90}}\n",
                                          gates[i]));
}

RING_TEST(storeys, it_does_not_wait_for_a_slab_that_travels_overhead) {
    ring_open(EXIT "- {box: [400, -1020, 500, 1020], slab: 150,\n"
                   "   trigger: {action: travel, path: [[300, 0]], speed: 10, wait: 0}}\n");
    expect_exit_within(8 * SECOND);
}

RING_TEST(storeys, it_goes_round_a_fence_of_sprites_and_over_a_bridge_of_them) {
    expect_to_finish(
        CHASM("") EXIT
        "- {at: [100, 200], sprite: {picture: balustrade, alignment: wall, size: [1600, 100], "
        "blocks: true}}\n"
        "- {at: [250, 500], height: 304, repeat: {count: 6, step: [100, 0]},\n"
        "   sprite: {picture: balustrade, alignment: floor, size: [100, 100], blocks: true}}\n");
}

RING_TEST(storeys, it_shoots_through_a_portal) {
    ring_open("- {box: [1024, -64, 1040, 64], floor: 32, ceiling: 256, edges: {east: {portal: "
              "[far, south], blocks: true}}}\n"
              "- {name: far, box: [4936, 5000, 5064, 5400], floor: 1000, ceiling: 1256}\n"
              "- {actor: zombie, at: [5000, 5200], turn: 90}\n");
    *PART(ring.player, stoa_position) =
        (stoa_position){{800, 0, 0}, PART(ring.player, stoa_position)->sector};
    let_bot_play(5 * SECOND);
    cr_expect_leq(HEALTH(ring_find("zombie", 0)), 0);
}
