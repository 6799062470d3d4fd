#include "scratch.h"

#include "require.h"

#include <stoa/file.h>

#include <ftw.h>
#include <libgen.h>
#include <string.h>

test_scratch test_scratch_create(void) {
    test_scratch scratch = {0};
    const char *root = getenv("TMPDIR");
    snprintf(scratch.folder, sizeof scratch.folder, "%s/stoa-test-XXXXXX", root ? root : "/tmp");
    TEST_REQUIRE(mkdtemp(scratch.folder));
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void test_scratch_destroy(test_scratch *scratch) {
    TEST_REQUIRE(!nftw(scratch->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS));
    stoa_arena_release(&scratch->arena);
}

const char *test_scratch_path(test_scratch *scratch, const char *name) {
    const char *path = stoa_arena_print(&scratch->arena, "%s/%s", scratch->folder, name);
    TEST_REQUIRE(path);
    return path;
}

const char *test_scratch_write(test_scratch *scratch, const char *name, const void *bytes,
                               size_t size) {
    TEST_REQUIRE(stoa_folder_make(dirname((char *)test_scratch_path(scratch, name)), NULL));
    const char *path = test_scratch_path(scratch, name);
    FILE *file = fopen(path, "wb"); // Not stoa_file_write, which waits for the disk.
    TEST_REQUIRE(file && (!size || fwrite(bytes, size, 1, file)) && !fclose(file));
    return path;
}

const char *test_scratch_text(test_scratch *scratch, const char *name, const char *text) {
    return test_scratch_write(scratch, name, text, strlen(text));
}

char *test_scratch_read(test_scratch *scratch, const char *name, size_t *size) {
    size_t length;
    char *bytes = stoa_file_read(test_scratch_path(scratch, name), SIZE_MAX, &length, NULL);
    TEST_REQUIRE(bytes);
    char *copy = stoa_arena_copy(&scratch->arena, bytes, length + 1, 1);
    free(bytes);
    if (size) *size = length;
    return copy;
}
