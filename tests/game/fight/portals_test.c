// Touch, sight and aim through portals. The ring's east wall has a recess that leads into a far
// room, turned a quarter and 1,000 units higher: (1040 + a, b) there is (5000 - b, 5000 + a).
#include "ring.h"

#include <stoa/vector_math.h>

#define FAR_ROOM                                                                                   \
    "- {name: near, box: [1024, -64, 1040, 64], ceiling: 256,\n"                                   \
    "   edges: {east: {portal: [far, south]}}}\n"                                                  \
    "- {name: far, box: [4936, 5000, 5064, 5016], floor: 1000, ceiling: 1256,\n"                   \
    "   edges: {south: {portal: [near, east]}}}\n"                                                 \
    "- {box: [4500, 5016, 5500, 5800], floor: 1000, ceiling: 1256}\n"

static void put(stoa_entity entity, float x, float y, float z) {
    stoa_vec3 at = {x, y, z};
    *PART(entity, stoa_position) =
        (stoa_position){at, stoa_space_sector_at(stoa_level_at_rest(ring.game->map->level), at)};
    PART(entity, stoa_body)->resting = false;
}

static stoa_entity open_with(const char *actor, const char *more, float player_x) {
    ring_open(stoa_arena_print(&ring.folder.arena, FAR_ROOM "- {actor: %s, %s}\n", actor, more));
    put(ring.player, player_x, 0, 0);
    return ring_find(actor, 0);
}

RING_TEST(portals, a_body_beyond_a_portal_is_in_the_way) {
    open_with("dummy", "at: [5000, 5010]", 900);
    ring.input.forward = 1;
    ring_run(70);
    cr_expect_float_eq(AT(ring.player).x, 1050 - 20 - 16, 0.5, "%g", AT(ring.player).x);
}

RING_TEST(portals, a_body_stands_on_one_that_is_beyond_a_portal) {
    open_with("dummy", "at: [5000, 5010]", 900);
    put(ring.player, 1030, 0, 100);
    ring_run(35);
    cr_expect_float_eq(AT(ring.player).z, 56, 0.1);
}

RING_TEST(portals, an_item_is_taken_through_a_portal_but_not_through_the_wall_beside_it) {
    ring_open(FAR_ROOM "- {actor: health_bonus, at: [5000, 5008]}\n"
                       "- {actor: armor_bonus, at: [4900, 5020]}\n");
    put(ring.player, 1007, 100, 0);
    PART(ring.player, stoa_body)->radius = 40;
    ring_run(1);
    cr_expect_eq(ring_count("armor_bonus"), 1);
    PART(ring.player, stoa_body)->radius = 16;
    put(ring.player, 1020, 0, 0);
    ring_run(2);
    cr_expect_eq(ring_count("health_bonus"), 0);
}

RING_TEST(portals, a_monster_wakes_at_the_sight_and_bites_without_coming_through) {
    stoa_entity worm = open_with("flesh_worm", "at: [5000, 5400], turn: 270", 1022);
    uint32_t ticks;
    RUN_UNTIL(ticks, 350, HEALTH(ring.player) < 100);
    cr_expect_gt(AT(worm).z, 500);
    cr_expect_lt(PART(ring.player, stoa_velocity)->linear.x, 0, "the bite pushes it away");
}

RING_TEST(portals, a_monster_does_not_see_through_the_wall_beside_a_portal) {
    stoa_entity worm = open_with("flesh_worm", "at: [5400, 5100], turn: 270", 900);
    ring_run(70);
    cr_expect_not(PART(worm, stoa_hunter)->target.bits);
}

RING_TEST(portals, a_monster_that_has_only_heard_finds_the_way_through) {
    stoa_entity worm = open_with("flesh_worm", "at: [5400, 5100]", 900);
    put(ring.player, 900, -500, 0);
    PART(worm, stoa_hunter)->heard = ring.player;
    uint32_t ticks;
    RUN_UNTIL(ticks, 700, HEALTH(ring.player) < 100);
}

RING_TEST(portals, bullets_missiles_and_homing_missiles_are_aimed_through) {
    static const char *const shooters[] = {"zombie", "serpentipede", "octaminator"};
    for (size_t i = 0; i < sizeof shooters / sizeof *shooters; i++) {
        stoa_entity monster = open_with(shooters[i], "at: [5040, 5300], turn: 270", 800);
        PART(monster, stoa_hunter)->step = 0;
        uint32_t ticks;
        RUN_UNTIL(ticks, 1400, HEALTH(ring.player) < 100);
    }
}

RING_TEST(portals, a_shot_is_bent_up_to_a_target_beyond_a_portal) {
    ring_open(FAR_ROOM "- {box: [4900, 5300, 5100, 5400], floor: 1100, ceiling: 1256}\n"
                       "- {actor: dummy, at: [5000, 5330]}\n");
    put(ring.player, 900, 0, 0);
    ring_arm("pistol");
    ring.input.fire = true;
    ring_run(10);
    cr_expect_lt(HEALTH(ring_find("dummy", 0)), DUMMY_HEALTH);
}

RING_TEST(portals, a_shot_hits_the_half_of_a_body_that_sticks_out) {
    stoa_entity dummy = open_with("dummy", "at: [5000, 5002]", 1030);
    put(ring.player, 1023, -300, 0);
    PART(ring.player, stoa_body)->radius = 1;
    ring.input.yaw = 90;
    ring_arm("pistol");
    ring.input.fire = true;
    ring_run(10);
    cr_expect_lt(HEALTH(dummy), DUMMY_HEALTH);
}

static int32_t blast_damage(const char *items, stoa_vec3 at) {
    ring_open(items);
    put(ring.player, -900, 0, 0);
    ring_run(1);
    stoa_entity barrel = ring_find("barrel", 0);
    put(barrel, at.x, at.y, at.z);
    ring_hurt(barrel, (stoa_entity){0}, 1000);
    ring_run(35);
    return DUMMY_HEALTH - HEALTH(ring_find("dummy", 0));
}

RING_TEST(portals, a_blast_does_as_much_harm_through_a_portal_as_across_a_room) {
    int32_t plain =
        blast_damage("- actor: barrel\n- {actor: dummy, at: [80, 500]}\n", (stoa_vec3){0, 500, 0});
    cr_assert_gt(plain, 0);
    cr_expect_eq(blast_damage(FAR_ROOM "- actor: barrel\n- {actor: dummy, at: [5000, 5040]}\n",
                              (stoa_vec3){1000, 0, 0}),
                 plain);
}

RING_TEST(portals, a_blast_that_sees_a_body_by_two_ways_hurts_it_once) {
    int32_t plain =
        blast_damage("- actor: barrel\n- {actor: dummy, at: [40, 500]}\n", (stoa_vec3){0, 500, 0});
    cr_expect_eq(blast_damage("- {name: loop, box: [2000, 0, 2120, 200], edges: {\n"
                              "   east: {portal: [loop, west]}, west: {portal: [loop, east]}}}\n"
                              "- actor: barrel\n- {actor: dummy, at: [2080, 100]}\n",
                              (stoa_vec3){2040, 100, 0}),
                 plain);
}
