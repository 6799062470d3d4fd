// Duke Nukem 3D's tags that slide and turn walls.
#include "build_fixture.h"

#include <stoa/scope_space.h>
#include <stoa/space.h>
#include <stoa/vector_math.h>

TestSuite(build_walls, .fini = close_level);

#define LEAF .is_island = true, .floor.z = 128, .ceiling.z = 128
#define DECK .is_island = true, .floor.z = 8, .ceiling.z = 128

// Where the corner is now that was at a place, in every wall that starts there.
static void expect_corner(stoa_vec2 rest, stoa_vec2 now, uint32_t walls) {
    uint32_t found = 0;
    for (uint32_t i = 0; i < stoa_level_wall_count(map->level); i++) {
        if (stoa_distance(stoa_level_walls(map->level)[i].start, rest) > 0) continue;
        stoa_vec2 at = stoa_space_wall(stoa_space_of(world, map->level), i).start;
        found += stoa_distance(at, now) < 0.3f;
    }
    cr_expect_eq(found, walls, "(%g, %g) is at (%g, %g) in %u walls", rest.x, rest.y, now.x, now.y,
                 found);
}

Test(build_walls, swinging_doors_of_one_hitag_open_together_each_its_own_way) {
    open_build(.sectors = {HALL,
                           {.box = {200, 100, 208, 164}, LEAF, .lotag = 23},
                           {.box = {200, 165, 208, 229}, LEAF, .lotag = 23}},
               .sprites = {{EFFECTOR(11, 1), .hitag = 4, .at = {204, 104}, .yaw = 270},
                           {EFFECTOR(11, 2), .hitag = 4, .at = {204, 225}, .yaw = 90}});
    put(player, 150, 164, 0);
    push(30, 0);
    cr_expect_lt(place_of(player).x, 200);
    use_from(170, 140, 0);
    step(15);
    expect_corner((stoa_vec2){200, 164}, (stoa_vec2){264, 108}, 2);
    expect_corner((stoa_vec2){200, 165}, (stoa_vec2){264, 221}, 2);
    put(player, 150, 164, 0);
    push(50, 0);
    cr_expect_gt(place_of(player).x, 300);
    use_from(290, 104, 180);
    step(3);
    press_use(); // It is out of reach by now.
    step(15);
    expect_corner((stoa_vec2){200, 164}, (stoa_vec2){200, 164}, 2);
    expect_corner((stoa_vec2){200, 165}, (stoa_vec2){200, 165}, 2);
}

Test(build_walls, a_switch_turns_a_sliding_door_round_on_its_way) {
    open_build(.sectors = {HALL, {.box = {200, 100, 208, 164}, LEAF, .lotag = 25}},
               .sprites = {{EFFECTOR(15, 1), .at = {204, 130}, .yaw = 270},
                           {SPEED(480, 1)},
                           {SWITCH(134, 9)},
                           {ACTIVATOR(9, 1)}});
    press_switch();
    step(20);
    press_switch();
    step(25);
    expect_corner((stoa_vec2){200, 100}, (stoa_vec2){200, 100}, 2);
    press_switch();
    step(71);
    expect_corner((stoa_vec2){200, 100}, (stoa_vec2){200, 160}, 2);
}

// Each leaf's faces lie along the openings, and the tips meet in the middle.
#define PARTING                                                                                    \
    .corner_count = 10, .corners = {{128, 0},   {128, 128}, {128, 66}, {136, 64}, {144, 66},       \
                                    {144, 128}, {144, 0},   {144, 62}, {136, 64}, {128, 62}}

Test(build_walls, the_leaves_of_a_parting_door_draw_back_into_its_frame) {
    for (int lotag = 9; lotag <= 26; lotag += 17) {
        int shut = lotag == 26 ? 64 : 0;
        open_build(.sectors = {WEST,
                               {PARTING, .floor.z = shut, .ceiling.z = 128 - shut, .lotag = lotag},
                               {.box = {144, 0, 272, 128}, .ceiling.z = 128}},
                   .sprites = {{EFFECTOR(10, 1), .hitag = 90}});
        push(40, 0);
        cr_expect_eq(sector_of(player), 0);
        press_use();
        step(20);
        expect_corner((stoa_vec2){136, 64}, (stoa_vec2){136, 126}, 1);
        expect_corner((stoa_vec2){136, 64}, (stoa_vec2){136, 2}, 1);
        push(20, 0);
        cr_expect_eq(sector_of(player), 2);
        step(120);
        expect_corner((stoa_vec2){136, 64}, (stoa_vec2){136, 64}, 2);
        cr_expect(state_of(1)->floor == (float)shut);
    }
}

Test(build_walls, a_bridge_stretches_and_drags_the_pit_s_walls) {
    open_build(.sectors = {WEST,
                           {.box = {128, 0, 136, 128}, .ceiling.z = 128, .lotag = 27},
                           {.box = {136, 0, 272, 128}, .floor.z = -200, .ceiling.z = 128}},
               .sprites = {{EFFECTOR(20, 1), .at = {135, 64}},
                           {SPEED(1600, 1)},
                           {SWITCH(134, 9)},
                           {ACTIVATOR(9, 1)}});
    press_switch();
    step(240);
    expect_corner((stoa_vec2){136, 0}, (stoa_vec2){236, 0}, 2);
    expect_corner((stoa_vec2){128, 0}, (stoa_vec2){128, 0}, 2);
    push(45, 0);
    step(10);
    cr_expect(place_of(player).x > 190 && place_of(player).z == 0 && sector_of(player) == 1);
}

Test(build_walls, sectors_turn_about_their_pivot_with_who_stands_on_them) {
    for (int yaw = 90; yaw <= 270; yaw += 180) {
        open_build(.sectors = {HALL, {.box = {192, 192, 320, 320}, DECK}},
                   .sprites = {{EFFECTOR(0, 1), .hitag = 2, .at = {200, 200}},
                               {EFFECTOR(1, 1), .hitag = 2, .at = {256, 256}, .yaw = yaw},
                               {SPEED(128, 1)}});
        put(player, 296, 256, 0);
        step(38); // A quarter of a turn.
        stoa_vec2 expected = {256, yaw == 90 ? 296 : 216};
        cr_expect_lt(stoa_distance(stoa_xy(place_of(player)), expected), 2);
    }
}

Test(build_walls, a_bridge_turns_and_rises) {
    open_build(.sectors = {HALL, {.box = {192, 240, 320, 272}, DECK, .lotag = 30}},
               .sprites = {{EFFECTOR(0, 1), .hitag = 2, .at = {200, 250, 48}},
                           {EFFECTOR(1, 1), .hitag = 2, .at = {256, 256}},
                           {SWITCH(134, 9)},
                           {ACTIVATOR(9, 1)}});
    step(10);
    expect_corner((stoa_vec2){192, 240}, (stoa_vec2){192, 240}, 2);
    press_switch();
    step(80);
    expect_corner((stoa_vec2){192, 240}, (stoa_vec2){272, 192}, 2);
    cr_expect_eq(state_of(1)->floor, 48);
}

#define LOCATOR(number, x, y) .tile = 6, .lotag = (number), .at = {(x), (y)}

Test(build_walls, a_two_way_train_takes_its_rider_there_and_back) {
    open_build(.sectors = {HALL, {.box = {64, 192, 128, 256}, DECK, .lotag = 31}},
               .sprites = {{EFFECTOR(30, 1), .hitag = 4, .at = {96, 224}},
                           {LOCATOR(4, 96, 224)},
                           {LOCATOR(5, 396, 224)}});
    use_from(100, 220, 0);
    step(30);
    expect_near(place_of(player).x, 400);
    press_use();
    step(30);
    expect_near(place_of(player).x, 100);
}

Test(build_walls, a_subway_follows_its_locators_and_its_cars_stop_behind_the_engine) {
    open_build(.sectors = {HALL,
                           {.box = {224, 84, 288, 116}, DECK},
                           {.box = {144, 84, 208, 116}, DECK}},
               .sprites = {{EFFECTOR(6, 1), .hitag = 3, .at = {256, 100}},
                           {EFFECTOR(14, 2), .hitag = 3, .at = {176, 100}},
                           {SPEED(56, 1)}, // 3 map units a tick.
                           {LOCATOR(0, 400, 100)},
                           {LOCATOR(1, 400, 300), .hitag = 1},
                           {LOCATOR(2, 400, 400)},
                           {LOCATOR(3, 100, 400)},
                           {LOCATOR(4, 100, 100)}});
    put(player, 176, 100, 0);
    for (int lap = 0; lap < 2; lap++) {
        step(lap ? 400 + 175 - 150 : 130);
        for (int i = 0; i < 2; i++, step(75)) {
            expect_corner((stoa_vec2){288, 84}, (stoa_vec2){416, 332}, 2);
            cr_expect_lt(stoa_distance(stoa_xy(place_of(player)), (stoa_vec2){400, 220}), 1);
        }
    }
}
