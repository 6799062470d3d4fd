// Runs each test in a process of its own, as Criterion does. ThreadSanitizer makes a process that
// raced exit with 66.
#include "criterion/criterion.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_TESTS = 1024,
    PATIENCE_SECONDS = 300,
};

static stand_in_test tests[MAX_TESTS];
static int test_count;
static atomic_bool failed;

void stand_in_add(stand_in_test test) {
    if (test_count == MAX_TESTS) abort();
    tests[test_count++] = test;
}

void stand_in_fail(const char *file, int line, const char *condition) {
    failed = true;
    fprintf(stderr, "%s:%d: not so: %s", file, line, condition);
}

void stand_in_stop(void) {
    exit(failed);
}

void stand_in_skip(void) {
    fputs(" (skipped)\n", stderr);
    stand_in_stop();
}

// An argument picks the tests whose names contain it.
int main(int argc, char **argv) {
    int passes = 0, failures = 0;
    for (int i = 0; i < test_count; i++) {
        if (argc > 1 && !strstr(tests[i].full_name, argv[1])) continue;
        pid_t child = fork();
        if (!child) {
            alarm(PATIENCE_SECONDS);
            if (tests[i].init) tests[i].init();
            tests[i].run();
            if (tests[i].fini) tests[i].fini();
            stand_in_stop();
        }
        int status;
        bool passed = child > 0 && waitpid(child, &status, 0) == child && !status;
        fprintf(stderr, "%s %s\n", passed ? "passed" : "FAILED", tests[i].full_name);
        passes += passed;
        failures += !passed;
    }
    fprintf(stderr, "%d passed, %d failed\n", passes, failures);
    return failures || !passes;
}
