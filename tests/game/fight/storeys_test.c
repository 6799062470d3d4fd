// Monsters, items and blasts among slabs.
#include "ring.h"

#include <stoa/vector_math.h>

#define DECK "- {name: deck, box: [200, -400, 1000, 400], slab: {top: 72, bottom: 68}}\n"

static void put(stoa_entity entity, float x, float y, float z) {
    stoa_vec3 at = {x, y, z};
    *PART(entity, stoa_position) =
        (stoa_position){at, stoa_space_sector_at(stoa_level_at_rest(ring.game->map->level), at)};
    PART(entity, stoa_body)->resting = false;
}

RING_TEST(storeys, a_slab_shields_from_a_blast_and_a_bite) {
    ring_open(DECK "- {actor: barrel, at: [540, 0]}\n- {actor: dummy, at: [600, 0]}\n"
                   "- {actor: dummy, at: [540, 60], on: deck}\n");
    ring_hurt(ring_find("barrel", 0), (stoa_entity){0}, 1000);
    ring_run(35);
    cr_expect_lt(HEALTH(ring_find("dummy", 0)), DUMMY_HEALTH);
    cr_expect_eq(HEALTH(ring_find("dummy", 1)), DUMMY_HEALTH);

    ring_open("- {box: [200, -400, 1000, 400], slab: {top: 56, bottom: 56}}\n"
              "- {actor: flesh_worm, at: [540, 0]}\n");
    put(ring.player, 560, 0, 56);
    PART(ring_find("flesh_worm", 0), stoa_hunter)->heard = ring.player;
    ring_run(140);
    cr_expect_eq(HEALTH(ring.player), 100);
}

RING_TEST(storeys, an_item_on_a_thin_slab_is_not_taken_from_below) {
    ring_open("- {name: sheet, box: [200, -400, 1000, 400], slab: {top: 56, bottom: 56}}\n"
              "- {actor: health_bonus, at: [500, 0], on: sheet}\n");
    put(ring.player, 500, 0, 0);
    ring_run(2);
    cr_expect_eq(ring_count("health_bonus"), 1);
    put(ring.player, 500, 0, 56);
    ring_run(2);
    cr_expect_eq(ring_count("health_bonus"), 0);
}

RING_TEST(storeys, a_monster_comes_back_on_its_own_storey) {
    ring.start.skill = STOA_HARDEST_SKILL;
    ring_open(DECK "- {actor: zombie, at: [600, 0], on: deck}\n");
    stoa_entity dead = ring_find("zombie", 0);
    ring_hurt(dead, (stoa_entity){0}, HEALTH(dead));
    uint32_t ticks;
    RUN_UNTIL(ticks, 30000, !stoa_alive(ring.world, dead));
    cr_expect_eq(AT(ring_find("zombie", 0)).z, 72);
}

RING_TEST(storeys, a_corpse_is_crushed_by_a_slab) {
    ring_open(DECK "- {actor: zombie, at: [600, 0]}\n");
    stoa_entity dead = ring_find("zombie", 0);
    ring_hurt(dead, (stoa_entity){0}, HEALTH(dead));
    ring_run(70);
    cr_assert(stoa_alive(ring.world, dead));
    uint32_t control = stoa_level_slabs(ring.game->map->level, NULL)->control;
    stoa_write_all(ring.world, stoa_sector_state, NULL)[control].ceiling = 4;
    ring_run(8);
    cr_expect_not(stoa_alive(ring.world, dead));
}

RING_TEST(storeys, a_flier_finds_the_gap_between_two_slabs) {
    ring_open("- {box: [200, -1024, 232, 1024], slab: {top: 100, bottom: 0}}\n"
              "- {box: [200, -1024, 232, 1024], slab: {top: 256, bottom: 170}}\n"
              "- {actor: trilobite, at: [300, 0]}\n");
    stoa_entity flier = ring_find("trilobite", 0);
    PART(ring.player, stoa_health)->immortal = true;
    put(ring.player, -900, 0, 0);
    PART(flier, stoa_hunter)->heard = ring.player;
    uint32_t ticks;
    RUN_UNTIL(ticks, 1400, AT(flier).x < 150);
}

RING_TEST(storeys, a_missile_bursts_on_a_slab_under_the_sky) {
    ring_open("- {box: [-200, -200, 200, 200], ceiling: 256, ceiling_texture: sky}\n"
              "- {box: [-200, -200, 200, 200], slab: 100}\n");
    ring_arm("missile_launcher");
    ring.input.pitch = 60;
    ring.input.fire = true;
    uint32_t ticks;
    RUN_UNTIL(ticks, 35, HEALTH(ring.player) < 100);
}

RING_TEST(storeys, a_start_given_without_a_height_is_on_the_lowest_floor_with_room) {
    ring.start.at = (stoa_optional_point){.point = {500, 0, 0}, .axes = 2};
    ring_open(DECK);
    cr_expect_eq(AT(ring.player).z, 0);
    ring_open("- {box: [200, -400, 1000, 400], slab: 50}\n");
    cr_expect_eq(AT(ring.player).z, 50);
}

RING_TEST(storeys, the_console_spawns_on_the_storey_of_the_player) {
    ring_open(DECK);
    put(ring.player, 400, 0, 72);
    snprintf(ring.input.command, sizeof ring.input.command, "spawn dummy");
    ring_run(1);
    cr_expect_eq(AT(ring_find("dummy", 0)).z, 72);
}
