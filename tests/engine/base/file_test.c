#include "program.h"
#include "scratch.h"

#include <criterion/criterion.h>
#include <stoa/clock.h>
#include <stoa/private/file.h>

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static size_t count_entries(test_scratch *scratch) {
    size_t count;
    cr_assert_not_null(stoa_folder_list(scratch->folder, &scratch->arena, &count, NULL));
    return count;
}

Test(file, reads_back_what_was_written_and_leaves_nothing_else) {
    test_scratch scratch = test_scratch_create();
    const char *path = test_scratch_path(&scratch, "a file");
    for (size_t length = 0; length <= 4; length += 4) {
        cr_assert(stoa_file_write(path, "a\0bc", length, NULL));
        size_t size;
        char *bytes = stoa_file_read(path, length, &size, NULL);
        cr_expect(bytes && size == length && !memcmp(bytes, "a\0bc", size) && !bytes[size]);
        free(bytes);
    }
    cr_expect_eq(count_entries(&scratch), 1);
    test_scratch_destroy(&scratch);
}

Test(file, a_failed_read_names_the_path_and_the_cause) {
    test_scratch scratch = test_scratch_create();
    const struct {
        const char *path;
        stoa_status code;
    } cases[] = {
        {test_scratch_path(&scratch, "missing"), STOA_ERR_NOT_FOUND},
        {scratch.folder, STOA_ERR_IO},
        {test_scratch_text(&scratch, "long", "12345"), STOA_ERR_LIMIT},
        {"/dev/zero", STOA_ERR_LIMIT},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        stoa_error err;
        size_t size;
        cr_assert_null(stoa_file_read(cases[i].path, 4, &size, &err));
        cr_expect(err.code == cases[i].code && strstr(err.message, cases[i].path), "%s",
                  err.message);
    }
    test_scratch_destroy(&scratch);
}

Test(file, reads_a_long_pipe_to_its_end) {
    test_scratch scratch = test_scratch_create();
    const char *path = test_scratch_path(&scratch, "pipe");
    cr_assert(!mkfifo(path, 0600));
    test_program writer = test_start(TEST_ARGS("sh", "-c", "seq 100000 > \"$0\"", path));
    size_t size;
    char *text = stoa_file_read(path, 1 << 20, &size, NULL);
    cr_assert_not_null(text);
    cr_expect_eq(size, 588895);
    cr_expect_str_eq(text + size - 7, "100000\n");
    free(text);
    test_output output = test_finish(&writer);
    cr_expect_eq(output.status, 0);
    test_output_release(&output);
    test_scratch_destroy(&scratch);
}

Test(file, a_write_that_runs_out_of_room_keeps_the_old_contents) {
    test_scratch scratch = test_scratch_create();
    const char *path = test_scratch_text(&scratch, "save", "old");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
    stoa_error err;
    bool written = stoa_file_write(path, "too long", 8, &err);
    setrlimit(RLIMIT_FSIZE, &before);
    cr_expect(!written && strstr(err.message, path));
    cr_expect_str_eq(test_scratch_read(&scratch, "save", NULL), "old");
    cr_expect_eq(count_entries(&scratch), 1);
    test_scratch_destroy(&scratch);
}

Test(file, a_write_keeps_links_permissions_and_pipes) {
    test_scratch scratch = test_scratch_create();
    const char *real = test_scratch_text(&scratch, "real", "old");
    const char *link = test_scratch_path(&scratch, "link");
    cr_assert(!chmod(real, 0600) && !symlink("real", link));
    cr_assert(stoa_file_write(link, "new", 3, NULL));
    cr_expect_str_eq(test_scratch_read(&scratch, "real", NULL), "new");
    struct stat status;
    cr_expect(!stat(real, &status) && (status.st_mode & 0777) == 0600);

    const char *pipe = test_scratch_path(&scratch, "pipe");
    cr_assert(!mkfifo(pipe, 0600));
    int reader = open(pipe, O_RDONLY | O_NONBLOCK);
    char heard[4] = "";
    cr_expect(stoa_file_write(pipe, "new", 3, NULL) && read(reader, heard, 3) == 3);
    cr_expect_str_eq(heard, "new");
    close(reader);
    test_scratch_destroy(&scratch);
}

Test(file, the_stamp_changes_with_the_file_and_only_then) {
    test_scratch scratch = test_scratch_create();
    cr_expect_eq(stoa_file_stamp(test_scratch_path(&scratch, "level")), 0);
    const char *path = test_scratch_text(&scratch, "level", "one");
    uint64_t first = stoa_file_stamp(path);
    stoa_clock_sleep(20 * STOA_MILLISECOND); // File times are coarse.
    cr_expect(first && stoa_file_stamp(path) == first);
    test_scratch_text(&scratch, "level", "two");
    cr_expect_neq(stoa_file_stamp(path), first);
    test_scratch_destroy(&scratch);
}

Test(folder, lists_in_byte_order_without_following_links) {
    test_scratch scratch = test_scratch_create();
    test_scratch_text(&scratch, "b/deep/inner", "");
    test_scratch_text(&scratch, "Z", "12345");
    const char *link = test_scratch_path(&scratch, "a");
    cr_assert(!symlink("b", link));
    size_t count;
    const stoa_folder_entry *entries =
        stoa_folder_list(scratch.folder, &scratch.arena, &count, NULL);
    cr_assert(entries && count == 3);
    cr_expect(!strcmp(entries[0].name, "Z") && entries[0].kind == STOA_FILE_REGULAR);
    cr_expect_eq(entries[0].size, 5);
    cr_expect(!strcmp(entries[1].name, "a") && entries[1].kind == STOA_FILE_OTHER);
    cr_expect(!strcmp(entries[2].name, "b") && entries[2].kind == STOA_FILE_FOLDER);
    cr_expect_eq(stoa_file_kind_of(link), STOA_FILE_FOLDER);
    cr_expect_not(stoa_folder_make(test_scratch_path(&scratch, "Z"), NULL));
    test_scratch_destroy(&scratch);
}

Test(clock, a_sleep_is_never_short) {
    uint64_t start = stoa_clock_now();
    stoa_clock_sleep(3 * STOA_MILLISECOND);
    cr_expect_geq(stoa_clock_now() - start, 3 * STOA_MILLISECOND);
}
