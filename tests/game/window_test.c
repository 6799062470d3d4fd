// Plays in a window under Xvfb, with real key presses and mouse movements.
#include "await.h"
#include "user.h"
#include "xvfb.h"

#include <stoa/clock.h>
#include <stoa/private/file.h>

#include <signal.h>
#include <stdlib.h>

enum {
    WIDTH = 640,
    HEIGHT = 400,
    LOW_ROW = 320, // Above the status bar.
};

static test_xvfb screen;

#define XDOTOOL(...) output_of(TEST_ARGS("xdotool", __VA_ARGS__))

// No overlay covers the middle column.
static stoa_pixel hue_at_row(uint32_t row) {
    uint32_t *pixels = test_xvfb_photograph(&screen);
    stoa_pixel hue = hue_of(pixels[row * WIDTH + WIDTH / 2]);
    free(pixels);
    return hue;
}

static json_t *quick_save(void) {
    uint64_t before = stoa_file_stamp(own_save("quick.save"));
    XDOTOOL("key", "F6");
    TEST_AWAIT(stoa_file_stamp(own_save("quick.save")) != before);
    return json_of(STOA("sim", "--json", "--file", "pack", "--load", own_save("quick.save")));
}

static void quit(test_program *game) {
    XDOTOOL("key", "Escape", "q");
    test_output output = test_finish(game);
    cr_expect_eq(output.status, 0, "%s", output.err);
    test_output_release(&output);
    test_xvfb_stop(&screen);
}

USER_TEST(window, keys_and_the_mouse_change_the_picture_and_the_demo_replays) {
    screen = test_xvfb_start(WIDTH, HEIGHT);
    test_program game = test_start(STOA("--file", "pack", "--max-fps", "30", "--record", "a.demo"));
    TEST_AWAIT(hue_at_row(HEIGHT / 2) == RED);
    cr_expect_eq(hue_at_row(LOW_ROW), GREY);

    XDOTOOL("keydown", "w");
    TEST_AWAIT(hue_at_row(LOW_ROW) == RED); // The wall has come close enough to hide the floor.
    XDOTOOL("keyup", "w");
    XDOTOOL("mousemove_relative", "--", "-818", "0"); // A quarter turn to the left.
    TEST_AWAIT(hue_at_row(HEIGHT / 2) == GREEN);
    XDOTOOL("mousemove_relative", "0", "400");
    TEST_AWAIT(hue_at_row(HEIGHT / 2) == GREY);
    quit(&game);

    json_t *replayed = json_of(STOA("sim", "--json", "--file", "pack", "--replay", "a.demo"));
    cr_expect_gt(number_at(replayed, "player.x"), 100);
}

USER_TEST(window, pause_holds_the_world_and_a_quick_load_brings_it_back) {
    screen = test_xvfb_start(WIDTH, HEIGHT);
    test_program game = test_start(STOA("--file", "pack", "--max-fps", "30", "--layout", "wide"));
    TEST_AWAIT(hue_at_row(HEIGHT / 2) == RED);
    XDOTOOL("key", "p");
    double paused = number_at(quick_save(), "tick");
    XDOTOOL("key", "period");
    double later;
    TEST_AWAIT((later = number_at(quick_save(), "tick")) != paused);
    cr_expect_eq(later, paused + 1);

    XDOTOOL("key", "p");
    XDOTOOL("keydown", "Left");
    TEST_AWAIT(hue_at_row(HEIGHT / 2) == GREEN);
    XDOTOOL("keyup", "Left");
    XDOTOOL("key", "F9");
    TEST_AWAIT(hue_at_row(HEIGHT / 2) == RED);
    quit(&game);
}

// Menus and the intermission's panel leave the edge alone.
static stoa_pixel edge(void) {
    uint32_t *pixels = test_xvfb_photograph(&screen);
    uint32_t pixel = pixels[HEIGHT / 2 * WIDTH + 4];
    free(pixels);
    return pixel;
}

static bool is_dimmed(void) {
    return !(edge() & 0xc0c0c0);
}

static test_program start_at_title(void) {
    test_program game = test_start(STOA("--iwad", "pack", "--max-fps", "12"));
    TEST_AWAIT(hue_at_row(HEIGHT / 2) == BLUE);
    XDOTOOL("key", "space");
    return game;
}

static json_t *saved_game(const char *path) {
    TEST_AWAIT(stoa_file_stamp(path));
    return json_of(STOA("sim", "--json", "--iwad", "pack", "--load", path));
}

USER_TEST(window, from_the_title_through_a_save_and_a_restart_to_the_next_level) {
    user_write_campaign();
    screen = test_xvfb_start(WIDTH, HEIGHT);
    test_program game = start_at_title();
    XDOTOOL("key", "n", "Return", "Return"); // New game, Tale, Normal.
    TEST_AWAIT(hue_at_row(HEIGHT / 2) == RED);
    XDOTOOL("mousemove_relative", "--", "-818", "0");
    TEST_AWAIT(hue_at_row(HEIGHT / 2) == GREEN);
    XDOTOOL("key", "Escape", "s", "Return");
    XDOTOOL("type", "Facing north");
    XDOTOOL("key", "Return");
    cr_expect_str_eq(text_at(saved_game("stoa/slot1.save"), "map"), "room");
    TEST_AWAIT(!is_dimmed());
    XDOTOOL("key", "Escape", "q");
    test_output output = test_finish(&game);
    cr_expect_eq(output.status, 0, "%s", output.err);
    test_output_release(&output);

    game = start_at_title();
    XDOTOOL("key", "l", "Return"); // The newest save is selected.
    TEST_AWAIT(hue_at_row(HEIGHT / 2) == GREEN);
    XDOTOOL("keydown", "w");
    TEST_AWAIT(hue_of(edge()) == BLUE && hue_at_row(HEIGHT / 2) != GREEN);
    XDOTOOL("keyup", "w");
    TEST_AWAIT((XDOTOOL("key", "--delay", "200", "e"), hue_of(edge()) == RED));
    TEST_AWAIT(*own_save("auto2.save"));
    cr_expect_str_eq(text_at(saved_game(own_save("auto2.save")), "map"), "second");
    quit(&game);
}

// Nothing else would draw it again: a paused picture is left alone.
USER_TEST(window, a_still_picture_comes_back_when_the_window_is_uncovered) {
    screen = test_xvfb_start(WIDTH, HEIGHT);
    user_write_campaign();
    test_program game = start_at_title();
    TEST_AWAIT(is_dimmed() && edge() != 0);
    XDOTOOL("search", "--name", "Stoa", "windowunmap", "--sync", "%1");
    TEST_AWAIT(edge() == 0);
    XDOTOOL("search", "--name", "Stoa", "windowmap", "--sync", "%1");
    TEST_AWAIT(edge() != 0);
    kill(game.pid, SIGTERM); // With no window manager, it has not got the keyboard back.
    quit(&game);
}
