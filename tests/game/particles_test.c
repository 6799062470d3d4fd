// Emitters, as the author of a level or an actor meets them.
#include "user.h"

#define SHOT(...)                                                                                  \
    picture_of(                                                                                    \
        STOA("shot", "--file", "pack", "--size", "160x100", "--out", "shot.png", __VA_ARGS__))
#define SHOT_AT(tick) SHOT("--map", "room", "--until", tick)

// Blue particles that stay where they are born.
#define BLUE_DOTS                                                                                  \
    "speed: 0, size: 12, end_size: 12, color: [0, 0, 1], end_color: [0, 0, 1], glows: true, "      \
    "fade_out: 0, offset: [0, 0, 41]"

// The columns in which the middle row is blue.
typedef struct stretch {
    int first, count;
} stretch;

static stretch blue_in(const stoa_image *picture) {
    stretch found = {0};
    for (uint32_t x = 0; x < picture->width; x++)
        if (hue_of(picture->rows[picture->height / 2 * picture->width + x]) == BLUE &&
            !found.count++)
            found.first = (int)x;
    return found;
}

static void write_actor(const char *name, const char *text) {
    test_scratch_text(&user_folder,
                      stoa_arena_print(&user_folder.arena, "pack/actors/%s.yaml", name), text);
}

// It crosses the view at a depth of 200, where 30 map units are 10 columns, and is gone in 2 s.
static void write_comet(const char *emitter) {
    write_actor("comet", stoa_arena_print(&user_folder.arena,
                                          "version: 1\nvelocity: {linear: [0, -105, 0]}\n%s\n"
                                          "states: {fly: [{ticks: 1}, {ticks: 69, next: gone}]}\n",
                                          emitter));
    user_write_room("  - {actor: comet, at: [200, 105]}\n  - {actor: comet, at: [-200, 105]}\n");
}

USER_TEST(particles, a_moving_emitter_leaves_a_trail_that_outlives_it) {
    write_comet("emitter: {rate: 70, life: 1, " BLUE_DOTS "}");
    stretch start = blue_in(SHOT_AT("0")), flying = blue_in(SHOT_AT("53"));
    stretch fading = blue_in(SHOT_AT("88"));
    cr_expect(start.count >= 2 && start.count <= 5, "%d", start.count);
    cr_expect_float_eq(flying.first, start.first + 18, 2);
    cr_expect_float_eq(flying.count, start.count + 35, 2);
    cr_expect_float_eq(fading.first, start.first + 53, 2);
    cr_expect_float_eq(fading.count, start.count + 17, 2);
    cr_expect_eq(blue_in(SHOT_AT("108")).count, 0);
}

USER_TEST(particles, an_actor_of_one_tick_makes_a_whole_burst_when_it_is_spawned) {
    write_actor("puff", "version: 1\nemitter: {burst: 3, life: 1, " BLUE_DOTS "}\n"
                        "states: {flash: {ticks: 1, next: gone}}\n");
    write_actor("timer", "version: 1\nstates: {wait: [{ticks: 1}, {ticks: 49}, "
                         "{ticks: 1, action: spawn, actor: puff, next: gone}]}\n");
    user_write_room("  - {actor: timer, at: [100, 0]}\n");
    cr_expect_eq(blue_in(SHOT_AT("48")).count, 0);
    cr_expect_gt(blue_in(SHOT_AT("55")).count, 2);
    cr_expect_gt(blue_in(SHOT_AT("82")).count, 2);
    cr_expect_eq(blue_in(SHOT_AT("90")).count, 0);
}

USER_TEST(particles, a_save_and_any_threads_give_the_same_picture) {
    write_comet("emitter: {kind: smoke, offset: [0, 0, 20]}");
    output_of(STOA("sim", "--file", "pack", "--map", "room", "--until", "60", "--save", "a.save"));
    const stoa_image *played = SHOT("--map", "room", "--until", "80", "--threads", "1");
    cr_expect_eq(pixels_that_differ(played, SHOT("--load", "a.save", "--until", "80", "--threads",
                                                 "3", "--simd", "scalar")),
                 0);
    cr_expect_gt(pixels_that_differ(played, SHOT_AT("81")), 20);
}

USER_TEST(particles, an_emitter_changes_no_hash_and_spoils_no_demo) {
    write_comet("");
    json_t *bare = json_of(STOA("sim", "--file", "pack", "--map", "room", "--until", "60",
                                "--input", "random:1", "--record", "a.demo", "--json"));
    write_comet("emitter: sparks");
    json_t *replayed = json_of(STOA("sim", "--file", "pack", "--replay", "a.demo", "--json"));
    cr_expect_str_eq(text_at(replayed, "hash"), text_at(bare, "hash"));
}

USER_TEST(particles, a_wrong_emitter_is_refused_with_its_place) {
    static const char *const cases[][2] = {
        {"fog", "room.yaml:11"},
        {"{kind: fog}", "\"fog\" is not one of sparks, smoke, embers"},
        {"{kind: smoke, life: 61}", "it goes from 0 to 60 seconds"},
        {"{kind: smoke, colour: [1, 0, 0]}", "no such field"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        user_write_room(stoa_arena_print(
            &user_folder.arena, "  - {at: [9, 0], components: {emitter: %s}}\n", cases[i][0]));
        expect_refusal(1, cases[i][1],
                       STOA("sim", "--file", "pack", "--map", "room", "--until", "1"));
    }
}
