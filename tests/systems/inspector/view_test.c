// Picking in the view, and what is drawn over it.
#include "desk.h"
#include "layers.h"

#include <stoa/projection.h>
#include <stoa/renderer.h>

#include <stdio.h>
#include <string.h>

static stoa_frame picture;

static void tear_down(void) {
    stoa_frame_release(&picture);
    desk_tear_down();
}

TestSuite(view, .init = desk_set_up, .fini = tear_down);

static stoa_vec2 pixel_of(stoa_vec3 point) {
    stoa_projection projection = stoa_projection_of(&desk.camera, desk.size);
    stoa_vec2 ends[2];
    cr_assert(stoa_project_line(&projection, point, point, ends));
    return ends[0];
}

static stoa_entity named_body(const char *name, float x, float y) {
    stoa_entity entity = put_body(x, y);
    stoa_add(desk.world, entity, stoa_thing_name, stoa_string_print(desk.world, "%s", name));
    return entity;
}

static void click_point(float x, float y, float z) {
    refresh();
    click_at(pixel_of((stoa_vec3){x, y, z}), STOA_KEY_MOUSE_LEFT);
}

// What the renderer shows at a pixel, if it does so all round it too; or else sky.
static stoa_pixel surface_around(uint32_t x, uint32_t y) {
    stoa_pixel middle = picture.pixels[x * picture.stride + y];
    for (uint32_t i = 0; i < 9; i++)
        if (picture.pixels[(x + i % 3 - 1) * picture.stride + y + i / 3 - 1] != middle)
            return STOA_SURFACE_SKY;
    return middle;
}

Test(view, a_click_picks_the_sector_that_the_renderer_shows_even_by_mirror_or_portal) {
    stoa_renderer *renderer = stoa_renderer_create(&(stoa_renderer_desc){.threads = 1}, NULL);
    const stoa_texture *no_texture = NULL;
    test_random random = {3};
    uint32_t picked[3] = {0};
    for (int view = 0; view < (test_full() ? 400 : 30); view++) {
        desk.camera.position =
            (stoa_vec3){(float)test_between(&random, 8, 200), (float)test_between(&random, 8, 500),
                        (float)test_between(&random, 20, 100)};
        desk.camera.yaw = (float)test_between(&random, -120, 120);
        desk.camera.pitch = (float)test_between(&random, -25, 25);
        desk.camera.fov = (float)test_between(&random, 50, 120);
        desk.size = (stoa_vec2){(float)(640 + test_below(&random, 200)), 360};
        refresh();
        desk.scene.textures = &no_texture;
        cr_assert(stoa_frame_resize(&picture, (uint32_t)desk.size.x, 360, NULL) &&
                  stoa_render(renderer, &desk.scene,
                              &(stoa_render_options){.view = STOA_VIEW_SURFACES}, &picture, NULL));
        for (int i = 0; i < 25; i++) {
            uint32_t x = 300 + test_below(&random, 330), y = 1 + test_below(&random, 358);
            stoa_pixel surface = surface_around(x, y);
            if (surface % 8 > STOA_SURFACE_FLOOR) continue;
            click_at((stoa_vec2){(float)x + 0.5f, (float)y + 0.5f}, STOA_KEY_MOUSE_LEFT);
            char wanted[32];
            snprintf(wanted, sizeof wanted, "sector %u", surface / 8);
            expect_text("selection", wanted);
            picked[surface / 8]++;
        }
    }
    cr_expect(picked[0] && picked[1] && picked[2], "%u %u %u", picked[0], picked[1], picked[2]);
    stoa_renderer_destroy(renderer);
}

Test(view, a_click_picks_the_nearest_thing_that_no_wall_hides) {
    named_body("viewer", 32, 256);
    named_body("far", 400, 160);
    named_body("near", 216, 208);
    named_body("hidden", 400, 256);
    click_point(400, 160, 30);
    expect_text("selection", "near");
    click_point(400, 256, 30);
    expect_text("selection", "sector 0");
    click_point(216, 208, 70); // Over its head.
    cr_expect(strstr(control("selection").text, "sector"));
    click_point(512, 60, 8); // The face of the step.
    expect_text("sector_state.floor", "16");

    desk.camera.yaw = 50;
    click_point(400, 1024 - 256, 30);
    expect_text("selection", "hidden");
    click("bodies"); // It has no picture, so now there is nothing to click.
    click_point(400, 1024 - 256, 30);
    cr_expect(strstr(control("selection").text, "sector"));
}

Test(view, a_thing_in_a_room_that_overlaps_this_one_is_not_picked) {
    stoa_entity upstairs = named_body("upstairs", 200, 200);
    stoa_write(desk.world, upstairs, stoa_position)->sector =
        stoa_space_sector_at(stoa_level_at_rest(desk.map.level), (stoa_vec3){200, 200, 420});
    click_point(200, 200, 30);
    cr_expect(strstr(control("selection").text, "sector"));
}

// The strongest channel near a point of the level: 'r', 'g' or 'b', or 0 if nothing is drawn.
static char hue_at(stoa_vec3 point) {
    refresh();
    stoa_frame_release(&picture);
    cr_assert(stoa_frame_resize(&picture, (uint32_t)desk.size.x, (uint32_t)desk.size.y, NULL) &&
              stoa_draw_list_paint(desk.list, &picture, NULL));
    stoa_vec2 at = pixel_of(point);
    stoa_pixel pixel = picture.pixels[(uint32_t)at.x * picture.stride + (uint32_t)at.y];
    uint32_t r = pixel & 255, g = pixel >> 8 & 255, b = pixel >> 16 & 255;
    return !(r | g | b) ? '\0' : r > g && r > b ? 'r' : g > b ? 'g' : 'b';
}

Test(view, a_line_of_sight_is_red_until_the_pillar_is_in_the_way) {
    stoa_entity looker = put_body(200, 150), target = put_body(200, 350);
    stoa_add(desk.world, looker, sentry, .target = target);
    desk.camera.pitch = -12;
    cr_expect_eq(hue_at((stoa_vec3){200, 250, 35}), 'r');
    stoa_write(desk.world, looker, stoa_position)->at.x = 256;
    stoa_write(desk.world, target, stoa_position)->at.x = 256;
    cr_expect_eq(hue_at((stoa_vec3){256, 250, 35}), 'b');
    click("sight");
    cr_expect_eq(hue_at((stoa_vec3){256, 250, 35}), '\0');
}

Test(view, a_path_that_passes_behind_the_eye_is_cut_there) {
    stoa_add(desk.world, put_body(300, 156), stoa_path_follower, .goal = {8, 236, 0},
             .route = {.corners = {{200, 236}, {8, 236}}, .count = 2});
    cr_expect_eq(hue_at((stoa_vec3){250, 196, 0}), 'g');
    cr_expect_eq(hue_at((stoa_vec3){110, 236, 0}), 'g');
    cr_expect_eq(hue_at((stoa_vec3){200, 266, 52}), '\0', "where the part behind would show");
    click("paths");
    cr_expect_eq(hue_at((stoa_vec3){110, 236, 0}), '\0');
}

Test(view, a_moving_body_is_drawn_between_its_ticks) {
    stoa_entity walker = put_body(200, 180);
    stoa_add(desk.world, walker, sentry, .target = put_body(300, 100));
    refresh();
    uint64_t standing = stoa_draw_list_digest(desk.list);
    stoa_write(desk.world, walker, stoa_position)->at.y = 170;
    cr_assert(stoa_world_snapshot(desk.world, &desk.previous, NULL));
    stoa_write(desk.world, walker, stoa_position)->at.y = 210;
    desk.blend = 0.25f;
    refresh();
    cr_expect_eq(stoa_draw_list_digest(desk.list), standing);
    desk.blend = 0.5f;
    refresh();
    cr_expect_neq(stoa_draw_list_digest(desk.list), standing);
}

// The new level must have as many sectors as the desk's.
static void change_level(stoa_level *level, stoa_place eye) {
    cr_assert_eq(stoa_level_sector_count(level), stoa_level_sector_count(desk.map.level));
    stoa_level_destroy(desk.map.level);
    desk.map.level = level;
    memcpy(stoa_write_all(desk.world, stoa_sector_state, NULL), stoa_level_at_rest(level).sectors,
           stoa_level_sector_count(level) * sizeof(stoa_sector_state));
    desk.camera.position = eye.position;
    desk.camera.sector = eye.sector;
}

Test(view, a_click_on_a_slab_picks_its_control_sector_and_not_what_it_hides) {
    change_level(test_level_of({TEST_BOX(0, 0, 512, 512), TEST_HEIGHTS(0, 256)},
                               {TEST_BOX(200, 0, 512, 512), TEST_SLAB(64, 80)}),
                 (stoa_place){{32, 256, 41}, 0});
    stoa_entity above = named_body("above", 480, 256), below = named_body("below", 480, 256);
    stoa_add(desk.world, above, stoa_position, {480, 256, 80}, 1);
    stoa_add(desk.world, below, stoa_position, {480, 256, 0}, 1);
    click_point(480, 256, 100);
    expect_text("selection", "sector 2");
    click_point(480, 256, 30);
    expect_text("selection", "below");
}
