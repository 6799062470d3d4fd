#include "colony.h"
#include "expect.h"
#include "program.h"
#include "sampling.h"
#include "scratch.h"

#include <stoa/clock.h>
#include <stoa/private/file.h>

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>

static const colony_desc usual = {.seed = 1};
static test_scratch scratch;
static stoa_world *world;
static const char *path;

static void set_up(void) {
    scratch = test_scratch_create();
    path = test_scratch_path(&scratch, "colony.save");
    world = colony_create(&usual);
}

static void tear_down(void) {
    stoa_world_destroy(world);
    test_scratch_destroy(&scratch);
}

TestSuite(save, .init = set_up, .fini = tear_down);

Test(save, a_new_process_goes_on_as_the_unbroken_run_does) {
    test_random random = {3};
    for (int round = 0; round < (test_full() ? 100 : 8); round++) {
        colony_run(world, "", 1, 1 + test_below(&random, 50), NULL);
        if (round % 2) { // Leaves a pair out of order, and an event from outside.
            stoa_query query = stoa_each(world, drift);
            cr_assert(stoa_next_span(&query));
            stoa_emit(world, bite, query.ids[1], 9);
            stoa_destroy(world, query.ids[0]);
        }
        ASSERT_SUCCESS(stoa_world_save(world, path, NULL, &err));
        test_output resumed = test_run(TEST_ARGS(COLONY_PROGRAM, "resume", path, "30"));
        colony_run(world, "", 1, 30, NULL);
        cr_assert_eq(strtoull(resumed.out, NULL, 16), stoa_world_hash(world), "round %d: %s", round,
                     resumed.err);
        test_output_release(&resumed);
    }
}

Test(save, killing_the_process_leaves_a_whole_save) {
    test_random random = {4};
    ASSERT_SUCCESS(stoa_world_save(world, path, NULL, &err));
    for (int round = 0; round < (test_full() ? 300 : 25); round++) {
        uint64_t stamp = stoa_file_stamp(path), deadline = stoa_clock_now() + 30 * STOA_SECOND;
        test_program saver = test_start(TEST_ARGS(COLONY_PROGRAM, "overwrite", path));
        while (stoa_file_stamp(path) == stamp && stoa_clock_now() < deadline)
            stoa_clock_sleep(100000);
        stoa_clock_sleep(test_below(&random, 2000000));
        kill(saver.pid, SIGKILL);
        test_output output = test_finish(&saver);
        cr_assert_eq(output.status, 128 + SIGKILL, "%s", output.err);
        test_output_release(&output);
        uint64_t tick = stoa_world_tick(world);
        ASSERT_SUCCESS(stoa_world_load(world, path, &err));
        cr_assert_gt(stoa_world_tick(world), tick);
    }
}

static bool loads(const char *bytes, size_t size) {
    remove(path); // Overwriting would make the file system flush each one to disk.
    FILE *file = fopen(path, "wb");
    cr_assert(file && fwrite(bytes, 1, size, file) == size && !fclose(file));
    stoa_error err;
    return stoa_world_load(world, path, &err) || !strstr(err.message, path);
}

Test(save, every_truncation_and_flipped_byte_is_refused) {
    step_world(world, 3);
    ASSERT_SUCCESS(stoa_world_save(world, path, NULL, &err));
    step_world(world, 1);
    uint64_t hash = stoa_world_hash(world);
    size_t size;
    char *bytes = test_scratch_read(&scratch, "colony.save", &size);
    for (size_t at = 0; at < size; at++) {
        cr_assert_not(loads(bytes, at), "cut to %zu bytes", at);
        char original = bytes[at];
        bytes[at] = (char)(original ^ 1 << at % 8);
        cr_assert_not(loads(bytes, size), "byte %zu flipped", at);
        bytes[at] = original;
    }
    cr_expect_not(loads(bytes, size + 1));
    cr_expect_eq(stoa_world_hash(world), hash);
    cr_expect(loads(bytes, size) && stoa_world_tick(world) == 3);
}

Test(save, a_refusal_gives_its_reason) {
    EXPECT_FAILURE(stoa_world_load(world, path, &err), "No such file");
    EXPECT_FAILURE(stoa_world_load(world, SAMPLES "/version1.demo", &err), "not a Stoa save");
    EXPECT_FAILURE(stoa_world_save(world, test_scratch_path(&scratch, "no/folder"), NULL, &err),
                   "cannot write");
    ASSERT_SUCCESS(stoa_world_save(world, path, NULL, &err));

    const colony_desc other_data = {.fingerprint = "other.wad"};
    stoa_world *other = colony_create(&other_data);
    EXPECT_FAILURE(stoa_world_load(other, path, &err), "not with this (other.wad)");
    stoa_world_destroy(other);
    other = stoa_world_create(&(stoa_world_desc){.tick_rate = 60}, NULL);
    EXPECT_FAILURE(stoa_world_load(other, path, &err), "35 ticks a second, not 60");
    stoa_world_destroy(other);
}

static const char *renumbered_name(void *context, uint32_t species) {
    return ((const char **)context)[species];
}

static bool find_renumbered(void *context, const char *name, uint32_t *species) {
    for (*species = 0; *species < 3; ++*species)
        if (strcmp(renumbered_name(context, *species), name) == 0) return true;
    return false;
}

Test(save, assets_are_matched_by_name_and_a_missing_one_leaves_the_world_untouched) {
    uint64_t saved = stoa_world_hash(world);
    uint8_t species = stoa_read_all(world, beast, NULL)->species;
    ASSERT_SUCCESS(stoa_world_save(world, path, NULL, &err));
    const char *names[] = {"moth", "ant", "beetle"};
    stoa_asset_kind kind = {
        .kind = "species", .name_of = renumbered_name, .find = find_renumbered, .context = names};
    ASSERT_SUCCESS(stoa_world_add_asset_kind(world, &kind, &err));
    ASSERT_SUCCESS(stoa_world_load(world, path, &err));
    cr_expect_eq(stoa_read_all(world, beast, NULL)->species, (species + 1) % 3);
    cr_expect_eq(stoa_world_hash(world), saved);

    names[0] = "wasp";
    step_world(world, 5);
    uint64_t running = stoa_world_hash(world);
    EXPECT_FAILURE(stoa_world_load(world, path, &err),
                   "beast.species: there is no species called \"moth\"");
    cr_expect_eq(stoa_world_hash(world), running);
}

Test(save, loading_mends_a_faulty_world) {
    ASSERT_SUCCESS(stoa_world_save(world, path, NULL, &err));
    stoa_add(world, stoa_spawn(world), weather, 0);
    cr_assert_not(stoa_world_step(world, NULL));
    ASSERT_SUCCESS(stoa_world_load(world, path, &err));
    step_world(world, 1);
}

// The figures also pin the simulation's bits across compilers and optimisation levels.
Test(save, the_stored_sample_of_version_1_loads_and_goes_on) {
    stoa_save *save = stoa_save_open(SAMPLES "/version1.save", NULL);
    cr_assert_not_null(save);
    cr_expect_str_eq(stoa_save_note(save), "tick 20 of seed 1");
    ASSERT_SUCCESS(stoa_world_restore(world, save, &err));
    cr_expect_eq(stoa_world_hash(world), 0x63ad43ad5e8196c0u, "%" PRIx64, stoa_world_hash(world));
    colony_run(world, "", 1, 500, NULL);
    cr_expect_eq(stoa_world_hash(world), 0x113d2c507b67dcd8u, "%" PRIx64, stoa_world_hash(world));
    stoa_save_close(save);
}

Test(save, a_dump_is_readable_yaml) {
    stoa_world_clear(world);
    stoa_entity id = stoa_spawn(world);
    stoa_add(world, id, place, {.1f, -2, 1 / 3.f});
    stoa_add(world, id, beast, 2, -7, id, "\"Zoë\"\033");
    stoa_add(world, id, sick, 0);
    stoa_emit(world, bite, .depth = 4);
    ASSERT_SUCCESS(stoa_world_save(world, path, &(stoa_save_desc){.note = "a: b\nc"}, &err));
    stoa_save *save = stoa_save_open(path, NULL);
    char *text = stoa_save_dump(save, NULL);
    static const char *const lines[] = {
        "  place:\n    0.0.3: {at: [0.1, -2, 0.33333334]}\n",
        "{species: \"moth\", food: -7, prey: 0.0.3, name: \"\\\"Zoë\\\"\\x1b\"}\n",
        "  sick:\n    0.0.3: {}\n",
        "  weather: {wind: 0}\n",
        "{victim: none, depth: 4}\n",
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        cr_expect_not_null(strstr(text, lines[i]), "%s is not in\n%s", lines[i], text);
    stoa_yaml *document;
    ASSERT_SUCCESS(document = stoa_yaml_parse("dump", text, strlen(text), &err));
    cr_expect_str_eq(stoa_yaml_find(stoa_yaml_root(document), "note")->text, "a: b\nc");
    stoa_yaml_destroy(document);
    free(text);
    stoa_save_close(save);
}
