#include "fixture.h"

#include <stoa/map_tools.h>
#include <stoa/private/map_export.h>
#include <stoa/private/trigger.h>

#include <math.h>

#define ROOM "items:\n- {start: 1, at: [32, 128]}\n"

static test_map round_trip(stoa_map_notes *left_out) {
    const char *path = test_scratch_path(&folder, "exported.wad");
    cr_assert(stoa_map_export(opened.map, opened.library, STOA_NONE, path, &err) &&
                  stoa_map_export_omissions(opened.map, opened.library, STOA_NONE, left_out, &err),
              "%s", err.message);
    test_map again = test_map_open(NULL, path, NULL);
    const stoa_level_desc *a = &opened.map->source, *b = &again.map->source;
    cr_assert_eq(a->line_count, b->line_count);
    for (uint32_t i = 0; i < a->line_count; i++)
        cr_expect(a->lines[i].start.x == b->lines[i].start.x &&
                      a->lines[i].start.y == b->lines[i].start.y,
                  "line %u", i);
    return again;
}

static const stoa_trigger *trigger_on(const stoa_map *map, uint32_t line, uint32_t nth) {
    for (uint32_t i = 0; i < map->trigger_count; i++)
        if (map->triggers[i].line == line && !nth--) return &map->triggers[i];
    return NULL;
}

FORMATS_TEST(export_polyobjects, a_lever_moves_the_same_solids_the_same_way) {
    const char *const triggers[] = {
        "{action: slide, target: a, to: [0, 64], wait: 2, keys: [red_card, red_skull]}",
        "{action: slide, target: a, to: [-30, 17], cycle: stay, crush: 12}",
        "{action: slide, target: a, to: [-8, 0], cycle: stay, goal: here, flags: overrides}",
        "{action: swing, target: a, angle: -45, speed: 98.4375, cycle: stay, goal: here}",
        "{action: spin, target: a, angle: -1, speed: 98.4375}",
        ("[{action: swing, target: a, angle: -90, speed: 98.4375}, {action: swing, target: b, "
         "angle: 90, speed: 98.4375}]"),
    };
    for (size_t i = 0; i < sizeof triggers / sizeof *triggers; i++) {
        const stoa_map *map = open_map(
            "a.yaml",
            sample_text(arena,
                        ROOM "- {box: [0, 0, 512, 256], edges: {west: {trigger: %s}}}\n"
                             "- {name: a, at: [256, 0], box: [-4, 0, 4, 128], solid: true}\n"
                             "- {name: b, at: [256, 256], box: [-4, -128, 4, 0], solid: true}\n",
                        triggers[i]));
        stoa_map_notes left_out = {0};
        test_map again = round_trip(&left_out);
        cr_expect_eq(left_out.count, 0, "%s: %s", triggers[i],
                     left_out.count ? left_out.lines[0] : "");
        cr_assert(again.map->source.group_count == map->source.group_count &&
                      again.map->source.sector_count == map->source.sector_count &&
                      again.map->trigger_count == map->trigger_count,
                  "%s", triggers[i]);
        for (uint32_t k = 0; k < map->trigger_count; k++) {
            const stoa_trigger *was = &map->triggers[k], *is = trigger_on(again.map, was->line, k);
            cr_assert(is && is->when == was->when && is->keys == was->keys && is->repeats);
            stoa_trigger_action a = stoa_trigger_action_in_full(was->action),
                                b = stoa_trigger_action_in_full(is->action);
            cr_expect(a.kind == b.kind && a.speed == b.speed && a.crush == b.crush &&
                          a.flags == b.flags &&
                          (a.kind == STOA_DO_SPIN ? b.angle < 0
                                                  : a.angle == b.angle && a.cycle == b.cycle) &&
                          fabsf(a.shift.x - b.shift.x) + fabsf(a.shift.y - b.shift.y) < 0.001f,
                      "%s", triggers[i]);
            stoa_vec2 pivot = again.map->source.groups[k].pivot;
            cr_expect(pivot.x == 256 && pivot.y == 256.0f * (float)k);
        }
        test_map_close(&again);
    }
}

FORMATS_TEST(export_polyobjects, a_door_keeps_its_faces_and_what_udmf_cannot_say_is_listed) {
    open_map("a.yaml",
             sample_text(arena, ROOM
                         "- {box: [0, 0, 512, 256]}\n"
                         "- {at: [128, 0], box: [-4, 0, 4, 64], solid: true, trigger: {action: "
                         "swing, angle: 90}}\n"
                         "- {at: [380, 128], circle: 32, floor: 8, trigger: {action: spin}}\n"));
    stoa_map_notes left_out = {0};
    test_map again = round_trip(&left_out);
    cr_expect_eq(again.map->source.group_count, 1);
    cr_expect_eq(again.map->trigger_count, 3, "all but one of its narrow edges");
    cr_expect_eq(notes_with(&left_out, "polyobjects cannot have"), 1);
    cr_expect_eq(notes_with(&left_out, "exact speeds"), 1);
    test_map_close(&again);
}
