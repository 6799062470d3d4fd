#include "colony.h"
#include "expect.h"
#include "sampling.h"
#include "scratch.h"

#include <stoa/private/embedded.h>

enum {
    TICKS = 30
};

static void hash_serially(uint64_t seed, uint64_t *hashes) {
    const colony_desc desc = {.seed = seed};
    stoa_world *world = colony_create(&desc);
    for (int tick = 1; tick <= TICKS; tick++) {
        colony_give_orders(world, NULL);
        step_world(world, 1);
        hashes[tick] = stoa_world_hash(world);
    }
    stoa_world_destroy(world);
}

static void expect_same_hashes(const char *layout, uint32_t workers, const colony_desc *desc) {
    uint64_t serial[1 + TICKS], threaded[1 + TICKS];
    hash_serially(desc->seed, serial);
    stoa_world *world = colony_create(desc);
    colony_run(world, layout, workers, TICKS, threaded);
    stoa_world_destroy(world);
    int tick = 1;
    while (tick <= TICKS && threaded[tick] == serial[tick]) tick++;
    cr_assert_gt(tick, TICKS, "tick %d differs with %u workers under\n%s", tick, workers, layout);
}

Test(layout, the_built_in_ones_give_the_same_hash_on_every_tick) {
    const char *const files[] = {"assets/layouts/single.yaml", "assets/layouts/dual.yaml",
                                 "assets/layouts/wide.yaml"};
    for (uint32_t i = 0; i < 9; i++)
        expect_same_hashes(stoa_embedded_find(files[i % 3])->bytes, 1 + i / 3,
                           &(colony_desc){.seed = i, .delays = i});
}

static const char *random_layout(test_random *random, stoa_arena *arena) {
    static const char *const engines[] = {"main", "a", "b", "c", "d", "e"};
    uint32_t count = 2 + test_below(random, 5), engine_of[COLONY_SYSTEMS];
    for (int i = 0; i < COLONY_SYSTEMS; i++) engine_of[i] = test_below(random, count + 1);
    const char *text = test_below(random, 2) ? "simulation: own\nengines:" : "engines:";
    for (uint32_t engine = 0; engine < count; engine++) {
        text = stoa_arena_print(arena, "%s\n  %s:", text, engines[engine]);
        for (int i = 0; i < COLONY_SYSTEMS; i++)
            if (engine_of[i] == engine)
                text = stoa_arena_print(arena, "%s\n  - %s", text, colony_systems[i]);
    }
    return text;
}

Test(layout, so_do_200_random_ones_with_injected_delays) {
    test_random random = {2};
    stoa_arena arena = {0};
    for (uint32_t round = 1; round <= (test_full() ? 2000 : 200); round++) {
        const char *layout = random_layout(&random, &arena);
        expect_same_hashes(layout, 1 + round % 3, &(colony_desc){.seed = round, .delays = round});
        stoa_arena_reset(&arena);
    }
    stoa_arena_release(&arena);
}

static bool starts(const char *name, stoa_error *err) {
    const colony_desc desc = {0};
    stoa_world *world = colony_create(&desc);
    stoa_layout *layout = stoa_layout_load(name, err);
    stoa_runner *runner =
        layout ? stoa_runner_create(world, &(stoa_runner_desc){.layout = layout}, err) : NULL;
    bool started = runner;
    stoa_runner_destroy(runner);
    stoa_layout_destroy(layout);
    stoa_world_destroy(world);
    return started;
}

Test(layout, a_bad_file_names_its_line) {
    static const char *const cases[][2] = {
        {"engines:\n  a:\n  - blow\n  - blew", "a.yaml:4: "},
        {"engines:\n  a: [blew]", "there is no system \"blew\"; there are blow, bleed"},
        {"engines:\n  a: [blow]\n  b: [BLOW]", "a.yaml:3: "},
        {"engines:\n  a: [blow]\n  b: [BLOW]", "BLOW is already on the engine a, at line 2"},
        {"engines:\n  a: [blow]\n  A: [fade]", "a.yaml:3"},
        {"engines:\n  a: [[blow]]", "a.yaml:2: "},
        {"engines:\n  a: {blow: 1}", "a.yaml:2: "},
        {"\nengines: [blow]", "a.yaml:2: "},
        {"engines:\n  own: [blow]", "a.yaml:2: own: give the engine another name"},
        {"version: 1\nengine:\n  a: [blow]", "a.yaml:2: engine"},
        {"\n\nversion: 2", "a.yaml:3: version"},
        {"\nsimulation:", "a.yaml:2: simulation: expected the name of an engine"},
        {"\nsimulation: [a]", "a.yaml:2: simulation"},
        {"\nbalance: perhaps", "a.yaml:2: balance"},
        {"simulation: own\nbalance: true", "a.yaml:2: balance: with `simulation: own`"},
        {"engines:\n\ta: [blow]", "a.yaml:2"},
    };
    test_scratch scratch = test_scratch_create();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        EXPECT_FAILURE(starts(test_scratch_text(&scratch, "a.yaml", cases[i][0]), &err),
                       cases[i][1]);
    EXPECT_FAILURE(starts("triple", &err), "there is no layout triple; give single, dual, wide");
    test_scratch_destroy(&scratch);
}

Test(layout, files_as_people_save_them_are_read) {
    static const char *const texts[] = {
        "\xef\xbb\xbf# Mine\r\nEngines:\r\n\r\n  Fast: [Blow, FADE,]\r\nSimulation: OWN\r\n",
        "engines:\n  one: blow\n  spare:\n  # - fade\n",
        "engines:\n",
        "",
    };
    test_scratch scratch = test_scratch_create();
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        ASSERT_SUCCESS(starts(test_scratch_text(&scratch, "a.yaml", texts[i]), &err));
    ASSERT_SUCCESS(starts("Wide", &err));
    test_scratch_destroy(&scratch);
}
