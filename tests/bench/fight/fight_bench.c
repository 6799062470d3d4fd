// Times ticks with every monster awake: in MAP12, and in halls of 1,000 and 10,000. The three take
// turns, and each keeps its best round. Prints JSON.
#include "scratch.h"
#include "session.h"
#include "whole_game.h"

#include <stoa/clock.h>
#include <stoa/controls.h>
#include <stoa/private/random_input.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    WARM_UP_TICKS = 70,
    TIMED_TICKS = 350,
    SPACING = 128, // Map units between monsters.
    ROUNDS = 5,
};

typedef struct timing {
    size_t monsters;
    uint64_t total, slowest; // Nanoseconds.
} timing;

// Infighting must not thin them out, so none can die; and one that has lost sight of its target
// after a grudge is woken again. Returns how many there are.
static size_t keep_awake(stoa_world *world) {
    stoa_entity player = stoa_find_player(world, 0);
    size_t count = 0;
    for (stoa_query query = stoa_each(world, stoa_hunter, stoa_health); stoa_next_span(&query);) {
        for (size_t i = 0; i < query.count; i++, count++) {
            stoa_span_write(&query, stoa_hunter)[i].heard = player;
            stoa_span_write(&query, stoa_hunter)[i].ambush = false;
            stoa_span_write(&query, stoa_health)[i].points = 100000;
        }
    }
    return count;
}

static bool measure(timing *best, const char *map, const char *file, stoa_error *err) {
    options given = {.modules = &whole_game, .command = COMMAND_PROFILE};
    if (file) given.files = (word_list){{file}, 1};
    stoa_scenario start = {.skill = 4, .god = true};
    snprintf(start.map, sizeof start.map, "%s", map);
    stoa_session *game = stoa_session_open(&given, &start, err);
    bool running = game != NULL;
    uint64_t total = 0, slowest = 0;
    size_t monsters = running ? keep_awake(game->world) : 0;
    for (uint64_t tick = 0; running && tick < WARM_UP_TICKS + TIMED_TICKS; tick++) {
        keep_awake(game->world);
        *stoa_write_all(game->world, stoa_input, NULL) = stoa_random_input(1, tick);
        uint64_t before = stoa_clock_now();
        running = stoa_world_step(game->world, err);
        uint64_t took = tick < WARM_UP_TICKS ? 0 : stoa_clock_now() - before;
        total += took;
        if (took > slowest) slowest = took;
    }
    if (!best->total || total < best->total) *best = (timing){monsters, total, slowest};
    stoa_session_close(game);
    return running;
}

// Zombies, serpentipedes, worms and trilobites in equal numbers, among pillars.
static bool measure_hall(timing *best, test_scratch *folder, int columns, int rows,
                         stoa_error *err) {
    static const char *const kinds[] = {"zombie", "serpentipede", "flesh_worm", "trilobite"};
    int east = columns * SPACING / 2, north = rows * SPACING / 2;
    const char *text = stoa_arena_print(
        &folder->arena,
        "items:\n- {box: [%d, %d, %d, %d], ceiling: 256}\n- {start: 1, at: [0, 64]}\n"
        "- {box: [-16, -16, 16, 16], solid: true, at: [%d, %d],\n"
        "   repeat: [{count: %d, step: [640, 0, 0]}, {count: %d, step: [0, 640, 0]}]}\n",
        -east, -north, east, north, 256 - east, 256 - north, columns / 5, rows / 5);
    for (int i = 0; i < 4; i++)
        text = stoa_arena_print(
            &folder->arena,
            "%s- {actor: %s, at: [%d, %d],\n"
            "   repeat: [{count: %d, step: [%d, 0, 0]}, {count: %d, step: [0, %d, 0]}]}\n",
            text, kinds[i], SPACING / 2 + i * SPACING - east, SPACING / 2 - north, columns / 4,
            4 * SPACING, rows, SPACING);
    return measure(best, "hall", test_scratch_text(folder, "hall.yaml", text), err);
}

int main(void) {
    static const char *const labels[] = {"MAP12", "1000", "10000"};
    test_scratch folder = test_scratch_create();
    stoa_error err;
    timing best[3] = {0};
    bool done = true;
    for (int round = 0; done && round < ROUNDS; round++)
        done = measure(&best[0], "MAP12", NULL, &err) &&
               measure_hall(&best[1], &folder, 40, 25, &err) &&
               measure_hall(&best[2], &folder, 100, 100, &err);
    test_scratch_destroy(&folder);
    if (!done) {
        fprintf(stderr, "fight_bench: %s\n", err.message);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < 3; i++)
        printf("%s\"%s\": {\"monsters\": %zu, \"ms_per_tick\": %.3f, \"ms_slowest\": %.3f}",
               i ? ", " : "{", labels[i], best[i].monsters,
               (double)best[i].total / STOA_MILLISECOND / TIMED_TICKS,
               (double)best[i].slowest / STOA_MILLISECOND);
    puts("}");
    return EXIT_SUCCESS;
}
