// The set pieces of Freedoom's own maps.
#include "console/console.h"
#include "ring.h"

static void enter(const char *pack, const char *map) {
    ring.given.iwad = pack;
    ring.start = (stoa_scenario){.skill = 4, .god = true};
    snprintf(ring.start.map, sizeof ring.start.map, "%s", map);
    ring_open("");
}

static bool has_ended(void) {
    return stoa_read_singleton(ring.world, stoa_level_end)->reached;
}

static void slay_every(const char *name) {
    cr_assert(ring_count(name), "%s has no %s", ring.start.map, name);
    for (uint32_t i = 0; i < ring_count(name); i++)
        ring_hurt(ring_find(name, i), ring.player, 10000);
}

static const stoa_sector_state *tagged(uint32_t tag) {
    const stoa_map *map = ring.game->map;
    for (uint32_t i = 0; i < map->special_count; i++)
        if (map->specials[i].tag == tag)
            return &stoa_read_all(ring.world, stoa_sector_state, NULL)[map->specials[i].sector];
    cr_assert(false, "%s has no tag %u", ring.start.map, tag);
    return NULL;
}

RING_TEST(campaign, a_boss_s_death_opens_the_way) {
    static const struct {
        const char *pack, *map, *boss;
        uint32_t tag; // 0 ends the level.
    } fights[] = {
        {"freedoom1.wad", "E1M8", "pain_lord", 666},
        {"freedoom1.wad", "E2M8", "assault_tripod", 0},
        {"freedoom1.wad", "E3M8", "large_technospider", 0},
        {"freedoom2.wad", "MAP07", "combat_slug", 666},
        {"freedoom2.wad", "MAP07", "technospider", 667},
        {"freedoom2.wad", "MAP11", "hanging_pod", 666},
    };
    for (size_t i = 0; i < sizeof fights / sizeof *fights; i++) {
        enter(fights[i].pack, fights[i].map);
        uint32_t tag = fights[i].tag, ticks;
        stoa_sector_state before = tag ? *tagged(tag) : (stoa_sector_state){0};
        slay_every(fights[i].boss);
        RUN_UNTIL(ticks, 150,
                  tag ? tagged(tag)->floor != before.floor || tagged(tag)->ceiling != before.ceiling
                      : has_ended());
        cr_expect_gt(ticks, 40, "%s", fights[i].map);
    }
}

// The pillar is held where it passes the slit, as it does each time that it rises.
RING_TEST(campaign, three_missiles_through_the_slit_kill_the_last_boss) {
    enter("freedoom2.wad", "MAP30");
    const stoa_vec3 perch = {-2208, 3650, 240};
    uint32_t pillar = stoa_level_sector_at(ring.game->map->level, (stoa_vec2){perch.x, perch.y});
    stoa_write_all(ring.world, stoa_sector_state, NULL)[pillar].floor = perch.z;
    *PART(ring.player, stoa_position) = (stoa_position){perch, pillar};
    PART(ring.player, stoa_body)->mass = 0; // Or a lucky shot knocks the player off.
    ring_arm("missile_launcher");
    ring.input.fire = true;
    uint32_t ticks;
    stoa_entity brain = ring_find("boss_brain", 0);
    int wounds = 0;
    for (int32_t health; (health = HEALTH(brain)) > 0; wounds++)
        RUN_UNTIL(ticks, 99, HEALTH(brain) < health);
    cr_expect_eq(wounds, 3);
    RUN_UNTIL(ticks, 150, has_ended());
    cr_expect(heard("bossit") && heard("bospit"));
}

RING_TEST(campaign, the_doll_of_map20_rides_its_belt_round_and_round) {
    enter("freedoom2.wad", "MAP20");
    stoa_entity doll = ring_find("doll", 0);
    uint32_t ticks;
    RUN_UNTIL(ticks, 99, AT(doll).x > 4150);
    RUN_UNTIL(ticks, 20, AT(doll).x < 3950);
}

RING_TEST(campaign, give_leaves_out_a_weapon_that_phase_1_has_no_pictures_of) {
    enter("freedoom1.wad", "E1M1");
    cr_assert(give_by_name(ring.game, ring.player, "weapons", NULL));
    const stoa_actor_library *library = &ring.game->actors;
    const stoa_inventory *inventory = PART(ring.player, stoa_inventory);
    cr_expect(stoa_owns_weapon(inventory,
                               stoa_actor_index(library, stoa_weapons_named(library, "shotgun"))));
    cr_expect(!stoa_owns_weapon(
        inventory, stoa_actor_index(library, stoa_weapons_named(library, "double_shotgun"))));
}
