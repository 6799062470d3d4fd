// The bot in Freedoom and in Undercroft. tests/bench/bot_sweep.py plays them all.
#include "playing.h"
#include "sampling.h"
#include "undercroft/floor/floor.h"

static void open_level(const char *iwad, stoa_scenario start) {
    stoa_session_close(ring.game);
    ring.given.iwad = iwad;
    start.skill = 3;
    start.god = true;
    stoa_error err;
    ring.game = stoa_session_open(&ring.given, &start, &err);
    cr_assert(ring.game, "%s", err.message);
    ring.world = ring.game->world;
    ring.player = stoa_find_player(ring.world, 0);
}

RING_TEST(levels, it_finishes_the_first_map_of_each_campaign) {
    open_level("freedoom1.wad", (stoa_scenario){.map = "E1M1"});
    expect_exit_within(4 * MINUTE);
    open_level("freedoom2.wad", (stoa_scenario){.map = "MAP01"});
    expect_exit_within(4 * MINUTE);
}

static void play_floor(uint64_t seed, uint32_t depth) {
    stoa_scenario start = {.kind = "undercroft", .seed = {.given = true, .value = seed}};
    snprintf(start.map, sizeof start.map, "floor%u", depth);
    open_level(NULL, start);
    expect_exit_within(15 * MINUTE);
}

RING_TEST(levels, it_finishes_floors_of_undercroft) {
    test_random random = {8};
    for (int i = 0; i < (test_full() ? 40 : 2); i++)
        play_floor(test_below(&random, 1000), 1 + test_below(&random, FLOOR_COUNT - 1));
}
