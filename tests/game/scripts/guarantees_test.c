// The example pack keeps every promise that C does.
#include "flow/flow.h"
#include "headless.h"
#include "program.h"
#include "sampling.h"
#include "scripting.h"

#define ARENA TEST_SOURCE_DIR "/docs/examples/arena"

static uint64_t ticks(void) {
    return test_full() ? 5000 : 700;
}

static void run_to(stoa_session *game, const char *layout, uint64_t until) {
    stoa_error err;
    stoa_runner *runner = start_engines(game, layout, (stoa_runner_desc){.headless = true}, &err);
    headless_run run = {.input = {.random = true, .seed = 6}, .until = until};
    cr_assert(runner && run_headless(game, runner, &run, &err), "%s", err.message);
    stoa_runner_destroy(runner);
}

static uint64_t play(const char *layout, uint32_t saves, uint64_t seed) {
    ring.given.files = (word_list){{ARENA}, 1};
    stoa_error err;
    stoa_session *game = stoa_session_open(
        &ring.given, &(stoa_scenario){.skill = 3, .god = true, .players = 2}, &err);
    cr_assert(game, "%s", err.message);
    const char *path = test_scratch_path(&ring.folder, "a.save");
    for (test_random random = {seed}; saves; saves--) {
        uint64_t now = stoa_world_tick(game->world);
        run_to(game, layout, now + 1 + test_below(&random, (uint32_t)(ticks() - now) / saves));
        cr_assert(stoa_session_save(game, path, NULL, 0, &err), "%s", err.message);
        stoa_session_close(game);
        cr_assert((game = stoa_session_load(&ring.given, path, &err)), "%s", err.message);
    }
    run_to(game, layout, ticks());
    cr_expect_gt(stoa_read_singleton(game->world, stoa_totals)->kills, 2, "no wave came");
    uint64_t hash = stoa_world_hash(game->world);
    stoa_session_close(game);
    return hash;
}

SCRIPT_TEST(guarantees, every_layout_gives_one_hash_across_saves_at_seeded_ticks) {
    uint64_t single = play("single", 0, 0);
    cr_expect_eq(play("dual", test_full() ? 40 : 5, 1), single);
    cr_expect_eq(play("wide", 2, 2), single);
    cr_expect_eq(play(test_scratch_text(&ring.folder, "own.yaml", "simulation: own"), 0, 0),
                 single);
}

SCRIPT_TEST(guarantees, systems_that_run_at_once_each_have_an_interpreter) {
    const char *script =
        "for i = 1, 6 do local name = 'sum' .. i stoa.singleton(name, {n = 0, log = "
        "stoa.list('')})\n"
        "stoa.system('add' .. i, {writes = name}, function() local sum, t = stoa.world[name], {}\n"
        "  for k = 1, 200 do t['k' .. math.random(999)] = k end\n"
        "  for key, k in pairs(t) do sum.n = (sum.n * 31 + k) % 1000003 end\n"
        "  table.insert(sum.log, (next(t))) end) end";
    const char *layouts[] = {"single",
                             test_scratch_text(&ring.folder, "own.yaml", "simulation: own")};
    uint64_t hashes[2];
    for (size_t i = 0; i < 2; i++) {
        expect_passes(try_script(script, "", 0));
        run_to(ring.game, layouts[i], 60);
        hashes[i] = stoa_world_hash(ring.world);
    }
    cr_expect(hashes[0] == hashes[1] && singleton_number(ring.world, "sum6", "n") > 0);
}

static test_output run_stoa(const char *const *arguments, int status) {
    test_output output = test_run(arguments);
    cr_assert_eq(output.status, status, "%s", output.err);
    return output;
}

SCRIPT_TEST(processes, ten_fresh_ones_replay_one_demo) {
    const char *demo = test_scratch_path(&ring.folder, "a.demo"), *arena = ARENA;
    test_output output =
        run_stoa(TEST_ARGS(STOA_PROGRAM, "sim", "--file", arena, "--god", "--input", "random:3",
                           "--until", "500", "--record", demo),
                 0);
    char hash[32];
    snprintf(hash, sizeof hash, "%.26s", strstr(output.out, "hash"));
    for (int i = 0; i < 10; i++) {
        test_output_release(&output);
        output = run_stoa(TEST_ARGS(STOA_PROGRAM, "sim", "--file", arena, "--replay", demo), 0);
        cr_expect(strstr(output.out, hash), "%s", output.out);
    }
    test_output_release(&output);
}

SCRIPT_TEST(processes, a_loose_script_runs_and_its_error_is_status_1) {
    const char *script = test_scratch_text(
        &ring.folder, "Lone.LUA", "print('a\\27b')\nstoa.on_start(function() error('boom') end)");
    test_output output = run_stoa(
        TEST_ARGS(STOA_PROGRAM, "sim", "--level", "0", "--file", script, "--until", "5"), 1);
    cr_expect(strstr(output.err, "a\\x1bb\n") && strstr(output.err, "Lone.LUA:2: boom; traceback"),
              "%s", output.err);
    test_output_release(&output);
    output = run_stoa(TEST_ARGS(STOA_PROGRAM, "annotations", script, "--level", "0"), 1);
    cr_expect(strstr(output.err, "holds no annotations"));
    test_output_release(&output);
}

SCRIPT_TEST(processes, a_demo_needs_the_same_scripts_and_a_save_migrates_to_new_ones) {
    const char *demo = test_scratch_path(&ring.folder, "a.demo"),
               *save = test_scratch_path(&ring.folder, "a.save");
    const char *script =
        test_scratch_text(&ring.folder, "a.lua",
                          "stoa.singleton('s', {old = 0, gone = 1})\nstoa.on_start(function() "
                          "stoa.world.s.old = 7 end)");
    test_output output = run_stoa(TEST_ARGS(STOA_PROGRAM, "sim", "--level", "0", "--file", script,
                                            "--until", "5", "--record", demo, "--save", save),
                                  0);
    test_output_release(&output);
    test_scratch_text(
        &ring.folder, "a.lua",
        "stoa.singleton('s', {new = stoa.field(0.0, {formerly = 'old'}), more = 'x'})");
    output = run_stoa(TEST_ARGS(STOA_PROGRAM, "sim", "--file", script, "--replay", demo), 1);
    cr_expect(strstr(output.err, "actors or scripts of"), "%s", output.err);
    test_output_release(&output);
    output = run_stoa(TEST_ARGS(STOA_PROGRAM, "sim", "--file", script, "--load", save, "--until",
                                "6", "--console", "get world s"),
                      0);
    cr_expect(strstr(output.out, "{more: \"x\", new: 7}"), "%s", output.out);
    test_output_release(&output);
}

SCRIPT_TEST(processes, what_is_carried_goes_to_the_next_level) {
    strcpy(ring.start.map, "ring");
    test_scratch_text(&ring.folder, "pack/levels/next.yaml", "items: [{box: [0, 0, 99, 99]}]");
    expect_passes(try_script(
        "stoa.component('purse', {coins = stoa.list(0.0)}, {carried = true, players = true})\n"
        "stoa.singleton('run', {name = '', n = 0}, {carried = true}) stoa.singleton('here', {n = "
        "0})\n"
        "stoa.on_start(function() local purse, world = stoa.players()[1].purse, stoa.world\n"
        "  if stoa.level() == 'next' then assert(purse.coins[1] == 0.1 and world.run.name == '[a]: "
        "\"b\"') end\n"
        "  purse.coins[1], world.run, world.here.n = 0.1, {name = '[a]: \"b\"', n = world.run.n + "
        "1}, world.here.n + 1 end)",
        "", 1));
    stoa_scenario start = {.map = "next", .skill = 3, .tour = true};
    stoa_error err;
    stoa_session *next = stoa_session_open_beside(&ring.given, ring.game, &start, &err);
    cr_assert(next && carry_game(ring.game, next, false, &err) &&
                  stoa_world_step(next->world, &err),
              "%s", err.message);
    cr_expect(singleton_number(next->world, "run", "n") == 2 &&
              singleton_number(next->world, "here", "n") == 1);
    stoa_session_close(next);
}
