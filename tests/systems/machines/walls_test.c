// Walls that slide, swing, spin and travel, and what they do to bodies.
#include "level_fixture.h"

#include <stoa/scope_space.h>
#include <stoa/vector_math.h>

#include <stdio.h>

TestSuite(walls, .fini = close_level);

// A doorway from x = 128 to 144, and a leaf that fills it, with its origin at the southern jamb.
#define DOORWAY                                                                                    \
    "- {box: [0, 0, 128, 256]}\n- {box: [128, 96, 144, 160]}\n- {box: [144, 0, 512, 256]}\n"
#define LEAF(trigger)                                                                              \
    DOORWAY "- {at: [136, 96], box: [-4, 0, 4, 64], solid: true, trigger: " trigger "}\n"
#define DECK(more) ROOM "- {at: [128, 128], box: [-48, -48, 48, 48], " more "}\n"

static const stoa_sector_state *pose(uint32_t group) {
    return &stoa_read_all(world, stoa_sector_state,
                          NULL)[stoa_level_groups(map->level, NULL)[group - 1].sector];
}

static bool is_in_its_sector(stoa_entity entity) {
    const stoa_position *position = stoa_read(world, entity, stoa_position);
    return stoa_sector_contains(stoa_space_of(world, map->level), position->sector,
                                stoa_xy(position->at));
}

static stoa_entity add_lamp(float x, float y) {
    stoa_entity lamp = stoa_spawn(world);
    stoa_add(world, lamp, stoa_position, {x, y, 64}, sector_at(x, y));
    return lamp;
}

static size_t wall_movers(void) {
    size_t count;
    stoa_read_all(world, stoa_wall_mover, &count);
    return count;
}

Test(walls, a_door_swings_open_waits_and_shuts) {
    open_level(LEAF("{action: swing, angle: -90, wait: 1}"));
    put(player, 100, 128, 0);
    walk(player, 80, 0);
    expect_near(place_of(player).x, 116);
    press_use();
    cr_expect_eq(ticks_until(&pose(1)->turn, -90), 35);
    walk(player, 0, 4);
    walk(player, 200, 0);
    cr_expect_gt(place_of(player).x, 300);
    cr_expect_eq(ticks_until(&pose(1)->turn, 0), 68);
    cr_expect_eq(wall_movers(), 0);
    cr_expect(times_heard("doropn") == 1 && times_heard("dorcls") == 1 && !times_heard("swtchn"));
}

Test(walls, a_door_swings_away_from_whoever_opens_it) {
    for (int from_east = 0; from_east < 2; from_east++) {
        open_level(LEAF("{action: swing, angle: 80, flags: away}"));
        use_from(from_east ? 170 : 100, 128, from_east ? 180 : 0);
        step(40);
        expect_near(pose(1)->turn, from_east ? 80 : -80);
    }
}

Test(walls, a_slide_follows_the_shapes_own_axes_and_toggles) {
    open_level(DOORWAY "- {at: [136, 96], turn: 90, box: [0, -4, 64, 4], solid: true,\n"
                       "   trigger: {action: slide, to: [24, 0], cycle: toggle}}\n");
    use_from(100, 150, 0);
    step(400);
    cr_expect(pose(1)->shift.x == 0 && pose(1)->shift.y == 24);
    press_use();
    cr_expect_eq(ticks_until(&pose(1)->shift.y, 0), 12);
}

static void stand_in_doorway(void) {
    put(player, 129, 128, 0);
    stoa_write(world, player, stoa_position)->at.x = 136;
}

Test(walls, a_door_that_shuts_on_a_body_opens_again_unless_it_crushes) {
    open_level(LEAF("{action: slide, to: [0, 64], wait: 1}"));
    use_from(100, 128, 0);
    ticks_until(&pose(1)->shift.y, 64);
    stand_in_doorway();
    step(200);
    expect_near(roundf(place_of(player).y), 112);
    cr_expect(pose(1)->shift.y >= 32 && times_heard("doropn") > 1 && !damage_to(player));

    open_level(LEAF("{action: slide, to: [0, 64], wait: 1, crush: 7}"));
    use_from(100, 128, 0);
    ticks_until(&pose(1)->shift.y, 64);
    stand_in_doorway();
    step(80);
    int32_t damage = damage_to(player);
    step(40);
    cr_expect_eq(damage_to(player) - damage, 70);
    cr_expect(pose(1)->shift.y >= 31.9f && pose(1)->shift.y <= 34);
    stoa_write(world, player, stoa_health)->points = 0;
    ticks_until(&pose(1)->shift.y, 0);
    cr_expect(fabsf(place_of(player).x - 136) >= 19.7f && is_in_its_sector(player));
}

Test(walls, a_thin_wall_pushes_a_queue_at_any_speed) {
    for (int fast = 0; fast < 2; fast++) {
#define BLADE(speed)                                                                               \
    ROOM "- {box: [64, 0, 64.5, 256], solid: true, trigger: {action: slide, to: [300, 0], cycle: " \
         "stay, when: starting, speed: " speed "}}\n"
        open_level(fast ? BLADE("1e9") : BLADE("100"));
        stoa_entity first = add_monster(100, 128), second = add_monster(140, 128);
        ticks_until(&pose(1)->shift.x, 300);
        cr_expect_lt(fabs(place_of(first).x - 380.5), 0.1);
        cr_expect_lt(fabs(place_of(second).x - 412.5), 0.2);
        expect_near(place_of(player).x, 32);
    }
}

Test(walls, a_projectile_is_not_passed_by_a_wall_that_comes_to_meet_it) {
    open_level(BLADE("700"));
    stoa_entity shot = add_lamp(100, 128);
    stoa_add_default(world, shot, stoa_projectile);
    step(5);
    cr_expect_gt(place_of(shot).x, 64.5f + pose(1)->shift.x);
    cr_expect_gt(pose(1)->shift.x, 60);
}

Test(walls, a_deck_carries_what_is_on_it_and_passes_under_a_lamp) {
    open_level(
        DECK("floor: 32, trigger: [{action: travel, path: [[256, 0]], cycle: stay, when: starting},"
             " {action: exit, when: crossed}]"));
    put(player, 170, 128, 0);
    stoa_entity on_edge = add_monster(128, 185), aboard = add_lamp(100, 100),
                ashore = add_lamp(250, 128);
    stoa_write(world, on_edge, stoa_position)->at.z = 32;
    while (pose(1)->shift.x < 256) {
        step(1);
        cr_assert(is_in_its_sector(ashore) && is_in_its_sector(aboard));
    }
    expect_near(place_of(player).x, 426);
    expect_near(place_of(on_edge).x, 384);
    expect_near(place_of(aboard).x, 356);
    expect_near(place_of(ashore).x, 250);
    cr_expect_not(stoa_read_singleton(world, stoa_level_end)->reached);
    walk(player, 20, 0);
    cr_expect(stoa_read_singleton(world, stoa_level_end)->reached, "walking off crosses its edge");
}

Test(walls, a_moving_slab_carries_who_is_on_it_and_not_who_is_under_it) {
    open_level(DECK("slab: {top: 68, bottom: 60}, trigger: {action: slide, to: [200, 0], cycle: "
                    "stay, when: starting}"));
    stoa_entity under = add_monster(128, 128), over = add_monster(128, 128);
    stoa_write(world, over, stoa_position)->at.z = 68;
    ticks_until(&pose(1)->shift.x, 200);
    cr_expect(place_of(under).x == 128 && is_in_its_sector(under));
    expect_near(place_of(over).x, 328);
    expect_near(place_of(over).z, 68);
}

Test(walls, a_low_deck_lifts_a_resting_body_onto_itself) {
    open_level(DECK(
        "floor: 16, trigger: {action: travel, path: [[256, 0]], cycle: stay, when: starting}"));
    stoa_entity sleeper = add_monster(260, 128);
    step(10);
    cr_assert(stoa_read(world, sleeper, stoa_body)->resting);
    ticks_until(&pose(1)->shift.x, 256);
    cr_expect(place_of(sleeper).z == 16 && place_of(sleeper).x > 400);
}

Test(walls, a_spin_keeps_time_and_its_rider_for_an_hour) {
    open_level(DECK("trigger: {action: spin, speed: 47}"));
    put(player, 160, 128, 0);
    step(1 + 3600 * 35 + 35);
    expect_near(pose(1)->turn, 47);
    cr_expect_lt(stoa_distance(stoa_xy(place_of(player)),
                               stoa_add_scaled((stoa_vec2){128, 128}, stoa_heading(47), 32)),
                 0.1);
    cr_expect_lt(fabsf(remainderf(stoa_read(world, player, stoa_player)->turn - 47, 360)), 1);
}

Test(walls, a_train_waits_at_its_stops_and_faces_its_way) {
    open_level("- {box: [0, 0, 1024, 1024]}\n"
               "- {at: [256, 256], box: [-64, -24, 64, 24], trigger: {action: travel, speed: 140,\n"
               "   path: [{to: [256, 0], wait: 2}, [512, 0], [512, 512]], flags: faces_way}}\n");
    cr_expect_eq(ticks_until(&pose(1)->shift.x, 256), 65);
    step(70);
    cr_expect(pose(1)->shift.x == 256 && pose(1)->turn == 0);
    while (pose(1)->shift.y < 400) {
        float turn = pose(1)->turn;
        step(1);
        cr_assert(pose(1)->turn >= turn && pose(1)->turn < turn + 1.5f);
    }
    expect_near(pose(1)->turn, 90);
    step(50);
    cr_expect(pose(1)->shift.y < 450 && pose(1)->turn == 90, "it backs away from the end");
}

Test(walls, a_switch_stops_and_starts_a_shape_by_its_name_or_tag) {
    open_level("- {box: [0, 0, 512, 256], edges: {west: {trigger: {action: spin, angle: -1, "
               "target: fan}},\n"
               "   east: {trigger: {action: stop_walls, target: 4}}}}\n"
               "- {at: [256, 128], box: [-40, -2, 40, 2], solid: true, name: fan, tag: 4}\n");
    cr_expect_eq(map->warnings.count, 1, "only that it has no start");
    step(10);
    use_from(32, 128, 180);
    step(34);
    use_from(480, 128, 0);
    step(20);
    expect_near(pose(1)->turn, -30);
    use_from(32, 128, 180);
    step(35);
    expect_near(pose(1)->turn, -60);
}

Test(walls, either_lever_sends_a_ferry_to_the_other_shore_by_its_path) {
#define CALL(cycle)                                                                                \
    "{trigger: {action: travel, target: boat, path: [[0, 60], [200, 60]], cycle: " cycle "}}"
#define SHORES(cycle)                                                                              \
    DECK("name: boat")                                                                             \
    "- {box: [0, 0, 20, 20], solid: true, edges: {east: " CALL(cycle) ", north: " CALL(cycle) "}}" \
                                                                                              "\n"
    open_level(SHORES("toggle"));
    use_from(50, 10, 180);
    step(200);
    use_from(10, 50, 270);
    step(60);
    cr_expect(pose(1)->shift.x < 100 && pose(1)->shift.y == 60);
    step(200);
    cr_expect(pose(1)->shift.x == 0 && pose(1)->shift.y == 0 && !wall_movers());

    open_level(SHORES("stay"));
    use_from(50, 10, 180);
    step(200);
    press_use();
    step(10);
    cr_expect_eq(pose(1)->shift.x, 200, "it is there already");
}

Test(walls, two_open_shapes_wait_for_each_other) {
    open_level(DECK(
        "trigger: {action: travel, path: [[300, 0]]}") "- {box: [300, 100, 340, 140], floor: 8, "
                                                       "moves: {within: [0, 0, 0, 100]}}\n");
    step(200);
    cr_expect(pose(1)->shift.x > 120 && pose(1)->shift.x < 124);
    stoa_add(world, stoa_spawn(world), stoa_wall_drive, .group = 2, .goal.shift.y = 100);
    ticks_until(&pose(1)->shift.x, 300);
}

Test(walls, a_roaming_wall_is_used_bumped_and_shot_in_any_sector) {
    for (int how = 0; how < 4; how++) {
        open_level(ROOM
                   "- {box: [256, 0, 512, 256], floor: 8}\n"
                   "- {box: [96, 96, 128, 160], solid: true, trigger: [{action: exit, when: [used, "
                   "bumped, shot], by: anyone},\n"
                   "   {action: slide, to: [300, 0], cycle: stay, speed: 1e9, when: starting}]}\n");
        step(2);
        put(player, 360, 128, 0);
        cr_assert_not(stoa_read_singleton(world, stoa_level_end)->reached);
        if (how == 0) press_use();
        if (how == 1) walk(player, 30, 0);
        if (how == 2)
            stoa_emit(world, stoa_shot_path, player, {360, 128, 40}, sector_at(360, 128),
                      {36, 0, 0});
        if (how == 3) stoa_emit(world, stoa_blocked, add_monster(450, 128));
        step(1);
        cr_expect(stoa_read_singleton(world, stoa_level_end)->reached, "way %d", how);
    }
}

Test(walls, a_landing_goes_with_its_deck) {
    open_level(DECK("tag: 1, trigger: {action: travel, path: [{to: [200, 0], turn: 90}], cycle: "
                    "stay, when: starting},"
                    " items: [{landing: true, at: [20, 0]}]") "- {box: [0, 0, 40, 40], trigger: "
                                                              "{action: teleport, target: 1}}\n");
    ticks_until(&pose(1)->turn, 90);
    put(player, 50, 20, 0);
    walk(player, -20, 0);
    cr_expect(place_of(player).x == 328 && place_of(player).y == 148 && is_in_its_sector(player));
    expect_near(stoa_read(world, player, stoa_orientation)->yaw, 90);
}

Test(walls, code_drives_a_group_within_its_bounds_and_clear_of_the_walls) {
    open_level(DECK("name: boat, moves: {within: [0, 0, 1000, 20], turns: [0, 0]}"));
    put(player, 128, 128, 0);
    stoa_entity helm = stoa_spawn(world);
    stoa_add(world, helm, stoa_wall_drive, .group = map->shapes[0].group,
             .goal = {.shift = {0, 60}, .turn = 30}, .speed = 35);
    cr_expect_eq(ticks_until(&pose(1)->shift.y, 20), 20);
    cr_expect(pose(1)->turn == 0 && !stoa_read(world, helm, stoa_wall_drive)->blocked);
    *stoa_write(world, helm, stoa_wall_drive) =
        (stoa_wall_drive){.group = 1, .goal.shift = {1000, 20}};
    step(3);
    cr_expect(pose(1)->shift.x > 330 && pose(1)->shift.x < 336);
    cr_expect(stoa_read(world, helm, stoa_wall_drive)->blocked);
    expect_near(place_of(player).x, 128 + pose(1)->shift.x);
}

Test(walls, a_ferry_carries_its_riders_under_a_bridge_and_leaves_those_on_it) {
    open_level("- {box: [0, 0, 512, 256], ceiling: 256, floor: -64, water: -16}\n"
               "- {box: [224, 0, 288, 256], slab: 120}\n"
               "- {at: [128, 128], box: [-48, -48, 48, 48], floor: 32, ceiling: 256, items: [{box: "
               "[-44, -44, 44, 44], floor: 0}],\n"
               "   trigger: {action: travel, path: [[256, 0]], wait: 9}}\n");
    put(player, 128, 128, 0);
    stoa_write(world, player, stoa_position)->at.z = 0;
    stoa_entity watcher = add_monster(256, 128);
    stoa_write(world, watcher, stoa_position)->at.z = 120;
    step(140);
    cr_expect(fabsf(place_of(player).x - 384) < 0.01f && place_of(player).z == 0, "%g",
              place_of(player).x);
    cr_expect(place_of(watcher).x == 256 && place_of(watcher).z == 120);
    walk(player, 60, 0);
    cr_expect_lt(place_of(player).x, 384 + 44 - 15.9, "the rail holds it in");
}

Test(walls, a_door_of_one_storey_swings_under_the_next) {
    open_level("- {ceiling: 256, items: [{box: [0, 0, 128, 256]}, {box: [128, 96, 144, 160]}, "
               "{box: [144, 0, 512, 256]}]}\n"
               "- {box: [0, 0, 512, 256], slab: 128}\n"
               "- {at: [136, 96], box: [-4, 0, 4, 64], slab: {top: 112, bottom: 0}, trigger: "
               "{action: swing, angle: -90}}\n");
    for (int upstairs = 1; upstairs >= 0; upstairs--) {
        put(player, 100, 132, 0);
        stoa_write(world, player, stoa_position)->at.z = (float)(128 * upstairs);
        for (int i = 0; i < 5; i++) walk(player, 20, 0);
        cr_expect_eq(place_of(player).x > 150, upstairs);
    }
    use_from(100, 132, 0);
    step(40);
    for (int i = 0; i < 5; i++) walk(player, 20, 0);
    cr_expect_gt(place_of(player).x, 150);
}

Test(walls, shapes_that_cross_at_rest_each_move_whole) {
    open_level(ROOM "- {box: [100, 120, 300, 136], slab: 30, trigger: {action: slide, to: [0, 80], "
                    "when: starting, cycle: stay}}\n"
                    "- {box: [192, 60, 208, 150], slab: 90, trigger: {action: slide, to: [200, 0], "
                    "when: starting, cycle: stay}}\n");
    step(200);
    for (int x = 110; x < 300; x += 30) {
        put(player, (float)x, 100, 0);
        for (int i = 0; i < 6; i++) walk(player, 0, 20);
        cr_expect_float_eq(place_of(player).y, 200 - 16, 0.1, "at x = %d", x);
    }
}

Test(walls, a_rider_beside_a_solid_sprite_is_carried_with_it_or_held_back_by_it) {
    const char *const fence =
        "sprite: {picture: iron_bars, alignment: wall, size: [90, 60], blocks: true}";
    for (int rides = 0; rides < 2; rides++) {
        char text[512];
        snprintf(
            text, sizeof text,
            DECK("floor: 8, trigger: {action: travel, path: [[200, 0]], wait: 9}") "- {at: [%d, "
                                                                                   "128], %s}\n",
            rides ? 146 : 200, fence);
        open_level(text);
        put(player, 128, 128, 0);
        step(120);
        cr_expect_float_eq(place_of(player).x, rides ? 328 : 184, 0.1);
    }
}
