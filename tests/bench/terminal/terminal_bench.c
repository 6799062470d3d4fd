// Usage: terminal_bench [COMMAND...]
// Runs the command in a pseudo-terminal of 256x100 cells with the left arrow held, parses all that
// it prints, and counts the frames. With no command it draws noise, the worst case: both colours of
// every cell change in every frame. The display draws no more than 60 a second.
#include "require.h"
#include "sampling.h"
#include "terminal.h"

#include <stoa/display.h>

#include <string.h>

enum {
    COLUMNS = 256,
    ROWS = 100,
    SECONDS = 5,
};

static int draw_noise(void) {
    stoa_display *display = stoa_terminal_open(&(stoa_terminal_desc){0}, NULL);
    stoa_frame frame = {0};
    TEST_REQUIRE(display && stoa_frame_resize(&frame, COLUMNS, 2 * ROWS, NULL));
    test_random random = {1};
    for (bool quit = false; !quit;) {
        for (size_t i = 0; i < (size_t)frame.width * frame.stride; i++)
            frame.pixels[i] = (stoa_pixel)test_bits(&random);
        TEST_REQUIRE(stoa_display_present(display, &frame, NULL));
        for (stoa_display_event event; stoa_display_poll(display, 0, &event);)
            quit |= event.kind == STOA_DISPLAY_QUIT;
    }
    stoa_display_close(display);
    stoa_frame_release(&frame);
    return 0;
}

static void measure(const char *style, const char *const *command) {
    test_terminal terminal = test_terminal_start(COLUMNS, ROWS, command);
    uint64_t deadline = stoa_clock_now() + 30 * STOA_SECOND;
    while (!terminal.updates) TEST_REQUIRE(test_terminal_read(&terminal, deadline));

    test_terminal before = terminal;
    uint64_t start = stoa_clock_now(), repeat = start;
    while (test_terminal_read(&terminal, start + SECONDS * STOA_SECOND)) {
        if (stoa_clock_now() < repeat) continue;
        test_terminal_type(&terminal, "\x1b[D");
        repeat += STOA_SECOND / 30;
    }
    double frames = (double)(terminal.updates - before.updates);
    printf("%-12s %8.1f %11.0f %12.0f\n", style, frames / SECONDS,
           (double)(terminal.cells_written - before.cells_written) / frames,
           (double)(terminal.transcript_length - before.transcript_length) / frames);
    test_terminal_type(&terminal, "\x03");
    test_terminal_finish(&terminal);
    test_terminal_release(&terminal);
}

int main(int argc, char **argv) {
    if (argc == 2 && !strcmp(argv[1], "--noise")) return draw_noise();
    const char *const *noise = TEST_ARGS(argv[0], "--noise");
    const char *const *command = argc > 1 ? (const char *const *)argv + 1 : noise;
    setenv("LC_ALL", "C.UTF-8", true);
    setenv("TERM", "xterm-256color", true);
    unsetenv("NO_COLOR");
    puts("style        frames/s cells/frame  bytes/frame");
    setenv("COLORTERM", "truecolor", true);
    measure("24-bit", command);
    unsetenv("COLORTERM");
    measure("256 colours", command);
    setenv("NO_COLOR", "1", true);
    measure("ASCII", command);
}
