// What the keys and the mouse do on the pages that follow a fight.
#include "at_terminal.h"
#include "await.h"
#include "xvfb.h"

#include <stoa/file.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define PLAY(...) STOA("--terminal", "--colors", "24bit", "--max-fps", "30", __VA_ARGS__)
#define XDOTOOL(...) output_of(TEST_ARGS("xdotool", __VA_ARGS__))
#define CLICK_ON_THE_THIRD "\x1b[<0;5;4M\x1b[<0;5;4m"
#define END_THE_LEVEL "set world level_end.reached true"

// In a burst, as in a fight, and without waiting for the screen: a pause would be a rest.
static void hammer(const char *keys, uint32_t times) {
    while (times--) type_and_wait(keys, 50);
}

USER_TEST(pages, fire_takes_no_relic_and_a_click_takes_one_only_after_a_rest) {
    user_install_freedoom();
    terminal = test_terminal_start(120, 30, PLAY("--seed", "3", "--no-monsters"));
    AWAIT(screen_says("Floor 1:"));
    tap("`");
    command(END_THE_LEVEL, "reached: true");
    tap("`");
    hammer(CLICK_ON_THE_THIRD, 30);
    AWAIT(screen_says("> 1 ") && screen_says("  2 "));
    type_and_wait("", 700);
    tap("f");
    test_terminal_type(&terminal, "\x1b[O");
    AWAIT(screen_says("Paused"));
    tap("3"); // It ends the pause, and no more.
    AWAIT(!screen_says("Paused"));
    press("s", "> 2 ");
    AWAIT((type_and_wait(CLICK_ON_THE_THIRD, 700), !screen_says("> 2 ")));
    cr_expect(screen_says("> 3 ") || screen_says("Floor 2:"));
    AWAIT(screen_says("Floor 2:"));
    quit("\x03");
}

USER_TEST(pages, clicks_from_the_fight_do_not_turn_the_score_page) {
    user_write_campaign();
    terminal = test_terminal_start(120, 30, PLAY("--iwad", "pack", "--map", "room"));
    AWAIT(hue_ahead() == RED);
    tap("`");
    command(END_THE_LEVEL, "reached: true");
    tap("`");
    hammer(CLICK_ON_THE_THIRD, 25);
    AWAIT(screen_says("The Room finished"));
    type_and_wait("", 700);
    AWAIT((type_and_wait(CLICK_ON_THE_THIRD, 100), screen_says("Health")));
    quit("\x03");
}

// A marked card is brown, and the others are all but black.
static bool is_marked(test_xvfb *screen, uint32_t card) {
    uint32_t *pixels = test_xvfb_photograph(screen);
    bool marked = (pixels[(112 + 48 * card) * 400 + 386] & 0xffffff) == 0x16263a;
    free(pixels);
    return marked;
}

USER_TEST(pages, in_a_window_the_mouse_marks_and_takes_a_relic_and_a_demo_replays_it) {
    user_install_freedoom();
    test_xvfb screen = test_xvfb_start(400, 240);
    test_program game =
        test_start(STOA("--seed", "3", "--no-monsters", "--max-fps", "20", "--record", "a.demo"));
    uint32_t *pixels = NULL;
    TEST_AWAIT((free(pixels), pixels = test_xvfb_photograph(&screen), pixels[400 * 230 + 200]));
    free(pixels);
    test_scratch_text(&user_folder, "end", END_THE_LEVEL);
    XDOTOOL("type", "--delay", "0", "`exec end\r"); // All within one frame.
    XDOTOOL("key", "Escape");
    TEST_AWAIT(is_marked(&screen, 0));
    XDOTOOL("mousemove", "300", "140");
    TEST_AWAIT(is_marked(&screen, 1));
    XDOTOOL("mousemove", "300", "190");
    TEST_AWAIT(is_marked(&screen, 2));
    TEST_AWAIT(!is_marked(&screen, 2) || (XDOTOOL("click", "1", "sleep", "0.7"), false));
    kill(game.pid, SIGTERM);
    test_output output = test_finish(&game);
    cr_expect_eq(output.status, 0, "%s", output.err);
    test_output_release(&output);
    test_xvfb_stop(&screen);
    cr_expect_str_eq(text_at(json_of(STOA("sim", "--json", "--replay", "a.demo")), "map"),
                     "floor2");
}
