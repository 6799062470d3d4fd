// Polyobjects, in UDMF and in Hexen's format.
#include "fixture.h"

#include <stoa/digest.h>
#include <stoa/map_tools.h>
#include <stoa/private/map_export.h>
#include <stoa/space.h>

#include <math.h>

// The nth added to the sample: a square of 16 that is drawn at (1000 + 100 n, 1000), and that has
// its anchor at that corner. It is put at (64, 16 + 64 n).
static const char *square(int n, const char *first_line, const char *other_lines, int anchor,
                          int spot) {
    const char *text = "";
    for (int i = 0; i < 4; i++)
        text = stoa_arena_print(arena,
                                "%s vertex { x = %d.0; y = %d.0; } sidedef { sector = 1; "
                                "texturemiddle = \"STARTAN2\"; }\n"
                                "linedef { v1 = %d; v2 = %d; sidefront = %d; arg0 = %d; %s }\n",
                                text, 1000 + 100 * n + 16 * (i == 1 || i == 2), 1000 + 16 * (i > 1),
                                6 + 4 * n + i, 6 + 4 * n + (i + 1) % 4, 8 + 4 * n + i, n + 1,
                                i ? other_lines : first_line);
    return stoa_arena_print(arena,
                            "%s thing { x = %d.0; y = 1000.0; type = %d; angle = %d; }\n"
                            "thing { x = 64.0; y = %d.0; type = %d; angle = %d; }\n",
                            text, 1000 + 100 * n, anchor, n + 1, 16 + 64 * n, spot, n + 1);
}

// The first is mirrored by the second, which crushes and lists its lines one by one.
static stoa_map *open_pair(const char *special) {
    return open_udmf(.lines = {[2] = stoa_arena_print(
                                   arena, "playeruse = true; arg0 = 1; arg1 = 16; %s", special)},
                     .more = stoa_arena_print(
                         arena, "%s%s thing { x = 40.0; y = 30.0; type = 9001; id = 9; }",
                         square(0, "special = 1; arg1 = 2;", "", 9300, 9301),
                         square(1, "special = 5; arg2 = 1;", "special = 5;", 9300, 9302)));
}

static void expect_both_in_place(const stoa_map *map) {
    cr_expect_eq(map->warnings.count, notes_with(&map->warnings, "is missing"));
    cr_expect_eq(map->unsupported.count, 0);
    cr_assert_eq(map->source.group_count, 2);
    for (int n = 0; n < 2; n++) {
        cr_expect_eq(stoa_level_sector_at(map->level, (stoa_vec2){72, 24.0f + 64.0f * (float)n}),
                     STOA_NONE);
        cr_expect_eq(stoa_level_sector_at(map->level, (stoa_vec2){60, 24.0f + 64.0f * (float)n}),
                     0);
    }
}

FORMATS_TEST(polyobjects, they_go_to_their_spots_and_stay_there_in_an_export) {
    expect_both_in_place(open_pair(""));
    const char *path = test_scratch_path(&folder, "exported.wad");
    cr_assert(stoa_map_export(opened.map, opened.library, STOA_NONE, path, &err), "%s",
              err.message);
    test_map again = test_map_open(NULL, path, NULL);
    expect_both_in_place(again.map);
    test_map_close(&again);
}

FORMATS_TEST(polyobjects, each_special_moves_one_and_its_mirror) {
    const float turning = 70 * 360 / 256.0f;
    const struct {
        const char *special;
        stoa_trigger_action_kind kind;
        stoa_vec2 shift;
        float angle, speed, wait;
        uint32_t flags;
    } rows[] = {
        {"special = 2; arg2 = 64;", STOA_DO_SWING, {0, 0}, 90, turning, 0, 0},
        {"special = 91; arg2 = 32;", STOA_DO_SWING, {0, 0}, -45, turning, 0, STOA_DO_OVERRIDES},
        {"special = 3; arg2 = 255;", STOA_DO_SPIN, {0, 0}, -255 * 360 / 256.0f, turning, 0, 0},
        {"special = 7; arg1 = -16; arg2 = 64; arg3 = 70;",
         STOA_DO_SWING,
         {0, 0},
         -90,
         turning,
         2,
         0},
        {"special = 4; arg2 = 64; arg3 = 20;", STOA_DO_SLIDE, {0, 20}, 0, 70, 0, 0},
        {"special = 93; arg2 = 128; arg3 = 3;",
         STOA_DO_SLIDE,
         {-24, 0},
         0,
         70,
         0,
         STOA_DO_OVERRIDES},
        {"special = 8; arg3 = 100; arg4 = 35;", STOA_DO_SLIDE, {100, 0}, 0, 70, 1, 0},
        {"special = 88; arg2 = 70; arg3 = 20;", STOA_DO_SLIDE, {6, 4}, 0, 70, 0, 0},
        {"special = 59; arg2 = 9;", STOA_DO_SLIDE, {-24, 14}, 0, 70, 0, STOA_DO_OVERRIDES},
    };
    uint64_t last_digest = 0;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const stoa_map *map = open_pair(rows[i].special);
        cr_assert_eq(map->trigger_count, 2, "%s", rows[i].special);
        for (uint32_t n = 0; n < 2; n++) {
            stoa_trigger_action action = map->triggers[n].action;
            float sign = n ? -1 : 1;
            cr_expect(action.kind == rows[i].kind && action.angle == sign * rows[i].angle &&
                          action.shift.x == sign * rows[i].shift.x &&
                          action.shift.y == sign * rows[i].shift.y &&
                          action.speed == rows[i].speed && action.wait == rows[i].wait &&
                          action.flags == rows[i].flags && (action.crush > 0) == n,
                      "%s", rows[i].special);
            const stoa_wall_group *group = &map->source.groups[n];
            cr_expect(group->shifts.low.x <= action.shift.x &&
                          action.shift.x <= group->shifts.high.x &&
                          group->most_turn - group->least_turn >= fabsf(action.angle),
                      "%s", rows[i].special);
        }
        cr_expect_neq(stoa_map_digest(map), last_digest);
        last_digest = stoa_map_digest(map);
    }
    const stoa_map *map = open_pair("special = 87;");
    cr_expect(map->trigger_count == 1 && map->triggers[0].action.kind == STOA_DO_STOP_WALLS);
}

FORMATS_TEST(polyobjects, a_missing_part_is_named) {
    const stoa_map *map =
        open_udmf(.lines = {[2] = "special = 7; arg0 = 5; arg1 = 8; playeruse = true;"},
                  .more = square(0, "", "", 9300, 9303));
    cr_expect_eq(notes_with(&map->warnings, "polyobject 1 has no lines"), 1);
    cr_expect_eq(notes_with(&map->warnings, "polyobject 5 has no anchor"), 1);
    cr_expect_eq(notes_with(&map->unsupported, "hurt at a touch"), 1);
    cr_expect(!map->trigger_count && !map->source.group_count);
}

// The sample's monster has the number of Hexen's start spot.
FORMATS_TEST(polyobjects, hexens_own_things_count_only_beside_its_anchor) {
    sample_map binary = sample_binary_map(arena, true, 0, 0);
    cr_expect_eq(open_map("a.wad", sample_map_wad(arena, "MAP01", binary))->things[1].kind,
                 STOA_THING_ACTOR);
    for (int i = 0; i < 4; i++) {
        sample_put(&binary.vertices, "hh", 1000 + 16 * (i == 1 || i == 2), 1000 + 16 * (i > 1));
        sample_put(&binary.lines, "hhhbbbbbbhh", 6 + i, 6 + (i + 1) % 4, 1 | 1 << 10,
                   i == 0   ? 1
                   : i == 1 ? 7
                            : 0,
                   3, i == 1 ? 8 : 0, i == 1 ? 64 : 0, 0, 0, 1, 0xffff);
    }
    sample_put(&binary.things, "hhhhhhhbbbbbb", 0, 1000, 1000, 0, 3, 3000, 0x7e7, 0, 0, 0, 0, 0, 0);
    sample_put(&binary.things, "hhhhhhhbbbbbb", 0, 64, 16, 0, 3, 3002, 0x7e7, 0, 0, 0, 0, 0, 0);
    const stoa_map *map = open_map("b.wad", sample_map_wad(arena, "MAP01", binary));
    cr_expect(map->things[2].kind == STOA_THING_MARKER && map->things[3].kind == STOA_THING_MARKER);
    cr_expect_eq(stoa_level_sector_at(map->level, (stoa_vec2){72, 24}), STOA_NONE);
    cr_assert_eq(map->trigger_count, 1);
    cr_expect(map->triggers[0].when == STOA_WHEN_USED && map->triggers[0].action.angle == 90 &&
              map->triggers[0].action.crush);
}
