// A folder of one test's own. These helpers abort when the system refuses them, which fails the
// test.
#pragma once

#include <stoa/arena.h>

typedef struct test_scratch {
    char folder[256];
    stoa_arena arena; // Holds what the functions below return.
} test_scratch;

test_scratch test_scratch_create(void);

// Removes the folder and all that is in it.
void test_scratch_destroy(test_scratch *scratch);

const char *test_scratch_path(test_scratch *scratch, const char *name);

// Both make any folders in name, and return the file's path.
const char *test_scratch_write(test_scratch *scratch, const char *name, const void *bytes,
                               size_t size);
const char *test_scratch_text(test_scratch *scratch, const char *name, const char *text);

// Returns the file's contents, followed by a zero byte. size may be NULL.
char *test_scratch_read(test_scratch *scratch, const char *name, size_t *size);
