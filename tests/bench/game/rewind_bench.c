// What a history costs: the share that it adds to a tick, its memory, and the time of a seek. The
// bot plays two minutes of MAP12, and its input is then run again, by turns with a history and
// without. It takes the options of `stoa sim`, and fails if it misses a target on MAP12:
//
//     rewind_bench
//     rewind_bench --file horde.wad --map MAP01 --input idle --until 700
#include "headless.h"
#include "whole_game.h"

#include <stoa/clock.h>
#include <stoa/components.h>
#include <stoa/text.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TARGET_SHARE 10.0 // Per cent.
#define TARGET_MEGABYTES 100.0
#define ROUNDS_TIME (20 * STOA_SECOND) // No more are begun after this.

enum {
    MOST_ROUNDS = 7,
    STEPS = 100,
    JUMPS = 20,
};

typedef struct benchmark {
    options given;
    stoa_session *game;
    stoa_input *inputs;
    uint64_t *hashes; // Before each tick, and after the last.
    size_t most_bytes;
} benchmark;

typedef struct timing {
    double total, longest; // Milliseconds.
    uint32_t count;
} timing;

// Of the processor, so that other programs count for little.
static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void add_time(timing *times, double began) {
    double took = now_ms() - began;
    *times = (timing){times->total + took, fmax(times->longest, took), times->count + 1};
}

static void print_times(const char *what, timing times) {
    printf("%-22s %10.4f %10.2f\n", what, times.total / times.count, times.longest);
}

static void note_memory(benchmark *bench) {
    const stoa_history *history = bench->game->rewind.history;
    size_t bytes = history ? stoa_history_status_of(history).bytes : 0;
    if (bytes > bench->most_bytes) bench->most_bytes = bytes;
}

static bool open_game(benchmark *bench, stoa_error *err) {
    stoa_session_close(bench->game);
    return (bench->game = session_open_chosen(&bench->given, NULL, err));
}

static bool play(benchmark *bench, stoa_error *err) {
    pilot player = {0};
    bool played = open_game(bench, err) &&
                  (!bench->given.input.bot || pilot_begin(&player, bench->game, 0, err));
    for (uint32_t tick = 0; played; tick++) {
        stoa_world *world = bench->game->world;
        bench->hashes[tick] = stoa_world_hash(world);
        if (tick == bench->given.until) break;
        *stoa_write_all(world, stoa_input, NULL) = bench->inputs[tick] =
            headless_input(bench->given.input, &player, world, tick);
        played = stoa_world_step(world, err);
    }
    pilot_release(&player);
    return played;
}

// Keeps the quickest round.
static bool replay(benchmark *bench, bool keeps_history, timing *best, stoa_error *err) {
    if (!open_game(bench, err)) return false;
    stoa_world *world = bench->game->world;
    if (keeps_history) rewind_keep(bench->game, 60, 0);
    timing times = {0};
    for (uint32_t tick = 0; tick < bench->given.until; tick++) {
        *stoa_write_all(world, stoa_input, NULL) = bench->inputs[tick];
        double began = now_ms();
        if (!stoa_world_step(world, err)) return false;
        add_time(&times, began);
        note_memory(bench);
    }
    if (!best->count || times.total < best->total) *best = times;
    return !keeps_history || may_rewind(bench->game, err);
}

static bool seek(benchmark *bench, uint64_t tick, timing *times, stoa_error *err) {
    double began = now_ms();
    if (!rewind_seek(bench->game, tick, 0, err)) return false;
    add_time(times, began);
    note_memory(bench);
    return stoa_world_hash(bench->game->world) == bench->hashes[tick] ||
           stoa_fail(err, STOA_ERR_BAD_DATA, "a rewound world differs from what it was");
}

static bool measure_seeks(benchmark *bench, stoa_error *err) {
    stoa_history_status span = stoa_history_status_of(bench->game->rewind.history);
    timing steps = {0}, jumps = {0}, search = {0};
    for (uint64_t i = 1; i <= STEPS && i <= span.newest - span.oldest; i++)
        if (!seek(bench, span.newest - i, &steps, err)) return false;
    stoa_random random = stoa_random_stream(1, "jumps", 0);
    for (int i = 0; i < JUMPS; i++) {
        uint32_t back = stoa_random_below(&random, (uint32_t)(span.newest - span.oldest + 1));
        if (!seek(bench, span.newest - back, &jumps, err)) return false;
    }
    stoa_words words; // It never changes, so the whole history is searched.
    stoa_words_split(&words, "watch player player.slot");
    if (!rewind_seek(bench->game, span.newest, 0, err)) return false;
    double began = now_ms();
    if (!watch_by_words(bench->game, &words, err)) return false;
    add_time(&search, began);
    note_memory(bench);
    print_times("step back", steps);
    print_times("jump", jumps);
    print_times("search for a change", search);
    return true;
}

static bool measure(benchmark *bench, stoa_error *err) {
    bench->inputs = calloc(bench->given.until + 1, sizeof *bench->inputs);
    bench->hashes = calloc(bench->given.until + 1, sizeof *bench->hashes);
    if (!bench->inputs || !bench->hashes) return stoa_fail_memory(err);
    if (!play(bench, err)) return false;
    timing plain = {0}, kept = {0};
    uint64_t deadline = stoa_clock_now() + ROUNDS_TIME;
    for (int round = 0; round < MOST_ROUNDS && stoa_clock_now() < deadline; round++)
        if (!replay(bench, false, &plain, err) || !replay(bench, true, &kept, err)) return false;
    stoa_history_status status = stoa_history_status_of(bench->game->rewind.history);
    double share = 100 * (kept.total / plain.total - 1), in_play = (double)bench->most_bytes / 1e6;
    printf("%-22s %10s %10s\n", "", "mean ms", "longest");
    print_times("tick", plain);
    print_times("tick with a history", kept);
    if (!measure_seeks(bench, err)) return false;
    double most = (double)bench->most_bytes / 1e6;
    printf("It adds %.1f%% to a tick, and holds %u ticks in %u key frames.\n"
           "It takes at most %.1f MB in play, and %.1f MB while seeking.\n",
           share, (uint32_t)(status.newest - status.oldest), status.key_frames, in_play, most);
    return !stoa_same_name(bench->game->map->name, "MAP12") ||
           (share < TARGET_SHARE && most < TARGET_MEGABYTES) ||
           stoa_fail(err, STOA_ERR_LIMIT, "that is over %g%% or %g MB", TARGET_SHARE,
                     TARGET_MEGABYTES);
}

int main(int argc, char **argv) {
    benchmark bench = {0};
    char *words[64] = {argv[0], "sim", "--map=MAP12", "--input=bot", "--until=4200", "--god"};
    int count = 6;
    for (int i = 1; i < argc && count < 63; i++) words[count++] = argv[i];
    stoa_error err;
    bool done =
        options_parse(&whole_game, count, words, &bench.given, &err) && measure(&bench, &err);
    if (!done) fprintf(stderr, "%s\n", err.message);
    stoa_session_close(bench.game);
    free(bench.inputs);
    free(bench.hashes);
    return !done;
}
