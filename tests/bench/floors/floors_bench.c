// Usage: floors_bench [FIRST_SEED [LAST_SEED]]
// Times the making of each floor of these runs (1 and 2), and the drawing of what the bot sees as
// it fights through them: a frame every two seconds, at 1920x1080 on two threads.
#include "bot/bot.h"
#include "picture.h"
#include "undercroft/floor/floor.h"
#include "whole_game.h"

#include <stoa/clock.h>
#include <stoa/components.h>

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICKS_A_FRAME = 70,
    MOST_TICKS = 35 * 300, // In one floor.
    MAX_SAMPLES = 1 << 16,
    DRAWS = 2, // The better counts, as the first meets cold caches that play would not.
};

typedef struct series {
    double values[MAX_SAMPLES];
    size_t count;
} series;

typedef struct results {
    series generate_ms, load_ms, frame_ms, bot_seconds;
    double slowest_ms;
    char slowest_view[128]; // As options of the command line.
} results;

static void add(series *list, double value) {
    if (list->count < MAX_SAMPLES) list->values[list->count++] = value;
}

static double ms_since(uint64_t start) {
    return (double)(stoa_clock_now() - start) / STOA_MILLISECOND;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_series(const char *name, series *list) {
    qsort(list->values, list->count, sizeof(double), by_value);
    printf("\"%s\": {\"count\": %zu, \"median\": %.2f, \"p99\": %.2f, \"most\": %.2f}, ", name,
           list->count, list->values[list->count / 2], list->values[list->count * 99 / 100],
           list->values[list->count - 1]);
}

static bool time_making(const stoa_session *game, uint32_t depth, results *out, stoa_error *err) {
    stoa_arena arena = {0};
    floor_text floor;
    uint64_t start = stoa_clock_now();
    bool made =
        floor_generate(game->stack.packs, game->start.seed.value, depth, &arena, &floor, err);
    add(&out->generate_ms, ms_since(start));
    start = stoa_clock_now();
    stoa_map *map = made ? floor_load("floor", floor.yaml, floor.size, err) : NULL;
    add(&out->load_ms, ms_since(start));
    stoa_map_destroy(map);
    stoa_arena_release(&arena);
    return map != NULL;
}

static bool time_frame(const stoa_session *game, picture *canvas, results *out, stoa_error *err) {
    stoa_world *snapshot = NULL;
    bool drawn = stoa_world_snapshot(game->world, &snapshot, err);
    double ms = INFINITY;
    for (int i = 0; drawn && i < DRAWS; i++) {
        uint64_t start = stoa_clock_now();
        drawn = picture_draw(canvas, &(stoa_snapshot_pair){snapshot, snapshot, 1}, err);
        ms = fmin(ms, ms_since(start));
    }
    stoa_world_destroy(snapshot);
    add(&out->frame_ms, ms);
    stoa_entity player = stoa_find_player(game->world, 0);
    stoa_vec3 at = stoa_read(game->world, player, stoa_position)->at;
    if (ms <= out->slowest_ms) return drawn;
    out->slowest_ms = ms;
    snprintf(out->slowest_view, sizeof out->slowest_view,
             "--seed %" PRIu64 " --floor %.1s --at %.0f,%.0f --angle %.0f", game->start.seed.value,
             game->start.map + strlen("floor"), at.x, at.y,
             stoa_read(game->world, player, stoa_orientation)->yaw);
    return drawn;
}

static bool time_play(stoa_session *game, const options *given, results *out, stoa_error *err) {
    picture canvas = {0};
    bot *player = bot_create(game->map, game->specials, &game->actors, 0, err);
    bool going =
        player && picture_open(&canvas, given, &game->stage, (picture_size){1920, 1080}, err);
    uint32_t tick = 0;
    for (; going && tick < MOST_TICKS && !stoa_read_singleton(game->world, stoa_level_end)->reached;
         tick++) {
        *stoa_write_all(game->world, stoa_input, NULL) = bot_play(player, game->world);
        going = stoa_world_step(game->world, err) &&
                (tick % TICKS_A_FRAME || time_frame(game, &canvas, out, err));
    }
    add(&out->bot_seconds, tick / 35.0);
    picture_close(&canvas);
    bot_destroy(player);
    return going;
}

static bool measure(uint64_t seed, uint32_t depth, results *out, stoa_error *err) {
    options given = {
        .modules = &whole_game, .command = COMMAND_BENCH, .threads = 2, .effect_lights = true};
    stoa_scenario start = {.kind = "undercroft", .seed = {true, seed}, .skill = 3, .god = true};
    snprintf(start.map, sizeof start.map, "floor%u", depth);
    stoa_session *game = stoa_session_open(&given, &start, err);
    bool done = game && time_making(game, depth, out, err) && time_play(game, &given, out, err);
    stoa_session_close(game);
    return done;
}

int main(int argc, char **argv) {
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    uint64_t last = argc > 2 ? strtoull(argv[2], NULL, 10) : argc > 1 ? first : 2;
    static results out;
    stoa_error err = {.message = "the last seed is before the first"};
    bool done = first <= last;
    for (uint64_t run = 0; done && run <= last - first; run++)
        for (uint32_t depth = 1; done && depth <= FLOOR_COUNT; depth++)
            done = measure(first + run, depth, &out, &err);
    if (!done) {
        fprintf(stderr, "floors_bench: %s\n", err.message);
        return EXIT_FAILURE;
    }
    printf("{");
    print_series("generate_ms", &out.generate_ms);
    print_series("load_ms", &out.load_ms);
    print_series("frame_ms", &out.frame_ms);
    print_series("bot_seconds", &out.bot_seconds);
    printf("\"slowest_view\": \"%s\"}\n", out.slowest_view);
    return EXIT_SUCCESS;
}
