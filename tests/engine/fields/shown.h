// Values as text and back, for the tests to compare.
#pragma once

#include "caravan.h"
#include "expect.h"

#include <stdlib.h>

typedef struct shown {
    char text[2048];
} shown;

static inline shown show(const stoa_world *world, const stoa_type *type, const void *value,
                         const char *path) {
    stoa_arena arena = {0};
    stoa_value part = stoa_value_find(stoa_value_of(type, value), path);
    shown result;
    snprintf(result.text, sizeof result.text, "%s",
             part.shape ? stoa_value_yaml(world, part, &arena) : "absent");
    stoa_arena_release(&arena);
    return result;
}

#define EXPECT_SHOWN(world, T, value, path, expected)                                              \
    do {                                                                                           \
        shown got = show(world, stoa_type_of(T), value, path);                                     \
        cr_expect(!strcmp(got.text, expected), "%s is %s, not %s", path, got.text, expected);      \
    } while (0)

static inline bool read_text(const stoa_world *world, const stoa_type *type, const char *text,
                             void *value, stoa_error *err) {
    stoa_yaml *document = stoa_yaml_parse("a.yaml", text, strlen(text), err);
    bool read = document && stoa_world_read_yaml(world, type, stoa_yaml_root(document), value, err);
    stoa_yaml_destroy(document);
    return read;
}

static inline bool reload(const stoa_world *from, stoa_world *to, stoa_error *err) {
    size_t size;
    void *bytes = stoa_world_save_bytes(from, NULL, &size, err);
    stoa_save *save = bytes ? stoa_save_open_bytes("old", bytes, size, err) : NULL;
    free(bytes);
    bool restored = save && stoa_world_restore(to, save, err);
    stoa_save_close(save);
    return restored;
}

// Makes so much garbage that the next tick frees all lists that no value holds.
static inline void force_collection(stoa_world *world) {
    STOA_LIST(uint8_t) litter = {0};
    stoa_list_assign(world, &litter, NULL, 4 << 20);
    step_world(world, 1);
}
