#include "scratch.h"

#include <criterion/criterion.h>
#include <stoa/private/pack_watcher.h>

#include <stdio.h>
#include <unistd.h>

static test_scratch scratch;
static stoa_pack_watcher *watcher;

static void arrive(void) {
    scratch = test_scratch_create();
    cr_assert(!chdir(scratch.folder));
}

static void leave(void) {
    stoa_pack_watcher_close(watcher);
    test_scratch_destroy(&scratch);
}

TestSuite(pack_watcher, .init = arrive, .fini = leave);

static void watch(const char *path) {
    stoa_pack_watcher_close(watcher);
    cr_assert(watcher = stoa_pack_watcher_open(&path, 1, NULL));
    cr_assert_not(stoa_pack_watcher_poll(watcher));
}

static bool sees_saving(const char *path) {
    test_scratch_text(&scratch, path, "text");
    return stoa_pack_watcher_poll(watcher);
}

Test(pack_watcher, sees_a_file_through_a_link_and_not_its_neighbours) {
    test_scratch_text(&scratch, "maps/a.wad", "");
    cr_assert(!symlink("maps/a.wad", "link.wad"));
    watch("link.wad");
    cr_expect_not(sees_saving("maps/b.wad"));
    cr_expect_not(sees_saving("notes"));
    cr_expect(sees_saving("maps/a.wad"));
    cr_assert(!rename("maps/b.wad", "maps/a.wad"));
    cr_expect(stoa_pack_watcher_poll(watcher));
    cr_expect_not(stoa_pack_watcher_poll(watcher));
}

Test(pack_watcher, sees_deep_into_a_folder_but_not_what_a_pack_leaves_out) {
    test_scratch_text(&scratch, "pack/a/b/c", "");
    test_scratch_text(&scratch, "pack/.git/index", "");
    watch("pack/");
    cr_expect_not(sees_saving("pack/.git/index"));
    cr_expect_not(sees_saving("pack/a/.c.swp"));
    cr_expect_not(sees_saving("pack/a/c~"));
    cr_expect(sees_saving("pack/a/b/c"));
    cr_assert(!unlink("pack/a/b/c"));
    cr_expect(stoa_pack_watcher_poll(watcher));
}

Test(pack_watcher, sees_a_build_remove_the_folder_above_and_make_it_again) {
    test_scratch_text(&scratch, "build/pack/a", "");
    watch("build/pack");
    cr_assert(!rename("build", "old"));
    cr_expect(stoa_pack_watcher_poll(watcher));
    watch("build/pack");
    cr_expect(sees_saving("build/pack/a"));
}
