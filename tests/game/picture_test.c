// The commands that draw with no display, and what the actors' files put in the picture.
#include "user.h"

#include <string.h>

#define SHOT(...)                                                                                  \
    picture_of(                                                                                    \
        STOA("shot", "--file", "pack", "--size", "161x101", "--out", "shot.png", __VA_ARGS__))
#define FACING(angle) SHOT("--angle", angle)

USER_TEST(picture, shot_looks_where_it_is_told) {
    const stoa_image *east = FACING("0");
    cr_expect(east->width == 161 && east->height == 101);
    cr_expect_eq(hue_of(middle_of(east)), RED);
    cr_expect_eq(hue_of(middle_of(FACING("90"))), GREEN);
    cr_expect_eq(hue_of(middle_of(SHOT("--pitch", "-40"))), GREY);
    cr_expect_eq(hue_of(middle_of(SHOT("--angle", "30", "--at", "0,200"))), GREEN);
    cr_expect_gt(pixels_that_differ(east, SHOT("--fov", "60")), 0);
    cr_expect_gt(pixels_that_differ(east, SHOT("--view", "depth")), 0);
    expect_refusal(1, "outside room",
                   STOA("shot", "--file", "pack", "--at", "900,0", "--out", "a"));
}

USER_TEST(picture, threads_and_kernels_change_nothing) {
    user_write_room(lively_items);
    cr_expect_eq(pixels_that_differ(SHOT("--lights", "4", "--threads", "1", "--simd", "scalar"),
                                    SHOT("--lights", "4", "--threads", "3")),
                 0);
}

USER_TEST(picture, added_lights_reach_half_the_pixels_and_move) {
    const stoa_image *lit = SHOT("--lights", "1");
    cr_expect_geq(pixels_that_differ(lit, FACING("0")), lit->width * lit->height / 2);
    cr_expect_gt(pixels_that_differ(lit, SHOT("--lights", "1", "--until", "10")), 0);
}

USER_TEST(picture, an_actor_from_a_pack_runs_its_states) {
    test_scratch_text(&user_folder, "pack/actors/beacon.yaml",
                      "sprite: {scale: 10}\n"
                      "states:\n"
                      "  wait: {sprite: LAMP, frames: A, ticks: 5, next: shine}\n"
                      "  shine: {sprite: LAMP, frames: B}\n");
    user_paint("sprites/LAMPA0", BLUE);
    user_paint("sprites/LAMPB0", GREEN);
    user_write_room("  - {at: [100, 0], actor: beacon}\n");
    cr_expect_eq(hue_of(middle_of(FACING("0"))), BLUE);
    cr_expect_eq(hue_of(middle_of(SHOT("--until", "5"))), GREEN);
}

USER_TEST(picture, a_wrong_actor_or_component_names_its_line) {
    user_write_room("  - {components: {sprit: {}}}\n");
    expect_refusal(1, "room.yaml:11", STOA("sim", "--file", "pack", "--until", "0"));
    user_write_room("");
    test_scratch_text(&user_folder, "pack/actors/odd.yaml",
                      "states:\n  idle: {sprite: LAMP, frames: A, ticks: 1, next: gone}\n");
    expect_refusal(1, "odd.yaml:2", STOA("check", "--file", "pack"));
}

USER_TEST(picture, the_player_shows_in_a_mirror_and_nowhere_else) {
    const stoa_image *unseen = FACING("0");
    test_scratch_text(
        &user_folder, "pack/actors/automaton_player.yaml",
        "camera: {}\nsprite: {scale: 8}\nstates: {idle: {sprite: HERO, frames: A}}\n");
    user_paint("sprites/HEROA0", BLUE);
    cr_expect_eq(pixels_that_differ(unseen, FACING("0")), 0);
    user_write_room("  - {box: [60, -60, 70, 60], solid: true, edges: {west: {mirror: true}}}\n");
    cr_expect_eq(hue_of(middle_of(FACING("0"))), BLUE);
}

USER_TEST(picture, an_exported_level_looks_the_same) {
    output_of(STOA("export", "--file", "pack", "--out", "room.wad"));
    const stoa_image *again = picture_of(STOA("shot", "--file", "room.wad", "--size", "161x101",
                                              "--angle", "45", "--out", "shot.png"));
    cr_expect_eq(pixels_that_differ(FACING("45"), again), 0);
}

USER_TEST(picture, bench_reports_its_times) {
    json_t *result =
        json_of(STOA("bench", "--json", "--file", "pack", "--size", "64x40", "--frames", "4",
                     "--laps", "2", "--lights", "2", "--threads", "2", "--simd", "scalar"));
    double best = number_at(result, "ms_per_frame");
    cr_expect(best > 0 && best <= number_at(result, "ms_slowest_direction"));
    cr_expect_leq(best, number_at(result, "ms_mean_all_laps"));
    cr_expect_eq(number_at(result, "threads"), 2);
    cr_expect_str_eq(text_at(result, "simd"), "scalar");
}

USER_TEST(picture, bench_times_the_frames_of_real_play) {
    output_of(STOA("sim", "--file", "pack", "--input", "random:1", "--until", "20", "--save",
                   "a.save", "--record", "a.demo"));
    const char *const ways[][3] = {
        {"--input", "random:1", "30"}, {"--load", "a.save", "10"}, {"--replay", "a.demo", "20"}};
    for (int i = 0; i < 3; i++) {
        json_t *result = json_of(STOA("bench", "--json", "--file", "pack", "--size", "64x40",
                                      "--until", "30", ways[i][0], ways[i][1]));
        cr_expect_eq(number_at(result, "frames"), strtod(ways[i][2], NULL), "%s", ways[i][0]);
        double worst = number_at(result, "ms_worst"), mean = number_at(result, "ms_per_frame");
        cr_expect(mean > 0 && mean <= worst && number_at(result, "ms_99th_percentile") <= worst);
    }
}

USER_TEST(picture, a_model_plays_its_clip) {
    user_write_room("  - {at: [80, 0], components: {model: {file: models/automaton.glb}}}\n");
    const stoa_image *still = FACING("0");
    cr_expect_eq(pixels_that_differ(still, SHOT("--until", "9")), 0);
    cr_expect_gt(pixels_that_differ(still, SHOT("--view", "wire")), 0);
    user_write_room(
        "  - at: [80, 0]\n"
        "    components: {model: {file: models/automaton.glb}, animation: {clip: walk}}\n");
    cr_expect_gt(pixels_that_differ(FACING("0"), SHOT("--until", "9")), 0);
}

USER_TEST(picture, a_broken_model_gives_a_message_and_a_placeholder) {
    const stoa_image *empty = FACING("0");
    test_scratch_text(&user_folder, "pack/models/torn.glb", "glTF and no more");
    user_write_room("  - {at: [80, 0], components: {model: {file: models/torn.glb}}}\n"
                    "  - {at: [-80, 0], components: {model: {file: models/automaton.glb}, "
                    "animation: {clip: dance}}}\n");
    cr_expect_gt(pixels_that_differ(empty, FACING("0")), 0);
    const char *report = output_of(STOA("check", "--file", "pack"));
    cr_expect(strstr(report, "torn.glb") && strstr(report, "no clip \"dance\"; it has idle"), "%s",
              report);
}

USER_TEST(picture, a_strobing_sector_starts_dark_and_flashes) {
    user_install_freedoom();
    const stoa_image *start = SHOT("--iwad", "freedoom1.wad", "--map", "E1M1", "--until", "6");
    const stoa_image *dark = SHOT("--iwad", "freedoom1.wad", "--map", "E1M1", "--until", "35");
    const stoa_image *flash = SHOT("--iwad", "freedoom1.wad", "--map", "E1M1", "--until", "36");
    cr_expect_gt(pixels_that_differ(dark, flash), 10 * pixels_that_differ(start, dark));
}

#define POSTER(keys)                                                                               \
    "  - {at: [256, 0], turn: 180, height: 41, sprite: {alignment: wall, scale: 8, centered: "     \
    "true, " keys "}}\n"

USER_TEST(picture, a_sprite_on_a_wall_takes_a_palette_swap_and_survives_an_export) {
    test_scratch_text(&user_folder, "pack/palettes/cold.yaml", "turn: 120");
    user_write_room(POSTER("picture: north@cold, blocks: true, size: [8, 4]"));
    const stoa_image *swapped = FACING("0");
    cr_expect_eq(hue_of(middle_of(swapped)), BLUE);
    output_of(STOA("export", "--file", "pack", "--out", "room.wad"));
    cr_expect_eq(pixels_that_differ(swapped, picture_of(STOA("shot", "--file", "room.wad", "--size",
                                                             "161x101", "--out", "shot.png"))),
                 0);
}

USER_TEST(picture, an_actor_s_file_fixes_its_sprite_and_swaps_its_colours) {
    user_paint("sprites/SIGNA0", RED);
    test_scratch_text(&user_folder, "pack/palettes/fresh.yaml", "turn: 120");
    test_scratch_text(&user_folder, "pack/actors/sign.yaml",
                      "sprite: {alignment: wall, one_sided: true, stretch: [4, 12]}\n"
                      "states: {still: {sprite: SIGN@fresh, frames: A}}\n");
    user_write_room("  - {actor: sign, at: [100, 0], turn: 180}\n");
    cr_expect_eq(hue_of(middle_of(FACING("0"))), GREEN);
    cr_expect_eq(hue_of(middle_of(SHOT("--at", "200,0", "--angle", "180"))), GREY);
}

USER_TEST(picture, a_decal_ends_with_its_surface_and_is_saved) {
    user_paint("textures/stain", BLUE);
    user_write_room(
        "  - {box: [128, -256, 256, 256], floor: 32}\n"
        "  - {at: [100, 0], turn: 180, height: 30, decal: {picture: stain, scale: 8}}\n");
    const stoa_image *ahead = FACING("0");
    cr_expect_eq(hue_of(middle_of(ahead)), GREY, "none of it hangs over the step");
    cr_expect_eq(hue_of(middle_of(SHOT("--pitch", "-10"))), BLUE);
    output_of(STOA("sim", "--file", "pack", "--until", "2", "--save", "a.save"));
    cr_expect_eq(pixels_that_differ(ahead, SHOT("--load", "a.save")), 0);
}
