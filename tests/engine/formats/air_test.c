// Fog, glow, skies and pulsing lights in the Doom formats.
#include "fixture.h"

#include <stoa/digest.h>

#include <math.h>

static bool is_color(stoa_rgb color, int red, int green, int blue) {
    return lroundf(color.r * 255) == red && lroundf(color.g * 255) == green &&
           lroundf(color.b * 255) == blue;
}

FORMATS_TEST(air, udmf_gives_fog_and_glow_and_the_digest_stays) {
    uint64_t plain = stoa_map_digest(open_udmf(.more = ""));
    const stoa_map *map =
        open_udmf(.sectors = {"fadecolor = 1056816; floorglowcolor = 255; floorglowheight = 18.0;"
                              "ceilingglowcolor = -1; ceilingglowheight = 64.0;",
                              "fadecolor = 255; fogdensity = 272; ceilingglowheight = 9.0;"});
    const stoa_sector *sectors = map->source.sectors;
    cr_expect(is_color(sectors[0].fog, 0x10, 0x20, 0x30));
    cr_expect_float_eq(sectors[0].fog_distance, 467, 1);
    cr_expect_float_eq(sectors[1].fog_distance, 326, 1);
    cr_expect(is_color(sectors[0].floor.glow, 0, 0, 255) && sectors[0].floor.glow_reach == 18);
    cr_expect(sectors[0].ceiling.glow_reach == 0 && sectors[1].ceiling.glow_reach == 0);
    cr_expect(!map->unsupported.count && !map->skipped.count);
    cr_expect_eq(stoa_map_digest(map), plain);
}

FORMATS_TEST(air, specials_colour_sectors_as_the_map_loads) {
    const stoa_map *map =
        open_udmf(.lines = {"special = 190; arg0 = 1; arg1 = 1;"},
                  .sides = {"texturetop = \"FF8000\"; texturebottom = \"0000a0\";"});
    const stoa_sector *sectors = map->source.sectors;
    cr_expect(is_color(sectors[1].tint, 255, 128, 0) && is_color(sectors[1].fog, 0, 0, 160));
    cr_expect(sectors[0].fog_distance == 0 && sectors[1].fog_distance > 0);
    cr_expect(!map->unsupported.count && !notes_with(&map->warnings, "FF8000"));

    map = open_udmf(.lines = {"special = 213; arg0 = 1; arg1 = 9; arg2 = 8; arg3 = 7;"});
    cr_expect(is_color(map->source.sectors[1].fog, 9, 8, 7) && !map->unsupported.count);
    map = open_udmf(.lines = {"special = 213; arg0 = 1; arg1 = 9; playercross = true;"});
    cr_expect_eq(map->source.sectors[1].fog_distance, 0);
    cr_expect_eq(notes_with(&map->unsupported, "fog that changes in play"), 1);
}

FORMATS_TEST(air, mapinfo_fogs_the_sectors_that_have_none) {
    add_file("ZMAPINFO",
             sample_text(arena, "map MAP01 {\nfade = \"10 20 3\"\noutsidefog = \"#A0b0C0\"\n}"));
    const stoa_sector *sectors =
        open_udmf(.sectors = {NULL, "textureceiling = \"F_SKY1\";"})->source.sectors;
    cr_expect(is_color(sectors[0].fog, 16, 32, 3) && is_color(sectors[1].fog, 160, 176, 192));
    cr_expect(is_color(open_udmf(.sectors = {"fadecolor = 5;"})->source.sectors->fog, 0, 0, 5));
    add_file("ZMAPINFO", sample_text(arena, "map MAP01 {\nfade = \"mauve\"\n}"));
    cr_expect_eq(notes_with(&open_udmf(.more = "")->unsupported, "mauve"), 1);
}

FORMATS_TEST(air, a_line_gives_its_sky_to_the_sectors_of_its_tag) {
    static const char *const cases[][2] = {
        {"doom", "special = 271; id = 1;"},
        {"doom", "special = 272; id = 1;"},
        {"zdoom", "special = 190; arg0 = 1; arg1 = 255;"},
        {"zdoom", "special = 190; arg0 = 1; arg1 = 255; arg2 = 1;"},
    };
    const char *open = "textureceiling = \"F_SKY1\";";
    for (int i = 0; i < 4; i++) {
        const stoa_map *map =
            open_udmf(.name_space = cases[i][0], .lines = {[2] = cases[i][1]},
                      .sides = {[2] = "texturetop = \"NIGHT\"; offsetx = 640; offsety = -7;"},
                      .sectors = {open, open});
        cr_assert(map->more_sky_count == 1 && !map->unsupported.count, "%s", cases[i][1]);
        stoa_panorama_layout layout = map->more_skies->layout;
        cr_expect_str_eq(map->sky.panorama, "SKY1");
        cr_expect_str_eq(map->more_skies->panorama, "NIGHT");
        cr_expect(layout.offset.x == 10 && layout.offset.y == -7 && layout.flipped == !(i % 2));
        cr_expect(!map->source.sectors[0].ceiling.sky_number &&
                  map->source.sectors[1].ceiling.sky_number == 1);
    }
    const stoa_sector *sectors =
        open_udmf(.name_space = "doom", .lines = {[2] = "special = 271;"},
                  .sides = {[2] = "texturetop = \"NIGHT\";"}, .sectors = {open, open})
            ->source.sectors;
    cr_expect(sectors[0].ceiling.sky_number == 1 && !sectors[1].ceiling.sky_number, "tag 0");
}

FORMATS_TEST(air, light_things_pulse_by_their_arguments) {
    const stoa_pulse expected[] = {
        {0},
        {.wave = STOA_WAVE_SINE, .period = 2, .growth = -80},
        {.wave = STOA_WAVE_FLICKER, .period = 1.0f / 35, .share = 70.0f / 360, .growth = -80},
        {.wave = STOA_WAVE_SECTOR, .period = 2, .growth = 310},
        {.wave = STOA_WAVE_RANDOM, .period = 2, .growth = -80},
    };
    uint64_t steady = 0;
    for (int style = 0; style < 5; style++) {
        const stoa_map *map =
            open_udmf(.more = stoa_arena_print(
                          arena,
                          "thing { x = 9; y = 9; type = %d; angle = 70; arg3 = 100; arg4 = 60; }",
                          9830 + style));
        stoa_pulse pulse = map->things[2].pulse, wanted = expected[style];
        cr_expect(pulse.wave == wanted.wave && pulse.period == wanted.period &&
                      pulse.share == wanted.share && pulse.growth == wanted.growth,
                  "style %d", style);
        cr_expect_eq(map->unsupported.count, 0);
        if (!style) steady = stoa_map_digest(map);
        cr_expect_eq(stoa_map_digest(map), steady);
    }
}
