// However a game is told to stop, it can go on from there.
#include "at_terminal.h"
#include "await.h"
#include "xvfb.h"

#include <stoa/private/file.h>

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define PLAY(...) STOA("--terminal", "--colors", "24bit", "--max-fps", "30", __VA_ARGS__)
#define XDOTOOL(...) output_of(TEST_ARGS("xdotool", __VA_ARGS__))
#define RUN_SAVE "stoa/undercroft/7.save"

static void turn_north_in_the_room(void) {
    user_write_campaign();
    terminal = test_terminal_start(160, 30, PLAY("--iwad", "pack", "--map", "room"));
    AWAIT(hue_ahead() == RED);
    HOLD_UNTIL("\x1b[D", hue_ahead() == GREEN);
    type_and_wait("", 250); // For the key to be let go, and a tick to take the turn.
}

static void expect_to_continue_facing_north(void) {
    terminal = test_terminal_start(160, 30, PLAY("--iwad", "pack"));
    AWAIT(hue_ahead() == BLUE);
    press(" ", "Continue");
    press("c", "Loaded: The Room");
    AWAIT(!screen_says("New game") && hue_ahead() != BLUE);
    cr_expect_neq(hue_ahead(), RED);
    quit("\x03");
}

static void expect_end(int status) {
    cr_expect_eq(test_terminal_finish(&terminal), status);
    test_terminal_release(&terminal);
}

USER_TEST(leaving, every_signal_saves_a_campaign) {
    const int signals[] = {SIGHUP, SIGTERM, SIGINT, SIGQUIT};
    user_write_campaign();
    for (size_t i = 0; i < 4; i++) {
        terminal = test_terminal_start(160, 30, PLAY("--iwad", "pack", "--map", "room"));
        AWAIT(hue_ahead() == RED);
        press("`", "`help`");
        command("set player health.points 37", "points: 37");
        kill(terminal.pid, signals[i]);
        quit("");
        cr_expect(
            strstr(output_of(STOA("dump", "--load", own_save("leaving1.save"))), "points: 37"));
        unlink(own_save("leaving1.save"));
    }
}

USER_TEST(leaving, a_job_that_was_suspended_saves_when_the_shell_kills_it) {
    user_write_campaign();
    // The shell's own `wait` and `kill` go by a job's state as it last heard of it, which races.
    const char *script =
        "\"$@\"; bg; until grep -q 'State:.T' /proc/$!/status; do sleep 0.01; done;"
        "kill -TERM $!; kill -CONT $!;"
        "while grep -qs 'State:.[^Z]' /proc/$!/status; do sleep 0.01; done";
    terminal =
        test_terminal_start(160, 30,
                            TEST_ARGS("bash", "-mc", script, "bash", STOA_PROGRAM, "--terminal",
                                      "--colors", "24bit", "--iwad", "pack", "--map", "room"));
    AWAIT(hue_ahead() == RED);
    press("`", "`help`");
    command("set player health.points 37", "points: 37");
    quit("\x1a");
    cr_expect(strstr(output_of(STOA("dump", "--load", own_save("leaving1.save"))), "points: 37"));
}

static void load_the_last_game(void) {
    terminal = test_terminal_start(160, 30, PLAY("--iwad", "pack", "--map", "second"));
    AWAIT(screen_says("Health"));
    type_and_wait("", 100);
    press("\x1b", "Continue");
    press("c", "will be lost");
    press("y", "Loaded: The Room");
}

static void leave_with_health(const char *points) {
    command(stoa_arena_print(&user_folder.arena, "set player health.points %s", points),
            stoa_arena_print(&user_folder.arena, "points: %s", points));
    quit("\x03");
}

USER_TEST(leaving, two_games_from_one_save_are_both_kept) {
    turn_north_in_the_room();
    quit("\x03");
    load_the_last_game();
    test_terminal first = terminal;
    load_the_last_game();
    press("`", "`help`");
    leave_with_health("37");
    terminal = first;
    press("`", "`help`");
    leave_with_health("38");
    cr_expect(strstr(output_of(STOA("dump", "--load", own_save("leaving1.save"))), "points: 37"));
    cr_expect(strstr(output_of(STOA("dump", "--load", own_save("leaving2.save"))), "points: 38"));
}

USER_TEST(leaving, a_look_at_another_map_spares_the_game_that_was_loaded) {
    turn_north_in_the_room();
    quit("\x03");
    uint64_t stamp = stoa_file_stamp(own_save("leaving1.save"));
    load_the_last_game();
    press("`", "`help`");
    command("next_map", "second");
    leave_with_health("37");
    cr_expect_eq(stoa_file_stamp(own_save("leaving1.save")), stamp);
    cr_expect(*own_save("leaving2.save"));
}

USER_TEST(leaving, closing_the_terminal_saves_for_continue) {
    turn_north_in_the_room();
    test_terminal_hang_up(&terminal);
    expect_end(0);
    expect_to_continue_facing_north();
    cr_expect_not(*own_save("leaving2.save"), "a game that goes on replaces its own save");
}

USER_TEST(leaving, so_does_the_menus_quit_without_a_question) {
    turn_north_in_the_room();
    press("\x1b", "Resume");
    quit("q");
    expect_to_continue_facing_north();
}

USER_TEST(leaving, a_game_from_the_command_line_offers_to_continue_the_last) {
    turn_north_in_the_room();
    quit("\x03");
    load_the_last_game();
    quit("\x03");
}

USER_TEST(leaving, a_terminal_that_has_stopped_reading_cannot_hold_up_the_end) {
    turn_north_in_the_room();
    test_terminal_resize(&terminal, 250, 64); // The whole picture again is more than it can hold.
    test_terminal_type(&terminal, "\x0c\x1b[C\x1b[C");
    stoa_clock_sleep(300 * STOA_MILLISECOND);
    kill(terminal.pid, SIGTERM);
    cr_expect_eq(test_wait(terminal.pid), 0);
    test_terminal_release(&terminal);
    cr_expect(*own_save("leaving1.save"));
}

static void fill_disk(void) {
    cr_assert_eq(prlimit(terminal.pid, RLIMIT_FSIZE, &(struct rlimit){500, 500}, NULL), 0);
}

static void expect_failure_on_the_restored_screen(const char *words) {
    cr_expect_eq(test_terminal_finish(&terminal), 1);
    const char *restored = strstr(terminal.transcript, "\x1b[?1049l");
    cr_expect(restored && strstr(restored, words) && strstr(restored, "too large"));
    test_terminal_release(&terminal);
}

USER_TEST(leaving, a_save_that_fails_is_reported_once_the_terminal_is_back) {
    turn_north_in_the_room();
    fill_disk();
    press("\x1b", "Resume");
    press("q", "too large"); // From the menu, there is still time to make room.
    press("q", "will be lost");
    press("n", "Resume");
    kill(terminal.pid, SIGTERM);
    expect_failure_on_the_restored_screen("not saved");
}

static double run_tick(void) {
    return number_at(json_of(STOA("sim", "--json", "--load", RUN_SAVE)), "tick");
}

USER_TEST(leaving, a_run_outlasts_its_terminal_and_belongs_to_one_game_at_a_time) {
    user_install_freedoom();
    terminal = test_terminal_start(120, 30, PLAY("--seed", "7"));
    AWAIT(screen_says("Q flare"));
    expect_refusal(1, "open in another game", PLAY("--seed", "7"));
    test_terminal_hang_up(&terminal);
    expect_end(0);
    double left_at = run_tick();
    cr_expect_gt(left_at, 0);

    expect_refusal(1, "suspended at skill 3, not 5", PLAY("--seed", "7", "--skill", "5"));
    terminal = test_terminal_start(120, 30, PLAY("--seed", "7"));
    AWAIT(screen_says(stoa_arena_print(&user_folder.arena, "Paused at tick %.0f ", left_at)));
    tap("w");
    AWAIT(!screen_says("Paused"));
    fill_disk();
    press("\x1b", "Suspend");
    press("e", "too large");
    cr_expect(screen_says("Resume"), "a run that cannot be saved stays in hand");
    kill(terminal.pid, SIGTERM);
    expect_failure_on_the_restored_screen("the run is not saved");
    cr_expect_eq(run_tick(), left_at);
}

USER_TEST(leaving, losing_the_focus_pauses_until_a_key_that_plays) {
    turn_north_in_the_room();
    test_terminal_type(&terminal, "\x1b[O");
    AWAIT(screen_says("Paused at tick"));
    test_terminal_type(&terminal, "\x1b[I");
    type_and_wait("", 200);
    cr_expect(screen_says("Move or click to go on"));
    tap("w");
    AWAIT(!screen_says("Paused"));
    quit("\x03");
}

typedef enum window_fate {
    HUNG_UP,
    DESTROYED,
    DISCONNECTED,
    SERVER_KILLED,
} window_fate;

static stoa_pixel hue_in_window(test_xvfb *screen) {
    uint32_t *pixels = test_xvfb_photograph(screen);
    stoa_pixel hue = hue_of(pixels[100 * 320 + 160]);
    free(pixels);
    return hue;
}

static void expect_window_to_save(window_fate fate) {
    user_write_campaign();
    test_xvfb screen = test_xvfb_start(320, 200);
    test_program game = test_start(STOA("--iwad", "pack", "--map", "room", "--max-fps", "30"));
    TEST_AWAIT(hue_in_window(&screen) == RED);
    XDOTOOL("mousemove_relative", "--", "-818", "0");
    XDOTOOL("keydown", "Down", "sleep", "0.1", "keyup", "Down"); // However late it ends.
    TEST_AWAIT(hue_in_window(&screen) == GREEN);
    if (fate == HUNG_UP) kill(game.pid, SIGHUP);
    if (fate == DESTROYED) XDOTOOL("search", "--name", "Stoa", "windowclose");
    if (fate == DISCONNECTED) XDOTOOL("search", "--name", "Stoa", "windowkill");
    if (fate == SERVER_KILLED) kill(screen.server.pid, SIGTERM);
    test_output output = test_finish(&game);
    cr_expect_eq(output.status, 0, "status %d: %s", output.status, output.err);
    test_output_release(&output);
    test_xvfb_stop(&screen);
    cr_expect_gt(number_at(json_of(STOA("sim", "--json", "--iwad", "pack", "--load",
                                        own_save("leaving1.save"))),
                           "tick"),
                 0);
}

USER_TEST(leaving, a_window_saves_on_a_hang_up) {
    expect_window_to_save(HUNG_UP);
}

USER_TEST(leaving, and_when_another_program_destroys_it) {
    expect_window_to_save(DESTROYED);
}

USER_TEST(leaving, and_when_it_is_cut_off_from_its_server) {
    expect_window_to_save(DISCONNECTED);
}

USER_TEST(leaving, and_when_the_server_ends) {
    expect_window_to_save(SERVER_KILLED);
}
