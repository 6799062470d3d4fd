// A run of Undercroft as a user has it: from the command line, and through a pseudo-terminal.
#include "at_terminal.h"

#include <stoa/private/file.h>

#include <signal.h>

#define SAVE "stoa/undercroft/42.save"

static void start(void) {
    terminal = test_terminal_start(120, 30, STOA("--terminal", "--colors", "24bit"));
    AWAIT(screen_says("Press any key"));
}

static void close_console(void) {
    tap("\x1b");
    AWAIT(!screen_says("lists the commands"));
}

USER_TEST(undercroft, a_typed_seed_outlasts_a_crash_but_not_a_death) {
    user_install_freedoom();
    start();
    press(" ", "Enter the Undercroft");
    press("b", "Type a seed");
    tap("t");
    press("42\r", "Q flare");
    tap("`");
    command("map floor8", "one life");
    command("set world level_end.reached true", "reached: true");
    close_console();
    AWAIT(screen_says("Take one relic"));
    AWAIT((tap("2"), type_and_wait("", 100), screen_says("Floor 2:")));
    kill(terminal.pid, SIGKILL);
    test_terminal_finish(&terminal);
    test_terminal_release(&terminal);
    cr_expect_str_eq(text_at(json_of(STOA("sim", "--json", "--load", SAVE)), "map"), "floor2");

    start();
    press(" ", "Continue the descent");
    press("\r", "Move or click to go on");
    press("w", "Floor 2:");
    tap("`");
    command("set player health.points 0", "points: 0");
    close_console();
    AWAIT(screen_says("Seed 42"));
    cr_expect_eq(stoa_file_kind_of(SAVE), STOA_FILE_MISSING);
    AWAIT((tap("e"), type_and_wait("", 100), screen_says("The same halls again")));
    press("s", "Floor 1:");
    uint64_t on_arrival = stoa_file_stamp(SAVE);
    quit("\x03");
    cr_expect(on_arrival && stoa_file_stamp(SAVE) != on_arrival, "quitting must suspend it");
}

USER_TEST(undercroft, a_demo_with_a_choice_of_relic_replays_under_another_layout) {
    user_install_freedoom();
    json_t *played = json_of(STOA("sim", "--json", "--seed", "3", "--input", "bot", "--no-monsters",
                                  "--until", "2600", "--layout", "single", "--record", "a.demo"));
    cr_assert_str_neq(text_at(played, "map"), "floor1");
    json_t *replayed = json_of(STOA("sim", "--json", "--replay", "a.demo", "--layout", "wide"));
    cr_expect_str_eq(text_at(replayed, "hash"), text_at(played, "hash"));
    cr_expect_eq(stoa_file_kind_of("stoa/undercroft"), STOA_FILE_MISSING);
}

USER_TEST(undercroft, without_freedoom_a_run_says_what_to_install) {
    expect_refusal(1, "install the package `freedoom`", STOA("sim", "--seed", "1", "--until", "1"));
}
