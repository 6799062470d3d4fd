// Lights, conveyors, damaging floors, secrets and exits.
#include "level_fixture.h"

#include <math.h>

TestSuite(sectors, .fini = close_level);

#define PATCH(keys) ROOM "- {box: [64, 64, 448, 192], light: 0.75, " keys "}\n"

static const float *light(void) {
    return &state_at(128, 128)->light;
}

Test(sectors, strobes_are_bright_for_5_ticks_and_dim_for_15_or_35) {
    open_level(PATCH("light_pattern: synced_strobe"));
    cr_expect_eq(ticks_until(light(), 0.25f), 1);
    cr_expect_eq(ticks_until(light(), 0.75f), 15);
    cr_expect_eq(ticks_until(light(), 0.25f), 5);
    cr_expect_eq(ticks_until(light(), 0.75f), 15);
    open_level(PATCH("light_pattern: slow_strobe"));
    ticks_until(light(), 0.25f);
    ticks_until(light(), 0.75f);
    cr_expect_eq(ticks_until(light(), 0.25f), 5);
    cr_expect_eq(ticks_until(light(), 0.75f), 35);
}

Test(sectors, a_blink_is_dim_for_up_to_8_ticks_and_bright_for_1_or_65) {
    open_level(PATCH("light_pattern: blink"));
    ticks_until(light(), 0.25f);
    int long_ones = 0;
    for (int i = 0; i < 20; i++) {
        cr_expect_leq(ticks_until(light(), 0.75f), 8);
        int bright = ticks_until(light(), 0.25f);
        cr_expect(bright == 1 || bright == 65);
        long_ones += bright == 65;
    }
    cr_expect(long_ones > 0 && long_ones < 20);
}

Test(sectors, a_glow_moves_8_levels_a_tick_and_a_flicker_drops_up_to_48) {
    open_level(PATCH("light_pattern: glow"));
    expect_near(*light(), 0.75);
    step(15);
    expect_near(*light(), 0.75 - 120 / 255.0);
    step(15);
    expect_near(*light(), 0.75 - 8 / 255.0);

    open_level(PATCH("light_pattern: flicker"));
    unsigned seen = 0;
    for (int i = 0; i < 200; i++, step(1)) seen |= 1u << lroundf((0.75f - *light()) * 255 / 16);
    cr_expect_eq(seen, 0xf);
}

Test(sectors, a_line_sets_a_light_or_starts_a_strobe) {
    open_level(PATCH("trigger: {action: light, when: crossed, goal: dimmest}"));
    walk(player, 40, 0);
    cr_expect_eq(*light(), 0.25f);
    open_level(PATCH("trigger: {action: light, offset: 1}"));
    press_use();
    cr_expect_eq(*light(), 1);
    open_level(PATCH("trigger: {action: strobe}"));
    press_use();
    cr_expect_leq(ticks_until(light(), 0.25f), 8);
    cr_expect_eq(ticks_until(light(), 0.75f), 35);
}

Test(sectors, a_conveyor_brings_a_body_to_about_its_own_speed) {
    open_level(PATCH("trigger: {action: carry, scroll: [70, 0]}"));
    put(player, 100, 128, 0);
    stoa_entity beside = add_monster(100, 30);
    step(70);
    float before = place_of(player).x;
    step(35);
    float speed = place_of(player).x - before;
    cr_expect(speed > 63 && speed < 77, "%g", speed);
    cr_expect_eq(place_of(beside).x, 100);
}

Test(sectors, a_floor_hurts_every_32_ticks_whoever_stands_on_it_without_a_suit) {
    open_level(PATCH("damage: 5, floor: -16"));
    put(player, 70, 128, 0); // Its edge holds it on the bank.
    stoa_write(world, player, stoa_position)->at.z = 0;
    stoa_entity monster = add_monster(200, 128);
    step(64);
    cr_expect_eq(damage_to(player), 0);
    put(player, 128, 128, 0);
    step(96);
    cr_expect(damage_to(player) == 15 && damage_to(monster) == 0);
    stoa_add(world, player, stoa_powers, .ticks_left[STOA_POWER_HAZARD_SUIT] = 999);
    step(96);
    cr_expect_eq(damage_to(player), 15);
}

static const stoa_level_end *end(void) {
    return stoa_read_singleton(world, stoa_level_end);
}

Test(sectors, a_last_floor_ends_the_level_just_short_of_death) {
    open_level(PATCH("damage: 20, ends_level: true"));
    put(player, 128, 128, 0);
    stoa_write(world, player, stoa_health)->points = 15;
    step(10);
    cr_expect(!end()->reached && damage_to(player) == 14);
    stoa_write(world, player, stoa_health)->points = 10;
    step(1);
    cr_expect(end()->reached && !end()->secret);
}

Test(sectors, a_secret_counts_once) {
    open_level(PATCH("secret: true"));
    step(1);
    cr_expect_eq(stoa_read_singleton(world, stoa_totals)->secrets, 1);
    cr_expect_eq(stoa_read(world, player, stoa_tally)->secrets, 0);
    put(player, 128, 128, 0);
    step(10);
    cr_expect_eq(stoa_read(world, player, stoa_tally)->secrets, 1);
}

Test(sectors, the_first_exit_is_kept) {
    open_level("- {box: [0, 0, 64, 256], edges: {east: {trigger: {action: secret_exit}},\n"
               "                                 west: {trigger: {action: exit}}}}");
    step(9);
    press_use();
    use_from(32, 128, 180);
    cr_expect(end()->reached && end()->secret && end()->tick == 10);
    cr_expect_eq(times_heard("swtchx"), 2);
}

Test(sectors, a_trigger_that_names_what_is_not_there_is_refused) {
    open_level(PATCH("trigger: {action: door}"));
    map->triggers[1].line = 99;
    stoa_error err;
    cr_expect_null(stoa_specials_create(map, NULL, &err));
    cr_expect_str_eq(err.message, "works: trigger 1: its line is not there");
}
