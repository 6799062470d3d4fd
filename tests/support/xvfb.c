#include "xvfb.h"

#include "require.h"

#include <stoa/file.h>

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    SCREEN_PIXEL_BYTES = 4
};

test_xvfb test_xvfb_start(uint32_t width, uint32_t height) {
    test_xvfb xvfb = {.scratch = test_scratch_create(), .width = width, .height = height};
    int ready[2]; // The server picks a free display, and writes its number here once it is up.
    TEST_REQUIRE(!pipe(ready));
    stoa_arena *arena = &xvfb.scratch.arena;
    xvfb.server = test_start(TEST_ARGS(
        "Xvfb", "-noreset", "-nolisten", "tcp", "-nocursor", "-displayfd",
        stoa_arena_print(arena, "%d", ready[1]), "-screen", "0",
        stoa_arena_print(arena, "%ux%ux24", width, height), "-fbdir", xvfb.scratch.folder));
    close(ready[1]);
    char display[16] = ":";
    FILE *from_server = fdopen(ready[0], "r");
    TEST_REQUIRE(from_server && fgets(display + 1, sizeof display - 1, from_server));
    fclose(from_server);
    display[strcspn(display, "\n")] = '\0';
    setenv("DISPLAY", display, true);
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    // Mesa's own threads are not instrumented, so ThreadSanitizer would take them to race.
    setenv("LP_NUM_THREADS", "0", true);
    setenv("LSAN_OPTIONS", "detect_leaks=0", true);
    return xvfb;
}

void test_xvfb_stop(test_xvfb *xvfb) {
    kill(xvfb->server.pid, SIGTERM);
    test_output output = test_finish(&xvfb->server);
    test_output_release(&output);
    test_scratch_destroy(&xvfb->scratch);
}

// The server keeps its screen in an XWD file, which ends with the pixels, blue first.
uint32_t *test_xvfb_photograph(test_xvfb *xvfb) {
    size_t size, count = (size_t)xvfb->width * xvfb->height;
    uint8_t *file =
        stoa_file_read(test_scratch_path(&xvfb->scratch, "Xvfb_screen0"), SIZE_MAX, &size, NULL);
    uint32_t *pixels = malloc(count * sizeof *pixels);
    TEST_REQUIRE(file && pixels && size > count * SCREEN_PIXEL_BYTES);
    const uint8_t *at = file + size - count * SCREEN_PIXEL_BYTES;
    for (size_t i = 0; i < count; i++, at += SCREEN_PIXEL_BYTES)
        pixels[i] = (uint32_t)(at[2] | at[1] << 8 | at[0] << 16);
    free(file);
    return pixels;
}
