// Lifts, floors, ceilings, stairs and crushers.
#include "level_fixture.h"

#include <stoa/save.h>

#include "scratch.h"

#include <stdio.h>

TestSuite(floors, .fini = close_level);

// A room whose west wall is a switch.
#define SWITCHED(trigger) "- {box: [0, 0, 512, 256], edges: {west: {trigger: " trigger "}}}\n"
#define LIFT(more) ROOM "- {box: [64, 64, 192, 192], floor: 64, trigger: {action: lift" more "}}\n"

static void flick_switch(void) {
    use_from(32, 128, 180);
}

static const stoa_sector_state *middle(void) {
    return state_at(128, 128);
}

Test(floors, a_lift_sinks_waits_and_rises_at_doom_s_pace) {
    open_level(LIFT(""));
    press_use();
    cr_expect_eq(ticks_until(&middle()->floor, 0), 16);
    cr_expect_eq(ticks_until(&middle()->floor, 4), 106);
    cr_expect_eq(ticks_until(&middle()->floor, 64), 15);
    cr_expect(times_heard("pstart") == 2 && times_heard("pstop") == 2);
}

Test(floors, bodies_ride_a_fast_lift_even_by_their_edges) {
    open_level(LIFT(", speed: 560, wait: 0.1"));
    stoa_entity riders[] = {add_monster(128, 128), add_monster(200, 170)};
    stoa_write(world, riders[1], stoa_position)->at.z = 64;
    press_use();
    for (int tick = 0; tick < 15; tick++) {
        step(1);
        for (int i = 0; i < 2; i++) cr_expect_eq(place_of(riders[i]).z, middle()->floor);
        cr_expect_eq(place_of(player).z, 0);
    }
    cr_expect(middle()->floor == 64 && times_heard("pstop") == 2);
}

Test(floors, a_lift_goes_back_down_from_a_body_under_a_lintel) {
    open_level(LIFT("") "- {box: [192, 64, 256, 192], ceiling: 72}");
    press_use();
    step(20);
    add_monster(184, 128);
    ticks_until(&middle()->floor, 16);
    cr_expect_eq(ticks_until(&middle()->floor, 0), 5);
}

Test(floors, a_perpetual_lift_halts_and_goes_on) {
    open_level(
        "- {box: [0, 0, 512, 256], edges: {\n"
        "   west: {trigger: {action: lift, cycle: forever, speed: 35, wait: 1, target: 1}},\n"
        "   north: {trigger: {action: stop_floor, target: 1}}}}\n"
        "- {box: [64, 64, 192, 192], floor: 16, tag: 1}\n"
        "- {box: [192, 64, 256, 192], floor: 40}");
    flick_switch();
    ticks_until(&middle()->floor, 0);
    cr_expect_eq(ticks_until(&middle()->floor, 40), 75);
    step(44);
    use_from(32, 224, 90);
    step(50);
    cr_expect_eq(middle()->floor, 30);
    flick_switch();
    cr_expect_eq(ticks_until(&middle()->floor, 0), 30);
}

Test(floors, each_goal_finds_its_height_among_the_neighbours) {
    static const struct {
        const char *action;
        float floor, ceiling;
        int ticks;
    } cases[] = {
        {"floor, goal: lowest_floor", -8, 120, 32},
        {"floor, goal: highest_floor, offset: 8", 64, 120, 40},
        {"floor, goal: next_floor, direction: up", 40, 120, 16},
        {"floor, goal: next_floor, direction: down", 0, 120, 24},
        {"floor, goal: lowest_ceiling", 96, 120, 72},
        {"floor, goal: highest_floor, direction: down", 56, 120, 1},
        {"floor, goal: zero, offset: 30", 30, 120, 6},
        {"floor, offset: 24, speed: 140", 48, 120, 6},
        {"ceiling, goal: highest_ceiling", 24, 160, 40},
        {"ceiling, goal: next_ceiling, direction: up", 24, 128, 8},
        {"ceiling, goal: own_floor, offset: 8", 24, 32, 88},
        {"elevator, goal: line_floor", 0, 96, 6},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char level[1024];
        snprintf(
            level, sizeof level,
            SWITCHED(
                "{target: 1, action: %s}") "- {box: [64, 64, 192, 192], floor: 24, ceiling: 120, "
                                           "tag: 1}\n"
                                           "- {box: [192, 64, 256, 96], floor: -8, ceiling: 96}\n"
                                           "- {box: [192, 96, 256, 128], floor: 40, ceiling: 160}\n"
                                           "- {box: [192, 128, 256, 192], floor: 56}",
            cases[i].action);
        open_level(level);
        flick_switch();
        int ticks = 0;
        for (; ticks < 200 &&
               (status_at(128, 128)->movers[0].bits || status_at(128, 128)->movers[1].bits);
             ticks++)
            step(1);
        cr_expect(middle()->floor == cases[i].floor && middle()->ceiling == cases[i].ceiling &&
                      ticks == cases[i].ticks,
                  "%s: %g to %g after %d ticks", cases[i].action, middle()->floor,
                  middle()->ceiling, ticks);
    }
}

Test(floors, a_switch_works_once_or_springs_back_after_a_second) {
    size_t pressed;
    open_level(
        SWITCHED("{action: floor, offset: 8, target: 1, repeats: false}") "- {box: [64, 64, 192, "
                                                                          "192], tag: 1}");
    for (int i = 0; i < 2; i++) flick_switch(), step(50);
    stoa_read_all(world, stoa_switch, &pressed);
    cr_expect(middle()->floor == 8 && pressed == 1 && times_heard("swtchn") == 1);

    open_level(
        SWITCHED("{action: floor, offset: 8, target: 1}") "- {box: [64, 64, 192, 192], tag: 1}");
    flick_switch();
    flick_switch(); // The floor is busy.
    step(33);
    stoa_read_all(world, stoa_switch, &pressed);
    cr_expect_eq(pressed, 1);
    step(1);
    stoa_read_all(world, stoa_switch, &pressed);
    cr_expect_eq(pressed, 0);
    flick_switch();
    step(20);
    cr_expect_eq(middle()->floor, 16);
}

Test(floors, a_floor_takes_over_a_texture_as_it_starts_or_arrives) {
#define POOL "- {box: [64, 64, 192, 192], floor_texture: slime, damage: 5, tag: 1}\n"
    open_level(SWITCHED("{action: floor, offset: 8, target: 1, change: [texture, harmless]}") POOL);
    flick_switch();
    cr_expect_str_eq(floor_texture_at(128, 128), "flagstones");
    cr_expect_eq(status_at(128, 128)->damage, 0);

    open_level(SWITCHED(
        "{action: floor, goal: lowest_floor, target: 1, change: [texture, damage, at_goal]}") POOL
               "- {box: [192, 64, 256, 192], floor: -8, floor_texture: lava, damage: 20}");
    flick_switch();
    step(7);
    cr_expect_str_eq(floor_texture_at(128, 128), "slime");
    step(1);
    cr_expect_str_eq(floor_texture_at(128, 128), "lava");
    cr_expect_eq(status_at(128, 128)->damage, 20);
}

Test(floors, stairs_rise_step_by_step_as_far_as_their_texture_goes) {
    open_level(SWITCHED(
        "{action: stairs, offset: 8, target: 1}") "- {floor_texture: tread, items: [{box: [64, 64, "
                                                  "96, 192], tag: 1},\n"
                                                  "    {box: [96, 64, 128, 192], faces_out: "
                                                  "true},\n"
                                                  "    {box: [128, 64, 160, 192], faces_out: "
                                                  "true}]}\n"
                                                  "- {box: [160, 64, 192, 192], faces_out: true}");
    flick_switch();
    cr_expect_eq(ticks_until(&state_at(80, 128)->floor, 8), 32);
    cr_expect_eq(ticks_until(&state_at(112, 128)->floor, 16), 32);
    cr_expect_eq(ticks_until(&state_at(144, 128)->floor, 24), 32);
    step(50);
    cr_expect(state_at(144, 128)->floor == 24 && state_at(176, 128)->floor == 0);
}

Test(floors, a_donut_levels_its_pillar_and_its_pool) {
    open_level(
        SWITCHED("{action: donut, target: 1}") "- {box: [64, 64, 192, 192], floor: -16, "
                                               "floor_texture: slime, damage: 5}\n"
                                               "- {box: [112, 112, 144, 144], floor: 32, tag: 1}");
    flick_switch();
    cr_expect_eq(ticks_until(&state_at(80, 80)->floor, 0), 32);
    cr_expect_eq(ticks_until(&middle()->floor, 0), 32);
    cr_expect_str_eq(floor_texture_at(80, 80), "flagstones");
    cr_expect_eq(status_at(80, 80)->damage, 0);
}

#define CRUSHER(more)                                                                              \
    ROOM "- {box: [64, 64, 192, 192], trigger: {action: crusher, when: starting" more "}}"

Test(floors, a_crusher_runs_for_ever_between_its_ceiling_and_8_above_the_floor) {
    open_level(CRUSHER(""));
    cr_expect_eq(ticks_until(&middle()->ceiling, 8), 121);
    cr_expect_eq(ticks_until(&middle()->ceiling, 128), 120);
    cr_expect_eq(ticks_until(&middle()->ceiling, 8), 120);
    cr_expect_eq(damage_to(player), 0);
}

Test(floors, a_crusher_takes_10_points_every_4_ticks_and_slows_unless_it_is_fast) {
    open_level(CRUSHER(""));
    put(player, 128, 128, 0);
    ticks_until(&middle()->ceiling, 56);
    cr_expect_eq(damage_to(player), 0);
    cr_expect_eq(ticks_until(&middle()->ceiling, 50.125f), 40);
    cr_expect_eq(damage_to(player), 100);

    open_level(CRUSHER(", speed: 70"));
    put(player, 128, 128, 0);
    ticks_until(&middle()->ceiling, 56);
    cr_expect_eq(ticks_until(&middle()->ceiling, 8), 24);
    cr_expect_eq(damage_to(player), 60);
    cr_expect_eq(place_of(player).z, 0);
}

Test(floors, a_floor_that_does_not_crush_waits_under_a_body) {
    open_level(SWITCHED(
        "{action: floor, goal: own_ceiling, target: 1}") "- {box: [64, 64, 192, 192], tag: 1}");
    stoa_entity monster = add_monster(128, 128);
    flick_switch();
    step(200);
    cr_expect(middle()->floor == 72 && place_of(monster).z == 72 && damage_to(monster) == 0);
    stoa_destroy(world, monster);
    cr_expect_eq(ticks_until(&middle()->floor, 128), 56);
}

Test(floors, a_toggle_goes_one_way_each_time) {
    open_level(SWITCHED(
        "{action: lift, cycle: toggle, offset: -8, speed: 1e9, target: 1}") "- {box: [64, 64, 192, "
                                                                            "192], floor: 32, tag: "
                                                                            "1}");
    for (int i = 0; i < 3; i++) {
        flick_switch();
        step(200);
        cr_expect_eq(middle()->floor, i % 2 ? 32 : -8);
    }
}

Test(floors, a_save_on_a_moving_lift_goes_on_as_the_unbroken_run) {
    test_scratch folder = test_scratch_create();
    const char *path = test_scratch_path(&folder, "lift.save");
    stoa_error err;
    open_level(LIFT(""));
    add_monster(128, 128);
    press_use();
    step(7);
    cr_assert(stoa_world_save(world, path, NULL, &err), "%s", err.message);
    step(120);
    uint64_t unbroken = stoa_world_hash(world);
    open_level(LIFT(""));
    cr_assert(stoa_world_load(world, path, &err), "%s", err.message);
    step(120);
    cr_expect(stoa_world_hash(world) == unbroken && middle()->floor == 24);
    test_scratch_destroy(&folder);
}

static void add_platform(stoa_platform platform) {
    stoa_entity entity = stoa_spawn(world);
    stoa_add(world, entity, stoa_position, {256, 128, 0}, sector_at(256, 128));
    stoa_scope_add(stoa_scope_of(world), entity, stoa_type_of(stoa_platform), &platform);
}

Test(platforms, one_rises_rests_and_returns_with_its_rider, .fini = close_level) {
    open_level(ROOM);
    add_platform((stoa_platform){.high = 25, .speed = 350, .pause = 1.5f / 35});
    const float floors[] = {10, 20, 25, 25, 25, 15, 5, 0, 0, 0, 10};
    for (size_t i = 0; i < sizeof floors / sizeof *floors; i++) {
        step(1);
        expect_near(state_at(256, 128)->floor, floors[i]);
        expect_near(place_of(player).z, floors[i]);
    }
    expect_near(state_at(256, 128)->ceiling, 128);
}

Test(platforms, a_ceiling_waits_above_a_living_body, .fini = close_level) {
    open_level(ROOM);
    add_platform((stoa_platform){.high = 128, .speed = -350, .ceiling = true});
    step(20);
    expect_near(state_at(256, 128)->ceiling, 58);
    expect_near(state_at(256, 128)->floor, 0);
    cr_expect_eq(damage_to(player), 0);
}

Test(floors, a_hundred_that_move_at_once_carry_their_riders_and_disturb_nothing_between) {
    char items[16384] = ROOM;
    for (int i = 0; i < 100; i++) {
        int x = 100 + i / 2 * 8, y = i % 2 ? 8 : 240;
        snprintf(items + strlen(items), sizeof items - strlen(items),
                 "- {box: [%d, %d, %d, %d], floor: 1}\n", x, y, x + 4, y + 4);
    }
    open_level(items);
    stoa_entity hovering = add_monster(460, 128), rider = add_monster(494, 10);
    stoa_write(world, hovering, stoa_position)->at.z = 30;
    stoa_body *body = stoa_write(world, hovering, stoa_body);
    body->resting = body->on_ground = true;
    for (int i = 0; i < 100; i++) {
        int x = 102 + i / 2 * 8, y = i % 2 ? 10 : 242;
        stoa_entity platform = stoa_spawn(world);
        stoa_add(world, platform, stoa_position, .sector = sector_at((float)x, (float)y));
        stoa_add(world, platform, stoa_platform, .high = 36, .speed = 35, .pause = 10);
    }
    step(40);
    cr_expect_eq(place_of(rider).z, 36);
    cr_expect_eq(place_of(hovering).z, 30);
}
