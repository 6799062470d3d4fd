// Fine detail and wide bodies change nothing that a level does.
#include "user.h"

static double player_at(const char *axis, const char *ticks) {
    return number_at(json_of(STOA("sim", "--json", "--file", "pack", "--until", ticks)), axis);
}

// Some 850 tiles lie under the player.
#define MOSAIC                                                                                     \
    "  - {box: [0, 0, 1, 1], at: [-20, -20], light: {from: 0, to: 1},\n"                           \
    "     repeat: [{count: 40, step: [1, 0]}, {count: 40, step: [0, 1]}]}\n"

#define RISING_FLOOR "triggers: [{action: floor, target: 1, offset: 30}]\n"

USER_TEST(detail, a_floor_at_the_rim_of_a_mosaic_lifts_the_player) {
    user_write_room(MOSAIC "  - {box: [15, -1, 16, 1], tag: 1}\n" RISING_FLOOR);
    cr_expect_eq(player_at("player.z", "50"), 30);
}

USER_TEST(detail, a_mosaic_is_no_wall) {
    user_write_room(MOSAIC "  - {box: [-1, -1, 1, 1], tag: 1}\n"
                           "triggers: [{action: carry, target: 1, scroll: [100, 0]}]\n");
    cr_expect_gt(player_at("player.x", "10"), 1);
}

USER_TEST(detail, a_floor_lifts_a_body_of_any_width) {
    test_scratch_text(&user_folder, "pack/actors/automaton_player.yaml",
                      "body: {radius: 220}\nvelocity: {}\nhealth: {}\n");
    user_write_room("  - {box: [200, -8, 216, 8], tag: 1}\n"
                    "triggers: [{action: floor, target: 1, offset: 60, speed: 2100}]\n");
    cr_expect_eq(player_at("player.z", "5"), 60);
}
