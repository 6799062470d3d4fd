// What the scene shows of switches, scrollers, animations and changed floors.
#include "level_fixture.h"

#include "maps.h"

#include <stoa/view.h>

#include <math.h>

static test_map freedoom;
static stoa_stage stage;
static stoa_arena arena;

static void tear_down(void) {
    close_level();
    stoa_arena_release(&arena);
    test_map_close(&freedoom);
}

TestSuite(surfaces, .fini = tear_down);

static void open_with_art(const char *items, const stoa_pack_file *lump) {
    stoa_error err;
    open_level(items);
    freedoom.packs = stoa_packs_create(&err);
    cr_assert(stoa_packs_add_base(freedoom.packs, "freedoom2.wad", &err) &&
                  (!lump || stoa_packs_add_memory(freedoom.packs, "lump", lump, 1, &err)) &&
                  (freedoom.library = stoa_art_create(freedoom.packs, &err)) &&
                  stoa_art_for_map(freedoom.library, map, &stage.art, &err),
              "%s", err.message);
    stage.map = map;
}

static stoa_scene look(void) {
    stoa_scene scene;
    stoa_error err;
    cr_assert(stoa_scene_build(&stage, &(stoa_snapshot_pair){world, world, 1}, &(stoa_viewer){0},
                               &arena, &scene, &err),
              "%s", err.message);
    return scene;
}

static const stoa_texture *named(const char *name, bool flat) {
    return stoa_art_texture(freedoom.library, (stoa_texture_name){name, flat}, NULL);
}

static const stoa_texture *shown_floor(void) {
    return look().textures[stoa_level_sectors(map->level)[0].floor.texture];
}

static const stoa_texture *changed_wall(void) {
    stoa_scene scene = look();
    cr_assert_leq(scene.changed_wall_count, 1);
    return scene.changed_wall_count ? scene.textures[scene.changed_walls[0].look.middle.texture]
                                    : NULL;
}

#define BUTTON(texture)                                                                            \
    "- {box: [0, 0, 64, 256], tag: 1,\n   edges: {east: {texture: " texture                        \
    ", trigger: {action: light, target: 1}}}}"

Test(surfaces, a_button_shows_its_other_face_for_a_second) {
    open_with_art(BUTTON("sw1brcom"), NULL);
    cr_expect_null(changed_wall());
    press_use();
    cr_expect_eq(changed_wall(), named("SW2BRCOM", false));
    step(35);
    cr_expect_null(changed_wall());
}

Test(surfaces, a_switches_lump_pairs_any_two_textures) {
    static const char lump[40] = "STARTAN2\0BROWN1\0\0\0\1";
    open_with_art(BUTTON("BROWN1"), &(stoa_pack_file){"switches.lmp", lump, sizeof lump});
    press_use();
    cr_expect_eq(changed_wall(), named("STARTAN2", false));
}

static void expect_frames(const char *const names[3], int ticks) {
    for (int i = 0; i < 50 && shown_floor() != named(names[2], true); i++) step(1);
    for (int i = 0; i < 50 && shown_floor() != named(names[0], true); i++) step(1);
    for (int tick = 0; tick < 4 * ticks; tick++, step(1))
        cr_expect_eq(shown_floor(), named(names[tick / ticks % 3], true), "tick %d", tick);
}

Test(surfaces, doom_s_flats_take_turns_every_8_ticks) {
    open_with_art("- {box: [0, 0, 64, 256], floor_texture: NUKAGE2}", NULL);
    expect_frames((const char *[]){"NUKAGE1", "NUKAGE2", "NUKAGE3"}, 8);
}

Test(surfaces, an_animated_lump_replaces_doom_s_list) {
    static const char lump[24] = "\0FWATER3\0\0FWATER1\0\0\3\0\0\0\377";
    open_with_art("- {box: [0, 0, 64, 256], floor_texture: FWATER1, walls: BFALL1}",
                  &(stoa_pack_file){"animated.lmp", lump, sizeof lump});
    cr_expect_eq(stage.art.animation_count, 1);
    expect_frames((const char *[]){"FWATER1", "FWATER2", "FWATER3"}, 3);
}

Test(surfaces, a_texture_of_an_animation_starts_at_itself) {
    open_with_art("- {box: [0, 0, 64, 256], floor_texture: LAVA2}", NULL);
    cr_expect_eq(shown_floor(), named("LAVA2", true));
}

#define ANIMDEFS(text) (&(stoa_pack_file){"animdefs.txt", text, sizeof(text) - 1})

Test(surfaces, the_frames_of_animdefs_have_their_own_times) {
    open_with_art("- {box: [0, 0, 64, 256], floor_texture: LAVA1}",
                  ANIMDEFS("flat LAVA1 pic 3 tics 2 pic FLAT1 tics 5"));
    for (int tick = 0; tick < 20; tick++, step(1))
        cr_expect_eq(shown_floor(), named(tick % 7 < 2 ? "LAVA3" : "FLAT1", true), "%d", tick);
}

Test(surfaces, a_switch_of_animdefs_shows_its_frames_and_makes_its_sounds) {
    open_with_art(
        BUTTON("BROWN1"),
        ANIMDEFS("switch BROWN1 on sound switches/exitbutn pic GRAY1 tics 3 pic WOOD1 "
                 "tics 0 off sound switches/normbutn pic METAL tics 4 pic BROWN1 tics 0"));
    step(50);
    press_use();
    const char *const names[] = {"GRAY1", "WOOD1", "METAL"};
    int ticks[3] = {0}, frame = 0;
    for (; changed_wall(); step(1), ticks[frame]++)
        while (changed_wall() != named(names[frame], false)) cr_assert_lt(++frame, 3);
    cr_expect(ticks[0] == 3 && ticks[1] > 25 && ticks[2] == 4, "%d %d %d", ticks[0], ticks[1],
              ticks[2]);
    cr_expect(times_heard("swtchx") == 1 && times_heard("swtchn") == 1);
}

Test(surfaces, walls_and_floors_scroll) {
    open_with_art("- {box: [0, 0, 64, 256], walls: STARTAN2, floor_texture: FLAT1,\n"
                  "   trigger: {action: scroll_floor, scroll: [35, 70]},\n"
                  "   edges: {east: {trigger: {action: scroll_wall, scroll: [35, 0]}}}}",
                  NULL);
    step(10);
    stoa_scene scene = look();
    int ticks = 10;
    cr_assert(scene.changed_wall_count == 1 && scene.changed_sectors);
    const stoa_scene_wall *wall = scene.changed_walls;
    cr_expect_eq(stoa_level_walls(map->level)[wall->wall].start.x, 64);
    expect_near(wall->look.middle.offset.x -
                    stoa_level_wall_looks(map->level)[wall->wall].middle.offset.x,
                ticks);
    expect_near(scene.changed_sectors[0].floor.offset.x, -ticks);
    expect_near(scene.changed_sectors[0].floor.offset.y, 2 * ticks);
}

Test(surfaces, a_floor_shows_the_texture_that_it_took) {
    open_with_art(ROOM "- {box: [64, 64, 192, 192], floor_texture: LAVA1,\n"
                       "   trigger: {action: floor, offset: 8, change: texture}}",
                  NULL);
    cr_expect_null(look().changed_sectors);
    press_use();
    cr_expect_eq(look().changed_sectors[1].floor.texture,
                 stoa_level_sectors(map->level)[0].floor.texture);
}

Test(surfaces, a_button_on_a_roaming_wall_is_pressed_in_every_sector) {
    open_with_art(ROOM "- {box: [256, 0, 512, 256], floor: 8}\n"
                       "- {box: [64, 96, 96, 160], solid: true, moves: {within: [0, 0, 300, 0]},\n"
                       "   edges: {west: {texture: SW1BRCOM, trigger: {action: exit}}}}",
                  NULL);
    press_use();
    stoa_scene scene = look();
    cr_assert_eq(scene.changed_wall_count, 2);
    for (uint32_t i = 0; i < 2; i++) {
        cr_expect_eq(stoa_level_walls(map->level)[scene.changed_walls[i].wall].sector, i);
        cr_expect_eq(scene.textures[scene.changed_walls[i].look.middle.texture],
                     named("SW2BRCOM", false));
    }
}

// The deck goes past half a turn, where its angle wraps, and its edge sweeps past a camera ashore.
Test(surfaces, between_ticks_a_riders_view_turns_evenly_and_an_eye_is_in_its_sector) {
    open_with_art(
        ROOM "- {at: [128, 128], box: [-60, -60, 60, 60], trigger: {action: spin, speed: 245}}",
        NULL);
    put(player, 150, 128, 0);
    stoa_entity ashore = stoa_spawn(world);
    stoa_add(world, ashore, stoa_position, {200, 128, 40}, 0);
    stoa_world *before = NULL;
    step(1);
    for (int quarter = 0; quarter < 4 * 60; quarter++) {
        if (quarter % 4 == 0) {
            cr_assert(stoa_world_snapshot(world, &before, NULL));
            step(1);
        }
        stoa_snapshot_pair pair = {
            .previous = before, .current = world, .blend = (float)(quarter % 4) / 4};
        stoa_scene scene;
        cr_assert(stoa_scene_build(
            &stage, &pair, &(stoa_viewer){.camera = player, .live_input = &(stoa_input){.yaw = 30}},
            &arena, &scene, NULL));
        float turn = 7.0f * (float)quarter / 4;
        cr_assert_lt(fabsf(remainderf(scene.space.sectors[2].turn - turn, 360)), 0.01);
        cr_assert_lt(fabsf(remainderf(scene.camera.yaw - 30 - turn, 360)), 0.01);
        cr_assert(stoa_scene_build(&stage, &pair, &(stoa_viewer){.camera = ashore}, &arena, &scene,
                                   NULL));
        cr_assert(stoa_sector_contains(scene.space, scene.camera.sector, (stoa_vec2){200, 128}));
    }
    stoa_world_destroy(before);
}
