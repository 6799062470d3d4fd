#include <criterion/criterion.h>
#include <stoa/components.h>
#include <stoa/spawn.h>

#include <string.h>

static stoa_world *world;
static stoa_error err;

static void set_up(void) {
    world = stoa_world_create(NULL, NULL);
    cr_assert(stoa_register_components(world, NULL));
}

static void tear_down(void) {
    stoa_world_destroy(world);
}

TestSuite(spawn, .init = set_up, .fini = tear_down);

static bool dress(stoa_entity entity, const char *text) {
    stoa_yaml *document = stoa_yaml_parse("thing.yaml", text, strlen(text), NULL);
    bool added = stoa_add_components(world, entity, stoa_yaml_root(document), &err);
    stoa_yaml_destroy(document);
    return added;
}

Test(spawn, a_mapping_goes_over_the_defaults_and_over_what_is_there) {
    stoa_entity entity = stoa_spawn_at(world, (stoa_place){{1, 2, 3}, 4}, 90);
    stoa_add_default(world, entity, stoa_camera);
    cr_assert(dress(entity, "body: {radius: 5}\norientation: {pitch: 7}\nchildren: [{spin: }]"));
    const stoa_body *body = stoa_read(world, entity, stoa_body);
    const stoa_orientation *facing = stoa_read(world, entity, stoa_orientation);
    cr_expect(body->radius == 5 && body->height == 56 && facing->yaw == 90 && facing->pitch == 7);
    cr_expect_eq(stoa_read(world, entity, stoa_camera)->height, 41);

    stoa_query child = stoa_each(world, stoa_spin, stoa_parent, stoa_position);
    cr_assert(stoa_next_span(&child));
    cr_expect(stoa_same_entity(stoa_span_read(&child, stoa_parent)->entity, entity));
    cr_expect_eq(stoa_span_read(&child, stoa_position)->sector, 4);
}

Test(spawn, what_cannot_be_added_is_refused_with_the_reason) {
    stoa_entity entity = stoa_spawn_at(world, (stoa_place){0}, 0);
    cr_expect(!dress(entity, "spin: {}\nwings: {}") && strstr(err.message, "thing.yaml:2: wings"));
    cr_expect(!dress(entity, "position: {}") && strstr(err.message, "comes from the level"));
    stoa_destroy(world, entity);
    cr_expect(!dress(entity, "spin: {}") && err.code == STOA_ERR_USAGE);
}
