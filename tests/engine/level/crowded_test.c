// A sector with hundreds of pillars has an index of its own, which must never change an answer.
#include "sampling.h"
#include "shapes.h"

#include <stoa/ray.h>
#include <stoa/space.h>

#include <math.h>

enum {
    ROWS = 12,
    SPACING = 256,
    RADIUS = 32, // Of a pillar, which is a diamond in the middle of its square.
    TRIALS = 4000,
};

static stoa_level *hall;
static test_random chance = {7};

static void build_hall(void) {
    static stoa_vec2 corners[ROWS * ROWS][4];
    stoa_polygon polygons[1 + ROWS * ROWS] = {
        {TEST_BOX(0, 0, ROWS * SPACING, ROWS * SPACING), TEST_HEIGHTS(0, 128)}};
    const stoa_vec2 diamond[4] = {{0, -RADIUS}, {RADIUS, 0}, {0, RADIUS}, {-RADIUS, 0}};
    for (int i = 0; i < ROWS * ROWS; i++) {
        int column = i % ROWS, row = i / ROWS;
        for (int k = 0; k < 4; k++)
            corners[i][k] = (stoa_vec2){diamond[k].x + ((float)column + 0.5f) * SPACING,
                                        diamond[k].y + ((float)row + 0.5f) * SPACING};
        polygons[1 + i] = (stoa_polygon){.corners = corners[i], .corner_count = 4, .solid = true};
    }
    hall = test_build_level(polygons, 1 + ROWS * ROWS);
}

static void clear_hall(void) {
    stoa_level_destroy(hall);
}

TestSuite(crowded, .init = build_hall, .fini = clear_hall);

// Coarse, so that many fall exactly on walls, corners and the edges of cells.
static stoa_vec2 any_point(void) {
    float x = 16 * (float)test_below(&chance, ROWS * SPACING / 16 + 1);
    return (stoa_vec2){x, 16 * (float)test_below(&chance, ROWS * SPACING / 16 + 1)};
}

static bool is_in_hall(stoa_vec2 point) {
    const float half = SPACING / 2.0f;
    return fabsf(fmodf(point.x, SPACING) - half) + fabsf(fmodf(point.y, SPACING) - half) >= RADIUS;
}

static bool touches(const stoa_wall *wall, stoa_box box) {
    return fminf(wall->start.x, wall->end.x) <= box.high.x &&
           fmaxf(wall->start.x, wall->end.x) >= box.low.x &&
           fminf(wall->start.y, wall->end.y) <= box.high.y &&
           fmaxf(wall->start.y, wall->end.y) >= box.low.y;
}

Test(crowded, points_and_boxes_find_what_trying_every_wall_finds) {
    for (int trial = 0; trial < TRIALS; trial++) {
        stoa_vec2 at = any_point();
        bool agrees = stoa_sector_contains(stoa_level_at_rest(hall), 0, at) == is_in_hall(at);
        float reach = 16 * (float)test_below(&chance, 12);
        stoa_box box = {{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}};
        uint32_t last = STOA_NONE;
        for (uint32_t wall = 0; wall < stoa_level_wall_count(hall); wall++)
            if (touches(&stoa_level_walls(hall)[wall], box))
                agrees &= (last = stoa_sector_next_wall(hall, 0, box, last)) == wall;
        if (!agrees || stoa_sector_next_wall(hall, 0, box, last) != STOA_NONE)
            cr_assert_fail("%g around (%g, %g)", reach, at.x, at.y);
    }
}

Test(crowded, a_limit_hides_no_wall_within_it) {
    int hits = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        stoa_vec2 from = any_point(), to = any_point();
        if (!is_in_hall(from)) continue;
        stoa_ray endless = stoa_ray_begin(stoa_level_at_rest(hall), 0, from.x, from.y,
                                          to.x - from.x, to.y - from.y);
        stoa_ray limited = endless;
        limited.limit = test_between(&chance, 0, 0.2);
        bool meets = stoa_ray_next_wall(&endless) && endless.t <= limited.limit;
        if (meets != (stoa_ray_next_wall(&limited) && limited.t <= limited.limit) ||
            (meets && limited.wall != endless.wall))
            cr_assert_fail("(%g, %g) to (%g, %g)", from.x, from.y, to.x, to.y);
        hits += meets;
    }
    cr_expect_gt(hits, TRIALS / 20);
}
