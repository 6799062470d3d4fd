// A real window with real OpenGL, on a real X server.
#include "await.h"
#include "event_log.h"
#include "probe/pattern.h"
#include "xvfb.h"

#include <criterion/criterion.h>
#include <stoa/clock.h>
#include <stoa/keys.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define AWAIT_EVENT(...) TEST_AWAIT(event_log_find(&events, __VA_ARGS__))
#define XDOTOOL(...) command(TEST_ARGS("xdotool", __VA_ARGS__))
#define WINDOW "search", "--name", "^probe$"

enum {
    SCREEN_WIDTH = 320,
    SCREEN_HEIGHT = 240,
    LEFT = 80, // Where a window of 160x100 starts.
    TOP = 70,
};

static test_xvfb xvfb;
static event_log events;
static test_program probe;

static void command(const char *const *arguments) {
    test_output output = test_run(arguments);
    cr_assert_eq(output.status, 0, "%s: %s", arguments[0], output.err);
    test_output_release(&output);
}

static void set_up(void) {
    xvfb = test_xvfb_start(SCREEN_WIDTH, SCREEN_HEIGHT);
    events = event_log_create();
}

static void start(const char *pixel_scale) {
    probe = test_start(TEST_ARGS(DISPLAY_PROBE, events.path, "window", pixel_scale));
    TEST_AWAIT(event_log_count(&events, "size") && event_log_count(&events, "gained"));
}

static void quit(void) {
    kill(probe.pid, SIGTERM);
    test_output output = test_finish(&probe);
    cr_expect(!output.status && event_log_find(&events, "quit"), "%s", output.err);
    test_output_release(&output);
}

static void tear_down(void) {
    test_scratch_destroy(&events.scratch);
    test_xvfb_stop(&xvfb);
}

#define WindowTest(name) Test(window, name, .init = set_up, .fini = tear_down)

static bool shows_pattern(uint32_t left, uint32_t top, uint32_t width, uint32_t height,
                          uint32_t scale) {
    uint32_t *pixels = test_xvfb_photograph(&xvfb);
    bool same = true;
    for (uint32_t y = 0; y < height; y++)
        for (uint32_t x = 0; x < width; x++)
            same &=
                pixels[(top + y) * SCREEN_WIDTH + left + x] == probe_pattern(x / scale, y / scale);
    free(pixels);
    return same;
}

WindowTest(every_pixel_reaches_the_screen_at_any_size) {
    start("1");
    TEST_AWAIT(shows_pattern(LEFT, TOP, 160, 100, 1));
    XDOTOOL(WINDOW, "windowsize", "211", "37");
    AWAIT_EVENT("size 211x37");
    TEST_AWAIT(shows_pattern(LEFT, TOP, 211, 37, 1));
    quit();
}

WindowTest(scaled_pixels_stay_equal_and_the_pointer_is_in_frame_pixels) {
    start("3");
    TEST_AWAIT(shows_pattern(LEFT, TOP, 160, 100, 3));
    stoa_clock_sleep(50 * STOA_MILLISECOND); // SDL drops a click within 10 ms of gaining focus.
    XDOTOOL("mousemove", "110", "130", "click", "1", "click", "4");
    AWAIT_EVENT("at 10 20");
    AWAIT_EVENT("down %d 0", STOA_KEY_MOUSE_LEFT);
    AWAIT_EVENT("up %d", STOA_KEY_WHEEL_UP);
    quit();
}

static bool is_managed(void) {
    test_output output = test_run(TEST_ARGS("xdotool", "get_num_desktops"));
    bool answered = !output.status;
    test_output_release(&output);
    return answered;
}

WindowTest(full_screen_fills_the_screen_and_goes_back) {
    test_program manager = test_start(TEST_ARGS("evilwm", "-fn", "fixed", "-bw", "0"));
    TEST_AWAIT(is_managed());
    start("1");
    XDOTOOL("key", "F2"); // PROBE_FULL_SCREEN
    AWAIT_EVENT("size %dx%d", SCREEN_WIDTH, SCREEN_HEIGHT);
    TEST_AWAIT(shows_pattern(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, 1));
    XDOTOOL("key", "F2");
    AWAIT_EVENT("size 160x100");
    quit();
    kill(manager.pid, SIGKILL);
    test_output output = test_finish(&manager);
    test_output_release(&output);
}

WindowTest(keys_go_by_place_and_text_by_layout) {
    command(TEST_ARGS("setxkbmap", "fr"));
    start("1");
    XDOTOOL("key", "z"); // On AZERTY, it is where w would be.
    AWAIT_EVENT("down %d %d", STOA_KEY_W, 'z');
    AWAIT_EVENT("text %d", 'z');
    AWAIT_EVENT("up %d", STOA_KEY_W);
    quit();
}

WindowTest(text_comes_only_while_it_is_accepted_and_keys_follow_the_layout_all_the_same) {
    command(TEST_ARGS("setxkbmap", "fr"));
    start("1");
    XDOTOOL("key", "F7"); // PROBE_TEXT_OFF
    AWAIT_EVENT("up %d", STOA_KEY_F7);
    XDOTOOL("key", "z");
    AWAIT_EVENT("down %d %d", STOA_KEY_W, 'z');
    XDOTOOL("key", "--delay", "0", "F8", "b", "C"); // PROBE_TEXT_ON, and at once some text.
    AWAIT_EVENT("text %d", 'C');
    quit();
    cr_expect_eq(event_log_count(&events, "text"), 2);
}

WindowTest(losing_focus_lets_go_of_the_keys_and_the_pointer) {
    start("1");
    XDOTOOL("key", "F1", "keydown", "w"); // PROBE_CAPTURE
    AWAIT_EVENT("down %d %d", STOA_KEY_W, 'w');
    XDOTOOL("mousemove_relative", "500", "7");
    AWAIT_EVENT("look 500 7");

    XDOTOOL("search", "--maxdepth", "0", "--name", "", "windowfocus"); // The root window.
    AWAIT_EVENT("up %d", STOA_KEY_W);
    AWAIT_EVENT("lost");
    int looks = event_log_count(&events, "look");
    XDOTOOL("keyup", "w", "mousemove", "3", "4");
    test_output place = test_run(TEST_ARGS("xdotool", "getmouselocation"));
    cr_expect(strstr(place.out, "x:3 y:4"), "the pointer is still held, at %s", place.out);
    test_output_release(&place);

    XDOTOOL(WINDOW, "windowfocus");
    AWAIT_EVENT("gained");
    XDOTOOL("mousemove_relative", "2", "1");
    AWAIT_EVENT("look 2 1");
    cr_expect_eq(event_log_count(&events, "look"), looks + 1, "the view jumped");
    quit();
}

static void expect_refusal(const char *const *arguments, const char *cause) {
    test_output output = test_run(arguments);
    cr_expect(output.status == 1 && strstr(output.err, cause), "%s", output.err);
    test_output_release(&output);
}

WindowTest(no_display_or_an_old_opengl_is_named) {
    expect_refusal(
        TEST_ARGS("-u", "DISPLAY", "WAYLAND_DISPLAY=none", DISPLAY_PROBE, events.path, "window"),
        "no display");
    expect_refusal(TEST_ARGS("MESA_GL_VERSION_OVERRIDE=2.1", DISPLAY_PROBE, events.path, "window"),
                   "OpenGL 3.3");
}

Test(keys, a_name_gives_its_key_in_any_case) {
    cr_expect(stoa_key_named("W") == STOA_KEY_W && stoa_key_named("0") == STOA_KEY_0);
    cr_expect(stoa_key_named("Caps_Lock") == STOA_KEY_CAPS_LOCK &&
              stoa_key_named("up") == STOA_KEY_UP);
    cr_expect(stoa_key_named("wheel_down") == STOA_KEY_WHEEL_DOWN && !stoa_key_named("any"));
}
