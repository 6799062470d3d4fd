// Fog, glow, skies, pulsing lights and monitors, as a level's author meets them.
#include "user.h"

#include "play/first_person.h"
#include "samples.h"
#include "session.h"
#include "whole_game.h"

#include <stdlib.h>

#define SHOT_OF(file, ...)                                                                         \
    picture_of(STOA("shot", "--file", "pack", "--file", file, "--size", "161x101", "--out",        \
                    "shot.png", __VA_ARGS__))
#define SHOT(...) SHOT_OF("air.yaml", __VA_ARGS__)

// A grey room, red in the east and green in the north, with more keys and more items.
static void write_level(const char *top, const char *room, const char *items) {
    user_paint("textures/blue", BLUE);
    test_scratch_text(
        &user_folder, "air.yaml",
        stoa_arena_print(&user_folder.arena,
                         "%s\nitems:\n"
                         "- {walls: grey, floor_texture: grey, ceiling_texture: grey, items: [\n"
                         "    {box: [-256, -256, 256, 256],\n"
                         "     edges: {east: {texture: east}, north: {texture: north}}, %s},\n"
                         "    {start: 1}, %s]}\n",
                         top, room, items));
}

static int channel_in_middle(const stoa_image *picture, int channel) {
    return (int)(middle_of(picture) >> 8 * channel & 255);
}

USER_TEST(air, fog_takes_half_at_its_distance_and_only_where_it_lies) {
    write_level("", "", "");
    int clear = channel_in_middle(SHOT("--angle", "0"), 0);
    write_level("", "", "{box: [100, -99, 200, 99], fog: {color: [0, 0, 1], distance: 100}}");
    const stoa_image *through = SHOT("--angle", "0");
    cr_expect_leq(abs(channel_in_middle(through, 0) - clear / 2), 2);
    cr_expect_leq(abs(channel_in_middle(through, 2) - 128), 2);
    cr_expect_leq(abs(channel_in_middle(SHOT("--at", "150,0"), 2) - 75), 2);
    cr_expect_eq(channel_in_middle(SHOT("--at", "220,0"), 2), 0);
}

USER_TEST(air, fog_is_inherited_until_none_and_lies_on_models) {
    write_level("", "",
                "{fog: {color: [0, 0, 1], distance: 8}, items: [{box: [20, -99, 200, 99]}, "
                "{box: [-200, -99, -20, 99], fog: none}]}, "
                "{at: [150, 0], components: {model: {file: models/automaton.glb}}}");
    cr_expect_eq(middle_of(SHOT("--angle", "0")) & 0xffffff, 0xff0000);
    cr_expect_eq(hue_of(middle_of(SHOT("--angle", "180"))), GREY);
}

USER_TEST(air, water_colours_its_bed_from_above_and_everything_from_below) {
    write_level("", "",
                "{box: [-99, -99, 200, 99], floor: -200, water: {top: -8, top_texture: grey, "
                "translucency: 0.9, fog: {color: [0, 0, 1], distance: 100}}}");
    cr_expect_eq(hue_of(middle_of(SHOT("--at", "-120,0", "--pitch", "-50"))), BLUE);
    cr_expect_eq(hue_of(middle_of(SHOT("--at", "-120,0"))), RED);
    // The eye is a unit under the surface, so there is next to no water on the way.
    const stoa_image *roof = SHOT("--at", "0,0,-50", "--pitch", "60");
    cr_expect_gt(channel_in_middle(roof, 2), channel_in_middle(roof, 0) + 50);
}

// The share of blue in the weapon, as the player of Freedoom holds it.
static double blueness_of_weapon(const options *given, const char *room) {
    write_level("", room, "");
    stoa_error err;
    stoa_scenario start = stoa_app_scenario(given);
    stoa_session *game = stoa_session_open(given, &start, &err);
    stoa_draw_list *list = stoa_draw_list_create(NULL, &err);
    stoa_frame frame = {0};
    cr_assert(game && list && stoa_frame_resize(&frame, 160, 100, &err), "%s", err.message);
    for (int tick = 0; tick < 20; tick++) cr_assert(stoa_world_step(game->world, &err));
    stoa_draw_list_reset(list, frame.width, frame.height);
    draw_first_person(list, &game->stage, &(stoa_snapshot_pair){game->world, game->world, 1}, 0);
    cr_assert(stoa_draw_list_paint(list, &frame, &err));
    double red = 0, blue = 0;
    for (size_t i = 0; i < (size_t)frame.width * frame.stride; i++) {
        red += frame.pixels[i] & 255;
        blue += frame.pixels[i] >> 16 & 255;
    }
    stoa_frame_release(&frame);
    stoa_draw_list_destroy(list);
    stoa_session_close(game);
    cr_assert_gt(red, 0, "no weapon is drawn");
    return blue / (red + blue);
}

USER_TEST(air, the_weapon_takes_the_hue_of_water_over_the_eye) {
    user_install_freedoom();
    options given;
    stoa_error err;
    cr_assert(options_parse(&whole_game, 6,
                            (char *[]){"stoa", "bench", "--file", "pack", "--file", "air.yaml"},
                            &given, &err));
    double dry = blueness_of_weapon(&given, "");
    cr_expect_eq(blueness_of_weapon(&given, "water: 20"), dry);
    cr_expect_gt(blueness_of_weapon(&given, "water: 200"), dry + 0.1);
}

USER_TEST(air, a_glowing_floor_lights_itself_and_the_foot_of_walls_and_things) {
    user_paint("sprites/LAMPA0", GREY);
    write_level("", "light: 0, floor_glow: {color: [0, 0, 2], reach: 70}",
                "{at: [0, -99], components: {sprite: {pose: LAMPA, scale: 10}}}");
    cr_expect_eq(hue_of(middle_of(SHOT("--pitch", "-50"))), BLUE);
    cr_expect_eq(hue_of(middle_of(SHOT("--angle", "180"))), BLUE);
    cr_expect_eq(hue_of(middle_of(SHOT("--angle", "270"))), BLUE);
    cr_expect_eq(hue_of(middle_of(SHOT("--angle", "180", "--pitch", "12"))), GREY);
}

static void expect_two_skies(const char *file) {
    cr_expect_eq(hue_of(middle_of(SHOT_OF(file, "--pitch", "30"))), BLUE);
    cr_expect_eq(hue_of(middle_of(SHOT_OF(file, "--pitch", "30", "--angle", "180"))), GREEN);
}

USER_TEST(air, a_shape_names_its_sky) {
    write_level("sky: {panorama: north}\nskies: {Night: {panorama: blue}}", "ceiling_texture: sky",
                "{box: [64, -256, 256, 256], ceiling_texture: sky, sky: night}");
    expect_two_skies("air.yaml");
    output_of(STOA("export", "--file", "pack", "--file", "air.yaml", "--out", "air.wad"));
    expect_two_skies("air.wad");
}

USER_TEST(air, an_export_keeps_fog_glow_and_the_layout_of_skies) {
    write_level("sky: {offset: [100, 9], scroll: [30, 0], flipped: true, centered: true}\n"
                "skies: {dusk: {cube: dusk}}",
                "ceiling_texture: sky, fog: {color: [0, 0, 0], distance: 700.5}",
                "{box: [64, 0, 256, 256], ceiling_texture: sky, sky: dusk, light: 0.3,"
                " floor_glow: {color: [1.7, 0.3, 0], reach: 90}}");
    output_of(STOA("export", "--file", "pack", "--file", "air.yaml", "--out", "air.wad"));
    const stoa_image *original = SHOT("--pitch", "15", "--until", "20");
    cr_expect_lt(pixels_that_differ(original, SHOT_OF("air.wad", "--pitch", "15", "--until", "20")),
                 30);
    cr_expect_gt(pixels_that_differ(original, SHOT("--pitch", "15")), 500, "it does not scroll");
}

USER_TEST(air, a_centred_sky_does_not_repeat_under_its_foot) {
    write_level("sky: {centered: true}", "floor_texture: sky", "");
    const stoa_image *down = SHOT("--pitch", "-60");
    cr_expect_eq(pixels_that_differ(down, SHOT("--pitch", "-60", "--angle", "77")), 0);
    write_level("", "floor_texture: sky", "");
    cr_expect_gt(pixels_that_differ(down, SHOT("--pitch", "-60")), 1000);
}

USER_TEST(air, a_transferred_sky_scrolls_with_its_line) {
    for (int scrolls = 0; scrolls < 2; scrolls++) {
        sample wad = sample_udmf_wad(
            &user_folder.arena,
            &(sample_udmf){.name_space = "doom",
                           .lines = {[2] = "special = 271; id = 1;",
                                     [4] = scrolls ? "special = 254; id = 1;" : NULL,
                                     [5] = scrolls ? "special = 254; id = 1;" : NULL},
                           .sides = {[2] = "texturetop = \"day_clouds\";"},
                           .sectors = {NULL, "textureceiling = \"F_SKY1\";"}});
        test_scratch_write(&user_folder, "map.wad", wad.data, wad.size);
        size_t moved = pixels_that_differ(
            SHOT_OF("map.wad", "--at", "150,64", "--pitch", "60", "--no-monsters"),
            SHOT_OF("map.wad", "--at", "150,64", "--pitch", "60", "--no-monsters", "--until", "9"));
        cr_expect_eq(moved > 0, scrolls);
    }
}

static int brightness_at(int tick) {
    const char *until = stoa_arena_print(&user_folder.arena, "%d", tick);
    return channel_in_middle(SHOT("--until", until), 0);
}

USER_TEST(air, a_light_pulses_with_its_period) {
    write_level("", "light: 0",
                "{at: [200, 0], height: 40, components: {point_light: {}, "
                "pulse: {period: 0.8, dimming: 1}}}");
    int full = brightness_at(28), half = brightness_at(7), out = brightness_at(14);
    cr_expect(full > 150 && out < 20, "from %d to %d", full, out);
    cr_expect_leq(abs(half - (full + out) / 2), 3);
    cr_expect_eq(brightness_at(35), half);
}

static const char camera_facing_north[] =
    "{name: eye, at: [-99, 0], height: 64, turn: 90, components: {spin: {yaw: -90}}}";

static void expect_turning_view(const char *item, const char *pitch) {
    write_level("", "", stoa_arena_print(&user_folder.arena, "%s, %s", camera_facing_north, item));
    const stoa_image *first = SHOT("--angle", "270", "--pitch", pitch, "--threads", "1");
    cr_expect_eq(hue_of(middle_of(first)), GREEN, "%s", item);
    cr_expect_eq(hue_of(middle_of(SHOT("--angle", "270", "--pitch", pitch, "--until", "41"))), RED,
                 "%s", item);
    cr_expect_eq(pixels_that_differ(first, SHOT("--angle", "270", "--pitch", pitch, "--threads",
                                                "3", "--simd", "scalar")),
                 0);
}

USER_TEST(air, a_monitor_follows_its_camera_on_a_wall_a_floor_and_a_sprite) {
    user_paint("sprites/LAMPA0", BLUE);
    expect_turning_view("{box: [-40, -140, 40, -120], floor: 82, sides: {camera: eye}}", "0");
    expect_turning_view("{box: [-30, -71, 30, -11], floor_texture: {camera: EYE}}", "-45");
    expect_turning_view("{at: [0, -99], components: {sprite: {pose: LAMPA, scale: 10},"
                        " monitor: {camera: eye}}}",
                        "0");
}

USER_TEST(air, a_monitor_sees_the_player_and_ends_its_own_echo) {
    user_paint("sprites/PLAYA0", GREEN);
    const char *wall = "{box: [100, -54, 120, 54], floor: 82, sides: {camera: eye, name: blue}}";
    write_level(
        "", "",
        stoa_arena_print(&user_folder.arena, "%s, {name: eye, at: [30, 0], height: 41}", wall));
    cr_expect_eq(hue_of(middle_of(SHOT("--angle", "0"))), BLUE);
    write_level("", "",
                stoa_arena_print(&user_folder.arena,
                                 "%s, {name: eye, at: [30, 0], height: 4, turn: 180}", wall));
    cr_expect_eq(hue_of(middle_of(SHOT("--angle", "0"))), GREEN);
}

USER_TEST(air, faults_are_named_with_their_line) {
    static const char *const cases[][2] = {
        {"fog: [1, 1, 1]", "air.yaml:5: fog: expected {color"},
        {"fog: {color: [128, 128, 128]}", "air.yaml:5: color: each must be from 0 to 1"},
        {"fog: {color: [1, 1, 1], distance: 0}", "air.yaml:5: distance: must be from 1"},
        {"floor_glow: {reach: 9}", "color"},
        {"sky: night", "air.yaml:5: sky: `skies` has none of this name"},
        {"walls: {camera: eye}", "air.yaml:5: camera: no thing has this name"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_level("", cases[i][0], "");
        expect_refusal(1, cases[i][1], STOA("shot", "--file", "air.yaml", "--out", "a.png"));
    }
}
