// Short ways to write a level of polygons in a test.
#pragma once

#include <criterion/criterion.h>
#include <stoa/polygons.h>

// Its edges are, from 0: south, east, north and west.
#define TEST_BOX(west, south, east, north)                                                         \
    .corners = (const stoa_vec2[]){{west, south}, {east, south}, {east, north}, {west, north}},    \
    .corner_count = 4

#define TEST_CORNERS(...)                                                                          \
    .corners = (const stoa_vec2[]){__VA_ARGS__},                                                   \
    .corner_count = sizeof((const stoa_vec2[]){__VA_ARGS__}) / sizeof(stoa_vec2)

#define TEST_HEIGHTS(low, high) .sector.floor.height = (low), .sector.ceiling.height = (high)

#define TEST_EDGE(...) .edges = &(const stoa_edge){__VA_ARGS__}, .edge_count = 1

// test_level_of({TEST_BOX(0, 0, 64, 64), TEST_HEIGHTS(0, 128)}, ...). Destroy it afterwards.
#define test_level_of(...)                                                                         \
    test_build_level((const stoa_polygon[]){__VA_ARGS__},                                          \
                     sizeof((const stoa_polygon[]){__VA_ARGS__}) / sizeof(stoa_polygon))

static inline stoa_level *test_build_level(const stoa_polygon *polygons, uint32_t count) {
    stoa_error err;
    stoa_level *level = stoa_polygons_build(
        &(stoa_polygons_desc){.polygons = polygons, .polygon_count = count}, &err);
    cr_assert_not_null(level, "%s", err.message);
    return level;
}
