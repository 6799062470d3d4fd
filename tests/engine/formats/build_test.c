// Build's maps and art.
#include "fixture.h"

#include <stoa/map_tools.h>
#include <stoa/space.h>

enum {
    FIRST_WALL = 22 + 2 * 40 + 2, // Bytes into the sample without an overlap.
    WALL_BYTES = 32,
};

static void add_art(void) {
    add_file("game.grp",
             sample_grp(arena, SAMPLE_FILES({"TILES000.ART", sample_tiles(arena)},
                                            {"PALETTE.DAT", sample_palette(arena, true)})));
}

FORMATS_TEST(build, a_map_takes_our_units_and_axes) {
    const stoa_map *map = open_map("ROOMS.MAP", sample_build_map(arena, -2048, false));
    cr_expect_str_eq(map->name, "ROOMS");
    cr_expect(map->counts.lines == 8 && map->counts.things == 1 && map->source.line_count == 7);
    cr_expect(map->start.position.x == 32 && map->start.position.y == 64 && map->start.yaw == 270);
    stoa_space space = stoa_level_at_rest(map->level);
    cr_expect_eq(stoa_level_sector_at(map->level, (stoa_vec2){200, 9}), 1);
    cr_expect(stoa_floor_at(space, 1, 128, 9) == 16 && stoa_floor_at(space, 1, 256, 99) == 80);
    cr_expect(stoa_floor_at(space, 0, 9, 9) == 0 && stoa_ceiling_at(space, 1, 200, 9) == 128);
    const stoa_thing *sprite = &map->things[0];
    cr_expect(sprite->kind == STOA_THING_DECORATION && sprite->position.z == 8 &&
              sprite->scale == 0.5f);
}

FORMATS_TEST(build, sectors_may_overlap) {
    stoa_map *map = open_map("a.map", sample_build_map(arena, 0, true));
    cr_expect(map->start.sector == 2 && map->start.position.z == 256);
    cr_expect_eq(map->things[0].sector, 0);
    cr_assert(stoa_map_check(map, NULL));
    cr_expect_eq(notes_with(&map->warnings, "TILE"), map->warnings.count, "only art is missing");
}

FORMATS_TEST(build, tiles_come_from_art_files_through_the_palette) {
    add_art();
    const stoa_map *map = open_map("a.map", sample_build_map(arena, 0, false));
    cr_expect_eq(map->warnings.count, 0);
    const stoa_texture *tile = opened.art.textures[map->source.lines[1].front.look.middle.texture];
    cr_assert(tile->width == 16 && tile->height == 32);
    cr_expect_eq(texel_at(tile, 0, 0), 0xff00ff00);
    cr_expect_eq(texel_at(tile, 3, 11) & 255, 32); // Index 32 has a red of 8 in 63.
    cr_expect(opened.art.decorations[0]->views[0]->origin.y == 8);
}

FORMATS_TEST(build, a_wall_s_repeats_panning_and_flags_place_its_texture) {
    add_art();
    sample source = sample_build_map(arena, 0, false);
    uint8_t *opening = source.data + FIRST_WALL, *solid = opening + WALL_BYTES;
    opening[14] = 0x91; // Blocking, masked and translucent,
    opening[18] = 22;   // with this tile.
    solid[14] = 0x0c;   // From the floor, and flipped across.
    solid[23] = 16;
    solid[25] = 64;
    const stoa_map *map = open_map("a.map", source);
    const stoa_line_desc *lines = map->source.lines;
    cr_expect_str_eq(texture_name(map, lines[0].front.look.middle.texture), "TILE0022");
    cr_expect(lines[0].flags & STOA_WALL_BLOCKS && lines[0].front.look.translucency > 0.3f);
    cr_expect_eq(lines[0].back.look.middle.texture, 0);
    const stoa_wall_part *part = &lines[1].front.look.middle;
    cr_expect(part->anchor == STOA_ANCHOR_FLOOR && part->scale.x == -0.5f && part->scale.y == 2);
    cr_expect(part->offset.x == 64 && part->offset.y == 8);
}

FORMATS_TEST(build, damage_is_named) {
    sample map = sample_build_map(arena, 0, false);
    map.data[FIRST_WALL + 10] = 6;
    cr_expect_eq(notes_with(&open_map("a.map", map)->warnings, "does not meet its twin"), 2);
    map.data[FIRST_WALL + 8] = 8;
    expect_refused("a.map", map, STOA_ERR_BAD_DATA, "wall 0 leads to wall 8, but the map has 8");
    map.size--;
    expect_refused("a.map", map, STOA_ERR_BAD_DATA, "truncated in its sprites");
    map.data[0] = 6;
    expect_refused("a.map", map, STOA_ERR_UNSUPPORTED, "version 6");
    expect_refused("a.map", sample_text(arena, "{ \"classname\" \"worldspawn\" }"),
                   STOA_ERR_BAD_DATA, "not a Build map");
    sample tiles = sample_tiles(arena);
    tiles.size--;
    add_file("tiles000.art", tiles);
    cr_expect_eq(notes_with(&last_map()->warnings, "tiles000.art: is truncated"), 1);
}
