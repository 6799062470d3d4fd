// What relics, the lantern and flares do.
#include "run_fixture.h"

#define THREE_TARGETS                                                                              \
    "- {actor: target, at: [400, 0]}\n- {actor: target, at: [500, 0]}\n"                           \
    "- {actor: target, at: [-900, 0]}\n"

static stoa_entity target(uint32_t number) {
    return ring_find("target", number);
}

static void begin(const char *relics) {
    open_run_room(1, THREE_TARGETS);
    give_relics(relics);
}

// The health that the last target loses to a blow of 100.
static int32_t blow(void) {
    int32_t before = HEALTH(target(2));
    ring_hurt(target(2), ring.player, 100);
    return before - HEALTH(target(2));
}

RING_TEST(relics, add_up_on_one_component) {
    begin("whetstone glass_heart ox_heart reapers_cup");
    cr_expect_eq(blow(), 195);
    cr_expect_eq(PART(ring.player, stoa_health)->full, 150);
    ring_hurt(ring.player, ring.player, 20);
    cr_expect_leq(150 - HEALTH(ring.player), 26, "the player's own might must not hurt them");
}

RING_TEST(relics, thorns_feed_a_leech) {
    begin("crown_of_thorns leech_jar");
    ring_hurt(ring.player, target(0), 40);
    int32_t wound = 100 - HEALTH(ring.player);
    ring_run(1);
    cr_expect_eq(HEALTH(target(0)), 1000 - 5 * wound);
    cr_expect_eq(HEALTH(ring.player), 100 - wound + 5);
}

RING_TEST(relics, a_burning_body_explodes_and_spreads_its_fire_only_nearby) {
    begin("wildfire powder_horn tithe_box");
    *PART(target(0), status_effects) = (status_effects){.burning = 100};
    ring_hurt(target(0), ring.player, 1000);
    ring_run(1);
    cr_expect_eq(HEALTH(target(1)), 955);
    cr_expect_eq(PART(ring.player, stoa_armor)->points, 3);
    ring_run(110);
    cr_expect_leq(HEALTH(target(1)), 910);
    cr_expect_eq(HEALTH(target(2)), 1000);
    cr_expect_eq(HEALTH(ring.player), 100);
}

RING_TEST(relics, lightning_leaps_to_a_neighbour_and_dies_out) {
    begin("storm_coil");
    for (int i = 0; i < 5; i++) ring_hurt(target(0), ring.player, 60);
    ring_run(100);
    int32_t left = HEALTH(target(1));
    cr_expect(left < 1000 && left > 0);
    ring_run(100);
    cr_expect_eq(HEALTH(target(1)), left);
    cr_expect_eq(HEALTH(target(2)), 1000);
}

RING_TEST(relics, fury_follows_wounds_and_a_streak_of_kills) {
    begin("martyrs_nail war_drum");
    cr_expect_eq(blow(), 100);
    ring_hurt(ring.player, (stoa_entity){0}, 50);
    cr_expect_eq(blow(), 160);
    ring_hurt(target(0), ring.player, 1000);
    cr_expect_eq(blow(), 172);
    ring_run(6 * 35);
    cr_expect_eq(blow(), 160);
}

RING_TEST(relics, a_ward_turns_one_blow_and_must_charge_again) {
    begin("saints_knuckle");
    ring_hurt(ring.player, target(0), 30);
    cr_expect_eq(HEALTH(ring.player), 100);
    ring_hurt(ring.player, target(0), 30);
    cr_expect_eq(HEALTH(ring.player), 70);
    ring_run(12 * 35 + 2);
    ring_hurt(ring.player, target(0), 30);
    cr_expect_eq(HEALTH(ring.player), 70);
}

RING_TEST(relics, moss_heals_to_half_and_never_the_dead) {
    begin("grave_moss");
    ring_hurt(ring.player, (stoa_entity){0}, 55);
    ring_run(10 * 35);
    cr_expect_eq(HEALTH(ring.player), 50);
    ring_hurt(ring.player, (stoa_entity){0}, 50);
    ring_run(70);
    cr_expect_eq(HEALTH(ring.player), 0);
}

RING_TEST(relics, the_headsman_finishes_the_weak_but_not_a_boss) {
    begin("headsmans_hood magpie");
    stoa_add(ring.world, target(1), boss, .title = "Chief");
    ring_hurt(target(0), ring.player, 800);
    ring_hurt(target(1), ring.player, 800);
    ring_hurt(target(2), ring.player, 700);
    ring_run(2);
    cr_expect_eq(HEALTH(target(0)), 0);
    cr_expect_eq(HEALTH(target(1)), 200);
    cr_expect_eq(HEALTH(target(2)), 300);
}

static int32_t bullets_fired_in(uint32_t ticks) {
    ring_arm("minigun");
    ring.input = (stoa_input){.yaw = 90, .fire = true};
    ring_run(ticks);
    ring.input.fire = false;
    return 100 - PART(ring.player, stoa_inventory)->ammo[STOA_AMMO_BULLETS];
}

RING_TEST(relics, quicksilver_fires_three_tenths_faster) {
    open_run_room(1, "");
    int32_t usual = bullets_fired_in(200);
    give_relics("quicksilver");
    cr_expect_float_eq((double)bullets_fired_in(200) / usual, 1.3, 0.05);
}

RING_TEST(relics, frost_halves_the_pace_of_a_state_table) {
    begin("hoarfrost");
    while (!PART(target(0), status_effects)->chilled) ring_hurt(target(0), ring.player, 40);
    uint32_t changes = 0;
    for (uint32_t tick = 0; tick < 100; tick++) {
        uint32_t frame = PART(target(0), stoa_actor_state)->frame;
        ring_run(1);
        changes += PART(target(0), stoa_actor_state)->frame != frame;
    }
    cr_expect_eq(changes, 5);
}

RING_TEST(lantern, follows_its_bearer_and_with_a_sunstone_burns_what_is_near) {
    begin("sunstone");
    ring.input.forward = 1;
    uint32_t ticks;
    RUN_UNTIL(ticks, 100, HEALTH(target(0)) < 1000);
    cr_expect_gt(AT(ring.player).x, 200);
    stoa_entity flame = PART(ring.player, lantern)->flame;
    cr_expect_float_eq(AT(flame).x, AT(ring.player).x, 0.01);
    cr_expect_eq(PART(flame, stoa_point_light)->radius, 544);
    stoa_destroy(ring.world, ring.player);
    ring_run(2);
    cr_expect_not(stoa_alive(ring.world, flame), "it must go with a player who leaves");
}

RING_TEST(flares, fly_land_burn_out_and_come_back_to_the_pouch) {
    open_run_room(1, "");
    ring.input.use_item = true;
    ring_run(5);
    ring.input.use_item = false;
    cr_assert_eq(ring_count("flare"), 3);
    ring_run(100);
    stoa_entity flare = ring_find("flare", 0);
    cr_expect(AT(flare).x > 300 && AT(flare).z == 0);
    cr_expect_gt(PART(flare, stoa_point_light)->radius, 400);
    ring_run(600);
    cr_expect_eq(ring_count("flare"), 0);
    cr_expect_eq(flares_left(PART(ring.player, flares)), 1);
}

RING_TEST(flares, with_brimstone_explode_once_and_set_fire) {
    open_run_room(1, "- {actor: target, at: [200, 0]}\n");
    give_relics("brimstone");
    ring.input.use_item = true;
    ring_run(1);
    ring.input.use_item = false;
    uint32_t ticks;
    RUN_UNTIL(ticks, 35, HEALTH(target(0)) < 1000);
    cr_expect_eq(HEALTH(target(0)), 890);
    ring_run(21);
    cr_expect_eq(HEALTH(target(0)), 881);
}

RING_TEST(relics, each_has_words_a_picture_and_an_effect) {
    open_run_room(1, "");
    const stoa_actor_library *library = &ring.game->actors;
    uint32_t count = 0;
    for (uint32_t i = 1; i < library->actor_count; i++) {
        const relic *about = relic_of(library, i);
        const stoa_actor *kind = &library->actors[i];
        if (!about) continue;
        count++;
        const char *pose = library->frames[kind->first_frame].pose_name;
        char sprite[16];
        snprintf(sprite, sizeof sprite, "%.4s", pose);
        cr_expect(stoa_art_sprite(library->art, sprite, pose[4], NULL), "%s", kind->name);
        cr_expect(*about->title && *about->text && (kind->parts.count > 1 || kind->gives), "%s",
                  kind->name);
    }
    cr_expect_geq(count, 15);
}

RING_TEST(relics, a_burst_hurts_every_monster_of_a_crowd) {
    open_run_room(1, "- {actor: target, at: [400, 0]}\n"
                     "- {actor: target, at: [460, -40], repeat: {count: 40, step: [0, 2]}}\n");
    give_relics("powder_horn");
    ring_hurt(target(0), ring.player, 1000);
    ring_run(2);
    for (uint32_t i = 1; i <= 40; i++) cr_expect_lt(HEALTH(target(i)), 1000, "target %u", i);
}
