#include "sampling.h"
#include "user.h"

#include <string.h>

#define SIM(...) STOA("sim", "--json", "--file", "pack", __VA_ARGS__)

static const char *print_number(uint32_t number) {
    return stoa_arena_print(&user_folder.arena, "%u", number);
}

USER_TEST(sim, reports_where_the_player_got_to) {
    json_t *idle = json_of(SIM("--until", "50"));
    cr_expect_eq(number_at(idle, "tick"), 50);
    cr_expect_eq(number_at(idle, "entities"), 3, "the player, and two for the one sector");
    cr_expect_str_eq(text_at(idle, "outcome"), "running");
    cr_expect(number_at(idle, "player.x") == 0 && number_at(idle, "player.y") == 0);
    cr_expect(number_at(idle, "player.z") == 0 && number_at(idle, "player.sector") == 0);
    cr_expect_gt(number_at(idle, "ms_per_tick"), 0);
    json_t *restless = json_of(SIM("--until", "50", "--input", "random:1"));
    cr_expect_neq(number_at(restless, "player.x"), 0);
    cr_expect_str_neq(text_at(restless, "hash"), text_at(idle, "hash"));
}

USER_TEST(sim, every_layout_gives_the_same_hash_on_every_tick) {
    user_write_room(lively_items);
    test_scratch_text(&user_folder, "mine.yaml", "engines: {a: [collision, spin], b: [steering]}");
    const char *const layouts[] = {"single", "dual", "wide", "mine.yaml"}, *first = NULL;
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        output_of(SIM("--until", "300", "--input", "random:5", "--layout", layouts[i], "--hashes",
                      "hashes"));
        const char *hashes = test_scratch_read(&user_folder, "hashes", NULL);
        cr_expect(strstr(hashes, "\n300 "));
        if (!first) first = hashes;
        cr_expect(!strcmp(hashes, first), "%s diverged", layouts[i]);
    }
}

USER_TEST(sim, a_bad_layout_names_its_line) {
    test_scratch_text(&user_folder, "bad.yaml", "version: 1\nengines:\n  a: [colision]\n");
    expect_refusal(1, "bad.yaml:3", SIM("--until", "1", "--layout", "bad.yaml"));
}

USER_TEST(sim, a_layout_written_for_play_is_accepted) {
    test_scratch_text(&user_folder, "mine.yaml",
                      "version: 1\nengines:\n  a: [collision]\n  b: [render, audio]\n");
    cr_expect_str_eq(text_at(json_of(SIM("--until", "9", "--layout", "mine.yaml")), "hash"),
                     text_at(json_of(SIM("--until", "9")), "hash"));
    cr_expect(strstr(output_of(STOA("profile", "--file", "pack", "--until", "9", "--layout",
                                    "mine.yaml", "--size", "32x20")),
                     "collision"));
}

static void expect_seamless_saves(const char *map, uint32_t rounds) {
    json_t *unbroken = json_of(SIM("--map", map, "--until", "400", "--input", "random:9"));
    test_random random = {rounds};
    while (rounds--) {
        const char *tick = print_number(test_below(&random, 400));
        output_of(SIM("--map", map, "--until", tick, "--input", "random:9", "--save", "a.save"));
        json_t *resumed = json_of(
            SIM("--load", "a.save", "--until", "400", "--input", "random:9", "--layout", "single"));
        cr_expect_str_eq(text_at(resumed, "hash"), text_at(unbroken, "hash"), "saved at %s", tick);
    }
}

USER_TEST(sim, a_save_at_any_tick_goes_on_in_a_new_process) {
    user_write_room(lively_items);
    expect_seamless_saves("room", test_full() ? 50 : 3);
}

USER_TEST(sim, so_does_a_save_of_a_freedoom_map) {
    user_install_freedoom();
    expect_seamless_saves("MAP01", test_full() ? 20 : 1);
}

USER_TEST(sim, a_save_from_other_data_is_refused_with_the_reason) {
    output_of(SIM("--until", "5", "--save", "a.save"));
    expect_refusal(1, "made with pack", STOA("sim", "--load", "a.save", "--until", "9"));
    expect_refusal(1, "past --until 2", SIM("--load", "a.save", "--until", "2"));
}

USER_TEST(sim, a_save_dumps_as_yaml) {
    user_write_room(lively_items);
    output_of(SIM("--until", "5", "--save", "a.save"));
    const char *yaml = output_of(STOA("dump", "--load", "a.save"));
    cr_expect(strstr(yaml, "platform") && strstr(yaml, "automaton.glb"), "%s", yaml);
}

USER_TEST(sim, a_demo_replays_to_the_same_state) {
    user_write_room(lively_items);
    json_t *recorded = json_of(SIM("--until", "200", "--input", "random:3", "--record", "a.demo"));
    json_t *replayed = json_of(SIM("--replay", "a.demo", "--layout", "wide"));
    cr_expect_eq(number_at(replayed, "tick"), 200);
    cr_expect_str_eq(text_at(replayed, "hash"), text_at(recorded, "hash"));
    user_write_room("");
    expect_refusal(1, "the map room differs", SIM("--replay", "a.demo"));
}

USER_TEST(sim, the_bot_plays_through_the_input_that_a_demo_keeps) {
    user_write_room("  - {box: [100, 100, 164, 164], trigger: {action: exit, when: crossed}}\n");
    json_t *recorded = json_of(SIM("--until", "200", "--input", "bot", "--record", "a.demo"));
    cr_expect_str_eq(text_at(recorded, "outcome"), "exited");
    json_t *replayed = json_of(SIM("--replay", "a.demo", "--layout", "wide"));
    cr_expect_str_eq(text_at(replayed, "hash"), text_at(recorded, "hash"));
}

USER_TEST(sim, a_replay_that_differs_names_the_tick_and_the_component) {
    output_of(SIM("--until", "40", "--input", "random:1", "--save", "a.save"));
    output_of(SIM("--until", "40", "--input", "random:2", "--save", "b.save"));
    output_of(SIM("--load", "a.save", "--until", "60", "--record", "a.demo"));
    output_of(SIM("--load", "a.save", "--replay", "a.demo"));
    expect_refusal(1, "tick 40", SIM("--load", "b.save", "--replay", "a.demo"));
    expect_refusal(1, "position", SIM("--load", "b.save", "--replay", "a.demo"));
}

USER_TEST(sim, profile_compares_layouts_and_suggests_one_that_runs) {
    user_write_room(lively_items);
    json_t *result =
        json_of(STOA("profile", "--json", "--file", "pack", "--until", "100", "--layout", "single",
                     "--layout", "wide", "--size", "32x20", "--trace", "trace.json"));
    cr_expect_str_eq(text_at(result, "layouts.1.name"), "wide");
    cr_expect_gt(number_at(result, "layouts.1.ms_per_tick"), 0);
    cr_expect_geq(json_array_size(member(result, "layouts.0.systems")), 8);
    test_scratch_text(&user_folder, "better.yaml", text_at(result, "suggestion.yaml"));
    json_t *better = json_of(SIM("--until", "100", "--layout", "better.yaml"));
    cr_expect_str_eq(text_at(better, "hash"), text_at(result, "layouts.0.hash"));
    cr_expect_str_eq(text_at(better, "hash"), text_at(result, "layouts.1.hash"));

    json_t *trace = json_load_file("trace.json", 0, NULL);
    cr_expect_gt(json_array_size(member(trace, "traceEvents")), 2 * 100 * 8);
    json_decref(trace);
}
