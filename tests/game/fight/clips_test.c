// Clips, their events and bones, in a running game.
#include "ring.h"
#include "sample_gltf.h"

#include <stoa/animation.h>
#include <stoa/names.h>
#include <stoa/vector_math.h>
#include <stoa/view.h>

#define CLIP(name, path, input, output)                                                            \
    "{'name':'" name "','samplers':[{'input':" #input ",'output':" #output "}],"                   \
    "'channels':[{'sampler':0,'target':{'node':1,'path':'" path "'}}]}"

// A square, 10 high, whose bone "tip" is at its foot. In a second, "rise" lifts that by 70 and
// "tilt" rolls it a quarter turn; "reach" takes it 140 ahead in two.
static stoa_entity open_with(const char *animation, const char *more) {
    sample_gltf file = sample_gltf_square(&ring.folder.arena);
    SAMPLE_FLOATS(&file, 1, 0, 1);
    SAMPLE_FLOATS(&file, 1, 0, 2);
    SAMPLE_FLOATS(&file, 3, 0, 0, 0, 0, 7, 0);
    SAMPLE_FLOATS(&file, 3, 0, 0, 0, 0, 0, 14);
    SAMPLE_FLOATS(&file, 4, 0, 0, 0, 1, 0, 0, 0.70710678f, 0.70710678f);
    sample glb =
        sample_glb(&file, "'meshes':[{'primitives':[{" SAMPLE_SQUARE
                          "}]}],'nodes':[{'mesh':0},{'name':'tip'}],"
                          "'animations':[" CLIP("rise", "translation", 3, 5) "," CLIP(
                              "reach", "translation", 4, 6) "," CLIP("tilt", "rotation", 3, 7) "]");
    test_scratch_write(&ring.folder, "pack/models/rig.glb", glb.data, glb.size);
    test_scratch_text(
        &ring.folder, "pack/actors/rig.yaml",
        stoa_arena_print(&ring.folder.arena,
                         "model: {file: models/rig.glb, height: 10}\nanimation: {%s}\n"
                         "children: [{parent: {bone: tip}, point_light: {}, children: ["
                         "{parent: {offset: [0, 20, 0]}, model: {file: models/rig.glb, "
                         "height: 5}}]}]\n%s",
                         animation, more));
    ring_open("- {actor: rig, at: [100, 0]}\n");
    return ring_find("rig", 0);
}

static stoa_entity child_of(stoa_entity parent) {
    for (stoa_query each = stoa_each(ring.world, stoa_parent); stoa_next(&each);)
        if (stoa_same_entity(stoa_row_read(&each, stoa_parent)->entity, parent)) return each.entity;
    return (stoa_entity){0};
}

#define EXPECT_NEAR(point, ...) expect_near(point, (stoa_vec3){__VA_ARGS__}, __LINE__)
static void expect_near(stoa_vec3 a, stoa_vec3 b, int line) {
    cr_expect_lt(stoa_length3((stoa_vec3){a.x - b.x, a.y - b.y, a.z - b.z}), 0.01f,
                 "line %d: it is at (%g, %g, %g)", line, a.x, a.y, a.z);
}

// Runs, and lists each signal as its name and its tick.
static const char *signals_in(uint32_t ticks) {
    const char *list = "";
    for (; ticks; ticks--) {
        ring_run(1);
        size_t count;
        const stoa_level_signal *sent = stoa_events(ring.world, stoa_level_signal, &count);
        for (size_t i = 0; i < count; i++) {
            cr_expect(stoa_same_entity(sent[i].by, ring_find("rig", 0)));
            list = stoa_arena_print(&ring.folder.arena, "%s%s%u ", list, sent[i].name,
                                    (unsigned)stoa_world_tick(ring.world));
        }
    }
    return list;
}

#define EVENTS                                                                                     \
    "frame_rate: 10, events: [{at: 0, signal: a}, {frame: 2, signal: b}, {end: true, signal: z}, " \
    "{clip: reach, at: 0.1, signal: x}]"

RING_TEST(clips, an_event_comes_once_a_loop_in_the_tick_that_reaches_it) {
    const char *cases[][2] = {{EVENTS, "a1 b7 a35 z35 b42 a70 z70 "},
                              {"once: true, " EVENTS, "a1 b7 z35 "},
                              {"start: 0.5, speed: 0.5, " EVENTS, "a35 z35 b49 "},
                              {"once: true, speed: -1, " EVENTS, "b28 a35 z35 "},
                              {"speed: -1, " EVENTS, "a1 b28 a35 z35 b63 a70 z70 "},
                              {"speed: 0, " EVENTS, "a1 "},
                              {"clip: absent, once: true, " EVENTS, "a1 b1 z1 "}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        open_with(cases[i][0], "");
        const char *sent = signals_in(72);
        cr_expect_str_eq(sent, cases[i][1], "%s sent %s", cases[i][0], sent);
    }
}

RING_TEST(clips, one_that_plays_once_begins_when_asked_holds_its_end_and_says_so) {
    stoa_entity rig = open_with("clip: tilt", ""), tip = child_of(rig);
    for (int round = 0; round < 2; round++) {
        ring_run(50);
        stoa_play_clip(ring.world, rig, &(stoa_play_desc){.clip = "rise", .once = true});
        ring_run(34);
        EXPECT_NEAR(AT(tip), 100, 0, 68);
        cr_expect(!PART(rig, stoa_animation)->ended);
        ring_run(1);
        cr_expect(PART(rig, stoa_animation)->ended);
        ring_run(20);
        EXPECT_NEAR(AT(tip), 100, 0, 70);
    }
    PART(rig, stoa_animation)->speed = -2;
    ring_run(5);
    EXPECT_NEAR(AT(tip), 100, 0, 50);
    cr_expect(!PART(rig, stoa_animation)->ended);
}

RING_TEST(clips, a_plain_loop_keeps_the_time_of_the_level) {
    stoa_entity rig = open_with("clip: tilt, start: 0.2", "");
    ring_run(9);
    strcpy(PART(rig, stoa_animation)->clip, "rise");
    ring_run(1);
    EXPECT_NEAR(AT(child_of(rig)), 100, 0, 14 + 20);
}

RING_TEST(clips, a_change_fades_even_within_another_fade_and_a_mix_keeps_in_step) {
    stoa_entity rig = open_with("clip: rise, fade: 0.4", ""), tip = child_of(rig);
    ring_run(7);
    strcpy(PART(rig, stoa_animation)->clip, "reach");
    ring_run(7);
    EXPECT_NEAR(AT(tip), 100 + 14 / 2.0f, 0, 28 / 2.0f);
    strcpy(PART(rig, stoa_animation)->clip, "tilt");
    ring_run(1);
    EXPECT_NEAR(AT(tip), 100 + 16 * 8 / 14.0f * 13 / 14, 0, 30 * 6 / 14.0f * 13 / 14);
    ring_run(14);
    EXPECT_NEAR(AT(tip), 100, 0, 0);

    tip = child_of(open_with("clip: rise, mix: reach, weight: 0.25", ""));
    ring_run(14);
    EXPECT_NEAR(AT(tip), 100 + 56 * 0.25f, 0, 28 * 0.75f);
}

RING_TEST(clips, an_actor_plays_clips_and_their_events_change_its_state) {
    stoa_entity rig =
        open_with("events: [{clip: reach, at: 1, state: strike, sound: pistol}]",
                  "health: {points: 1}\nstates:\n"
                  "  wait: {ticks: 5, next: swing}\n"
                  "  swing: {action: play, clip: reach, once: true, speed: 2}\n"
                  "  strike: {ticks: 1, action: clip_ended, branch: {yes: rest}, next: strike}\n"
                  "  rest: {ticks: 3, action: play, clip: rise, next: rest}\n");
    cr_expect_eq(ring.game->map->warnings.count, 0, "%s", ring.game->map->warnings.lines[0]);
    uint32_t ticks;
    RUN_UNTIL(ticks, 99, in_state(rig, "swing"));
    RUN_UNTIL(ticks, 99, in_state(rig, "strike"));
    cr_expect(ticks == 17 && heard("pistol"), "%u", ticks);
    RUN_UNTIL(ticks, 99, in_state(rig, "rest"));
    ring_run(9);
    EXPECT_NEAR(AT(child_of(rig)), 100, 0, 20);

    stoa_play_clip(ring.world, rig, &(stoa_play_desc){.clip = "reach", .start = 0.95f});
    PART(rig, stoa_actor_state)->ticks_left = 0; // It stays in its state.
    HEALTH(rig) = 0;
    ring_run(5);
    cr_expect(in_state(rig, "rest"), "an event has raised the dead");
}

RING_TEST(clips, gait_leaves_a_clip_that_plays_once_and_picks_the_loop_after_it) {
    stoa_entity rig =
        open_with("clip: tilt, once: true",
                  "velocity: {linear: [99, 0, 0]}\ngait: {standing: rise, walking: reach}\n");
    ring_run(2);
    cr_expect_str_eq(PART(rig, stoa_animation)->clip, "tilt");
    stoa_play_clip(ring.world, rig, &(stoa_play_desc){.clip = "rise"});
    ring_run(1);
    cr_expect_str_eq(PART(rig, stoa_animation)->clip, "reach");
}

RING_TEST(clips, what_rides_on_a_bone_is_drawn_by_the_pose_of_the_frame) {
    stoa_entity rig = open_with("clip: tilt, speed: 17.5, once: true", "");
    PART(rig, stoa_orientation)->yaw = 90;
    ring_run(1);
    stoa_session *earlier = ring.game;
    ring.game = NULL;
    rig = open_with("clip: tilt, speed: 17.5, once: true", "");
    PART(rig, stoa_orientation)->yaw = 90;
    ring_run(2);
    EXPECT_NEAR(AT(child_of(child_of(rig))), 100, 0, 20);

    // Between 45 and 90 degrees it is on the arc, and not on the chord.
    stoa_scene scene;
    stoa_snapshot_pair pair = {.previous = earlier->world, .current = ring.world, .blend = 0.5f};
    cr_assert(stoa_scene_build(&ring.game->stage, &pair, &(stoa_viewer){0}, &ring.folder.arena,
                               &scene, NULL));
    cr_assert_eq(scene.model_count, 2);
    const stoa_scene_model *held = &scene.models[scene.models[0].scale == 10];
    stoa_vec2 way = stoa_heading(67.5);
    EXPECT_NEAR(held->position, 100, 0, 0);
    EXPECT_NEAR(held->pose.positions[0], 0, 4 * way.x, 4 * way.y);
    EXPECT_NEAR(held->pose.positions[1], 0, 5 * way.x, 5 * way.y);
    stoa_session_close(earlier);
}

static void find_tip(stoa_tick *tick) {
    stoa_place *found = stoa_tick_context(tick);
    stoa_entity rig = ring_find("rig", 0);
    cr_expect(!stoa_find_bone(tick, &ring.game->rules, rig, "toe", found));
    cr_expect(stoa_find_bone(tick, &ring.game->rules, rig, "tip", found));
}

RING_TEST(clips, a_system_finds_a_bone) {
    open_with("clip: rise", "");
    stoa_place found;
    stoa_system_desc system = {
        .name = "tip", .run = find_tip, .context = &found, .reads = {STOA_READS_BONES}};
    cr_assert(stoa_world_add_system(ring.world, &system, NULL));
    ring_run(3);
    EXPECT_NEAR(found.position, 100, 0, 6);
}
