// Build's ways from one place to another: teleports, water and rooms over rooms.
#include "build_fixture.h"

#include <stoa/scope_space.h>
#include <stoa/storeys.h>
#include <stoa/trace.h>

#include <math.h>

TestSuite(build_places, .fini = close_level);

#define PAD                                                                                        \
    { MIDDLE, .ceiling.z = 128 }
#define FAR_PAD                                                                                    \
    { .box = {1128, 0, 1192, 128}, .floor.z = 16, .ceiling.z = 144 }
#define FAR_ROOM                                                                                   \
    { .box = {1192, 0, 1320, 128}, .floor.z = 16, .ceiling.z = 144 }

Test(build_places, a_teleporter_leads_back_only_once_it_has_been_left) {
    open_build(.sectors = {WEST, PAD, FAR_PAD, FAR_ROOM},
               .sprites = {{EFFECTOR(7, 1), .hitag = 5, .at = {160, 64, 0}, .yaw = 180},
                           {EFFECTOR(7, 2), .hitag = 5, .at = {1160, 32, 16}, .yaw = 90}});
    push(30, 0);
    step(60);
    cr_expect(place_of(player).x == 1160 && place_of(player).y == 32 && place_of(player).z == 16);
    cr_expect_eq(stoa_read(world, player, stoa_orientation)->yaw, 90);
    push(15, 0);
    cr_expect_eq(sector_of(player), 3);
    push(15, 180);
    cr_expect(sector_of(player) == 1 && times_heard("telept") == 4);
}

Test(build_places, a_one_way_teleporter_lands_on_a_touch_plate) {
    open_build(
            .sectors = {WEST,
                        PAD,
                        FAR_PAD,
                        {.box = {1192, 0, 1200, 128}, .floor.z = 16, .ceiling.z = 16, .lotag = 20}},
            .sprites = {{EFFECTOR(7, 1), .hitag = 5, .at = {160, 64, 0}},
                        {EFFECTOR(23, 2), .hitag = 5, .at = {1160, 32, 16}},
                        {PLATE(9, 2)},
                        {ACTIVATOR(9, 3)}});
    push(30, 0);
    ticks_until(&state_of(3)->ceiling, 144);
    cr_expect_eq(sector_of(player), 2);
}

Test(build_places, a_body_falls_unseen_from_one_shaft_into_another) {
    open_build(.sectors = {WEST,
                           {MIDDLE, .floor.z = -400, .ceiling.z = 128},
                           {.box = {1128, 0, 1192, 128}, .floor.z = 0, .ceiling.z = 600}},
               .sprites = {{EFFECTOR(7, 1), .hitag = 5, .at = {160, 64, -200}},
                           {EFFECTOR(7, 2), .hitag = 5, .at = {1160, 64, 400}}});
    put(player, 150, 40, 0);
    stoa_write(world, player, stoa_position)->at.z = 0;
    for (int i = 0; i < 100 && sector_of(player) == 1; i++) step(1);
    cr_expect(place_of(player).x == 1150 && place_of(player).y == 40);
    cr_expect(place_of(player).z <= 400 && place_of(player).z > 344);
    cr_expect_lt(stoa_read(world, player, stoa_velocity)->linear.z, -200, "it is still falling");
    step(100);
    cr_expect(sector_of(player) == 2 && place_of(player).z == 0 && !times_heard("telept"));
}

Test(build_places, a_warp_elevator_leads_to_its_twin_and_back) {
    open_build(.sectors =
                   {WEST,
                    {MIDDLE, .ceiling.z = 128, .lotag = 15},
                    {.box = {1128, 0, 1192, 128}, .floor.z = 300, .ceiling.z = 428, .lotag = 15}},
               .sprites = {{EFFECTOR(17, 1), .hitag = 5, .at = {160, 64, 0}},
                           {EFFECTOR(17, 2), .hitag = 5, .at = {1160, 64, 300}}});
    use_from(150, 40, 0);
    cr_expect(place_of(player).x == 1150 && place_of(player).y == 40 && place_of(player).z == 300);
    press_use();
    cr_expect(sector_of(player) == 1 && place_of(player).z == 0);
}

static bool is_in_water(float rise) {
    stoa_place place = {place_of(player), sector_of(player)};
    place.position.z += rise;
    stoa_space space = stoa_space_of(world, map->level);
    return stoa_slab_at(space, stoa_through_planes(space, place), STOA_SLAB_WATER) != STOA_NONE;
}

Test(build_places, shallow_water_is_waded_and_its_banks_can_still_be_climbed) {
    for (int bank = 0; bank <= 20; bank += 20) {
        open_build(.sectors = {
                       WEST, {MIDDLE, .floor.z = -bank, .ceiling.z = 128, .lotag = 1}, EAST});
        push(35, 0);
        step(20);
        cr_expect(is_in_water(1) && !is_in_water(17));
        cr_expect_eq(place_of(player).z, bank ? -24 : -16);
        push(30, 0);
        cr_expect(sector_of(player) == 2 && place_of(player).z == 0);
    }
}

Test(build_places, a_swimmer_dives_to_the_room_under_deep_water_and_climbs_out_again) {
    open_build(.sectors =
                   {WEST,
                    {MIDDLE, .floor.z = -8, .ceiling.z = 128, .lotag = 1},
                    {.box = {1128, 0, 1192, 128}, .floor.z = 100, .ceiling.z = 300, .lotag = 2}},
               .sprites = {{EFFECTOR(7, 1), .hitag = 5, .at = {160, 64, -8}},
                           {EFFECTOR(7, 2), .hitag = 5, .at = {1160, 64, 100}}});
    put(player, 150, 40, 0);
    stoa_write(world, player, stoa_position)->at.z = 60;
    for (int i = 0; i < 100 && sector_of(player) == 1; i++) step(1);
    cr_expect(sector_of(player) == 2 && place_of(player).x == 1150 && is_in_water(1));
    cr_expect(place_of(player).z < 300 && place_of(player).z > 240 && !times_heard("telept"));
    play(100, (stoa_input){.sink = true});
    cr_expect(sector_of(player) == 2 && place_of(player).z == 100);
    play(100, (stoa_input){.jump = true});
    cr_expect(is_in_water(1) && !is_in_water(50), "its head is in the air");
    play(70, (stoa_input){.forward = 1, .yaw = 180, .jump = true});
    step(35);
    cr_expect(sector_of(player) == 0 && place_of(player).z == 0);
}

enum {
    IN_BUNCH = 0x400,
    BLOCKS_BODIES = 0x200,
    BLOCKS_SHOTS = 0x800,
};

// The middle room is a hole and the east one is as `flags` say, both over one cellar.
static void open_cellar(int version, int flags) {
    open_build(.version = version,
               .sectors = {WEST,
                           {MIDDLE, .floor = {.flags = IN_BUNCH, .pan_x = 7}, .ceiling.z = 128},
                           {.box = {192, 0, 320, 128},
                            .floor = {.flags = IN_BUNCH | flags, .pan_x = 7},
                            .ceiling.z = 128},
                           {.box = {128, 0, 320, 128},
                            .layer = 1,
                            .floor.z = -100,
                            .ceiling = {.flags = IN_BUNCH, .pan_x = 7}}});
}

static float fall_at(float x) {
    put(player, x, 64, 0);
    stoa_write(world, player, stoa_position)->at.z = 8;
    step(50);
    return place_of(player).z;
}

static float shot_down_at(float x) {
    stoa_place from = {{x, 64, 40}, sector_at(x, 64)};
    return stoa_trace(stoa_space_of(world, map->level), from, (stoa_vec3){0, 0, -500})
        .place.position.z;
}

Test(build_places, a_bunch_opens_floors_onto_ceilings_unless_they_block) {
    open_cellar(9, BLOCKS_BODIES);
    cr_expect(fall_at(160) == -100 && sector_of(player) == 3);
    push(30, 0);
    cr_expect(place_of(player).x > 240 && place_of(player).z == -100, "it walks under the glass");
    cr_expect_eq(fall_at(256), 0);
    cr_expect(fabsf(shot_down_at(256) + 100) < 1);
    open_cellar(9, BLOCKS_SHOTS);
    cr_expect(fall_at(256) == -100 && fabsf(shot_down_at(256)) < 1);
    open_cellar(8, 0);
    cr_expect_eq(fall_at(160), 0, "before version 9, the flag means nothing");
}
