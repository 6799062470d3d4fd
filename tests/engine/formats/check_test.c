#include "fixture.h"

#include <stoa/map_tools.h>
#include <stoa/space.h>

static stoa_map *open_dirty_map(void) {
    return open_udmf(.lines = {[5] = "v2 = 4;"}, .sides = {"texturebottom = \"-\";"},
                     .more = "sector { } thing { x = -40.0; y = 7.0; type = 2035; }"
                             "vertex { x = 60.0; y = 100.0; } vertex { x = 60.0; y = 140.0; }"
                             "linedef { v1 = 6; v2 = 7; sidefront = 1; sideback = 1; }");
}

FORMATS_TEST(check, each_fault_is_told_with_its_number_and_play_goes_on) {
    stoa_map *map = open_dirty_map();
    uint32_t before = map->warnings.count;
    cr_assert(stoa_map_check(map, NULL));
    const char *const faults[] = {
        "sector 1 is not closed at (256, 0)",       "lines 3 and 7 cross at (60, 128)",
        "line 5 at (256, 128) has no length",       "thing 2 at (-40, 7) is outside the level",
        "line 0 at (128, 64) is missing its lower", "sector 2 is unused",
    };
    for (int i = 0; i < 6; i++)
        cr_expect_eq(notes_with(&map->warnings, faults[i]), 1, "%s", faults[i]);
    cr_expect_eq(map->warnings.count, before + 6);
    cr_expect_eq(stoa_level_sector_at(map->level, (stoa_vec2){250, 64}), 1);
}

static uint32_t count_red(const stoa_map *map, uint32_t first_column, uint32_t end_column) {
    stoa_frame frame = {0};
    cr_assert(stoa_frame_resize(&frame, 400, 300, NULL) && stoa_map_plot(map, &frame, NULL));
    uint32_t count = 0;
    for (uint32_t x = first_column; x < end_column; x++)
        for (uint32_t y = 30; y < frame.height; y++) { // Below the legend.
            stoa_pixel pixel = frame.pixels[x * frame.stride + y];
            count += (pixel & 255) > 200 && (pixel >> 8 & 255) < 80 && (pixel >> 16 & 255) < 80;
        }
    stoa_frame_release(&frame);
    return count;
}

FORMATS_TEST(check, the_plot_marks_a_gap_where_it_is) {
    cr_expect_eq(count_red(open_udmf(0), 0, 400), 0);
    const stoa_map *map = open_dirty_map();
    cr_expect_eq(count_red(map, 0, 350), 0);
    cr_expect_gt(count_red(map, 350, 400), 20);
}

FORMATS_TEST(check, freedoom_s_known_faults_are_found) {
    const char *const faults[][3] = {{"freedoom1.wad", "E3M7", "thing 163 at"},
                                     {"freedoom2.wad", "MAP20", " cross at"}};
    for (int i = 0; i < 2; i++) {
        test_map_close(&opened);
        opened = test_map_open(faults[i][0], NULL, faults[i][1]);
        cr_assert(stoa_map_check(opened.map, NULL));
        cr_expect_gt(notes_with(&opened.map->warnings, faults[i][2]), 0, "%s", faults[i][1]);
    }
}

FORMATS_TEST(check, notes_stop_at_their_limit) {
    stoa_map *map = open_udmf(0);
    for (int i = 0; i < 2 * STOA_MAP_MAX_NOTES; i++) stoa_map_unsupported(map, "feature %d", i);
    cr_assert_eq(map->unsupported.count, STOA_MAP_MAX_NOTES + 1);
    cr_expect_str_eq(map->unsupported.lines[STOA_MAP_MAX_NOTES], "the rest are left out");
}
