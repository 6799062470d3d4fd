#include "fixture.h"

#include <stoa/image.h>

#include <string.h>

static const stoa_texture *wall(const char *name) {
    return stoa_art_texture(opened.library, (stoa_texture_name){name, false}, &err);
}

// Pixel (x, y) is sample_color(x + 10 * y).
static sample png(uint32_t width, uint32_t height) {
    stoa_frame frame = {0};
    cr_assert(stoa_frame_resize(&frame, width, height, NULL));
    for (uint32_t x = 0; x < width; x++)
        for (uint32_t y = 0; y < height; y++)
            frame.pixels[x * frame.stride + y] = sample_color((int)(x + 10 * y) & 255);
    cr_assert(stoa_frame_write_png(&frame, test_scratch_path(&folder, "made.png"), NULL));
    stoa_frame_release(&frame);
    sample file = {.arena = arena};
    file.data = (uint8_t *)test_scratch_read(&folder, "made.png", &file.size);
    return file;
}

// A WAD with one patch, which is also a sprite, and a texture that has it at each (x, y).
static void add_doom_art(const char *name, sample patch, int width, int height, int count,
                         const int places[][2]) {
    sample names = {.arena = arena}, textures = names;
    sample_put(&names, "in", 1, "patch");
    sample_put(&textures, "iinihhih", 1, 8, name, 0, width, height, 0, count);
    for (int i = 0; i < count; i++) sample_put(&textures, "hhhi", places[i][0], places[i][1], 0, 0);
    add_file("art.wad", sample_wad(arena, SAMPLE_FILES({"PLAYPAL", sample_palette(arena, false)},
                                                       {"PNAMES", names}, {"TEXTURE1", textures},
                                                       {"PATCH", patch}, {.name = "SS_START"},
                                                       {"TALLA0", patch}, {.name = "S_END"})));
    library();
}

static const int at_the_corner[][2] = {{0, 0}};

FORMATS_TEST(art, a_tall_patch_has_all_its_rows_as_a_wall_and_as_a_sprite) {
    add_doom_art("TALL", sample_patch(arena, 64, 512), 64, 512, 1, at_the_corner);
    const stoa_sprite_pose *pose = stoa_art_sprite(opened.library, "TALL", 'A', &err);
    cr_assert(pose && wall("tall"), "%s", err.message);
    const stoa_texture *both[] = {wall("tall"), pose->views[3]};
    for (int i = 0; i < 2; i++) {
        cr_assert(both[i]->width == 64 && both[i]->height == 512);
        int wrong = 0;
        for (int x = 0; x < 64; x++)
            for (int y = 0; y < 512; y++)
                wrong +=
                    texel_at(both[i], (uint32_t)x, (uint32_t)y) != sample_color(sample_texel(x, y));
        cr_expect_eq(wrong, 0);
    }
    cr_expect(pose->views[0]->origin.x == 3 && pose->views[0]->origin.y == 5);
}

static stoa_frame west_wall_with(const char *keys) {
    open_udmf(.sides = {[2] = keys});
    return picture_of(&opened, camera_at(&opened.map->things[1], 180));
}

FORMATS_TEST(art, a_texture_72_high_repeats_every_72) {
    add_doom_art("STARTAN2", sample_patch(arena, 50, 72), 50, 72, 1, at_the_corner);
    cr_expect_eq(
        share_differing(west_wall_with("offsety = 0;"), west_wall_with("offsety = 72;"), 0), 0);
    cr_expect_eq(
        share_differing(west_wall_with(""), west_wall_with("offsetx = -50; offsety = -144;"), 0),
        0);
    cr_expect_gt(share_differing(west_wall_with(""), west_wall_with("offsety = 64;"), 0), 0.05);
}

FORMATS_TEST(art, patches_are_placed_as_doom_places_them) {
    add_doom_art("WALL", sample_patch(arena, 4, 8), 6, 8, 2, (const int[][2]){{0, -2}, {2, 5}});
    const stoa_texture *texture = wall("WALL");
    cr_assert_not_null(texture, "%s", err.message);
    cr_expect_eq(texel_at(texture, 0, 7), sample_color(sample_texel(0, 7)), "alone, y is ignored");
    cr_expect_eq(texel_at(texture, 5, 0), sample_color(sample_texel(3, 0)), "alone, y is ignored");
    cr_expect_eq(texel_at(texture, 2, 0), sample_color(sample_texel(2, 0)), "the top is not cut");
    cr_expect_eq(texel_at(texture, 2, 6), sample_color(sample_texel(0, 1)));
}

FORMATS_TEST(art, a_pwad_replaces_some_art_and_keeps_the_rest) {
    cr_assert(stoa_packs_add_base(opened.packs, "freedoom2.wad", &err), "%s", err.message);
    const stoa_map *map = open_udmf(.sides = {[1] = "texturemiddle = \"startan2\";"});
    cr_expect_eq(map->warnings.count, 0);
    const stoa_line_desc *lines = map->source.lines;
    cr_expect_eq(lines[1].front.look.middle.texture, lines[2].front.look.middle.texture);
    const stoa_texture *step = opened.art.textures[lines[0].front.look.lower.texture];
    const stoa_texture *flat = opened.art.textures[map->source.sectors[0].floor.texture];
    cr_expect(step->height < 64 && flat->height == 64, "STEP1 is both a texture and a flat");

    add_doom_art("STARTAN2", sample_patch(arena, 5, 7), 5, 7, 1, at_the_corner);
    cr_expect(wall("STARTAN2")->width == 5 && wall("STARTAN3")->width > 5);
}

FORMATS_TEST(art, images_in_folders_are_textures_flats_and_sprites) {
    sample anchored = png(4, 6), with_origin = {.arena = arena};
    sample_append(&with_origin, anchored.data, 33);
    sample_append(&with_origin, "\0\0\0\10grAb\0\0\0\1\xff\xff\xff\xfe\0\0\0\0", 20);
    sample_append(&with_origin, anchored.data + 33, anchored.size - 33);
    add_file("a.pk3", sample_zip(arena, SAMPLE_FILES({"Textures/town/Red_Brick.PNG", png(3, 2)},
                                                     {"flats/red_brick.png", png(5, 5)},
                                                     {"sprites/lanternB1.png", png(4, 6)},
                                                     {"sprites/lanternB2B8.png", with_origin})));
    library();
    cr_expect_eq(texel_at(wall("red_brick"), 2, 1), sample_color(12));
    cr_expect_eq(wall("RED_BRIC")->width, 3, "editors cut names to eight letters");
    cr_expect_eq(wall("textures/town/red_brick.png")->width, 3);
    cr_expect_eq(
        stoa_art_texture(opened.library, (stoa_texture_name){"RED_BRICK", true}, NULL)->width, 5);
    const stoa_sprite_pose *pose = stoa_art_sprite(opened.library, "Lantern", 'b', &err);
    cr_assert_not_null(pose, "%s", err.message);
    cr_expect(pose->views[0]->origin.x == 2 && pose->views[0]->origin.y == 6);
    cr_expect(pose->views[7]->origin.x == 1 && pose->views[7]->origin.y == -2 &&
              pose->flipped == 0x80);
    cr_expect_null(stoa_art_sprite(opened.library, "lantern", 'A', NULL));
}

FORMATS_TEST(art, textures_text_scales_turns_and_includes) {
    sample text = sample_text(
        arena,
        "\xef\xbb\xbf// Walls\r\ntexture \"Wall\", 6, 4\r\n{ XScale 2.0 YScale 0.5 WorldPanning\r\n"
        "Patch P, 0, 0 { FlipX } Patch \"patches/p.png\", 4, 1 { Rotate 90 Blend \"ff0000\" } }\r\n"
        "#include \"more/sprites.txt\"");
    sample more =
        sample_text(arena, "Sprite LAMPA0, 2, 2 { XScale 2 Offset 1, 2 Patch Wall, -4, -1 }");
    add_file("a.pk3",
             sample_zip(arena, SAMPLE_FILES({"TEXTURES.walls", text}, {"patches/p.png", png(3, 2)},
                                            {"more/sprites.txt", more})));
    const stoa_map *map = open_udmf(.sides = {"texturebottom = \"WALL\";"});
    cr_expect_eq(notes_with(&map->unsupported, "recoloured"), 1);
    const stoa_texture *texture = wall("WALL");
    cr_assert_not_null(texture, "%s", err.message);
    cr_expect(texture->size.x == 3 && texture->size.y == 8);
    cr_expect(texel_at(texture, 0, 1) == sample_color(12) && texel_at(texture, 3, 0) == 0);
    cr_expect(texel_at(texture, 5, 1) == sample_color(0) &&
              texel_at(texture, 4, 3) == sample_color(12));
    const stoa_texture *lamp = stoa_art_sprite(opened.library, "LAMP", 'A', NULL)->views[0];
    cr_expect(texel_at(lamp, 1, 0) == sample_color(0) && lamp->origin.x == 0.5f);
}

FORMATS_TEST(art, what_is_missing_or_broken_gets_a_placeholder_and_a_warning) {
    sample half = png(40, 40);
    half.size /= 2;
    add_file("a.pk3",
             sample_zip(
                 arena,
                 SAMPLE_FILES(
                     {"flats/step1.png", half}, {"flats/raw.lmp", sample_patch(arena, 2, 2)},
                     {"TEXTURES", sample_text(arena, "Texture STARTAN2, 8, 8 { Patch GONE, 0, 0 }\n"
                                                     "Texture LATE, 8; 8")})));
    const stoa_map *map =
        open_udmf(.sectors = {"texturefloor = \"RAW\";", "textureceiling = \"\33[2J\";"});
    const char *const expected[] = {"a.pk3: TEXTURES: line 2: expected ','",
                                    "flat CEIL3_5 is missing",
                                    "STARTAN2: no pack holds its patch GONE",
                                    "a.pk3: flats/step1.png: not a whole",
                                    "no pack holds PLAYPAL",
                                    "flat ?[2J is missing"};
    for (int i = 0; i < 6; i++)
        cr_expect_gt(notes_with(&map->warnings, expected[i]), 0, "%s", expected[i]);
    for (uint32_t i = 1; i <= map->source.texture_count; i++)
        cr_expect_eq(opened.art.textures[i]->width, 64);
}

FORMATS_TEST(art, limits_are_kept) {
    sample text =
        sample_text(arena, "Texture WIDE, 8193, 1 Texture LOOP, 1, 1 { Patch LOOP, 0, 0 }\n"
                           "Texture T0, 1, 1\n");
    for (int depth = 1; depth <= 8; depth++) {
        sample line = sample_text(arena, "Texture T%d, 1, 1 {", depth);
        sample use = sample_text(arena, " Patch T%d, 0, 0", depth - 1);
        sample_append(&text, line.data, line.size);
        for (int i = 0; i < 100; i++) sample_append(&text, use.data, use.size);
        sample_put(&text, "b", '}');
    }
    sample huge = png(1, 1);
    huge.data[17] = 1; // 65,537 wide.
    add_file("a.pk3",
             sample_zip(arena, SAMPLE_FILES({"TEXTURES", text}, {"textures/huge.png", huge})));
    library();
    const char *const names[] = {"WIDE", "LOOP", "T8", "HUGE"};
    for (int i = 0; i < 4; i++)
        cr_expect(!wall(names[i]) && err.code == STOA_ERR_LIMIT, "%s: %s", names[i], err.message);
    cr_expect_not_null(wall("T2"));
}

FORMATS_TEST(art, lumps_that_share_their_bytes_cannot_multiply_the_work) {
    enum {
        MEGABYTE = 1 << 20,
        COPIES = 2000
    };
    sample wad = sample_text(arena, "PWAD");
    sample_put(&wad, "ii", COPIES + 2, 12 + 2 * MEGABYTE);
    sample_append(&wad, stoa_arena_zeroed(arena, MEGABYTE, 1), MEGABYTE);
    // Every texture of this TEXTURE1 is the same one, of 65,535 patches.
    size_t lump = wad.size;
    sample_put(&wad, "i", COPIES);
    for (int i = 0; i < COPIES; i++) sample_put(&wad, "i", 4 + 4 * COPIES);
    sample_put(&wad, "nihhih", "WALL", 0, 1, 1, 0, 65535);
    sample_append(&wad, stoa_arena_zeroed(arena, MEGABYTE, 1), lump + MEGABYTE - wad.size);
    for (int i = 0; i < COPIES; i++) sample_put(&wad, "iin", 12, MEGABYTE, "TEXTURES");
    sample_put(&wad, "iiniin", (int)lump, MEGABYTE, "TEXTURE1", 12, 4, "PNAMES");
    add_file("a.wad", wad);
    const stoa_map *map = open_udmf(0);
    cr_expect_eq(notes_with(&map->warnings, "more than 1000000 textures or patches"), 1);
    cr_expect_eq(notes_with(&map->warnings, "more than 64 MB"), 1);
}
