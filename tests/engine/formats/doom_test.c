// The binary formats of Doom and Hexen.
#include "fixture.h"

#include <stoa/private/game_info.h>
#include <stoa/space.h>

static stoa_map *open_binary(sample_map map) {
    return open_map("map.wad", sample_map_wad(arena, "MAP01", map));
}

static void expect_map_refused(sample_map map, const char *cause) {
    expect_refused("bad.wad", sample_map_wad(arena, "MAP01", map), STOA_ERR_BAD_DATA, cause);
}

FORMATS_TEST(doom, both_formats_and_udmf_give_the_same_level) {
    uint64_t from_text = stoa_level_fingerprint(open_udmf(0)->level);
    for (int hexen = 0; hexen < 2; hexen++) {
        const stoa_map *map = open_binary(sample_binary_map(arena, hexen, 0, 0));
        cr_expect_str_eq(map->format, hexen ? "hexen" : "doom");
        cr_expect_eq(stoa_level_fingerprint(map->level), from_text);
        cr_expect(map->start.position.x == 32 && map->start.sector == 0);
        cr_expect(map->things[1].sector == 1 && map->things[1].position.z == (hexen ? 24 : 16));
        cr_expect(map->things[1].flags == STOA_THING_ALL_MODES && map->counts.kills[0] == 1);
    }
}

FORMATS_TEST(doom, walls_along_the_axes_are_lighter_or_darker) {
    sample_map source = sample_binary_map(arena, false, 0, 0);
    source.vertices.data[5 * 4] += 9; // Tilts the east wall.
    const stoa_line_desc *lines = open_binary(source)->source.lines;
    cr_expect_eq(lines[1].front.look.light, -16.0f / 255);
    cr_expect_eq(lines[2].front.look.light, 16.0f / 255);
    cr_expect_eq(lines[5].front.look.light, 0);
}

FORMATS_TEST(doom, pegging_picks_the_anchors) {
    const stoa_wall_look *look = &open_udmf(0)->source.lines[0].front.look;
    cr_expect(look->upper.anchor == STOA_ANCHOR_CEILING_BEHIND &&
              look->middle.anchor == STOA_ANCHOR_CEILING &&
              look->lower.anchor == STOA_ANCHOR_FLOOR_BEHIND);
    look = &open_udmf(.lines = {"dontpegtop = true; dontpegbottom = true;"})
                ->source.lines[0]
                .front.look;
    cr_expect(look->upper.anchor == STOA_ANCHOR_CEILING &&
              look->middle.anchor == STOA_ANCHOR_FLOOR &&
              look->lower.anchor == STOA_ANCHOR_CEILING);
    const char *sky = "textureceiling = \"F_SKY1\";";
    look = &open_udmf(.sectors = {sky, sky}, .sides = {"texturetop = \"A\";"})
                ->source.lines[0]
                .front.look;
    cr_expect_eq(look->upper.texture, 0, "there is no upper wall between two skies");
}

FORMATS_TEST(doom, line_specials_become_triggers_by_the_format_s_own_table) {
    const stoa_map *map = open_binary(sample_binary_map(arena, false, 62, 0));
    cr_assert_eq(map->trigger_count, 1);
    cr_expect_eq(map->triggers[0].action.kind, STOA_DO_LIFT);
    cr_expect(map->triggers[0].when == STOA_WHEN_USED && map->triggers[0].repeats &&
              map->triggers[0].target == 1);
    map = open_binary(sample_binary_map(arena, false, 0x3c06, 0)); // Boom's door, opened by hand.
    cr_expect_eq(map->triggers[0].action.kind, STOA_DO_DOOR);
    cr_expect_eq(map->triggers[0].target, 0);

    cr_expect_eq(open_binary(sample_binary_map(arena, false, 181, 0))->triggers[0].action.kind,
                 STOA_DO_LIFT);
    map = open_binary(sample_binary_map(arena, true, 181, 0));
    cr_expect(map->trigger_count == 0 && map->source.sectors[0].floor.slope.x == 0.125f);
}

FORMATS_TEST(doom, an_inconsistent_map_is_refused_with_the_place) {
    sample_map map = sample_binary_map(arena, false, 0, 0);
    map.lines.data[3 * 14] = 99;
    expect_map_refused(map, "MAP01: line 3: names vertex 99, but the map has 6");
    map = sample_binary_map(arena, false, 0, 0);
    map.sectors.size = 0;
    expect_map_refused(map, "no sectors");
    expect_refused("bad.wad",
                   sample_wad(arena, SAMPLE_FILES({.name = "MAP01"}, {"THINGS", map.things})),
                   STOA_ERR_BAD_DATA, "the VERTEXES lump is missing");
}

FORMATS_TEST(doom, a_line_with_only_a_back_is_turned_round) {
    sample_map source = sample_binary_map(arena, false, 0, 0);
    source.lines.size -= 14;
    sample_put(&source.lines, "hhhhhhh", 1, 5, 0, 0, 0, -1, 6);
    sample_put(&source.lines, "hhhhhhh", 2, 4, 0, 0, 0, -1, -1);
    const stoa_map *map = open_binary(source);
    cr_expect_eq(notes_with(&map->warnings, "has no front side"), 2);
    cr_expect_eq(stoa_level_wall_count(map->level), 8);
}

FORMATS_TEST(doom, the_start_is_the_last_one_or_else_somewhere_to_stand) {
    const stoa_map *map = open_udmf(.more = "thing { x = 200.0; y = 9.0; type = 1; }");
    cr_expect(map->start.position.x == 200 && map->start.position.z == 16);
    map = open_udmf(.start = "type = 11;");
    cr_expect(map->start.position.x == 32 && notes_with(&map->warnings, "no start") == 1);
    map = open_udmf(.start = "x = -500.0;");
    stoa_vec2 at = {map->start.position.x, map->start.position.y};
    cr_expect(stoa_sector_contains(stoa_level_at_rest(map->level), map->start.sector, at));
    cr_expect_eq(notes_with(&map->warnings, "no start"), 1);
}

FORMATS_TEST(doom, the_sky_goes_by_the_map_s_name_unless_mapinfo_says) {
    sample_map source = sample_binary_map(arena, false, 0, 0);
    const char *const names[][2] = {{"MAP11", "SKY1"},
                                    {"map12", "SKY2"},
                                    {"MAP21", "SKY3"},
                                    {"E4M1", "SKY4"},
                                    {"ARENA99", "SKY1"}};
    for (int i = 0; i < 5; i++)
        cr_expect_str_eq(
            open_map("a.wad", sample_map_wad(arena, names[i][0], source))->sky.panorama,
            names[i][1]);
    const char *const infos[][3] = {
        {"MAPINFO", "map 1 \"One\"\nsky1 OLD 0\nmap 2 \"Two\"\nsky1 NO 0", "OLD"},
        {"ZMAPINFO", "defaultmap { sky1 = \"ALL\" } map MAP02 \"Two\" { sky1 = \"NO\" }", "ALL"},
        {"UMAPINFO", "MAP map01 { levelname = \"One\" skytexture = \"NEW\" }", "NEW"},
    };
    for (int i = 0; i < 3; i++) {
        add_file(infos[i][0], sample_text(arena, "%s", infos[i][1]));
        cr_expect_str_eq(open_binary(source)->sky.panorama, infos[i][2]);
    }
}

FORMATS_TEST(doom, map_info_names_the_music) {
    sample_map source = sample_binary_map(arena, false, 0, 0);
    cr_expect_null(open_binary(source)->music);
    const char *const infos[][3] = {
        {"MAPINFO", "map 1 \"One\"\nmusic D_OLD\nclusterdef 1\nmusic D_STORY", "D_OLD"},
        {"ZMAPINFO", "map MAP01 { music = \"$MUSIC_TENSE\" } cluster 1 { music = NO }", "TENSE"},
        {"UMAPINFO", "map MAP01 { music = \"D_NEW\" } map MAP02 { music = \"NO\" }", "D_NEW"},
    };
    for (int i = 0; i < 3; i++) {
        add_file(infos[i][0], sample_text(arena, "%s", infos[i][1]));
        cr_expect_str_eq(open_binary(source)->music, infos[i][2]);
    }
}

static void expect_described_by(const char *lump) {
    const stoa_map *map = open_binary(sample_binary_map(arena, false, 0, 0));
    stoa_game_info info;
    cr_assert(stoa_game_info_read(opened.packs, arena, &info, &err), "%s", err.message);
    cr_expect_str_eq(stoa_game_info_level(&info, "MAP01")->title, lump);
    cr_expect_str_eq(map->sky.panorama, lump);
    cr_expect_str_eq(map->music, "D_LAST");
}

FORMATS_TEST(doom, the_same_lump_wins_for_the_title_and_the_sky) {
    static const char *const names[] = {"MAPINFO", "ZMAPINFO", "UMAPINFO"};
    sample_file lumps[4] = {0};
    for (uint32_t i = 0; i < 3; i++) {
        lumps[i] = (sample_file){names[i],
                                 sample_text(arena, "map MAP01 {\nlevelname = %s\nsky1 = %s\n%s\n}",
                                             names[i], names[i], i ? "" : "music = D_LAST")};
        add_file(i == 0 ? "a.wad" : i == 1 ? "b.wad" : "c.wad", sample_wad(arena, lumps));
        expect_described_by(names[i]);
    }
    add_file("later.wad", sample_wad(arena, SAMPLE_FILES(lumps[0])));
    expect_described_by("MAPINFO");
}

FORMATS_TEST(doom, boom_lends_light_and_translucency) {
    const stoa_map *map =
        open_udmf(.name_space = "doom", .lines = {"special = 260;", "special = 213; id = 1;"},
                  .sectors = {"lightlevel = 255;"});
    cr_expect_gt(map->source.lines[0].back.look.translucency, 0.3f);
    cr_expect_eq(map->source.sectors[1].light + map->source.sectors[1].floor.light, 1);
    cr_expect_eq(map->source.sectors[1].ceiling.light, 0);
}
