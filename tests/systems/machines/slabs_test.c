// Slabs that move, shapes that slabs cut into pieces, and triggers in one storey of several.
#include "level_fixture.h"

#include <stoa/movement.h>
#include <stoa/polygons.h>
#include <stoa/storeys.h>

#include <math.h>
#include <stdio.h>

#define HALL "- {box: [0, 0, 512, 256], ceiling: 320, light: 0.25}\n"
#define UPSTAIRS "- {box: [0, 0, 512, 256], slab: 128}\n"
#define BRIDGE "- {box: [0, 112, 512, 144], slab: 256}\n"

TestSuite(slabs, .fini = close_level);

static const stoa_sector_state *slab_named(const char *name) {
    for (uint32_t i = 0; i < map->shape_count; i++)
        if (!strcmp(map->shapes[i].name, name))
            return &stoa_read_all(world, stoa_sector_state, NULL)[map->shapes[i].slab - 1];
    cr_assert_fail("no slab is called %s", name);
    return NULL;
}

static void put_at(stoa_entity body, float x, float y, float z, float yaw) {
    put(body, x, y, yaw);
    stoa_write(world, body, stoa_position)->at.z = z;
}

Test(slabs, a_door_that_a_bridge_cuts_opens_and_rebounds_as_one) {
    open_level(HALL "- {box: [64, 0, 80, 256], ceiling: 0, trigger: {action: door}}\n" BRIDGE);
    cr_assert_neq(sector_at(72, 32), sector_at(72, 128));
    press_use();
    ticks_until(&state_at(72, 32)->ceiling, 316); // Past the bridge, which it bars too.
    cr_expect_eq(state_at(72, 128)->ceiling, 316);
    cr_expect_eq(times_heard("doropn"), 1);
    put(player, 72, 128, 0);
    float lowest = 316;
    for (int i = 0; i < 300; i++) {
        step(1);
        cr_assert_eq(state_at(72, 32)->ceiling, state_at(72, 128)->ceiling);
        lowest = fminf(lowest, state_at(72, 32)->ceiling);
    }
    cr_expect_eq(lowest, 56);
}

Test(slabs, the_pieces_of_a_shape_share_one_secret_and_its_damage_and_light) {
    open_level(HALL "- {box: [128, 0, 256, 256], secret: true, damage: 5, light: 1, "
                    "light_pattern: blink}\n" BRIDGE);
    cr_expect_eq(stoa_read_singleton(world, stoa_totals)->secrets, 1);
    put_at(player, 192, 128, 256, 0);
    step(40);
    cr_expect_eq(stoa_read(world, player, stoa_tally)->secrets, 0, "from the bridge");
    cr_expect_eq(damage_to(player), 0);
    put(player, 192, 128, 0);
    bool has_dimmed = false;
    for (int i = 0; i < 96; i++) {
        if (i == 64) put(player, 192, 32, 0);
        step(1);
        cr_assert_eq(state_at(192, 32)->light, state_at(192, 128)->light);
        has_dimmed |= state_at(192, 128)->light == 0.25f;
    }
    cr_expect(has_dimmed);
    cr_expect_eq(stoa_read(world, player, stoa_tally)->secrets, 1);
    cr_expect_eq(damage_to(player), 15);
}

Test(slabs, stairs_and_conveyors_take_in_every_piece) {
    open_level(HALL "- {box: [128, 0, 160, 256], name: foot, trigger: {action: stairs, offset: 8, "
                    "speed: 350, when: starting}, faces_out: false}\n"
                    "- {box: [320, 0, 480, 256], trigger: {action: carry, scroll: [35, 0]}, "
                    "floor_texture: other}\n"
                    "- {box: [160, 0, 192, 256]}\n" BRIDGE);
    stoa_entity under = add_monster(340, 128), over = add_monster(340, 128);
    stoa_write(world, over, stoa_position)->at.z = 256;
    step(35);
    cr_expect_eq(state_at(144, 128)->floor, 8);
    cr_expect_eq(state_at(176, 32)->floor, 16);
    cr_expect_eq(state_at(176, 128)->floor, 16);
    cr_expect_gt(place_of(under).x, 350);
    cr_expect_eq(place_of(over).x, 340);
}

Test(slabs, a_lift_keeps_its_thickness_and_carries_who_is_on_it) {
    open_level(HALL "- {box: [64, 96, 128, 160], name: car, slab: 128, trigger: {action: lift}}");
    stoa_entity rider = add_monster(96, 128);
    stoa_write(world, rider, stoa_position)->at.z = 128;
    press_use();
    ticks_until(&slab_named("car")->floor, 0);
    cr_expect_eq(slab_named("car")->ceiling, -16);
    cr_expect_eq(place_of(rider).z, 0);
    ticks_until(&slab_named("car")->floor, 128);
    cr_expect_eq(place_of(rider).z, 128);
    cr_expect_eq(times_heard("pstart"), 2);
}

Test(slabs, a_slab_turns_back_from_a_body_under_it_or_crushes_it) {
    open_level(HALL "- {box: [64, 96, 128, 160], name: car, slab: 128, trigger: {action: lift}}");
    stoa_entity victim = add_monster(110, 128);
    press_use();
    ticks_until(&slab_named("car")->ceiling, 56);
    step(2);
    cr_expect_gt(slab_named("car")->ceiling, 56);
    cr_expect_eq(damage_to(victim), 0);

    open_level(HALL "- {box: [64, 96, 128, 160], name: press, slab: 128, "
                    "trigger: {action: crusher, speed: 70}}");
    victim = add_monster(110, 128);
    press_use();
    ticks_until(&slab_named("press")->ceiling, 8);
    cr_expect_eq(slab_named("press")->floor, 24);
    cr_expect_gt(damage_to(victim), 0);
}

Test(slabs, a_floor_waits_for_a_body_that_it_lifts_against_a_slab) {
    open_level(HALL "- {box: [0, 96, 64, 160], trigger: {action: floor, offset: 200, speed: 140, "
                    "when: starting}}\n" UPSTAIRS);
    step(70);
    cr_expect_eq(state_at(32, 128)->floor, 56);
    cr_expect_eq(place_of(player).z, 56);
}

Test(slabs, stretch_moves_only_the_top_and_goals_count_other_slabs) {
    open_level(HALL "- {box: [256, 0, 512, 256], slab: 160}\n"
                    "- {box: [192, 0, 256, 64], name: car, slab: 16, trigger: "
                    "{action: floor, goal: next_floor, when: starting, speed: 280}}\n"
                    "- {box: [64, 0, 128, 64], name: pile, slab: 16, trigger: "
                    "{action: floor, offset: 32, stretch: true, when: starting}}");
    step(40);
    cr_expect(slab_named("car")->floor == 160 && slab_named("car")->ceiling == 144);
    cr_expect(slab_named("pile")->floor == 48 && slab_named("pile")->ceiling == 0);
}

Test(slabs, a_switch_and_a_line_work_only_in_their_own_storey) {
    open_level("- {box: [0, 0, 512, 256], ceiling: 320, edges: {west: {trigger: "
               "{action: light, target: lamp, offset: 0.5}}}}\n"
               "- {box: [128, 0, 160, 256], trigger: {action: light, target: lamp, offset: 0.25, "
               "when: crossed}}\n"
               "- {box: [400, 0, 512, 256], name: lamp, light: 0}\n"
               "- {box: [0, 0, 512, 256], slab: 128, edges: {west: {trigger: "
               "{action: light, target: lamp, offset: 1}}}}\n");
    const float *light = &state_at(450, 128)->light;
    use_from(32, 128, 180);
    cr_expect_eq(*light, 0.5f);
    put_at(player, 32, 128, 128, 180);
    press_use();
    cr_expect_eq(*light, 1);
    put_at(player, 124, 128, 128, 0);
    walk(player, 8, 0);
    cr_expect_eq(*light, 1);
    put(player, 124, 128, 0);
    walk(player, 8, 0);
    cr_expect_eq(*light, 0.25f);
}

Test(slabs, a_door_stops_under_a_slab_that_ends_in_it) {
    open_level(HALL "- {box: [64, 0, 80, 256], ceiling: 0, trigger: {action: door, cycle: stay}}\n"
                    "- {box: [64, 0, 512, 256], slab: 128}\n");
    press_use();
    step(200);
    cr_expect_eq(state_at(72, 32)->ceiling, 108);
}

Test(slabs, an_upstairs_door_is_out_of_reach_from_below) {
    open_level(HALL UPSTAIRS "- {box: [64, 0, 80, 256], floor: 128, ceiling: 128, "
                             "trigger: {action: door, cycle: stay}}\n");
    press_use();
    step(10);
    cr_expect_eq(state_at(72, 32)->ceiling, 128);
    put_at(player, 32, 128, 128, 0);
    press_use();
    step(10);
    cr_expect_gt(state_at(72, 32)->ceiling, 128);
}

Test(slabs, a_slab_hurts_who_stands_on_it_and_water_who_is_in_it) {
    open_level(HALL "- {box: [0, 0, 128, 256], slab: 128, damage: 7}\n"
                    "- {box: [256, 0, 512, 256], floor: -128, water: {top: 0, damage: 3}}");
    step(32);
    cr_expect_eq(damage_to(player), 0);
    put_at(player, 32, 128, 128, 0);
    step(32);
    cr_expect_eq(damage_to(player), 7);
    put_at(player, 400, 128, -40, 0);
    step(32);
    cr_expect_eq(damage_to(player), 10);
}

Test(slabs, a_landing_on_a_slab_follows_it) {
    open_level(HALL "- {box: [64, 0, 96, 256], trigger: {action: teleport, target: deck}}\n"
                    "- {box: [256, 0, 512, 256], name: deck, slab: 128, trigger: {action: floor, "
                    "offset: 64, speed: 700, when: starting}}\n"
                    "- {landing: true, at: [400, 128], on: deck}");
    step(10);
    put(player, 60, 128, 0);
    walk(player, 8, 0);
    cr_expect(place_of(player).x == 400 && place_of(player).z == 192);
}

// The floor of the first square is a portal to the ceiling of the second, a shallow pit far away.
static stoa_map *map_with_pit(void) {
    const stoa_vec2 top[] = {{0, 0}, {256, 0}, {256, 256}, {0, 256}};
    const stoa_vec2 pit[] = {{1000, 0}, {1256, 0}, {1256, 256}, {1000, 256}};
    const stoa_polygon polygons[] = {
        {.corners = top, .corner_count = 4, .sector = {.floor.portal = 1, .ceiling.height = 48}},
        {.corners = pit, .corner_count = 4, .sector = {.floor.height = -20, .ceiling.portal = 1}}};
    static const stoa_plane_portal portal = {.shift = {1000, 0, 0}};
    static stoa_trigger rise = {
        .line = STOA_NONE,
        .when = STOA_WHEN_STARTING,
        .action = {.kind = STOA_DO_FLOOR, .offset = 20, .delay = 1, .other = 1}};
    stoa_map *made = stoa_map_create("pit", "yaml", NULL);
    stoa_plan plan;
    cr_assert(made &&
              stoa_polygons_plan(&(stoa_polygons_desc){.polygons = polygons, .polygon_count = 2},
                                 &made->arena, &plan, NULL));
    made->source = plan.level;
    made->source.plane_portals = &portal;
    made->source.plane_portal_count = 1;
    made->triggers = &rise;
    made->trigger_count = 1;
    cr_assert(stoa_map_finish(made, NULL));
    return made;
}

Test(slabs, a_floor_beyond_a_plane_portal_carries_and_waits_for_who_stands_on_it) {
    open_map(map_with_pit(), NULL);
    put_at(player, 128, 128, -16, 0);
    step(20);
    cr_expect(place_of(player).x == 128 && place_of(player).z == -20);
    step(70);
    cr_expect_eq(state_at(1128, 128)->floor, -8);
    cr_expect_eq(place_of(player).z, -8);
}

// Swimming

#define POOL(bank)                                                                                 \
    "- {box: [0, 0, 4096, 256], floor: " #bank ", ceiling: 512}\n"                                 \
    "- {box: [0, 0, 2048, 256], floor: -512, ceiling: 512, water: 0}\n"

static void play(stoa_input input, int ticks) {
    for (int i = 0; i < ticks; i++) {
        stoa_steer(stoa_write(world, player, stoa_body), stoa_write(world, player, stoa_velocity),
                   &input, input.yaw, 1.0f / 35);
        step(1);
    }
}

Test(slabs, a_swimmer_floats_with_their_eyes_out_and_dives_and_comes_up) {
    open_level(POOL(0));
    put_at(player, 64, 128, 400, 0);
    float deepest = 0;
    for (int i = 0; i < 350; i++) {
        play((stoa_input){0}, 1);
        deepest = fminf(deepest, place_of(player).z);
    }
    cr_expect(deepest < -80 && deepest > -256, "%g", deepest);
    cr_expect(fabsf(place_of(player).z + 33.6f) < 0.5f, "%g", place_of(player).z);
    play((stoa_input){.forward = 1, .pitch = -5}, 35);
    cr_expect_gt(place_of(player).z, -41, "a glance down is no dive");
    play((stoa_input){.forward = 1, .pitch = -60}, 35);
    cr_expect_lt(place_of(player).z, -100);
    play((stoa_input){.sink = true}, 140);
    cr_expect_eq(place_of(player).z, -512);
    play((stoa_input){.jump = true}, 140);
    cr_expect(fabsf(place_of(player).z + 33.6f) < 1, "%g", place_of(player).z);
}

Test(slabs, a_swimmer_hops_onto_a_low_bank_and_not_a_high_one) {
    open_level(POOL(24));
    put_at(player, 1900, 128, -34, 0);
    play((stoa_input){.forward = 1}, 70);
    cr_expect_lt(place_of(player).x, 2048);
    play((stoa_input){.forward = 1, .jump = true}, 35);
    cr_expect_gt(place_of(player).x, 2048);
    open_level(POOL(48));
    put_at(player, 2000, 128, -34, 0);
    play((stoa_input){.forward = 1, .jump = true}, 140);
    cr_expect_lt(place_of(player).x, 2048);
}

static float distance_walked(const char *items) {
    open_level(items);
    play((stoa_input){.forward = 1}, 70);
    return place_of(player).x - 32;
}

Test(slabs, wading_is_slower_the_deeper_it_is) {
    float dry = distance_walked("- {box: [0, 0, 2048, 256]}");
    float ankles = distance_walked("- {box: [0, 0, 2048, 256], water: 8}");
    float waist = distance_walked("- {box: [0, 0, 2048, 256], water: 30}");
    cr_expect(ankles < 0.95f * dry && waist < 0.8f * ankles && waist > 0.5f * dry, "%g %g %g", dry,
              ankles, waist);
    cr_expect_eq(place_of(player).z, 0);
}

Test(slabs, what_cannot_swim_sinks_slowly_to_the_bottom) {
    open_level(POOL(0));
    stoa_entity monster = add_monster(512, 128);
    stoa_write(world, monster, stoa_position)->at.z = -60;
    step(35);
    cr_expect(place_of(monster).z < -80 && place_of(monster).z > -120, "%g", place_of(monster).z);
    step(500);
    cr_expect_eq(place_of(monster).z, -512);
    cr_expect(stoa_read(world, monster, stoa_body)->resting);
}

static float height_of_jump(const char *items) {
    open_level(items);
    play((stoa_input){0}, 1);
    play((stoa_input){.jump = true}, 1);
    float highest = 0;
    for (int i = 0; i < 100; i++) {
        play((stoa_input){0}, 1);
        highest = fmaxf(highest, place_of(player).z);
    }
    return highest;
}

Test(slabs, a_jump_goes_higher_under_less_gravity) {
    float usual = height_of_jump("- {box: [0, 0, 512, 256], ceiling: 512}");
    float light = height_of_jump("- {box: [0, 0, 512, 256], ceiling: 512, gravity: 0.25}");
    cr_expect(light > 3.5f * usual && light < 4.5f * usual, "%g and %g", usual, light);
    cr_expect_eq(height_of_jump("- {box: [0, 0, 512, 256], ceiling: 512, gravity: 0}"), 456);
}

Test(slabs, a_trigger_sets_the_gravity_of_every_piece) {
    open_level(
        "- {box: [0, 0, 512, 256], ceiling: 512, trigger: {action: strobe, when: starting}}\n"
        "- {box: [0, 112, 512, 144], slab: 500}");
    map->triggers->action = (stoa_trigger_action){.kind = STOA_DO_GRAVITY, .offset = 0};
    play((stoa_input){0}, 2);
    play((stoa_input){.jump = true}, 100);
    cr_expect_eq(place_of(player).z, 484 - 56);
}
