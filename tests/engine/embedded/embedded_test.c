#include <criterion/criterion.h>
#include <stoa/file.h>
#include <stoa/private/embedded.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Test(embedded, every_file_is_found_and_equals_its_source) {
    size_t count;
    const stoa_embedded_file *files = stoa_embedded_list("", &count);
    cr_assert_gt(count, 0);
    for (const stoa_embedded_file *file = files; file < files + count; file++) {
        cr_expect_eq(stoa_embedded_find(file->path), file, "%s", file->path);
        char path[1024];
        snprintf(path, sizeof path, "%s/%s", TEST_SOURCE_DIR, file->path);
        size_t size;
        char *bytes = stoa_file_read(path, SIZE_MAX, &size, NULL);
        cr_expect(bytes && size == file->size && !memcmp(bytes, file->bytes, size + 1), "%s", path);
        free(bytes);
    }
}

Test(embedded, a_prefix_lists_files_but_finds_none) {
    size_t count;
    cr_expect_str_eq(stoa_embedded_list("shaders/present.", &count)->path, "shaders/present.frag");
    cr_expect_eq(count, 2);
    cr_expect_null(stoa_embedded_find("shaders/present."));
    stoa_embedded_list("zebra", &count);
    cr_expect_eq(count, 0);
}
