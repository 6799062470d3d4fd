// Rewinding, against runs that were never rewound.
#include "caravan.h"
#include "running.h"
#include "sampling.h"

enum {
    TICKS = 150
};

static const char *const layouts[] = {"", "simulation: own"};

// Input that depends on the tick and on a number, so that a second try can differ from the first.
typedef struct player {
    uint64_t style;
    uint64_t hashes[4 * TICKS + 1];
} player;

static bool give_orders(stoa_world *world, void *context) {
    test_random random = {((player *)context)->style * 1000 + stoa_world_tick(world)};
    if (stoa_world_find_type(world, "orders"))
        *stoa_write_all(world, orders, NULL) =
            (orders){(int8_t)test_below(&random, 3), !test_below(&random, 5)};
    return true;
}

static bool note_hash(stoa_world *world, void *context) {
    ((player *)context)->hashes[stoa_world_tick(world)] = stoa_world_hash(world);
    return true;
}

static void play(stoa_runner *runner, player *who, uint64_t ticks) {
    stoa_run_desc run = {
        .ticks = ticks, .before_tick = give_orders, .after_tick = note_hash, .context = who};
    if (ticks) ASSERT_SUCCESS(stoa_runner_run(runner, &run, &err));
}

static stoa_history *keep(stoa_world *world, stoa_history_desc desc) {
    stoa_history *history;
    ASSERT_SUCCESS(history = stoa_history_create(world, &desc, &err));
    return history;
}

static void seek(stoa_history *history, uint64_t tick) {
    ASSERT_SUCCESS(stoa_history_seek(history, tick, 0, &err));
}

// Mostly by steps either way, as when scrubbing.
static void wander(stoa_world *world, stoa_history *history, const player *who,
                   test_random *random) {
    stoa_history_status status = stoa_history_status_of(history);
    uint32_t span = (uint32_t)(status.newest - status.oldest + 1);
    for (int i = 0; i < 25; i++) {
        uint64_t tick = stoa_world_tick(world) + test_below(random, 5) - 3;
        if (i % 5 == 0 || tick < status.oldest || tick > status.newest)
            tick = status.oldest + test_below(random, span);
        seek(history, tick);
        cr_assert_eq(stoa_world_tick(world), tick);
        cr_assert_eq(stoa_world_hash(world), who->hashes[tick], "at tick %lu", (unsigned long)tick);
    }
}

Test(history, a_rewound_world_has_the_hash_that_it_had_then) {
    for (uint64_t seed = 0; seed < (test_full() ? 60 : 6); seed++) {
        test_random random = {seed};
        colony_desc colony = {.seed = seed};
        stoa_world *world = seed % 3 == 2 ? caravan_create(12) : colony_create(&colony);
        // The smaller limit has the key frames compressed.
        stoa_history *history =
            keep(world, (stoa_history_desc){.seconds = 3,
                                            .memory = seed % 2 ? 0 : 600 << 10,
                                            .key_frame_ticks = seed ? test_below(&random, 40) : 0});
        stoa_runner *runner =
            start_runner(world, layouts[seed / 2 % 2], (stoa_runner_desc){.workers = 2});
        player who = {.style = seed, .hashes = {stoa_world_hash(world)}};
        for (int round = 0; round < 3; round++) {
            who.style++;
            play(runner, &who, 1 + test_below(&random, TICKS));
            wander(world, history, &who, &random);
            stoa_history_drop_future(history);
            cr_assert_eq(stoa_history_status_of(history).newest, stoa_world_tick(world));
        }
        stoa_history_destroy(history);
        finish(runner, world);
    }
}

Test(history, playing_on_equals_a_run_that_never_went_further) {
    for (uint64_t seed = 0; seed < (test_full() ? 40 : 4); seed++) {
        test_random random = {seed};
        uint64_t fork = test_below(&random, TICKS);
        colony_desc colony = {.seed = seed};
        player players[2] = {0};
        for (int rewinds = 0; rewinds < 2; rewinds++) {
            stoa_world *world = colony_create(&colony);
            stoa_history *history =
                rewinds ? keep(world, (stoa_history_desc){.key_frame_ticks = 32}) : NULL;
            stoa_runner *runner = start_runner(world, layouts[seed % 2], (stoa_runner_desc){0});
            player *who = &players[rewinds];
            who->hashes[0] = stoa_world_hash(world);
            play(runner, who, rewinds ? TICKS + 40 : fork);
            if (rewinds) seek(history, fork);
            who->style = 1;
            play(runner, who, TICKS - fork);
            if (rewinds) { // Other input has dropped the old future.
                cr_expect_eq(stoa_history_status_of(history).newest, TICKS);
                wander(world, history, &players[0], &random);
            }
            stoa_history_destroy(history);
            finish(runner, world);
        }
        for (int tick = 0; tick <= TICKS; tick++)
            cr_assert_eq(players[0].hashes[tick], players[1].hashes[tick], "at tick %d", tick);
    }
}

static bool supply_input(stoa_world *world, void *history) {
    (void)world;
    return stoa_history_supply_input(history);
}

Test(history, the_past_plays_again_by_its_own_input_and_stays) {
    stoa_world *world = colony_create(&(colony_desc){.seed = 1});
    stoa_history *history = keep(world, (stoa_history_desc){0});
    stoa_runner *runner = start_runner(world, "", (stoa_runner_desc){0});
    player who = {0};
    play(runner, &who, 60);
    seek(history, 10);
    stoa_run_desc again = {.ticks = 20, .before_tick = supply_input, .context = history};
    ASSERT_SUCCESS(stoa_runner_run(runner, &again, &err));
    cr_expect_eq(stoa_history_status_of(history).newest, 60);
    again.ticks = 0;
    ASSERT_SUCCESS(stoa_runner_run(runner, &again, &err));
    cr_expect_eq(stoa_world_hash(world), who.hashes[60]);
    stoa_history_destroy(history);
    finish(runner, world);
}

Test(history, it_keeps_to_its_seconds_and_an_impatient_seek_gets_there_in_the_end) {
    stoa_world *world = colony_create(&(colony_desc){.seed = 2});
    stoa_history *history = keep(world, (stoa_history_desc){.seconds = 2, .key_frame_ticks = 30});
    stoa_runner *runner = start_runner(world, "", (stoa_runner_desc){0});
    player who = {0};
    play(runner, &who, 200);
    stoa_history_status status = stoa_history_status_of(history);
    cr_expect(status.oldest == 130 && status.newest == 200 && status.key_frames <= 4);
    EXPECT_FAILURE(stoa_history_seek(history, 129, 0, &err), "has ticks 130 to 200, and not 129");
    EXPECT_FAILURE(stoa_history_seek(history, 201, 0, &err), "and not 201");
    EXPECT_FAILURE(stoa_history_create(world, NULL, &err), "already has a history");
    int calls = 0;
    for (; stoa_world_tick(world) != 145; calls++) {
        ASSERT_SUCCESS(stoa_history_seek(history, 145, 1, &err));
        cr_assert_geq(stoa_world_tick(world), 130);
    }
    cr_expect_gt(calls, 1);
    cr_expect_eq(stoa_world_hash(world), who.hashes[145]);
    stoa_history_destroy(history);
    finish(runner, world);
}

static void multiply(stoa_tick *tick) {
    for (int i = 0; i < 20; i++)
        stoa_add(tick, stoa_spawn(tick), scent, stoa_random_between(stoa_tick_random(tick), 0, 1));
}

Test(history, a_growing_world_has_a_shorter_history_and_at_last_none_but_goes_on) {
    const size_t memory = 200 << 10;
    stoa_world *world = WORLD_WITH(scent);
    ADD_SYSTEM(world, "multiply", multiply);
    stoa_history *history =
        keep(world, (stoa_history_desc){.memory = memory, .key_frame_ticks = 4});
    uint64_t hashes[400] = {stoa_world_hash(world)}, last_oldest = 0;
    for (uint64_t tick = 1; tick < 400 && stoa_history_check(history, NULL); tick++) {
        step_world(world, 1);
        hashes[tick] = stoa_world_hash(world);
        stoa_history_status status = stoa_history_status_of(history);
        cr_assert_leq(status.bytes, memory);
        if (tick % 10 || !status.key_frames) continue;
        seek(history, last_oldest = status.oldest);
        cr_assert_eq(stoa_world_hash(world), hashes[status.oldest]);
        seek(history, tick);
        cr_assert_leq(stoa_history_status_of(history).bytes, memory);
    }
    cr_expect_gt(last_oldest, 0);
    EXPECT_FAILURE(stoa_history_seek(history, last_oldest, 0, &err), "too much for a history of");
    step_world(world, 1);
    stoa_history_destroy(history);
    stoa_world_destroy(world);
}

static void count_outside(stoa_tick *tick) {
    stoa_write_singleton(tick, census)->bites += ++*(uint64_t *)stoa_tick_context(tick);
}

Test(history, extra_bytes_are_rewound_and_the_history_moves_to_a_copy_of_the_world) {
    uint64_t counts[2] = {0};
    stoa_world *worlds[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = stoa_world_create(&(stoa_world_desc){.fingerprint = i ? "new" : "old"}, NULL);
        ADD_SYSTEM(worlds[i], "count", count_outside, &counts[i], .writes = {STOA_TYPES(census)});
    }
    stoa_history *history = keep(
        worlds[0],
        (stoa_history_desc){.key_frame_ticks = 4, .extra = counts, .extra_size = sizeof *counts});
    step_world(worlds[0], 20);
    ASSERT_SUCCESS(stoa_world_copy(worlds[1], worlds[0], &err));
    stoa_history_move(history, worlds[1], &counts[1]);
    stoa_world_destroy(worlds[0]);
    seek(history, 10);
    cr_expect_eq(counts[1], 10);
    cr_expect_eq(stoa_read_singleton(worlds[1], census)->bites, 55);
    stoa_history_destroy(history);
    stoa_world_destroy(worlds[1]);
}

Test(history, it_begins_again_after_a_load) {
    colony_desc colony = {.seed = 3};
    stoa_world *world = colony_create(&colony), *other = colony_create(&colony);
    stoa_history *history = keep(world, (stoa_history_desc){0});
    step_world(world, 20);
    step_world(other, 7);
    ASSERT_SUCCESS(stoa_world_copy(world, other, &err));
    EXPECT_FAILURE(stoa_history_seek(history, 3, 0, &err), "has ticks 7 to 7");
    step_world(world, 5);
    seek(history, 7);
    cr_expect_eq(stoa_world_hash(world), stoa_world_hash(other));
    stoa_history_destroy(history);
    stoa_world_destroy(world);
    stoa_world_destroy(other);
}
