// Point queries and the ray walk.
#include "shapes.h"
#include "soundness.h"

#include <stoa/ray.h>

#include <math.h>

enum {
    SIDE = 12
};

// Squares of 64, numbered row by row, with a diamond of its own on every other inner corner.
static stoa_level *chessboard(void) {
    static stoa_vec2 corners[2 * SIDE * SIDE][4];
    static stoa_polygon polygons[2 * SIDE * SIDE];
    uint32_t count = 0;
    for (int diamonds = 0; diamonds < 2; diamonds++)
        for (int row = diamonds; row < SIDE; row += 1 + diamonds)
            for (int column = diamonds; column < SIDE; column += 1 + diamonds) {
                const stoa_vec2 shapes[2][4] = {{{0, 0}, {64, 0}, {64, 64}, {0, 64}},
                                                {{0, -32}, {32, 0}, {0, 32}, {-32, 0}}};
                for (int i = 0; i < 4; i++)
                    corners[count][i] = (stoa_vec2){shapes[diamonds][i].x + 64 * (float)column,
                                                    shapes[diamonds][i].y + 64 * (float)row};
                polygons[count] = (stoa_polygon){
                    .corners = corners[count], .corner_count = 4, TEST_HEIGHTS(0, 128)};
                count++;
            }
    return test_build_level(polygons, count);
}

Test(space, a_point_on_a_line_or_corner_has_a_sector) {
    stoa_level *level = chessboard();
    for (int x = 0; x <= 64 * SIDE; x += 16)
        for (int y = 0; y <= 64 * SIDE; y += 16) {
            stoa_vec2 point = {(float)x, (float)y};
            uint32_t sector = stoa_level_sector_at(level, point);
            cr_assert(sector != STOA_NONE &&
                      stoa_sector_contains(stoa_level_at_rest(level), sector, point));
        }
    cr_expect_eq(stoa_level_sector_at(level, (stoa_vec2){128, 10}), 1, "the one to the west");
    cr_expect_eq(stoa_level_sector_at(level, (stoa_vec2){10, 128}), SIDE, "the one to the south");
    cr_expect_eq(stoa_level_sector_at(level, (stoa_vec2){-0.01f, 10}), STOA_NONE);
    cr_expect_eq(stoa_level_sector_at(level, (stoa_vec2){NAN, 10}), STOA_NONE);
    stoa_level_destroy(level);
}

Test(space, moves_through_corners_and_along_lines_end_in_the_right_sector) {
    stoa_level *level = chessboard();
    test_random random = {3};
    for (int i = 0; i < 50000; i++) {
        float ends[4];
        for (int j = 0; j < 4; j++) ends[j] = 32 * (float)(1 + test_below(&random, 2 * SIDE - 1));
        stoa_place from = {{ends[0], ends[1], 0},
                           stoa_level_sector_at(level, (stoa_vec2){ends[0], ends[1]})};
        stoa_place end =
            stoa_follow(stoa_level_at_rest(level), from, (stoa_vec3){ends[2], ends[3], 0}, NULL);
        if (end.position.x != ends[2] || end.position.y != ends[3] ||
            !stoa_sector_contains(stoa_level_at_rest(level), end.sector,
                                  (stoa_vec2){ends[2], ends[3]}))
            cr_assert_fail("(%g, %g) to (%g, %g)", ends[0], ends[1], ends[2], ends[3]);
    }
    stoa_level_destroy(level);
}

Test(space, height_tells_overlapping_sectors_apart) {
    stoa_level *level =
        test_level_of({TEST_BOX(-256, -32, 256, 32), TEST_HEIGHTS(0, 100)},
                      {TEST_BOX(-32, -256, 32, 256), TEST_HEIGHTS(120, 200), .layer = 1});
    stoa_space space = stoa_level_at_rest(level);
    cr_expect_eq(stoa_space_sector_at(space, (stoa_vec3){0, 0, 105}), 0);
    cr_expect_eq(stoa_space_sector_at(space, (stoa_vec3){0, 0, 115}), 1);
    cr_expect_eq(stoa_space_sector_at(space, (stoa_vec3){100, 0, 150}), 0);
    cr_expect_eq(stoa_level_wall_count(level), 8);
    stoa_level_destroy(level);
}

Test(space, the_tree_of_walls_misses_none) {
    static stoa_vec2 corners[1500][3];
    static stoa_polygon polygons[1501];
    polygons[0] = (stoa_polygon){TEST_BOX(-10, -10, 4000, 4000), TEST_HEIGHTS(0, 128)};
    for (int i = 0; i < 1500; i++) {
        int column = i % 39, row = i / 39;
        float x = 100 * (float)column, y = 100 * (float)row;
        corners[i][0] = (stoa_vec2){x, y};
        corners[i][1] = (stoa_vec2){x + 30, y + 5};
        corners[i][2] = (stoa_vec2){x + 10, y + 30};
        polygons[i + 1] = (stoa_polygon){.corners = corners[i], .corner_count = 3, .solid = true};
    }
    stoa_level *level = test_build_level(polygons, 1501);
    const stoa_wall *walls = stoa_level_walls(level);
    test_random random = {4};
    for (int i = 0; i < 200; i++) {
        stoa_vec3 at = random_place(level, &random).position;
        stoa_box box = {{at.x - 150, at.y - 150}, {at.x, at.y}};
        double angle = test_between(&random, 0, 2 * M_PI), dx = cos(angle), dy = sin(angle),
               nearest = INFINITY;
        uint32_t found = STOA_NONE;
        for (uint32_t wall = 0; wall < stoa_level_wall_count(level); wall++) {
            stoa_vec2 a = walls[wall].start, b = walls[wall].end;
            if (fmaxf(a.x, b.x) >= box.low.x && fminf(a.x, b.x) <= box.high.x &&
                fmaxf(a.y, b.y) >= box.low.y && fminf(a.y, b.y) <= box.high.y)
                cr_assert_eq(found = stoa_sector_next_wall(level, 0, box, found), wall);
            double x = (double)a.x - at.x, y = (double)a.y - at.y,
                   cross = dx * (b.y - a.y) - dy * (b.x - a.x);
            double t = (x * (b.y - a.y) - y * (b.x - a.x)) / cross,
                   along = (x * dy - y * dx) / cross;
            if (t > 0 && along >= 0 && along <= 1) nearest = fmin(nearest, t);
        }
        cr_assert_eq(stoa_sector_next_wall(level, 0, box, found), STOA_NONE);
        stoa_ray ray = stoa_ray_begin(stoa_level_at_rest(level), 0, at.x, at.y, dx, dy);
        cr_assert(stoa_ray_next_wall(&ray));
        cr_assert(fabs(ray.t - nearest) < 1e-6);
    }
    stoa_level_destroy(level);
}

Test(ray, hits_a_long_slightly_diagonal_wall_where_it_should) {
    stoa_level *level =
        test_level_of({TEST_CORNERS({-15000, 0}, {15000, 3}, {15000, 200}, {-15000, 200})});
    for (int step = 0; step < 308; step++) {
        double x = -14990 + 97.3 * step;
        stoa_ray ray = stoa_ray_begin(stoa_level_at_rest(level), 0, -14999, 100, x + 14999,
                                      (x + 15000) / 10000 - 100);
        cr_assert(stoa_ray_next_wall(&ray) && fabs(ray.t - 1) < 1e-9);
    }
    stoa_level_destroy(level);
}

Test(ray, goes_to_and_fro_between_facing_mirrors) {
    const stoa_edge mirrors[] = {{.index = 1, .flags = STOA_WALL_MIRROR},
                                 {.index = 3, .flags = STOA_WALL_MIRROR}};
    stoa_level *level =
        test_level_of({TEST_BOX(0, 0, 100, 1000), .edges = mirrors, .edge_count = 2});
    stoa_ray ray = stoa_ray_begin(stoa_level_at_rest(level), 0, 50, 0, 1, 1);
    while (stoa_ray_next_wall(&ray) && stoa_ray_pass(&ray))
        cr_assert(fabs(ray.t - (100.0 * ray.links - 50)) < 1e-9);
    cr_expect_eq(ray.links, 10);
    cr_expect(fabs(ray.t - 1000) < 1e-9 && fabs(ray.x + ray.t * ray.dx - 50) < 1e-9);
    stoa_level_destroy(level);
}

Test(ray, a_portal_turns_and_lifts_a_move) {
    stoa_level *level =
        test_level_of({TEST_BOX(0, 0, 100, 100), TEST_HEIGHTS(0, 128),
                       TEST_EDGE(1, .portal = true, .portal_polygon = 1, .portal_edge = 0)},
                      {TEST_BOX(1000, 0, 1100, 100), TEST_HEIGHTS(40, 168)});
    expect_sound_walls(level);
    float turn;
    stoa_place end = stoa_follow(stoa_level_at_rest(level), (stoa_place){{50, 20, 5}, 0},
                                 (stoa_vec3){130, 20, 5}, &turn);
    cr_expect(end.sector == 1 && turn == 90);
    cr_expect(end.position.x == 1080 && end.position.y == 30 && end.position.z == 45);

    const stoa_link *link = stoa_level_links(level);
    stoa_link back = stoa_link_inverse(link);
    stoa_vec3 same = stoa_link_point(&back, stoa_link_point(link, (stoa_vec3){1, 2, 3}));
    cr_expect(same.x == 1 && same.y == 2 && same.z == 3);
    stoa_level_destroy(level);
}
