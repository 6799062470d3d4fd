// Runs another program and keeps what it prints.
#pragma once

#include <sys/types.h>

// A list of arguments that ends in NULL. As with env(1), leading NAME=VALUE and "-u", NAME
// arguments change the program's environment.
#define TEST_ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct test_program {
    pid_t pid;
    int out_file, err_file;
} test_program;

typedef struct test_output {
    int status; // The exit status, or 128 plus the signal that ended the program.
    char *out, *err;
} test_output;

// The program is killed when the calling thread ends, so a failed test leaves nothing running.
test_program test_start(const char *const *arguments);

// Waits for the program to end. One that is still running after two minutes is killed.
test_output test_finish(test_program *program);

// Both of the above: test_run(TEST_ARGS("echo", "hello")).
test_output test_run(const char *const *arguments);

void test_output_release(test_output *output);

// For those who fork by themselves: the child's last step, and the parent's wait for its status.
_Noreturn void test_become(const char *const *arguments);
int test_wait(pid_t pid);
