// What the numbers on lines and sectors come to, and that an export keeps it.
#include "fixture.h"
#include "sampling.h"

#include <stoa/map_tools.h>
#include <stoa/private/map_export.h>
#include <stoa/private/trigger.h>

#include <stdio.h>

// The special is on line 0, which has the tag of sector 1, behind it.
static stoa_map *open_doom(const char *name, int line_special, int sector_special) {
    return open_map(
        "map.wad",
        sample_map_wad(arena, name, sample_binary_map(arena, false, line_special, sector_special)));
}

static bool same_trigger(const stoa_trigger *a, const stoa_trigger *b) {
    stoa_trigger_action x = stoa_trigger_action_in_full(a->action);
    stoa_trigger_action y = stoa_trigger_action_in_full(b->action);
    return a->line == b->line && a->when == b->when && a->who == b->who &&
           a->repeats == b->repeats && a->keys == b->keys && a->boss == b->boss &&
           a->target == b->target && x.kind == y.kind && x.goal == y.goal && x.offset == y.offset &&
           x.direction == y.direction && x.cycle == y.cycle && x.speed == y.speed &&
           x.wait == y.wait && x.delay == y.delay && x.crush == y.crush && x.change == y.change &&
           x.flags == y.flags && x.scroll.x == y.scroll.x && x.scroll.y == y.scroll.y &&
           x.other == y.other;
}

FORMATS_TEST(specials, doom_s_and_boom_s_numbers_give_their_actions) {
    static const struct {
        int special;
        stoa_trigger trigger;
    } cases[] = {
        {1, {.when = STOA_WHEN_USED, STOA_BY_ANYONE, true}},
        {33, {.when = STOA_WHEN_USED, .keys = STOA_LOCK_RED, .action.cycle = STOA_CYCLE_STAY}},
        {120,
         {.when = STOA_WHEN_CROSSED,
          .repeats = true,
          .target = 1,
          .action = {STOA_DO_LIFT, .speed = 280}}},
        {48, {.when = STOA_WHEN_STARTING, .action = {STOA_DO_SCROLL_WALL, .scroll = {35, 0}}}},
        {51, {.when = STOA_WHEN_USED, .action.kind = STOA_DO_SECRET_EXIT}},
        {13331,
         {.when = STOA_WHEN_USED,
          .repeats = true,
          .target = 1,
          .action = {STOA_DO_LIFT, .direction = STOA_DOWN, .speed = 280, .wait = 1}}},
        {15889,
         {.when = STOA_WHEN_CROSSED,
          .repeats = true,
          .target = 1,
          .action = {.speed = 280, .wait = 300 / 35.0f, .flags = STOA_DO_UNINTERRUPTED}}},
        {0x3800 | 3 << 6 | 6,
         {.when = STOA_WHEN_USED,
          .keys = STOA_LOCK_YELLOW_CARD,
          .action.flags = STOA_DO_UNINTERRUPTED}},
        {0x6000 | 1 << 12 | 6 << 7 | 1 << 6 | 4,
         {.when = STOA_WHEN_SHOT,
          .target = 1,
          .action = {STOA_DO_FLOOR, .offset = 24, STOA_UP, .crush = 10}}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const stoa_map *map = open_doom("MAP01", cases[i].special, 0);
        cr_expect(map->trigger_count == 1 && same_trigger(map->triggers, &cases[i].trigger), "%d",
                  cases[i].special);
    }
    cr_expect_neq(open_doom("MAP01", 340, 0)->source.sectors[0].floor.slope.x, 0);
}

FORMATS_TEST(specials, zdoom_s_arguments_give_the_same_actions) {
    static const struct {
        const char *keys;
        int doom;
    } cases[] = {
        {"special = 13; arg1 = 16; arg2 = 150; arg3 = 130; playeruse = true; repeatspecial = true;",
         26},
        {"special = 206; arg0 = 1; arg1 = 32; arg2 = 105; playeruse = true;", 21},
        {"special = 242; arg0 = 1; arg1 = 32; arg2 = 136; playercross = true;", 36},
        {"special = 200; arg0 = 1; arg1 = 8; arg3 = 2; playercross = true;", 38},
        {"special = 202; arg0 = 1; arg1 = 64; arg2 = 1; playeruse = true;", 112},
        {"special = 70; arg1 = 1; monstercross = true;", 125},
        {"special = 243; playeruse = true;", 11},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        stoa_trigger expected = open_doom("MAP01", cases[i].doom, 0)->triggers[0];
        const stoa_map *map = open_udmf(.lines = {cases[i].keys});
        cr_expect(map->trigger_count == 1 && same_trigger(map->triggers, &expected), "%s",
                  cases[i].keys);
    }
}

// The map has only this special, on line 0 with these keys. Line 2 has the id 1.
static const stoa_map *open_special(const char *name_space, const char *keys) {
    return open_udmf(name_space, .lines = {keys, [2] = "id = 1;"},
                     .sides = {"offsetx = 16; offsety = 8;"});
}

FORMATS_TEST(specials, zdoom_s_scrollers_and_forces_are_boom_s) {
    static const struct {
        int boom;
        const char *keys;
    } cases[] = {
        {250, "special = 224; arg0 = 1; arg1 = 4;"},
        {251, "special = 223; arg0 = 1; arg1 = 4;"},
        {247, "special = 223; arg0 = 1; arg1 = 5; arg2 = 1;"},
        {217, "special = 223; arg0 = 1; arg1 = 6; arg2 = 2;"},
        {254, "special = 222; arg0 = 1;"},
        {255, "special = 225;"},
        {223, "special = 219; arg0 = 1;"},
        {224, "special = 218; arg0 = 1; arg3 = 1;"},
        {225, "special = 220; arg0 = 1; arg3 = 1;"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char keys[64];
        snprintf(keys, sizeof keys, "special = %d; arg0 = 1;", cases[i].boom);
        stoa_map boom = *open_special("doom", keys);
        stoa_trigger trigger = boom.trigger_count ? boom.triggers[0] : (stoa_trigger){0};
        stoa_sector_force force = boom.force_count ? boom.forces[0] : (stoa_sector_force){0};
        const stoa_map *map = open_special("zdoom", cases[i].keys);
        cr_assert(map->trigger_count + map->force_count > 0, "%s", cases[i].keys);
        cr_assert(map->trigger_count == boom.trigger_count && map->force_count == boom.force_count,
                  "%s", cases[i].keys);
        if (map->trigger_count)
            cr_expect(same_trigger(map->triggers, &trigger), "%s", cases[i].keys);
        else
            cr_expect(map->forces->kind == force.kind && map->forces->amount == force.amount &&
                          map->forces->velocity.y == force.velocity.y,
                      "%s", cases[i].keys);
    }
}

FORMATS_TEST(specials, mbf21_s_scrollers_move_the_walls_of_a_tag_by_an_eighth_of_the_offsets) {
    const stoa_map *map = open_special("doom", "special = 1024; arg0 = 1;");
    cr_assert_eq(map->trigger_count, 1);
    cr_expect(map->triggers->line == 2 && map->triggers->action.kind == STOA_DO_SCROLL_WALL);
    cr_expect(map->triggers->action.scroll.x == -70 && map->triggers->action.scroll.y == 35);
    cr_expect_eq(open_special("doom", "special = 1025; arg0 = 1;")->triggers->action.flags,
                 STOA_DO_DRIVEN);
    cr_expect_eq(open_special("doom", "special = 1026; arg0 = 1;")->triggers->action.flags,
                 STOA_DO_DRIVEN | STOA_DO_ACCELERATES);
}

FORMATS_TEST(specials, tag_0_scrolls_pushes_and_lights_what_has_no_tag) {
    cr_expect_eq(open_special("doom", "special = 254;")->trigger_count, 5); // Not lines 0 and 2.
    const stoa_map *map = open_special("zdoom", "special = 218; arg3 = 1;");
    cr_expect(map->force_count == 1 && map->forces->sector == 0);
    map = open_special("doom", "special = 213;");
    cr_expect(map->light_transfer_count == 1 && map->light_transfers->sector == 0);
}

FORMATS_TEST(specials, a_map_s_name_and_its_sectors_add_triggers) {
    const stoa_map *map = open_doom("E2M8", 0, 10);
    cr_assert_eq(map->trigger_count, 2);
    const stoa_trigger *door = &map->triggers[0], *boss = &map->triggers[1];
    cr_expect(door->when == STOA_WHEN_STARTING && door->action.delay == 30 &&
              door->action.other == 1);
    cr_expect(boss->when == STOA_WHEN_SLAIN && boss->boss == 16 &&
              boss->action.kind == STOA_DO_EXIT);
    cr_expect_eq(open_doom("E2M7", 0, 0)->trigger_count, 0);
}

static void expect_export_keeps(int line_special, int sector_special) {
    const stoa_map *map = open_doom("E1M8", line_special, sector_special);
    const char *path = test_scratch_path(&folder, "exported.wad");
    cr_assert(stoa_map_export(map, opened.library, STOA_NONE, path, &err), "%s", err.message);
    test_map again = test_map_open(NULL, path, NULL);
    cr_assert_eq(again.map->trigger_count, map->trigger_count, "%d", line_special);
    for (uint32_t i = 0; i < map->trigger_count; i++) {
        bool kept = false;
        for (uint32_t k = 0; k < map->trigger_count; k++)
            kept |= same_trigger(&map->triggers[i], &again.map->triggers[k]);
        cr_expect(kept, "line special %d, sector special %d", line_special, sector_special);
    }
    const stoa_sector_special *a = map->specials, *b = again.map->specials;
    cr_expect(a->light == b->light && a->damage == b->damage && a->secret == b->secret &&
                  a->ends_level == b->ends_level,
              "sector special %d", sector_special);
    test_map_close(&again);
}

FORMATS_TEST(specials, an_export_keeps_every_special) {
    test_random random = {3};
    for (int special = 1; special < 270; special++) expect_export_keeps(special, special % 18);
    for (int i = 0; i < (test_full() ? 2000 : 50); i++)
        expect_export_keeps(0x2f80 + (int)test_below(&random, 0x8000 - 0x2f80), 0);
}

FORMATS_TEST(specials, freedoom_has_none_that_is_unsupported) {
    for (int wad = 0; wad < 3; wad++) {
        test_map game = test_packs_open(TEST_FREEDOOM_WADS[wad], NULL);
        for (uint32_t i = 0; i < stoa_packs_map_count(game.packs); i++) {
            stoa_map *map = stoa_map_load(game.packs, i, &err);
            cr_assert(map, "%s", err.message);
            cr_expect_eq(map->unsupported.count, 0, "%s has what is unsupported", map->name);
            stoa_map_destroy(map);
        }
        test_map_close(&game);
    }
}
