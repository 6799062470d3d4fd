// Particles: what hides them, how they move, and their light and fog.
#include "shapes.h"
#include "test_scene.h"

#include <math.h>

enum {
    WIDTH = 320,
    HEIGHT = 200
};

#define ROOM TEST_BOX(0, 0, 512, 512), TEST_HEIGHTS(0, 256)

// One particle that stays where it is.
static const stoa_emitter ball = {.burst = 1,
                                  .life = 10,
                                  .size = 40,
                                  .end_size = 40,
                                  .color = {1, 0, 0},
                                  .end_color = {1, 0, 0},
                                  .glows = true};

static const stoa_emitter spray = {.rate = 300,
                                   .life = 1,
                                   .direction = {1, 0.2f, 0.1f},
                                   .spread = 40,
                                   .speed = 120,
                                   .size = 8,
                                   .end_size = 3,
                                   .color = {1, 0, 0},
                                   .end_color = {0, 0, 1},
                                   .glows = true};

static void add(test_scene *set, const stoa_emitter *emitter, stoa_vec3 at, float yaw) {
    test_scene_add_emitter(
        set, (stoa_scene_emitter){.emitter = emitter, .position = at, .yaw = yaw, .now = 1});
}

static test_scene *looking_east(test_scene *set) {
    test_scene_look(set, (stoa_vec3){100, 256, 64}, 0);
    return set;
}

static stoa_frame picture_of(const test_scene *set, bool has_particles) {
    stoa_scene scene = set->scene;
    if (!has_particles) scene.emitter_count = 0;
    return draw(&scene, STOA_VIEW_COLOR, WIDTH, HEIGHT);
}

static stoa_pixel middle_of(const test_scene *set) {
    stoa_frame frame = picture_of(set, true);
    stoa_pixel middle = pixel_at(&frame, WIDTH / 2, HEIGHT / 2);
    stoa_frame_release(&frame);
    return middle;
}

typedef struct blot {
    uint32_t pixels;
    double x, y; // Their mean.
} blot;

// The pixels that particles change.
static blot blot_of(const test_scene *set) {
    stoa_frame with = picture_of(set, true), without = picture_of(set, false);
    blot found = {0};
    for (uint32_t x = 0; x < WIDTH; x++)
        for (uint32_t y = 0; y < HEIGHT; y++)
            if (!colors_agree(pixel_at(&with, x, y), pixel_at(&without, x, y), 0))
                found = (blot){found.pixels + 1, found.x + x + 0.5, found.y + y + 0.5};
    stoa_frame_release(&with);
    stoa_frame_release(&without);
    return found.pixels ? (blot){found.pixels, found.x / found.pixels, found.y / found.pixels}
                        : found;
}

// The scene is the room with something at x = 200 that hides part of a ball at x = 300.
static void expect_partly_hidden(test_scene *set, const char *what) {
    test_scene *bare = looking_east(test_scene_of({ROOM}));
    add(bare, &ball, (stoa_vec3){300, 256, 64}, 0);
    add(looking_east(set), &ball, (stoa_vec3){300, 256, 64}, 0);
    stoa_frame frames[] = {picture_of(set, true),
                           picture_of(set, false),
                           picture_of(bare, true),
                           picture_of(bare, false),
                           draw(&set->scene, STOA_VIEW_DEPTH, WIDTH, HEIGHT),
                           draw(&bare->scene, STOA_VIEW_DEPTH, WIDTH, HEIGHT)};
    uint32_t hidden = 0, shown = 0, wrong = 0;
    for (uint32_t x = 0; x < WIDTH; x++) {
        for (uint32_t y = 0; y < HEIGHT; y++) {
            if (pixel_at(&frames[2], x, y) == pixel_at(&frames[3], x, y)) continue;
            bool is_hidden = pixel_at(&frames[4], x, y) != pixel_at(&frames[5], x, y);
            wrong += pixel_at(&frames[0], x, y) != pixel_at(&frames[is_hidden ? 1 : 2], x, y);
            *(is_hidden ? &hidden : &shown) += 1;
        }
    }
    cr_expect(hidden > 50 && shown > 50 && !wrong, "%s: %u hidden, %u shown, %u wrong", what,
              hidden, shown, wrong);

    set->scene.emitter_count = 0;
    add(set, &ball, (stoa_vec3){170, 256, 64}, 0);
    cr_expect(colors_agree(middle_of(set), 0x0000ff, 2), "%s hides what is before it", what);
    for (size_t i = 0; i < sizeof frames / sizeof *frames; i++) stoa_frame_release(&frames[i]);
    test_scene_destroy(set);
    test_scene_destroy(bare);
}

Test(particles, are_hidden_by_just_the_pixels_that_are_before_them) {
    expect_partly_hidden(test_scene_of({ROOM}, {TEST_BOX(200, 254, 210, 259), .solid = true}),
                         "a pillar");
    expect_partly_hidden(
        test_scene_of({ROOM}, {TEST_BOX(200, 200, 210, 300), TEST_HEIGHTS(62, 256)}), "a step");
    expect_partly_hidden(test_scene_of({ROOM}, {TEST_BOX(200, 200, 210, 300), TEST_HEIGHTS(66, 61),
                                                .is_slab = true}),
                         "a slab");
    expect_partly_hidden(test_scene_of({ROOM}, {TEST_BOX(200, 200, 210, 300), TEST_HEIGHTS(0, 256),
                                                TEST_EDGE(.index = 3, .screen.texture = BARS)}),
                         "a grate");
    test_scene *set = test_scene_of({ROOM});
    test_scene_add_sprite(
        set, (stoa_scene_sprite){.pose = &set->poses[BARS], .position = {200, 256, 30}});
    expect_partly_hidden(set, "a sprite");
    set = test_scene_of({ROOM});
    test_scene_add_model(set, (stoa_scene_model){.position = {216, 272, 40}});
    expect_partly_hidden(set, "a model");
}

static test_scene *black_room(void) {
    return looking_east(test_scene_of({ROOM, .sector.tint = {1e-3f, 1e-3f, 1e-3f}}));
}

Test(particles, are_dimmed_by_what_is_translucent_and_not_by_what_adds) {
    test_scene *set = black_room();
    add(set, &ball, (stoa_vec3){300, 256, 64}, 0);
    stoa_scene_sprite glass = {
        .pose = &set->poses[WHITE], .position = {200, 256, 60}, .translucency = 0.25f};
    set->scene.sprites = &glass;
    set->scene.sprite_count = 1;
    cr_expect(colors_agree(middle_of(set), 64, 2));
    glass.blend = STOA_BLEND_ADD;
    cr_expect(colors_agree(middle_of(set), 255, 2));
    stoa_model bottle = *set->cube;
    stoa_model_mesh mesh = *bottle.meshes;
    mesh.blends = true;
    mesh.translucency = 0.5f;
    bottle.meshes = &mesh;
    test_scene_add_model(set, (stoa_scene_model){.model = &bottle, .position = {240, 256, 50}});
    cr_expect(colors_agree(middle_of(set), 128, 2));
    test_scene_destroy(set);
}

Test(particles, cover_each_other_from_far_to_near_or_add_up) {
    stoa_emitter green = ball;
    green.color = green.end_color = (stoa_rgb){0, 1, 0};
    for (int is_nearer = 0; is_nearer < 2; is_nearer++) {
        test_scene *set = black_room();
        green.offset.x = is_nearer ? -60 : 20;
        add(set, &ball, (stoa_vec3){300, 256, 64}, 0);
        add(set, &green, (stoa_vec3){320, 256, 64}, 0);
        cr_expect(colors_agree(middle_of(set), is_nearer ? 0x00ff00 : 0x0000ff, 3));
        test_scene_destroy(set);
    }
    test_scene *set = black_room();
    green.additive = true;
    add(set, &ball, (stoa_vec3){300, 256, 64}, 0);
    add(set, &green, (stoa_vec3){300, 256, 64}, 0);
    cr_expect(colors_agree(middle_of(set), 0x00ffff, 3));
    test_scene_destroy(set);
}

Test(particles, lose_half_to_fog_at_its_distance) {
    stoa_emitter emitter = ball;
    for (int additive = 0; additive < 2; additive++) {
        test_scene *set =
            looking_east(test_scene_of({ROOM, .sector.tint = {1e-3f, 1e-3f, 1e-3f}},
                                       {TEST_BOX(200, 100, 300, 400), TEST_HEIGHTS(0, 256),
                                        .sector.fog = {0, 0, 1}, .sector.fog_distance = 100}));
        emitter.additive = additive;
        add(set, &emitter, (stoa_vec3){350, 256, 64}, 0);
        cr_expect(colors_agree(middle_of(set), 0x800080, 4), "%x", middle_of(set));
        test_scene_destroy(set);
    }
}

Test(particles, take_the_lights_that_reach_their_emitter) {
    test_scene *set = looking_east(test_scene_of({ROOM, .sector.tint = {1e-3f, 1e-3f, 1e-3f}},
                                                 {TEST_BOX(280, 300, 320, 310), .solid = true}));
    stoa_emitter smoke = ball;
    smoke.color = smoke.end_color = (stoa_rgb){1, 1, 1};
    smoke.glows = false;
    add(set, &smoke, (stoa_vec3){300, 256, 64}, 0);
    test_scene_add_light(
        set, (stoa_scene_light){.position = {300, 156, 64}, .radius = 200, .color = {0, 1, 0}});
    test_scene_add_light(
        set, (stoa_scene_light){.position = {300, 356, 64}, .radius = 200, .color = {0, 0, 1}});
    cr_expect(colors_agree(middle_of(set), 100 << 8, 3), "%x", middle_of(set));
    test_scene_destroy(set);
}

// At a depth of 200, a map unit is 2/3 of a column and 0.8 of a row.
Test(particles, fly_as_physics_says) {
    stoa_emitter thrown = ball;
    thrown.size = thrown.end_size = 8;
    thrown.direction = (stoa_vec3){3, 0, 4};
    thrown.speed = 100;
    thrown.gravity = 100;
    test_scene *set = black_room();
    add(set, &thrown, (stoa_vec3){300, 256, 64}, -90);
    blot seen = blot_of(set);
    cr_expect_float_eq(seen.x, 160 + 60 * 2 / 3.0, 0.3);
    cr_expect_float_eq(seen.y, 100 - (80 - 50) * 0.8, 0.3);

    thrown.drag = 5;
    thrown.wind = (stoa_vec3){0, 50, 0};
    set->scene.emitter_count = 0;
    add(set, &thrown, (stoa_vec3){300, 256, 64}, -90);
    double coasted = (1 - exp(-5)) / 5;
    seen = blot_of(set);
    cr_expect_float_eq(seen.x, 160 + (60 * coasted - 50 * (1 - coasted)) * 2 / 3, 1);
    cr_expect_float_eq(seen.y, 100 - (80 * coasted - 100 / 5.0 * (1 - coasted)) * 0.8, 1);
    test_scene_destroy(set);
}

// Each of these particles adds 20 to the red in the middle.
static int count_at(stoa_emitter emitter, stoa_scene_emitter when) {
    emitter.size = emitter.end_size = 80;
    emitter.color = emitter.end_color = (stoa_rgb){20.5f / 255, 0, 0};
    emitter.additive = emitter.glows = true;
    when.emitter = &emitter;
    when.position = (stoa_vec3){350, 256, 64};
    test_scene *set = black_room();
    test_scene_add_emitter(set, when);
    int count = (int)((middle_of(set) & 255) + 10) / 20;
    test_scene_destroy(set);
    return count;
}

Test(particles, are_as_many_as_the_rate_the_bursts_and_the_time_make) {
#define AT(...) ((stoa_scene_emitter){__VA_ARGS__})
    stoa_emitter steady = {.rate = 4, .life = 2}, bursts = {.burst = 3, .life = 2};
    cr_expect_eq(count_at(steady, AT(.now = 0.6)), 3);
    cr_expect_eq(count_at(steady, AT(.now = 0.6, .from = -9)), 8);
    cr_expect_eq(count_at(steady, AT(.now = 1e7 + 0.1)), 8);
    cr_expect_eq(count_at(steady, AT(.now = 5.1, .from = 4, .until = 4.5)), 2);
    steady.duration = 1;
    cr_expect_eq(count_at(steady, AT(.now = 1.9, .from = -9)), 4);
    cr_expect_eq(count_at(steady, AT(.now = 3.1)), 0);
    cr_expect_eq(count_at(bursts, AT(.now = 0)), 3);
    cr_expect_eq(count_at(bursts, AT(.now = 1, .from = 0.5)), 0);
    cr_expect_eq(count_at(bursts, AT(.now = 2.1)), 0);
    bursts.interval = 0.8f;
    cr_expect_eq(count_at(bursts, AT(.now = 8.1)), 9);
}

static void expect_same_picture(test_scene *one, test_scene *other, double least_share) {
    stoa_frame seen = picture_of(one, true), built = picture_of(other, true);
    uint32_t pixels = blot_of(other).pixels;
    double differing = (1 - share_agreeing(&seen, &built, 16)) * WIDTH * HEIGHT;
    cr_expect(pixels > 500 && differing <= pixels * (1 - least_share), "%g of %u differ", differing,
              pixels);
    stoa_frame_release(&seen);
    stoa_frame_release(&built);
    test_scene_destroy(one);
    test_scene_destroy(other);
}

#define DARK .sector.tint = {1e-3f, 1e-3f, 1e-3f}

// The far room is a quarter turn round, 1,024 units east and 50 higher.
Test(particles, fly_through_a_portal_either_way) {
    for (int comes_back = 0; comes_back < 2; comes_back++) {
        test_scene *portal = test_scene_of(
            {TEST_BOX(0, 0, 256, 256), TEST_HEIGHTS(0, 128), DARK,
             TEST_EDGE(.index = 1, .portal = true, .portal_polygon = 1, .portal_edge = 0)},
            {TEST_BOX(1024, 0, 1280, 256), TEST_HEIGHTS(50, 178), DARK,
             TEST_EDGE(.index = 0, .portal = true, .portal_polygon = 0, .portal_edge = 1)});
        test_scene *joined = test_scene_of({TEST_BOX(0, 0, 512, 256), TEST_HEIGHTS(0, 128), DARK});
        stoa_emitter glowing = spray;
        glowing.additive = true;
        add(portal, &glowing, comes_back ? (stoa_vec3){1160, 44, 110} : (stoa_vec3){200, 120, 60},
            comes_back ? 270 : 0);
        add(joined, &glowing, (stoa_vec3){comes_back ? 300 : 200, 120, 60}, comes_back ? 180 : 0);
        test_scene_look(portal, (stoa_vec3){140.3f, 30.3f, 41}, 40);
        test_scene_look(joined, (stoa_vec3){140.3f, 30.3f, 41}, 40);
        expect_same_picture(portal, joined, 0.99);
    }
}

Test(particles, show_in_a_mirror_but_not_from_behind_it) {
    test_scene *mirror = test_scene_of({TEST_BOX(0, 0, 256, 256), TEST_HEIGHTS(0, 128), DARK,
                                        TEST_EDGE(.index = 1, .flags = STOA_WALL_MIRROR)});
    test_scene *doubled = test_scene_of({TEST_BOX(0, 0, 512, 256), TEST_HEIGHTS(0, 128), DARK});
    stoa_emitter beyond = ball;
    beyond.offset = (stoa_vec3){120, 60, 0};
    add(mirror, &ball, (stoa_vec3){190, 100, 60}, 0);
    add(mirror, &beyond, (stoa_vec3){190, 100, 60}, 0);
    add(doubled, &ball, (stoa_vec3){190, 100, 60}, 0);
    add(doubled, &ball, (stoa_vec3){322, 100, 60}, 0);
    test_scene_look(mirror, (stoa_vec3){60.3f, 140.3f, 41}, 0);
    test_scene_look(doubled, (stoa_vec3){60.3f, 140.3f, 41}, 0);
    expect_same_picture(mirror, doubled, 1);
}

Test(particles, past_the_limit_those_of_the_farthest_emitters_are_left_out) {
    stoa_emitter many = {.burst = STOA_MAX_PARTICLES - 1, .life = 10};
    for (int is_full = 0; is_full < 2; is_full++, many.burst++) {
        test_scene *set = black_room();
        add(set, &ball, (stoa_vec3){300, 256, 64}, 0);
        add(set, &many, (stoa_vec3){200, 256, 64}, 0);
        cr_expect(colors_agree(middle_of(set), is_full ? 0 : 255, 2));
        test_scene_destroy(set);
    }
}

// A save or a server may hold any number.
Test(particles, wild_numbers_spoil_only_their_own_emitter) {
    static const float wild[] = {NAN, INFINITY, -INFINITY, 3e38f, -3e38f, 1e-40f, -1, 0};
    test_scene *set = black_room();
    stoa_renderer *renderer = stoa_renderer_create(&(stoa_renderer_desc){.threads = 1}, NULL);
    stoa_emitter odd;
    stoa_scene_emitter sources[2] = {{.emitter = &ball, .position = {170, 256, 64}}};
    float *numbers[] = {&odd.interval,
                        &odd.duration,
                        &odd.life,
                        &odd.offset.x,
                        &odd.area.y,
                        &odd.direction.z,
                        &odd.spread,
                        &odd.speed,
                        &odd.gravity,
                        &odd.drag,
                        &odd.wind.x,
                        &odd.turbulence,
                        &odd.variation,
                        &odd.size,
                        &odd.color.g,
                        &odd.translucency,
                        &odd.fade_in,
                        &odd.fade_out,
                        &odd.streak,
                        &sources[1].yaw,
                        &sources[1].position.x,
                        &odd.rate,
                        &sources[1].velocity.y};
    set->scene.emitters = sources;
    set->scene.emitter_count = 2;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        for (size_t k = 0; k < sizeof wild / sizeof *wild; k++) {
            odd = spray;
            odd.burst = 2;
            odd.life = 0.05f;
            sources[1] = (stoa_scene_emitter){
                .emitter = &odd, .position = {300, 256, 64}, .now = 0.04, .from = -1};
            *numbers[i] = wild[k];
            stoa_frame frame = draw_with(renderer, &set->scene, (stoa_render_options){0}, 33, 21);
            cr_expect(colors_agree(pixel_at(&frame, 16, 10), 0x0000ff, 8), "field %zu, %g", i,
                      wild[k]);
            stoa_frame_release(&frame);
        }
    }
    stoa_renderer_destroy(renderer);
    test_scene_destroy(set);
}
