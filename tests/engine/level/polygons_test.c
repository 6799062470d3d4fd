#include "shapes.h"
#include "soundness.h"

#include <math.h>
#include <string.h>

enum {
    MOST_POLYGONS = 24,
    MOST_CORNERS = 9
};

typedef struct scatter {
    stoa_vec2 corners[MOST_POLYGONS][MOST_CORNERS];
    stoa_polygon polygons[MOST_POLYGONS];
    uint32_t count;
} scatter;

// Boxes and diamonds on a coarse grid share edges and meet in T-junctions; stars cross anywhere.
static void random_shape(test_random *random, stoa_vec2 *corners, stoa_polygon *polygon) {
    float numbers[4];
    for (int i = 0; i < 4; i++) numbers[i] = 32 * (float)(1 + test_below(random, i < 2 ? 12 : 4));
    float x = numbers[0], y = numbers[1], w = numbers[2], h = numbers[3];
    const stoa_vec2 shapes[2][4] = {{{x, y}, {x + w, y}, {x + w, y + h}, {x, y + h}},
                                    {{x - w, y}, {x, y + h}, {x + w, y}, {x, y - h}}};
    uint32_t kind = test_below(random, 3);
    *polygon =
        (stoa_polygon){.corners = corners, .corner_count = 4, .solid = test_below(random, 5) == 0};
    if (kind < 2) {
        memcpy(corners, shapes[kind], sizeof shapes[kind]);
        return;
    }
    polygon->corner_count = 4 + test_below(random, MOST_CORNERS - 3);
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        double angle = 2 * M_PI * (i + test_between(random, 0, 0.8)) / polygon->corner_count;
        double radius = test_between(random, 20, 150);
        corners[i] =
            (stoa_vec2){x + (float)(radius * cos(angle)), y + (float)(radius * sin(angle))};
    }
}

// By counting crossings. Sets *near if the point is too close to an edge to be judged.
static bool covers(const stoa_polygon *polygon, stoa_vec2 point, bool *near) {
    bool inside = false;
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        stoa_vec2 a = polygon->corners[i], b = polygon->corners[(i + 1) % polygon->corner_count];
        double across = (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
        *near |= fabs(across) < 4 * STOA_POLYGON_GRID * hypotf(b.x - a.x, b.y - a.y);
        if ((a.y > point.y) != (b.y > point.y) && (across > 0) == (b.y > a.y)) inside = !inside;
    }
    return inside;
}

static void expect_last_polygon_wins(const scatter *scatter, const stoa_plan *plan,
                                     const stoa_level *level, stoa_vec2 point) {
    uint32_t expected = STOA_NONE;
    bool near = false;
    for (uint32_t i = 0; i < scatter->count; i++)
        if (covers(&scatter->polygons[i], point, &near)) expected = plan->sectors[i];
    if (near) return;
    bool right = stoa_level_sector_at(level, point) == expected;
    for (uint32_t sector = 0; sector < stoa_level_sector_count(level); sector++)
        right &=
            stoa_sector_contains(stoa_level_at_rest(level), sector, point) == (sector == expected);
    if (!right) cr_assert_fail("(%g, %g) should be in sector %u alone", point.x, point.y, expected);
}

// A wall between two open polygons that came out solid would have a sector just behind it.
static void expect_rock_behind_solid_walls(const stoa_level *level) {
    for (uint32_t i = 0; i < stoa_level_wall_count(level); i++) {
        const stoa_wall *wall = &stoa_level_walls(level)[i];
        cr_assert_eq(wall->flags & STOA_WALL_MENDED, 0);
        double x = wall->end.x - wall->start.x, y = wall->end.y - wall->start.y,
               reach = 1e-4 / hypot(x, y);
        stoa_vec2 behind = {(float)(wall->start.x + 0.43 * x - reach * y),
                            (float)(wall->start.y + 0.43 * y + reach * x)};
        if (wall->behind == STOA_NONE && hypot(x, y) > 1)
            cr_assert_eq(stoa_level_sector_at(level, behind), STOA_NONE);
    }
}

Test(polygons, random_ones_tile_their_union_and_the_last_wins) {
    for (uint64_t seed = 0; seed < (test_full() ? 5000u : 100u); seed++) {
        test_random random = {seed};
        scatter scatter = {.count = 1 + test_below(&random, MOST_POLYGONS)};
        for (uint32_t i = 0; i < scatter.count; i++)
            random_shape(&random, scatter.corners[i], &scatter.polygons[i]);
        scatter.polygons[scatter.count - 1].solid = false;
        stoa_arena arena = {0};
        stoa_plan plan;
        stoa_error err;
        stoa_polygons_desc desc = {.polygons = scatter.polygons, .polygon_count = scatter.count};
        cr_assert(stoa_polygons_plan(&desc, &arena, &plan, &err), "%s", err.message);
        stoa_level *level = stoa_level_create(&plan.level, NULL);
        expect_sound_walls(level);
        expect_rock_behind_solid_walls(level);
        cr_assert_eq(count_leaks(level, &random, 50), 0, "seed %lu", seed);
        for (int i = 0; i < 500; i++) {
            float x = (float)test_between(&random, -130, 550);
            expect_last_polygon_wins(&scatter, &plan, level,
                                     (stoa_vec2){x, (float)test_between(&random, -130, 550)});
        }
        stoa_level_destroy(level);
        stoa_arena_release(&arena);
    }
}

static uint32_t count_openings(const stoa_level *level) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < stoa_level_wall_count(level); i++)
        count += stoa_level_walls(level)[i].behind != STOA_NONE;
    return count / 2;
}

Test(polygons, a_corridor_that_ends_on_a_diagonal_wall_opens_it) {
    stoa_level *level =
        test_level_of({TEST_CORNERS({0, 0}, {300, 100}, {0, 300})},
                      {TEST_CORNERS({100, 100.0f / 3}, {200, 200.0f / 3}, {200, -99}, {100, -99})});
    cr_expect_eq(count_openings(level), 1);
    cr_expect_eq(stoa_level_wall_count(level), 9);
    stoa_level_destroy(level);
}

Test(polygons, a_covered_polygon_leaves_no_trace) {
    stoa_level *level = test_level_of({TEST_BOX(10, 0, 20, 50)}, {TEST_BOX(0, 0, 100, 100)});
    cr_expect(stoa_level_sector_count(level) == 1 && stoa_level_wall_count(level) == 4);
    stoa_level_destroy(level);
}

Test(polygons, layers_join_only_where_their_heights_overlap) {
    for (int apart = 0; apart < 2; apart++) {
        stoa_level *level = test_level_of(
            {TEST_BOX(0, 0, 100, 100), TEST_HEIGHTS(0, 100)},
            {TEST_BOX(100, 20, 200, 80), TEST_HEIGHTS(apart ? 100 : 50, 200), .layer = 1});
        expect_sound_walls(level);
        cr_expect_eq(count_openings(level), apart ? 0 : 1);
        stoa_level_destroy(level);
    }
}

Test(polygons, a_texture_wraps_around_a_pillar_with_one_seam) {
    stoa_level *level =
        test_level_of({TEST_BOX(-99, -99, 99, 99)},
                      {TEST_CORNERS({30, 0}, {0, 40}, {-30, 0}, {0, -40}), .solid = true});
    int seams = 0;
    uint32_t first =
        stoa_level_walls(level)[0].start.x == 99 || stoa_level_walls(level)[0].start.x == -99 ? 4
                                                                                              : 0;
    const stoa_wall_look *looks = stoa_level_wall_looks(level) + first;
    for (int i = 0; i < 4; i++)
        seams += looks[i].middle.offset.x + 50 != looks[(i + 1) % 4].middle.offset.x;
    cr_expect_eq(seams, 1);
    stoa_level_destroy(level);
}

Test(polygons, a_texture_runs_on_along_the_treads_of_a_slanting_stair) {
    stoa_level *level = test_level_of({TEST_CORNERS({0, 0}, {40, 30}, {40, 130}, {0, 100})},
                                      {TEST_CORNERS({40, 30}, {80, 60}, {80, 160}, {40, 130})});
    const stoa_wall *walls = stoa_level_walls(level);
    const stoa_wall_look *looks = stoa_level_wall_looks(level);
    int joints = 0;
    for (uint32_t a = 0; a < stoa_level_wall_count(level); a++)
        for (uint32_t b = 0; b < stoa_level_wall_count(level); b++) {
            if (walls[a].sector == walls[b].sector || walls[a].behind != STOA_NONE ||
                walls[b].behind != STOA_NONE || walls[a].end.x != walls[b].start.x ||
                walls[a].end.y != walls[b].start.y)
                continue;
            joints++;
            cr_expect_eq(looks[a].middle.offset.x + 50, looks[b].middle.offset.x);
        }
    cr_expect_eq(joints, 2);
    stoa_level_destroy(level);
}

static void expect_refusal(stoa_polygon second, const char *words) {
    const stoa_polygon polygons[] = {{TEST_BOX(0, 0, 100, 100)}, second};
    stoa_error err;
    cr_assert_null(
        stoa_polygons_build(&(stoa_polygons_desc){.polygons = polygons, .polygon_count = 2}, &err));
    cr_expect_not_null(strstr(err.message, words), "%s", err.message);
}

// Long thin boxes, half of them across the other half.
static stoa_level *build_weave(uint32_t count, stoa_error *err) {
    stoa_arena arena = {0};
    stoa_polygon *polygons = stoa_arena_take(&arena, count, sizeof *polygons);
    stoa_vec2 *corners = stoa_arena_take(&arena, 4 * (size_t)count, sizeof *corners);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t j = 0; j < 4; j++) {
            float along = j % 3 ? 9000 : -9, across = (float)(2 * i + (j >= 2));
            corners[4 * i + j] = i % 2 ? (stoa_vec2){along, across} : (stoa_vec2){across, along};
        }
        polygons[i] =
            (stoa_polygon){.corners = &corners[4 * i], .corner_count = 4, TEST_HEIGHTS(0, 128)};
    }
    stoa_level *level = stoa_polygons_build(
        &(stoa_polygons_desc){.polygons = polygons, .polygon_count = count}, err);
    stoa_arena_release(&arena);
    return level;
}

Test(polygons, millions_of_crossings_are_refused_before_they_are_made, .timeout = 60) {
    stoa_error err;
    stoa_level *small = build_weave(40, &err);
    cr_assert_not_null(small, "%s", err.message);
    stoa_level_destroy(small);
    cr_assert_null(build_weave(4000, &err));
    cr_expect(err.code == STOA_ERR_LIMIT && strstr(err.message, "cross"), "%s", err.message);
}

Test(polygons, a_refusal_names_the_polygon) {
    expect_refusal((stoa_polygon){TEST_CORNERS({0, 0}, {9, 9}, {9, 0}, {0, 9})},
                   "polygon 1: the shape crosses itself");
    expect_refusal((stoa_polygon){TEST_CORNERS({0, 0}, {9, 9}), .name = "thin"},
                   "thin: a polygon needs three");
    expect_refusal((stoa_polygon){TEST_BOX(0, 0, INFINITY, 9)},
                   "polygon 1: corner 1 is not within");
    expect_refusal((stoa_polygon){TEST_BOX(0, 0, 9, 9), TEST_EDGE(.index = 4)},
                   "there is no edge 4");
    expect_refusal((stoa_polygon){TEST_BOX(200, 0, 400, 9), TEST_EDGE(0, .portal = true)},
                   "wider than its far end");
    expect_refusal((stoa_polygon){TEST_BOX(40, -9, 60, 9), TEST_EDGE(0, .portal = true)},
                   "polygon 0: the shape has an end of a portal");
    expect_refusal((stoa_polygon){TEST_BOX(0, 0, 100, 100), .solid = true}, "no open space");
}
