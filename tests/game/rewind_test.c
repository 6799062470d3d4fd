// Rewinding and watching through the real program: in `sim`, in a terminal and in a window.
#include "at_terminal.h"
#include "await.h"
#include "sampling.h"
#include "xvfb.h"

#include <stoa/private/file.h>

#include <stdlib.h>
#include <string.h>

#define PRINT(...) stoa_arena_print(&user_folder.arena, __VA_ARGS__)
#define SIM(...) STOA("sim", "--file", "pack", __VA_ARGS__)
#define PLAY(...) STOA("--terminal", "--colors", "24bit", "--max-fps", "60", "--file", __VA_ARGS__)
#define XDOTOOL(...) output_of(TEST_ARGS("xdotool", __VA_ARGS__))
#define BACKSPACE "\x7f"
#define EXPECT_IN(text, part) cr_expect(strstr(text, part), "%s", text)

static void expect_hash_of_then(json_t *rewound, const char *hash_file) {
    size_t size;
    char *hashes = stoa_file_read(hash_file, 1 << 20, &size, NULL);
    cr_assert(hashes);
    const char *line = PRINT("\n%.0f %s\n", number_at(rewound, "tick"), text_at(rewound, "hash"));
    cr_expect(strstr(hashes, line), "there never was%s", line);
    free(hashes);
}

USER_TEST(history, a_real_map_has_the_hash_that_it_had_then_and_plays_on_from_a_save_alike) {
    user_install_freedoom();
    for (uint64_t seed = 0; seed < (test_full() ? 32 : 1); seed++) {
        test_random random = {seed};
        const char *map = PRINT("MAP%02d", (int)(11 + seed) % 32 + 1), *input = "random:5";
        uint32_t tick = 2 + test_below(&random, 300);
        json_t *rewound = json_of(
            STOA("sim", "--json", "--map", map, "--god", "--input", input, "--until", "400",
                 "--hashes", "hashes", "--layout", "wide", "--console", "rewind 7", "--console",
                 "watch player position", "--console", PRINT("rewind to %u", tick + 1), "--console",
                 "step -1", "--save", "a.save"));
        cr_expect_eq(number_at(rewound, "tick"), tick);
        expect_hash_of_then(rewound, "hashes");
        expect_hash_of_then(
            json_of(STOA("sim", "--json", "--load", "a.save", "--input", input, "--until", "400")),
            "hashes");
    }
}

USER_TEST(history, sim_names_the_last_change_and_goes_back_from_one_to_the_next) {
    user_write_room(lively_items);
    test_scratch_text(&user_folder, "look.cfg",
                      "\xef\xbb\xbfWATCH player Orientation.yaw\r\nwatch player player.slot\r\n"
                      "unwatch player player.slot\r\nrewind change\r\n");
    const char *said = output_of(SIM("--input", "random:1", "--until", "2200", "--console",
                                     "watch player player", "--console", "unwatch", "--console",
                                     "exec look.cfg", "--console", "rewind 100"));
    EXPECT_IN(said, ", the same since tick 100\n");
    EXPECT_IN(said, " at tick 2200, by the system steering\n");
    EXPECT_IN(said, "\ntick 2199, of 100 to 2200\nplayer Orientation.yaw: ");
    EXPECT_IN(said, "\ntick      100\n");
}

USER_TEST(history, a_mistake_in_sim_is_named_and_nothing_is_saved) {
    const char *const mistakes[][2] = {
        {"watch player", "watch needs a component"},
        {"watch player position.up", "position has no field \"up\""},
        {"watch world position", "there is no singleton"},
        {"watch last position", "there is no entity last"},
        {"unwatch player position", "player position is not watched"},
        {"rewind change", "nothing is watched"},
        {"rewind to 11", "the history has ticks 0 to 10, and not 11"},
        {"rewind soon", "rewind takes SECONDS"},
        {"step 0.5", "whole number"},
        {"set player health.points 1", "`set` works only in play"},
        {"sett", "there is no command"},
    };
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++)
        expect_refusal(
            1, mistakes[i][1],
            SIM("--json", "--until", "10", "--save", "a.save", "--console", mistakes[i][0]));
    cr_expect_eq(stoa_file_kind_of("a.save"), STOA_FILE_MISSING);
}

static void start(const char *const *arguments) {
    user_paint("sprites/PLAYA0", RED); // Without it, the player is the gallery's, who cannot die.
    start_game(arguments, "Health");
}

// Presses F6, in the terminal if there is one.
static json_t *quick_save(void) {
    uint64_t before = stoa_file_stamp(own_save("quick.save"));
    if (terminal.pid)
        tap("\x1b[17~");
    else
        XDOTOOL("key", "F6");
    // A terminal that is not read holds the game up.
    TEST_AWAIT((terminal.pid ? type_and_wait("", 5) : (void)0,
                stoa_file_stamp(own_save("quick.save")) != before));
    return json_of(SIM("--json", "--load", own_save("quick.save")));
}

// Runs the lines, and leaves the console closed.
static void run_script(const char *lines, const char *answer) {
    test_scratch_text(&user_folder, "script", PRINT("clear\n%s\nhelp clear\n", lines));
    press("`exec script\r", "Empty the console");
    AWAIT(screen_says(answer));
    tap("clear\r`");
    AWAIT(!screen_says("Empty the console") && screen_says("Health"));
}

USER_TEST(rewind, the_dead_player_rewinds_and_plays_on) {
    start(PLAY("pack"));
    run_script("set player health.points 77\nset player health.points 0", "points: 0");
    AWAIT(screen_says("or hold Backspace to rewind"));
    press(BACKSPACE, "Rewind: tick");
    run_script("watch player health.points", "77 -> 0 at tick");
    AWAIT(screen_says("by the console: set player health.points 0"));
    run_script("rewind change", "77 -> 0");
    press(",", "100 -> 77");
    tap("e");
    AWAIT(!screen_says("Rewind: tick") && screen_says("Health 77"));
    run_script("rewind -100\nget player health.points", "health.points: 77"); // No future is left.
    quit("\x03");
}

USER_TEST(rewind, commands_run_again_on_the_same_entity_and_a_new_one_drops_the_future) {
    start(PLAY("pack"));
    run_script("step 0\nspawn {spin: {yaw: 1}}\nset last spin.yaw 2\nspawn {spin: {yaw: 3}}\n"
               "set last spin.yaw 4\nstep -2\nget last spin.yaw",
               "spin.yaw: 2");
    run_script("watch last spin\nstep -1", "(absent) -> {yaw: 1");
    run_script("set last spin.yaw 5\nstep 9\nlist spin", "1 with spin");
    AWAIT(screen_says("-> {yaw: 5"));
    quit("\x03");
}

USER_TEST(rewind, the_history_outlasts_a_new_picture_and_a_watch_outlasts_a_level) {
    start(PLAY("pack"));
    run_script(
        "set world totals.secrets 8\nset world totals.secrets 9\nwatch world totals.secrets\n"
        "rewind",
        "8 -> 9");
    user_paint("textures/east", BLUE);
    AWAIT(screen_says("room goes on") && screen_says("Rewind: tick"));
    run_script("rewind to 0", "totals.secrets: 0");
    run_script("map room\nset world totals.secrets 3", "secrets: 3");
    AWAIT(screen_says("0 -> 3") && !screen_says("Rewind: tick") && !screen_says("Paused"));
    press("`rewind soon\r", "rewind takes SECONDS");
    tap("`");
    AWAIT(screen_says("Health") && !screen_says("rewind takes"));
    cr_expect(!screen_says("Rewind: tick") && !screen_says("Paused"));
    run_script("setting rewind.seconds 0", "rewind.seconds");
    press(BACKSPACE, "rewind.seconds is 0");
    quit("\x03");
}

USER_TEST(rewind, a_demo_stays_a_true_record_and_can_be_scrubbed_as_it_plays) {
    start(PLAY("pack", "--record", "a.demo"));
    run_script("set player armor.points 1\nset player armor.points 2\nwatch player armor.points\n"
               "rewind to 1",
               "tick 1, of 0");
    tap("`");
    command("god", "the past cannot change");
    press("`p", "goes on from its end");
    run_script("set player armor.points 3", "points: 3");
    quit("\x03");
    EXPECT_IN(output_of(SIM("--replay", "a.demo", "--console", "watch player armor.points")),
              "2 -> 3");

    // A replay checks each tick, so it fails if it has lost its place in the demo.
    output_of(SIM("--input", "random:2", "--until", "9000", "--record", "b.demo"));
    start(PLAY("pack", "--replay", "b.demo"));
    press(BACKSPACE, "Rewind: tick");
    double reached = number_at(quick_save(), "tick");
    run_script("rewind to 0", "tick 0, of 0");
    press(".", "Rewind: tick 1,");
    tap("p");
    AWAIT(number_at(quick_save(), "tick") > reached + 5);
    quit("\x03");
}

USER_TEST(history, a_scored_run_refuses_both_and_practice_does_not) {
    user_install_freedoom();
    start_game(PLAY("pack", "--seed", "4"), "Floor 1");
    press(BACKSPACE, "rewinding is off in a scored run");
    tap("`");
    command("watch player health", "watching is off in a scored run");
    quit("\x03");
    start_game(PLAY("pack", "--seed", "5", "--input", "bot"), "Floor 1");
    press(BACKSPACE, "Rewind: tick");
    tap("p");
    AWAIT(!screen_says("Rewind: tick"));
    quit("\x03");
}

enum {
    WIDTH = 640,
    HEIGHT = 400,
};
#define BAR_ROW "293"

static stoa_pixel hue_in_window(test_xvfb *screen) {
    uint32_t *pixels = test_xvfb_photograph(screen);
    stoa_pixel hue = hue_of(pixels[HEIGHT / 2 * WIDTH + WIDTH / 2]);
    free(pixels);
    return hue;
}

USER_TEST(rewind, in_a_window_a_key_and_the_mouse_scrub_and_the_view_turns_back_too) {
    user_write_room(lively_items);
    test_xvfb screen = test_xvfb_start(WIDTH, HEIGHT);
    test_program game = test_start(STOA("--file", "pack", "--max-fps", "30", "--layout", "wide"));
    TEST_AWAIT(hue_in_window(&screen) == RED);
    XDOTOOL("key", "p");
    json_t *then = quick_save();
    XDOTOOL("key", "p");
    // The mouse turns the view only once the game has captured it again.
    TEST_AWAIT(number_at(quick_save(), "tick") > number_at(then, "tick"));
    XDOTOOL("mousemove_relative", "--", "-818", "0"); // A quarter turn to the left.
    TEST_AWAIT(hue_in_window(&screen) == GREEN);
    double turned = number_at(quick_save(), "tick");
    TEST_AWAIT(number_at(quick_save(), "tick") > turned);

    XDOTOOL("keydown", "BackSpace");
    TEST_AWAIT(number_at(quick_save(), "tick") == 0);
    XDOTOOL("keyup", "BackSpace");
    TEST_AWAIT(hue_in_window(&screen) == RED);
    XDOTOOL("mousemove", "320", BAR_ROW, "mousedown", "1", "mousemove", "639", "100", "mouseup",
            "1");
    TEST_AWAIT(hue_in_window(&screen) == GREEN);

    XDOTOOL("mousemove", "320", BAR_ROW, "mousedown", "1", "mousemove", "0", "0", "mouseup", "1");
    TEST_AWAIT(number_at(quick_save(), "tick") == 0);
    XDOTOOL("key", "--repeat", PRINT("%.0f", number_at(then, "tick") + 1), "period");
    TEST_AWAIT(number_at(quick_save(), "tick") > number_at(then, "tick"));
    XDOTOOL("key", "comma");
    json_t *again;
    TEST_AWAIT(number_at(again = quick_save(), "tick") == number_at(then, "tick"));
    cr_expect_str_eq(text_at(again, "hash"), text_at(then, "hash"));
    XDOTOOL("key", "e");
    TEST_AWAIT(number_at(quick_save(), "tick") > number_at(then, "tick") + 5);
    cr_expect_eq(hue_in_window(&screen), RED);

    XDOTOOL("key", "Escape", "q");
    test_output output = test_finish(&game);
    cr_expect_eq(output.status, 0, "%s", output.err);
    test_output_release(&output);
    test_xvfb_stop(&screen);
}
