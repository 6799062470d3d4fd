// The items of a seeded YAML level in which everything moves. Its hall reaches 480 from the origin,
// and at rest the origin itself is clear.
#pragma once

#include "sampling.h"

#include <stoa/arena.h>

#include <math.h>

#define TEST_PICK(random, ...)                                                                     \
    ((const char *const[]){                                                                        \
        __VA_ARGS__})[test_below(random, sizeof(const char *[]){__VA_ARGS__} / sizeof(char *))]

static inline const char *test_manner(test_random *random, stoa_arena *arena) {
    const char *speed = TEST_PICK(random, "15", "70", "70", "200", "600", "3000", "1e9");
    return stoa_arena_print(arena, "speed: %s, crush: %s, when: starting", speed,
                            TEST_PICK(random, "0", "0", "30"));
}

// It may go through anything.
static inline const char *test_roamer(test_random *random, stoa_arena *arena, const char *kind) {
    double numbers[8];
    for (int i = 0; i < 8; i++) numbers[i] = test_between(random, -1, 1);
    const char *actions[] = {
        stoa_arena_print(arena, "slide, to: [%.2f, %.2f], cycle: forever, wait: 0.1",
                         500 * numbers[3], 500 * numbers[4]),
        stoa_arena_print(arena, "swing, angle: %.2f, cycle: forever, wait: 0.1", 300 * numbers[3]),
        stoa_arena_print(arena, "swing, angle: %.2f, wait: 1", 170 * numbers[3]),
        stoa_arena_print(arena, "spin, angle: %.2f", numbers[3]),
        stoa_arena_print(arena,
                         "travel, path: [[%.2f, %.2f], [%.2f, %.2f]], flags: [loops, faces_way]",
                         400 * numbers[3], 400 * numbers[4], 400 * numbers[5], 400 * numbers[6])};
    const char *action = actions[test_below(random, 5)];
    const char *outline = TEST_PICK(random, "box: [0, -4, 96, 4]", "box: [-80, -0.5, 80, 0.5]",
                                    "box: [-32, -32, 32, 32]",
                                    "polygon: [[0, 0], [90, 0], [90, 8], [8, 8], [8, 70], [0, 70]]",
                                    "polygon: [[0, 0], [120, 10], [0, 20]]");
    return stoa_arena_print(arena,
                            "- {at: [%.2f, %.2f], turn: %.1f, %s, %s, trigger: {action: %s, %s}}\n",
                            270 * numbers[0] + copysign(160, numbers[0]), 400 * numbers[1],
                            180 * numbers[2], outline, kind, action, test_manner(random, arena));
}

// Each open shape has a corner of the hall, and the middle has steps, a beam, a bridge and a
// pillar.
static inline const char *test_fairground(test_random *random, stoa_arena *arena) {
    const char *manners[5];
    for (int i = 0; i < 5; i++) manners[i] = test_manner(random, arena);
    const char *deck = TEST_PICK(random, "-16", "0", "16"),
               *disc = TEST_PICK(random, "0", "8", "24");
    const char *raft =
        TEST_PICK(random, "top: 16, bottom: 8", "top: 48, bottom: 40", "top: 70, bottom: 60");
    const char *gate =
        TEST_PICK(random, "floor: 20", "floor: 64", "ceiling: 48", "floor: 16, ceiling: 80");
    const char *text = stoa_arena_print(
        arena,
        "- {box: [-480, -480, 480, 480], ceiling: 192}\n"
        "- {box: [-60, -480, 60, -200], floor: 20}\n"
        "- {box: [-30, -400, 30, -260], floor: 44}\n"
        "- {box: [-60, 200, 60, 480], ceiling: 64}\n"
        "- {box: [-480, -30, -200, 30], slab: {top: 72, bottom: 60}}\n"
        "- {box: [200, -30, 480, 30], slab: {top: 24, bottom: 12}}\n"
        "- {at: [0, 120], circle: 20, solid: true}\n"
        "- {box: [70, 70, 470, 470], floor: -40, water: -8}\n"
        "- {at: [190, 190], box: [-70, -40, 70, 40], floor: %s, trigger: {action: travel,\n"
        "   path: [[160, 0], [160, 160], [0, 160]], flags: [loops, faces_way], %s}, items: [\n"
        "   {box: [-70, 36, 70, 40], floor: 56}, {box: [-70, -40, -10, 36], slab: {top: 90, "
        "bottom: 80}},\n"
        "   {at: [40, 0], circle: 4, solid: true}]}\n"
        "- {at: [-270, 270], circle: 180, floor: %s, trigger: {action: spin, %s}, items: [\n"
        "   {box: [60, -4, 170, 4], solid: true, repeat: {count: 3, turn: 120}}]}\n"
        "- {box: [-479, -460, -380, -340], slab: {%s}, trigger: {action: travel, path: [[318, 0], "
        "[150, 290]], %s}}\n"
        "- {at: [270, -270], box: [0, -10, 190, 10], %s, trigger: {action: swing, angle: 300, "
        "cycle: forever, wait: 0.2, %s}}\n"
        "- {at: [100, -120], box: [-20, -20, 20, 20], floor: 30, trigger: {action: slide, to: "
        "[300, 0], cycle: forever, wait: 0.1, %s}}\n",
        deck, manners[0], disc, manners[1], raft, manners[2], gate, manners[3], manners[4]);
    for (int i = 0; i < 8; i++) {
        const char *kind =
            i < 6 ? "solid: true"
                  : TEST_PICK(random, "floor: 16", "floor: 64", "floor: 8, ceiling: 80",
                              "slab: {top: 96, bottom: 40}", "slab: 20");
        text = stoa_arena_print(arena, "%s%s", text, test_roamer(random, arena, kind));
    }
    return text;
}
