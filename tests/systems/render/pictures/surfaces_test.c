// Textures, light and sky on the level's own surfaces.
#include "shapes.h"
#include "test_scene.h"

#include <math.h>
#include <stdlib.h>

static bool looks_same(const stoa_scene *one, const stoa_scene *other) {
    stoa_frame first = draw(one, STOA_VIEW_COLOR, 320, 200),
               second = draw(other, STOA_VIEW_COLOR, 320, 200);
    bool same = same_bytes(&first, &second);
    stoa_frame_release(&first);
    stoa_frame_release(&second);
    return same;
}

Test(surfaces, a_changed_wall_shifted_by_its_whole_height_is_the_same_pixels) {
    test_scene *set =
        test_scene_of({TEST_BOX(0, 0, 256, 256), TEST_HEIGHTS(0, 200), .walls.texture = ODD_NOISE});
    test_scene_look(set, (stoa_vec3){100, 100, 41}, 20);
    stoa_scene_wall walls[4];
    stoa_scene shifted = set->scene;
    shifted.changed_walls = walls;
    shifted.changed_wall_count = 4;
    for (int shift = 64; shift <= 72; shift += 8) {
        for (uint32_t i = 0; i < 4; i++) {
            walls[i] = (stoa_scene_wall){i, stoa_level_wall_looks(set->level)[i]};
            walls[i].look.middle.offset.y += (float)shift;
        }
        cr_expect_eq(looks_same(&set->scene, &shifted), shift == 72);
    }
    test_scene_destroy(set);
}

Test(surfaces, no_light_leaks_through_a_shut_door) {
    test_scene *set =
        test_scene_of({TEST_BOX(0, 0, 256, 256), TEST_HEIGHTS(0, 128), .sector.light = 0.3f},
                      {TEST_BOX(256, 64, 258, 192), TEST_HEIGHTS(0, 128)},
                      {TEST_BOX(258, 0, 512, 256), TEST_HEIGHTS(0, 128)});
    stoa_sector_state *states =
        stoa_arena_copy(&set->arena, set->scene.space.sectors, 3, sizeof *states);
    set->scene.space.sectors = states;
    test_scene_add_sprite(set, (stoa_scene_sprite){&set->poses[NOISE], .position = {230, 100, -4}});
    test_scene_add_model(set, (stoa_scene_model){.position = {235, 160, 0}, .yaw = 10});
    test_random random = {3};
    for (int round = 0; round < 20; round++) {
        test_scene_look(set, (stoa_vec3){(float)test_between(&random, 60, 200), 128, 70},
                        (float)test_between(&random, -30, 30));
        set->scene.light_count = 0;
        stoa_scene unlit = set->scene;
        stoa_vec3 at = {(float)test_between(&random, 258.01, 300),
                        (float)test_between(&random, 70, 190), (float)test_between(&random, 0, 60)};
        test_scene_add_light(set, (stoa_scene_light){at, .radius = 500, .color = {8, 8, 8}});
        states[1].ceiling = 0;
        cr_expect(looks_same(&set->scene, &unlit), "a light at %g,%g,%g leaks", at.x, at.y, at.z);
        states[1].ceiling = 64;
        cr_expect_not(looks_same(&set->scene, &unlit), "the half-open door lets no light through");
    }
    test_scene_destroy(set);
}

static double mean_change(const stoa_frame *one, const stoa_frame *other) {
    double sum = 0;
    for (uint32_t x = 0; x < one->width; x++)
        for (uint32_t y = 0; y < one->height; y++)
            sum += abs((int)(pixel_at(one, x, y) & 255) - (int)(pixel_at(other, x, y) & 255));
    return sum / one->width / one->height;
}

Test(surfaces, mipmaps_calm_distant_shimmer_and_leave_near_walls_sharp) {
    test_scene *set =
        test_scene_of({TEST_BOX(0, 0, 4000, 4000), TEST_HEIGHTS(0, 1200), .sector.light = 1});
    stoa_renderer *renderer = stoa_renderer_create(&(stoa_renderer_desc){.threads = 1}, NULL);
    stoa_frame frames[2][3];
    for (int mipmaps = 0; mipmaps < 2; mipmaps++) {
        const stoa_vec3 eyes[] = {{1000, 2000, 600}, {1001, 2002, 600}, {3950, 2000, 600}};
        for (int i = 0; i < 3; i++) {
            test_scene_look(set, eyes[i], 0);
            frames[mipmaps][i] = draw_with(renderer, &set->scene,
                                           (stoa_render_options){.mipmaps = mipmaps}, 320, 200);
        }
    }
    cr_expect_lt(mean_change(&frames[1][0], &frames[1][1]),
                 mean_change(&frames[0][0], &frames[0][1]) / 10);
    cr_expect(same_bytes(&frames[0][2], &frames[1][2]));
    for (int i = 0; i < 6; i++) stoa_frame_release(&frames[i / 3][i % 3]);
    stoa_renderer_destroy(renderer);
    test_scene_destroy(set);
}

// Each texel of this sky holds the direction in which it lies.
static stoa_pixel color_of_direction(double x, double y, double z) {
    double scale = 120 / sqrt(x * x + y * y + z * z);
    return 0xff000000 | (uint32_t)(128 + x * scale) | (uint32_t)(128 + y * scale) << 8 |
           (uint32_t)(128 + z * scale) << 16;
}

static stoa_texture *cube_face(int face) {
    // Ahead, right and down for someone who looks at it.
    static const double axes[6][3][3] = {
        {{1, 0, 0}, {0, -1, 0}, {0, 0, -1}}, {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},
        {{-1, 0, 0}, {0, 1, 0}, {0, 0, -1}}, {{0, -1, 0}, {-1, 0, 0}, {0, 0, -1}},
        {{0, 0, 1}, {0, -1, 0}, {1, 0, 0}},  {{0, 0, -1}, {0, -1, 0}, {-1, 0, 0}}};
    stoa_pixel rows[64][64];
    for (int v = 0; v < 64; v++) {
        for (int u = 0; u < 64; u++) {
            double way[3];
            for (int i = 0; i < 3; i++)
                way[i] = axes[face][0][i] + axes[face][1][i] * (u - 31.5) / 32 +
                         axes[face][2][i] * (v - 31.5) / 32;
            rows[v][u] = color_of_direction(way[0], way[1], way[2]);
        }
    }
    return stoa_texture_create(&(stoa_texture_desc){.width = 64, .height = 64, .rows = rows[0]},
                               NULL);
}

Test(surfaces, a_cube_sky_shows_each_direction) {
    test_scene *set = test_scene_of({TEST_BOX(-90000, -90000, 90000, 90000), TEST_HEIGHTS(0, 2),
                                     .sector.floor.sky = true, .sector.ceiling.sky = true});
    for (int face = 0; face < 6; face++) set->scene.sky.cube[face] = cube_face(face);
    for (int yaw = 10; yaw < 360; yaw += 70) {
        double pitch = (yaw % 3 - 1) * 50, cosine = cos(yaw * M_PI / 180),
               sine = sin(yaw * M_PI / 180);
        test_scene_look(set, (stoa_vec3){0, 0, 1}, (float)yaw);
        set->scene.camera.pitch = (float)pitch;
        stoa_frame frame = draw(&set->scene, STOA_VIEW_COLOR, 160, 100);
        uint32_t wrong = 0;
        for (uint32_t i = 0; i < 160 * 100; i++) {
            uint32_t x = i % 160, y = i / 160;
            double aside = (x - 79.5) * 0.015, rise = tan(pitch * M_PI / 180) + (49.5 - y) / 80;
            wrong += !colors_agree(
                pixel_at(&frame, x, y),
                color_of_direction(cosine + aside * sine, sine - aside * cosine, rise), 4);
        }
        cr_expect_eq(wrong, 0, "%u pixels are wrong at %d degrees", wrong, yaw);
        stoa_frame_release(&frame);
    }
    for (int face = 0; face < 6; face++)
        stoa_texture_destroy((stoa_texture *)set->scene.sky.cube[face]);
    test_scene_destroy(set);
}

// Drawing fails the test if it leaves a pixel unwritten.
Test(surfaces, any_camera_fills_the_frame) {
    test_scene *set = test_scene_of_everything();
    const stoa_scene_camera cameras[] = {{{-500, -500, 41}, STOA_NONE, .yaw = 45},
                                         {{100, 100, 900}, .pitch = -90},
                                         {{100, 100, -900}, .pitch = 90},
                                         {{100, 100, 0}, .fov = 179},
                                         {{0, 0, 41}, .yaw = 45},
                                         {{0, 100, 41}, .yaw = 180},
                                         {{200, 120, 41}, .fov = 1e-9f},
                                         {{300, 100, 41}, .yaw = 90},
                                         {{1e30f, 0, 1e30f}, .yaw = 1e30f},
                                         {{NAN, NAN, NAN}, 7777, NAN, NAN, NAN}};
    for (size_t i = 0; i < sizeof cameras / sizeof *cameras; i++) {
        set->scene.camera = cameras[i];
        stoa_frame frame = draw(&set->scene, STOA_VIEW_COLOR, 161, 99);
        stoa_frame_release(&frame);
    }
    test_scene_destroy(set);
}

Test(surfaces, the_depth_view_is_brighter_nearer) {
    test_scene *set = test_scene_of({TEST_BOX(0, 0, 512, 512), TEST_HEIGHTS(0, 128)});
    test_scene_look(set, (stoa_vec3){256, 256, 41}, 0);
    stoa_frame frame = draw(&set->scene, STOA_VIEW_DEPTH, 320, 200);
    cr_expect(colors_agree(pixel_at(&frame, 160, 100), 0x808080, 1));
    cr_expect_gt(pixel_at(&frame, 160, 199) & 255, 190);
    stoa_frame_release(&frame);
    test_scene_destroy(set);
}
