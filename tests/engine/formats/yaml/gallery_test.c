#include "maps.h"
#include "scratch.h"

#include <stoa/file.h>
#include <stoa/map_tools.h>

#include <stdlib.h>
#include <string.h>

static void expect_faultless(test_map *opened, uint32_t index) {
    test_map_enter(opened, index);
    stoa_map *map = opened->map;
    cr_assert(stoa_map_check(map, NULL));
    for (uint32_t i = 0; i < map->warnings.count; i++)
        cr_expect_fail("%s: %s", map->name, map->warnings.lines[i]);
    cr_expect_eq(map->unsupported.count, 0);
}

Test(gallery, needs_only_the_built_in_art_and_has_no_faults) {
    test_map opened =
        test_packs_open(TEST_SOURCE_DIR "/assets", TEST_SOURCE_DIR "/game/gallery/pack");
    cr_assert_eq(stoa_packs_map_count(opened.packs), 7);
    for (uint32_t i = 0; i < 6; i++) expect_faultless(&opened, i);
    test_map_close(&opened);
}

static void expect_faultless_example(const char *manual) {
    stoa_error err;
    test_scratch scratch = test_scratch_create();
    size_t size;
    char *page = stoa_file_read(manual, 1 << 20, &size, &err);
    cr_assert_not_null(page, "%s", err.message);
    const char *text = strstr(page, "```yaml\n") + strlen("```yaml\n");
    const char *path =
        test_scratch_write(&scratch, "court.yaml", text, (size_t)(strstr(text, "```") - text));
    free(page);
    test_map opened = test_packs_open(TEST_SOURCE_DIR "/assets", path);
    expect_faultless(&opened, 0);
    test_map_close(&opened);
    test_scratch_destroy(&scratch);
}

Test(gallery, the_first_levels_of_the_manual_have_no_faults) {
    expect_faultless_example(TEST_SOURCE_DIR "/docs/levels.md");
    expect_faultless_example(TEST_SOURCE_DIR "/docs/moving-walls.md");
}
