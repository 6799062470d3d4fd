// Nested fields, lists and enums in YAML, by path and in dumps.
#include "shown.h"

static stoa_world *world;
static camel beast;

static void set_up(void) {
    world = caravan_create_empty();
    stoa_type_defaults(stoa_type_of(camel), &beast);
}

static void tear_down(void) {
    stoa_world_destroy(world);
}

TestSuite(yaml, .init = set_up, .fini = tear_down);

static const char whole[] =
    "{pace: fleeing, humps: [[1, 2], [3, 4]], names: [\"Al\", \"Bo\"], "
    "saddle: {label: \"a \\\"long\\\" label\", goods: \"silk\", weight: 500, seals: [-1]}, "
    "panniers: [{label: \"\", goods: \"\", weight: 0, seals: []}, "
    "{label: \"b\", goods: \"salt\", weight: 2, seals: [2, 3]}], route: [[0.5, 0, 1]], friends: "
    "[], "
    "tastes: [\"salt\", \"silk\"], moods: [resting, 77], diary: [\"\", \"Zoë\"], "
    "cargo: [{label: \"c\", goods: \"\", weight: 3, seals: [4]}]}";

Test(yaml, what_is_read_is_shown_and_dumped_the_same) {
    ASSERT_SUCCESS(read_text(world, stoa_type_of(camel), whole, &beast, &err));
    EXPECT_SHOWN(world, camel, &beast, "", whole);
    stoa_scope_add(stoa_scope_of(world), stoa_spawn(world), stoa_type_of(camel), &beast);
    size_t size;
    void *bytes = stoa_world_save_bytes(world, NULL, &size, NULL);
    stoa_save *save = stoa_save_open_bytes("a", bytes, size, NULL);
    char *dump = stoa_save_dump(save, NULL);
    cr_expect(strstr(dump, whole), "%s", dump);
    free(dump);
    stoa_save_close(save);
    free(bytes);
}

Test(yaml, a_mapping_sets_only_the_parts_that_it_names) {
    static const char *const cases[][3] = {
        {"pace: AMBLING", "pace", "walking"},
        {"pace: -5", "Pace", "fleeing"},
        {"humps: [1, 2, 3, 4]", "humps", "[[1, 2], [3, 4]]"},
        {"humps[1]: {y: 9}", "humps[1]", "[3, 9]"},
        {"saddle: {weight: 3}", "saddle.label", "\"plain\""},
        {"route[1].x: 0", "route", "[[1, 2, 3], [0, 5, 6]]"},
        {"route[2]: [7, 8, 9]", "route[2].z", "9"},
        {"route: []", "route[0]", "absent"},
        {"cargo: [{}]", "cargo[0].weight", "10"},
        {"cargo[0].seals[0]: 6", "cargo[0].seals", "[6]"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ASSERT_SUCCESS(read_text(world, stoa_type_of(camel), cases[i][0], &beast, &err));
        EXPECT_SHOWN(world, camel, &beast, cases[i][1], cases[i][2]);
    }
    EXPECT_SHOWN(world, camel, stoa_type_of(camel)->defaults, "route", "[[1, 2, 3], [4, 5, 6]]");
}

Test(yaml, a_refusal_names_its_line_and_changes_nothing) {
    static const char *const cases[][2] = {
        {"pace: flying", "a.yaml:2: pace: \"flying\" is not one of resting, walking, fleeing"},
        {"cargo: [{weight: 501}]",
         "a.yaml:2: weight: 501 is out of range: it goes from 0 to 500 kg"},
        {"saddle: {size: 1}", "size: saddle has no such field; it has label, goods, weight, seals"},
        {"route[3].x: 1", "route[3].x: camel has no such field"},
        {"route: 4", "route: expected a list"},
        {"route: [[1, 2]]", "expected a list of 3 values"},
        {"names: [a, abcdefgh]", "\"abcdefgh\" is longer than 7 bytes"},
        {"panniers: [{}]", "panniers: expected a list of 2 values"},
        {"tastes: [tea]", "there is no goods called \"tea\""},
        {"friends: [0.0.1]", "an entity cannot be given in a file"},
    };
    shown before = show(world, stoa_type_of(camel), &beast, "");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[128];
        snprintf(text, sizeof text, "route[0].x: 8\n%s", cases[i][0]);
        EXPECT_FAILURE(read_text(world, stoa_type_of(camel), text, &beast, &err), cases[i][1]);
        EXPECT_SHOWN(world, camel, &beast, "", before.text);
    }
}

static bool find_entity(void *context, const char *word, stoa_entity *entity, stoa_error *err) {
    (void)context;
    return stoa_entity_named(word, entity) || stoa_fail(err, STOA_ERR_NOT_FOUND, "who is that?");
}

Test(yaml, an_editor_can_name_entities) {
    stoa_yaml *document = stoa_yaml_parse("typed", "[0.3.1, none]", 13, NULL);
    stoa_edit_desc edit = {.type = stoa_type_of(camel),
                           .path = "friends",
                           .yaml = stoa_yaml_root(document),
                           .find_entity = find_entity};
    ASSERT_SUCCESS(stoa_world_edit(world, &beast, &edit, &err));
    EXPECT_SHOWN(world, camel, &beast, "friends", "[0.3.1, none]");
    edit.path = "friend";
    EXPECT_FAILURE(stoa_world_edit(world, &beast, &edit, &err), "camel has no field \"friend\"");
    stoa_yaml_destroy(document);
}

typedef struct manifest {
    int32_t crates;
    STOA_LIST(stoa_string) ports;
    uint32_t goods;
} manifest;
STOA_STRUCT(manifest, STOA_FIELDS(STOA_FIELD(manifest, crates, .range = {1, 9}),
                                  STOA_LIST_FIELD(manifest, ports),
                                  STOA_FIELD(manifest, goods, .asset = "goods")));

static bool read_manifest(const char *text, manifest *value, stoa_arena *arena, stoa_error *err) {
    stoa_yaml *document = stoa_yaml_parse("a.yaml", text, strlen(text), err);
    bool read = stoa_read_yaml(stoa_type_of(manifest), stoa_yaml_root(document), value, arena, err);
    stoa_yaml_destroy(document);
    return read;
}

Test(yaml, a_value_read_with_no_world_outlives_its_document_and_a_failure) {
    stoa_arena arena = {0};
    manifest value = {.crates = 3};
    ASSERT_SUCCESS(read_manifest("ports: [Tyre, Sidon]", &value, &arena, &err));
    stoa_error why;
    cr_expect(!read_manifest("ports: [Acre]\ncrates: 10", &value, &arena, &why));
    cr_expect(strstr(why.message, "a.yaml:2: crates: 10 is out of range"), "%s", why.message);
    cr_expect(!read_manifest("goods: silk", &value, &arena, &why));
    cr_expect(strstr(why.message, "a.yaml:1: goods: an asset"), "%s", why.message);
    cr_assert(value.crates == 3 && value.ports.count == 2);
    cr_expect_str_eq(stoa_string_text(value.ports.items[1]), "Sidon");
    stoa_arena_release(&arena);
}
