// The inspector in a window under Xvfb, worked with a real mouse.
#include "serving.h"
#include "xvfb.h"

#include <stoa/private/file.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define XDOTOOL(...) output_of(TEST_ARGS("xdotool", __VA_ARGS__))
#define TOY(...) TEST_ARGS(TOY_PROGRAM, __VA_ARGS__)

enum {
    WIDTH = 640,
    HEIGHT = 400,
};

// Where the panel has the two fields of the toy's `spring`, at that size.
#define TURNS "150", "172"
#define WAS_WOUND "150", "186"
#define CHECK_BOX 119, 186

static test_xvfb screen;

static stoa_pixel pixel_at(uint32_t x, uint32_t y) {
    uint32_t *pixels = test_xvfb_photograph(&screen);
    stoa_pixel pixel = pixels[y * WIDTH + x];
    free(pixels);
    return pixel;
}

static bool is_checked(void) {
    return pixel_at(CHECK_BOX) == 0x54c8ff;
}

static bool panel_shows(void) {
    return !(pixel_at(2, HEIGHT / 2) & 0xe0e0e0);
}

static void finish(test_program *program) {
    kill(program->pid, SIGTERM);
    expect_end(program, 0, "");
}

static long turns_in(const char *save) {
    const char *dump = output_of(TOY("dump", "--load", save));
    const char *spring = strstr(dump, "{turns: ");
    while (spring && !strncmp(spring, "{turns: 100,", 12)) spring = strstr(spring + 1, "{turns: ");
    cr_assert_not_null(spring, "%s", dump);
    return strtol(spring + strlen("{turns: "), NULL, 10);
}

// Of the spring that is not the player's.
static long turns_now(void) {
    uint64_t before = stoa_file_stamp(own_save("quick.save"));
    XDOTOOL("key", "F6");
    TEST_AWAIT(stoa_file_stamp(own_save("quick.save")) != before);
    return turns_in(own_save("quick.save"));
}

USER_TEST(inspecting, a_modules_component_is_picked_and_edited_and_the_demo_replays) {
    user_write_room(
        "  - {at: [128, 0], components: {body: {}, spring: {turns: 500, was_wound: on}}}\n");
    screen = test_xvfb_start(WIDTH, HEIGHT);
    test_program game = test_start(
        TOY("--file", "pack", "--max-fps", "30", "--layout", "wide", "--record", "a.demo"));
    TEST_AWAIT(hue_of(pixel_at(WIDTH / 2, HEIGHT / 2)) == RED);
    XDOTOOL("key", "F4");
    TEST_AWAIT(panel_shows());
    cr_expect_not(is_checked(), "it opens on the player");
    XDOTOOL("mousemove", "330", "220", "click", "1");
    TEST_AWAIT(is_checked());
    XDOTOOL("mousemove", TURNS, "mousedown", "1", "mousemove_relative", "40", "0", "mouseup", "1");
    TEST_AWAIT(turns_now() > 500);

    XDOTOOL("key", "p", "mousemove", TURNS, "click", "1", "type", "77\n");
    XDOTOOL("mousemove", WAS_WOUND, "click", "1");
    TEST_AWAIT(!is_checked());
    XDOTOOL("key", "Escape");
    TEST_AWAIT(!panel_shows());
    finish(&game);
    test_xvfb_stop(&screen);

    output_of(TOY("sim", "--file", "pack", "--replay", "a.demo", "--save", "end.save"));
    cr_expect_eq(turns_in("end.save"), 77);
}

static void expect_key_refused(const char *const *arguments, const char *why) {
    screen = test_xvfb_start(WIDTH, HEIGHT);
    test_program game = test_start(arguments);
    TEST_AWAIT((XDOTOOL("key", "--delay", "100", "F4"), find_in_log(&game, why)));
    finish(&game);
    test_xvfb_stop(&screen);
}

USER_TEST(inspector, it_stays_shut_in_a_scored_run) {
    user_install_freedoom();
    expect_key_refused(STOA("--seed", "1", "--max-fps", "10"), "inspector is off in a scored run");
}

USER_TEST(inspector, it_stays_shut_in_a_servers_game) {
    test_program server = test_start(SERVE(PATIENT));
    stoa_address_text address = await_address(&server);
    expect_key_refused(STOA("--connect", address.text, "--file", "pack", "--max-fps", "10"),
                       "inspector is off in a server's game");
    finish(&server);
}
