// Sprites and models, and what hides them.
#include "shapes.h"
#include "test_scene.h"

static test_scene *empty_room(void) {
    test_scene *set =
        test_scene_of({TEST_BOX(0, 0, 512, 512), TEST_HEIGHTS(0, 256), .sector.light = 1});
    test_scene_look(set, (stoa_vec3){100, 256, 16}, 0);
    return set;
}

static stoa_pixel middle_of(const test_scene *set, stoa_view_mode view) {
    stoa_frame frame = draw(&set->scene, view, 320, 200);
    stoa_pixel middle = pixel_at(&frame, 160, 100);
    stoa_frame_release(&frame);
    return middle;
}

static uint32_t count_color(const test_scene *set, stoa_view_mode view, stoa_pixel color) {
    stoa_frame frame = draw(&set->scene, view, 320, 200);
    uint32_t count = 0;
    for (uint32_t x = 0; x < frame.width; x++)
        for (uint32_t y = 0; y < frame.height; y++)
            count += colors_agree(pixel_at(&frame, x, y), color, 0);
    stoa_frame_release(&frame);
    return count;
}

Test(sprites, an_overhang_shows_when_its_sector_is_off_screen) {
    test_scene *set = test_scene_of({TEST_BOX(0, 0, 512, 512), TEST_HEIGHTS(0, 128)},
                                    {TEST_BOX(196, 384, 204, 392), TEST_HEIGHTS(1, 128)});
    test_scene_look(set, (stoa_vec3){100, 256, 41}, 0); // At this depth the screen ends at y = 376.
    test_scene_add_sprite(set, (stoa_scene_sprite){&set->poses[NOISE], .position = {200, 388, 1}});
    double expected = (20 * 133.3 / 100) * (64 * 160.0 / 100);
    cr_expect_float_eq(count_surface(&set->scene, STOA_SURFACE_SPRITE), expected, expected / 20);
    test_scene_destroy(set);
}

Test(sprites, each_side_shows_its_own_view) {
    test_scene *set = empty_room();
    for (int side = 0; side < 8; side++) {
        stoa_sprite_pose pose = set->poses[NOISE];
        pose.views[side] = set->textures[WHITE];
        for (int turn = 0; turn < 8; turn++) {
            set->scene.sprite_count = 0;
            test_scene_add_sprite(
                set,
                (stoa_scene_sprite){&pose, {150, 256, 12}, .yaw = 180 - 45 * (float)turn + 20});
            cr_expect_eq(middle_of(set, STOA_VIEW_COLOR) == 0xffffffff, turn == side);
        }
    }
    test_scene_destroy(set);
}

Test(sprites, blend_and_add) {
    test_scene *set =
        test_scene_of({TEST_BOX(0, 0, 512, 512), TEST_HEIGHTS(0, 256), .walls.texture = WHITE,
                       .sector.light = 1, .sector.tint = {0.5f, 0.25f, 0}});
    test_scene_look(set, (stoa_vec3){100, 256, 16}, 0);
    stoa_scene_sprite sprite = {
        &set->poses[WHITE], {150, 256, 12}, .translucency = 0.75f, .glows = true};
    set->scene.sprites = &sprite;
    set->scene.sprite_count = 1;
    cr_expect(colors_agree(middle_of(set, STOA_VIEW_COLOR), 159 | 111 << 8 | 63 << 16, 1));
    sprite.blend = STOA_BLEND_ADD;
    cr_expect(colors_agree(middle_of(set, STOA_VIEW_COLOR), 190 | 126 << 8 | 63 << 16, 1));
    test_scene_destroy(set);
}

Test(models, a_cube_covers_just_the_pixels_of_its_face) {
    test_scene *set = empty_room();
    test_scene_add_model(set, (stoa_scene_model){.position = {180, 256, 0}});
    cr_expect_eq(count_surface(&set->scene, STOA_SURFACE_MODEL), 66 * 80); // 32 units at depth 64.
    test_scene_destroy(set);
}

Test(models, hide_and_are_hidden_by_sprites_walls_and_each_other) {
    test_scene *set = test_scene_of({TEST_BOX(0, 0, 512, 512), TEST_HEIGHTS(0, 256)},
                                    {TEST_BOX(300, 200, 310, 300), .solid = true});
    test_scene_look(set, (stoa_vec3){100, 256, 16}, 0);
    test_scene_add_model(set, (stoa_scene_model){.position = {330, 256, 0}});
    cr_expect_eq(count_surface(&set->scene, STOA_SURFACE_MODEL), 0);
    test_scene_add_model(set, (stoa_scene_model){.position = {290, 256, 0}});
    cr_expect_eq(middle_of(set, STOA_VIEW_SURFACES), 8 + STOA_SURFACE_MODEL);
    test_scene_add_sprite(set, (stoa_scene_sprite){&set->poses[NOISE], .position = {276, 256, 0}});
    cr_expect_eq(middle_of(set, STOA_VIEW_SURFACES), 8 + STOA_SURFACE_MODEL);
    test_scene_add_sprite(set, (stoa_scene_sprite){&set->poses[NOISE], .position = {272, 256, 0}});
    cr_expect_eq(middle_of(set, STOA_VIEW_SURFACES), 8 + STOA_SURFACE_SPRITE);
    test_scene_add_model(set, (stoa_scene_model){.position = {250, 256, 0}});
    test_scene_add_model(set, (stoa_scene_model){.position = {255, 256, 0}});
    cr_expect_eq(middle_of(set, STOA_VIEW_SURFACES), 16 + STOA_SURFACE_MODEL);
    test_scene_destroy(set);
}

Test(models, the_floor_hides_what_has_sunk_into_it) {
    test_scene *set = empty_room();
    test_scene_add_model(set, (stoa_scene_model){.position = {180, 256, -8}});
    cr_expect_eq(count_surface(&set->scene, STOA_SURFACE_MODEL), 66 * 60);
    test_scene_destroy(set);
}

Test(models, back_faces_are_culled) {
    test_scene *set = empty_room();
    test_scene_add_model(set, (stoa_scene_model){.position = {100, 256, 0}});
    cr_expect_eq(count_surface(&set->scene, STOA_SURFACE_MODEL), 0);
    test_scene_destroy(set);
}

// A model of one triangle, white on both sides, with the texture across it.
static void add_triangle(test_scene *set, const stoa_vec3 corners[3], int texture) {
    static const stoa_vec3 normals[3] = {{0, 0, 1}, {0, 0, 1}, {0, 0, 1}};
    static const stoa_model_triangle triangle = {{0, 1, 2}};
    stoa_vec2 uvs[3];
    for (int i = 0; i < 3; i++) uvs[i] = (stoa_vec2){corners[i].x / 64, -corners[i].y / 64};
    stoa_model_mesh mesh = {
        0, 3, 0, 1, set->textures[texture], {1, 1, 1}, .two_sided = true, .glows = true};
    stoa_model model = {3,
                        1,
                        1,
                        .uvs = stoa_arena_copy(&set->arena, uvs, 3, sizeof *uvs),
                        .triangles = &triangle,
                        .meshes = stoa_arena_copy(&set->arena, &mesh, 1, sizeof mesh),
                        .rest = {corners, normals, {-512, -512, -512}, {512, 512, 512}}};
    set->scene.model_count = 0;
    test_scene_add_model(
        set, (stoa_scene_model){.model = stoa_arena_copy(&set->arena, &model, 1, sizeof model),
                                .position = {128, 256, 0}});
}

Test(models, textures_are_in_perspective_as_the_floor_is) {
    test_scene *set = empty_room();
    stoa_frame floor = draw(&set->scene, STOA_VIEW_COLOR, 320, 200);
    const stoa_vec3 rug[] = {{-100, -200, 0.002f}, {300, 0, 0.002f}, {-100, 200, 0.002f}};
    add_triangle(set, rug, NOISE);
    stoa_frame covered = draw(&set->scene, STOA_VIEW_COLOR, 320, 200);
    cr_expect_gt(count_surface(&set->scene, STOA_SURFACE_MODEL), 320 * 70);
    cr_expect_gt(share_agreeing(&floor, &covered, 2), 0.98);
    stoa_frame_release(&floor);
    stoa_frame_release(&covered);
    test_scene_destroy(set);
}

Test(models, the_clip_view_colours_triangles_by_how_they_were_cut) {
    const stoa_pixel green = 0x00ff00, red = 0x0000ff, yellow = 0x00ffff;
    const stoa_vec3 whole[] = {{72, 0, 10}, {72, 50, 10}, {72, 0, 60}};
    const stoa_vec3 two_outside[] = {{72, 0, 30}, {72, 200, 10}, {72, 200, 60}};
    const stoa_vec3 one_outside[] = {{72, 0, 10}, {72, 200, 30}, {72, 0, 60}};
    test_scene *set = empty_room();
    add_triangle(set, whole, WHITE);
    cr_expect_eq(count_color(set, STOA_VIEW_CLIP, 0xffffff),
                 count_surface(&set->scene, STOA_SURFACE_MODEL));
    add_triangle(set, two_outside, WHITE);
    cr_expect_eq(count_color(set, STOA_VIEW_CLIP, green),
                 count_surface(&set->scene, STOA_SURFACE_MODEL));
    add_triangle(set, one_outside, WHITE);
    uint32_t first = count_color(set, STOA_VIEW_CLIP, red),
             second = count_color(set, STOA_VIEW_CLIP, yellow);
    cr_expect(first > 500 && second > 500);
    cr_expect_eq(first + second, count_surface(&set->scene, STOA_SURFACE_MODEL));
    test_scene_destroy(set);
}

Test(models, the_wire_view_draws_edges_one_pixel_wide) {
    const stoa_vec3 shape[] = {{72, -0.3f, 10.3f}, {72, -45.3f, 10.3f}, {72, -0.3f, 60.3f}};
    test_scene *set = empty_room();
    add_triangle(set, shape, WHITE);
    cr_expect_eq(count_color(set, STOA_VIEW_WIRE, 0xffffff), 60 + 80 + 80); // 60 columns, 80 rows.
    test_scene_destroy(set);
}
