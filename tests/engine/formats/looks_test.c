// Palette swaps, and how maps say that a thing looks and what it blocks.
#include "fixture.h"

#include <stoa/barriers.h>
#include <stoa/digest.h>
#include <stoa/image.h>

#include <math.h>
#include <string.h>

static const stoa_texture *texture_named(stoa_art *art, const char *name) {
    return stoa_art_texture(art, (stoa_texture_name){.name = name}, &err);
}

FORMATS_TEST(looks, a_number_swaps_a_tile_by_its_table) {
    uint8_t lookup[1 + 2 * 257] = {2, 9, [258] = 5};
    lookup[259 + 32] = 200;
    add_file(
        "game.grp",
        sample_grp(arena, SAMPLE_FILES({"TILES000.ART", sample_tiles(arena)},
                                       {"PALETTE.DAT", sample_palette(arena, true)},
                                       {"LOOKUP.DAT", {.data = lookup, .size = sizeof lookup}})));
    const stoa_map *map = open_map("a.map", sample_build_map(arena, 0, false));
    stoa_art *art = library();
    const char *tile = texture_name(map, map->source.lines[1].front.look.middle.texture);
    stoa_pixel plain = texel_at(texture_named(art, tile), 3, 11);
    const stoa_texture *swapped = texture_named(art, stoa_arena_print(arena, "%s@5", tile));
    cr_expect_eq(texel_at(swapped, 3, 11) & 255, 202); // Index 200 has a red of 50 in 63.
    cr_expect_eq(texel_at(texture_named(art, stoa_arena_print(arena, "%s@6", tile)), 3, 11), plain);
}

// A pack with one picture, of a red, a green and a grey texel, and a swap called "other".
static stoa_art *art_with_swap(const char *swap) {
    stoa_frame frame = {0};
    const stoa_pixel colors[] = {0xff0000ff, 0xff00c800, 0xff808080};
    cr_assert(stoa_frame_resize(&frame, 3, 1, NULL));
    for (size_t x = 0; x < 3; x++) frame.pixels[x * frame.stride] = colors[x];
    test_scratch_text(&folder, "pack/palettes/Other.yaml", swap);
    cr_assert(stoa_frame_write_png(
        &frame, test_scratch_text(&folder, "pack/sprites/LAMPA0.png", ""), NULL));
    stoa_frame_release(&frame);
    cr_assert(stoa_packs_add(opened.packs, test_scratch_path(&folder, "pack"), &err));
    return library();
}

static void expect_colors(const stoa_sprite_pose *pose, stoa_pixel red, stoa_pixel green,
                          stoa_pixel grey) {
    cr_assert_not_null(pose, "%s", err.message);
    const stoa_pixel wanted[] = {red, green, grey};
    for (uint32_t u = 0; u < 3; u++)
        cr_expect_eq(texel_at(pose->views[3], u, 0), wanted[u] | 0xff000000, "texel %u is %x", u,
                     texel_at(pose->views[3], u, 0));
}

FORMATS_TEST(looks, a_pack_s_swap_turns_some_hues_and_replaces_some_colours) {
    stoa_art *art = art_with_swap("hues: [330, 30]\nturn: 240\ncolors: {808080: 010203}");
    expect_colors(stoa_art_sprite(art, "lamp@other", 'A', &err), 0xff0000, 0x00c800, 0x030201);
    expect_colors(stoa_art_pose(art, "LAMPA@OTHER", &err), 0xff0000, 0x00c800, 0x030201);
    expect_colors(stoa_art_pose(art, "LAMPA", &err), 0x0000ff, 0x00c800, 0x808080);
    cr_expect(!stoa_art_pose(art, "LAMPA@none", &err) && strstr(err.message, "palettes/none.yaml"));
}

FORMATS_TEST(looks, a_swap_can_drain_and_tint) {
    stoa_art *art = art_with_swap("saturation: 0\ntint: [0.5, 1, 0]");
    expect_colors(stoa_art_pose(art, "LAMPA@other", &err), 0x00ff80, 0x00c864, 0x008040);
}

FORMATS_TEST(looks, a_broken_swap_names_its_line) {
    cr_expect(!stoa_art_pose(art_with_swap("turn: 1\ncolors: {red: blue}"), "LAMPA@other", &err));
    cr_expect(strstr(err.message, "Other.yaml:2") && strstr(err.message, "hex"), "%s", err.message);
}

#define THING(keys) .more = "thing { x = 32; y = 32; type = 2035; single = true; " keys " }"

static stoa_thing last_thing(const stoa_map *map) {
    return map->things[map->thing_count - 1];
}

FORMATS_TEST(looks, udmf_scales_and_blends_a_thing_and_keeps_the_digest) {
    uint64_t plain = stoa_map_digest(open_udmf(THING("scaley = 2;")));
    const stoa_map *map =
        open_udmf(THING("scaley = 2; scalex = -3; alpha = 0.25; renderstyle = \"Add\";"));
    stoa_thing thing = last_thing(map);
    cr_expect(thing.scale == 2 && thing.look.stretch.x == 1.5f && thing.look.flip_x);
    cr_expect(thing.look.additive && thing.look.translucency == 0.75f);
    cr_expect(stoa_map_digest(map) == plain && !map->unsupported.count && !map->skipped.count);
    map = open_udmf(THING("renderstyle = \"stencil\";"));
    cr_expect_eq(notes_with(&map->unsupported, "render styles of things"), 1);
}

static sample level_with(const char *item) {
    return sample_text(arena, "items:\n- box: [0, 0, 256, 256]\n- %s", item);
}

FORMATS_TEST(looks, a_yaml_sprite_that_blocks_becomes_a_barrier_and_changes_the_digest) {
    const char *item = "{at: [64, 96], turn: 90, height: 40, sprite: {picture: a, size: [32, 64], "
                       "scale: 2, alignment: floor, %s}}";
    uint64_t plain =
        stoa_map_digest(open_map("a.yaml", level_with(stoa_arena_print(arena, item, "light: 0"))));
    cr_expect_eq(plain, stoa_map_digest(open_map(
                            "b.yaml", level_with(stoa_arena_print(arena, item, "glows: true")))));
    const stoa_map *map =
        open_map("c.yaml", level_with(stoa_arena_print(arena, item, "blocks: on")));
    const stoa_barrier *deck = stoa_level_barriers(map->level, NULL);
    cr_assert(deck && stoa_map_digest(map) != plain);
    cr_expect(deck->centre.x == 64 && deck->centre.y == 96 && fabsf(deck->axis.x) == 1);
    cr_expect(deck->half_length == 32 && deck->half_width == 64 && deck->top == 40 &&
              deck->bottom == 40 && deck->blocks_bodies && !deck->blocks_shots);
}

FORMATS_TEST(looks, yaml_refuses_a_picture_that_cannot_work) {
    static const char *const faults[][2] = {
        {"{at: [9, 9], sprite: {picture: a, blocks: true}}", "needs a `size`"},
        {"{at: [9, 9], sprite: {scale: 2}}", "needs the name of a `picture`"},
        {"{at: [9, 9], decal: {picture: a, alignment: camera}}", "wall, floor or ceiling"},
        {"{at: [9, 9], actor: a, decal: a}", "an `actor` is no `decal`"},
        {"{at: [9, 9], sprite: {picture: a, size: [8, 0]}}", "must be from"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        expect_refused("a.yaml", level_with(faults[i][0]), STOA_ERR_BAD_DATA, faults[i][1]);
}

FORMATS_TEST(looks, a_wall_sprite_that_rounding_has_sunk_keeps_its_sector) {
    const stoa_map *map = open_udmf(.more = "thing { x = -0.1; y = 32; type = 9001; user_picture = "
                                            "\"A\"; user_alignment = 1; user_sector = 0; }");
    cr_expect_eq(last_thing(map).sector, 0);
}
