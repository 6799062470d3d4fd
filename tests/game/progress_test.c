#include "at_terminal.h"

#include <string.h>

#define ERASE_LINE "\r\x1b[K"

// The line must be erased before the result, which starts with `result`.
static void expect_progress(const char *line, const char *result, const char *const *arguments) {
    terminal = test_terminal_start(100, 30, arguments);
    AWAIT(strstr(terminal.transcript, result));
    cr_expect_eq(test_terminal_finish(&terminal), 0);
    cr_expect(strstr(terminal.transcript, line), "no %s", line);
    test_terminal_release(&terminal);

    test_output piped = test_run(arguments);
    cr_expect(!strchr(piped.err, '\r') && !strchr(piped.out, '\r'), "%s in a pipe", line);
    test_output_release(&piped);
}

#define ON(kind, ...) TEST_ARGS(kind, STOA_PROGRAM, __VA_ARGS__, "--file", "pack")

USER_TEST(progress, long_jobs_show_it_on_a_terminal_and_not_in_a_pipe) {
    expect_progress("room: map 1 of 1", ERASE_LINE "map  ", ON("TERM=xterm", "check"));
    expect_progress("room: tick 1 of 50 (2%)", ERASE_LINE "tick  ",
                    ON("TERM=xterm", "sim", "--until", "50"));
    expect_progress("wide: tick 1 of 20 (5%)", ERASE_LINE "room: 20 ticks",
                    ON("TERM=xterm", "profile", "--until", "20", "--size", "32x20"));
    expect_progress("room: frame 1 of 4 (25%)", ERASE_LINE "room at",
                    ON("TERM=xterm", "bench", "--size", "32x20", "--frames", "2", "--laps", "1"));
}

USER_TEST(progress, a_terminal_that_cannot_erase_a_line_gets_none) {
    terminal = test_terminal_start(100, 30, ON("TERM=dumb", "sim", "--until", "50"));
    AWAIT(strstr(terminal.transcript, "per tick"));
    cr_expect_eq(test_terminal_finish(&terminal), 0);
    cr_expect(!strstr(terminal.transcript, ERASE_LINE));
    test_terminal_release(&terminal);
}
