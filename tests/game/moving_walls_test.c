// Moving walls, through the program.
#include "user.h"

#include <math.h>
#include <string.h>

#define SIM(...) STOA("sim", "--json", "--file", "pack", __VA_ARGS__)

// The player starts on a ferry, which turns, beside a door that never rests.
static const char harbour[] =
    "  - {box: [-40, -40, 40, 40], floor: 8, trigger: {action: travel, speed: 50, wait: 0.3,\n"
    "     path: [[120, 0], [120, 120]], flags: faces_way}, items: [{box: [-40, 36, 40, 40], floor: "
    "48}]}\n"
    "  - {at: [20, -90], box: [0, -4, 120, 4], solid: true,\n"
    "     trigger: {action: swing, angle: 200, cycle: forever, wait: 0.2, when: starting}}\n"
    "  - {at: [-130, 60], circle: 70, trigger: {action: spin, speed: 200}}\n";

USER_TEST(moving_walls, a_save_in_mid_swing_gives_the_unbroken_runs_hash_under_every_layout) {
    user_write_room(harbour);
    json_t *unbroken = json_of(SIM("--until", "250", "--input", "random:4"));
    const char *const layouts[] = {"single", "dual", "wide"}, *const ticks[] = {"17", "84", "171"};
    for (int i = 0; i < 3; i++) {
        output_of(SIM("--until", ticks[i], "--input", "random:4", "--save", "a.save", "--layout",
                      layouts[2 - i]));
        json_t *resumed = json_of(SIM("--load", "a.save", "--until", "250", "--input", "random:4",
                                      "--layout", layouts[i]));
        cr_expect_str_eq(text_at(resumed, "hash"), text_at(unbroken, "hash"), "saved at %s",
                         ticks[i]);
    }
    cr_expect_lt(fabs(number_at(json_of(SIM("--until", "8")), "player.x") - 10), 0.01);
}

USER_TEST(moving_walls, check_does_not_take_a_door_in_its_wall_for_crossed_lines) {
    user_write_room(
        "  - {box: [200, -4, 300, 4], solid: true, trigger: {action: slide, to: [60, 0]}}\n");
    const char *report = output_of(STOA("check", "--file", "pack"));
    cr_expect(strstr(report, "room") && !strstr(report, "warning") && !strstr(report, "cross"),
              "%s", report);
}

// A blade that the first bump of a wall sends across the room, with its anchor outside the level.
USER_TEST(moving_walls, a_polyobject_pushes_the_player_and_check_finds_no_fault) {
    user_write_room(
        "  - {box: [-100, -250, -90, 250], name: blade, solid: true}\n"
        "  - {box: [-256, -256, 256, 256], edges: {all: {trigger: {when: bumped, action: slide,\n"
        "     to: [300, 0], target: blade, goal: here, cycle: stay, repeats: false, speed: "
        "280}}}}\n");
    output_of(STOA("export", "--file", "pack", "--out", "blade.wad"));
    const char *report = output_of(STOA("check", "--file", "blade.wad"));
    cr_expect(!strstr(report, "warning") && !strstr(report, "unsupported"), "%s", report);
    json_t *end = json_of(
        STOA("sim", "--json", "--file", "blade.wad", "--until", "400", "--input", "random:3"));
    cr_expect(number_at(end, "player.x") > 225.9, "%g", number_at(end, "player.x"));
}
