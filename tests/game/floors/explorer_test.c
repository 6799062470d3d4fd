// The sweep is only as good as its explorer, so this shows it each fault that it must find.
#include "explorer.h"
#include "floor_fixture.h"

#include <stdio.h>
#include <string.h>

#define LOCK "{box: [512, 0, 528, 256], ceiling: 0, trigger: {action: door, keys: red_skull}}, "

static exploration explore_hall(const char *items, bool jumps) {
    char yaml[1024];
    snprintf(
        yaml, sizeof yaml,
        "{version: 1, items: [{box: [0, 0, 1024, 256], ceiling: 256}, {start: 1, at: [64, 64]},"
        "{box: [960, 0, 1024, 256], trigger: {action: exit, when: crossed}}, %s]}",
        items);
    fixture_enter(yaml);
    return explore(fixture, jumps);
}

FLOOR_TEST(explorer, finds_each_kind_of_fault) {
    const char *const cases[][2] = {
        {"{box: [128, 128, 256, 256], floor: -32}", "a trap"},
        {LOCK "{actor: red_skull_key, at: [700, 64]}", "no way out"},
        {LOCK "{actor: blue_skull_key, at: [200, 64]}", "no way out"},
        {"{actor: red_skull_key, at: [200, 64]}", "a needless key"},
        {"{box: [128, 128, 256, 256], floor: 32}, {actor: shells, at: [192, 192]}", "an item"},
        {"{box: [128, 128, 256, 256], floor: 32, secret: true}", "a secret"},
        {"{actor: big_tree, at: [512, 32], repeat: {count: 4, step: [0, 64]}}", "no way out"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        exploration found = explore_hall(cases[i][0], false);
        cr_expect(strstr(found.fault, cases[i][1]), "%s: \"%s\"", cases[i][0], found.fault);
    }
    const char *walled_pit = "{box: [128, 96, 288, 256], floor: 48, ceiling: 256},"
                             "{box: [144, 112, 272, 256], floor: -64, ceiling: 256}";
    cr_expect_str_empty(explore_hall(walled_pit, false).fault);
    cr_expect(strstr(explore_hall(walled_pit, true).fault, "a trap"));
}

FLOOR_TEST(explorer, uses_keys_and_lifts) {
    exploration found = explore_hall(
        LOCK "{box: [128, 128, 256, 256], floor: 96, ceiling: 256, trigger: {action: lift}},"
             "{actor: red_skull_key, at: [192, 192]}",
        false);
    cr_expect_str_empty(found.fault);
    cr_expect_eq(found.key_rounds, 1);
    cr_expect_gt(found.lift_rides, 0);
}
