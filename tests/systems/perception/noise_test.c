#include "layers.h"
#include "maps.h"
#include "sampling.h"
#include "scratch.h"

#include <stoa/perception.h>
#include <stoa/vector_math.h>

#include <stdlib.h>
#include <string.h>

static test_map opened;
static stoa_space space;

static void close_map(void) {
    test_map_close(&opened);
}

TestSuite(noise, .fini = close_map);

static void open_level(const char *text) {
    test_scratch folder = test_scratch_create();
    opened = test_map_open(NULL, test_scratch_text(&folder, "level.yaml", text), NULL);
    test_scratch_destroy(&folder);
    space = stoa_level_at_rest(opened.map->level);
}

static stoa_place at(float x, float y) {
    return (stoa_place){{x, y, 0}, stoa_level_sector_at(space.level, (stoa_vec2){x, y})};
}

static bool floods(stoa_place from, stoa_place to) {
    bool *heard = calloc(stoa_level_sector_count(space.level), sizeof *heard);
    cr_assert(heard && stoa_noise_flood(space, from.sector, heard, NULL));
    bool reaches = heard[to.sector];
    free(heard);
    return reaches;
}

static void expect_distance(stoa_place from, stoa_place to, float expected) {
    float distance = stoa_noise_distance(space, from, to, INFINITY, NULL);
    cr_expect(distance == expected || fabsf(distance - expected) < 5, "%g, not %g", distance,
              expected);
    cr_expect_eq(floods(from, to), isfinite(expected) != 0);
}

Test(noise, it_goes_round_a_wall_and_no_further_than_its_range) {
    open_level(
        "items:\n- {box: [0, 0, 1000, 1000]}\n- {box: [400, 0, 600, 500], solid: true}\n"
        "- {box: [0, 300, 1000, 340], floor: 8}\n- {box: [400, 0, 600, 500], solid: true}\n");
    expect_distance(at(100, 600), at(900, 600), 800);
    expect_distance(at(100, 100), at(900, 100), 500 + 200 + 500);
    cr_expect(isinf(stoa_noise_distance(space, at(100, 100), at(900, 100), 1150, NULL)));
    cr_expect(isfinite(stoa_noise_distance(space, at(100, 100), at(900, 100), 1250, NULL)));
    cr_expect(isinf(stoa_noise_distance(space, at(100, 100), at(500, 100), INFINITY, NULL)));
}

Test(noise, a_shut_door_stops_it) {
    open_level("items:\n- {box: [0, 0, 500, 200]}\n- {box: [516, 0, 1000, 200], floor: -8}\n"
               "- {box: [500, 0, 516, 200], ceiling: 0}\n");
    expect_distance(at(100, 100), at(900, 100), INFINITY);
    stoa_sector_state states[8];
    memcpy(states, space.sectors, stoa_level_sector_count(space.level) * sizeof *states);
    states[at(508, 100).sector].ceiling = 2;
    space.sectors = states;
    expect_distance(at(100, 100), at(900, 100), 800);
}

Test(noise, it_passes_one_muffling_wall_but_goes_round_two) {
    open_level("items:\n- {box: [0, 0, 1000, 1000]}\n"
               "- {box: [400, 0, 600, 500], floor: 8, edges: {all: {muffles: true}}}\n"
               "- {box: [480, 80, 520, 120], floor: 16, edges: {all: {muffles: true}}}\n");
    expect_distance(at(100, 100), at(450, 100), 350);
    expect_distance(at(100, 100), at(500, 100), INFINITY);
    expect_distance(at(100, 100), at(900, 100), 500 + 200 + 500);
}

Test(noise, it_takes_a_portal) {
    open_level(
        "items:\n- {box: [0, 0, 3000, 200], name: hall, edges: {west: {portal: [hall, east]}}}\n");
    expect_distance(at(200, 100), at(2700, 100), 500);
    expect_distance(at(2700, 100), at(200, 100), 2500);
}

// A sector in several pieces carries the flood further than any way leads, so a few may differ.
Test(noise, on_a_real_map_its_distance_is_about_the_same_both_ways_and_agrees_with_the_flood) {
    opened = test_map_open("freedoom2.wad", NULL, "MAP01");
    space = stoa_level_at_rest(opened.map->level);
    test_random random = {3};
    int heard = 0, flooded = 0;
    for (int i = 0; i < 120; i++) {
        stoa_place ends[2];
        for (int k = 0; k < 2; k++) {
            const stoa_thing *thing =
                &opened.map->things[test_below(&random, opened.map->thing_count)];
            ends[k] = (stoa_place){thing->position, thing->sector};
        }
        float there = stoa_noise_distance(space, ends[0], ends[1], INFINITY, NULL);
        float back = stoa_noise_distance(space, ends[1], ends[0], INFINITY, NULL);
        bool reaches = floods(ends[0], ends[1]);
        heard += isfinite(there) != 0;
        flooded += reaches;
        cr_expect(there == back || fabsf(there - back) <= fminf(there, back) * 0.1f,
                  "%g there, and %g back", there, back);
        cr_expect_geq(there + 0.01f,
                      stoa_distance(stoa_xy(ends[0].position), stoa_xy(ends[1].position)));
        cr_expect(reaches || isinf(there));
    }
    cr_expect(heard > 15 && heard >= flooded * 95 / 100, "%d heard, of %d flooded", heard, flooded);
}

Test(noise, a_wall_of_slabs_stops_it_unless_they_leave_a_gap) {
    open_level("items:\n- {box: [0, 0, 600, 100], ceiling: 128}\n"
               "- {box: [200, 0, 216, 100], slab: {top: 128, bottom: 8}}\n"
               "- {box: [400, 0, 600, 100], floor: 8, ceiling: 128}\n"
               "- {box: [400, 0, 416, 100], slab: {top: 128, bottom: 0}}\n");
    expect_distance(at(50, 50), at(300, 50), 250);
    cr_expect_eq(stoa_noise_distance(space, at(50, 50), at(500, 50), INFINITY, NULL), INFINITY);
}

Test(noise, it_passes_a_plane_portal) {
    for (int shifted = 0; shifted < 2; shifted++) {
        stoa_vec3 by = shifted ? TEST_CELLAR_SHIFT : (stoa_vec3){0};
        stoa_level *level = test_room_over_cellar(by);
        space = stoa_level_at_rest(level);
        stoa_place upstairs = {{92, 256, 0}, 0}, below = {{92 + by.x, 256 + by.y, by.z - 200}, 2};
        expect_distance(upstairs, below, 200);
        expect_distance(below, upstairs, 200);
        stoa_level_destroy(level);
    }
}

// Three rooms in a row. A door that slides north fills the width of the middle one.
Test(noise, a_moving_door_stops_it_until_it_opens) {
    stoa_arena arena = {0};
    stoa_level_desc desc =
        test_plan_layers(&arena, (stoa_vec3){0},
                         TEST_POLYGONS({TEST_BOX(0, 0, 200, 100), TEST_HEIGHTS(0, 128)},
                                       {TEST_BOX(200, 0, 300, 100), TEST_HEIGHTS(0, 120)},
                                       {TEST_BOX(300, 0, 500, 100), TEST_HEIGHTS(0, 128)}));
    stoa_line_desc *lines = stoa_arena_take(&arena, desc.line_count + 4, sizeof *lines);
    memcpy(lines, desc.lines, desc.line_count * sizeof *lines);
    const stoa_vec2 door[] = {{240, -2}, {256, -2}, {256, 102}, {240, 102}};
    for (int i = 0; i < 4; i++)
        lines[desc.line_count++] = (stoa_line_desc){.start = door[i],
                                                    .end = door[(i + 1) % 4],
                                                    .front.sector = 1,
                                                    .start_group = 1,
                                                    .end_group = 1};
    desc.lines = lines;
    desc.groups = &(stoa_wall_group){.sector = 1, .shifts = {{0, 0}, {0, 90}}, .roams = true};
    desc.group_count = 1;
    stoa_level *level = stoa_level_create(&desc, NULL);
    cr_assert(level);
    stoa_sector_state *states =
        stoa_arena_copy(&arena, stoa_level_at_rest(level).sectors, 3, sizeof *states);
    space = (stoa_space){level, states};
    expect_distance(at(50, 20), at(450, 20), INFINITY);
    states[1].shift.y = 90;
    expect_distance(at(50, 20), at(450, 20), 400);
    states[1].shift.y = 20;
    expect_distance(at(210, 90), at(286, 90), 2 * sqrtf(30 * 30 + 72 * 72) + 16);
    stoa_level_destroy(level);
    stoa_arena_release(&arena);
}
