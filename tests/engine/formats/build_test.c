// Build's maps and art.
#include "fixture.h"
#include "sample_build.h"

#include <stoa/map_tools.h>
#include <stoa/space.h>

#include <math.h>
#include <string.h>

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

#define ROOM .box = {0, 0, 128, 128}, .ceiling.z = 128
#define open_build(...) open_map("a.map", sample_build_of(arena, &(sample_build){__VA_ARGS__}))

static bool is_at(const stoa_thing *thing, float x, float y, float z) {
    stoa_vec3 at = thing->position;
    return fabsf(at.x - x) + fabsf(at.y - y) + fabsf(at.z - z) < 0.01f;
}

FORMATS_TEST(build, a_sprite_keeps_its_scales_flags_offsets_shade_and_palette) {
    add_art();
    const stoa_map *map =
        open_build(.sectors = {{ROOM, .floor.shade = 24}},
                   .sprites = {{.tile = 20,
                                .at = {64, 64, 40},
                                .flags = 0x86,
                                .repeat = {80, 32},
                                .shade = 12,
                                .palette = 5},
                               {.tile = 20,
                                .at = {64, 64, 40},
                                .yaw = 90,
                                .flags = 0x3db,
                                .repeat = {128, 64},
                                .offset = {3, 4}},
                               {.tile = 22, .at = {64, 64, 40}, .flags = 0x68, .offset = {0, 4}},
                               {.tile = 22, .at = {64, 64, 40}, .flags = 0x8021},
                               {.tile = 22, .at = {64, 64, 40}, .flags = 0x8000},
                               {.tile = 1, .lotag = 10, .at = {64, 64, 40}}});
    const stoa_thing *facing = &map->things[0], *wall = facing + 1, *level = facing + 2;
    cr_expect(facing->scale == 0.5f && facing->look.stretch.x == 2 && is_at(facing, 64, 64, 32));
    cr_expect(facing->look.flip_x && !facing->look.flip_y && facing->look.light == -0.25f);
    cr_expect(fabsf(facing->look.translucency - 0.333f) < 0.01f && !facing->solid.blocks_bodies);
    cr_expect_str_eq(facing->look.swap, "5");

    cr_expect(wall->look.alignment == STOA_ALIGN_WALL && wall->yaw == 90 &&
              is_at(wall, 70, 64, 44));
    cr_expect(wall->look.flip_y && wall->look.centered && wall->look.one_sided && !wall->look.swap);
    cr_expect(wall->look.light == 0.5f && wall->look.translucency > 0.6f);
    cr_expect(wall->solid.blocks_bodies && wall->solid.blocks_shots && wall->solid.size.y == 32);

    cr_expect(level->look.alignment == STOA_ALIGN_CEILING && level->yaw == 180 &&
              is_at(level, 60, 64, 40));
    cr_expect(level[1].look.translucency == 1 && level[1].solid.blocks_bodies);
    cr_expect(level[2].kind == STOA_THING_MARKER && level[3].kind == STOA_THING_MARKER);
}

FORMATS_TEST(build, without_lookup_dat_the_best_known_palettes_are_tints) {
    add_art();
    stoa_art *art = library();
    stoa_pixel plain =
        texel_at(stoa_art_texture(art, (stoa_texture_name){.name = "TILE0020"}, NULL), 0, 0);
    const stoa_texture *red =
        stoa_art_texture(art, (stoa_texture_name){.name = "TILE0020@2"}, NULL);
    const stoa_texture *card =
        stoa_art_texture(art, (stoa_texture_name){.name = "TILE0020@21"}, NULL);
    cr_expect(plain == 0xff00ff00 && texel_at(red, 0, 0) == 0xff3340ff);
    cr_expect_eq(texel_at(card, 0, 0), plain, "only blue is changed");
}

FORMATS_TEST(build, a_sprite_rides_a_lift_and_is_not_solid_there) {
    const stoa_map *map = open_build(
            .sectors = {{ROOM},
                        {.box = {128, 0, 256, 128}, .floor.z = 64, .ceiling.z = 128, .lotag = 17}},
            .sprites = {{.tile = 20, .at = {64, 64}, .flags = 1},
                        {.tile = 20, .sector = 1, .at = {192, 64, 70}, .flags = 1}});
    const stoa_thing *still = map->things, *rider = still + 1;
    cr_expect(still->solid.blocks_bodies && still->radius == 8 &&
              !(still->flags & STOA_THING_RIDES_FLOOR));
    cr_expect(!rider->solid.blocks_bodies && rider->flags & STOA_THING_RIDES_FLOOR);
    cr_expect_eq(notes_with(&map->unsupported, "sprites in sectors that move"), 1);
}

FORMATS_TEST(build, some_sprites_are_lights_starts_and_monitors) {
    const stoa_map *map =
        open_build(.sectors = {{ROOM}},
                   .sprites = {{.tile = 1,
                                .lotag = 49,
                                .hitag = 4096,
                                .at = {64, 64, 90},
                                .velocity = {255, 51, 0}},
                               {.tile = 1405, .lotag = 1, .at = {16, 16}},
                               {.tile = 1405, .at = {16, 100}},
                               {.tile = 621, .lotag = 7, .at = {100, 100, 100}, .shade = 40},
                               {.tile = 502, .hitag = 7, .at = {1, 64, 32}, .flags = 16},
                               {.tile = 502, .hitag = 8, .at = {1, 32, 32}, .flags = 16}});
    const stoa_thing *things = map->things;
    cr_expect(things->kind == STOA_THING_LIGHT && things->radius == 256 &&
              is_at(things, 64, 64, 90));
    cr_expect(things->color.r == 1 && things->color.g == 0.2f && things->color.b == 0);
    cr_expect(things[1].kind == STOA_THING_PLAYER_START && things[1].number == 2);
    cr_expect(things[2].kind == STOA_THING_DEATHMATCH_START && map->start.position.x == 32);
    cr_assert_eq(map->monitor_count, 1);
    cr_expect(map->monitors->screen == 4 && map->monitors->camera == 3 &&
              map->monitors->pitch < -10);
}

FORMATS_TEST(build, planes_have_their_own_skies_and_sectors_their_fog) {
    const stoa_map *map =
        open_build(.sectors = {{.box = {0, 0, 128, 128},
                                .ceiling = {.z = 128, .flags = 1, .tile = 80},
                                .floor = {.flags = 1, .tile = 81}},
                               {.box = {128, 0, 256, 128},
                                .ceiling = {.z = 128, .flags = 1, .tile = 81},
                                .visibility = 48},
                               {.box = {256, 0, 384, 128}, .ceiling.z = 128, .floor.palette = 27},
                               {.box = {384, 0, 512, 128},
                                .ceiling.z = 128,
                                .floor.palette = 2,
                                .visibility = 240}});
    const stoa_sector *sectors = map->source.sectors;
    cr_assert_eq(map->more_sky_count, 1);
    cr_expect(!strcmp(map->sky.panorama, "TILE0081") &&
              !strcmp(map->more_skies->panorama, "TILE0080"));
    cr_expect(sectors[0].ceiling.sky_number == 1 && sectors[1].ceiling.sky_number == 0);
    cr_expect(map->sky.layout.centered && map->more_skies->layout.centered);
    cr_expect(sectors[0].fog_distance == 0 && sectors[3].fog_distance == 0);
    cr_expect(sectors[1].fog_distance == 1024 && sectors[1].fog.r == 0);
    cr_expect(sectors[2].fog_distance == 4096 && sectors[2].fog.r == 1 && sectors[2].fog.g == 0);
    cr_expect_str_eq(texture_name(map, sectors[2].floor.texture), "TILE0000");
    cr_expect_str_eq(texture_name(map, sectors[3].floor.texture), "TILE0000@2");
}

FORMATS_TEST(build, version_9_keeps_bunches_and_walls_above_in_older_fields) {
    const stoa_map *map =
        open_build(.version = 9,
                   .sectors = {{ROOM, .floor = {.flags = 0x500, .pan_x = 64},
                                .walls[0] = {.flags = 0x400, .tile = 132, .lotag = 65535}},
                               {.box = {0, 0, 128, 128},
                                .layer = 1,
                                .floor = {.z = -128, .flags = 0x400, .pan_x = 3},
                                .ceiling = {.flags = 0x400, .pan_x = 64}}});
    const stoa_plane *floor = &map->source.sectors[0].floor,
                     *ceiling = &map->source.sectors[1].ceiling;
    cr_expect(floor->portal == 1 && ceiling->portal == 1 && floor->offset.x == 0);
    cr_expect(fabsf(floor->opacity - 0.667f) < 0.01f && ceiling->opacity == 0);
    cr_expect_eq(map->trigger_count, 0, "the lotag names a wall, and is no exit");
    cr_expect_eq(
        notes_with(&map->warnings, "floor of sector 1 is in bunch 3, which has no ceiling"), 1);
}

FORMATS_TEST(build, tiles_run_in_turn_and_a_switch_has_another_face) {
    sample art = {.arena = arena};
    sample_put(&art, "iiii", 1, 3, 132, 134);
    sample_put(&art, "hhhhhh", 1, 1, 1, 1, 1, 1);
    sample_put(&art, "iiibbb", 0x04000042, 0, 0, 4, 8, 12); // To and fro, in 16 120ths of a second.
    add_art();
    add_file("more.art", art);
    const stoa_map *map = open_build(.sectors = {{ROOM, .floor.tile = 132}});
    cr_assert_eq(opened.art.animation_count, 1);
    const stoa_texture_animation *run = opened.art.animations;
    cr_assert(run->frame_count == 4 && run->tics == 5 &&
              run->texture == map->source.sectors->floor.texture);
    const stoa_pixel reds[] = {4, 8, 12, 8};
    for (int i = 0; i < 4; i++) cr_expect_eq(texel_at(run->frames[i], 0, 0) & 255, reds[i]);
    cr_expect_eq(opened.art.pressed[run->texture], run->frames[1]);
}

FORMATS_TEST(build, hitscan_walls_stop_shots_and_the_x_offsets_of_face_sprites_are_listed) {
    const stoa_map *map = open_build(.sectors = {{ROOM},
                                                 {.box = {128, 0, 256, 128},
                                                  .ceiling.z = 128,
                                                  .walls = {{.flags = 0x50}}}},
                                     .sprites = {{.tile = 20, .at = {64, 64}, .offset = {5, 0}}});
    uint32_t stopping = 0;
    for (uint32_t i = 0; i < stoa_level_wall_count(map->level); i++)
        stopping += !!(stoa_level_walls(map->level)[i].flags & STOA_WALL_BLOCKS_HITSCAN);
    cr_expect_eq(stopping, 2);
    cr_expect_eq(notes_with(&map->unsupported, "x offsets"), 1);
}

FORMATS_TEST(build, what_does_nothing_is_listed_once_by_its_number) {
    const stoa_map *map =
        open_build(.sectors = {{ROOM, .lotag = 3}, {.box = {128, 0, 256, 128}, .lotag = 3}},
                   .sprites = {{.tile = 1, .lotag = 13},
                               {.tile = 1, .lotag = 13},
                               {.tile = 1, .lotag = 500}});
    cr_expect_eq(map->unsupported.count, 3);
    const char *const notes[] = {"sector tag 3", "sector effector 13", "sector effector 500"};
    for (int i = 0; i < 3; i++) cr_expect_eq(notes_with(&map->unsupported, notes[i]), 1);
    stoa_map *works = open_map("works.map", sample_build_works(arena));
    cr_assert(stoa_map_check(works, NULL));
    cr_expect_eq(notes_with(&works->warnings, "TILE"), works->warnings.count,
                 "only art is missing");
    cr_expect(works->unsupported.count == 1 && notes_with(&works->unsupported, "behaviour"));
}

FORMATS_TEST(build, a_machine_that_lacks_a_part_is_named) {
    const stoa_map *map = open_build(.sectors = {{ROOM, .lotag = 23},
                                                 {.box = {128, 0, 256, 128}, .lotag = 9},
                                                 {.box = {256, 0, 384, 128}, .lotag = 16}},
                                     .sprites = {{.tile = 1, .lotag = 7, .hitag = 2, .at = {8, 9}},
                                                 {.tile = 1, .lotag = 0, .at = {8, 9}},
                                                 {.tile = 1, .lotag = 6, .at = {8, 9}},
                                                 {.tile = 1, .lotag = 7, .hitag = 2, .sector = 3}});
    const char *const faults[] = {"sector 0 has tag 23, but no effector 11",
                                  "sector 1 has 4 walls, and its tag 9 takes 10",
                                  "sector 2 is a lift, but has no other floor",
                                  "sprite 0 at (8, 9), effector 7 with hitag 2, has no partner",
                                  "sprite 1 at (8, 9), effector 0 with hitag 0, has no pivot",
                                  "sprite 2 at (8, 9), effector 6 with hitag 0, has no locators",
                                  "sprite 3 at (0, 0) names no sector"};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        cr_expect_eq(notes_with(&map->warnings, faults[i]), 1, "%s", faults[i]);
    cr_expect_eq(map->trigger_count, 0);
}

FORMATS_TEST(build, wiring_that_multiplies_without_bound_is_refused) {
    enum {
        SPRITE_BYTES = 44,
        COPIES = 2000
    };
    sample_build desc = {.sectors = {{.box = {0, 0, 128, 128}, .lotag = 29, .hitag = 1},
                                     {.box = {128, 0, 256, 128}, .ceiling.z = 128}},
                         .sprites = {{.tile = 1, .lotag = 22, .hitag = 1, .sector = 1},
                                     {.tile = 2, .lotag = 5},
                                     {.tile = 3, .lotag = 5}}};
    sample map = sample_build_of(arena, &desc);
    uint8_t sprites[3 * SPRITE_BYTES];
    memcpy(sprites, map.data + map.size - sizeof sprites, sizeof sprites);
    map.size -= sizeof sprites + 2;
    sample_put(&map, "h", 3 * COPIES);
    for (int i = 0; i < COPIES; i++) sample_append(&map, sprites, sizeof sprites);
    expect_refused("a.map", map, STOA_ERR_LIMIT, "200000 or more triggers");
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
