#include "level_fixture.h"

TestSuite(doors, .fini = close_level);

#define DOOR(more) ROOM "- {box: [64, 0, 96, 256], ceiling: 0, trigger: {action: door" more "}}\n"

static const float *lintel(void) {
    return &state_at(80, 128)->ceiling;
}

Test(doors, a_door_opens_waits_and_shuts_at_doom_s_pace) {
    open_level(DOOR(""));
    for (int time = 1; time <= 2; time++) {
        press_use();
        cr_expect_eq(ticks_until(lintel(), 124), 62);
        cr_expect_eq(ticks_until(lintel(), 122), 151);
        cr_expect_eq(ticks_until(lintel(), 0), 61);
        cr_expect(times_heard("doropn") == time && times_heard("dorcls") == time);
    }
    cr_expect_eq(times_heard("swtchn"), 0);
}

Test(doors, use_reaches_64_units_and_counts_once_while_held) {
    open_level(DOOR(""));
    use_from(161, 128, 180);
    step(5);
    cr_expect_eq(*lintel(), 0);
    put(player, 159, 128, 180);
    stoa_write_all(world, stoa_input, NULL)->use = true;
    step(11);
    cr_expect_eq(*lintel(), 20);
}

Test(doors, a_wall_and_a_dead_player_do_nothing) {
    open_level(DOOR(""));
    use_from(32, 128, 180);
    stoa_write(world, player, stoa_health)->points = 0;
    use_from(32, 128, 0);
    step(5);
    cr_expect(*lintel() == 0 && times_heard("noway") == 1);
}

Test(doors, using_a_moving_door_turns_it_round) {
    open_level(DOOR(""));
    press_use();
    step(19);
    press_use();
    step(4);
    press_use();
    cr_expect_eq(*lintel(), 30);
    cr_expect_eq(ticks_until(lintel(), 124), 47);
}

Test(doors, a_door_rebounds_from_the_living_and_shuts_on_the_dead) {
    open_level(DOOR(""));
    press_use();
    step(70);
    stoa_entity monster = add_monster(104, 64); // Only its edge is in the doorway.
    ticks_until(lintel(), 56);
    step(3);
    cr_expect_eq(*lintel(), 60);
    cr_expect_eq(damage_to(monster), 0);
    stoa_write(world, monster, stoa_health)->points = 0;
    ticks_until(lintel(), 0);
    cr_expect_gt(damage_to(monster), 0);
}

Test(doors, a_body_that_leans_on_a_door_does_not_hold_it) {
    open_level(DOOR(""));
    walk(player, 30, 0);
    expect_near(place_of(player).x, 48);
    press_use();
    ticks_until(lintel(), 124);
    cr_expect_eq(ticks_until(lintel(), 0), 212);
}

Test(doors, a_door_that_stays_shut_waits_for_a_body_to_leave) {
    open_level(ROOM
               "- {box: [64, 0, 96, 256], trigger: {action: door, direction: down, cycle: stay,"
               " when: starting, delay: 2, speed: 280}}");
    put(player, 80, 128, 0);
    cr_expect_eq(ticks_until(lintel(), 120), 72);
    step(100);
    cr_expect_eq(*lintel(), 56);
    put(player, 32, 128, 0);
    cr_expect_eq(ticks_until(lintel(), 0), 7);
    cr_expect_eq(times_heard("bdcls"), 1);
}

static bool opens_with(uint32_t keys) {
    stoa_add(world, player, stoa_inventory, .keys = keys);
    press_use();
    step(1);
    return *lintel() > 0;
}

Test(doors, a_lock_takes_its_keys_and_says_which) {
    open_level(DOOR(", keys: [red_card, red_skull]"));
    cr_expect_not(opens_with(STOA_BLUE_CARD | STOA_YELLOW_SKULL));
    cr_expect_str_eq(last_message(), "Locked: it takes the red key.");
    cr_expect(opens_with(STOA_RED_SKULL));

    open_level(DOOR(", keys: [red_card, red_skull, blue_card, blue_skull, each_color]"));
    cr_expect_not(opens_with(STOA_RED_CARD | STOA_RED_SKULL));
    cr_expect(opens_with(STOA_RED_CARD | STOA_BLUE_SKULL));

    open_level(DOOR(", keys: [red_card, red_skull, each_key]"));
    cr_expect_not(opens_with(STOA_RED_CARD));
    cr_expect(opens_with(STOA_RED_CARD | STOA_RED_SKULL));
}

static float lintel_after_shoves(const char *level) {
    open_level(level);
    stoa_entity monster = add_monster(120, 64);
    for (int i = 0; i < 11; i++) {
        stoa_emit(world, stoa_blocked, monster);
        step(1);
    }
    return *lintel();
}

Test(doors, a_monster_opens_only_its_own_doors_and_never_shuts_them) {
    cr_expect_eq(lintel_after_shoves(DOOR(", by: anyone")), 20);
    cr_expect_eq(lintel_after_shoves(DOOR("")), 0);
    cr_expect_eq(lintel_after_shoves(DOOR(", by: anyone, keys: red_card")), 0);
}

Test(doors, a_bullet_sets_off_a_line_that_it_reaches) {
    open_level(DOOR(", when: shot"));
    press_use();
    stoa_emit(world, stoa_shot_path, player, {32, 128, 32}, sector_at(32, 128), {20, 0, 0});
    step(5);
    cr_expect_eq(*lintel(), 0);
    stoa_emit(world, stoa_shot_path, player, {32, 128, 32}, sector_at(32, 128), {32, 0, 0});
    step(5);
    cr_expect_eq(*lintel(), 8);
}

Test(doors, a_spent_line_does_not_hide_the_switch_behind_it) {
    open_level(ROOM
               "- {box: [64, 0, 72, 256], ceiling: 0, trigger: {action: door, cycle: stay, "
               "repeats: false}}\n"
               "- {box: [80, 96, 96, 160], floor: 64, trigger: {action: floor, offset: -64}}\n");
    press_use();
    ticks_until(&state_at(68, 128)->ceiling, 124);
    cr_expect_eq(state_at(88, 128)->floor, 64);
    press_use();
    step(70);
    cr_expect_eq(state_at(88, 128)->floor, 0);
}

Test(doors, a_bump_opens_a_door_that_waits_for_one) {
    open_level(DOOR(", when: bumped"));
    walk(player, 4, 0);
    put(player, 32, 128, 0);
    step(5);
    cr_expect_eq(*lintel(), 0);
    walk(player, 30, 0);
    cr_expect_eq(ticks_until(lintel(), 124), 62);
}

Test(doors, a_boss_s_death_opens_its_door_alone) {
    open_level(ROOM "- {box: [64, 0, 96, 256], ceiling: 0, tag: 666}\n"
                    "triggers: {action: door, boss: 16, target: 666}");
    stoa_emit(world, stoa_last_killed, 7);
    step(5);
    cr_expect_eq(*lintel(), 0);
    stoa_emit(world, stoa_last_killed, 16);
    step(5);
    cr_expect_eq(*lintel(), 8);
}
