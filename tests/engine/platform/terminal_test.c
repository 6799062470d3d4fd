#include "event_log.h"
#include "probe/pattern.h"
#include "terminal.h"

#include <criterion/criterion.h>
#include <stoa/keys.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define CTRL_C "\x03"
#define CTRL_L "\x0c"
#define CTRL_Z "\x1a"
#define AWAIT(condition) TEST_TERMINAL_AWAIT(&screen, condition)
#define AWAIT_EVENT(...) AWAIT(event_log_find(&events, __VA_ARGS__))

enum {
    COLUMNS = 64,
    ROWS = 20,
    CELLS = COLUMNS * ROWS,
};

static event_log events;
static test_terminal screen;

// setting is a variable, on top of those of a plain xterm.
static void start(const char *setting) {
    events = event_log_create();
    screen =
        test_terminal_start(COLUMNS, ROWS,
                            TEST_ARGS("COLORTERM=", "NO_COLOR=", "TERM=xterm", "LC_ALL=C.UTF-8",
                                      setting, DISPLAY_PROBE, events.path, "terminal"));
    AWAIT(screen.updates == 1);
    cr_expect(screen.spare_screen && screen.cursor_hidden && !test_terminal_is_cooked(&screen));
}

static bool is_restored(void) {
    return !screen.spare_screen && !screen.cursor_hidden && test_terminal_is_cooked(&screen);
}

static void end_by(const char *keys, int status) {
    test_terminal_type(&screen, keys);
    cr_expect_eq(test_terminal_finish(&screen), status);
    cr_expect(is_restored(), "after ending with status %d", status);
    test_terminal_release(&screen);
    test_scratch_destroy(&events.scratch);
}

static bool shows_pattern(void) {
    for (uint32_t i = 0; i < screen.columns * screen.rows; i++) {
        uint32_t x = i % screen.columns, y = i / screen.columns * 2;
        if (screen.cells[i].top != probe_pattern(x, y) ||
            screen.cells[i].bottom != probe_pattern(x, y + 1))
            return false;
    }
    return true;
}

Test(terminal, true_colour_is_exact_and_only_changed_cells_are_sent) {
    start("COLORTERM=truecolor");
    cr_expect(shows_pattern());
    test_terminal_type(&screen, "\x1bOR"); // PROBE_MARK
    AWAIT(screen.updates == 2);
    cr_expect_eq(screen.cells_written, CELLS + 1);
    cr_expect_eq(screen.cells[3 * COLUMNS + 5].top, PROBE_MARK_COLOR);
    cr_expect_eq(screen.cells[3 * COLUMNS + 5].bottom, probe_pattern(5, 7));
    test_terminal_type(&screen, CTRL_L);
    AWAIT(screen.updates == 3);
    cr_expect_eq(screen.cells_written, 2 * CELLS + 1);
    end_by(CTRL_C, 0);
}

static int distance_to_palette(uint32_t color, uint32_t number) {
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    int squares = 0;
    for (uint32_t shift = 0, place = 36; shift < 24; shift += 8, place /= 6) {
        int level =
            number >= 232 ? 8 + 10 * ((int)number - 232) : levels[(number - 16) / place % 6];
        int off = (int)(color >> shift & 255) - level;
        squares += off * off;
    }
    return squares;
}

Test(terminal, of_256_colours_each_pixel_gets_the_nearest) {
    start("TERM=xterm-256color");
    for (uint32_t i = 0; i < CELLS; i++) {
        uint32_t color = probe_pattern(i % COLUMNS, i / COLUMNS * 2);
        uint32_t shown = screen.cells[i].top - TEST_PALETTE;
        cr_assert(shown >= 16 && shown < 256);
        for (uint32_t other = 16; other < 256; other++)
            if (distance_to_palette(color, other) < distance_to_palette(color, shown))
                cr_assert_fail("%06x is nearer to %u than to %u", color, other, shown);
    }
    end_by(CTRL_C, 0);
}

Test(terminal, without_colour_or_unicode_it_draws_a_ramp_of_ascii) {
    const char *settings[] = {"NO_COLOR=1", "LC_ALL=C", "TERM=vt100"}, *ramp = " .,:;-=+*x#%@";
    for (size_t i = 0; i < 3; i++) {
        start(settings[i]);
        const char *step = ramp;
        for (int x = 0; step && x < COLUMNS; x++)
            step = strchr(step, (int)screen.cells[x].character);
        cr_expect(step && *step == '@' && screen.cells[0].character == ' ', "%s", settings[i]);
        for (int cell = 0; cell < CELLS; cell++)
            if (screen.cells[cell].character > '~' || screen.cells[cell].top != TEST_PLAIN)
                cr_assert_fail("%s: cell %d is not plain", settings[i], cell);
        end_by(CTRL_C, 0);
    }
}

Test(terminal, it_follows_resizing) {
    start("COLORTERM=24bit");
    const uint32_t sizes[][2] = {{256, 100}, {1, 1}, {33, 7}};
    for (size_t i = 0; i < 3; i++) {
        test_terminal_resize(&screen, sizes[i][0], sizes[i][1]);
        AWAIT_EVENT("size %ux%u", sizes[i][0], 2 * sizes[i][1]);
        AWAIT(shows_pattern());
    }
    end_by(CTRL_C, 0);
}

Test(terminal, a_caption_is_text_and_never_a_command) {
    start("COLORTERM=truecolor");
    test_terminal_type(&screen, "\x1bOS"); // PROBE_CAPTION
    AWAIT(screen.updates == 2);
    const uint32_t wanted[] = {'Z', 0xe9, '?', '[', 'm'};
    for (size_t i = 0; i < 5; i++) cr_expect_eq(screen.cells[i].character, wanted[i]);
    cr_expect(screen.cells[COLUMNS].character == '!' && screen.cells_written == CELLS + 6);
    end_by(CTRL_C, 0);
}

Test(terminal, a_typed_key_goes_down_and_comes_up_by_itself) {
    static const struct {
        const char *typed;
        stoa_key key;
        int character;
    } keys[] = {
        {"w", STOA_KEY_W, 'w'},
        {"D", STOA_KEY_D, 'd'},
        {"\x1b[A", STOA_KEY_UP, 0},
        {"\x1bOD", STOA_KEY_LEFT, 0},
        {"\r", STOA_KEY_ENTER, 0},
        {"\x1b[1;2C", STOA_KEY_RIGHT, 0},
        {"\x1b", STOA_KEY_ESCAPE, 0},
        {"\x1b[24~", STOA_KEY_F12, 0},
        {"\xff\x1b[?9z ", STOA_KEY_SPACE, ' '},
    };
    start("TERM=xterm");
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        test_terminal_type(&screen, keys[i].typed);
        AWAIT_EVENT("down %d %d", keys[i].key, keys[i].character);
        AWAIT_EVENT("up %d", keys[i].key);
    }
    test_terminal_type(&screen, "\xc3\xa9");
    AWAIT_EVENT("text %d", 0xe9);
    cr_expect_eq(event_log_count(&events, "down"), 11, "the nine, and shift twice");
    end_by(CTRL_C, 0);
}

Test(terminal, where_releases_are_reported_keys_stay_down_and_go_by_place) {
    start("TERM=xterm-kitty");
    test_terminal_type(&screen, "\x1b[?31u\x1b[122::119u"); // On AZERTY, z is where w would be.
    AWAIT_EVENT("down %d %d", STOA_KEY_W, 'z');
    stoa_clock_sleep(300 * STOA_MILLISECOND);
    test_terminal_type(&screen, "\x1b[97u");
    AWAIT_EVENT("down %d %d", STOA_KEY_A, 'a');
    test_terminal_type(&screen, "\x1b[122::119;1:3u\x1b[O");
    AWAIT_EVENT("up %d", STOA_KEY_W);
    AWAIT_EVENT("up %d", STOA_KEY_A);
    AWAIT_EVENT("lost");
    end_by("\x1b[99;5u", 0); // Ctrl-C
}

Test(terminal, it_is_restored_however_the_program_ends) {
    start("TERM=xterm");
    end_by("\x1b[15~", 128 + SIGABRT); // PROBE_CRASH
    start("LSAN_OPTIONS=detect_leaks=0");
    end_by("\x1b[17~", 3); // PROBE_EXIT
    start("TERM=xterm");
    kill(screen.pid, SIGTERM);
    end_by("", 0);
}

Test(terminal, suspending_gives_it_back_to_the_shell_until_fg) {
    events = event_log_create();
    screen = test_terminal_start(COLUMNS, ROWS,
                                 TEST_ARGS("COLORTERM=truecolor", "NO_COLOR=", "TERM=xterm",
                                           "LC_ALL=C.UTF-8", "ENV=", "PS1=ready", "sh", "-i"));
    test_terminal_type(&screen, stoa_arena_print(&events.scratch.arena, "'%s' '%s' terminal\n",
                                                 DISPLAY_PROBE, events.path));
    AWAIT(screen.updates == 1);
    test_terminal_type(&screen, CTRL_Z);
    AWAIT(strstr(screen.transcript, "Stopped"));
    cr_expect(is_restored());

    test_terminal_resize(&screen, 50, 12);
    test_terminal_type(&screen, "fg\n");
    AWAIT(shows_pattern());
    cr_expect(!test_terminal_is_cooked(&screen));
    size_t before = screen.transcript_length;
    test_terminal_type(&screen, CTRL_C);
    AWAIT(strstr(screen.transcript + before, "ready"));
    end_by("exit\n", 0);
}

Test(terminal, a_pipe_is_refused) {
    test_output output = test_run(TEST_ARGS(DISPLAY_PROBE, "/dev/null", "terminal"));
    cr_expect(output.status == 1 && !*output.out && strstr(output.err, "must both be a terminal"));
    test_output_release(&output);
}
