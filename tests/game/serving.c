#include "serving.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

const char *find_in_log(const test_program *program, const char *words) {
    static char log[16384];
    ssize_t size = pread(program->err_file, log, sizeof log - 1, 0);
    log[size > 0 ? size : 0] = '\0';
    return strstr(log, words);
}

stoa_address_text await_address(const test_program *server) {
    TEST_AWAIT(find_in_log(server, ": playing"));
    stoa_address_text address;
    const char *at = find_in_log(server, "127.0.0.1:");
    cr_assert(at, "it listens elsewhere");
    snprintf(address.text, sizeof address.text, "%.*s", (int)strcspn(at, "\n"), at);
    return address;
}

void expect_end(test_program *program, int status, const char *words) {
    test_output output = test_finish(program);
    cr_expect(output.status == status && strstr(status ? output.err : output.out, words),
              "expected %d and \"%s\", but got %d and\n%s%s", status, words, output.status,
              output.out, output.err);
    test_output_release(&output);
}
