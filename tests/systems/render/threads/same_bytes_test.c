#include "test_scene.h"

#include <stoa/pool.h>

static stoa_renderer *renderer_of(uint32_t threads, stoa_simd simd) {
    stoa_error err;
    stoa_renderer *renderer =
        stoa_renderer_create(&(stoa_renderer_desc){.threads = threads, .simd = simd}, &err);
    cr_assert_not_null(renderer, "%s", err.message);
    return renderer;
}

static stoa_simd simd_or_less(stoa_simd wanted) {
    stoa_renderer *renderer = renderer_of(1, STOA_SIMD_AUTO);
    stoa_simd best = stoa_renderer_simd(renderer);
    stoa_renderer_destroy(renderer);
    return wanted < best ? wanted : best;
}

// The renderers live from view to view, so their strips move about and their sizes change.
static void expect_same_bytes(test_scene *set, uint64_t seed, int views) {
    static const uint32_t threads[] = {1, 2, 3, 7};
    static const stoa_simd kernels[] = {STOA_SIMD_AVX512, STOA_SIMD_AVX2, STOA_SIMD_SCALAR,
                                        STOA_SIMD_AVX512};
    stoa_renderer *renderers[4];
    for (int i = 0; i < 4; i++) renderers[i] = renderer_of(threads[i], simd_or_less(kernels[i]));
    stoa_pool *lent = stoa_pool_create(3, NULL); // It suits one of them.
    test_random random = {seed};
    uint32_t width = 0, height = 0;
    set->scene.things_cast_shadows = true;
    for (int view = 0; view < views; view++) {
        if (view % 3 == 0) {
            width = 1 + test_below(&random, 400);
            height = 1 + test_below(&random, 250);
        }
        set->scene.camera = test_scene_random_place(set, &random);
        set->scene.camera.pitch *= 3;
        set->scene.camera.fov = (float)test_between(&random, 50, 130);
        static const stoa_view_mode modes[] = {STOA_VIEW_WIRE, STOA_VIEW_CLIP, STOA_VIEW_DEPTH,
                                               STOA_VIEW_SURFACES};
        stoa_render_options options = {.view =
                                           view % 4 == 3 ? modes[view / 4 % 4] : STOA_VIEW_COLOR,
                                       .mipmaps = view % 2 == 0,
                                       .pool = view % 5 < 2 ? lent : NULL};
        stoa_renderer *fresh = renderer_of(1, STOA_SIMD_SCALAR);
        stoa_frame expected = draw_with(fresh, &set->scene, options, width, height);
        for (int i = 0; i < 4; i++) {
            stoa_frame frame = draw_with(renderers[i], &set->scene, options, width, height);
            cr_expect(same_bytes(&frame, &expected), "view %d at %ux%u differs on %u threads", view,
                      width, height, threads[i]);
            stoa_frame_release(&frame);
        }
        stoa_frame_release(&expected);
        stoa_renderer_destroy(fresh);
    }
    for (int i = 0; i < 4; i++) stoa_renderer_destroy(renderers[i]);
    stoa_pool_destroy(lent);
}

Test(same_bytes, with_every_feature) {
    test_scene *set = test_scene_of_everything();
    expect_same_bytes(set, 1, test_full() ? 1000 : 48);
    for (int face = 0; face < 6; face++)
        set->scene.sky.cube[face] = set->textures[NOISE + face % 2];
    expect_same_bytes(set, 2, test_full() ? 200 : 12);
    test_scene_destroy(set);
}

Test(same_bytes, in_freedoom) {
    for (uint32_t wad = 0; wad < 3; wad++) {
        test_map opened = test_packs_open(TEST_FREEDOOM_WADS[wad], NULL);
        for (uint32_t index = 0; index < stoa_packs_map_count(opened.packs); index++) {
            if (!test_full() && index != 19) continue;
            test_map_enter(&opened, index);
            test_scene *set = test_scene_for_map(&opened);
            expect_same_bytes(set, index, 6);
            test_random random = {index};
            for (int i = 0; i < 100; i++)
                test_scene_add_light(
                    set, (stoa_scene_light){test_scene_random_place(set, &random).position,
                                            .radius = 400, .color = {1, 0.6f, 0.3f}});
            expect_same_bytes(set, index, 6);
            test_scene_destroy(set);
        }
        test_map_close(&opened);
    }
}

Test(same_bytes, while_growing_under_many_threads) {
    test_scene *set = test_scene_of_everything();
    test_scene_look(set, (stoa_vec3){60, 60, 41}, 40);
    stoa_renderer *renderer = renderer_of(16, STOA_SIMD_AUTO);
    for (uint32_t width = 32, height = 20; width < 320; width += 19, height += 7) {
        stoa_frame frame =
            draw_with(renderer, &set->scene, (stoa_render_options){0}, width, height);
        stoa_frame fresh = draw(&set->scene, STOA_VIEW_COLOR, width, height);
        cr_expect(same_bytes(&frame, &fresh), "%ux%u differs from a fresh start", width, height);
        stoa_frame_release(&frame);
        stoa_frame_release(&fresh);
    }
    stoa_renderer_destroy(renderer);
    test_scene_destroy(set);
}

Test(same_bytes, on_a_cold_first_frame_with_a_translucent_sprite_across_every_strip) {
    test_scene *set = test_scene_of_everything();
    test_scene_look(set, (stoa_vec3){30, 200, 30}, 180);
    stoa_frame expected = draw(&set->scene, STOA_VIEW_COLOR, 320, 200);
    cr_expect_eq(count_surface(&set->scene, STOA_SURFACE_SPRITE), 320 * 200);
    for (uint32_t threads = 2; threads <= 7; threads++) {
        stoa_renderer *renderer = renderer_of(threads, STOA_SIMD_AUTO);
        stoa_frame frame = draw_with(renderer, &set->scene, (stoa_render_options){0}, 320, 200);
        cr_expect(same_bytes(&frame, &expected), "%u threads differ", threads);
        stoa_frame_release(&frame);
        stoa_renderer_destroy(renderer);
    }
    stoa_frame_release(&expected);
    test_scene_destroy(set);
}

Test(same_bytes, in_stacked_and_moving_scenes) {
    for (uint32_t seed = 0; seed < (test_full() ? 128 : 4); seed++) {
        test_scene *set = test_scene_stacked(seed, ~(seed * 37) & TEST_EVERY_FEATURE);
        test_random random = {seed};
        stoa_scene_light lights[2];
        stoa_scene_model models[2];
        for (int i = 0; i < 2; i++) {
            stoa_scene_camera place = test_scene_random_storey(set, &random);
            lights[i] = (stoa_scene_light){.position = place.position,
                                           .sector = place.sector,
                                           .radius = 500,
                                           .color = {3, 0.5f, 0.3f}};
            if (i) lights[i].cone = stoa_cone_of(place.yaw, 0, 50, 0.2f);
            place = test_scene_random_storey(set, &random);
            models[i] = (stoa_scene_model){.model = set->cube,
                                           .pose = set->cube->rest,
                                           .position = place.position,
                                           .sector = place.sector,
                                           .scale = 2};
        }
        set->scene.lights = lights;
        set->scene.light_count = seed % 2 ? 0 : 2;
        set->scene.models = models;
        set->scene.model_count = 2;
        expect_same_bytes(set, seed, 8);
        test_scene_destroy(set);
    }
}

// A renderer keeps the beams of lights that have not moved.
Test(same_bytes, as_a_fresh_start_while_lights_and_sectors_move_one_at_a_time) {
    enum {
        LIGHTS = 6
    };
    for (uint32_t seed = 0; seed < (test_full() ? 24 : 3); seed++) {
        test_scene *set = test_scene_stacked(seed, TEST_EVERY_FEATURE);
        test_random random = {seed};
        uint32_t count = stoa_level_sector_count(set->level);
        stoa_sector_state *states =
            stoa_arena_copy(&set->arena, set->scene.space.sectors, count, sizeof *states);
        set->scene.space.sectors = states;
        stoa_scene_light lights[LIGHTS] = {0};
        set->scene.lights = lights;
        set->scene.light_count = LIGHTS;
        stoa_renderer *renderer = renderer_of(2, STOA_SIMD_AUTO);
        for (uint32_t frame = 0; frame < LIGHTS + count; frame++) {
            stoa_scene_camera place = test_scene_random_storey(set, &random);
            stoa_scene_light first = lights[0];
            memmove(lights, lights + 1, sizeof lights - sizeof first);
            if (frame < LIGHTS || frame % 4 == 0)
                first = (stoa_scene_light){.position = place.position,
                                           .sector = place.sector,
                                           .radius = 400,
                                           .color = {0.3f, 0.2f, 0.1f}};
            lights[LIGHTS - 1] = first;
            uint32_t moved = frame % count;
            states[moved] = test_random_moment(set->level, &random, &set->arena).sectors[moved];
            states[moved].floor += (float)test_below(&random, 2) * 12;
            set->scene.camera = test_scene_random_storey(set, &random);
            stoa_frame kept = draw_with(renderer, &set->scene, (stoa_render_options){0}, 96, 60);
            stoa_frame fresh = draw(&set->scene, STOA_VIEW_COLOR, 96, 60);
            cr_expect(same_bytes(&kept, &fresh), "seed %u, frame %u", seed, frame);
            stoa_frame_release(&kept);
            stoa_frame_release(&fresh);
        }
        stoa_renderer_destroy(renderer);
        test_scene_destroy(set);
    }
}

Test(same_bytes, with_fog_glow_and_skies) {
    for (uint32_t seed = 0; seed < (test_full() ? 128 : 4); seed++) {
        test_scene *set =
            seed % 2 ? test_scene_of_everything() : test_scene_stacked(seed, TEST_EVERY_FEATURE);
        test_scene_add_air(set, seed);
        if (seed % 4 == 1) set->scene.light_count = 0;
        expect_same_bytes(set, seed, 7);
        test_scene_destroy(set);
    }
}

Test(same_bytes, with_monitors_that_see_each_other) {
    test_scene *set = test_scene_of_everything();
    test_random random = {3};
    for (int texture = ODD_NOISE; texture <= MIST; texture++)
        test_scene_add_monitor(set, set->textures[texture], test_scene_random_place(set, &random));
    expect_same_bytes(set, 3, test_full() ? 200 : 6);
    test_scene_destroy(set);
}

Test(same_bytes, with_fixed_sprites_and_decals) {
    for (uint32_t seed = 0; seed < (test_full() ? 64 : 3); seed++) {
        test_scene *set = seed % 2 ? test_scene_stacked(seed, ~(seed * 37) & TEST_EVERY_FEATURE)
                                   : test_scene_of_everything();
        test_random random = {seed};
        test_scene_scatter_pictures(set, &random, 60);
        if (seed % 3 == 1) test_scene_add_air(set, seed);
        if (seed % 4 == 2) set->scene.light_count = 0;
        expect_same_bytes(set, seed, 8);
        test_scene_destroy(set);
    }
}

Test(same_bytes, with_wrapped_coloured_and_translucent_models) {
    for (uint32_t seed = 0; seed < (test_full() ? 64 : 2); seed++) {
        test_scene *set = test_scene_of_everything();
        test_random random = {seed};
        stoa_vec2 uvs[24];
        stoa_rgb colors[24];
        float opacities[24];
        for (int i = 0; i < 24; i++) {
            uvs[i] = (stoa_vec2){set->cube->uvs[i].x * 5 - 2, set->cube->uvs[i].y * 4 - 1.5f};
            opacities[i] = (float)test_between(&random, 0, 1);
            colors[i] = (stoa_rgb){opacities[i], 1, (float)test_between(&random, 0, 1)};
        }
        stoa_model models[24];
        stoa_model_mesh meshes[24];
        for (uint32_t i = 0; i < 24; i++) {
            stoa_model_mesh *mesh = &meshes[i];
            *mesh = *set->cube->meshes;
            mesh->texture = set->textures[ODD_NOISE + test_below(&random, 4)];
            mesh->wrap_u = test_below(&random, 3);
            mesh->wrap_v = test_below(&random, 3);
            mesh->two_sided = mesh->cutout = i % 2;
            mesh->has_colors = i % 4 > 1;
            mesh->blends = i % 3;
            mesh->translucency = i % 5 ? 0.3f : 0;
            mesh->cutoff = i % 7 ? 0 : 0.3f;
            models[i] = *set->cube;
            models[i].meshes = mesh;
            models[i].uvs = uvs;
            models[i].colors = colors;
            models[i].opacities = opacities;
            test_scene_add_model(
                set, (stoa_scene_model){.model = &models[i],
                                        .position = test_scene_random_place(set, &random).position,
                                        .yaw = (float)i * 15,
                                        .scale = 2.5f});
        }
        if (seed % 2) test_scene_add_air(set, seed);
        expect_same_bytes(set, seed, 12);
        test_scene_destroy(set);
    }
}

Test(same_bytes, with_particles) {
    for (uint32_t seed = 0; seed < (test_full() ? 64 : 4); seed++) {
        test_scene *set =
            seed % 2 ? test_scene_stacked(seed, TEST_EVERY_FEATURE) : test_scene_of_everything();
        test_random random = {seed};
        test_scene_scatter_pictures(set, &random, 10);
        if (seed % 4 >= 2) test_scene_add_air(set, seed);
        for (uint32_t i = 0; i < 12; i++) {
            stoa_emitter emitter = {.rate = 40,
                                    .burst = i,
                                    .interval = 0.7f,
                                    .life = 2,
                                    .spread = 180,
                                    .speed = 90,
                                    .gravity = 20,
                                    .drag = 1,
                                    .turbulence = 9,
                                    .variation = 0.5f,
                                    .end_size = i % 3 ? 2 : 30,
                                    .color = {1, 0.5f, 0},
                                    .end_color = {0, 0.5f, 1},
                                    .streak = 0.1f,
                                    .additive = i % 2,
                                    .glows = i % 4 < 2};
            stoa_vec3 at = test_scene_random_place(set, &random).position;
            test_scene_add_emitter(
                set,
                (stoa_scene_emitter){.emitter = &emitter, .position = at, .seed = i, .now = 9});
        }
        expect_same_bytes(set, seed, 7);
        test_scene_destroy(set);
    }
}
