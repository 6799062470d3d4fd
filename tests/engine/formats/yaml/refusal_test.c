#include "reading.h"

#include <stdio.h>

typedef struct mistake {
    const char *text, *words;
} mistake;

static void expect_refusal(const char *text, stoa_status code, const char *place,
                           const char *words) {
    stoa_error err;
    stoa_map *map = try_level(text, strlen(text), &err);
    cr_assert_null(map, "accepted %s", text);
    cr_expect(err.code == code && strstr(err.message, place) && strstr(err.message, words),
              "%s\nshould say \"%s\" and \"%s\", with code %d: %d, %s", text, place, words, code,
              err.code, err.message);
}

// Each mistake is an item on line 4, between good ones.
static void expect_refusals(const mistake *mistakes, stoa_status code) {
    for (const mistake *at = mistakes; at->text; at++) {
        char text[1024];
        snprintf(text, sizeof text,
                 "templates: {plain: {light: 1}}\nitems:\n- {name: hall, box: [0, 0, 99, 99]}\n"
                 "- %s\n- {start: 1, at: [1, 1]}\n",
                 at->text);
        expect_refusal(text, code, "test.yaml:4: ", at->words);
    }
}

#define BOX "box: [200, 0, 264, 64]"

Test(yaml_level, a_mistake_names_its_line_and_its_cause) {
    const mistake mistakes[] = {
        {"{" BOX ", flor: 8}", "flor: unknown key"},
        {"{" BOX ",\xc2\xa0light: 1}", "no-break space"},
        {"{" BOX ", trigger: {when: used}}", "action"},
        {"{" BOX ", trigger: {action: door, keys: [green]}}", "blue_card"},
        {"{" BOX ", trigger: {action: door, speed: -1}}", "speed: expected a number from 0"},
        {"{" BOX ", trigger: {action: door, target: 9}}", "no shape has this tag"},
        {"{damage: 5}", "a shape needs"},
        {"{" BOX ", floor: high}", "floor: expected a number"},
        {"{" BOX ", floor: \"1,5\"}", "floor: expected a number"},
        {"{" BOX ", floor: 1e9}", "must be from"},
        {"{" BOX ", floor: {from: 9, to: 1}}", "`to` is below `from`"},
        {"{" BOX ", headroom: -1}", "must be from 0"},
        {"{" BOX ", light: 192}", "must be from 0 to 1"},
        {"{" BOX ", layer: 16}", "outside 0 to 15"},
        {"{" BOX ", walls: }", "name of a texture"},
        {"{" BOX ", walls: []}", "name of a texture"},
        {"{" BOX ", walls: {name: a, scale: 0}}", "must be from"},
        {"{" BOX ", circle: 8}", "exactly one of"},
        {"{solid: true}", "exactly one of"},
        {"{box: [0, 0, 9]}", "expected 4 numbers"},
        {"{box: [9, 0, 0, 9]}", "[west, south, east, north]"},
        {"{circle: -1}", "more than 0"},
        {"{circle: {radius: 8, sides: 2}}", "outside 3 to"},
        {"{polygon: []}", "three corners"},
        {"{polygon: [0, 0, 9, 0, 9, 9]}", "expected a list"},
        {"{polygon: [[0, 0], [9, 9], [9, 0], [0, 9]]}", "crosses itself"},
        {"{" BOX ", edges: {4: {}}}", "an edge from 0 to 3, or south"},
        {"{" BOX ", edges: {0: {}, south: {}}}", "given twice"},
        {"{" BOX ", edges: {0: {portal: hall}}}", "[the name of a shape, its edge]"},
        {"{" BOX ", edges: {0: {portal: [attic, 0]}}}", "no shape has this name"},
        {"{" BOX ", edges: {0: {portal: [hall, 0], mirror: true}}}", "both a portal and a mirror"},
        {"{box: [200, 0, 400, 9], edges: {0: {portal: [hall, 0]}}}", "wider than its far end"},
        {"{" BOX ", name: Hall}", "the shape of line 3 has this name too"},
        {"{use: fancy}", "`templates` has none of this name"},
        {"{repeat: {step: [1, 0]}}", "`count` is missing"},
        {"{actor: lamp, at: [500, 0]}", "(500, 0) is outside the level"},
        {"{actor: lamp, at: [500, 0], in: hall}", "outside the shape"},
        {"{start: 1, actor: lamp}", "a start has no `actor`"},
        {"{" BOX ", height: 8}", "is only for"},
        {"a room", "expected"},
        {0},
    };
    expect_refusals(mistakes, STOA_ERR_BAD_DATA);
}

Test(yaml_level, past_a_limit_it_refuses_and_names_the_limit, .timeout = 120) {
    const mistake mistakes[] = {
        {"{repeat: [{count: 9999}, {count: 9999}, {count: 9999}]}", "500000 items"},
        {"{circle: {radius: 99, sides: 4096}, repeat: {count: 999}}", "1000000 corners"},
        {"{box: [0, 0, 1e6, 9]}", "not within 131072 units"},
        {"{" BOX ", at: [0, 0, 1e6]}", "131072"},
        {"{box: [-999, 0, 999, 1], repeat: {count: 3000, turn: 0.05}}", "cross or touch"},
        {0},
    };
    expect_refusals(mistakes, STOA_ERR_LIMIT);
    expect_refusal("templates: {a: {use: a}}\nitems: [{use: a}]", STOA_ERR_LIMIT,
                   "test.yaml:1: ", "7 templates in a chain");
    expect_refusal("templates: {a: {items: [{use: a}]}}\nitems: [{use: a}]", STOA_ERR_LIMIT,
                   "test.yaml:1: ", "32 items and repeats within each other");
}

Test(yaml_level, a_file_that_is_no_level_of_ours_says_why) {
    expect_refusal("version: 2\nrooms: []", STOA_ERR_UNSUPPORTED, "test.yaml:1: ", "version");
    expect_refusal("", STOA_ERR_BAD_DATA, "test.yaml:1: ", "`items` is missing");
    expect_refusal("\nitems: []", STOA_ERR_BAD_DATA, "test.yaml:2: ", "a shape that is not solid");
    expect_refusal("items:\n- {circle: 9}\n- {circle: 10, solid: true}", STOA_ERR_BAD_DATA,
                   "test.yaml", "no open space");
}

Test(yaml_level, a_floor_above_its_ceiling_is_a_warning_with_its_line) {
    stoa_map *map = read_level("items:\n- {circle: 99}\n- {circle: 9, floor: 200}\n"
                               "- {circle: 4, floor: 128}\n- {start: 1, at: [50, 0]}");
    cr_assert_eq(map->warnings.count, 1);
    cr_expect_not_null(strstr(map->warnings.lines[0], "test.yaml:3: the floor is above"));
    stoa_map_destroy(map);
}
