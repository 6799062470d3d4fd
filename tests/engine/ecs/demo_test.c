#include "colony.h"
#include "expect.h"
#include "sampling.h"
#include "scratch.h"

enum {
    TICKS = 60
};

static const colony_desc usual = {.seed = 1};

static bool run(stoa_world *world, const char *layout_name, stoa_run_desc desc, stoa_error *err) {
    stoa_layout *layout = stoa_layout_load(layout_name, NULL);
    stoa_runner *runner = stoa_runner_create(world, &(stoa_runner_desc){.layout = layout}, NULL);
    bool ran = stoa_runner_run(runner, &desc, err);
    stoa_runner_destroy(runner);
    stoa_layout_destroy(layout);
    return ran;
}

Test(demo, a_recording_replays_under_another_layout_in_any_number_of_runs) {
    test_scratch scratch = test_scratch_create();
    const char *path = test_scratch_path(&scratch, "colony.demo");
    stoa_world *recorded = colony_create(&usual), *replayed = colony_create(&usual);
    stoa_demo *demo = stoa_demo_create("how to start", NULL);
    EXPECT_FAILURE(stoa_demo_save(demo, recorded, path, &err), "nothing has been recorded");
    stoa_run_desc recording = {
        .ticks = TICKS / 2, .before_tick = colony_give_orders, .record = demo};
    for (int half = 0; half < 2; half++) {
        ASSERT_SUCCESS(stoa_demo_add_mark(demo, half ? "" : "first half", &err));
        ASSERT_SUCCESS(run(recorded, "single", recording, &err));
    }
    ASSERT_SUCCESS(stoa_demo_save(demo, recorded, path, &err));
    stoa_demo_destroy(demo);

    ASSERT_SUCCESS(demo = stoa_demo_open(path, &err));
    cr_expect_str_eq(stoa_demo_note(demo), "how to start");
    cr_expect_str_eq(stoa_demo_next_mark(demo), "first half");
    cr_expect_str_empty(stoa_demo_next_mark(demo));
    cr_expect_null(stoa_demo_next_mark(demo));
    ASSERT_SUCCESS(run(replayed, "wide", (stoa_run_desc){.ticks = 7, .replay = demo}, &err));
    cr_expect_eq(stoa_demo_ticks_left(demo), TICKS - 7);
    ASSERT_SUCCESS(run(replayed, "dual", (stoa_run_desc){.replay = demo}, &err));
    cr_expect_eq(stoa_world_tick(replayed), TICKS);
    cr_expect_eq(stoa_world_hash(replayed), stoa_world_hash(recorded));
    stoa_demo_destroy(demo);
    stoa_world_destroy(recorded);
    stoa_world_destroy(replayed);
    test_scratch_destroy(&scratch);
}

// Returns the ticks that it replayed, or -1 if the file was refused.
static int64_t replay_file(const char *path, bool is_cut_short) {
    stoa_demo *demo = stoa_demo_open(path, NULL);
    if (!demo) return -1;
    cr_expect_eq(stoa_demo_is_cut_short(demo), is_cut_short);
    stoa_world *world = colony_create(&usual);
    ASSERT_SUCCESS(run(world, "single", (stoa_run_desc){.replay = demo}, &err));
    int64_t ticks = (int64_t)stoa_world_tick(world);
    stoa_world_destroy(world);
    stoa_demo_destroy(demo);
    return ticks;
}

Test(demo, a_file_plays_up_to_any_cut_and_damage_to_a_whole_one_is_refused) {
    test_scratch scratch = test_scratch_create();
    const char *path = test_scratch_path(&scratch, "a.demo");
    stoa_world *world = colony_create(&usual);
    stoa_demo *demo = stoa_demo_create_file(path, NULL, NULL);
    stoa_run_desc recording = {.ticks = TICKS, .before_tick = colony_give_orders, .record = demo};
    ASSERT_SUCCESS(run(world, "dual", recording, &err));
    cr_expect_eq(replay_file(path, true), TICKS);
    ASSERT_SUCCESS(run(world, "dual", recording, &err) && stoa_demo_finish(demo, world, &err));
    cr_expect_eq(replay_file(path, false), 2 * TICKS);
    stoa_demo_destroy(demo);
    stoa_world_destroy(world);

    size_t size;
    char *bytes = test_scratch_read(&scratch, "a.demo", &size);
    test_random random = {9};
    int64_t most = -1;
    for (size_t cut = 1; cut < size - 8; cut += 1 + test_below(&random, test_full() ? 20 : 400)) {
        int64_t ticks = replay_file(test_scratch_write(&scratch, "b.demo", bytes, cut), true);
        cr_assert(ticks >= most && ticks < 2 * TICKS, "cut at %zu", cut);
        most = ticks;
        bytes[cut] ^= 4;
        cr_assert_eq(replay_file(test_scratch_write(&scratch, "b.demo", bytes, size), false), -1);
        bytes[cut] ^= 4;
    }
    cr_expect_geq(most, TICKS);
    test_scratch_destroy(&scratch);
}

static bool replay(stoa_demo *demo, const colony_desc *desc, stoa_tick_hook *meddle,
                   stoa_error *err) {
    stoa_world *world = colony_create(desc);
    bool played = run(world, "dual", (stoa_run_desc){.before_tick = meddle, .replay = demo}, err);
    if (played) cr_expect_eq(stoa_world_tick(world), TICKS);
    stoa_demo_destroy(demo);
    stoa_world_destroy(world);
    return played;
}

static bool replay_sample(const colony_desc *desc, stoa_tick_hook *meddle, stoa_error *err) {
    stoa_world *world = colony_create(&usual);
    stoa_demo *demo = stoa_demo_create(NULL, NULL);
    stoa_run_desc recording = {.ticks = TICKS, .before_tick = colony_give_orders, .record = demo};
    cr_assert(run(world, "single", recording, NULL) && stoa_demo_verifiable(demo, world));
    stoa_world_destroy(world);
    return replay(demo, desc, meddle, err);
}

// Its rows were in another order, which its hashes show.
Test(demo, the_stored_sample_of_version_1_plays_unverified) {
    stoa_demo *demo = stoa_demo_open(SAMPLES "/version1.demo", NULL);
    stoa_world *world = colony_create(&usual);
    cr_assert(demo && !stoa_demo_verifiable(demo, world) && !stoa_demo_is_cut_short(demo));
    stoa_world_destroy(world);
    ASSERT_SUCCESS(replay(demo, &usual, NULL, &err));
}

static bool lift_a_beast(stoa_world *world, void *context) {
    (void)context;
    if (stoa_world_tick(world) == 41) stoa_write_all(world, place, NULL)[3].at.y += 1;
    return true;
}

Test(demo, a_difference_is_named_by_tick_and_component) {
    stoa_error err;
    cr_assert_not(replay_sample(&usual, lift_a_beast, &err));
    cr_expect_str_eq(err.message, "demo: the replay differs at tick 42, in place");
}

Test(demo, another_start_or_other_data_is_refused_at_once) {
    EXPECT_FAILURE(replay_sample(&(colony_desc){.seed = 2}, NULL, &err),
                   "differs at tick 0 (its starting state)");
    EXPECT_FAILURE(replay_sample(&(colony_desc){.seed = 1, .fingerprint = "b.wad"}, NULL, &err),
                   "it was made with other data");
}

Test(demo, one_of_older_rules_plays_unverified) {
    ASSERT_SUCCESS(replay_sample(&(colony_desc){.seed = 1, .rules = 1}, lift_a_beast, &err));
}
