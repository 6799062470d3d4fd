// Assertions and set-up that the tests of the core share.
#pragma once

#include <criterion/criterion.h>
#include <stoa/core.h>

#include <stdio.h>
#include <string.h>

// `call` takes &err, which this declares.
#define EXPECT_FAILURE(call, words)                                                                \
    do {                                                                                           \
        stoa_error err = {0};                                                                      \
        bool succeeded = (call);                                                                   \
        cr_expect(!succeeded && strstr(err.message, words), "expected \"%s\" but got \"%s\"",      \
                  words, succeeded ? "success" : err.message);                                     \
    } while (0)

#define ASSERT_SUCCESS(call)                                                                       \
    do {                                                                                           \
        stoa_error err = {0};                                                                      \
        bool succeeded = (call);                                                                   \
        cr_assert(succeeded, "%s", err.message);                                                   \
    } while (0)

#define WORLD_WITH(...) world_with((const stoa_type *const[]){STOA_TYPES(__VA_ARGS__), NULL})

static inline stoa_world *world_with(const stoa_type *const *types) {
    stoa_world *world = stoa_world_create(NULL, NULL);
    for (; *types; types++) ASSERT_SUCCESS(stoa_world_register(world, *types, &err));
    return world;
}

// ADD_SYSTEM(world, name, run, context, options...)
#define ADD_SYSTEM(world, ...) add_system(world, &(stoa_system_desc){.name = __VA_ARGS__})

static inline void add_system(stoa_world *world, const stoa_system_desc *desc) {
    ASSERT_SUCCESS(stoa_world_add_system(world, desc, &err));
}

static inline void step_world(stoa_world *world, int ticks) {
    while (ticks--) ASSERT_SUCCESS(stoa_world_step(world, &err));
}
