// From a simulation's events to what each ear hears.
#include "audio_capture.h"
#include "shapes.h"

#include <stoa/audio.h>
#include <stoa/components.h>
#include <stoa/runner.h>

static stoa_audio *audio;
static stoa_world *world;
static stoa_runner *runner;
static stoa_entity player;

static void stop_after_a_tick(stoa_tick *tick) {
    if (stoa_tick_number(tick) >= *(uint64_t *)stoa_tick_context(tick)) stoa_tick_stop(tick);
}

static uint64_t wanted_tick;

// The player stands at the origin, facing north.
static void arrive(void) {
    capture_open();
    world = stoa_world_create(NULL, NULL);
    audio = stoa_audio_create(&(stoa_audio_desc){.mixer = mixer}, NULL);
    stoa_system_desc system = stoa_audio_system(audio);
    stoa_system_desc stopper = {
        .name = "stopper", .run = stop_after_a_tick, .context = &wanted_tick, .presentation = true};
    cr_assert(stoa_world_add_system(world, &system, NULL) &&
              stoa_world_add_system(world, &stopper, NULL));
    player = stoa_spawn(world);
    stoa_add(world, player, stoa_player, .slot = 0);
    stoa_add(world, player, stoa_camera, .slot = 0);
    stoa_add(world, player, stoa_position, .sector = 0);
    stoa_add(world, player, stoa_orientation, .yaw = 90);
    stoa_layout *layout = stoa_layout_load("single", NULL);
    runner = stoa_runner_create(world, &(stoa_runner_desc){.layout = layout, .workers = 1}, NULL);
    stoa_layout_destroy(layout);
    cr_assert_not_null(runner);
}

static void leave(void) {
    stoa_runner_destroy(runner);
    stoa_world_destroy(world);
    stoa_audio_destroy(audio);
    capture_close();
}

#define WORLD_TEST(name) Test(audio, name, .init = arrive, .fini = leave)

static stoa_loudness tick_and_hear(double hertz) {
    stoa_error err;
    wanted_tick = stoa_world_tick(world) + 1;
    cr_assert(stoa_runner_run(runner, &(stoa_run_desc){.real_time = true}, &err), "%s",
              err.message);
    return hear(hertz).tone;
}

static stoa_entity spawn_at(float x, float y) {
    stoa_entity entity = stoa_spawn(world);
    stoa_add(world, entity, stoa_position, {x, y, 0}, 0);
    return entity;
}

WORLD_TEST(a_sound_follows_its_source_and_the_listener) {
    stoa_entity source = spawn_at(100, 0);
    stoa_emit(world, stoa_sound, "low", .source = source);
    stoa_loudness right = tick_and_hear(300);
    cr_expect(right.right > 0.45f && right.left < 0.15f && right.left > 0.05f);

    stoa_write(world, player, stoa_orientation)->yaw = -90;
    stoa_loudness left = tick_and_hear(300);
    cr_expect(is_near(left.left, right.right) && is_near(left.right, right.left));

    stoa_write(world, source, stoa_position)->at = (stoa_vec3){0, 680, 0}; // Half way to silence.
    stoa_loudness far = tick_and_hear(300);
    cr_expect(is_near(far.left, 0.177f) && is_near(far.right, 0.177f));

    stoa_destroy(world, source);
    cr_expect(is_near(tick_and_hear(300).left, far.left), "it should stay where its source was");
}

WORLD_TEST(distance_and_other_players_keep_a_sound_away) {
    stoa_emit(world, stoa_sound, "low", .at = {1201, 0, 0});
    stoa_emit(world, stoa_sound, "low", .everywhere = true, .only_for = spawn_at(0, 0));
    cr_expect_eq(tick_and_hear(300).left, 0);
    stoa_emit(world, stoa_sound, "low", .at = {9000, 0, 0}, .everywhere = true, .only_for = player);
    cr_expect(is_near(tick_and_hear(300).left, 0.354f));
}

WORLD_TEST(a_source_has_one_sound_in_each_voice) {
    stoa_emit(world, stoa_sound, "low", .source = player);
    stoa_emit(world, stoa_sound, "high", .source = player, .voice = 1);
    cr_expect(is_near(tick_and_hear(300).left, 0.354f) && is_near(hear(700).tone.left, 0.354f));
    stoa_emit(world, stoa_sound, "", .source = player);
    cr_expect(is_near(tick_and_hear(300).left, 0) && is_near(hear(700).tone.left, 0.354f));
}

WORLD_TEST(a_near_sound_is_heard_among_a_thousand_far_ones) {
    for (int i = 0; i < 1000; i++)
        stoa_emit(world, stoa_sound, "low", .at = {0, 1190 - (float)i / 100, 0});
    stoa_emit(world, stoa_sound, "high", .at = {0, 100, 0});
    for (int i = 0; i < 1000; i++) stoa_emit(world, stoa_sound, "low", .at = {0, 1170, 0});
    cr_expect(is_near(tick_and_hear(700).left, 0.354f));
}

// The portal is to the east, and turns what goes through it to the north.
WORLD_TEST(a_sound_beyond_a_portal_comes_from_the_portal) {
    stoa_level *level = test_level_of(
        {TEST_BOX(-64, -64, 64, 64), TEST_HEIGHTS(0, 128),
         TEST_EDGE(.index = 1, .portal = true, .portal_polygon = 1, .portal_edge = 0)},
        {TEST_BOX(-5064, 0, -4936, 128), TEST_HEIGHTS(0, 128)});
    stoa_audio_set_level(audio, level);
    stoa_emit(world, stoa_sound, "low", .at = {-5000, 36, 0});
    stoa_loudness heard = tick_and_hear(300);
    cr_expect(heard.right > 0.45f && heard.left < 0.15f);
    stoa_level_destroy(level);
}
