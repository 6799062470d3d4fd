// What someone who writes rooms, themes and encounters can count on.
#include "explorer.h"
#include "floor_fixture.h"

#include <stoa/file.h>

#include <stdio.h>
#include <string.h>

#define MINE "undercroft/rooms/mine.yaml"
#define EAGER                                                                                      \
    "version: 1\nweight: 100000\nsize: [256, 256]\nitems:\n  - {box: [-256, -256, 256, 256]}\n"

static char *copy_of_floor(uint64_t seed, uint32_t depth) {
    return strdup(fixture_generate(seed, depth).yaml);
}

static void expect_error(const char *place, const char *words) {
    stoa_error err = {0};
    floor_text floor;
    cr_expect_not(fixture_try(1, 1, &floor, &err), "nothing said \"%s\"", words);
    cr_expect(strstr(err.message, place) && strstr(err.message, words), "\"%s\" lacks %s or \"%s\"",
              err.message, place, words);
}

FLOOR_TEST(files, a_floor_depends_on_its_seed_and_depth_alone) {
    char *first = copy_of_floor(7, 3);
    cr_expect_str_neq(fixture_generate(7, 4).yaml, first);
    cr_expect_str_neq(fixture_generate(7 + (1ull << 32), 3).yaml, first);
    fixture_edit("undercroft/rooms/nave.yaml", "version: 1\n", "\xef\xbb\xbfVersion: 1\r\n\r\n");
    fixture_write("undercroft/rooms/nave.yaml~", "an editor's backup: [");
    cr_expect_str_eq(fixture_generate(7, 3).yaml, first);
    free(first);
}

FLOOR_TEST(files, no_floor_of_a_run_has_the_title_of_another) {
    char titles[FLOOR_COUNT][64];
    for (uint32_t depth = 1; depth <= FLOOR_COUNT; depth++) {
        snprintf(titles[depth - 1], sizeof *titles, "%s", fixture_generate(3, depth).title);
        for (uint32_t above = 1; above < depth; above++)
            cr_expect_str_neq(titles[above - 1], titles[depth - 1]);
    }
}

FLOOR_TEST(files, the_room_in_the_manual_appears_and_can_be_walked) {
    stoa_arena arena = {0};
    stoa_error err;
    size_t size;
    char *manual = stoa_file_read(MANUAL, 1 << 20, &size, &err);
    cr_assert(manual, "%s", err.message);
    char *room = strstr(manual, "```yaml\n") + strlen("```yaml\n");
    *strstr(room, "```") = '\0';
    fixture_write(MINE,
                  stoa_arena_print(&arena, "%s  - {actor: crystal, at: [-256, -224]}\n", room));
    for (uint32_t depth = 1; depth <= 2; depth++) {
        const char *yaml = fixture_generate(1, depth).yaml;
        cr_expect(strstr(yaml, "crystal"), "floor %u lacks it", depth);
        fixture_enter(yaml);
        cr_expect_eq(fixture->map->warnings.count, 0);
        cr_expect_str_empty(explore(fixture, false).fault);
    }
    stoa_arena_release(&arena);
    free(manual);
}

FLOOR_TEST(files, a_pack_replaces_themes_and_encounters) {
    fixture_edit("undercroft/themes/tomb.yaml", "depths: [1,", "depths: [2,");
    fixture_edit("undercroft/themes/crypt.yaml", "rock: ", "rock: ZIMMER8 #");
    fixture_edit("undercroft/encounters.yaml", "gifts: [", "gifts: [area_map, ");
    fixture_write(MINE, EAGER
                  "  - {actor: crystal, if: $depth - 1}\n  - {actor: pilgrim}\nthemes: [crypt]");
    const char *yaml = fixture_generate(1, 1).yaml;
    cr_expect(strstr(yaml, "ZIMMER8") && strstr(yaml, "area_map") && strstr(yaml, "pilgrim"));
    cr_expect_not(strstr(yaml, "crystal"));
}

FLOOR_TEST(files, a_bad_room_is_refused_with_its_line) {
    const char *const cases[][2] = {
        {EAGER "  - {box: [0, 0, $wide, 8]}", "nothing is called $wide"},
        {EAGER "  - {box: [0, 0, $depth +, 8]}", "expected a number"},
        {EAGER "  - {box: [0, 0, $depth / 0, 8]}", "divides by 0"},
        {EAGER "  - {use: gargoyle}", "no part \"gargoyle\""},
        {EAGER "  - {box: [0, 0, 8, 8], flor: 8}", "flor"},
        {EAGER "  - {actor: candle, at: [9000, 9000]}", "outside the level"},
        {EAGER "  - just a word", "expected an item"},
        {EAGER "  - {box: [0, 0, 8, 8], walls: {offset: [1]}}", "expected a texture"},
        {EAGER "colour: red", "colour"},
        {EAGER "roles: [attic]", "attic"},
        {EAGER "themes: [attic]", "has no \"attic\""},
        {EAGER "depths: [3, 9]", "8"},
        {EAGER "vary: [1, 2]", "expected names"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fixture_write(MINE, cases[i][0]);
        expect_error(MINE ":6", cases[i][1]);
    }
    fixture_write(MINE, EAGER "doors: {east: 64, north: 64, west: 64, south: 64}");
    expect_error(MINE ":3", "must reach each door");
}

FLOOR_TEST(files, a_part_within_itself_is_refused) {
    fixture_edit("undercroft/parts.yaml", "parts:\n",
                 "parts:\n  knot: [{use: knot}, {use: knot}]\n");
    fixture_write(MINE, EAGER "  - {use: knot}");
    expect_error("undercroft/parts.yaml:9", "within itself");
}

FLOOR_TEST(files, bad_encounters_and_themes_are_refused_with_their_place) {
    const char *const cases[][3] = {
        {"gifts: [", "gifts: [teapot, ", "no actor \"teapot\""},
        {"pack: [", "pack: [barrel, ", "`costs` has no \"barrel\""},
        {"rooms: ", "rooms: 9", "24"},
        {"version: 1", "version: 2", "version"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fixture_edit("undercroft/encounters.yaml", cases[i][0], cases[i][1]);
        expect_error("undercroft/encounters.yaml:", cases[i][2]);
    }
    fixture_write("undercroft/themes/bare.yaml", "version: 1\ntitles: []");
    expect_error("undercroft/themes/bare.yaml:2", "one or more");
}
