#include "desk.h"

#include "shapes.h"

#include <stoa/spawn.h>
#include <stoa/utf8.h>

#include <string.h>

test_desk desk;
static stoa_packs *packs;
static stoa_art *art;
static stoa_world *snapshot;

void desk_set_up(void) {
    desk = (test_desk){.camera = {.position = {32, 256, 41}}, .size = {1280, 720}};
    desk.map.level = test_level_of(
        {TEST_BOX(0, 0, 512, 512), TEST_HEIGHTS(0, 128),
         .edges = (const stoa_edge[]){{.index = 0, .portal = true, .portal_polygon = 3},
                                      {.index = 2, .flags = STOA_WALL_MIRROR}},
         .edge_count = 2},
        {TEST_BOX(240, 240, 272, 272), .solid = true},
        {TEST_BOX(512, 0, 640, 512), TEST_HEIGHTS(16, 112)},
        {TEST_BOX(0, 0, 512, 256), TEST_HEIGHTS(400, 560), .layer = 1});
    packs = stoa_packs_create(NULL);
    art = stoa_art_create(packs, NULL);
    desk.catalog = stoa_catalog_create(&(stoa_catalog_desc){.packs = packs, .art = art}, NULL);
    desk.world = stoa_world_create(NULL, NULL);
    desk.inspector = stoa_inspector_create(NULL);
    desk.list = stoa_draw_list_create(NULL, NULL);
    cr_assert(stoa_register_components(desk.world, NULL) &&
              stoa_catalog_attach(desk.catalog, desk.world, NULL));
    const stoa_type *const more[] = {STOA_TYPES(stoa_thing_name, stoa_actor_kind,
                                                stoa_path_follower, stoa_game, sentry, weather)};
    for (size_t i = 0; i < sizeof more / sizeof(const stoa_type *); i++)
        cr_assert(stoa_world_register(desk.world, more[i], NULL));
    stoa_spawn_sectors(desk.world, desk.map.level);
    desk.camera.sector =
        stoa_space_sector_at(stoa_level_at_rest(desk.map.level), desk.camera.position);
    stoa_inspector_set_open(desk.inspector, true);
}

void desk_tear_down(void) {
    stoa_draw_list_destroy(desk.list);
    stoa_inspector_destroy(desk.inspector);
    stoa_world_destroy(snapshot);
    stoa_world_destroy(desk.previous);
    stoa_world_destroy(desk.world);
    stoa_catalog_destroy(desk.catalog);
    stoa_art_destroy(art);
    stoa_packs_destroy(packs);
    stoa_level_destroy(desk.map.level);
}

stoa_entity put_body(float x, float y) {
    stoa_entity entity = stoa_spawn_at(desk.world, (stoa_place){{x, y, 0}, desk.camera.sector}, 0);
    stoa_add_default(desk.world, entity, stoa_body);
    return entity;
}

void show_one_frame(void) {
    cr_assert(stoa_inspector_capture(desk.inspector, desk.world, desk.map.level, NULL));
    stoa_draw_list_reset(desk.list, (uint32_t)desk.size.x, (uint32_t)desk.size.y);
    stoa_inspector_draw(desk.inspector, &(stoa_inspector_frame){
                                            .list = desk.list,
                                            .scene = &desk.scene,
                                            .snapshots = {desk.previous ? desk.previous : snapshot,
                                                          snapshot, desk.blend},
                                            .catalog = desk.catalog,
                                            .paused = desk.paused});
}

void refresh(void) {
    cr_assert(stoa_world_snapshot(desk.world, &snapshot, NULL));
    desk.scene = (stoa_scene){.space = stoa_level_at_rest(desk.map.level), .camera = desk.camera};
    int rounds = 0;
    do {
        cr_assert_lt(rounds++, 5, "the panel never settles");
        show_one_frame();
    } while (stoa_inspector_is_stale(desk.inspector));
    stoa_error err;
    cr_assert(stoa_world_check(desk.world, &err), "%s", err.message);
}

static stoa_inspector_control find_control(const char *name) {
    stoa_inspector_control each, found = {0};
    for (uint32_t i = 0; stoa_inspector_control_at(desk.inspector, i, &each); i++)
        if (!strcmp(each.name, name)) found = each;
    return found;
}

bool shows(const char *name) {
    return find_control(name).area.width > 0;
}

stoa_inspector_control control(const char *name) {
    cr_assert(shows(name), "the panel has no %s", name);
    return find_control(name);
}

void expect_text(const char *name, const char *wanted) {
    stoa_inspector_control found = control(name);
    cr_expect_str_eq(found.text, wanted, "%s shows %s, not %s", name, found.text, wanted);
}

stoa_vec2 middle_of(const char *name) {
    stoa_rect area = control(name).area;
    return (stoa_vec2){area.x + area.width / 2, area.y + area.height / 2};
}

void mouse(stoa_display_event_kind kind, stoa_key button, stoa_vec2 at) {
    stoa_inspector_respond(desk.inspector,
                           &(stoa_display_event){.kind = kind, .key = button, .pointer = at});
    refresh();
}

void click_at(stoa_vec2 at, stoa_key button) {
    stoa_inspector_respond(
        desk.inspector,
        &(stoa_display_event){.kind = STOA_DISPLAY_KEY_DOWN, .key = button, .pointer = at});
    mouse(STOA_DISPLAY_KEY_UP, button, at);
}

void click(const char *name) {
    click_at(middle_of(name), STOA_KEY_MOUSE_LEFT);
}

void press(stoa_key key) {
    click_at((stoa_vec2){0, 0}, key);
}

void type(const char *text) {
    while (*text)
        stoa_inspector_respond(
            desk.inspector,
            &(stoa_display_event){.kind = STOA_DISPLAY_TEXT, .character = stoa_utf8_next(&text)});
    refresh();
}

static bool find_entity(void *context, const char *word, stoa_entity *entity, stoa_error *err) {
    (void)context;
    return stoa_entity_named(word, entity) || stoa_fail(err, STOA_ERR_USAGE, "no such id");
}

static void set(stoa_inspector_request *request) {
    cr_assert_eq(request->kind, STOA_INSPECTOR_SET);
    char *path = strchr(request->path, '.');
    cr_assert_not_null(path);
    *path++ = '\0';
    const stoa_type *type = stoa_world_find_type(desk.world, request->path);
    stoa_scope *scope = stoa_scope_of(desk.world);
    void *value = request->entity.bits ? stoa_scope_write(scope, request->entity, type)
                                       : stoa_scope_write_all(scope, type, NULL);
    stoa_error err;
    stoa_yaml *yaml = stoa_yaml_parse("value", request->value, strlen(request->value), &err);
    cr_assert_not_null(yaml, "%s", err.message);
    stoa_edit_desc edit = {
        .type = type, .path = path, .yaml = stoa_yaml_root(yaml), .find_entity = find_entity};
    cr_assert(stoa_world_edit(desk.world, value, &edit, &err), "%s", err.message);
    stoa_yaml_destroy(yaml);
}

uint32_t obey(void) {
    uint32_t count = 0;
    for (stoa_inspector_request request; stoa_inspector_take_request(desk.inspector, &request);
         count++)
        set(&request);
    refresh();
    return count;
}
