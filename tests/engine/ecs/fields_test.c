// Field lists: their checks, the hash and YAML.
#include "colony.h"
#include "expect.h"

typedef struct lamp {
    bool lit;
    int8_t level;
    stoa_rgb colour;
    struct {
        double height;
    } stand;
    char label[8];
    stoa_entity owner;
} lamp;
STOA_COMPONENT(lamp, .defaults = &(const lamp){.level = 5},
               STOA_FIELDS(STOA_FIELD(lamp, lit), STOA_FIELD(lamp, level, .formerly = "power"),
                           STOA_FIELD(lamp, colour), STOA_FIELD(lamp, stand.height),
                           STOA_FIELD(lamp, label), STOA_FIELD(lamp, owner)));

typedef struct gappy {
    int32_t first, forgotten, last;
} gappy;
STOA_COMPONENT(gappy, STOA_FIELDS(STOA_FIELD(gappy, first), STOA_FIELD(gappy, last)));

typedef struct doubled {
    int32_t only;
} doubled;
STOA_COMPONENT(doubled, STOA_FIELDS(STOA_FIELD(doubled, only), STOA_FIELD(doubled, only)));

STOA_TAG(namesake, .name = "LAMP");

typedef struct twins {
    stoa_entity parents[2];
} twins;
STOA_COMPONENT(twins, STOA_FIELDS(STOA_FIELD(twins, parents, .parent = true)));

Test(fields, a_declaration_that_would_lose_state_is_refused) {
    stoa_world *world = WORLD_WITH(lamp, drift);
    EXPECT_FAILURE(stoa_world_register(world, stoa_type_of(gappy), &err),
                   "gappy: the member after first is not in its field list");
    EXPECT_FAILURE(stoa_world_register(world, stoa_type_of(doubled), &err), "only is listed twice");
    EXPECT_FAILURE(stoa_world_register(world, stoa_type_of(namesake), &err), "has this name");
    EXPECT_FAILURE(stoa_world_register(world, stoa_type_of(twins), &err), "cannot be `.parent`");
    EXPECT_FAILURE(stoa_world_register(world, stoa_type_of(orders), &err), "not the input type");
    cr_expect_eq(stoa_world_find_type(world, "Lamp"), stoa_type_of(lamp));
    stoa_world_destroy(world);
}

Test(fields, the_hash_covers_every_byte_of_a_field_and_no_other) {
    stoa_world *world = WORLD_WITH(lamp);
    stoa_entity id = stoa_spawn(world);
    stoa_add(world, id, lamp, .label = "abc");
    uint64_t original = stoa_world_hash(world);
    unsigned char *bytes = (unsigned char *)stoa_write(world, id, lamp);
    for (size_t at = 0; at < sizeof(lamp); at++) {
        bool padding = at > offsetof(lamp, level) && at < offsetof(lamp, colour);
        bool past_text = at > offsetof(lamp, label) + 3 && at < offsetof(lamp, owner);
        bytes[at] ^= 1;
        cr_expect_eq(stoa_world_hash(world) == original, padding || past_text, "byte %zu", at);
        bytes[at] ^= 1;
    }
    stoa_world_destroy(world);
}

// Destroys the first two entities, and marks the others, each pair in either order.
static uint64_t hash_after(stoa_world *world, int first_destroyed, int first_marked) {
    stoa_entity ids[4];
    for (int i = 0; i < 4; i++) ids[i] = stoa_spawn(world);
    for (int i = 0; i < 2; i++) {
        stoa_destroy(world, ids[i ^ first_destroyed]);
        stoa_add(world, ids[2 + (i ^ first_marked)], sick, 0);
    }
    uint64_t hash = stoa_world_hash(world);
    stoa_world_destroy(world);
    return hash;
}

Test(fields, the_hash_covers_dense_order_and_the_allocator_but_not_registration) {
    uint64_t original = hash_after(WORLD_WITH(sick, weather), 0, 0);
    cr_expect_eq(hash_after(WORLD_WITH(weather, lamp, sick), 0, 0), original);
    cr_expect_neq(hash_after(WORLD_WITH(sick, weather), 1, 0), original);
    cr_expect_neq(hash_after(WORLD_WITH(sick, weather), 0, 1), original);
}

static bool read_text(const stoa_type *type, const char *text, void *value, stoa_error *err) {
    const colony_desc desc = {0};
    stoa_world *world = colony_create(&desc);
    stoa_yaml *document = stoa_yaml_parse("a.yaml", text, strlen(text), err);
    bool read = document && stoa_world_read_yaml(world, type, stoa_yaml_root(document), value, err);
    stoa_yaml_destroy(document);
    stoa_world_destroy(world);
    return read;
}

Test(fields, yaml_sets_the_fields_that_it_names) {
    lamp value;
    const stoa_type *type = stoa_type_of(lamp);
    stoa_type_defaults(type, &value);
    ASSERT_SUCCESS(
        read_text(type, "LIT: yes\ncolour: [1, .5, 0]\nstand: {height: 2}", &value, &err));
    cr_expect(value.lit && value.level == 5 && value.colour.g == .5f && value.stand.height == 2);
    ASSERT_SUCCESS(read_text(type, "power: -3\nstand.height: 4\nlabel: porch", &value, &err));
    cr_expect(value.lit && value.level == -3 && value.stand.height == 4);
    cr_expect_str_eq(value.label, "porch");
    beast moth = {0};
    ASSERT_SUCCESS(read_text(stoa_type_of(beast), "species: moth", &moth, &err));
    cr_expect_eq(moth.species, 2);
    EXPECT_FAILURE(read_text(stoa_type_of(beast), "species: yak", &moth, &err),
                   "a.yaml:1: species: there is no species called \"yak\"");
}

Test(fields, bad_yaml_names_its_line_and_changes_nothing) {
    static const char *const cases[][2] = {
        {"lit: yes\nlevel: 128", "a.yaml:2: level: 128 is out of range"},
        {"lit: yes\nshade: 1", "a.yaml:2: shade: lamp has no such field; it has lit, level"},
        {"lit: yes\ncolour: [1, 2]", "a.yaml:2: colour: expected a list of 3"},
        {"lit: yes\nlabel: eighteen", "a.yaml:2: label: \"eighteen\" is longer than 7"},
        {"lit: yes\nowner: 4", "a.yaml:2: owner: an entity cannot"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        lamp value = {0};
        EXPECT_FAILURE(read_text(stoa_type_of(lamp), cases[i][0], &value, &err), cases[i][1]);
        cr_expect_not(value.lit);
    }
}
