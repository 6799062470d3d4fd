// Mirrors and portals, against levels that are really built the way that those make them look.
#include "shapes.h"
#include "test_scene.h"

// Wall textures restart at each edge, which a reflected or joined level would have to undo.
#define PLAIN .walls.texture = WHITE

static void expect_same_picture(const test_scene *one, const test_scene *other) {
    stoa_frame seen = draw(&one->scene, STOA_VIEW_COLOR, 640, 360);
    stoa_frame built = draw(&other->scene, STOA_VIEW_COLOR, 640, 360);
    double share = share_agreeing(&seen, &built, 8);
    cr_expect_geq(share, 0.995, "at %g degrees %.2f%% agree", one->scene.camera.yaw, 100 * share);
    stoa_frame_release(&seen);
    stoa_frame_release(&built);
}

static void add_furniture(test_scene *set, float x, float side) {
    stoa_sprite_pose *pose = stoa_arena_copy(&set->arena, &set->poses[BARS], 1, sizeof *pose);
    pose->flipped = side < 0 ? 0xff : 0;
    test_scene_add_sprite(set, (stoa_scene_sprite){pose, .position = {x + side * -120, 70, 0}});
    test_scene_add_model(
        set, (stoa_scene_model){.position = {x + side * -90, 190, 10}, .yaw = side * 25});
}

Test(links, a_mirror_shows_the_mirrored_level) {
    test_scene *mirror = test_scene_of(
        {TEST_BOX(0, 0, 256, 256), TEST_HEIGHTS(0, 128), PLAIN,
         TEST_EDGE(.index = 1, .flags = STOA_WALL_MIRROR)},
        {TEST_BOX(60, 100, 120, 150), TEST_HEIGHTS(20, 100), PLAIN, .sector.light = 1});
    test_scene *doubled = test_scene_of(
        {TEST_BOX(0, 0, 256, 256), TEST_HEIGHTS(0, 128), PLAIN},
        {TEST_BOX(60, 100, 120, 150), TEST_HEIGHTS(20, 100), PLAIN, .sector.light = 1},
#define REFLECTED                                                                                  \
    .sector.floor.u_axis = {-1, 0}, .sector.floor.v_axis = {0, -1},                                \
    .sector.ceiling.u_axis = {-1, 0}, .sector.ceiling.v_axis = {0, -1}
        {TEST_BOX(256, 0, 512, 256), TEST_HEIGHTS(0, 128), PLAIN, REFLECTED},
        {TEST_BOX(392, 100, 452, 150), TEST_HEIGHTS(20, 100), PLAIN, REFLECTED, .sector.light = 1});
    // The cube's chequers are not symmetrical.
    stoa_model plain = *mirror->cube;
    stoa_model_mesh mesh = plain.meshes[0];
    mesh.texture = mirror->textures[WHITE];
    plain.meshes = &mesh;
    stoa_model *cubes[] = {mirror->cube, doubled->cube};
    mirror->cube = doubled->cube = &plain;
    add_furniture(mirror, 256, 1);
    add_furniture(doubled, 256, 1);
    add_furniture(doubled, 256, -1);
    mirror->cube = cubes[0];
    doubled->cube = cubes[1];
    // These stop short of the mirror, which would dim them. They are faint, since the cube is lit
    // at the corners of triangles that are not symmetrical.
    test_scene_add_light(mirror,
                         (stoa_scene_light){{140, 140, 60}, .radius = 115, .color = {0.5f, 0, 0}});
    test_scene_add_light(doubled,
                         (stoa_scene_light){{140, 140, 60}, .radius = 115, .color = {0.5f, 0, 0}});
    test_scene_add_light(doubled,
                         (stoa_scene_light){{372, 140, 60}, .radius = 115, .color = {0.5f, 0, 0}});
    for (int yaw = -40; yaw <= 40; yaw += 20) {
        test_scene_look(mirror, (stoa_vec3){200.3f, 120.3f, 41}, (float)yaw);
        test_scene_look(doubled, (stoa_vec3){200.3f, 120.3f, 41}, (float)yaw);
        expect_same_picture(mirror, doubled);
    }
    cr_expect_gt(count_surface(&mirror->scene, STOA_SURFACE_MODEL), 100);
    test_scene_destroy(mirror);
    test_scene_destroy(doubled);
}

// The far room is a quarter turn round, 1,024 units east and 50 higher. So (x, y) of the joined
// level is at (1280 - y, x - 256) there. Things stand in the doorway, and light shines through it.
Test(links, a_portal_shows_the_joined_level) {
    test_scene *portal = test_scene_of(
        {TEST_BOX(0, 0, 256, 256), TEST_HEIGHTS(0, 128), PLAIN,
         TEST_EDGE(.index = 1, .portal = true, .portal_polygon = 1, .portal_edge = 0)},
        {TEST_BOX(1024, 0, 1280, 256), TEST_HEIGHTS(50, 178), PLAIN, .sector.floor.u_axis = {0, 1},
         .sector.floor.v_axis = {1, 0}, .sector.ceiling.u_axis = {0, 1},
         .sector.ceiling.v_axis = {1, 0},
         TEST_EDGE(.index = 0, .portal = true, .portal_polygon = 0, .portal_edge = 1)},
        {TEST_BOX(1120, 60, 1150, 90), .solid = true, PLAIN});
    test_scene *joined = test_scene_of({TEST_BOX(0, 0, 512, 256), TEST_HEIGHTS(0, 128), PLAIN},
                                       {TEST_BOX(316, 130, 346, 160), .solid = true, PLAIN});
    test_scene_add_sprite(
        portal, (stoa_scene_sprite){&portal->poses[NOISE], {252, 60, 0}, .translucency = 0.5f});
    test_scene_add_sprite(
        joined, (stoa_scene_sprite){&joined->poses[NOISE], {252, 60, 0}, .translucency = 0.5f});
    test_scene_add_model(portal, (stoa_scene_model){.position = {1090, 4, 50}, .yaw = 120});
    test_scene_add_model(joined, (stoa_scene_model){.position = {260, 190, 0}, .yaw = 30});
    test_scene_add_light(portal,
                         (stoa_scene_light){{1160, 130, 110}, .radius = 300, .color = {0, 1, 0}});
    test_scene_add_light(joined,
                         (stoa_scene_light){{386, 120, 60}, .radius = 300, .color = {0, 1, 0}});
    for (int step = 0; step < 4; step++) {
        stoa_vec3 eye = {150.3f + 25 * (float)step, 30.3f + 60 * (float)step, 41};
        test_scene_look(portal, eye, 45 - 35 * (float)step);
        test_scene_look(joined, eye, 45 - 35 * (float)step);
        expect_same_picture(portal, joined);
    }
    test_scene_destroy(portal);
    test_scene_destroy(joined);
}

static test_scene *hall_of_mirrors(void) {
    test_scene *set =
        test_scene_of({TEST_BOX(0, 0, 128, 128), TEST_HEIGHTS(0, 128), PLAIN, .sector.light = 1,
                       .sector.floor.texture = WHITE,
                       .edges = (const stoa_edge[]){{.index = 1, .flags = STOA_WALL_MIRROR},
                                                    {.index = 3, .flags = STOA_WALL_MIRROR}},
                       .edge_count = 2});
    test_scene_look(set, (stoa_vec3){64, 64, 41}, 0);
    return set;
}

Test(links, facing_mirrors_fade_to_black_at_the_depth_asked) {
    test_scene *set = hall_of_mirrors();
    stoa_renderer *renderer = stoa_renderer_create(&(stoa_renderer_desc){.threads = 1}, NULL);
    for (uint32_t depth = 1; depth <= 8; depth++) {
        stoa_frame frame =
            draw_with(renderer, &set->scene, (stoa_render_options){.mirror_depth = depth}, 8, 2000);
        uint32_t steps = 0;
        for (uint32_t y = 1999; y > 1000; y--)
            steps += (pixel_at(&frame, 4, y - 1) & 255) < (pixel_at(&frame, 4, y) & 255);
        cr_expect_eq(steps, depth, "the floor darkens %u times with %u reflections", steps, depth);
        cr_expect(colors_agree(pixel_at(&frame, 4, 1000), 0, 0));
        stoa_frame_release(&frame);
    }
    stoa_renderer_destroy(renderer);
    test_scene_destroy(set);
}

Test(links, the_viewer_shows_only_in_mirrors) {
    test_scene *mirrored = hall_of_mirrors(),
               *bare = test_scene_of({TEST_BOX(0, 0, 128, 128), TEST_HEIGHTS(0, 128)});
    test_scene *sets[] = {bare, mirrored};
    for (int i = 0; i < 2; i++) {
        test_scene_look(sets[i], (stoa_vec3){64, 64, 41}, 0);
        test_scene_add_sprite(
            sets[i], (stoa_scene_sprite){&bare->poses[NOISE], {70, 64, 0}, .is_viewer = true});
        cr_expect_eq(count_surface(&sets[i]->scene, STOA_SURFACE_SPRITE) > 0, i == 1);
        sets[i]->scene.sprite_count = 0;
        test_scene_add_model(sets[i],
                             (stoa_scene_model){.position = {74, 64, 0}, .is_viewer = true});
        cr_expect_eq(count_surface(&sets[i]->scene, STOA_SURFACE_MODEL) > 0, i == 1);
    }
    test_scene_destroy(mirrored);
    test_scene_destroy(bare);
}
