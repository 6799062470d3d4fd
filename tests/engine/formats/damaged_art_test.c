// Damage that other engines put up with: what is whole is shown, with a warning.
#include "fixture.h"

#include <stoa/private/art.h>

#include <string.h>

// STARTAN2 is 8 wide, and has patch 0 on its left and patch `second` on its right.
static sample texture_lump(int second) {
    sample lump = {.arena = arena};
    sample_put(&lump, "iinihhih", 1, 8, "STARTAN2", 0, 8, 8, 0, 2);
    sample_put(&lump, "hhhihhhi", 0, 0, 0, 0, 4, 0, second, 0);
    return lump;
}

static const stoa_texture *open_wall(sample textures, sample second_patch) {
    sample names = {.arena = arena};
    sample_put(&names, "innn", 3, "GOOD", "OTHER", "GONE");
    add_file("art.wad", sample_wad(arena, SAMPLE_FILES({"PLAYPAL", sample_palette(arena, false)},
                                                       {"PNAMES", names}, {"TEXTURE1", textures},
                                                       {"GOOD", sample_patch(arena, 4, 8)},
                                                       {"OTHER", second_patch})));
    const stoa_map *map = open_udmf(.more = "");
    const stoa_texture *wall = opened.art.textures[map->source.lines[2].front.look.middle.texture];
    cr_assert_eq(wall->width, 8);
    cr_expect_eq(texel_at(wall, 3, 7), sample_color(sample_texel(3, 7)));
    return wall;
}

static void expect_warning(const char *text) {
    cr_expect_eq(notes_with(&opened.map->warnings, text), 1, "%s", text);
}

FORMATS_TEST(damaged_art, a_texture_keeps_its_good_patches) {
    sample patch = sample_patch(arena, 4, 8);
    cr_expect_eq(texel_at(open_wall(texture_lump(3), patch), 4, 0), 0);
    expect_warning("texture STARTAN2: a patch's number is not in PNAMES");
    open_wall(texture_lump(2), patch);
    expect_warning("texture STARTAN2: no pack holds its patch GONE");
    open_wall(texture_lump(1), sample_text(arena, "no picture"));
    expect_warning("art.wad: OTHER: not a whole");
    test_map_enter(&opened, stoa_packs_map_count(opened.packs) - 1);
    expect_warning("art.wad: OTHER: not a whole");
}

FORMATS_TEST(damaged_art, a_patch_that_is_cut_short_keeps_the_texels_before_the_cut) {
    const size_t table_end = 8 + 4 * 4, column = 3 + 8 + 2;
    sample patch = sample_patch(arena, 4, 8);
    cr_assert_eq(patch.size, table_end + 4 * column);
    for (patch.size -= 3; patch.size > table_end; patch.size--) {
        const stoa_texture *wall = open_wall(texture_lump(1), patch);
        expect_warning("OTHER: some columns are damaged");
        for (uint32_t i = 0; i < 4 * 8; i++) {
            bool is_held = table_end + i / 8 * column + 3 + i % 8 < patch.size;
            cr_expect_eq(texel_at(wall, 4 + i / 8, i % 8),
                         is_held ? sample_color(sample_texel((int)i / 8, (int)i % 8)) : 0);
        }
    }
}

FORMATS_TEST(damaged_art, one_bad_texture_in_the_lump_spoils_no_other) {
    sample whole = texture_lump(1), lump = {.arena = arena}, patch = sample_patch(arena, 4, 8);
    sample_put(&lump, "iii", 2, 12, 99999);
    sample_append(&lump, whole.data + 8, whole.size - 8);
    open_wall(lump, patch);
    expect_warning("TEXTURE1: a texture runs past the end");
    whole.size -= 3;
    cr_expect_eq(texel_at(open_wall(whole, patch), 4, 0), 0);
}

FORMATS_TEST(damaged_art, a_flat_of_any_size_is_64_square) {
    sample flat = {.arena = arena};
    for (int i = 0; i < 4100; i++) sample_put(&flat, "b", i % 251);
    for (; flat.size > 3000; flat.size -= 1000) {
        add_file("art.wad",
                 sample_wad(arena,
                            SAMPLE_FILES({"PLAYPAL", sample_palette(arena, false)},
                                         {.name = "F_START"}, {"STEP1", flat}, {.name = "F_END"})));
        const stoa_map *map = open_udmf(.more = "");
        cr_expect_eq(texel_at(opened.art.textures[map->source.sectors[0].floor.texture], 5, 40),
                     sample_color((40 * 64 + 5) % 251));
        cr_expect_gt(notes_with(&map->warnings, "STEP1: it is not the size of a flat"), 0);
    }
}

FORMATS_TEST(damaged_art, a_sprite_makes_up_for_views_that_are_missing_or_broken) {
    add_file("art.wad", sample_wad(arena, SAMPLE_FILES({"PLAYPAL", sample_palette(arena, false)},
                                                       {.name = "S_START"},
                                                       {"LAMPA2", sample_patch(arena, 2, 2)},
                                                       {"LAMPB0", sample_patch(arena, 2, 2)},
                                                       {"LAMPC0", sample_patch(arena, 2, 2)},
                                                       {"LAMPC3", sample_text(arena, "no picture")},
                                                       {.name = "S_END"})));
    stoa_art *art = library();
    const stoa_sprite_pose *lone = stoa_art_pose(art, "LAMPA", &err);
    const stoa_sprite_pose *broken = stoa_art_pose(art, "LAMPC", &err);
    cr_assert(lone && broken, "%s", err.message);
    cr_expect(lone->views[0] == lone->views[1] && broken->views[2] == broken->views[1]);
    cr_expect_str_eq(stoa_art_pose_damage(lone),
                     "sprite LAMPA2 also serves as view 1, which is missing");
    cr_expect(strstr(stoa_art_pose_damage(broken), "LAMPC3: not a whole"));
    cr_expect_null(stoa_art_pose_damage(stoa_art_pose(art, "LAMPB", &err)));
}

FORMATS_TEST(damaged_art, sides_that_name_no_sector_take_the_one_that_they_close) {
    sample_map map = sample_binary_map(arena, false, 0, 0);
    uint64_t whole =
        stoa_level_fingerprint(open_map("map.wad", sample_map_wad(arena, "MAP01", map))->level);
    // Each bit damages one of the east room's outer sides.
    for (int damaged = 1; damaged < 8; damaged++) {
        map = sample_binary_map(arena, false, 0, 0);
        for (int i = 0; i < 3; i++)
            if (damaged >> i & 1) map.sides.data[(4 + i) * 30 + 28] = 9;
        const stoa_map *mended = open_map("map.wad", sample_map_wad(arena, "MAP01", map));
        cr_expect_eq(stoa_level_fingerprint(mended->level), whole, "%d", damaged);
        cr_expect_eq(notes_with(&mended->warnings, "names sector 9, but the map has 2"),
                     (uint32_t)__builtin_popcount((unsigned)damaged));
    }
}

FORMATS_TEST(damaged_art, a_missing_side_and_a_part_of_a_record_are_passed_over) {
    sample_map map = sample_binary_map(arena, false, 0, 0);
    map.lines.data[12] = 8;
    sample_put(&map.things, "h", 0);
    const stoa_map *mended = open_map("map.wad", sample_map_wad(arena, "MAP01", map));
    cr_expect(!mended->source.lines[0].two_sided && mended->thing_count == 2);
    expect_warning("line 0 names side 8, but the map has 8");
    expect_warning("THINGS has 22 bytes");
}
