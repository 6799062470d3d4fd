// Paths in small levels, each with one thing between the two ends, and bodies that follow them.
#include "level_fixture.h"

static site here;

static void close_site(void) {
    site_close(&here);
}

#define CORRIDOR "- {box: [0, 0, 1000, 200], ceiling: 256}\n"
#define DOOR(trigger)                                                                              \
    "- {box: [500, 0, 516, 200], ceiling: 0, trigger: {action: door, " trigger "}}\n"

static stoa_place at(float x, float y) {
    uint32_t sector = stoa_level_sector_at(here.map->level, (stoa_vec2){x, y});
    float floor = (float)stoa_floor_at(stoa_space_of(here.world, here.map->level), sector, x, y);
    return (stoa_place){{x, y, floor}, sector};
}

static stoa_path_desc along_corridor(stoa_path_options options) {
    return (stoa_path_desc){.from = at(50, 100), .to = at(950, 100), .options = options};
}

static uint32_t count_steps(stoa_path_step step) {
    return steps_of_kind(&here, step);
}

static stoa_path_status run_while_walking(stoa_entity walker, int seconds) {
    int ticks = seconds * SECOND;
    do run_ticks(here.world, 1);
    while (--ticks && status_of(&here, walker) == STOA_PATH_WALKING);
    return status_of(&here, walker);
}

static stoa_entity send(stoa_path_desc desc) {
    return test_spawn_walker(
        here.world, desc.from, true,
        (stoa_path_follower){.goal = desc.to.position, .options = desc.options});
}

static void expect_to_walk(stoa_path_desc desc, int seconds) {
    stoa_entity walker = send(desc);
    stoa_path_status status = run_while_walking(walker, seconds);
    stoa_vec3 end = position_of(&here, walker);
    cr_expect(status == STOA_PATH_ARRIVED &&
                  stoa_distance(stoa_xy(end), stoa_xy(desc.to.position)) <= 8,
              "it is at %g,%g,%g, with status %d", end.x, end.y, end.z, status);
    stoa_destroy(here.world, walker);
}

Test(paths, an_open_room_is_crossed_in_a_straight_line_and_a_wall_is_gone_round,
     .fini = close_site) {
    here = site_from("- {box: [0, 0, 1000, 1000]}\n- {box: [480, 0, 520, 600], solid: true}\n",
                     (stoa_nav_desc){0});
    cr_assert(has_path(&here, (stoa_path_desc){.from = at(50, 700), .to = at(930, 911)}));
    cr_expect_eq(here.path.count, 2);
    stoa_path_desc round = {.from = at(100, 100), .to = at(900, 100)};
    cr_assert(has_path(&here, round));
    cr_expect(here.path.length > 1310 && here.path.length < 1400, "%g", here.path.length);
    expect_to_walk(round, 13);
    round.lookahead = 256;
    cr_expect(has_path(&here, round) && here.path.partial && here.path.length < 600);
}

Test(paths, a_gap_is_passed_only_by_a_body_that_fits, .fini = close_site) {
    const char *items = CORRIDOR "- {box: [500, 0, 516, 200], ceiling: 64}\n"
                                 "- {box: [300, 0, 316, 150], solid: true}\n"
                                 "- {box: [700, 0, 1000, 200], floor: 20, ceiling: 256}\n";
    const stoa_nav_desc bodies[] = {{.radius = 26}, {.height = 65}, {.step = 16}, {.radius = 24}};
    for (int i = 0; i < 4; i++) {
        if (i) site_close(&here);
        here = site_from(items, bodies[i]);
        cr_expect_eq(has_path(&here, along_corridor((stoa_path_options){0})), i == 3, "body %d", i);
    }
}

Test(paths, a_drop_is_taken_only_if_allowed_and_never_upwards, .fini = close_site) {
    here = site_from(CORRIDOR "- {box: [0, 0, 500, 200], floor: 100, ceiling: 256}\n",
                     (stoa_nav_desc){0});
    cr_expect_not(has_path(&here, along_corridor((stoa_path_options){0})));
    stoa_path_desc down = along_corridor((stoa_path_options){.drops = true});
    cr_expect(has_path(&here, down) && count_steps(STOA_STEP_DROP) == 1);
    cr_expect_not(has_path(
        &here, (stoa_path_desc){.from = down.to, .to = down.from, .options = down.options}));
    expect_to_walk(down, 10);
}

Test(paths, a_shut_door_bars_the_way_unless_the_body_may_open_it, .fini = close_site) {
    here = site_from(CORRIDOR DOOR("by: anyone"), (stoa_nav_desc){0});
    stoa_entity waits = send(along_corridor((stoa_path_options){0}));
    cr_expect_eq(run_while_walking(waits, 1), STOA_PATH_UNREACHABLE);
    stoa_path_desc through = along_corridor((stoa_path_options){.doors = true});
    cr_expect(has_path(&here, through) && count_steps(STOA_STEP_WAIT) > 0);
    through.from = at(400, 40);
    through.to = at(600, 40);
    expect_to_walk(through, 5);
    run_ticks(here.world, SECOND + 2);
    cr_expect_eq(status_of(&here, waits), STOA_PATH_WALKING, "the door is open now");
}

Test(paths, a_door_may_be_for_players_or_need_a_key, .fini = close_site) {
    here = site_from(CORRIDOR DOOR("keys: [red_card]"), (stoa_nav_desc){0});
    stoa_path_desc desc = along_corridor((stoa_path_options){.doors = true});
    desc.keys = STOA_LOCK_RED_CARD;
    cr_expect_not(has_path(&here, desc));
    site_close(&here);
    here = site_from(CORRIDOR DOOR("keys: [red_card]"), (stoa_nav_desc){.player = true});
    cr_expect(has_path(&here, desc));
    desc.keys = STOA_LOCK_BLUE;
    cr_expect_not(has_path(&here, desc));
}

Test(paths, a_door_with_one_handle_opens_from_that_side, .fini = close_site) {
    here =
        site_from(CORRIDOR "- {box: [500, 0, 516, 200], ceiling: 0, faces_out: true, edges: {west: "
                           "{trigger: {action: door, by: anyone}}}}\n",
                  (stoa_nav_desc){0});
    stoa_path_desc east = along_corridor((stoa_path_options){.doors = true});
    cr_expect(has_path(&here, east));
    cr_expect_not(has_path(
        &here, (stoa_path_desc){.from = east.to, .to = east.from, .options = east.options}));
}

static void expect_to_ride(const char *lift) {
    test_scratch folder = test_scratch_create();
    here = site_from(stoa_arena_print(&folder.arena,
                                      CORRIDOR
                                      "- {box: [600, 0, 1000, 200], floor: 128, ceiling: 256}\n%s",
                                      lift),
                     (stoa_nav_desc){0});
    test_scratch_destroy(&folder);
    cr_expect_not(has_path(&here, along_corridor((stoa_path_options){.doors = true})));
    stoa_path_desc up = along_corridor((stoa_path_options){.lifts = true});
    expect_to_walk(up, 25);
    stoa_entity walker =
        send((stoa_path_desc){.from = up.to, .to = up.from, .options = up.options});
    float fastest_fall = 0;
    for (int i = 0; i < 25 * SECOND && status_of(&here, walker) == STOA_PATH_WALKING; i++) {
        run_ticks(here.world, 1);
        fastest_fall =
            stoa_max(fastest_fall, -stoa_read(here.world, walker, stoa_velocity)->linear.z);
    }
    cr_expect_eq(status_of(&here, walker), STOA_PATH_ARRIVED);
    cr_expect_lt(fastest_fall, 300, "it fell further than a step");
}

Test(paths, a_lift_is_called_and_ridden_both_ways, .fini = close_site) {
    expect_to_ride("- {box: [500, 0, 600, 200], floor: 128, ceiling: 256, trigger: {action: lift, "
                   "by: anyone}}\n");
}

Test(paths, a_platform_is_waited_for, .fini = close_site) {
    expect_to_ride("- {box: [500, 0, 600, 200], ceiling: 256}\n"
                   "- {at: [550, 100], components: {platform: {high: 128, speed: 96}}}\n");
}

Test(paths, a_sector_that_the_game_moves_is_taken_as_it_stands, .fini = close_site) {
    const char *items = CORRIDOR "- {box: [500, 0, 516, 200], ceiling: 100}\n";
    here = site_from(items, (stoa_nav_desc){0});
    uint32_t gate = at(508, 100).sector, missing = 99;
    stoa_error err;
    cr_expect_null(stoa_navigation_create(
        &(stoa_nav_desc){.map = here.map, .moving_sectors = &missing, .moving_sector_count = 1},
        &err));
    cr_expect(strstr(err.message, "sector 99"), "%s", err.message);
    site_close(&here);
    here = site_from(items, (stoa_nav_desc){.moving_sectors = &gate, .moving_sector_count = 1});
    cr_expect(has_path(&here, along_corridor((stoa_path_options){0})));
    stoa_write_all(here.world, stoa_sector_state, NULL)[gate].ceiling = 40;
    cr_expect_not(has_path(&here, along_corridor((stoa_path_options){.doors = true})));
}

Test(paths, a_teleport_is_taken_if_allowed_and_otherwise_gone_round, .fini = close_site) {
    here = site_from(
        CORRIDOR
        "- {box: [2000, 0, 2200, 200], tag: 1}\n- {landing: true, at: [2050, 100]}\n"
        "- {box: [480, 68, 544, 132], trigger: {action: teleport, target: 1, by: anyone}}\n",
        (stoa_nav_desc){0});
    stoa_path_desc away = {.from = at(50, 100), .to = at(2150, 150)};
    cr_expect_not(has_path(&here, away));
    away.options.teleports = true;
    cr_expect(has_path(&here, away) && count_steps(STOA_STEP_TELEPORT) == 1 &&
              here.path.length < 650);
    expect_to_walk(away, 7);
    expect_to_walk(along_corridor((stoa_path_options){0}), 9);
}

Test(paths, a_portal_is_a_short_cut_unless_it_is_forbidden, .fini = close_site) {
    here = site_from("- {box: [0, 0, 3000, 200], name: hall, edges: {west: {portal: [hall, east]}, "
                     "east: {portal: [hall, west]}}}\n",
                     (stoa_nav_desc){0});
    stoa_path_desc desc = {.from = at(200, 100), .to = at(2800, 60)};
    cr_expect(has_path(&here, desc) && count_steps(STOA_STEP_PORTAL) == 1 &&
              here.path.length < 450);
    expect_to_walk(desc, 5);
    desc.options.no_portals = true;
    cr_expect(has_path(&here, desc) && here.path.length > 2600);
}

Test(paths, a_place_outside_the_level_has_none, .fini = close_site) {
    here = site_from(CORRIDOR, (stoa_nav_desc){0});
    const stoa_vec3 places[] = {{-50, 100, 0}, {NAN, 0, 0}, {1e30f, 100, 0}};
    for (int i = 0; i < 3; i++) {
        cr_expect_not(has_path(&here, (stoa_path_desc){.from = at(50, 100), .to = {places[i], 0}}));
        stoa_entity walker = send(
            (stoa_path_desc){.from = at(50, 50.0f + 50.0f * (float)i), .to.position = places[i]});
        cr_expect_eq(run_while_walking(walker, 1), STOA_PATH_UNREACHABLE);
    }
}

Test(paths, a_follower_goes_round_bodies_and_says_when_they_block_it, .fini = close_site) {
    here = site_from(CORRIDOR "- {at: [500, 100], components: {body: {radius: 50}}}\n",
                     (stoa_nav_desc){0});
    stoa_path_desc desc = along_corridor((stoa_path_options){0});
    expect_to_walk(desc, 9);
    stoa_entity crate = stoa_spawn_at(here.world, at(750, 100), 0);
    stoa_add(here.world, crate, stoa_body, .radius = 95, .height = 64, .solid = true);
    stoa_entity walker = send(desc);
    cr_expect_eq(run_while_walking(walker, 20), STOA_PATH_BLOCKED);
    stoa_destroy(here.world, crate);
    run_ticks(here.world, 5 * SECOND);
    cr_expect_eq(status_of(&here, walker), STOA_PATH_ARRIVED);
}

Test(paths, two_followers_pass_each_other, .fini = close_site) {
    here = site_from("- {box: [0, 60, 1000, 140]}\n", (stoa_nav_desc){0});
    stoa_path_desc desc = along_corridor((stoa_path_options){0});
    stoa_entity other = send((stoa_path_desc){.from = desc.to, .to = desc.from});
    expect_to_walk(desc, 12);
    cr_expect_eq(run_while_walking(other, 4), STOA_PATH_ARRIVED);
}

Test(paths, a_follower_keeps_up_with_its_target_and_stops_beside_it, .fini = close_site) {
    here = site_from(CORRIDOR, (stoa_nav_desc){0});
    stoa_entity leader = send((stoa_path_desc){.from = at(200, 50), .to = at(950, 150)});
    stoa_entity walker =
        test_spawn_walker(here.world, at(50, 100), true,
                          (stoa_path_follower){.target = leader, .speed = 200, .paused = true});
    run_ticks(here.world, SECOND);
    cr_expect_eq(position_of(&here, walker).x, 50);
    stoa_write(here.world, walker, stoa_path_follower)->paused = false;
    run_ticks(here.world, 7 * SECOND);
    float apart =
        stoa_distance(stoa_xy(position_of(&here, walker)), stoa_xy(position_of(&here, leader)));
    cr_expect(status_of(&here, walker) == STOA_PATH_ARRIVED && apart <= 40, "%g apart", apart);
    cr_expect_lt(fabsf(stoa_read(here.world, walker, stoa_orientation)->yaw), 45);
}

Test(paths, a_goal_against_a_wall_is_reached_as_nearly_as_a_body_can, .fini = close_site) {
    here = site_from(CORRIDOR, (stoa_nav_desc){0});
    stoa_entity walker = send((stoa_path_desc){.from = at(800, 100), .to = at(999, 199)});
    cr_expect_eq(run_while_walking(walker, 4), STOA_PATH_ARRIVED);
    cr_expect_lt(stoa_distance(stoa_xy(position_of(&here, walker)), (stoa_vec2){984, 184}), 4);
    stoa_write(here.world, walker, stoa_position)->at.x -= 20;
    run_ticks(here.world, SECOND);
    cr_expect_gt(position_of(&here, walker).x, 980, "pushed away, it comes back");
}

Test(paths, a_level_can_give_a_thing_a_goal, .fini = close_site) {
    here = site_from(
        CORRIDOR DOOR("by: anyone") "- {at: [400, 64], components: {body: {monster: true}, "
                                    "path_follower: {goal: [600, 64, 0], speed: 90, options: "
                                    "{doors: true}}}}\n",
        (stoa_nav_desc){0});
    stoa_query each = stoa_each(here.world, stoa_path_follower);
    cr_assert(stoa_next(&each));
    cr_expect_eq(run_while_walking(each.entity, 6), STOA_PATH_ARRIVED);
    cr_expect_gt(position_of(&here, each.entity).x, 590);
}

Test(paths, each_navigation_moves_only_the_followers_of_its_agent_type, .fini = close_site) {
    here = site_from(CORRIDOR, (stoa_nav_desc){.agent_type = 1});
    stoa_path_follower follower = {.goal = {200, 50, 0}};
    stoa_entity other = test_spawn_walker(here.world, at(50, 150), true, follower);
    follower.agent_type = 1;
    cr_expect_eq(run_while_walking(test_spawn_walker(here.world, at(50, 50), true, follower), 3),
                 STOA_PATH_ARRIVED);
    cr_expect_eq(position_of(&here, other).x, 50);
}
