// What the reference does not draw of lights: the shadows of things. And how bright light looks.
#include "shapes.h"
#include "test_scene.h"

#include <stoa/projection.h>

enum {
    WIDTH = 320,
    HEIGHT = 200
};

// A dark hall with a lamp at the west end, seen from the south.
static test_scene *hall(stoa_rgb color, uint32_t texture) {
    test_scene *set = test_scene_of({TEST_BOX(0, 0, 1600, 512), TEST_HEIGHTS(0, 256),
                                     .sector.light = 0.01f, .sector.floor.texture = texture});
    test_scene_add_light(set, (stoa_scene_light){{100, 256, 80}, .radius = 500, .color = color});
    test_scene_look(set, (stoa_vec3){250, 40, 120}, 90);
    set->scene.camera.pitch = -25;
    set->scene.things_cast_shadows = true;
    return set;
}

static uint32_t red_at(const test_scene *set, stoa_vec3 at) {
    stoa_projection projection = stoa_projection_of(&set->scene.camera, (stoa_vec2){WIDTH, HEIGHT});
    stoa_vec2 seen[2];
    cr_assert(stoa_project_line(&projection, at, at, seen));
    stoa_frame frame = draw(&set->scene, STOA_VIEW_COLOR, WIDTH, HEIGHT);
    stoa_pixel pixel = pixel_at(&frame, (uint32_t)seen->x, (uint32_t)seen->y);
    stoa_frame_release(&frame);
    return pixel & 255;
}

static const stoa_vec3 behind = {250, 256, 0}, beside = {250, 190, 0};

Test(lights, a_model_or_a_sprite_shades_the_floor_behind_it_and_not_itself) {
    for (int is_sprite = 0; is_sprite < 2; is_sprite++) {
        test_scene *set = hall((stoa_rgb){1, 1, 1}, WHITE);
        uint32_t lit = red_at(set, behind), aside = red_at(set, beside);
        if (is_sprite)
            test_scene_add_sprite(
                set, (stoa_scene_sprite){&set->poses[NOISE], {200, 256, 0}, .scale = 0.6f});
        else
            test_scene_add_model(set, (stoa_scene_model){.position = {200, 256, 0}});
        cr_expect(lit > 100 && red_at(set, behind) < 10 && red_at(set, beside) == aside);
        uint32_t own = red_at(set, (stoa_vec3){200, 256, 32});
        set->scene.things_cast_shadows = false;
        cr_expect_eq(red_at(set, behind), lit);
        cr_expect(own > 10 && red_at(set, (stoa_vec3){200, 256, 32}) == own);
        test_scene_destroy(set);
    }
}

Test(lights, what_glows_or_holds_the_light_casts_no_shadow) {
    test_scene *set = hall((stoa_rgb){1, 1, 1}, WHITE);
    uint32_t lit = red_at(set, behind);
    const stoa_sprite_pose *pose = &set->poses[NOISE];
    test_scene_add_sprite(set,
                          (stoa_scene_sprite){pose, {200, 256, 0}, .scale = 0.6f, .glows = true});
    test_scene_add_sprite(set, (stoa_scene_sprite){pose, {160, 256, 0}, .translucency = 0.5f});
    test_scene_add_model(set, (stoa_scene_model){.position = {110, 256, 0}, .scale = 3});
    cr_expect_eq(red_at(set, behind), lit);
    test_scene_destroy(set);
}

Test(lights, bright_light_keeps_its_hue_and_the_contrast_of_a_texture) {
    test_scene *set = hall((stoa_rgb){7, 3.5f, 1.75f}, WHITE);
    stoa_frame frame = draw(&set->scene, STOA_VIEW_COLOR, WIDTH, HEIGHT);
    stoa_pixel white = pixel_at(&frame, 100, 120);
    cr_expect(colors_agree(white, 0xff4080ff, 4), "%08x", white);
    stoa_frame_release(&frame);
    test_scene_destroy(set);

    set = hall((stoa_rgb){7, 7, 7}, NOISE);
    frame = draw(&set->scene, STOA_VIEW_COLOR, WIDTH, HEIGHT);
    uint32_t full = 0;
    for (uint32_t i = 0; i < 1000; i++)
        full += (pixel_at(&frame, 60 + i % 50, 110 + i / 50) & 255) == 255;
    cr_expect_lt(full, 100);
    stoa_frame_release(&frame);
    test_scene_destroy(set);
}
