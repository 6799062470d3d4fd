// The keys that could spoil a game, bound as the settings of version 1 bind them.
#include "at_terminal.h"

#include <string.h>

static void start(const char *const *arguments) {
    test_scratch_text(
        &user_folder, "stoa/settings.yaml",
        "bindings: {noclip: [n], previous_map: [left_bracket],\n"
        "  next_map: [right_bracket], mipmaps: [m], next_view: [v], step: [period]}\n");
    terminal = test_terminal_start(100, 30, arguments);
    AWAIT(screen_says("Esc opens the menu") || screen_says("freedoom"));
}

USER_TEST(keys, a_slip_of_the_finger_does_nothing_in_ordinary_play) {
    user_write_campaign();
    start(STOA("--terminal", "--colors", "24bit", "--iwad", "pack", "--map", "room"));
    tap("]nmv.");
    press("\x1bOP", "quick save, load"); // F1
    cr_expect(!screen_says("Paused") && !screen_says("walls"));
    tap("[`");
    command("set player armor.points 3", "points: 3"); // So a tick has passed.
    command("get player body.ghost", "ghost: false");
    command("view", "view color");
    command("setting video.mipmaps", "auto");
    command("previous_map", "hidden");
    command("next_map", " room");
    command("view wire", "view wire");
    cr_expect_null(strstr(terminal.transcript, "second"));
    quit("\x03");
}

USER_TEST(keys, in_the_gallery_they_lead_from_room_to_room_and_through_walls) {
    start(STOA("--terminal", "--max-fps", "10", "--level", "0"));
    press("]", "gallery1");
    press("[", "gallery0");
    press("n", "Passing through walls");
    press("\x1bOP", "previous, next map");
    quit("\x03");
}
