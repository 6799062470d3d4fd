#include "reference.h"
#include "shapes.h"
#include "test_scene.h"

#include <stoa/space.h>

// Neighbouring planes with the same height and texture are one surface.
static bool is_same_surface(const stoa_scene *scene, stoa_pixel one, stoa_pixel other) {
    if (one == other) return true;
    if (one % 8 != other % 8 || one % 8 > STOA_SURFACE_FLOOR) return false;
    const stoa_sector *sectors = stoa_level_sectors(scene->space.level);
    const stoa_sector *a = &sectors[one / 8], *b = &sectors[other / 8];
    stoa_plane first = one % 8 ? a->floor : a->ceiling, second = one % 8 ? b->floor : b->ceiling;
    return first.height == second.height && first.texture == second.texture && a->light == b->light;
}

static void expect_share(const stoa_scene *scene, uint32_t width, uint32_t height, double least,
                         const char *name) {
    reference_picture slow = reference_draw(scene, width, height);
    stoa_frame colors = draw(scene, STOA_VIEW_COLOR, width, height);
    stoa_frame surfaces = draw(scene, STOA_VIEW_SURFACES, width, height);
    uint32_t same = 0;
    for (uint32_t x = 0; x < width; x++)
        for (uint32_t y = 0; y < height; y++)
            same +=
                is_same_surface(scene, pixel_at(&surfaces, x, y), pixel_at(&slow.surfaces, x, y));
    double by_surface = (double)same / width / height,
           by_color = share_agreeing(&colors, &slow.colors, 8);
    stoa_scene_camera at = scene->camera;
    cr_expect(by_surface >= least && by_color >= 0.98,
              "%s from %g,%g,%g at %g, pitch %g: %.3f%% of surfaces and %.2f%% of colours agree",
              name, at.position.x, at.position.y, at.position.z, at.yaw, at.pitch, 100 * by_surface,
              100 * by_color);
    stoa_frame_release(&colors);
    stoa_frame_release(&surfaces);
    reference_release(&slow);
}

static void expect_agreement(const stoa_scene *scene, uint32_t width, uint32_t height,
                             const char *name) {
    expect_share(scene, width, height, 0.999, name);
}

Test(reference, agrees_in_freedoom) {
    for (uint32_t wad = 0; wad < 3; wad++) {
        test_map opened = test_packs_open(TEST_FREEDOOM_WADS[wad], NULL);
        for (uint32_t index = 0; index < stoa_packs_map_count(opened.packs); index++) {
            if (!test_full() && index % 16 != 11) continue;
            test_map_enter(&opened, index);
            test_scene *set = test_scene_for_map(&opened);
            test_random random = {wad * 100 + index};
            for (int view = 0; view < (test_full() ? 4 : 1); view++) {
                set->scene.camera = test_scene_random_place(set, &random);
                expect_agreement(&set->scene, 1920, 1080, opened.map->name);
            }
            test_scene_destroy(set);
        }
        test_map_close(&opened);
    }
}

Test(reference, agrees_under_a_step_with_no_texture) {
    test_map opened = test_packs_open("freedoom2.wad", NULL);
    test_map_enter(&opened, 16);
    test_scene *set = test_scene_for_map(&opened);
    test_scene_look(set, (stoa_vec3){-84.7f, 811.7f, 102}, 239);
    expect_agreement(&set->scene, 480, 270, opened.map->name);
    test_scene_destroy(set);
    test_map_close(&opened);
}

Test(reference, agrees_on_slopes_mirrors_portals_and_glass) {
    test_scene *set = test_scene_of_everything();
    // The reference has no models, and nothing of its own reaches through a portal.
    stoa_scene_sprite clear_of_portal[] = {set->scene.sprites[0], set->scene.sprites[2],
                                           set->scene.sprites[3]};
    set->scene.sprites = clear_of_portal;
    set->scene.sprite_count = 3;
    set->scene.model_count = set->scene.light_count = 0;
    test_random random = {5};
    for (int view = 0; view < (test_full() ? 200 : 8); view++) {
        set->scene.camera = test_scene_random_place(set, &random);
        expect_agreement(&set->scene, 1280, 360, "everything");
    }
    test_scene_destroy(set);
}

Test(reference, agrees_where_sectors_overlap) {
    test_scene *set =
        test_scene_of({TEST_BOX(0, 0, 100, 400), TEST_HEIGHTS(0, 300)},
                      {TEST_BOX(100, 100, 400, 200), TEST_HEIGHTS(0, 100)},
                      {TEST_BOX(100, 150, 300, 300), TEST_HEIGHTS(150, 250), .layer = 1});
    test_scene_look(set, (stoa_vec3){20, 180, 130}, 3);
    expect_agreement(&set->scene, 480, 270, "overlap");
    test_scene_destroy(set);
}

Test(reference, a_long_slanting_wall_does_not_wobble) {
    test_scene *set =
        test_scene_of({TEST_CORNERS({-15000, 0}, {15000, 37}, {15000, 300}, {-15000, 300}),
                       TEST_HEIGHTS(0, 128)});
    for (int step = 0; step < 5; step++) {
        test_scene_look(set, (stoa_vec3){14000.3f - 7000 * (float)step, 60.3f, 41},
                        200.5f + 30 * (float)step);
        expect_agreement(&set->scene, 480, 270, "long");
    }
    test_scene_destroy(set);
}

// On white walls in the dark, a pixel wrongly in or out of a shadow is far from the right colour.
static void expect_same_shadows(test_scene *set, const char *name, uint32_t *lit_pixels) {
    reference_picture slow = reference_draw(&set->scene, 480, 270);
    stoa_frame fast = draw(&set->scene, STOA_VIEW_COLOR, 480, 270);
    double share = share_agreeing(&fast, &slow.colors, 8);
    stoa_scene_camera at = set->scene.camera;
    cr_expect_geq(share, 0.99, "%s from %g,%g,%g at %g: %.2f%% of pixels agree", name,
                  at.position.x, at.position.y, at.position.z, at.yaw, 100 * share);
    for (uint32_t x = 0; x < fast.width; x++)
        for (uint32_t y = 0; y < fast.height; y++)
            *lit_pixels += !colors_agree(pixel_at(&slow.colors, x, y), 0, 40);
    stoa_frame_release(&fast);
    reference_release(&slow);
}

// Makes every surface white and every sector dark.
static void whitewash(test_scene *set) {
    const stoa_level *level = set->scene.space.level;
    uint32_t texture_count = stoa_level_texture_count(level) + 1,
             sector_count = stoa_level_sector_count(level);
    const stoa_texture **textures =
        stoa_arena_take(&set->arena, texture_count, sizeof(stoa_texture *));
    stoa_sector_state *states =
        stoa_arena_copy(&set->arena, set->scene.space.sectors, sector_count, sizeof *states);
    for (uint32_t i = 0; i < texture_count; i++) textures[i] = set->textures[WHITE];
    for (uint32_t i = 0; i < sector_count; i++) states[i].light = 0;
    set->scene.textures = textures;
    set->scene.space.sectors = states;
}

// Two lights and a spot light, within 300 units of the camera.
static void scatter_lights(test_scene *set, test_random *random) {
    stoa_vec3 eye = set->scene.camera.position;
    set->scene.light_count = 0;
    while (set->scene.light_count < 3) {
        stoa_scene_camera place = test_scene_random_place(set, random);
        float x = place.position.x - eye.x, y = place.position.y - eye.y;
        if (x * x + y * y > 300 * 300) continue;
        stoa_rgb color = {(float)test_between(random, 0.3, 1.5), 1,
                          (float)test_between(random, 0.3, 1.5)};
        stoa_cone cone = {0};
        if (set->scene.light_count == 2)
            cone = stoa_cone_of(place.yaw, place.pitch, (float)test_between(random, 10, 100), 0.3f);
        test_scene_add_light(
            set, (stoa_scene_light){place.position, .radius = 384, .color = color, .cone = cone});
    }
}

Test(reference, shadows_agree_with_a_ray_to_each_pixel) {
    test_map opened = test_packs_open("freedoom2.wad", NULL);
    uint32_t lit_pixels = 0, views = 0;
    for (uint32_t index = 0; index < 32; index += test_full() ? 1 : 11) {
        test_map_enter(&opened, index);
        test_scene *set = test_scene_for_map(&opened);
        test_random random = {index};
        whitewash(set);
        for (int view = 0; view < (test_full() ? 4 : 2); view++, views++) {
            set->scene.camera = test_scene_random_place(set, &random);
            scatter_lights(set, &random);
            expect_same_shadows(set, opened.map->name, &lit_pixels);
        }
        test_scene_destroy(set);
    }
    cr_expect_gt(lit_pixels, views * 480 * 270 / 4, "too little is lit for the test to mean much");
    test_map_close(&opened);
}

Test(reference, shadows_agree_on_slopes_and_in_mirrors) {
    test_scene *set = test_scene_of(
        {TEST_BOX(0, 0, 400, 400), TEST_HEIGHTS(0, 160),
         TEST_EDGE(.index = 2, .flags = STOA_WALL_MIRROR)},
        {TEST_BOX(100, 60, 220, 200), TEST_HEIGHTS(8, 120), .sector.floor.slope = {0.3f, 0.1f},
         .sector.floor.intercept = -40, .sector.ceiling.slope = {0, -0.1f}},
        {TEST_BOX(280, 250, 310, 280), .solid = true});
    test_random random = {9};
    uint32_t lit_pixels = 0;
    whitewash(set);
    for (int view = 0; view < (test_full() ? 60 : 4); view++) {
        set->scene.camera = test_scene_random_place(set, &random);
        scatter_lights(set, &random);
        expect_same_shadows(set, "slopes", &lit_pixels);
    }
    cr_expect_gt(lit_pixels, 480 * 270);
    test_scene_destroy(set);
}

Test(reference, agrees_on_light_that_bounces_between_mirrors) {
    const stoa_edge mirrors[] = {{.index = 0, .flags = STOA_WALL_MIRROR},
                                 {.index = 1, .flags = STOA_WALL_MIRROR},
                                 {.index = 2, .flags = STOA_WALL_MIRROR}};
    test_scene *set = test_scene_of(
        {TEST_BOX(0, 0, 260, 180), TEST_HEIGHTS(0, 160), .edges = mirrors, .edge_count = 3},
        {TEST_BOX(60, 40, 120, 90), TEST_HEIGHTS(30, 120)},
        {TEST_BOX(180, 110, 200, 130), .solid = true});
    test_random random = {4};
    uint32_t lit_pixels = 0;
    whitewash(set);
    for (int view = 0; view < (test_full() ? 20 : 1); view++) {
        set->scene.camera = test_scene_random_place(set, &random);
        scatter_lights(set, &random);
        for (int i = 0; i < 3; i++)
            ((stoa_scene_light *)set->scene.lights)[i].color =
                (stoa_rgb){0.2f, 0.1f * (float)i, 0.3f};
        expect_same_shadows(set, "mirrors", &lit_pixels);
    }
    cr_expect_gt(lit_pixels, 480 * 270 / 4);
    test_scene_destroy(set);
}

Test(reference, agrees_on_stacked_and_moving_scenes) {
    for (uint32_t seed = 0; seed < (test_full() ? 512 : 16); seed++) {
        test_scene *set = test_scene_stacked(seed, ~(seed * 37) & TEST_EVERY_FEATURE);
        test_random random = {seed};
        set->scene.camera = test_scene_random_storey(set, &random);
        expect_agreement(&set->scene, 480, 270, stoa_arena_print(&set->arena, "seed %u", seed));
        test_scene_destroy(set);
    }
}

Test(reference, shadows_agree_on_stacked_and_moving_scenes) {
    uint32_t lit_pixels = 0, seeds = test_full() ? 256 : 8;
    for (uint32_t seed = 0; seed < seeds; seed++) {
        test_scene *set =
            test_scene_stacked(seed, ~(seed * 37) & TEST_EVERY_FEATURE & ~(uint32_t)TEST_SHIFTED);
        test_random random = {seed};
        whitewash(set);
        set->scene.sprite_count = 0;
        set->scene.camera = test_scene_random_storey(set, &random);
        stoa_scene_light lights[3];
        for (int i = 0; i < 3; i++) {
            stoa_scene_camera place = test_scene_random_storey(set, &random);
            lights[i] = (stoa_scene_light){.position = place.position,
                                           .sector = place.sector,
                                           .radius = 600,
                                           .color = {0.8f, 0.6f, 0.3f * (float)i}};
        }
        set->scene.lights = lights;
        set->scene.light_count = 3;
        expect_same_shadows(set, stoa_arena_print(&set->arena, "seed %u", seed), &lit_pixels);
        test_scene_destroy(set);
    }
    cr_expect_gt(lit_pixels, seeds * 480 * 270 / 8, "too little is lit for the test to mean much");
}

Test(reference, agrees_past_a_horizon_line) {
    test_scene *set =
        test_scene_of({TEST_BOX(0, 0, 200, 200), TEST_HEIGHTS(0, 128), .sector.ceiling.sky = true,
                       TEST_EDGE(.index = 1, .flags = STOA_WALL_HORIZON)});
    test_scene_look(set, (stoa_vec3){150, 100, 41}, 0);
    cr_expect_eq(count_surface(&set->scene, STOA_SURFACE_MIDDLE), 0);
    test_scene_look(set, (stoa_vec3){100, 100, 41}, 30);
    expect_agreement(&set->scene, 480, 270, "horizon");
    test_scene_destroy(set);
}

Test(reference, agrees_on_fog_glow_and_skies_among_slopes_mirrors_and_portals) {
    for (uint32_t seed = 0; seed < (test_full() ? 200 : 10); seed++) {
        test_scene *set = test_scene_of_everything();
        stoa_scene_sprite clear_of_portal[] = {set->scene.sprites[0], set->scene.sprites[2],
                                               set->scene.sprites[3]};
        set->scene.sprites = clear_of_portal;
        set->scene.sprite_count = 3;
        set->scene.model_count = set->scene.light_count = 0;
        test_scene_add_air(set, seed);
        test_random random = {seed};
        set->scene.camera = test_scene_random_place(set, &random);
        expect_agreement(&set->scene, 480, 180, stoa_arena_print(&set->arena, "seed %u", seed));
        test_scene_destroy(set);
    }
}

Test(reference, agrees_on_fog_glow_and_skies_in_stacked_scenes) {
    for (uint32_t seed = 0; seed < 256; seed++) {
        // Fog past a plane portal, a glow beside a raft, and one where slabs cross.
        if (!test_full() && seed >= 10 && seed != 33 && seed != 80 && seed != 204) continue;
        test_scene *set = test_scene_stacked(seed, ~(seed * 37) & TEST_EVERY_FEATURE);
        test_scene_add_air(set, seed);
        test_random random = {seed};
        set->scene.camera = test_scene_random_storey(set, &random);
        expect_agreement(&set->scene, 320, 180, stoa_arena_print(&set->arena, "seed %u", seed));
        test_scene_destroy(set);
    }
}

Test(reference, agrees_on_fixed_sprites_and_decals) {
    for (uint32_t seed = 0; seed < (test_full() ? 256 : 8); seed++) {
        test_scene *set = seed % 2 ? test_scene_stacked(seed, ~(seed * 37) & TEST_EVERY_FEATURE)
                                   : test_scene_of_everything();
        test_random random = {seed};
        if (seed % 2 == 0) {
            // The second reaches through a portal.
            set->scene.sprites += 2;
            set->scene.sprite_count = 2;
            set->scene.model_count = set->scene.light_count = 0;
        }
        test_scene_scatter_pictures(set, &random, 40);
        if (seed % 4 >= 2) test_scene_add_air(set, seed);
        set->scene.camera = test_scene_random_storey(set, &random);
        // Close to, the edges of a picture's texels are long, and each may round either way.
        expect_share(&set->scene, 320, 180, 0.998, stoa_arena_print(&set->arena, "seed %u", seed));
        test_scene_destroy(set);
    }
}

Test(reference, shadows_agree_on_fixed_sprites_and_decals) {
    uint32_t lit_pixels = 0;
    for (uint32_t seed = 0; seed < (test_full() ? 64 : 3); seed++) {
        test_scene *set = test_scene_stacked(seed, seed % 2 ? TEST_SLABS : TEST_SLOPES);
        test_random random = {seed};
        set->scene.sprite_count = 0;
        test_scene_scatter_pictures(set, &random, 40);
        for (int kind = 1; kind <= TEST_SCENE_TEXTURES; kind++)
            set->poses[kind].views[0] = set->textures[BARS];
        whitewash(set);
        set->scene.camera = test_scene_random_storey(set, &random);
        for (int i = 0; i < 3; i++)
            test_scene_add_light(set,
                                 (stoa_scene_light){test_scene_random_storey(set, &random).position,
                                                    .radius = 600, .color = {1, 0.7f, 0.5f}});
        expect_same_shadows(set, stoa_arena_print(&set->arena, "seed %u", seed), &lit_pixels);
        test_scene_destroy(set);
    }
    cr_expect_gt(lit_pixels, 480 * 270 / 2, "too little is lit for the test to mean much");
}
