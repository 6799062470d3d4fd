// Scenes for the renderer's tests, and ways to compare their frames.
#pragma once

#include "maps.h"
#include "sampling.h"
#include "stacked_level.h"

#include <stoa/polygons.h>
#include <stoa/renderer.h>

// The textures of a built scene, by number.
enum {
    NOISE = 1, // 64x64, and every texel differs.
    ODD_NOISE, // 50x72.
    BARS,      // Half of it is clear.
    MIST,      // Every alpha.
    WHITE,
    TEST_SCENE_TEXTURES = WHITE
};

// A scene and all that it borrows. Change the scene as you like.
typedef struct test_scene {
    stoa_scene scene;
    stoa_arena arena;
    stoa_level *level; // If it was built here.
    stoa_texture *textures[TEST_SCENE_TEXTURES + 1];
    stoa_sprite_pose poses[TEST_SCENE_TEXTURES + 1]; // Each texture, standing on its bottom edge.
    stoa_model *cube;                                // 32 map units high.
} test_scene;

// test_scene_of({TEST_BOX(0, 0, 64, 64), TEST_HEIGHTS(0, 128)}, ...). What has no texture gets
// NOISE, and a sector with no light gets three quarters.
#define test_scene_of(...)                                                                         \
    test_scene_build((const stoa_polygon[]){__VA_ARGS__},                                          \
                     sizeof((const stoa_polygon[]){__VA_ARGS__}) / sizeof(stoa_polygon))
test_scene *test_scene_build(const stoa_polygon *polygons, uint32_t count);

// A map with a Freedoom sprite on every thing.
test_scene *test_scene_for_map(test_map *opened);

// Slopes, sky, bars, a mirror, a portal, and every kind of sprite, model and light.
test_scene *test_scene_of_everything(void);

// A moment of test_stacked_level, with sprites on its floors and slabs.
test_scene *test_scene_stacked(uint64_t seed, uint32_t features);

// A point in the open air of such a scene.
stoa_scene_camera test_scene_random_storey(const test_scene *set, test_random *random);

void test_scene_destroy(test_scene *set);

void test_scene_look(test_scene *set, stoa_vec3 from, float yaw);

// A point between the floor and the ceiling of a sector with room to stand.
stoa_scene_camera test_scene_random_place(const test_scene *set, test_random *random);

// These find the sector themselves.
void test_scene_add_sprite(test_scene *set, stoa_scene_sprite sprite);
void test_scene_add_model(test_scene *set,
                          stoa_scene_model model); // The cube, unless another is given.
void test_scene_add_light(test_scene *set, stoa_scene_light light);
// Copies what it lets out.
void test_scene_add_emitter(test_scene *set, stoa_scene_emitter source);

// Gives sectors random fog, glow and skies.
void test_scene_add_air(test_scene *set, uint64_t seed);
void test_scene_add_monitor(test_scene *set, const stoa_texture *texture, stoa_scene_camera camera);
// Adds wall sprites, floor sprites and decals of every kind: in the open, across each other, and
// exactly on the level's surfaces. None is near a portal.
void test_scene_scatter_pictures(test_scene *set, test_random *random, uint32_t count);

// A colour that no surface has. It fills a frame before drawing.
#define UNWRITTEN 0x01fe02fdu

// Release the frame afterwards. Fails the test if a pixel is left unwritten.
stoa_frame draw_with(stoa_renderer *renderer, const stoa_scene *scene, stoa_render_options options,
                     uint32_t width, uint32_t height);
stoa_frame draw(const stoa_scene *scene, stoa_view_mode view, uint32_t width, uint32_t height);

static inline stoa_pixel pixel_at(const stoa_frame *frame, uint32_t x, uint32_t y) {
    return frame->pixels[(size_t)x * frame->stride + y];
}

bool colors_agree(stoa_pixel one, stoa_pixel other, int tolerance);
double share_agreeing(const stoa_frame *one, const stoa_frame *other, int tolerance);
bool same_bytes(const stoa_frame *one, const stoa_frame *other);

// How many pixels of a small picture of the scene show a kind of surface.
uint32_t count_surface(const stoa_scene *scene, stoa_surface surface);
