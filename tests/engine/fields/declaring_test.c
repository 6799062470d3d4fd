// What the compiler and the world say to a faulty declaration, and types made at run time.
#include "program.h"
#include "scratch.h"
#include "shown.h"

#include <math.h>

static test_output compile(const char *member, const char *field) {
    char source[512];
    snprintf(source, sizeof source,
             "#include <stoa/component.h>\n"
             "typedef struct part { int x; } part;\n"
             "STOA_STRUCT(part, STOA_FIELDS(STOA_FIELD(part, x)));\n"
             "typedef struct unit { %s; } unit;\n"
             "STOA_COMPONENT(unit, STOA_FIELDS(%s));\n",
             member, field);
    test_scratch scratch = test_scratch_create();
    test_output output = test_run(TEST_ARGS(COMPILER, "-std=c11", "-Wall", "-Wextra", "-Wpedantic",
                                            "-Werror", "-fsyntax-only", "-I",
                                            (ENGINE "/ecs/include"), "-I", (ENGINE "/base/include"),
                                            test_scratch_text(&scratch, "unit.c", source)));
    test_scratch_destroy(&scratch);
    return output;
}

Test(declaring, an_unsupported_member_is_a_compile_error_that_names_it) {
    static const char *const cases[][3] = {
        {"char *m", "STOA_FIELD(unit, m)", "unit.m cannot be a STOA_FIELD. For a pointer use"},
        {"float *m[2]", "STOA_FIELD(unit, m)", "unit.m cannot be a STOA_FIELD"},
        {"void *m", "STOA_FIELD(unit, m)", "unit.m cannot be a STOA_FIELD"},
        {"float m[2][2]", "STOA_FIELD(unit, m)", "unit.m cannot be a STOA_FIELD"},
        {"char m", "STOA_FIELD(unit, m)", "unit.m cannot be a STOA_FIELD"},
        {"part m", "STOA_FIELD(unit, m)", "unit.m cannot be a STOA_FIELD"},
        {"part *m", "STOA_STRUCT_FIELD(unit, m, part)", "unit.m is neither a part nor an array"},
        {"STOA_LIST(part) m", "STOA_LIST_FIELD(unit, m)", "unit.m cannot be a STOA_LIST_FIELD"},
        {"STOA_LIST(int) m", "STOA_STRUCT_LIST_FIELD(unit, m, part)",
         "unit.m is not a STOA_LIST(part)"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_output output = compile(cases[i][0], cases[i][1]);
        const char *first = strstr(output.err, "error"), *words = strstr(output.err, cases[i][2]);
        cr_expect(output.status && first && words > first && words < strchr(first, '\n'),
                  "the first error for %s does not say so:\n%s", cases[i][0], output.err);
        test_output_release(&output);
    }
    test_output output =
        compile("part m[2]; char n[2][4]; STOA_LIST(float) o",
                "STOA_STRUCT_FIELD(unit, m, part), STOA_FIELD(unit, n), STOA_LIST_FIELD(unit, o)");
    cr_expect_eq(output.status, 0, "%s", output.err);
    test_output_release(&output);
}

typedef struct item {
    int32_t worth;
} item;
STOA_COMPONENT(item, STOA_FIELDS(STOA_FIELD(item, worth)));

STOA_TAG(twin);

typedef struct coin {
    int32_t worth;
} coin;
STOA_STRUCT(coin, STOA_FIELDS(STOA_FIELD(coin, worth)));

typedef struct hoard {
    coin coins[2];
} hoard;
STOA_COMPONENT(hoard, STOA_FIELDS(STOA_STRUCT_FIELD(hoard, coins, coin)));

Test(declaring, two_types_of_one_name_are_an_error_that_names_both_files) {
    stoa_world *world = stoa_world_create(NULL, NULL);
    EXPECT_FAILURE(stoa_world_register(world, stoa_type_of(item), &err),
                   "each declare a type called item");
    EXPECT_FAILURE(stoa_world_register(world, stoa_type_of(item), &err),
                   "fields/declaring_test.c ");
    EXPECT_FAILURE(stoa_world_register(world, stoa_type_of(item), &err), "fields/namesakes.c ");
    EXPECT_FAILURE(stoa_world_register(world, stoa_type_of(twin), &err), "a type called twin");
    EXPECT_FAILURE(stoa_world_register(world, stoa_type_of(hoard), &err), "a type called coin");
    stoa_world_destroy(world);
}

typedef struct tree {
    STOA_LIST(struct tree) branches;
} tree;
STOA_COMPONENT(tree, STOA_FIELDS(STOA_STRUCT_LIST_FIELD(tree, branches, tree)));

typedef struct chatter {
    stoa_string line;
} chatter;
STOA_INPUT(chatter, STOA_FIELDS(STOA_FIELD(chatter, line)));

static const stoa_type *define_with(stoa_world *world, stoa_field field, stoa_error *err) {
    field.name = "f";
    return stoa_world_define(world, &(stoa_type){.name = "made", STOA_FIELDS(field)}, NULL, err);
}

Test(declaring, a_description_that_cannot_work_is_refused) {
    STOA_ENUM(big, STOA_NAME(300, "huge"));
    STOA_ENUM(twice, STOA_NAME(1, "a"), STOA_NAME(1, "b"));
    const struct {
        stoa_field field;
        const char *message;
    } cases[] = {
        {{.kind = STOA_FIELD_STRING}, "made: f is not one of its members"},
        {{.kind = STOA_FIELD_STRUCT}, "made: the kind and the shape of f do not go together"},
        {{.kind = STOA_FIELD_INT8, .vector = STOA_VECTOR_XY}, "do not go together"},
        {{.kind = STOA_FIELD_DOUBLE, .length = UINT32_MAX}, "at most 1 GiB"},
        {{.kind = STOA_FIELD_INT8, .names = stoa_names_of(big)}, "f cannot hold its value huge"},
        {{.kind = STOA_FIELD_INT8, .names = stoa_names_of(twice)}, "names its value b twice"},
        {{.kind = STOA_FIELD_FLOAT, .names = stoa_names_of(big)}, "must be an integer"},
        {{.kind = STOA_FIELD_FLOAT, .range = {1, 0}}, "the range of f"},
        {{.kind = STOA_FIELD_STRUCT, .members = stoa_type_of(calf)}, "it cannot be `.parent`"},
    };
    stoa_world *world = stoa_world_create(NULL, NULL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        EXPECT_FAILURE(define_with(world, cases[i].field, &err), cases[i].message);
    cr_expect_null(stoa_world_type(world, 0));
    EXPECT_FAILURE(stoa_world_register(world, stoa_type_of(tree), &err), "not in themselves");
    EXPECT_FAILURE(stoa_world_register(world, stoa_type_of(crate), &err),
                   "only a part of other types");
    EXPECT_FAILURE(stoa_world_create(&(stoa_world_desc){.input = stoa_type_of(chatter)}, &err),
                   "the input cannot hold a list");
    stoa_world_destroy(world);
}

typedef struct mule {
    bool tame;
    stoa_vec3 at;
    char names[2][5];
    struct {
        int8_t side;
        double length;
    } ears[2];
    STOA_LIST(crate) cargo;
    int8_t pace;
} mule;

static const stoa_type *define_mule(stoa_world *world) {
    char name[] = "mule";
    const stoa_type ear = {
        STOA_FIELDS({.name = "side", .kind = STOA_FIELD_INT8},
                    {.name = "length", .kind = STOA_FIELD_DOUBLE, .range = {0, INFINITY}})};
    const stoa_type desc = {
        .name = name,
        STOA_FIELDS({.name = "tame", .kind = STOA_FIELD_BOOL},
                    {.name = "at", .kind = STOA_FIELD_FLOAT, .vector = STOA_VECTOR_XYZ},
                    {.name = "names", .kind = STOA_FIELD_STRING, .size = 10, .length = 2},
                    {.name = "ears", .kind = STOA_FIELD_STRUCT, .members = &ear, .length = 2},
                    {.name = "cargo",
                     .kind = STOA_FIELD_STRUCT,
                     .members = stoa_type_of(crate),
                     .list = true},
                    {.name = "pace", .kind = STOA_FIELD_INT8, .names = stoa_names_of(pace)})};
    const char text[] =
        "{at: [1, 2, 3], names: [a, b], 'ears[1].length': 8, cargo: [{label: tea}], pace: fleeing}";
    stoa_yaml *defaults = stoa_yaml_parse("mule", text, strlen(text), NULL);
    const stoa_type *type;
    ASSERT_SUCCESS(type = stoa_world_define(world, &desc, stoa_yaml_root(defaults), &err));
    stoa_yaml_destroy(defaults);
    name[0] = '?';
    return type;
}

Test(declaring, a_type_made_at_run_time_lies_as_its_struct_would_and_is_saved) {
    stoa_world *world = caravan_create_empty(), *later = caravan_create_empty();
    const stoa_type *type = define_mule(world), *later_type = define_mule(later);
    cr_expect(stoa_world_find_type(world, "mule") == type && type->size == sizeof(mule));
    force_collection(world);
    stoa_entity id = stoa_spawn(world);
    stoa_scope_add(stoa_scope_of(world), id, type, NULL);
    ((mule *)stoa_scope_write(stoa_scope_of(world), id, type))->tame = true;
    ASSERT_SUCCESS(reload(world, later, &err));
    stoa_world_destroy(world);
    const mule *made = stoa_scope_read(stoa_scope_of(later), id, later_type);
    cr_expect(made->tame && made->at.z == 3 && made->names[1][0] == 'b' &&
              made->ears[1].length == 8 && made->pace == FLEEING);
    cr_expect_str_eq(stoa_string_text(made->cargo.items[0].label), "tea");
    stoa_world_destroy(later);
}
