#include "terminal.h"

#include "require.h"

#include <stoa/utf8.h>

#include <poll.h>
#include <pty.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    UPPER_HALF = 0x2580,
    LOWER_HALF = 0x2584,
    MAX_NUMBERS = 16,
    READ_BYTES = 1 << 16,
};

static void make_screen(test_terminal *terminal, uint32_t columns, uint32_t rows) {
    free(terminal->cells);
    terminal->columns = columns;
    terminal->rows = rows;
    terminal->cells = calloc((size_t)columns * rows, sizeof *terminal->cells);
    TEST_REQUIRE(terminal->cells);
}

test_terminal test_terminal_start(uint32_t columns, uint32_t rows, const char *const *arguments) {
    test_terminal terminal = {
        .transcript = calloc(1, 1), .foreground = TEST_PLAIN, .background = TEST_PLAIN};
    make_screen(&terminal, columns, rows);
    struct winsize size = {.ws_col = (uint16_t)columns, .ws_row = (uint16_t)rows};
    terminal.pid = forkpty(&terminal.master, NULL, NULL, &size);
    TEST_REQUIRE(terminal.pid >= 0);
    if (!terminal.pid) test_become(arguments);
    return terminal;
}

void test_terminal_resize(test_terminal *terminal, uint32_t columns, uint32_t rows) {
    make_screen(terminal, columns, rows);
    struct winsize size = {.ws_col = (uint16_t)columns, .ws_row = (uint16_t)rows};
    TEST_REQUIRE(!ioctl(terminal->master, TIOCSWINSZ, &size));
}

void test_terminal_type(test_terminal *terminal, const char *keys) {
    TEST_REQUIRE(write(terminal->master, keys, strlen(keys)) == (ssize_t)strlen(keys));
}

bool test_terminal_is_cooked(const test_terminal *terminal) {
    struct termios modes;
    TEST_REQUIRE(!tcgetattr(terminal->master, &modes));
    return modes.c_lflag & ICANON && modes.c_lflag & ECHO && modes.c_iflag & ICRNL &&
           modes.c_oflag & OPOST;
}

static void set_colors(test_terminal *terminal, const uint32_t *numbers, size_t count) {
    for (const uint32_t *at = numbers; at < numbers + count; at++) {
        if (!*at) terminal->foreground = terminal->background = TEST_PLAIN;
        if (*at != 38 && *at != 48) continue;
        uint32_t *color = *at == 38 ? &terminal->foreground : &terminal->background;
        *color = at[1] == 5 ? TEST_PALETTE + at[2] : at[2] | at[3] << 8 | at[4] << 16;
        at += at[1] == 5 ? 2 : 4;
    }
}

// text follows ESC [. Returns what follows the sequence, or NULL if it has not all come.
static const char *obey(test_terminal *terminal, const char *text) {
    uint32_t numbers[MAX_NUMBERS + 4] = {0};
    size_t count = 1;
    for (; *text >= ' ' && *text <= '?'; text++) {
        if (*text == ';' && count < MAX_NUMBERS) count++;
        if (*text >= '0' && *text <= '9')
            numbers[count - 1] = 10 * numbers[count - 1] + (uint32_t)(*text - '0');
    }
    if (*text == 'm') set_colors(terminal, numbers, count);
    if (*text == 'H') {
        terminal->row = numbers[0] - 1;
        terminal->column = numbers[1] - 1;
    }
    if (*text == 'h' || *text == 'l') {
        if (numbers[0] == 1049) terminal->spare_screen = *text == 'h';
        if (numbers[0] == 25) terminal->cursor_hidden = *text == 'l';
        if (numbers[0] == 2026) terminal->updates += *text == 'l';
    }
    return *text ? text + 1 : NULL;
}

static void put(test_terminal *terminal, uint32_t character) {
    if (character < ' ' || !terminal->spare_screen) return;
    terminal->cells_written++;
    if (terminal->column < terminal->columns && terminal->row < terminal->rows)
        terminal->cells[terminal->row * terminal->columns + terminal->column] = (test_cell){
            character, character == UPPER_HALF ? terminal->foreground : terminal->background,
            character == LOWER_HALF ? terminal->foreground : terminal->background};
    terminal->column++;
}

// Stops before a sequence or a character that has not all come.
static void parse(test_terminal *terminal) {
    for (const char *at = terminal->transcript + terminal->parsed_length; *at;) {
        if (*at == '\x1b') {
            at = at[1] == '[' ? obey(terminal, at + 2) : at[1] ? at + 2 : NULL;
            if (!at) return;
        } else {
            uint32_t character = stoa_utf8_next(&at);
            if (character == STOA_REPLACEMENT_CHARACTER && !*at) return;
            put(terminal, character);
        }
        terminal->parsed_length = (size_t)(at - terminal->transcript);
    }
}

// Returns the bytes read, or -1 once no program has the terminal open.
static ssize_t take_output(test_terminal *terminal) {
    if (poll(&(struct pollfd){terminal->master, POLLIN, 0}, 1, 5) <= 0) return 0;
    char bytes[READ_BYTES];
    ssize_t count = read(terminal->master, bytes, sizeof bytes);
    if (count <= 0) return -1;
    size_t length = terminal->transcript_length + (size_t)count;
    if ((length ^ terminal->transcript_length) > terminal->transcript_length) { // A new top bit.
        char *grown = realloc(terminal->transcript, 2 * length);
        TEST_REQUIRE(grown);
        terminal->transcript = grown;
    }
    *(char *)mempcpy(terminal->transcript + terminal->transcript_length, bytes, (size_t)count) = 0;
    terminal->transcript_length = length;
    parse(terminal);
    return count;
}

bool test_terminal_read(test_terminal *terminal, uint64_t deadline) {
    if (take_output(terminal) < 0) stoa_clock_sleep(STOA_MILLISECOND);
    return stoa_clock_now() < deadline;
}

int test_terminal_finish(test_terminal *terminal) {
    uint64_t deadline = stoa_clock_now() + 60 * STOA_SECOND;
    while (terminal->master >= 0 && take_output(terminal) >= 0)
        TEST_REQUIRE(stoa_clock_now() < deadline);
    return test_wait(terminal->pid);
}

void test_terminal_release(test_terminal *terminal) {
    close(terminal->master);
    free(terminal->cells);
    free(terminal->transcript);
}

void test_terminal_hang_up(test_terminal *terminal) {
    close(terminal->master);
    terminal->master = -1;
}
