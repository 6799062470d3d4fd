#include "flow/flow.h"
#include "ring.h"

#include <math.h>
#include <string.h>

static const stoa_entity nobody = {0};

// Puts an item at the player's feet. Returns whether they took it.
static bool takes(const char *name) {
    stoa_actor *kind = stoa_actors_named(&ring.game->actors, name);
    cr_assert(kind && stoa_actor_prepare(&ring.game->actors, kind, NULL), "%s", name);
    stoa_position at = *PART(ring.player, stoa_position);
    stoa_entity lying = stoa_rules_spawn(stoa_scope_of(ring.world), &ring.game->rules, kind,
                                         (stoa_place){at.at, at.sector}, 0, nobody);
    ring_run(1);
    bool taken = !stoa_alive(ring.world, lying);
    stoa_destroy(ring.world, lying);
    return taken;
}

RING_TEST(players, take_only_what_they_can_use_and_no_more_than_they_can_hold) {
    ring_open("");
    cr_expect(!takes("large_health"));
    HEALTH(ring.player) = 80;
    cr_expect(takes("large_health") && HEALTH(ring.player) == 100);
    cr_expect(takes("health_bonus") && takes("health_sphere") && HEALTH(ring.player) == 200);
    cr_expect(takes("heavy_armor") && !takes("light_armor") && takes("armor_bonus"));
    cr_expect_eq(PART(ring.player, stoa_armor)->points, 200);
    cr_expect_eq(PART(ring.player, stoa_tally)->items, 3);

    for (int i = 0; i < 3; i++) cr_expect(takes("bullet_box"));
    cr_expect(!takes("bullets") && takes("backpack") && takes("bullets"));
    cr_expect_eq(PART(ring.player, stoa_inventory)->ammo[STOA_AMMO_BULLETS], 220);

    cr_expect(takes("red_skull_key") && PART(ring.player, stoa_inventory)->keys == STOA_RED_SKULL);
    size_t count;
    const stoa_message *said = stoa_events(ring.world, stoa_message, &count);
    cr_expect(count == 1 && strstr(said->text, "red skull") && heard("itemup"));
    cr_expect(takes("shotgun") && PART(ring.player, stoa_screen_flash)->reward);
    ring_run(50);
    cr_expect(holds("shotgun"));
}

RING_TEST(players, an_item_on_a_high_shelf_is_out_of_reach) {
    ring_open("- {box: [20, -50, 99, 50], floor: 64}\n- {actor: health_bonus, at: [30, 0]}\n"
              "- {actor: health_bonus, at: [-35, 35]}\n");
    ring_run(2);
    cr_expect(HEALTH(ring.player) == 101 && AT(ring_find("health_bonus", 0)).z == 64);
    cr_expect_eq(stoa_read_singleton(ring.world, stoa_totals)->items, 2);
}

RING_TEST(players, armour_takes_its_share_while_it_lasts) {
    ring_open("");
    takes("light_armor");
    ring_hurt(ring.player, nobody, 30);
    cr_expect(HEALTH(ring.player) == 80 && PART(ring.player, stoa_armor)->points == 90);
    cr_expect(PART(ring.player, stoa_screen_flash)->hurt == 20 && in_state(ring.player, "pain"));
    takes("heavy_armor");
    PART(ring.player, stoa_armor)->points = 12;
    ring_hurt(ring.player, nobody, 20);
    ring_hurt(ring.player, nobody, 20);
    cr_expect(HEALTH(ring.player) == 80 - 10 - 18 && PART(ring.player, stoa_armor)->points == 0);
}

RING_TEST(players, the_easiest_skill_halves_damage_and_the_outer_two_double_ammunition) {
    for (ring.start.skill = 1; ring.start.skill <= 5; ring.start.skill++) {
        ring_open("");
        ring_hurt(ring.player, nobody, 20);
        takes("shells");
        cr_expect_eq(HEALTH(ring.player), ring.start.skill == 1 ? 90 : 80);
        cr_expect_eq(PART(ring.player, stoa_inventory)->ammo[STOA_AMMO_SHELLS],
                     ring.start.skill % 4 == 1 ? 8 : 4);
    }
}

RING_TEST(players, invulnerability_lasts_thirty_seconds_and_strength_for_ever) {
    ring_open("- {actor: dummy, at: [60, 0]}\n");
    takes("strength");
    takes("invulnerability");
    ring_run(1047);
    ring_hurt(ring.player, nobody, 10);
    cr_expect_eq(HEALTH(ring.player), 100);
    ring_run(1);
    ring_hurt(ring.player, nobody, 10);
    cr_expect(HEALTH(ring.player) == 90 && holds("fist"));
    ring.input.fire = true;
    ring_run(5);
    int32_t dealt = DUMMY_HEALTH - HEALTH(ring_find("dummy", 0));
    cr_expect(dealt >= 20 && dealt % 20 == 0 && heard("punch"), "%d", dealt);
}

RING_TEST(players, bodies_block_each_other_only_where_their_heights_meet) {
    ring_open("- {actor: dummy, at: [100, 0], height: 56}\n- {actor: dummy, at: [300, 0]}\n"
              "- {actor: barrel, at: [0, 500]}\n- {actor: barrel, at: [0, 500], height: 150}\n");
    ring.input = (stoa_input){.forward = 1, .run = true};
    ring_run(60);
    cr_expect(fabsf(AT(ring.player).x - (300 - 20 - 16)) < 0.1f, "%g", AT(ring.player).x);
    stoa_entity upper = ring_find("barrel", 1);
    cr_expect_eq(AT(upper).z, 42);
    stoa_destroy(ring.world, ring_find("barrel", 0));
    ring_run(20);
    cr_expect_eq(AT(upper).z, 0);
}

RING_TEST(players, things_at_rest_ride_a_floor_that_starts_to_move) {
    ring_open("- {box: [400, -100, 600, 100], light: 0.5}\n"
              "- {actor: shells, at: [500, 0]}\n- {actor: zombie, at: [610, 0]}\n");
    ring_run(5);
    uint32_t sector = PART(ring_find("shells", 0), stoa_position)->sector;
    for (int tick = 1; tick <= 10; tick++, ring_run(1))
        stoa_write_all(ring.world, stoa_sector_state, NULL)[sector].floor = (float)tick * 4;
    cr_expect(AT(ring_find("shells", 0)).z == 40 && AT(ring_find("zombie", 0)).z == 40);
}

RING_TEST(players, sixteen_share_a_level_and_the_dead_come_back_with_their_keys) {
    ring.start.players = STOA_PLAYER_SLOTS;
    ring_open("- {start: 16, at: [500, 500]}\n");
    stoa_entity last = stoa_find_player(ring.world, 15);
    cr_expect(AT(last).x == 500 && PART(last, stoa_camera)->slot == 15);
    cr_expect(!takes("blue_card"), "it stays for the others");
    ring.input.forward = 1;
    ring_run(20);
    ring_hurt(ring.player, last, 100);
    cr_expect_eq(PART(last, stoa_tally)->frags[0], 1);
    ring.input.use = true;
    ring_run(34);
    cr_expect(HEALTH(ring.player) == 0 && PART(ring.player, stoa_camera)->height < 8);
    ring_run(1);
    cr_expect(HEALTH(ring.player) == 100 && AT(ring.player).x == 0);
    cr_expect(PART(ring.player, stoa_camera)->height == 41 && PART(ring.player, stoa_body)->solid);
    cr_expect_eq(PART(ring.player, stoa_inventory)->keys, STOA_BLUE_CARD);
    ring_run(20);
    cr_expect(holds("pistol"));
}

RING_TEST(players, keep_the_weapon_in_hand_from_level_to_level) {
    ring.start = (stoa_scenario){.map = "MAP01", .skill = 3};
    ring_open("");
    ring_arm("energy_cannon");
    stoa_write_singleton(ring.world, stoa_game)->action = STOA_GAME_WORLD_DONE;
    flow_step step;
    cr_assert(flow_apply(&ring.given, ring.game, &step, NULL) && step.next);
    stoa_session_close(ring.game);
    ring.game = step.next;
    ring.world = step.next->world;
    ring.player = stoa_find_player(ring.world, 0);
    ring_run(20);
    cr_expect(holds("energy_cannon") && PART(ring.player, stoa_view_model)->pose);
}

RING_TEST(players, grunt_and_squat_after_a_long_fall_but_not_after_a_jump) {
    ring_open("");
    ring.input.jump = true;
    ring_run(60);
    ring.input.jump = false;
    ring_run(30);
    cr_expect(!heard("oof"));
    AT(ring.player).z = 128;
    uint32_t ticks;
    RUN_UNTIL(ticks, 30, heard("oof"));
    cr_expect_eq(AT(ring.player).z, 0);
    cr_expect_float_eq(PART(ring.player, stoa_camera)->sag, 10, 1);
    ring_run(15);
    cr_expect_eq(PART(ring.player, stoa_camera)->sag, 0);
}

RING_TEST(players, sink_and_turn_to_their_killer) {
    ring_open("- {actor: dummy, at: [-100, 100]}\n");
    ring_hurt(ring.player, ring_find("dummy", 0), 100);
    ring_run(45);
    cr_expect_float_eq(PART(ring.player, stoa_orientation)->yaw, 135, 0.01);
    cr_expect_eq(PART(ring.player, stoa_camera)->height, 6);
}

RING_TEST(players, see_red_for_twenty_seconds_on_gaining_strength) {
    ring_open("- {actor: strength}\n");
    uint32_t ticks;
    RUN_UNTIL(ticks, 3, PART(ring.player, stoa_screen_flash)->rage);
    RUN_UNTIL(ticks, 999, !PART(ring.player, stoa_screen_flash)->rage);
    cr_expect_eq(ticks, 700);
}

RING_TEST(players, draw_a_reloaded_weapon_only_in_place_of_the_pistol) {
    for (int has_shotgun_up = 0; has_shotgun_up < 2; has_shotgun_up++) {
        ring_open("- {actor: energy_cell, at: [500, 0]}\n");
        ring_arm("energy_rifle");
        ring_arm(has_shotgun_up ? "shotgun" : "pistol");
        PART(ring.player, stoa_inventory)->ammo[STOA_AMMO_CELLS] = 0;
        AT(ring.player).x = 500;
        ring_run(40);
        cr_expect(holds(has_shotgun_up ? "shotgun" : "energy_rifle"));
    }
}

RING_TEST(players, a_doll_crosses_lines_and_takes_wounds_and_items_for_them) {
    ring_open("- {start: 1, at: [0, 800]}\n- {actor: light_armor, at: [100, 30]}\n"
              "- {box: [-64, -20, 300, 20], tag: 1}\n"
              "- {box: [200, -20, 300, 20], tag: 1, trigger: {action: exit, when: crossed}}\n"
              "triggers: {action: carry, target: 1, scroll: [140, 0]}\n");
    ring_hurt(ring_find("doll", 0), (stoa_entity){0}, 30);
    cr_expect_eq(HEALTH(ring.player), 70);
    uint32_t ticks;
    RUN_UNTIL(ticks, 99, stoa_read_singleton(ring.world, stoa_level_end)->reached);
    cr_expect_float_eq(AT(ring_find("doll", 0)).x, 200, 5);
    cr_expect_eq(PART(ring.player, stoa_armor)->points, 100);
    cr_expect_eq(AT(ring.player).y, 800);
}
