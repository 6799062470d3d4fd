// The machines on real maps.
#include "level_fixture.h"

#include "maps.h"
#include "sampling.h"

#include <math.h>

static test_map game;

static void tear_down(void) {
    close_level();
    test_map_close(&game);
}

TestSuite(real_maps, .fini = tear_down);

static void enter(uint32_t index) {
    test_map_enter(&game, index);
    open_map(game.map, &game.art);
    game.map = NULL;
}

Test(real_maps, a_boss_s_death_raises_a_floor_by_its_step_texture) {
    uint32_t index = 0;
    game = test_packs_open("freedoom2.wad", NULL);
    cr_assert(stoa_packs_find_map(game.packs, "MAP07", &index, NULL));
    enter(index);
    const stoa_sector_special *special = map->specials;
    while (special < map->specials + map->special_count && special->tag != 667) special++;
    cr_assert_lt(special, map->specials + map->special_count);
    const float *floor = &stoa_read_all(world, stoa_sector_state, NULL)[special->sector].floor;
    float before = *floor;
    stoa_emit(world, stoa_last_killed, 68);
    step(300);
    cr_expect_eq(*floor - before, 16); // STEP5 is 16 high, and STARGR1 128.
}

// Only what runs for ever may still be moving, and it is its sector's one mover.
static void expect_settled(void) {
    const stoa_sector_status *statuses = stoa_read_all(world, stoa_sector_status, NULL);
    for (stoa_query query = stoa_each(world, stoa_mover); stoa_next_span(&query);) {
        const stoa_mover *movers = stoa_span_read(&query, stoa_mover);
        for (size_t i = 0; i < query.count; i++)
            cr_expect(movers[i].cycle >= STOA_CYCLE_FOREVER &&
                          stoa_same_entity(statuses[movers[i].sector].movers[!movers[i].floor],
                                           query.ids[i]),
                      "%s: sector %u", map->name, movers[i].sector);
    }
}

Test(real_maps, every_trigger_runs_to_its_end) {
    test_random random = {5};
    for (int wad = 0; wad < 3; wad++) {
        test_map_close(&game);
        game = test_packs_open(TEST_FREEDOOM_WADS[wad], NULL);
        for (uint32_t index = 0; index < stoa_packs_map_count(game.packs); index++) {
            if (!test_full() && test_below(&random, 16)) continue;
            enter(index);
            stoa_add(world, player, stoa_inventory, .keys = STOA_LOCK_ANY);
            stoa_write(world, player, stoa_body)->ghost = true;
            for (uint32_t i = 0; i < map->trigger_count; i++) {
                stoa_emit(world, stoa_activation, i, map->triggers[i].when, .by = player);
                step(1);
            }
            step(2 * 60 * 35);
            expect_settled();
            cr_expect(stoa_read_singleton(world, stoa_totals)->secrets == map->counts.secrets &&
                          isfinite(place_of(player).z),
                      "%s", map->name);
        }
    }
}
