// The light at a place is what the renderer shows on a sprite there.
#include "layers.h"
#include "sampling.h"

#include <stoa/components.h>
#include <stoa/perception.h>
#include <stoa/renderer.h>
#include <stoa/spawn.h>
#include <stoa/storeys.h>
#include <stoa/trace.h>
#include <stoa/vector_math.h>
#include <stoa/view.h>

enum {
    GREY = 64, // Of the sprite, which leaves room for lights to brighten it.
    SIZE = 400 // Of the picture.
};

static stoa_map map;
static stoa_world *world;
static stoa_texture *grey;
static stoa_renderer *renderer;
static stoa_frame frame;

// A room with a pillar and a low wall, a red annex with a slab, water and a mirror behind a door,
// and a portal to a third room.
static void set_up(void) {
    map = (stoa_map){
        .ambient = {0.02f, 0.03f, 0.04f}, .sun = {0.1f, 0.1f, 0}, .sun_direction = {0, 0, -1}};
    map.level = test_level_of(
        {TEST_BOX(0, 0, 512, 512), TEST_HEIGHTS(0, 128), .sector.light = 0.4f,
         TEST_EDGE(.index = 3, .portal = true, .portal_polygon = 5, .portal_edge = 0)},
        {TEST_BOX(200, 200, 280, 280), .solid = true},
        {TEST_BOX(100, 380, 400, 400), TEST_HEIGHTS(48, 128), .sector.light = 0.4f},
        {TEST_BOX(512, 200, 528, 328), TEST_HEIGHTS(0, 96), .sector.light = 0.6f},
        {TEST_BOX(528, 0, 1000, 512), TEST_HEIGHTS(0, 128), .sector.light = 0.7f,
         .sector.tint = {1, 0.5f, 0.5f}, TEST_EDGE(.index = 2, .flags = STOA_WALL_MIRROR)},
        {TEST_BOX(2000, 0, 2512, 400), TEST_HEIGHTS(0, 128), .sector.light = 0.1f,
         TEST_EDGE(.index = 0, .portal = true, .portal_polygon = 0, .portal_edge = 3)},
        {TEST_BOX(620, 100, 760, 230), TEST_SLAB(40, 52), .sector.light = 0.2f,
         .slab_flags = STOA_SLAB_LIGHTS_BELOW},
        {TEST_BOX(780, 280, 900, 400), TEST_SLAB(-8, 30), .sector.light = 0.5f,
         .slab_flags = STOA_SLAB_LIQUID, .translucency = 1});
    world = stoa_world_create(NULL, NULL);
    cr_assert(stoa_register_components(world, NULL));
    stoa_spawn_sectors(world, map.level);
    const stoa_pixel pixel = 0xff000000 | GREY * 0x010101;
    grey = stoa_texture_create(
        &(stoa_texture_desc){
            .width = 1, .height = 1, .rows = &pixel, .size = {4, 4}, .origin = {2, 2}},
        NULL);
    renderer = stoa_renderer_create(&(stoa_renderer_desc){.threads = 1}, NULL);
    cr_assert(grey && renderer && stoa_frame_resize(&frame, SIZE, SIZE, NULL));
}

static void tear_down(void) {
    stoa_frame_release(&frame);
    stoa_renderer_destroy(renderer);
    stoa_texture_destroy(grey);
    stoa_world_destroy(world);
    stoa_level_destroy(map.level);
}

TestSuite(light, .init = set_up, .fini = tear_down);

static stoa_place place_at(float x, float y, float z) {
    return (stoa_place){{x, y, z}, stoa_level_sector_at(map.level, (stoa_vec2){x, y})};
}

static void add_lamp(stoa_place place, stoa_rgb color) {
    stoa_add(world, stoa_spawn_at(world, place, 0), stoa_point_light, color, .radius = 450,
             .height = 30);
}

static stoa_rgb shown_at(stoa_place place, stoa_place eye, float yaw) {
    stoa_arena arena = {0};
    stoa_entity camera = stoa_spawn_at(world, eye, yaw);
    const stoa_texture *textures[] = {grey, grey};
    stoa_scene scene;
    cr_assert(stoa_scene_build(&(stoa_stage){&map, .art.textures = textures},
                               &(stoa_snapshot_pair){world, world, 1},
                               &(stoa_viewer){.camera = camera}, &arena, &scene, NULL));
    stoa_sprite_pose pose = {.views = {grey, grey, grey, grey, grey, grey, grey, grey}};
    scene.sprites = &(stoa_scene_sprite){&pose, place.position, .sector = place.sector};
    scene.sprite_count = 1;
    cr_assert(stoa_render(renderer, &scene, NULL, &frame, NULL));
    stoa_arena_release(&arena);
    stoa_destroy(world, camera);
    stoa_pixel pixel = frame.pixels[SIZE / 2 * frame.stride + SIZE / 2];
    return (stoa_rgb){(float)(pixel & 0xff) / GREY, (float)(pixel >> 8 & 0xff) / GREY,
                      (float)(pixel >> 16 & 0xff) / GREY};
}

static float difference(stoa_rgb a, stoa_rgb b) {
    return fmaxf(fmaxf(fabsf(a.r - b.r), fabsf(a.g - b.g)), fabsf(a.b - b.b));
}

static bool is_in_rock(stoa_place place) {
    stoa_storey room = stoa_storey_at(stoa_level_at_rest(map.level), place, STOA_SLAB_PASSABLE);
    return room.ceiling.height < place.position.z + 4 || room.floor.height > place.position.z - 4;
}

static bool is_at_edge_of_shadow(stoa_place place) {
    stoa_rgb own = stoa_light_at(world, &map, place);
    for (int i = 0; i < 8; i++) {
        stoa_vec3 at = place.position;
        stoa_place near = place_at(at.x + (i & 1 ? 2.0f : -2.0f), at.y + (i & 2 ? 2.0f : -2.0f),
                                   at.z + (i & 4 ? 2.0f : -2.0f));
        if (near.sector != place.sector ||
            difference(own, stoa_light_at(world, &map, near)) > 0.05f)
            return true;
    }
    return false;
}

Test(light, it_agrees_with_the_picture) {
    add_lamp(place_at(120, 230, 0), (stoa_rgb){1, 0.8f, 0.2f});
    add_lamp(place_at(700, 260, 40), (stoa_rgb){0.2f, 0.5f, 1.5f});
    add_lamp(place_at(2300, 120, 20), (stoa_rgb){0, 1, 0});
    stoa_entity spot = stoa_spawn_at(world, place_at(900, 440, 20), 100);
    stoa_add(world, spot, stoa_point_light, {0.6f, 0, 0}, .radius = 500, .height = 30);
    stoa_add(world, spot, stoa_spot_light, .angle = 40, .softness = 0.8f, .yaw = 20);
    stoa_add(world, stoa_spawn(world), stoa_ambient_light, {0.05f, 0, 0});
    test_random random = {1};
    int compared = 0;
    for (int i = 0; i < 2500; i++) {
        float z = (float)test_between(&random, 8, 90), y = (float)test_between(&random, 0, 512);
        stoa_place place = place_at((float)test_between(&random, 0, 2512), y, z);
        float yaw = (float)test_between(&random, 0, 360);
        stoa_vec3 back =
            stoa_with_z(stoa_with_length(stoa_heading(yaw), -STOA_LIGHT_VIEW_DISTANCE), 0);
        if (place.sector == STOA_NONE || is_in_rock(place) || is_at_edge_of_shadow(place)) continue;
        stoa_hit eye = stoa_trace(stoa_level_at_rest(map.level), place, back);
        // The middle pixel looks a little downwards, where it may graze a slab or a step.
        stoa_place lower = {{place.position.x, y, z - 1}, place.sector};
        if (eye.kind != STOA_HIT_NOTHING || eye.turn != 0 ||
            stoa_trace(stoa_level_at_rest(map.level), lower, back).kind != STOA_HIT_NOTHING)
            continue;
        stoa_rgb told = stoa_light_at(world, &map, place), shown = shown_at(place, eye.place, yaw);
        cr_expect_lt(difference(told, shown), 0.05f,
                     "at %g,%g,%g it is %g,%g,%g, and shows as %g,%g,%g", place.position.x,
                     place.position.y, place.position.z, told.r, told.g, told.b, shown.r, shown.g,
                     shown.b);
        compared++;
    }
    cr_expect_gt(compared, 500);
}

Test(light, a_shut_door_and_a_dimmed_sector_darken_a_place) {
    add_lamp(place_at(600, 260, 0), (stoa_rgb){1, 1, 1});
    stoa_place place = place_at(450, 260, 30);
    float lit = stoa_luma(stoa_light_at(world, &map, place));
    stoa_sector_state *sectors = stoa_write_all(world, stoa_sector_state, NULL);
    sectors[place_at(520, 260, 0).sector].ceiling = 0;
    float shaded = stoa_luma(stoa_light_at(world, &map, place));
    cr_expect_gt(lit, shaded + 0.5f);
    sectors[place.sector].light = 0;
    cr_expect_lt(stoa_luma(stoa_light_at(world, &map, place)), shaded - 0.1f);
    cr_expect_eq(stoa_luma(stoa_light_at(world, &map, place_at(-9, -9, 0))), 0);
}
