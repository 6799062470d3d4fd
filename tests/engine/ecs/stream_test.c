// Files whose checksum is right but whose contents are not, as a faulty writer would make them.
#include "colony.h"
#include "expect.h"
#include "sampling.h"
#include "scratch.h"
#include "store/stream.h"

#include <stoa/file.h>

#include <stdlib.h>
#include <xxhash.h>

static void use_save(stoa_world *world, const char *path) {
    stoa_save *save = stoa_save_open(path, NULL);
    if (!save) return;
    free(stoa_save_dump(save, NULL));
    uint64_t hash = stoa_world_hash(world);
    if (!stoa_world_restore(world, save, NULL)) cr_assert_eq(stoa_world_hash(world), hash);
    stoa_save_close(save);
    // Every row must belong to a living entity.
    for (stoa_query query = stoa_each(world, place); stoa_next_span(&query);
         query = stoa_each(world, place)) {
        cr_assert(stoa_alive(world, query.ids[0]));
        stoa_destroy(world, query.ids[0]);
    }
}

static void use_demo(stoa_world *world, const char *path) {
    stoa_demo *demo = stoa_demo_open(path, NULL);
    if (!demo) return;
    stoa_runner *runner = stoa_runner_create(world, &(stoa_runner_desc){.workers = 1}, NULL);
    stoa_runner_run(runner, &(stoa_run_desc){.replay = demo}, NULL);
    cr_assert(stoa_world_check(world, NULL) && stoa_world_tick(world) <= stoa_demo_ticks(demo));
    stoa_runner_destroy(runner);
    stoa_demo_destroy(demo);
}

static void spoil(const char *sample, const char *kind, void (*use)(stoa_world *, const char *)) {
    test_random random = {5};
    test_scratch scratch = test_scratch_create();
    const char *path = test_scratch_path(&scratch, kind);
    const colony_desc desc = {.seed = 1};
    const stoa__file_format format = {kind, 1};
    size_t size;
    unsigned char *file = stoa_file_read(sample, 1 << 20, &size, NULL);
    for (int round = 0; round < (test_full() ? 5000 : 120); round++) {
        stoa__buffer stream = {0}, block = {0};
        ASSERT_SUCCESS(stoa__unpack_block(format, file, size, &stream, &err));
        uint32_t at = test_below(&random, round % 3 ? (uint32_t)stream.size : 200);
        if (round % 8 == 0)
            stream.size = at;
        else
            stream.bytes[at] ^= (unsigned char)(1 << test_below(&random, 8));
        ASSERT_SUCCESS(stoa__pack_block(format, &stream, &block, &err));
        test_scratch_write(&scratch, kind, block.bytes, block.size);
        free(block.bytes);
        free(stream.bytes);
        stoa_world *world = colony_create(&desc);
        use(world, path);
        stoa_world_destroy(world);
    }
    free(file);
    test_scratch_destroy(&scratch);
}

Test(stream, a_malformed_save_is_refused_or_gives_a_consistent_world) {
    spoil(SAMPLES "/version1.save", "save", use_save);
}

Test(stream, a_malformed_demo_is_refused_or_ends) {
    spoil(SAMPLES "/version1.demo", "demo", use_demo);
}

Test(stream, a_later_version_is_refused_by_number) {
    size_t size;
    char *bytes = stoa_file_read(SAMPLES "/version1.save", 1 << 20, &size, NULL);
    cr_assert_not_null(bytes);
    bytes[12] = 99;
    uint64_t checksum = XXH3_64bits(bytes, size - sizeof checksum);
    memcpy(bytes + size - sizeof checksum, &checksum, sizeof checksum);
    test_scratch scratch = test_scratch_create();
    EXPECT_FAILURE(stoa_save_open(test_scratch_write(&scratch, "new.save", bytes, size), &err),
                   "new.save: version 99 needs a newer Stoa");
    test_scratch_destroy(&scratch);
    free(bytes);
}
