// Plays through a pseudo-terminal.
#include "at_terminal.h"

#include <stoa/private/file.h>

#include <string.h>

static void start(void) {
    terminal =
        test_terminal_start(100, 30, STOA("--terminal", "--colors", "24bit", "--file", "pack"));
    AWAIT(hue_ahead() == RED);
}

// A press too soon after the last counts as a repeat, so this presses until it is heard.
static json_t *quick_save(void) {
    uint64_t before = stoa_file_stamp(own_save("quick.save"));
    AWAIT(
        (type_and_wait("\x1b[17~", 200), stoa_file_stamp(own_save("quick.save")) != before)); // F6
    return json_of(STOA("sim", "--json", "--file", "pack", "--load", own_save("quick.save")));
}

USER_TEST(terminal, arrows_turn_and_the_picture_follows_a_resize) {
    start();
    AWAIT(screen_says("the package `freedoom`"));
    HOLD_UNTIL("\x1b[D", hue_ahead() == GREEN);
    test_terminal_resize(&terminal, 140, 50);
    AWAIT(terminal.cells[140 * 50 - 1].bottom < TEST_PALETTE &&
          terminal.cells[140 * 50 - 1].bottom);
    quit("\x03");
}

USER_TEST(terminal, console_commands_take_effect_while_paused_and_a_demo_replays_them) {
    test_scratch_text(&user_folder, "a.cfg",
                      "spawn barrel\nset last health.points 7\n"
                      "set player position.at [100, -60, 0]\n");
    terminal = test_terminal_start(
        100, 30, STOA("--terminal", "--colors", "24bit", "--file", "pack", "--record", "a.demo"));
    AWAIT(hue_ahead() == RED);
    test_terminal_type(&terminal, "p`");
    command("exec a.cfg", "position.at: [100, -60, 0]");
    command("get last health", "health: {points: 7");
    command("layout wide", "layout wide");
    command("layout missing.yaml", "there is no layout");
    command("profile", "critical path");
    command("map room", "a demo stays");
    quit("\x03");
    json_t *replayed = json_of(STOA("sim", "--json", "--file", "pack", "--replay", "a.demo"));
    cr_expect(number_at(replayed, "player.x") == 100 && number_at(replayed, "player.y") == -60);
}

USER_TEST(terminal, the_bot_plays_in_the_players_place_and_the_console_still_works) {
    user_write_campaign();
    terminal = test_terminal_start(100, 30,
                                   STOA("--terminal", "--colors", "24bit", "--iwad", "pack",
                                        "--map", "room", "--input", "bot", "--record", "a.demo"));
    AWAIT(!strcmp(text_at(quick_save(), "map"), "second"));
    cr_expect_not(*own_save("auto1.save"), "the bot must not use up the player's autosaves");
    test_terminal_type(&terminal, "`");
    command("set player health.points 77", "points: 77");
    quit("\x03");
    json_t *replayed = json_of(STOA("sim", "--json", "--iwad", "pack", "--replay", "a.demo"));
    cr_expect_str_eq(text_at(replayed, "map"), "second");
}

USER_TEST(terminal, a_key_bound_in_the_console_works_at_once_and_next_time) {
    start();
    test_terminal_type(&terminal, "`");
    command("bind j turn_left", "j: turn_left");
    tap("`"); // Escape and a letter, sent together, would be Alt and that letter.
    HOLD_UNTIL("j", hue_ahead() == GREEN);
    quit("\x03");
    start();
    HOLD_UNTIL("j", hue_ahead() == GREEN);
    quit("\x03");
}

USER_TEST(terminal, a_script_goes_on_in_the_map_that_it_changes_to) {
    test_scratch_text(&user_folder, "a.cfg",
                      "map GALLERY0\nnoclip\nsetting video.dynamic_lights off\nmap\n");
    start();
    test_terminal_type(&terminal, "`");
    command("exec a.cfg", "gallery0");
    AWAIT(screen_says("noclip on"));
    quit("\x03");
    cr_expect(strstr(test_scratch_read(&user_folder, "stoa/settings.yaml", NULL), "lights: off"));
}

USER_TEST(terminal, a_bad_settings_file_is_shown_and_left_alone) {
    test_scratch_text(&user_folder, "stoa/settings.yaml", "video:\n  fov: wide\n");
    start();
    AWAIT(screen_says("settings.yaml:2:"));
    tap("`");
    command("setting video.mipmaps on", "settings not saved");
    quit("\x03");
    cr_expect_str_eq(test_scratch_read(&user_folder, "stoa/settings.yaml", NULL),
                     "video:\n  fov: wide\n");
}

USER_TEST(terminal, noclip_passes_through_walls_and_a_save_out_there_loads) {
    user_write_room("  - {box: [24, -256, 256, 256], solid: true, sides: east}\n");
    start();
    press("`noclip\r", "noclip on");
    press("`", "Passing through walls");
    HOLD_UNTIL("w", number_at(quick_save(), "player.sector") == -1);
    type_and_wait("\x1b", 300);
    AWAIT(screen_says("Resume"));
    quit("qy");
}

USER_TEST(terminal, a_saved_edit_shows_from_the_same_spot_and_a_broken_one_keeps_the_old) {
    start();
    HOLD_UNTIL("s", number_at(quick_save(), "player.x") < -20);
    HOLD_UNTIL("\x1b[D", hue_ahead() == GREEN);
    test_terminal_type(&terminal, "p");
    AWAIT(screen_says("Paused"));
    double x = number_at(quick_save(), "player.x");
    const char *const names[] = {"textures/east", "textures/north", "textures/grey"};
    for (size_t i = 0; i < 3; i++) user_paint(names[i], BLUE);
    AWAIT(hue_ahead() == BLUE && screen_says("room goes on"));

    user_write_room("  - {box: [1, 2]}\n");
    AWAIT(screen_says("room.yaml:11"));
    cr_expect_eq(hue_ahead(), BLUE);
    user_write_room("");
    AWAIT(screen_says("room goes on"));

    test_scratch_text(&user_folder, "pack/textures/north.png", "\x89PNG\r\n\x1a\n and no more");
    AWAIT(screen_says("not reloaded") && screen_says("north"));
    cr_expect_eq(hue_ahead(), BLUE);
    for (size_t i = 0; i < 3; i++) user_paint(names[i], GREEN);
    AWAIT(hue_ahead() == GREEN && screen_says("room goes on"));
    cr_expect_eq(number_at(quick_save(), "player.x"), x);
    quit("\x03");
}

USER_TEST(terminal, the_console_goes_to_the_next_map_and_a_quick_load_comes_back) {
    test_scratch_text(&user_folder, "pack/levels/second.yaml",
                      "items: [{box: [-64, -64, 64, 64], walls: north}, {start: 1}]");
    start();
    quick_save();
    press("`next_map\r", "second");
    tap("`");
    AWAIT(hue_ahead() == GREEN);
    test_terminal_type(&terminal, "\x1b[20~"); // F9
    AWAIT(hue_ahead() == RED && screen_says("Loaded"));
    quit("\x03");
}
