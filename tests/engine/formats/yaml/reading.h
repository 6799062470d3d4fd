#pragma once

#include <criterion/criterion.h>
#include <stoa/map.h>

#include <string.h>

// Loads text as the file levels/test.yaml. On failure, fills err and returns NULL.
static inline stoa_map *try_level(const char *text, size_t size, stoa_error *err) {
    stoa_packs *packs = stoa_packs_create(err);
    stoa_pack_file file = {"levels/test.yaml", text, size};
    cr_assert(packs && stoa_packs_add_memory(packs, "a pack", &file, 1, err));
    stoa_map *map = stoa_map_load(packs, 0, err);
    stoa_packs_destroy(packs);
    return map;
}

static inline stoa_map *read_level(const char *text) {
    stoa_error err;
    stoa_map *map = try_level(text, strlen(text), &err);
    cr_assert_not_null(map, "%s", err.message);
    return map;
}
