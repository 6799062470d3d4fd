// Duke Nukem 3D's tags that move floors and ceilings, light sectors, and wire them together.
#include "build_fixture.h"

#include <math.h>
#include <string.h>

TestSuite(build_planes, .fini = close_level);

#define DOOR                                                                                       \
    { MIDDLE, .lotag = 20 }

Test(build_planes, a_ceiling_door_opens_from_either_side_and_stays_so) {
    open_build(.sectors = {WEST, DOOR, EAST});
    push(60, 0);
    cr_expect_eq(sector_of(player), 0, "it is shut");
    press_use();
    cr_expect_eq(ticks_until(&state_of(1)->ceiling, 128), 38, "120 map units a second");
    push(40, 0);
    step(300);
    cr_expect(sector_of(player) == 2 && state_of(1)->ceiling == 128);
    use_from(224, 64, 180);
    ticks_until(&state_of(1)->ceiling, 0);
    cr_expect(times_heard("doropn") == 1 && times_heard("dorcls") == 1 && !times_heard("swtchn"));
}

Test(build_planes, a_door_closes_by_itself_at_its_own_speed_and_waits_for_who_is_under_it) {
    open_build(.sectors = {WEST, DOOR, EAST},
               .sprites = {{EFFECTOR(10, 1), .hitag = 59}, {SPEED(512, 1)}});
    use_from(96, 64, 0);
    cr_expect_eq(ticks_until(&state_of(1)->ceiling, 128), 19);
    put(player, 160, 64, 0);
    step(69);
    cr_expect_eq(state_of(1)->ceiling, 128, "it waits for 2 seconds");
    step(100);
    cr_expect(state_of(1)->ceiling >= 56 && state_of(1)->ceiling < 64 && !damage_to(player));
    put(player, 96, 64, 0);
    ticks_until(&state_of(1)->ceiling, 0);
}

Test(build_planes, a_floor_door_sinks_and_a_door_that_is_drawn_open_shuts) {
    open_build(.sectors = {WEST, {MIDDLE, .floor.z = 128, .ceiling.z = 128, .lotag = 21}, EAST});
    use_from(96, 64, 0);
    ticks_until(&state_of(1)->floor, 0);
    open_build(.sectors = {WEST, {MIDDLE, .ceiling.z = 128, .lotag = 20}, EAST});
    use_from(96, 64, 0);
    ticks_until(&state_of(1)->ceiling, 0);
    press_use();
    ticks_until(&state_of(1)->ceiling, 128);
}

Test(build_planes, the_halves_of_a_split_door_keep_in_step_however_it_is_used) {
    open_build(.sectors = {WEST, {MIDDLE, .floor.z = 32, .ceiling.z = 32, .lotag = 22}, EAST});
    for (int pause = 1; pause < 30; pause += 4) {
        use_from(96, 64, 0);
        step(pause);
    }
    step(40);
    cr_expect(state_of(1)->floor == 32 && state_of(1)->ceiling == 32);
    press_use();
    step(40);
    cr_expect(state_of(1)->floor == 0 && state_of(1)->ceiling == 128);
}

Test(build_planes, the_teeth_of_a_door_rise_with_it) {
    open_build(.sectors = {WEST,
                           {MIDDLE, .lotag = 29, .hitag = 7},
                           {.box = {192, 0, 200, 128}, .ceiling.z = 0}},
               .sprites = {{EFFECTOR(22, 2), .hitag = 7}});
    use_from(96, 64, 0);
    ticks_until(&state_of(1)->ceiling, 128);
    cr_expect_eq(state_of(2)->ceiling, 288);
    press_use();
    step(40);
    cr_expect(state_of(1)->ceiling == 0 && state_of(2)->ceiling == 0);
}

#define LEDGE                                                                                      \
    { .box = {192, 0, 320, 128}, .floor.z = 64, .ceiling.z = 192 }

Test(build_planes, a_lift_is_called_from_outside_and_sent_from_within) {
    for (int lotag = 16; lotag <= 17; lotag++) {
        open_build(.sectors = {
                       WEST, {MIDDLE, .floor.z = 64, .ceiling.z = 192, .lotag = lotag}, LEDGE});
        use_from(96, 64, 0);
        ticks_until(&state_of(1)->floor, 0);
        use_from(160, 64, 90);
        ticks_until(&state_of(1)->floor, 64);
        push(30, 0);
        cr_expect(sector_of(player) == 2 && place_of(player).z == 64 && !times_heard("noway"));
    }
}

Test(build_planes, an_elevator_takes_its_ceiling_along_and_is_called_through_its_door) {
    for (int lotag = 18; lotag <= 19; lotag++) {
        open_build(.sectors = {{.box = {0, 0, 128, 128}, .ceiling.z = 128, .lotag = 20},
                               {MIDDLE, .ceiling.z = 96, .lotag = lotag},
                               LEDGE});
        use_from(96, 64, 0);
        ticks_until(&state_of(1)->floor, 64);
        expect_near(state_of(1)->ceiling, 160);
        cr_expect_eq(state_of(0)->ceiling, 128);
        use_from(160, 64, 180);
        step(10);
        cr_expect(state_of(1)->floor == 64 && state_of(0)->ceiling < 128, "the door is used");
    }
}

Test(build_planes, a_switch_in_a_lift_goes_along) {
    open_build(.sectors = {WEST, {MIDDLE, .floor.z = 200, .ceiling.z = 328, .lotag = 17}},
               .sprites = {{.tile = 134, .lotag = 9, .sector = 1, .at = {191, 64, 232}},
                           {ACTIVATOR(9, 1)}});
    stoa_entity picture = stoa_spawn(world);
    stoa_add(world, picture, stoa_position, map->things->position, 1);
    stoa_add(world, picture, stoa_floor_rider, .height = map->things->height);
    use_from(160, 64, 0);
    ticks_until(&state_of(1)->floor, 0);
    cr_expect_eq(place_of(picture).z, 32);
    press_use();
    ticks_until(&state_of(1)->floor, 200);
}

Test(build_planes, a_switch_on_a_wall_works_activators_whose_doors_the_hand_cannot) {
    open_build(.sectors = {{.box = {0, 0, 128, 128},
                            .ceiling.z = 128,
                            .walls[0] = {.tile = 132, .lotag = 9}},
                           DOOR,
                           EAST},
               .sprites = {{ACTIVATOR(9, 1)}});
    use_from(96, 64, 0);
    step(5);
    cr_expect_eq(state_of(1)->ceiling, 0);
    press_switch();
    ticks_until(&state_of(1)->ceiling, 128);
    cr_expect_eq(times_heard("swtchn"), 2, "in, and out again");
}

static void shoot(stoa_vec3 way) {
    stoa_emit(world, stoa_shot_path, .shooter = player, .from = {96, 64, 40}, .way = way);
    step(2);
}

Test(build_planes, a_sprite_switch_is_used_from_near_or_shot_from_afar) {
    open_build(.sectors = {WEST, DOOR, EAST}, .sprites = {{SWITCH(134, 9)}, {ACTIVATOR(9, 1)}});
    use_from(96, 64, 180);
    use_from(32, 64, 0);
    use_from(32, 100, 180);
    shoot((stoa_vec3){-96, 30, 0});
    cr_expect_eq(state_of(1)->ceiling, 0);
    press_switch();
    ticks_until(&state_of(1)->ceiling, 128);
    shoot((stoa_vec3){-96, 0, 0});
    ticks_until(&state_of(1)->ceiling, 0);
}

Test(build_planes, a_switch_cannot_be_used_through_a_shut_door) {
    open_build(.sectors = {WEST,
                           {.box = {128, 0, 136, 128}},
                           {.box = {136, 0, 256, 128}, .ceiling.z = 128}},
               .sprites = {{.tile = 142, .sector = 2, .at = {144, 64, 32}}});
    use_from(110, 64, 0);
    cr_expect_not(stoa_read_singleton(world, stoa_level_end)->reached);
    use_from(180, 64, 180);
    cr_expect(stoa_read_singleton(world, stoa_level_end)->reached);
}

Test(build_planes, a_card_unlocks_a_door_for_the_hand) {
    open_build(.sectors = {WEST, DOOR, EAST},
               .sprites = {{SWITCH(130, 9), .palette = 21},
                           {.tile = 4, .lotag = 9, .sector = 1},
                           {.tile = 60, .palette = 21, .at = {64, 32}}});
    cr_expect_str_eq(map->things[2].name, "red_card");
    step(1);
    stoa_add(world, player, stoa_inventory, .keys = STOA_BLUE_CARD);
    press_switch();
    cr_expect_str_eq(last_message(), "Locked: it takes the red card.");
    use_from(96, 64, 0);
    stoa_write(world, player, stoa_inventory)->keys = STOA_RED_CARD;
    press_switch();
    press_switch();
    step(5);
    cr_expect_eq(state_of(1)->ceiling, 0);
    use_from(96, 64, 0);
    ticks_until(&state_of(1)->ceiling, 128);
}

Test(build_planes, a_touch_plate_works_each_time_it_is_stepped_on_or_only_once) {
    for (int once = 0; once < 2; once++) {
        open_build(.sectors = {WEST,
                               {MIDDLE, .ceiling.z = 128},
                               {.box = {192, 0, 256, 128}, .lotag = 20}},
                   .sprites = {{PLATE(9, 1), .hitag = once}, {ACTIVATOR(9, 2)}});
        put(player, 160, 64, 0);
        stoa_write(world, player, stoa_position)->at.z = 60;
        step(3);
        cr_expect_eq(state_of(2)->ceiling, 0, "the player is in the air");
        step(100);
        cr_expect_eq(state_of(2)->ceiling, 128);
        push(20, 180);
        push(20, 0);
        step(50);
        cr_expect_eq(state_of(2)->ceiling, once ? 128 : 0);
    }
}

Test(build_planes, a_master_switch_drops_a_floor_after_its_delay_and_for_good) {
    open_build(.sectors = {WEST, {MIDDLE, .ceiling.z = 128, .lotag = 28}, EAST},
               .sprites = {{SWITCH(134, 9)},
                           {.tile = 8, .lotag = 9, .hitag = 60, .sector = 1},
                           {EFFECTOR(21, 1), .at = {160, 64, -48}, .yaw = 270}});
    press_switch();
    step(69);
    cr_expect_eq(state_of(1)->floor, 0);
    ticks_until(&state_of(1)->floor, -48);
    press_switch();
    step(200);
    cr_expect_eq(state_of(1)->floor, -48);
}

Test(build_planes, planes_go_between_their_own_heights_and_their_effectors) {
    open_build(.sectors = {WEST, {MIDDLE, .ceiling.z = 128}, EAST},
               .sprites = {{SWITCH(134, 9)},
                           {ACTIVATOR(9, 1)},
                           {EFFECTOR(31, 1), .at = {160, 64, 30}, .yaw = 90},
                           {EFFECTOR(32, 1), .at = {160, 64, 98}, .yaw = 270}});
    cr_expect(state_of(1)->floor == 0 && state_of(1)->ceiling == 98);
    press_switch();
    step(36);
    cr_expect(state_of(1)->floor == 30 && state_of(1)->ceiling == 128);
    press_switch();
    step(36);
    cr_expect(state_of(1)->floor == 0 && state_of(1)->ceiling == 98);
}

Test(build_planes, a_piston_runs_for_ever_and_a_conveyor_carries) {
    open_build(.sectors = {WEST, {MIDDLE, .ceiling.z = 128}, EAST},
               .sprites = {{EFFECTOR(25, 1), .at = {160, 64, 100}},
                           {SPEED(2048, 1)},
                           {EFFECTOR(24, 0), .yaw = 90}});
    step(35);
    cr_expect(place_of(player).y > 80 && place_of(player).y < 94 && place_of(player).x == 32);
    for (int i = 0; i < 2; i++) {
        ticks_until(&state_of(1)->ceiling, 128);
        ticks_until(&state_of(1)->ceiling, 0);
    }
}

#define DARK .floor.shade = 24, .ceiling.z = 128

Test(build_planes, lights_follow_a_door) {
    open_build(.sectors = {{.box = {0, 0, 128, 128}, DARK},
                           DOOR,
                           {.box = {192, 0, 320, 128}, DARK}},
               .sprites = {{EFFECTOR(8, 1), .hitag = 3},
                           {EFFECTOR(9, 1), .hitag = 3},
                           {EFFECTOR(8, 2), .hitag = 3, .shade = 12},
                           {EFFECTOR(9, 0), .hitag = 3, .shade = 0}});
    use_from(96, 64, 0);
    cr_expect(state_of(0)->light == 1 && state_of(2)->light == 0.5f);
    step(19);
    expect_near(state_of(2)->light, 0.5 + 0.25 * state_of(1)->ceiling / 128);
    step(30);
    cr_expect(state_of(0)->light == 0.5f && state_of(2)->light == 0.75f);
}

Test(build_planes, a_switch_turns_a_light_on_and_off) {
    open_build(.sectors = {{.box = {0, 0, 128, 128}, DARK}},
               .sprites = {{SWITCH(134, 9)}, {EFFECTOR(12, 0), .hitag = 9, .shade = 12}});
    press_switch();
    cr_expect_eq(state_of(0)->light, 0.75f);
    press_switch();
    cr_expect_eq(state_of(0)->light, 0.5f);
}

static void expect_light_between(float dimmest, float brightest) {
    float low = 1, high = 0;
    for (int i = 0; i < 300; i++, step(1)) {
        low = fminf(low, state_of(0)->light);
        high = fmaxf(high, state_of(0)->light);
    }
    cr_expect(fabsf(low - dimmest) < 0.04f && fabsf(high - brightest) < 0.04f, "%g to %g", low,
              high);
}

Test(build_planes, lights_flicker_and_pulse_to_their_sprites_shades) {
    open_build(.sectors = {{.box = {0, 0, 128, 128}, DARK}},
               .sprites = {{EFFECTOR(4, 0), .shade = 12}});
    expect_light_between(0.5f, 0.75f);
    open_build(.sectors = {{.box = {0, 0, 128, 128}, DARK}}, .sprites = {{.tile = 7, .shade = 36}});
    expect_light_between(0.25f, 0.5f);
    open_build(.sectors = {{.box = {0, 0, 128, 128}, DARK, .walls[0].lotag = 4}},
               .sprites = {{EFFECTOR(3, 0), .hitag = 4}});
    expect_light_between(1, 1);
    shoot((stoa_vec3){-96, 0, 0});
    expect_light_between(0, 1);
}

Test(build_planes, secrets_count_and_a_sector_a_switch_or_the_nuke_button_ends_the_level) {
    open_build(.sectors = {WEST,
                           {MIDDLE, .ceiling.z = 128, .lotag = 32767},
                           {.box = {192, 0, 320, 128}, .ceiling.z = 128, .lotag = 65535}});
    push(35, 0);
    cr_expect_eq(stoa_read(world, player, stoa_tally)->secrets, 1);
    cr_expect_not(stoa_read_singleton(world, stoa_level_end)->reached);
    push(20, 0);
    cr_expect(stoa_read_singleton(world, stoa_level_end)->reached);
    const sample_sprite switches[] = {{SWITCH(132, 65535)}, {SWITCH(142, 0), .palette = 14}};
    for (int secret = 0; secret < 2; secret++) {
        open_build(.sectors = {WEST}, .sprites = {switches[secret]});
        press_switch();
        const stoa_level_end *end = stoa_read_singleton(world, stoa_level_end);
        cr_expect(end->reached && end->secret == secret);
    }
}
