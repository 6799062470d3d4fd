// Boom's colour maps, transferred light, translucency and skies, as the program draws them.
#include "samples.h"
#include "user.h"

#include <stdlib.h>

#define ARENA (&user_folder.arena)
#define SHOT(...)                                                                                  \
    picture_of(STOA("shot", "--file", "art.wad", "--file", "map.wad", "--no-monsters", "--size",   \
                    "160x100", "--out", "shot.png", __VA_ARGS__))

enum {
    REDS = 64, // Where the palette's greys end. Its reds are as many, and then come blues.
};

static void write_wad(const char *name, sample wad) {
    test_scratch_write(&user_folder, name, wad.data, wad.size);
}

#define WRITE_MAP(...)                                                                             \
    write_wad("map.wad", sample_udmf_wad(ARENA, &(sample_udmf){.name_space = "doom", __VA_ARGS__}))

// What the colours become in each shade: `hue` times REDS, and a level that goes to `last`.
static sample color_map(int hue, int last) {
    sample rows = {.arena = ARENA};
    for (int shade = 0; shade < 34; shade++)
        for (int i = 0; i < 256; i++)
            sample_put(&rows, "b",
                       (hue ? hue : i / REDS) * REDS +
                           (shade < 32 ? (i % REDS * (32 - shade) + last * shade) / 32 : 0));
    return rows;
}

static sample plain_flat(int index) {
    sample flat = {.arena = ARENA};
    for (int i = 0; i < 64 * 64; i++) sample_put(&flat, "b", index);
    return flat;
}

// The sample maps' walls and floors are grey, and so is the sprite of a column.
static void write_art(const char *name, sample lump) {
    sample palette = {.arena = ARENA}, post = {.arena = ARENA}, grey = plain_flat(40);
    for (int i = 0; i < 256; i++) {
        int level = i % REDS * 4, hue = i / REDS;
        sample_put(&palette, "bbb", hue == 2 ? 0 : level, hue % 3 ? 0 : level,
                   hue == 1 ? 0 : level);
    }
    sample_put(&post, "hhhh", 16, 64, 8, 64);
    for (int x = 0; x < 16; x++) sample_put(&post, "i", 8 + 4 * 16);
    sample_put(&post, "bbb", 0, 64, 0);
    sample_append(&post, grey.data, 64);
    sample_put(&post, "bb", 0, 255);
    write_wad(
        "art.wad",
        sample_wad(ARENA, SAMPLE_FILES({"PLAYPAL", palette}, {"REDMAP", color_map(1, 0)},
                                       {"BLUEMAP", color_map(2, 0)}, {name, lump},
                                       {.name = "F_START"}, {"STEP1", grey}, {"CEIL3_5", grey},
                                       {"STARTAN2", grey}, {"RED", plain_flat(2 * REDS - 1)},
                                       {.name = "F_END"}, {.name = "S_START"}, {"COLUA0", post},
                                       {"ELECA0", post}, {.name = "S_END"})));
}

static int green_at(const stoa_image *picture, uint32_t x, uint32_t y) {
    return (int)(picture->rows[y * picture->width + x] >> 8 & 255);
}

static const char *report(void) {
    return output_of(STOA("check", "--file", "art.wad", "--file", "map.wad"));
}

USER_TEST(boom_looks, a_colour_map_changes_the_whole_picture_by_where_the_eye_is) {
    write_art("UNUSED", plain_flat(0));
    static const struct {
        const char *control;
        stoa_pixel hue;
    } zones[] = {{"heightfloor = 80;", RED}, {"", BLUE}, {"heightceiling = 50;", GREY}};
    for (int i = 0; i < 3; i++) {
        WRITE_MAP(.lines = {[2] = "special = 242; id = 1;"}, .sectors = {zones[i].control},
                  .sides = {[2] = "texturebottom = \"redmap\"; texturemiddle = \"BLUEMAP\";"});
        const stoa_image *inside = SHOT("--at", "140,64", "--angle", "90");
        cr_expect(hue_of(inside->rows[0]) == zones[i].hue &&
                      hue_of(middle_of(inside)) == zones[i].hue,
                  "%s", zones[i].control);
        cr_expect_eq(hue_of(middle_of(SHOT("--angle", "0"))), GREY, "from outside");
    }
    cr_expect(!strstr(report(), "MAP is missing") && !strstr(report(), "unlike"), "%s", report());
}

USER_TEST(boom_looks, a_colormap_that_fades_to_white_is_fog_and_a_stranger_one_is_listed) {
    WRITE_MAP(.sectors = {"lightlevel = 112;", "lightlevel = 112;"});
    sample rows = color_map(0, 0);
    write_art("COLORMAP", rows);
    const stoa_image *dark = SHOT("--angle", "0");
    for (int shade = 0; shade < 32; shade++) rows.data[shade * 256 + 127] = 127;
    write_art("COLORMAP", rows);
    cr_expect(strstr(report(), "colours that COLORMAP shades unlike the rest"), "%s", report());

    rows = color_map(0, REDS - 1);
    for (size_t i = 0; i < rows.size; i++) rows.data[i] %= REDS;
    write_art("COLORMAP", rows);
    const stoa_image *foggy = SHOT("--angle", "0");
    for (uint32_t y = 50; y < 100; y += 49) {
        // A texel of 160 keeps its share, and white makes up the rest.
        int wanted = green_at(dark, 80, y) + 252 * (160 - green_at(dark, 80, y)) / 160;
        cr_expect_leq(abs(green_at(foggy, 80, y) - wanted), 12, "row %u", y);
    }
}

USER_TEST(boom_looks, transferred_light_follows_its_source_and_sprites_take_half) {
    write_art("UNUSED", plain_flat(0));
    const char *column = "thing { x = 230.0; y = 64.0; type = 48; skill3 = true; single = true; }";
    // The west room glows, from 255 down to its neighbour's 96.
    for (int ceiling = 0; ceiling < 2; ceiling++) {
        WRITE_MAP(.lines = {[2] = ceiling ? "special = 261; id = 1;" : "special = 213; id = 1;"},
                  .sectors = {"lightlevel = 255; special = 8;", "lightlevel = 96;"},
                  .more = column);
        const stoa_image *early = SHOT("--at", "130,64", "--until", "0");
        const stoa_image *late = SHOT("--at", "130,64", "--until", "15");
        uint32_t lit = ceiling ? 0 : 99;
        int plane = green_at(early, 60, lit) - green_at(late, 60, lit);
        int sprite = green_at(early, 80, 50) - green_at(late, 80, 50);
        cr_expect(plane > 25 && sprite > 25, "%d, %d", plane, sprite);
        cr_expect_eq(green_at(early, 60, 99 - lit), green_at(late, 60, 99 - lit));
        cr_expect_eq(green_at(early, 60, 50), green_at(late, 60, 50), "the wall");
        WRITE_MAP(.sectors = {NULL, "lightlevel = 175;"}, .more = column);
        cr_expect_leq(abs(green_at(SHOT("--at", "130,64"), 80, 50) - green_at(early, 80, 50)), 2);
    }
}

USER_TEST(boom_looks, tranmap_says_how_much_shows_through) {
    WRITE_MAP(.lines = {"special = 260;"}, .sides = {"texturemiddle = \"RED\"; offsety = -64;"},
              .sectors = {"lightlevel = 255;", "lightlevel = 255;"});
    write_art("UNUSED", plain_flat(0));
    cr_expect_leq(abs(green_at(SHOT("--angle", "0"), 80, 50) - 160 * 34 / 100), 3);
    sample mixing = {.arena = ARENA}, adding = mixing;
    for (int i = 0; i < 256 * 256; i++) {
        int behind = i / 256 % REDS, in_front = i % REDS;
        sample_put(&mixing, "b", (3 * behind + in_front) / 4);
        sample_put(&adding, "b", behind + in_front < REDS ? behind + in_front : REDS - 1);
    }
    write_art("TRANMAP", mixing);
    cr_expect_leq(abs(green_at(SHOT("--angle", "0"), 80, 50) - 160 * 3 / 4), 3);
    write_art("TRANMAP", adding);
    cr_expect(strstr(report(), "translucency that brightens"), "%s", report());
}

USER_TEST(boom_looks, a_short_transferred_sky_repeats_as_one_that_is_shifted_does) {
    write_art("SHORT", sample_patch(ARENA, 32, 16));
    const stoa_image *pictures[3];
    for (int i = 0; i < 3; i++) {
        const char *side = stoa_arena_print(ARENA, "texturetop = \"SHORT\"; offsety = %d;", 8 * i);
        const char *open = "textureceiling = \"F_SKY1\"; heightceiling = 48; id = 1;";
        WRITE_MAP(.lines = {"special = 271; id = 1;"}, .sides = {side}, .sectors = {open, open});
        pictures[i] = SHOT("--angle", "0");
    }
    cr_expect_gt(pixels_that_differ(pictures[0], pictures[1]), 160 * 20);
    cr_expect_eq(pixels_that_differ(pictures[0], pictures[2]), 0);
}
