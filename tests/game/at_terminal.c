#include "at_terminal.h"
#include "require.h"

#include <string.h>

test_terminal terminal;

stoa_pixel hue_ahead(void) {
    return hue_of(terminal.cells[terminal.rows / 2 * terminal.columns + terminal.columns / 2].top);
}

// Rows run on, as a long message does.
static const char *screen_text(void) {
    static char text[256 * 64 + 1];
    size_t count = terminal.columns * terminal.rows;
    TEST_REQUIRE(count < sizeof text);
    for (size_t i = 0; i < count; i++) {
        uint32_t character = terminal.cells[i].character;
        text[i] = (char)(character && character < 256 ? character : ' ');
    }
    text[count] = '\0';
    return text;
}

bool screen_says(const char *words) {
    return strstr(screen_text(), words);
}

int times_said(const char *words) {
    int times = 0;
    for (const char *at = screen_text(); (at = strstr(at, words)); at++) times++;
    return times;
}

// Losing the focus lets go of every key, so the next is not taken for a repeat, however soon.
void start_game(const char *const *arguments, const char *words) {
    terminal = test_terminal_start(200, 30, arguments);
    AWAIT(screen_says(words));
}

void tap(const char *keys) {
    test_terminal_type(&terminal, stoa_arena_print(&user_folder.arena, "\x1b[O\x1b[I%s", keys));
}

void press(const char *keys, const char *answer) {
    tap(keys);
    for (uint64_t deadline = stoa_clock_now() + 60 * STOA_SECOND; !screen_says(answer);)
        if (!test_terminal_read(&terminal, deadline))
            cr_assert_fail("it never said \"%s\", but: %.900s", answer, screen_text());
}

void quit(const char *keys) {
    test_terminal_type(&terminal, keys);
    cr_expect_eq(test_terminal_finish(&terminal), 0);
    cr_expect(test_terminal_is_cooked(&terminal) && !terminal.spare_screen &&
              !terminal.cursor_hidden);
    test_terminal_release(&terminal);
}

void type_and_wait(const char *key, uint64_t milliseconds) {
    test_terminal_type(&terminal, key);
    uint64_t next = stoa_clock_now() + milliseconds * STOA_MILLISECOND;
    while (test_terminal_read(&terminal, next)) {
    }
}

void command(const char *line, const char *answer) {
    press(stoa_arena_print(&user_folder.arena, "%s\r", line), answer);
}
