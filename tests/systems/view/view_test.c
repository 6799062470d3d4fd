#include "layers.h"

#include <stoa/components.h>
#include <stoa/private/art.h>
#include <stoa/space.h>
#include <stoa/spawn.h>
#include <stoa/system.h>
#include <stoa/view.h>

#include <math.h>

static stoa_packs *packs;
static stoa_art *art;
static stoa_catalog *catalog;
static stoa_map map;
static const stoa_texture *no_texture;
static stoa_world *world, *before;
static stoa_entity player, chosen_camera;
static stoa_arena arena;
static int warning_count;

static void count_warning(void *context, const stoa_error *why) {
    (void)context, (void)why;
    warning_count++;
}

static void put(stoa_entity entity, stoa_vec3 at, float yaw) {
    stoa_add(world, entity, stoa_position, at,
             stoa_level_sector_at(map.level, (stoa_vec2){at.x, at.y}));
    stoa_add(world, entity, stoa_orientation, .yaw = yaw);
}

// The east wall of the first room leads out of the south wall of the second, which is 16 higher.
static void set_up(void) {
    map.level = test_level_of(
        {TEST_BOX(0, 0, 256, 256), TEST_HEIGHTS(0, 128),
         TEST_EDGE(.index = 1, .portal = true, .portal_polygon = 1, .portal_edge = 0)},
        {TEST_BOX(1000, 0, 1256, 256), TEST_HEIGHTS(16, 128)});
    packs = stoa_packs_create(NULL);
    art = stoa_art_create(packs, NULL);
    catalog = stoa_catalog_create(
        &(stoa_catalog_desc){.packs = packs, .art = art, .warn = count_warning, .context = NULL},
        NULL);
    world = stoa_world_create(NULL, NULL);
    cr_assert(stoa_register_components(world, NULL));
    stoa_spawn_sectors(world, map.level);
    player = stoa_spawn(world);
    put(player, (stoa_vec3){100, 100, 0}, 0);
    stoa_add(world, player, stoa_camera, .height = 40);
    stoa_add(world, player, stoa_player, .slot = 0);
}

static void tear_down(void) {
    stoa_arena_release(&arena);
    stoa_world_destroy(before);
    stoa_world_destroy(world);
    stoa_catalog_destroy(catalog);
    stoa_art_destroy(art);
    stoa_packs_destroy(packs);
    stoa_level_destroy(map.level);
}

TestSuite(view, .init = set_up, .fini = tear_down);

static void end_tick(void) {
    cr_assert(stoa_world_snapshot(world, &before, NULL));
    cr_assert(stoa_world_step(world, NULL));
}

static stoa_scene scene_at(float blend, const stoa_input *live_input) {
    stoa_scene scene;
    stoa_error err;
    cr_assert(stoa_scene_build(&(stoa_stage){&map, {.textures = &no_texture}, .catalog = catalog},
                               &(stoa_snapshot_pair){before, world, blend},
                               &(stoa_viewer){.live_input = live_input, .camera = chosen_camera},
                               &arena, &scene, &err),
              "%s", err.message);
    return scene;
}

static void expect_camera(stoa_scene scene, float x, float y, float z, float yaw) {
    stoa_vec3 at = scene.camera.position;
    cr_expect(fabsf(at.x - x) + fabsf(at.y - y) + fabsf(at.z - z) < 0.01f,
              "at %g,%g,%g, not %g,%g,%g", at.x, at.y, at.z, x, y, z);
    cr_expect(fabsf(remainderf(scene.camera.yaw - yaw, 360)) < 0.01f, "facing %g, not %g",
              scene.camera.yaw, yaw);
    cr_expect_eq(scene.camera.sector, stoa_level_sector_at(map.level, (stoa_vec2){x, y}));
}

Test(view, the_camera_moves_evenly_and_turns_the_short_way) {
    put(player, (stoa_vec3){100, 100, 0}, 170);
    end_tick();
    put(player, (stoa_vec3){120, 140, 8}, -170);
    expect_camera(scene_at(0.25f, NULL), 105, 110, 42, 175);
}

Test(view, any_entity_can_be_the_camera_until_it_is_gone) {
    chosen_camera = stoa_spawn(world);
    put(chosen_camera, (stoa_vec3){1100, 50, 90}, 30);
    end_tick();
    put(chosen_camera, (stoa_vec3){1110, 50, 90}, 40);
    const stoa_input mouse = {.yaw = 77};
    expect_camera(scene_at(0.5f, &mouse), 1105, 50, 90, 35);
    stoa_add(world, chosen_camera, stoa_body, .height = 40);
    expect_camera(scene_at(1, &mouse), 1110, 50, 120, 40);
    stoa_add(world, chosen_camera, stoa_camera, .height = 8, .fov = 50, .slot = 9);
    expect_camera(scene_at(1, &mouse), 1110, 50, 98, 40);
    cr_expect_eq(scene_at(1, NULL).camera.fov, 50);
    stoa_destroy(world, chosen_camera);
    expect_camera(scene_at(1, &mouse), 100, 100, 40, 77);
}

Test(view, the_camera_glides_through_a_portal) {
    put(player, (stoa_vec3){246, 128, 0}, 0);
    end_tick();
    put(player, (stoa_vec3){1128, 10, 16}, 90);
    stoa_write(world, player, stoa_player)->turn = 90;
    expect_camera(scene_at(0.25f, NULL), 251, 128, 40, 0);
    expect_camera(scene_at(0.75f, NULL), 1128, 5, 56, 90);
    expect_camera(scene_at(0.25f, &(stoa_input){.yaw = 7}), 251, 128, 40, 7);
    expect_camera(scene_at(0.75f, &(stoa_input){.yaw = 7}), 1128, 5, 56, 97);
}

Test(view, a_ghost_outside_the_level_keeps_its_view_and_sees_what_is_ahead) {
    put(player, (stoa_vec3){400, 100, 0}, 0);
    end_tick();
    put(player, (stoa_vec3){420, 100, 0}, 0);
    stoa_scene_camera camera = scene_at(0.5f, NULL).camera;
    cr_expect(camera.position.x == 410 && camera.position.z == 40);
    cr_expect_eq(camera.sector, stoa_level_sector_at(map.level, (stoa_vec2){1100, 100}));
    cr_expect_eq(scene_at(0.5f, &(stoa_input){.yaw = 90}).camera.sector,
                 stoa_level_sector_at(map.level, (stoa_vec2){100, 100}));
}

Test(view, a_teleport_is_not_smoothed) {
    end_tick();
    put(player, (stoa_vec3){1200, 200, 16}, 45);
    expect_camera(scene_at(0.1f, NULL), 1200, 200, 56, 45);
}

Test(view, the_mouse_turns_the_view_before_any_tick_has_seen_it) {
    end_tick();
    stoa_scene scene = scene_at(0.5f, &(stoa_input){.yaw = 33, .pitch = -12});
    expect_camera(scene, 100, 100, 40, 33);
    cr_expect_eq(scene.camera.pitch, -12);
}

Test(view, another_entity_can_carry_the_camera) {
    stoa_entity drone = stoa_spawn(world);
    put(drone, (stoa_vec3){1100, 50, 60}, 180);
    stoa_add(world, drone, stoa_camera, .fov = 50);
    end_tick();
    stoa_scene scene = scene_at(1, &(stoa_input){.yaw = 33});
    expect_camera(scene, 1100, 50, 60, 180);
    cr_expect_eq(scene.camera.fov, 50);
}

Test(view, floors_move_between_ticks) {
    end_tick();
    stoa_write_all(world, stoa_sector_state, NULL)[1].floor += 8;
    float resting = stoa_level_at_rest(map.level).sectors[1].floor;
    cr_expect_float_eq(scene_at(0.25f, NULL).space.sectors[1].floor, resting + 2, 1e-4);
}

Test(view, light_components_reach_the_scene) {
    map.ambient = (stoa_rgb){0.25f, 0, 0};
    stoa_entity lamp = stoa_spawn(world);
    put(lamp, (stoa_vec3){10, 10, 0}, 90);
    stoa_add(world, lamp, stoa_point_light, {1, 0.5f, 0}, .radius = 200, .height = 30);
    stoa_add(world, lamp, stoa_ambient_light, {0.25f, 0.125f, 0});
    stoa_add(world, lamp, stoa_directional_light, {0, 0, 1}, .direction = {1, 0, -1});
    end_tick();
    put(lamp, (stoa_vec3){30, 10, 0}, 90);
    stoa_scene scene = scene_at(0.5f, NULL);
    cr_assert_eq(scene.light_count, 1);
    cr_expect(scene.lights[0].position.x == 20 && scene.lights[0].position.z == 30);
    cr_expect(scene.lights[0].radius == 200 && scene.lights[0].color.g == 0.5f);
    cr_expect(scene.ambient.r == 0.5f && scene.ambient.g == 0.125f);
    cr_expect(scene.sun.b == 1 && scene.sun_direction.x == 0 && scene.sun_direction.y == 1);
}

Test(view, night_vision_and_invulnerability_light_the_level) {
    for (stoa_power power = 0; power < STOA_POWER_KINDS; power++) {
        stoa_powers powers = {0};
        powers.ticks_left[power] = 500;
        stoa_scope_add(stoa_scope_of(world), player, stoa_type_of(stoa_powers), &powers);
        end_tick();
        cr_expect_eq(scene_at(1, NULL).ambient.g > 0,
                     power == STOA_POWER_NIGHT_VISION || power == STOA_POWER_INVULNERABILITY);
    }
}

Test(view, only_the_camera_s_own_sprite_is_kept_for_mirrors) {
    uint32_t pose, again;
    cr_assert(stoa_catalog_find_pose(catalog, "NONEA", &pose));
    cr_assert(stoa_catalog_find_pose(catalog, "nonea", &again));
    cr_expect(pose == again && warning_count == 1);
    stoa_entity other = stoa_spawn(world);
    put(other, (stoa_vec3){10, 10, 0}, 0);
    stoa_add(world, player, stoa_sprite, .pose = pose);
    stoa_add(world, other, stoa_sprite, .pose = pose, .additive = true);
    end_tick();
    stoa_scene scene = scene_at(1, NULL);
    cr_assert_eq(scene.sprite_count, 2);
    cr_expect(scene.sprites[0].is_viewer && !scene.sprites[1].is_viewer);
    cr_expect_eq(scene.sprites[1].pose, stoa_art_placeholder_pose(art));
    cr_expect_eq(scene.sprites[1].blend, STOA_BLEND_ADD);
}

static void change_level(stoa_level *level) {
    stoa_level_destroy(map.level);
    stoa_world_destroy(world);
    map.level = level;
    world = stoa_world_create(NULL, NULL);
    cr_assert(stoa_register_components(world, NULL));
    stoa_spawn_sectors(world, level);
    player = stoa_spawn(world);
    stoa_add(world, player, stoa_camera, .height = 40);
}

Test(view, the_eye_stays_under_a_low_slab_and_does_not_dip_on_a_step_up_to_one) {
    change_level(test_level_of({TEST_BOX(0, 0, 256, 256), TEST_HEIGHTS(0, 128)},
                               {TEST_BOX(0, 0, 64, 256), TEST_SLAB(36, 60)},
                               {TEST_BOX(128, 0, 256, 256), TEST_SLAB(0, 24)}));
    put(player, (stoa_vec3){30, 100, 0}, 0);
    end_tick();
    expect_camera(scene_at(1, NULL), 30, 100, 35, 0);
    put(player, (stoa_vec3){126, 100, 0}, 0);
    end_tick();
    put(player, (stoa_vec3){142, 100, 24}, 0);
    expect_camera(scene_at(0.5f, NULL), 134, 100, 52, 0);
}

Test(view, the_eye_goes_evenly_through_a_plane_portal_with_a_shift) {
    change_level(test_room_over_cellar(TEST_CELLAR_SHIFT));
    stoa_add(world, player, stoa_position, {256, 256, -20}, 1);
    end_tick();
    stoa_add(world, player, stoa_position, {2264, -444, 940}, 3);
    expect_camera(scene_at(0.25f, NULL), 258, 256, 10, 0);
    expect_camera(scene_at(0.75f, NULL), 2262, -444, 990, 0);
}

Test(view, a_pulse_is_smooth_between_ticks_and_differs_by_entity) {
    for (int i = 0; i < 2; i++) {
        stoa_entity lamp = stoa_spawn(world);
        put(lamp, (stoa_vec3){50, 50, 0}, 0);
        stoa_add(world, lamp, stoa_point_light, .color = {1, 1, 1}, .radius = 100);
        stoa_add(world, lamp, stoa_pulse, .wave = STOA_WAVE_FLICKER, .share = 0.25f, .growth = 50);
    }
    int grown = 0, differing = 0;
    float last = 0;
    for (int tick = 0; tick < 400; tick++) {
        end_tick();
        float start = scene_at(0, NULL).lights->radius,
              middle = scene_at(0.5f, NULL).lights->radius;
        const stoa_scene_light *end = scene_at(1, NULL).lights;
        cr_assert(!tick || start == last);
        cr_assert_eq(middle, (start + end->radius) / 2);
        last = end->radius;
        grown += last == 150;
        differing += end[0].radius != end[1].radius;
    }
    cr_expect(grown > 70 && grown < 130 && differing > 100, "%d grown, %d differ", grown,
              differing);
}
