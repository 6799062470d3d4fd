// The wrapping, colours and translucency of models' meshes.
#include "shapes.h"
#include "test_scene.h"

#include <stdlib.h>

enum {
    WIDTH = 160,
    HEIGHT = 100,
};

static test_scene *set;

static void set_up(void) {
    set = test_scene_of({TEST_BOX(0, 0, 512, 512), TEST_HEIGHTS(0, 256), .sector.light = 1});
    test_scene_look(set, (stoa_vec3){100, 256, 64}, 0);
}

static void tear_down(void) {
    test_scene_destroy(set);
}

TestSuite(materials, .init = set_up, .fini = tear_down);

// A square that faces the eye from x and fills the picture's middle. Its u goes from -1 to 2.
static stoa_model *add_card(float x, stoa_model_mesh mesh) {
    static const stoa_vec3 corners[] = {{0, 48, 16}, {0, -48, 16}, {0, -48, 112}, {0, 48, 112}};
    static const stoa_vec3 normals[] = {{-1, 0, 0}, {-1, 0, 0}, {-1, 0, 0}, {-1, 0, 0}};
    static const stoa_vec2 uvs[] = {{-1, 0.01f}, {2, 0.01f}, {2, 0.01f}, {-1, 0.01f}};
    static const stoa_model_triangle triangles[] = {{{0, 1, 2}}, {{0, 2, 3}}};
    mesh.vertex_count = 4;
    mesh.triangle_count = 2;
    if (!mesh.texture) mesh.texture = set->textures[WHITE];
    stoa_model card = {
        .vertex_count = 4,
        .triangle_count = 2,
        .mesh_count = 1,
        .uvs = uvs,
        .triangles = triangles,
        .meshes = stoa_arena_copy(&set->arena, &mesh, 1, sizeof mesh),
        .rest = {
            .positions = corners, .normals = normals, .low = {0, -48, 16}, .high = {0, 48, 112}}};
    stoa_model *kept = stoa_arena_copy(&set->arena, &card, 1, sizeof card);
    test_scene_add_model(set, (stoa_scene_model){.model = kept, .position = {x, 256, 0}});
    return kept;
}

static void add_glass(float x, stoa_rgb color) {
    add_card(
        x, (stoa_model_mesh){.color = color, .glows = true, .blends = true, .translucency = 0.5f});
}

// A card at 164 is 100 columns wide, from column 30.
static stoa_pixel seen_at(uint32_t x) {
    stoa_frame frame = draw(&set->scene, STOA_VIEW_COLOR, WIDTH, HEIGHT);
    stoa_pixel pixel = pixel_at(&frame, x, HEIGHT / 2) & 0xffffff;
    stoa_frame_release(&frame);
    return pixel;
}

#define EXPECT_SEEN(x, color)                                                                      \
    cr_expect(colors_agree(seen_at(x), color, 4), "it is %06x, not %06x", seen_at(x), color)

Test(materials, a_texture_repeats_clamps_or_mirrors) {
    const stoa_pixel row[] = {0xff0000ff, 0xff00ff00};
    stoa_texture *halves =
        stoa_texture_create(&(stoa_texture_desc){.width = 2, .height = 1, .rows = row}, NULL);
    const char *wanted[] = {"010101", "000111", "100110"};
    for (stoa_texture_wrap wrap = 0; wrap <= STOA_WRAP_MIRROR; wrap++) {
        set->scene.model_count = 0;
        add_card(164, (stoa_model_mesh){
                          .texture = halves, .color = {1, 1, 1}, .glows = true, .wrap_u = wrap});
        for (uint32_t i = 0; i < 6; i++)
            EXPECT_SEEN(38 + 17 * i, row[wanted[wrap][i] - '0'] & 0xffffff);
    }
    stoa_texture_destroy(halves);
}

Test(materials, translucent_models_and_sprites_lie_over_each_other_by_depth) {
    add_card(260, (stoa_model_mesh){.glows = true});
    add_glass(300, (stoa_rgb){1, 1, 1}); // The black card hides it.
    add_glass(180, (stoa_rgb){1, 0, 0});
    add_glass(220, (stoa_rgb){0, 1, 0});
    EXPECT_SEEN(80, 0x004080);
    test_scene_add_sprite(set, (stoa_scene_sprite){.pose = &set->poses[WHITE],
                                                   .position = {200, 256, 0},
                                                   .scale = 128 / set->textures[WHITE]->size.y,
                                                   .translucency = 0.5f,
                                                   .glows = true});
    EXPECT_SEEN(80, 0x4060c0);
}

Test(materials, cards_that_cross_are_sorted_at_each_pixel) {
    add_card(260, (stoa_model_mesh){.glows = true});
    add_glass(180, (stoa_rgb){1, 0, 0});
    add_glass(180, (stoa_rgb){0, 1, 0});
    ((stoa_scene_model *)set->scene.models)[2].yaw = 20;
    EXPECT_SEEN(70, 0x008040);
    EXPECT_SEEN(90, 0x004080);
}

Test(materials, vertices_give_colour_and_opacity) {
    static const stoa_rgb colors[] = {{1, 0, 0}, {0, 1, 0}, {0, 1, 0}, {1, 0, 0}};
    static const float opacities[] = {0, 1, 1, 0};
    const stoa_pixel wanted[][2] = {{0x0040bf, 0x00bf40}, {0x001030, 0x008f30}, {0, 0x00bf40}};
    for (int kind = 0; kind < 3; kind++) {
        set->scene.model_count = 0;
        add_card(170, (stoa_model_mesh){.glows = true});
        stoa_model *card = add_card(164, (stoa_model_mesh){.color = {1, 1, 1},
                                                           .glows = true,
                                                           .has_colors = true,
                                                           .blends = kind > 0,
                                                           .cutoff = kind == 2 ? 0.5f : 0});
        card->colors = colors;
        card->opacities = opacities;
        EXPECT_SEEN(55, wanted[kind][0]);
        EXPECT_SEEN(105, wanted[kind][1]);
    }
}

Test(materials, a_back_is_lit_as_a_front_would_be) {
    set->scene.sun = (stoa_rgb){0.5f, 0, 0};
    set->scene.sun_direction = (stoa_vec3){1, 0, 0};
    add_card(164, (stoa_model_mesh){.color = {0.5f, 0.5f, 0.5f}, .two_sided = true});
    stoa_pixel front = seen_at(80);
    cr_assert_gt(front & 255, front >> 16);
    ((stoa_scene_model *)set->scene.models)->yaw = 180;
    EXPECT_SEEN(80, front);
}
