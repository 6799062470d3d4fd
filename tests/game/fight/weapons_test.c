#include "ring.h"

#include <math.h>

#define AMMO(kind) (PART(ring.player, stoa_inventory)->ammo[kind])

RING_TEST(weapons, each_gun_keeps_its_pace) {
    static const struct {
        const char *name;
        stoa_ammo ammo;
        int32_t spends;
        uint32_t first, between; // Ticks.
    } guns[] = {
        {"pistol", STOA_AMMO_BULLETS, 1, 5, 14},
        {"shotgun", STOA_AMMO_SHELLS, 1, 4, 37},
        {"double_shotgun", STOA_AMMO_SHELLS, 2, 4, 57},
        {"minigun", STOA_AMMO_BULLETS, 1, 1, 4},
        {"missile_launcher", STOA_AMMO_MISSILES, 1, 9, 20},
        {"energy_rifle", STOA_AMMO_CELLS, 1, 1, 3},
        {"energy_cannon", STOA_AMMO_CELLS, 40, 31, 40},
    };
    for (size_t i = 0; i < sizeof guns / sizeof *guns; i++) {
        ring_open("");
        ring_arm(guns[i].name);
        ring.input.fire = true;
        uint32_t first, between;
        RUN_UNTIL(first, 99, AMMO(guns[i].ammo) == 100 - guns[i].spends);
        RUN_UNTIL(between, 99, AMMO(guns[i].ammo) == 100 - 2 * guns[i].spends);
        cr_expect(first == guns[i].first && between == guns[i].between, "%s: %u, then %u",
                  guns[i].name, first, between);
    }
}

// The damage of one pull of the trigger at a dummy this far east.
static int32_t one_shot(const char *weapon, int distance) {
    ring_open(stoa_arena_print(&ring.folder.arena, "- {actor: dummy, at: [%d, 0]}\n", distance));
    ring_arm(weapon);
    ring.input.fire = true;
    ring_run(1);
    ring.input.fire = false;
    ring_run(100);
    return DUMMY_HEALTH - HEALTH(ring_find("dummy", 0));
}

RING_TEST(weapons, each_deals_its_damage) {
    static const struct {
        const char *name;
        int distance;
        int32_t least, most, unit;
    } cases[] = {
        {"fist", 80, 2, 20, 2},          {"fist", 90, 0, 0, 1},
        {"ripsaw", 80, 4, 40, 2},        {"pistol", 1000, 5, 15, 5},
        {"shotgun", 100, 35, 105, 5},    {"double_shotgun", 60, 100, 300, 5},
        {"minigun", 1000, 10, 30, 5},    {"missile_launcher", 400, 20 + 110, 160 + 128, 1},
        {"energy_rifle", 400, 5, 40, 5}, {"energy_cannon", 200, 100 + 4 * 15, 800 + 6 * 120, 1},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        int32_t dealt = one_shot(cases[i].name, cases[i].distance);
        cr_expect(dealt >= cases[i].least && dealt <= cases[i].most && dealt % cases[i].unit == 0,
                  "%s at %d dealt %d", cases[i].name, cases[i].distance, dealt);
    }
}

RING_TEST(weapons, a_bullet_draws_blood_or_raises_a_puff_and_lights_the_room) {
    ring_open("- {actor: dummy, at: [300, 0]}\n");
    ring_arm("pistol");
    ring.input.fire = true;
    ring_run(5);
    cr_expect(ring_count("blood") == 1 && !ring_count("puff") && heard("pistol"));
    cr_expect(PART(ring.player, stoa_view_model)->flash_pose);
    cr_expect(PART(ring_find("muzzle_flash", 0), stoa_point_light)->effect);
    ring.input.yaw = 180;
    ring_run(14);
    cr_expect(fabsf(AT(ring_find("puff", 0)).x + 1020) < 0.5f);
}

RING_TEST(weapons, a_level_shot_finds_a_target_on_a_ledge_but_none_behind_a_wall) {
    ring_open("- {box: [400, -64, 500, 64], floor: 128, ceiling: 256}\n"
              "- {actor: dummy, at: [430, 0]}\n"
              "- {box: [-200, -64, -190, 64], solid: true}\n"
              "- {actor: dummy, at: [-300, 0]}\n");
    ring_arm("pistol");
    for (int yaw = 0; yaw <= 180; yaw += 180) {
        ring.input = (stoa_input){.yaw = (float)yaw, .fire = true};
        ring_run(1);
        ring.input.fire = false;
        ring_run(30);
    }
    cr_expect_lt(HEALTH(ring_find("dummy", 0)), DUMMY_HEALTH);
    cr_expect_eq(HEALTH(ring_find("dummy", 1)), DUMMY_HEALTH);
}

RING_TEST(weapons, bullets_and_missiles_go_through_a_portal) {
    static const char *const weapons[] = {"pistol", "energy_rifle"};
    for (size_t i = 0; i < 2; i++) {
        ring_open("- {name: a, box: [960, -32, 1024, 32], edges: {east: {portal: [b, south]}}}\n"
                  "- {name: b, box: [2000, 0, 2064, 300]}\n"
                  "- {actor: dummy, at: [2032, 200]}\n");
        ring_arm(weapons[i]);
        ring.input.fire = true;
        ring_run(1);
        ring.input.fire = false;
        ring_run(60);
        cr_expect_lt(HEALTH(ring_find("dummy", 0)), DUMMY_HEALTH, "%s", weapons[i]);
    }
}

RING_TEST(weapons, a_change_takes_a_second_and_an_empty_gun_is_put_away) {
    ring_open("");
    ring_arm("shotgun");
    ring_arm("double_shotgun");
    uint32_t ticks;
    ring.input.weapon = 3;
    RUN_UNTIL(ticks, 99, holds("shotgun"));
    cr_expect_eq(ticks, 34);
    ring.input.cycle = -1;
    RUN_UNTIL(ticks, 99, holds("pistol"));
    ring.input.weapon = 7; // Not owned.
    ring_run(40);
    cr_expect(holds("pistol"));

    AMMO(STOA_AMMO_BULLETS) = AMMO(STOA_AMMO_SHELLS) = 1; // Too few for the double shotgun.
    ring.input.fire = true;
    RUN_UNTIL(ticks, 99, holds("shotgun"));
    RUN_UNTIL(ticks, 99, holds("fist"));
    cr_expect(AMMO(STOA_AMMO_BULLETS) == 0 && AMMO(STOA_AMMO_SHELLS) == 0);
}

RING_TEST(weapons, the_weapon_swings_and_the_eye_bobs_only_on_the_move) {
    ring_open("");
    ring_arm("pistol");
    ring_run(2);
    cr_expect(PART(ring.player, stoa_view_model)->offset.x == 0 &&
              PART(ring.player, stoa_camera)->bob == 0);
    ring.input.forward = 1;
    float widest = 0, deepest = 0;
    for (int i = 0; i < 100; i++, ring_run(1)) {
        widest = fmaxf(widest, fabsf(PART(ring.player, stoa_view_model)->offset.x));
        deepest = fmaxf(deepest, PART(ring.player, stoa_camera)->bob);
    }
    cr_expect(widest > 15 && widest <= 16 && deepest > 5 && deepest <= 6, "%g %g", widest, deepest);
}

RING_TEST(weapons, a_blast_fades_with_distance_in_three_dimensions_and_stops_at_walls) {
    ring_open("- {actor: dummy, at: [584, 0]}\n"
              "- {actor: dummy, at: [500, 0], height: 96}\n"
              "- {actor: dummy, at: [500, 60]}\n"
              "- {box: [400, 20, 540, 30], solid: true}\n"
              "- {actor: dummy, at: [500, -60], components: {blast_proof: {}}}\n");
    uint32_t sector = PART(ring.player, stoa_position)->sector;
    stoa_emit(ring.world, stoa_blast, .at = {500, 0, 0}, .sector = sector, .damage = 128,
              .radius = 128);
    ring_run(1);
    static const int32_t expected[] = {64, 32, 0, 0};
    for (uint32_t i = 0; i < 4; i++)
        cr_expect_eq(DUMMY_HEALTH - HEALTH(ring_find("dummy", i)), expected[i], "dummy %u", i);
}

RING_TEST(weapons, barrels_set_each_other_off_and_the_shooter_has_the_credit) {
    ring_open("- {actor: barrel, at: [400, 0]}\n- {actor: barrel, at: [470, 0]}\n"
              "- {actor: dummy, at: [560, 0], components: {hunter: {}}}\n");
    ring_hurt(ring_find("barrel", 0), ring.player, 20);
    uint32_t ticks;
    RUN_UNTIL(ticks, 99, HEALTH(ring_find("dummy", 0)) < DUMMY_HEALTH);
    cr_expect_eq(ticks, 30);
    cr_expect(stoa_same_entity(PART(ring_find("dummy", 0), stoa_hunter)->target, ring.player));
    ring_run(25);
    cr_expect_eq(ring_count("barrel"), 0);
}

RING_TEST(weapons, the_saw_pulls_its_wielder_in_and_the_fist_does_not) {
    for (int saws = 0; saws < 2; saws++) {
        ring_open("- {actor: dummy, at: [75, 0]}\n");
        ring_arm(saws ? "ripsaw" : "fist");
        ring.input.fire = true;
        ring_run(35);
        cr_expect_lt(HEALTH(ring_find("dummy", 0)), DUMMY_HEALTH);
        cr_expect_float_eq(AT(ring.player).x, saws ? 75 - 20 - 16 : 0, 1);
    }
}
