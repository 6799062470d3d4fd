// Monsters on the players' side.
#include "ring.h"

#include <stoa/vector_math.h>

static float distance_to_player(stoa_entity entity) {
    return stoa_distance(stoa_xy(AT(entity)), stoa_xy(AT(ring.player)));
}

RING_TEST(friends, follow_a_player_and_bear_no_grudge) {
    ring_open("- {actor: pain_lord, at: [900, 0], friendly: true}\n");
    stoa_entity lord = ring_find("pain_lord", 0);
    ring_hurt(lord, ring.player, 10);
    uint32_t ticks;
    RUN_UNTIL(ticks, 900, distance_to_player(lord) < 140);
    for (int i = 0; i < 300; i++) {
        ring_run(1);
        cr_assert(distance_to_player(lord) > 110 && distance_to_player(lord) < 300, "%g",
                  distance_to_player(lord));
    }
    cr_expect_eq(HEALTH(ring.player), 100);
    ring_hurt(lord, ring.player, 10000);
    cr_expect_eq(stoa_read_singleton(ring.world, stoa_totals)->kills, 0);
    cr_expect_eq(PART(ring.player, stoa_tally)->kills, 0);
}

RING_TEST(friends, fight_hostile_monsters_who_fight_back) {
    ring_open("- {box: [100, -1024, 120, 1024], solid: true}\n"
              "- {actor: pain_lord, at: [400, 0], friendly: true}\n"
              "- {actor: pain_bringer, at: [600, 0], turn: 180}\n");
    stoa_entity lord = ring_find("pain_lord", 0), foe = ring_find("pain_bringer", 0);
    uint32_t ticks;
    RUN_UNTIL(ticks, 30, stoa_same_entity(PART(foe, stoa_hunter)->target, lord));
    RUN_UNTIL(ticks, 3000, HEALTH(foe) <= 0);
    cr_expect_lt(HEALTH(lord), 1000);
    cr_expect_eq(stoa_read_singleton(ring.world, stoa_totals)->kills, 1);
    RUN_UNTIL(ticks, 70, stoa_same_entity(PART(lord, stoa_hunter)->target, ring.player));
}

RING_TEST(friends, hold_their_fire_while_a_player_is_in_the_way) {
    ring_open("- {box: [-1024, 30, 1024, 1024], solid: true}\n"
              "- {box: [-1024, -1024, 1024, -30], solid: true}\n"
              "- {actor: minigun_zombie, at: [-300, 0], friendly: true}\n"
              "- {actor: flesh_worm, at: [600, 0], components: {hunter: {step: 0}}}\n");
    ring_run(300);
    cr_expect(stoa_same_entity(PART(ring_find("minigun_zombie", 0), stoa_hunter)->target,
                               ring_find("flesh_worm", 0)));
    cr_expect_eq(HEALTH(ring.player), 100);
}

RING_TEST(friends, summon_more_friends) {
    ring_open("- {actor: matribite, at: [400, 0], friendly: true}\n");
    ring_hurt(ring_find("matribite", 0), (stoa_entity){0}, 10000);
    uint32_t ticks;
    RUN_UNTIL(ticks, 70, ring_count("hatchling"));
    ring_run(300);
    cr_expect(PART(ring_find("hatchling", 0), stoa_body)->friendly);
    cr_expect_eq(HEALTH(ring.player), 100);
}
