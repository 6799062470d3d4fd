// What the reference does not draw among slabs: models, and Boom's false planes.
#include "shapes.h"
#include "test_scene.h"

static stoa_pixel seen_at(const test_scene *set, stoa_view_mode view, uint32_t y) {
    stoa_frame frame = draw(&set->scene, view, 320, 200);
    stoa_pixel seen = pixel_at(&frame, 160, y);
    stoa_frame_release(&frame);
    return seen;
}

// A hall whose far half has one slab, with a control sector of these heights.
static test_scene *hall_with(stoa_slab slab, float bottom, float top) {
    const stoa_polygon shapes[] = {{TEST_BOX(0, 0, 512, 512), TEST_HEIGHTS(0, 256)},
                                   {TEST_BOX(200, 0, 512, 512), TEST_HEIGHTS(0, 256)}};
    test_scene *set = test_scene_build(shapes, 2);
    stoa_plan plan;
    cr_assert(stoa_polygons_plan(&(stoa_polygons_desc){.polygons = shapes, .polygon_count = 2},
                                 &set->arena, &plan, NULL));
    stoa_sector sectors[3] = {stoa_level_sectors(set->level)[0],
                              stoa_level_sectors(set->level)[1],
                              {.floor = {.height = bottom, .texture = WHITE},
                               .ceiling = {.height = top, .texture = WHITE},
                               .light = 1}};
    stoa_texture_name names[TEST_SCENE_TEXTURES];
    for (int i = 0; i < TEST_SCENE_TEXTURES; i++) names[i] = (stoa_texture_name){.name = "any"};
    slab.sector = 1;
    slab.control = 2;
    stoa_level_destroy(set->level);
    set->level = stoa_level_create(&(stoa_level_desc){.sectors = sectors,
                                                      .sector_count = 3,
                                                      .lines = plan.level.lines,
                                                      .line_count = plan.level.line_count,
                                                      .textures = names,
                                                      .texture_count = TEST_SCENE_TEXTURES,
                                                      .slabs = &slab,
                                                      .slab_count = 1},
                                   NULL);
    cr_assert_not_null(set->level);
    set->scene.space = stoa_level_at_rest(set->level);
    return set;
}

Test(storeys, a_model_that_goes_through_a_slab_shows_over_and_under_it) {
    test_scene *set = hall_with((stoa_slab){.side.texture = NOISE}, 56, 72);
    test_scene_look(set, (stoa_vec3){100, 256, 64}, 0);
    test_scene_add_model(set, (stoa_scene_model){.position = {300, 256, 0}, .scale = 4});
    cr_expect_eq(seen_at(set, STOA_VIEW_SURFACES, 70) % 8, STOA_SURFACE_MODEL);
    cr_expect_eq(seen_at(set, STOA_VIEW_SURFACES, 100) % 8, STOA_SURFACE_MIDDLE);
    cr_expect_eq(seen_at(set, STOA_VIEW_SURFACES, 130) % 8, STOA_SURFACE_MODEL);
    test_scene_destroy(set);
}

Test(storeys, a_slab_shades_a_model_under_it) {
    test_scene *set = hall_with((stoa_slab){.side.texture = NOISE}, 100, 110);
    test_scene_look(set, (stoa_vec3){100, 256, 16}, 0);
    test_scene_add_model(set, (stoa_scene_model){.position = {400, 256, 0}});
    stoa_pixel unlit = seen_at(set, STOA_VIEW_COLOR, 100);
    test_scene_add_light(
        set, (stoa_scene_light){.position = {300, 256, 130}, .radius = 400, .color = {1, 1, 1}});
    cr_expect_eq(seen_at(set, STOA_VIEW_COLOR, 100), unlit);
    test_scene_add_light(
        set, (stoa_scene_light){.position = {300, 256, 80}, .radius = 400, .color = {1, 1, 1}});
    cr_expect_neq(seen_at(set, STOA_VIEW_COLOR, 100), unlit);
    test_scene_destroy(set);
}

Test(storeys, water_covers_only_the_part_of_a_model_that_is_in_it) {
    test_scene *set =
        hall_with((stoa_slab){.flags = STOA_SLAB_LIQUID, .translucency = 0.3f}, -8, 40);
    test_scene_look(set, (stoa_vec3){220, 256, 80}, 0);
    test_scene_add_model(set, (stoa_scene_model){.position = {400, 256, 0}, .scale = 3});
    cr_expect_eq(seen_at(set, STOA_VIEW_SURFACES, 120) % 8, STOA_SURFACE_MODEL);
    cr_expect_eq(seen_at(set, STOA_VIEW_SURFACES, 170), 2 * 8 + STOA_SURFACE_FLOOR);
    test_scene_destroy(set);
}

Test(storeys, a_false_floor_hides_what_is_under_it_and_is_a_ceiling_from_there) {
    test_scene *set = hall_with((stoa_slab){.flags = STOA_SLAB_FALSE_PLANES}, 80, 256);
    test_scene_add_sprite(
        set, (stoa_scene_sprite){.pose = &set->poses[NOISE], .position = {400, 256, 0}});
    test_scene_look(set, (stoa_vec3){220, 256, 100}, 0);
    cr_expect_eq(count_surface(&set->scene, STOA_SURFACE_SPRITE), 0);
    cr_expect_eq(seen_at(set, STOA_VIEW_SURFACES, 190), 2 * 8 + STOA_SURFACE_FLOOR);
    test_scene_look(set, (stoa_vec3){220, 256, 41}, 0);
    cr_expect_gt(count_surface(&set->scene, STOA_SURFACE_SPRITE), 1000);
    cr_expect_eq(seen_at(set, STOA_VIEW_SURFACES, 10), 2 * 8 + STOA_SURFACE_CEILING);
    cr_expect(colors_agree(seen_at(set, STOA_VIEW_COLOR, 190), 0xffffffff, 1),
              "the bed is the control's");
    test_scene_destroy(set);
}

Test(storeys, a_grating_shows_what_is_beyond_its_holes) {
    test_scene *set = hall_with((stoa_slab){0}, 100, 102);
    test_scene_add_sprite(
        set, (stoa_scene_sprite){.pose = &set->poses[NOISE], .position = {400, 256, 0}});
    test_scene_look(set, (stoa_vec3){220, 256, 130}, 0);
    set->scene.camera.pitch = -30;
    cr_expect_eq(count_surface(&set->scene, STOA_SURFACE_SPRITE), 0);
    const stoa_texture *textures[TEST_SCENE_TEXTURES + 1];
    memcpy(textures, set->scene.textures, sizeof textures);
    textures[WHITE] = textures[BARS];
    set->scene.textures = textures;
    cr_expect_gt(count_surface(&set->scene, STOA_SURFACE_SPRITE), 300);
    test_scene_destroy(set);
}
