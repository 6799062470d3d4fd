#include "maps.h"
#include "sampling.h"
#include "scratch.h"

#include <stoa/perception.h>
#include <stoa/vector_math.h>

#include <stdlib.h>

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
