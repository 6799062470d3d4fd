// Shapes that move: the groups that they become, and what is refused.
#include "reading.h"

#include <stoa/digest.h>
#include <stoa/polygons.h>
#include <stoa/space.h>

#include <stdio.h>

#define HALL "items:\n- {box: [0, 0, 512, 256]}\n"
#define BOAT "- {at: [128, 128], box: [-32, -32, 32, 32], "

Test(moving, an_open_shape_roams_only_if_it_meets_another_edge) {
    const char *const shapes[] = {
        BOAT "trigger: {action: slide, to: [300, 0]}}",
        BOAT "trigger: {action: slide, to: [400, 0]}}",
        BOAT "trigger: {action: travel, path: [[200, 0], [200, 100]]}}",
        BOAT "trigger: {action: spin}}\n- {at: [170, 128], circle: 2, solid: true}",
        BOAT "trigger: {action: slide, to: [300, 0]}}\n- {box: [250, 0, 260, 256], slab: 90}",
        BOAT "trigger: {action: spin}}\n- {at: [128, 128], circle: 8, floor: 8}",
        "- {box: [0, 96, 64, 160], trigger: {action: slide, to: [9, 0]}}",
    };
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        char text[512];
        snprintf(text, sizeof text, HALL "%s\n- {start: 1, at: [400, 30]}\n", shapes[i]);
        stoa_map *map = read_level(text);
        cr_expect(map->source.groups[0].roams == (i > 0) && !map->warnings.count, "%s", shapes[i]);
        stoa_map_destroy(map);
    }
}

Test(moving, what_cannot_move_is_refused_with_its_line) {
    const char *const cases[][2] = {
        {BOAT "trigger: {action: spin}, items: [\n   {circle: 4, solid: true, trigger: {action: "
              "spin}}]}",
         "test.yaml:4: moves, and so cannot be a child"},
        {BOAT "trigger: {action: spin}, edges: {east: {mirror: true}}}", "no mirror or portal"},
        {BOAT "trigger: {action: slide}}", "`to`"},
        {BOAT "trigger: {action: travel, path: [[0, 0]]}}", "path: leads nowhere"},
        {BOAT "moves: {within: [9, 0, 0, 0]}}", "within: expected [west"},
        {"triggers: [{action: spin}]", "needs a `target`"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[512];
        snprintf(text, sizeof text, HALL "%s\n", cases[i][0]);
        stoa_error err;
        stoa_map *map = try_level(text, strlen(text), &err);
        cr_expect(!map && strstr(err.message, cases[i][1]), "%s: %s", cases[i][0],
                  map ? "it opened" : err.message);
        stoa_map_destroy(map);
    }
}

Test(moving, a_solid_shape_is_cut_by_nothing_and_cuts_nothing) {
    stoa_map *map = read_level(
        HALL
        "- {box: [200, 0, 216, 256], ceiling: 96}\n"
        "- {box: [190, -20, 208, 256], solid: true, trigger: {action: slide, to: [0, 250]}}\n");
    stoa_map *plain = read_level(HALL "- {box: [200, 0, 216, 256], ceiling: 96}\n");
    cr_expect_eq(map->source.line_count, plain->source.line_count + 4);
    cr_expect(map->source.groups[0].roams && map->source.groups[0].shifts.high.y == 250);
    cr_expect_eq(stoa_level_sector_at(map->level, (stoa_vec2){195, 100}), STOA_NONE);
    cr_expect_eq(stoa_level_sector_at(map->level, (stoa_vec2){204, 100}), STOA_NONE);
    cr_expect_eq(stoa_level_sector_at(map->level, (stoa_vec2){212, 100}), 1);
    stoa_map_destroy(map);
    stoa_map_destroy(plain);
}

Test(moving, a_change_of_path_changes_the_digest) {
    stoa_map *one =
        read_level(HALL BOAT "trigger: {action: travel, path: [{to: [99, 0], wait: 1}]}}");
    stoa_map *other =
        read_level(HALL BOAT "trigger: {action: travel, path: [{to: [99, 0], wait: 2}]}}");
    cr_expect_neq(stoa_map_digest(one), stoa_map_digest(other));
    stoa_map_destroy(one);
    stoa_map_destroy(other);
}

Test(moving, polygons_and_a_trigger_made_in_c_get_their_bounds) {
    const stoa_vec2 room[] = {{0, 0}, {256, 0}, {256, 256}, {0, 256}};
    const stoa_vec2 leaf[] = {{64, 64}, {64, 72}, {128, 72}, {128, 64}};
    const stoa_polygon polygons[] = {
        {.corners = room, .corner_count = 4, .sector.ceiling.height = 128},
        {.corners = leaf, .corner_count = 4, .solid = true, .group = 1}};
    stoa_error err;
    stoa_map *map = stoa_map_create("made", "yaml", &err);
    stoa_plan plan;
    cr_assert(
        stoa_polygons_plan(&(stoa_polygons_desc){.polygons = polygons,
                                                 .polygon_count = 2,
                                                 .groups = &(stoa_wall_group){.pivot = {64, 64}},
                                                 .group_count = 1},
                           &map->arena, &plan, &err),
        "%s", err.message);
    map->source = plan.level;
    map->triggers = &(stoa_trigger){.line = plan.level.line_count - 1,
                                    .when = STOA_WHEN_USED,
                                    .action = {.kind = STOA_DO_SWING, .angle = -70}};
    map->trigger_count = 1;
    cr_assert(stoa_map_finish(map, &err), "%s", err.message);
    const stoa_wall_group *group = stoa_level_groups(map->level, NULL);
    cr_expect(group->least_turn == -70 && group->most_turn == 0);
    cr_expect_eq(stoa_level_sector_at(map->level, (stoa_vec2){100, 68}), STOA_NONE);
    stoa_map_destroy(map);
}
