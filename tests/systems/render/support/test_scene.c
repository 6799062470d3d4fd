#include "test_scene.h"

#include "shapes.h"

#include <stoa/storeys.h>

#include <stdlib.h>
#include <string.h>

static stoa_texture *make_texture(int kind) {
    static const uint32_t widths[] = {[NOISE] = 64, 50, 32, 40, 8};
    static const uint32_t heights[] = {[NOISE] = 64, 72, 64, 40, 8};
    uint32_t width = widths[kind], height = heights[kind];
    stoa_pixel rows[64 * 72];
    test_random random = {(uint64_t)kind};
    for (uint32_t i = 0; i < width * height; i++) {
        stoa_pixel noise = (stoa_pixel)test_bits(&random);
        rows[i] = kind == WHITE ? 0xffffffff : kind == MIST ? noise : noise | 0xff000000;
        if (kind == BARS && (i % 8 < 4 || i / width < 3)) rows[i] = 0;
    }
    stoa_texture_desc desc = {.width = width,
                              .height = height,
                              .rows = rows,
                              .origin = {(float)width / 2, (float)height}};
    stoa_texture *texture = stoa_texture_create(&desc, NULL);
    cr_assert_not_null(texture);
    return texture;
}

static test_scene *new_test_scene(void) {
    test_scene *set = calloc(1, sizeof *set);
    cr_assert_not_null(set);
    for (int kind = 1; kind <= TEST_SCENE_TEXTURES; kind++) {
        set->textures[kind] = make_texture(kind);
        for (int side = 0; side < 8; side++) set->poses[kind].views[side] = set->textures[kind];
    }
    set->cube = stoa_model_placeholder(32, NULL);
    cr_assert_not_null(set->cube);
    return set;
}

test_scene *test_scene_build(const stoa_polygon *polygons, uint32_t count) {
    static const stoa_texture_name names[TEST_SCENE_TEXTURES] = {
        {.name = "noise"}, {.name = "odd"}, {.name = "bars"}, {.name = "mist"}, {.name = "white"}};
    test_scene *set = new_test_scene();
    stoa_polygon *dressed = stoa_arena_copy(&set->arena, polygons, count, sizeof *polygons);
    for (stoa_polygon *at = dressed; at < dressed + count; at++) {
        if (!at->walls.texture) at->walls.texture = NOISE;
        if (!at->sector.floor.texture) at->sector.floor.texture = NOISE;
        if (!at->sector.ceiling.texture) at->sector.ceiling.texture = NOISE;
        if (at->sector.light == 0) at->sector.light = 0.75f;
    }
    stoa_error err;
    set->level = stoa_polygons_build(&(stoa_polygons_desc){.polygons = dressed,
                                                           .polygon_count = count,
                                                           .textures = names,
                                                           .texture_count = TEST_SCENE_TEXTURES},
                                     &err);
    cr_assert_not_null(set->level, "%s", err.message);
    set->scene = (stoa_scene){.space = stoa_level_at_rest(set->level),
                              .textures = (const stoa_texture *const *)set->textures,
                              .sky.panorama = set->textures[ODD_NOISE]};
    return set;
}

test_scene *test_scene_for_map(test_map *opened) {
    static const char *const names[] = {"BAR1", "TROO", "BON1", "COLU", "SHOT", "POSS"};
    const stoa_map *map = opened->map;
    test_scene *set = new_test_scene();
    stoa_scene_sprite *sprites = stoa_arena_take(&set->arena, map->thing_count, sizeof *sprites);
    set->scene = (stoa_scene){.space = stoa_level_at_rest(map->level),
                              .textures = opened->art.textures,
                              .sky.panorama = opened->art.panorama,
                              .sprites = sprites};
    for (uint32_t i = 0; i < map->thing_count; i++) {
        const stoa_thing *thing = &map->things[i];
        const stoa_sprite_pose *pose = stoa_art_sprite(opened->library, names[i % 6], 'A', NULL);
        if (pose && thing->sector != STOA_NONE)
            sprites[set->scene.sprite_count++] = (stoa_scene_sprite){.pose = pose,
                                                                     .position = thing->position,
                                                                     .sector = thing->sector,
                                                                     .yaw = thing->yaw};
    }
    return set;
}

test_scene *test_scene_of_everything(void) {
    test_scene *set = test_scene_of(
        {TEST_BOX(0, 0, 512, 384), TEST_HEIGHTS(0, 160), .walls.texture = ODD_NOISE,
         .edges =
             (const stoa_edge[]){
                 {.index = 2, .flags = STOA_WALL_MIRROR},
                 {.index = 3, .portal = true, .portal_polygon = 1, .portal_edge = 0}},
         .edge_count = 2},
        {TEST_BOX(1000, 0, 1384, 256), TEST_HEIGHTS(40, 200), .sector.ceiling.sky = true,
         .sector.tint = {1, 0.7f, 0.4f},
         TEST_EDGE(.index = 0, .portal = true, .portal_polygon = 0, .portal_edge = 3)},
        {TEST_BOX(300, 60, 420, 200), TEST_HEIGHTS(8, 120), .sector.floor.slope = {0.2f, 0.1f},
         .sector.floor.intercept = -66, .sector.floor.texture = ODD_NOISE,
         TEST_EDGE(.index = 3, .screen.texture = BARS)},
        {TEST_CORNERS({100, 250}, {180, 230}, {160, 330}), TEST_HEIGHTS(-24, 220),
         .sector.light = 1, .sector.ceiling.sky = true,
         TEST_EDGE(.index = 0, .screen.texture = MIST, .translucency = 0.3f)},
        {TEST_BOX(200, 120, 230, 150), .solid = true});
    test_scene_add_sprite(set,
                          (stoa_scene_sprite){&set->poses[BARS], {120, 100, 0}, .scale = 0.8f});
    test_scene_add_sprite(
        set, (stoa_scene_sprite){&set->poses[NOISE], {10, 200, 0}, .translucency = 0.5f});
    test_scene_add_sprite(
        set, (stoa_scene_sprite){
                 &set->poses[MIST], {260, 260, 20}, .blend = STOA_BLEND_ADD, .glows = true});
    test_scene_add_sprite(set, (stoa_scene_sprite){&set->poses[MIST], {1200, 100, 40}, .scale = 2});
    test_scene_add_model(set,
                         (stoa_scene_model){.position = {250, 250, 0}, .yaw = 20, .scale = 1.5f});
    test_scene_add_model(set, (stoa_scene_model){.position = {5, 90, 30}, .yaw = 50, .pitch = 25});
    test_scene_add_light(set,
                         (stoa_scene_light){{150, 130, 60}, .radius = 384, .color = {2, 1, 0.5f}});
    test_scene_add_light(set,
                         (stoa_scene_light){{1100, 60, 90}, .radius = 300, .color = {0, 1, 2}});
    set->scene.ambient = (stoa_rgb){0.05f, 0.05f, 0.1f};
    set->scene.sun = (stoa_rgb){0.3f, 0.2f, 0.1f};
    set->scene.sun_direction = (stoa_vec3){1, 2, -3};
    return set;
}

test_scene *test_scene_stacked(uint64_t seed, uint32_t features) {
    enum {
        SPRITES = 16
    };
    test_scene *set = new_test_scene();
    test_random random = {seed};
    set->level = test_stacked_level(seed, features);
    stoa_scene_sprite *sprites = stoa_arena_take(&set->arena, SPRITES, sizeof *sprites);
    cr_assert(set->level && sprites);
    set->scene = (stoa_scene){.space = test_random_moment(set->level, &random, &set->arena),
                              .textures = (const stoa_texture *const *)set->textures,
                              .sky.panorama = set->textures[ODD_NOISE],
                              .sprites = sprites};
    while (set->scene.sprite_count < SPRITES) {
        stoa_place feet = test_random_footing(set->scene.space, &random, 48);
        // The reference draws nothing that reaches through a portal.
        if (feet.position.z + 40 >
            stoa_ceiling_at(set->scene.space, feet.sector, feet.position.x, feet.position.y))
            continue;
        sprites[set->scene.sprite_count++] = (stoa_scene_sprite){.pose = &set->poses[BARS],
                                                                 .position = feet.position,
                                                                 .sector = feet.sector,
                                                                 .scale = 0.6f};
    }
    return set;
}

stoa_scene_camera test_scene_random_storey(const test_scene *set, test_random *random) {
    stoa_place place = test_random_footing(set->scene.space, random, 56);
    place.position.z += (float)test_between(random, 8, 52);
    place = stoa_through_planes(set->scene.space, place);
    stoa_scene_camera camera = {.position = place.position, .sector = place.sector};
    camera.yaw = (float)test_between(random, 0, 360);
    camera.pitch = (float)test_between(random, -30, 30);
    return camera;
}

void test_scene_destroy(test_scene *set) {
    for (int kind = 1; kind <= TEST_SCENE_TEXTURES; kind++)
        stoa_texture_destroy(set->textures[kind]);
    stoa_model_destroy(set->cube);
    stoa_level_destroy(set->level);
    stoa_arena_release(&set->arena);
    free(set);
}

static uint32_t sector_at(const test_scene *set, stoa_vec3 point) {
    uint32_t sector = stoa_space_sector_at(set->scene.space, point);
    cr_assert_neq(sector, STOA_NONE, "(%g, %g) is outside the level", point.x, point.y);
    return sector;
}

void test_scene_look(test_scene *set, stoa_vec3 from, float yaw) {
    set->scene.camera = (stoa_scene_camera){from, sector_at(set, from), .yaw = yaw};
}

stoa_scene_camera test_scene_random_place(const test_scene *set, test_random *random) {
    stoa_space space = set->scene.space;
    for (;;) {
        uint32_t sector = test_below(random, stoa_level_sector_count(space.level));
        stoa_box box = stoa_sector_box(space.level, sector);
        if (box.low.x > box.high.x) continue;
        float x = (float)test_between(random, box.low.x, box.high.x);
        float y = (float)test_between(random, box.low.y, box.high.y);
        double floor = stoa_floor_at(space, sector, x, y),
               ceiling = stoa_ceiling_at(space, sector, x, y);
        if (ceiling - floor < 56 || !stoa_sector_contains(space, sector, (stoa_vec2){x, y}))
            continue;
        stoa_scene_camera place = {{x, y, (float)test_between(random, floor + 8, floor + 52)},
                                   .sector = sector};
        place.yaw = (float)test_between(random, 0, 360);
        place.pitch = (float)test_between(random, -20, 20);
        return place;
    }
}

static const void *append(test_scene *set, const void *items, uint32_t *count, const void *item,
                          size_t size) {
    char *more = stoa_arena_take(&set->arena, *count + 1, size);
    if (*count) memcpy(more, items, *count * size);
    memcpy(more + (*count)++ * size, item, size);
    return more;
}

void test_scene_add_sprite(test_scene *set, stoa_scene_sprite sprite) {
    sprite.sector = sector_at(set, sprite.position);
    set->scene.sprites =
        append(set, set->scene.sprites, &set->scene.sprite_count, &sprite, sizeof sprite);
}

void test_scene_add_model(test_scene *set, stoa_scene_model model) {
    model.sector = sector_at(set, model.position);
    if (!model.model) model.model = set->cube;
    model.pose = model.model->rest;
    set->scene.models =
        append(set, set->scene.models, &set->scene.model_count, &model, sizeof model);
}

void test_scene_add_emitter(test_scene *set, stoa_scene_emitter source) {
    source.sector = sector_at(set, source.position);
    source.emitter = stoa_arena_copy(&set->arena, source.emitter, 1, sizeof *source.emitter);
    set->scene.emitters =
        append(set, set->scene.emitters, &set->scene.emitter_count, &source, sizeof source);
}

void test_scene_add_light(test_scene *set, stoa_scene_light light) {
    light.sector = sector_at(set, light.position);
    set->scene.lights =
        append(set, set->scene.lights, &set->scene.light_count, &light, sizeof light);
}
