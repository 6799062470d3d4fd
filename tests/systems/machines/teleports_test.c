// Lines that are walked over, and teleports.
#include "level_fixture.h"

#include <stdio.h>

TestSuite(teleports, .fini = close_level);

#define PAD(more)                                                                                  \
    ROOM "- {box: [64, 96, 128, 160], trigger: {action: teleport, target: 1" more "}}\n"           \
         "- {box: [384, 32, 448, 96], floor: 16, tag: 1}\n- {landing: true, at: [416, 64], turn: " \
         "90}\n"

Test(teleports, a_player_lands_facing_the_landing_s_way_and_stands_dazed) {
    open_level(PAD(""));
    walk(player, 30, 0);
    cr_expect_lt(place_of(player).x, 64);
    walk(player, 10, 0);
    stoa_vec3 at = place_of(player);
    cr_expect(at.x == 416 && at.y == 64 && at.z == 16);
    expect_near(stoa_read(world, player, stoa_orientation)->yaw, 90);
    expect_near(stoa_read(world, player, stoa_player)->turn, 90);
    size_t count;
    const stoa_teleported *fog = stoa_events(world, stoa_teleported, &count);
    cr_assert_eq(count, 1);
    cr_expect(fog->from.y == 128 && fog->to.y == 84 && times_heard("telept") == 2);
    step(17);
    cr_expect(stoa_read(world, player, stoa_teleport_freeze));
    step(1);
    cr_expect_null(stoa_read(world, player, stoa_teleport_freeze));
}

Test(teleports, stepping_off_a_pad_or_drifting_as_a_ghost_does_nothing) {
    open_level(PAD(""));
    put(player, 100, 128, 0);
    walk(player, 40, 0);
    expect_near(place_of(player).x, 140);
    stoa_write(world, player, stoa_body)->ghost = true;
    walk(player, -40, 0);
    cr_expect_eq(times_heard("telept"), 0);
}

Test(teleports, no_speed_skips_a_line_nor_does_stopping_exactly_on_it) {
    open_level(PAD(""));
    walk(player, 200, 0);
    cr_expect_eq(times_heard("telept"), 2);
    for (int way = -1; way <= 1; way += 2) {
        open_level(PAD(""));
        put(player, (float)(96 - 48 * way), 128, 0);
        walk(player, (float)(16 * way), 0);
        walk(player, (float)(4 * way), 0);
        cr_expect_eq(times_heard("telept"), 2);
    }
}

Test(teleports, a_player_kills_what_is_at_the_landing_and_a_monster_waits) {
    open_level(PAD(", by: anyone"));
    stoa_entity squatter = add_monster(430, 64), bystander = add_monster(416, 110);
    stoa_entity follower = add_monster(96, 80);
    walk(follower, 0, 20);
    cr_expect(place_of(follower).x == 96 && damage_to(squatter) == 0);
    stoa_destroy(world, follower);
    walk(player, 40, 0);
    cr_expect(damage_to(squatter) == 10000 && damage_to(bystander) == 0 && damage_to(player) == 0);
}

Test(teleports, of_two_monsters_that_set_off_together_only_one_lands) {
    open_level(PAD(", by: monsters"));
    stoa_entity south = add_monster(96, 90), north = add_monster(96, 166);
    stoa_write(world, north, stoa_velocity)->linear.y = -700;
    walk(south, 0, 20);
    cr_expect(place_of(north).y < 160 && place_of(south).y != 90);
    cr_expect_eq((place_of(south).x == 416) + (place_of(north).x == 416), 1);
}

Test(teleports, a_line_for_monsters_takes_no_player) {
    open_level(PAD(", by: monsters"));
    stoa_entity monster = add_monster(110, 80);
    walk(monster, 0, 20);
    walk(player, 40, 0);
    cr_expect(place_of(monster).x == 416 && place_of(player).x < 128);
}

Test(teleports, a_silent_one_keeps_a_body_s_speed) {
    open_level(PAD(", flags: silent"));
    walk(player, 40, 0);
    stoa_vec3 speed = stoa_read(world, player, stoa_velocity)->linear;
    expect_near(speed.x, 0);
    cr_expect(speed.y > 1000 && place_of(player).x == 416 && times_heard("telept") == 0);
}

// The line into the first box's west side leads out of the second's north side, or into it.
static void cross_to_line(const char *flags) {
    const char *const level = ROOM "- {box: [64, 96, 128, 160], trigger: {action: line_teleport,"
                                   " when: crossed, other: %u, flags: [%s]}}\n"
                                   "- {box: [384, 32, 448, 96], floor: 16, faces_out: true}";
    char text[512];
    snprintf(text, sizeof text, level, 0, flags);
    open_level(text);
    uint32_t north = 0;
    while (map->source.lines[north].start.y != 96 || map->source.lines[north].end.x != 384 ||
           map->source.lines[north].end.y != 96)
        north++;
    snprintf(text, sizeof text, level, north, flags);
    open_level(text);
    put(player, 60, 112, 0);
    walk(player, 10, 0);
}

Test(teleports, a_line_teleport_keeps_the_place_along_the_line) {
    cross_to_line("");
    expect_near(place_of(player).x, 432);
    expect_near(place_of(player).y, 102);
    cr_expect_gt(stoa_read(world, player, stoa_velocity)->linear.y, 300);
    cross_to_line("reversed");
    expect_near(place_of(player).x, 400);
    expect_near(place_of(player).y, 90);
    expect_near(place_of(player).z, 16);
}
