// libFuzzer's entry points. STOA_FUZZ_TARGET picks the target, and the seeds are first written to
// the folder STOA_FUZZ_SEEDS. With no target chosen, this lists them.
#include "require.h"
#include "targets.h"

#include <stoa/file.h>

#include <string.h>

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const fuzz_target *chosen;

static void write_seeds(const char *folder) {
    stoa_arena arena = {0};
    TEST_REQUIRE(stoa_folder_make(folder, NULL));
    for (const sample_file *seed = chosen->seeds(&arena); seed->name; seed++)
        TEST_REQUIRE(stoa_file_write(stoa_arena_print(&arena, "%s/%s", folder, seed->name),
                                     seed->contents.data, seed->contents.size, NULL));
    stoa_arena_release(&arena);
}

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count, (void)arguments;
    const char *name = getenv("STOA_FUZZ_TARGET"), *folder = getenv("STOA_FUZZ_SEEDS");
    for (const fuzz_target *target = fuzz_targets; target->name; target++) {
        if (!name) puts(target->name);
        if (name && strcmp(target->name, name) == 0) chosen = target;
    }
    if (name && !chosen) fprintf(stderr, "No target is called %s.\n", name);
    if (!chosen) exit(name ? 2 : 0);
    if (folder) write_seeds(folder);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    chosen->run(data, size);
    return 0;
}
