// Random play in Freedoom's maps gives the same state under every layout, and across a save.
#include "headless.h"
#include "ring.h"
#include "sampling.h"
#include "saves/saves.h"

// With an engine for each system a tick wakes some fifty threads, so the sample is short too.
static uint64_t ticks(void) {
    return test_full() ? 5000 : 400;
}

static void run_to(stoa_session *game, const char *layout, uint64_t until) {
    stoa_error err;
    stoa_runner *runner = start_engines(game, layout, (stoa_runner_desc){.headless = true}, &err);
    headless_run run = {.input = {.random = true, .seed = 6}, .until = until};
    cr_assert(runner && run_headless(game, runner, &run, &err), "%s: %s", game->map->name,
              err.message);
    stoa_runner_destroy(runner);
}

// The player cannot die, or most of the ticks would be spent lying still.
static uint64_t play(const char *map, const char *layout, bool by_way_of_a_save) {
    stoa_scenario start = {.skill = 4, .god = true};
    snprintf(start.map, sizeof start.map, "%s", map);
    stoa_error err;
    stoa_session *game = stoa_session_open(&ring.given, &start, &err);
    cr_assert(game, "%s", err.message);
    if (by_way_of_a_save) {
        const char *path = test_scratch_path(&ring.folder, "half.save");
        run_to(game, layout, ticks() / 2);
        cr_assert(stoa_session_save(game, path, NULL, 0, &err), "%s", err.message);
        stoa_session_close(game);
        game = stoa_session_load(&ring.given, path, &err);
        cr_assert(game, "%s", err.message);
    }
    run_to(game, layout, ticks());
    uint64_t hash = stoa_world_hash(game->world);
    stoa_session_close(game);
    return hash;
}

static void sweep_map(const char *pack, const char *map) {
    ring.given.iwad = pack;
    uint64_t single = play(map, "single", false);
    cr_expect_eq(play(map, "dual", true), single, "%s %s: dual, with a save", pack, map);
    cr_expect_eq(play(map, "wide", false), single, "%s %s: wide", pack, map);
    const char *own = test_scratch_text(&ring.folder, "own.yaml", "simulation: own");
    cr_expect_eq(play(map, own, false), single, "%s %s: an engine for each system", pack, map);
}

static void sweep_pack(const char *pack, uint64_t seed) {
    stoa_packs *packs = stoa_packs_create(NULL);
    uint32_t count = stoa_packs_add_base(packs, pack, NULL) ? stoa_packs_map_count(packs) : 0;
    uint32_t sampled = test_below(&(test_random){seed}, count ? count : 1);
    for (uint32_t i = 0; i < count; i++)
        if (test_full() || i == sampled) sweep_map(pack, stoa_packs_map(packs, i).name);
    stoa_packs_destroy(packs);
    if (!count) cr_skip_test("a Freedoom pack is not installed");
}

RING_TEST(sweep, phase_1) {
    sweep_pack("freedoom1.wad", 1);
}

RING_TEST(sweep, phase_2) {
    sweep_pack("freedoom2.wad", 2);
}

RING_TEST(sweep, deathmatch) {
    sweep_pack("freedm.wad", 3);
}
