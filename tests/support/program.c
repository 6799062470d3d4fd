#include "program.h"

#include "require.h"

#include <stoa/clock.h>

#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_ARGUMENTS = 64,
    PATIENCE_SECONDS = 120,
};

void test_become(const char *const *arguments) {
    const char *command[MAX_ARGUMENTS + 2] = {"env"};
    for (int i = 0; arguments[i]; i++) {
        TEST_REQUIRE(i < MAX_ARGUMENTS);
        command[i + 1] = arguments[i];
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int number = 1; number < SIGRTMIN; number++)
        signal(number, SIG_DFL); // Ignoring is inherited.
    execvp(command[0], (char *const *)command);
    _exit(127);
}

test_program test_start(const char *const *arguments) {
    test_program program = {.out_file = memfd_create("out", MFD_CLOEXEC),
                            .err_file = memfd_create("err", MFD_CLOEXEC)};
    program.pid = fork();
    TEST_REQUIRE(program.out_file >= 0 && program.err_file >= 0 && program.pid >= 0);
    if (program.pid) return program;

    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(program.out_file, STDOUT_FILENO);
    dup2(program.err_file, STDERR_FILENO);
    test_become(arguments);
}

static char *take_text(int file) {
    off_t size = lseek(file, 0, SEEK_END);
    char *text = calloc((size_t)size + 1, 1);
    TEST_REQUIRE(text && pread(file, text, (size_t)size, 0) == size);
    close(file);
    return text;
}

int test_wait(pid_t pid) {
    uint64_t deadline = stoa_clock_now() + PATIENCE_SECONDS * STOA_SECOND;
    int status;
    pid_t ended;
    while (!(ended = waitpid(pid, &status, WNOHANG))) {
        if (stoa_clock_now() > deadline) kill(pid, SIGKILL);
        stoa_clock_sleep(STOA_MILLISECOND);
    }
    TEST_REQUIRE(ended == pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

test_output test_finish(test_program *program) {
    int status = test_wait(program->pid);
    return (test_output){status, take_text(program->out_file), take_text(program->err_file)};
}

test_output test_run(const char *const *arguments) {
    test_program program = test_start(arguments);
    return test_finish(&program);
}

void test_output_release(test_output *output) {
    free(output->out);
    free(output->err);
    *output = (test_output){0};
}
