#include "fixture.h"

#include <stoa/space.h>

#include <ctype.h>
#include <math.h>

static sample wad_of(sample text) {
    return sample_wad(arena,
                      SAMPLE_FILES({.name = "MAP01"}, {"TEXTMAP", text}, {.name = "ENDMAP"}));
}

static void expect_floor(const stoa_map *map, uint32_t sector, double x, double y, double height) {
    double found = stoa_floor_at(stoa_level_at_rest(map->level), sector, x, y);
    cr_expect_lt(fabs(found - height), 1e-3, "the floor at (%g, %g) is %g, not %g", x, y, found,
                 height);
}

FORMATS_TEST(udmf, unknown_keys_and_blocks_are_skipped) {
    uint64_t clean = stoa_level_fingerprint(open_udmf(0)->level);
    const stoa_map *map =
        open_udmf(.lines = {"comment = \"a } ; \\\" b\"; user_x = -1.5e3; odd = keyword;"},
                  .more =
                      "ee_compat = true; /* vertex { */ future { a = 1; inner { } } // sector {");
    cr_expect_eq(stoa_level_fingerprint(map->level), clean);
    cr_expect_eq(map->unsupported.count, 0);
}

FORMATS_TEST(udmf, a_bom_crlf_and_capitals_change_nothing) {
    sample clean = sample_textmap(arena, &(sample_udmf){.sectors = {"lightlevel = 0x80;"}});
    uint64_t expected = stoa_level_fingerprint(open_map("a.wad", wad_of(clean))->level);
    sample saved = sample_text(arena, "\xef\xbb\xbf");
    for (size_t i = 0; i < clean.size; i++) {
        if (clean.data[i] == '\n') sample_put(&saved, "bbb", '\r', '\n', '\r');
        if (clean.data[i] != ' ') sample_put(&saved, "b", toupper(clean.data[i]));
    }
    const stoa_map *map = open_map("b.wad", wad_of(saved));
    cr_expect_eq(stoa_level_fingerprint(map->level), expected);
    cr_expect_eq(map->source.sectors[0].light, 128.0f / 255);
}

FORMATS_TEST(udmf, a_mistake_is_named_with_its_line) {
    const char *const mistakes[][2] = {
        {"\n\nvertex { x = 1,5; }", "TEXTMAP: line 3: expected ';', but found \",\""},
        {"vertex { x = nan; }", "expected a number"},
        {"vertex { x = 1e99; }", "expected a number"},
        {"linedef { blocking = 1; }", "expected true or false"},
        {"sector { texturefloor = FLAT; }", "expected a string"},
        {"thing { x = 1.0;\nthing { }", "line 2: expected a '}'"},
        {"thing { x = 1.0;", "but the text ends"},
        {"a = \"open;\n\n", "line 1: a string that never ends"},
        {"\n/* open\n", "line 2: a comment that never ends"},
        {"\xff\xfen", "UTF-16"},
        {"sector { } linedef { }", "line 0: names no vertex"},
    };
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++)
        expect_refused("bad.wad", wad_of(sample_text(arena, "%s", mistakes[i][0])),
                       STOA_ERR_BAD_DATA, mistakes[i][1]);
}

FORMATS_TEST(udmf, limits_are_kept) {
    sample text = {.arena = arena};
    for (int i = 0; i <= 2000000; i++) sample_append(&text, "vertex{}", 8);
    expect_refused("many.wad", wad_of(text), STOA_ERR_LIMIT, "more than 2000000 vertex blocks");
    expect_refused("long.wad", wad_of(sample_text(arena, "a = \"%20000d\";", 1)), STOA_ERR_BAD_DATA,
                   "over 16383 bytes");
    expect_refused("far.wad", sample_udmf_wad(arena, &(sample_udmf){.start = "height = 1e9;"}),
                   STOA_ERR_LIMIT, "thing 0 is not within");
}

FORMATS_TEST(udmf, the_namespace_picks_the_table_of_specials) {
    const stoa_map *map =
        open_udmf(.name_space = "doom", .sectors = {"special = 9;", "special = 1024;"});
    cr_expect(map->counts.secrets == 1 && map->specials[0].sector == 0 && map->specials[0].secret);
    cr_expect_eq(notes_with(&map->unsupported, "sector special 1024"), 1);
    const char *const others[] = {"zdoom", "DSDA"};
    for (int i = 0; i < 2; i++) {
        map = open_udmf(.name_space = others[i], .sectors = {"special = 9;", "special = 1024;"});
        cr_expect(map->special_count == 1 && map->specials[0].sector == 1 &&
                  map->specials[0].secret);
        cr_expect_eq(notes_with(&map->unsupported, "sector special 9"), 1);
    }
    map = open_udmf(.name_space = "strife", .lines = {[2] = "special = 182;"});
    cr_expect_eq(notes_with(&map->unsupported, "namespace \"strife\""), 1);
    cr_expect_eq(map->source.lines[2].flags & STOA_WALL_MIRROR, 0);
}

FORMATS_TEST(udmf, what_does_not_run_is_listed_once) {
    const stoa_map *map = open_udmf(.lines = {"special = 81;", "special = 82;", "special = 998;",
                                              "special = 998;", "special = 997;", "special = 999;"},
                                    .sectors = {"floor_reflect = 0.5;", "desaturation = 0.0;"});
    const char *const expected[] = {"scripts", "line special 997", "line special 998",
                                    "line special 999", "reflecting floors"};
    for (int i = 0; i < 5; i++) cr_expect_eq(notes_with(&map->unsupported, expected[i]), 1);
    cr_expect_eq(map->unsupported.count, 5);
}

FORMATS_TEST(udmf, a_sector_has_a_record_for_each_of_its_tags) {
    const stoa_map *map = open_udmf(.sectors = {[1] = "moreids = \"7 5\"; damageamount = 3;"});
    cr_assert_eq(map->special_count, 3);
    cr_expect(map->specials[0].tag == 1 && map->specials[1].tag == 5 && map->specials[2].tag == 7);
    cr_expect_eq(map->specials[2].damage, 3);
}

FORMATS_TEST(udmf, slopes_by_equation_alignment_and_copy) {
    const stoa_map *map = open_udmf(.sectors = {"floorplane_a = 0.0; floorplane_b = -0.6; "
                                                "floorplane_c = 0.8; floorplane_d = -8.0;"});
    expect_floor(map, 0, 50, 0, 10);
    expect_floor(map, 0, 50, 100, 85);
    cr_expect_eq(map->start.position.z, 58);

    map = open_udmf(.lines = {"special = 181; arg0 = 2;", "special = 118; arg0 = 1;"});
    expect_floor(map, 1, 128, 30, 0);
    expect_floor(map, 1, 256, 90, 16);
    expect_floor(map, 0, 0, 0, -16);

    map =
        open_udmf(.lines = {"special = 181; arg1 = 1;"}, .sectors = {[1] = "heightceiling = 64;"});
    cr_expect_eq(stoa_ceiling_at(stoa_level_at_rest(map->level), 0, 64, 9), 96);
    expect_floor(map, 0, 64, 9, 0);
}

FORMATS_TEST(udmf, slopes_by_vertex_heights_and_things) {
    const stoa_map *map = open_udmf(
            .more =
                "vertex { x = 0.0; y = 200.0; zfloor = 40.0; } vertex { x = 0.0; y = 300.0; }"
                "vertex { x = 100.0; y = 200.0; } sector { heightfloor = 8; heightceiling = 99; }"
                "sidedef { sector = 2; } linedef { v1 = 6; v2 = 7; sidefront = 8; }"
                "linedef { v1 = 8; v2 = 6; sidefront = 8; } linedef { v1 = 7; v2 = 8; sidefront = "
                "8; }"
                "thing { x = 100.0; y = 200.0; height = 20.0; type = 1504; }");
    expect_floor(map, 2, 0, 200, 40);
    expect_floor(map, 2, 0, 300, 8);
    expect_floor(map, 2, 100, 200, 20);

    map = open_udmf(.lines = {[2] = "id = 4;"},
                    .more = "thing { x = 64.0; y = 9.0; height = 32.0; type = 9500; arg0 = 4; }"
                            "thing { x = 192.0; y = 64.0; angle = 90; type = 9502; arg0 = 45; }");
    expect_floor(map, 0, 128, 99, 64);
    expect_floor(map, 1, 130, 74, 6);
    cr_expect_eq(map->things[2].kind, STOA_THING_MARKER);
}

static const stoa_wall *wall_of(const stoa_map *map, uint32_t line) {
    const stoa_wall *wall = stoa_level_walls(map->level);
    while (wall->line != line) wall++;
    return wall;
}

FORMATS_TEST(udmf, mirrors_and_portals_become_links) {
    const stoa_map *map = open_udmf(.lines = {[2] = "special = 156; arg0 = 3; arg2 = 2; arg3 = 1;",
                                              [3] = "special = 182;",
                                              [4] = "id = 3;",
                                              [5] = "special = 156; arg0 = 8;"});
    cr_expect(wall_of(map, 3)->flags & STOA_WALL_MIRROR && wall_of(map, 3)->link != STOA_NONE);
    cr_expect_eq(notes_with(&map->warnings, "line 5 is a portal to id 8"), 1);
    float turn;
    stoa_place out = stoa_follow(stoa_level_at_rest(map->level), (stoa_place){{8, 32, 0}, 0},
                                 (stoa_vec3){-8, 32, 0}, &turn);
    cr_expect(out.sector == 1 && out.position.x == 224 && out.position.y == 120 &&
              out.position.z == 16);
    cr_expect_eq(turn, 90);
}

FORMATS_TEST(udmf, a_hexen_portal_carries_its_own_id) {
    sample_map source = sample_binary_map(arena, true, 0, 0);
    const uint8_t west[] = {156, 2, 1, 2}, east[] = {156, 1, 2, 2};
    for (int i = 0; i < 4; i++) {
        source.lines.data[2 * 16 + 6 + i] = west[i];
        source.lines.data[5 * 16 + 6 + i] = east[i];
    }
    const stoa_map *map = open_map("a.wad", sample_map_wad(arena, "MAP01", source));
    cr_expect(wall_of(map, 2)->behind == 1 && wall_of(map, 5)->behind == 0);
}

FORMATS_TEST(udmf, light_things_become_lights) {
    const stoa_map *map =
        open_udmf(.more = "thing { x = 140.0; y = 9.0; height = 40.0; type = 9830; "
                          "arg0 = 255; arg1 = 51; arg3 = 100; }");
    const stoa_thing *light = &map->things[2];
    cr_expect(light->kind == STOA_THING_LIGHT && light->radius == 200 && light->position.z == 56);
    cr_expect(light->color.r == 1 && light->color.g == 0.2f && light->color.b == 0);
}

FORMATS_TEST(udmf, offsets_scales_and_lights_reach_the_level) {
    const stoa_map *map = open_udmf(.sides = {"offsetx = 3; offsetx_bottom = 0.5; scaley_bottom = "
                                              "-2.0; light = 211; lightabsolute = true;"},
                                    .sectors = {"rotationfloor = 90.0; xscalefloor = 2.0; "
                                                "xpanningfloor = 4.0; lightcolor = 0xff0033;"});
    const stoa_wall_look *look = &map->source.lines[0].front.look;
    cr_expect(look->lower.offset.x == 3.5f && look->lower.scale.y == -2);
    cr_expect_lt(fabsf(look->light - 0.2f), 1e-6);
    const stoa_sector *sector = &map->source.sectors[0];
    cr_expect(sector->floor.u_axis.y == -2 && sector->floor.v_axis.x == -1 &&
              sector->floor.offset.x == 8);
    cr_expect(sector->tint.r == 1 && sector->tint.g == 0 && sector->tint.b == 0.2f);
}
