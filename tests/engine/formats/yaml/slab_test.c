#include "reading.h"
#include "sampling.h"

#include <stoa/storeys.h>

#include <math.h>
#include <stdio.h>

#define HALL "items:\n- {box: [0, 0, 512, 512], ceiling: 512, items: [{start: 1, at: [20, 20]}]}\n"

static stoa_storey storey_at(const stoa_map *map, float x, float y, float z, uint32_t ignored) {
    uint32_t sector = stoa_level_sector_at(map->level, (stoa_vec2){x, y});
    cr_assert_neq(sector, STOA_NONE);
    return stoa_storey_at(stoa_level_at_rest(map->level), (stoa_place){{x, y, z}, sector}, ignored);
}

static bool has_warning(const stoa_map *map, const char *words) {
    for (uint32_t i = 0; i < map->warnings.count; i++)
        if (strstr(map->warnings.lines[i], words)) return true;
    return false;
}

typedef struct scattered {
    int west, south, east, north, height;
    bool is_slab;
} scattered;

Test(slab, every_point_has_the_last_floor_and_all_the_slabs_that_cover_it) {
    enum {
        SHAPES = 14
    };
    for (uint64_t seed = 0; seed < 20; seed++) {
        test_random random = {seed};
        scattered shapes[SHAPES];
        char text[4096];
        int used = snprintf(text, sizeof text, HALL);
        for (int i = 0; i < SHAPES; i++) {
            int x = 32 * (int)test_below(&random, 12), y = 32 * (int)test_below(&random, 12);
            scattered *at = &shapes[i];
            *at = (scattered){x,       y, x + 32 + 32 * (int)test_below(&random, 4),
                              y + 128, i, test_below(&random, 2)};
            if (at->is_slab) at->height = 64 + 24 * i;
            used += snprintf(text + used, sizeof text - (size_t)used,
                             "- {box: [%d, %d, %d, %d], %s: %d}\n", x, y, at->east, at->north,
                             at->is_slab ? "slab" : "floor", at->height);
        }
        stoa_map *map = read_level(text);
        for (int x = 16; x < 512; x += 32) {
            for (int y = 16; y < 512; y += 32) {
                int floor = 0;
                for (const scattered *at = shapes; at < shapes + SHAPES; at++) {
                    bool covers = x > at->west && x < at->east && y > at->south && y < at->north;
                    if (covers && !at->is_slab) floor = at->height;
                    stoa_storey storey = storey_at(map, (float)x, (float)y, (float)at->height, 0);
                    if (at->is_slab && covers != (storey.floor.height == at->height))
                        cr_assert_fail("seed %d at (%d, %d)", (int)seed, x, y);
                }
                if (storey_at(map, (float)x, (float)y, 30, 0).floor.height != floor)
                    cr_assert_fail("seed %d at (%d, %d)", (int)seed, x, y);
            }
        }
        stoa_map_destroy(map);
    }
}

Test(slab, slopes_turn_and_heights_rise_with_the_item) {
    stoa_map *map = read_level(HALL "- {at: [256, 256, 10], turn: 90, box: [0, -32, 128, 32], "
                                    "slab: {top: 100, bottom: 80, top_slope: [0.5, 0]}}");
    cr_expect_float_eq(storey_at(map, 256, 320, 400, 0).floor.height, 142, 0.01);
    cr_expect_float_eq(storey_at(map, 256, 320, 0, 0).ceiling.height, 122, 0.01);
    stoa_map_destroy(map);
}

Test(slab, water_fills_later_shapes_within_its_own) {
    stoa_map *map = read_level(HALL "- {box: [128, 128, 384, 384], floor: -64, water: -8}\n"
                                    "- {box: [200, 200, 300, 300], floor: -900}");
    stoa_place deep = {{250, 250, -890}, stoa_level_sector_at(map->level, (stoa_vec2){250, 250})};
    cr_expect_neq(stoa_slab_at(stoa_level_at_rest(map->level), deep, STOA_SLAB_LIQUID), STOA_NONE);
    cr_expect_eq(storey_at(map, 250, 250, 0, 0).floor.height, -8);
    cr_expect_eq(storey_at(map, 250, 250, 0, STOA_SLAB_PASSABLE).floor.height, -900);
    stoa_map_destroy(map);
}

Test(slab, things_stand_on_the_slab_that_they_name_and_never_in_one) {
    stoa_map *map = read_level("items:\n- {box: [0, 0, 512, 512], ceiling: 512, name: hall}\n"
                               "- {box: [0, 0, 256, 512], name: deck, slab: 128, items: [\n"
                               "    {actor: a, at: [10, 10], height: 4},\n"
                               "    {actor: b, at: [10, 10], in: hall}]}\n"
                               "- {actor: c, at: [10, 10], on: deck}\n"
                               "- {actor: d, at: [10, 10], height: 120}\n"
                               "- {box: [400, 0, 512, 512], slab: 40}\n"
                               "- {actor: e, at: [450, 10]}\n"
                               "- {start: 1, at: [450, 10]}\n");
    const float heights[] = {132, 0, 128, 128, 0, 40};
    for (uint32_t i = 0; i < 6; i++) cr_expect_eq(map->things[i].position.z, heights[i], "%u", i);
    cr_expect_eq(map->start.position.z, 40);
    cr_expect_eq(map->warnings.count, 0);
    stoa_map_destroy(map);
}

Test(slab, a_portal_still_leads_straight_through_where_slabs_cut_its_ends) {
    stoa_map *map =
        read_level("items:\n"
                   "- {name: a, box: [0, 0, 256, 256], edges: {east: {portal: [b, west]}}}\n"
                   "- {name: b, at: [1000, 0], turn: 30, box: [0, 0, 256, 256], edges: {west: "
                   "{portal: [a, east]}}}\n"
                   "- {box: [200, 50, 300, 90], slab: 100}\n"
                   "- {at: [1000, 0], turn: 30, box: [-20, 70, 40, 201], slab: 100}\n"
                   "- {start: 1, at: [20, 20]}");
    stoa_space space = stoa_level_at_rest(map->level);
    for (int y = 3; y < 256; y += 5) {
        stoa_place from = {{250, (float)y, 0},
                           stoa_level_sector_at(map->level, (stoa_vec2){250, (float)y})};
        stoa_place to = stoa_follow(space, from, (stoa_vec3){266, (float)y, 0}, NULL);
        cr_expect_float_eq(to.position.x, 1000 + 10 * sqrt(0.75) - y * 0.5, 0.05, "y = %d", y);
        cr_expect_float_eq(to.position.y, 5 + y * sqrt(0.75), 0.05, "y = %d", y);
    }
    stoa_map_destroy(map);
}

Test(slab, a_layer_in_the_air_of_a_taller_room_is_warned_of) {
    stoa_map *map =
        read_level(HALL "- {box: [-64, 200, 600, 264], layer: 1, floor: 128, headroom: 96}");
    cr_expect(has_warning(map, "test.yaml:3: ") && has_warning(map, "write `slab`"));
    stoa_map_destroy(map);
    map = read_level(HALL "- {box: [-64, 200, 600, 264], layer: 1, ceiling: 96}\n"
                          "- {box: [-64, 200, 600, 264], layer: 2, floor: 512, headroom: 96}");
    cr_expect_eq(map->warnings.count, 0);
    stoa_map_destroy(map);
}

Test(slab, mistakes_name_their_line) {
    const char *const mistakes[][2] = {
        {"{box: [0, 0, 9, 9], slab: {bottom: 4}}", "top"},
        {"{box: [0, 0, 9, 9], slab: {top: 4, bottom: 8}}", "above the `top`"},
        {"{box: [0, 0, 9, 9], slab: 4, solid: true}", "not both"},
        {"{box: [0, 0, 9, 9], slab: 4, edges: {east: {mirror: true}}}", "mirror: unknown key"},
        {"{box: [0, 0, 9, 9], slab: 4, items: [{actor: a, at: [20, 20]}]}", "outside the slab"},
        {"{box: [0, 0, 9, 9], name: a, items: [{actor: a, on: a}]}", "is no slab"},
        {"{box: [0, 0, 9, 9], water: deep}", "expected a number"},
        {"{box: [0, 0, 9, 9], gravity: -1}", "must be from 0"},
        {"{water: 4}", "a shape needs"},
        {"{box: [0, 0, 9, 9], slab: 4, repeat: {count: 65}}", "at most 64 slabs"},
    };
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        char text[512];
        snprintf(text, sizeof text, HALL "- %s", mistakes[i][0]);
        stoa_error err;
        cr_assert_null(try_level(text, strlen(text), &err), "%s", text);
        cr_expect(strstr(err.message, "test.yaml:3: ") && strstr(err.message, mistakes[i][1]), "%s",
                  err.message);
    }
}

Test(slab, the_items_of_a_thing_on_a_slab_are_on_it_too) {
    stoa_map *map =
        read_level(HALL "- {box: [64, 64, 256, 256], name: loft, slab: 128}\n"
                        "- {at: [99, 99], on: loft, items: [{name: flame, height: 30}]}\n");
    cr_expect_eq(map->things[map->thing_count - 1].position.z, 158);
    stoa_map_destroy(map);
}
