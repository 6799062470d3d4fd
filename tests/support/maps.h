// Opens a map with its art. A test that includes this links stoa::formats.
#pragma once

#include <criterion/criterion.h>
#include <stoa/art.h>

#define TEST_FREEDOOM_WADS ((const char *const[]){"freedoom1.wad", "freedoom2.wad", "freedm.wad"})

static inline void test_needs_freedoom(void) {
    stoa_arena scratch = {0};
    bool found = stoa_packs_find_base("freedoom2.wad", &scratch, NULL);
    stoa_arena_release(&scratch);
    if (!found) cr_skip_test("Freedoom is not installed");
}

typedef struct test_map {
    stoa_packs *packs;
    stoa_art *library;
    stoa_map *map;
    stoa_map_art art;
} test_map;

// Opens a base pack and a file on top of it, either of which may be NULL, but no map yet.
static inline test_map test_packs_open(const char *base, const char *file) {
    stoa_error err;
    test_map opened = {.packs = stoa_packs_create(&err)};
    cr_assert(opened.packs && (!base || stoa_packs_add_base(opened.packs, base, &err)) &&
                  (!file || stoa_packs_add(opened.packs, file, &err)) &&
                  (opened.library = stoa_art_create(opened.packs, &err)),
              "%s", err.message);
    return opened;
}

// Loads a map by its index in the listing, in place of the one before.
static inline void test_map_enter(test_map *opened, uint32_t index) {
    stoa_error err;
    stoa_map_destroy(opened->map);
    opened->map = stoa_map_load(opened->packs, index, &err);
    cr_assert(opened->map && stoa_art_for_map(opened->library, opened->map, &opened->art, &err),
              "%s", err.message);
}

// test_map_open("freedoom2.wad", NULL, "MAP01"). With no name, it opens the last map.
static inline test_map test_map_open(const char *base, const char *file, const char *name) {
    stoa_error err;
    test_map opened = test_packs_open(base, file);
    uint32_t index = stoa_packs_map_count(opened.packs) - 1;
    cr_assert(!name || stoa_packs_find_map(opened.packs, name, &index, &err), "%s", err.message);
    test_map_enter(&opened, index);
    return opened;
}

static inline void test_map_close(test_map *opened) {
    stoa_map_destroy(opened->map);
    stoa_art_destroy(opened->library);
    stoa_packs_destroy(opened->packs);
}
