// How long a game in play takes to load a save of its level, to start the level again, and to go on
// to the next: from nothing, and beside the session in hand. Each time includes handing the new
// session to the screen and closing the old. With options of `stoa sim`, it times only that level.
#include "flow/flow.h"
#include "play/offscreen.h"
#include "play/play.h"
#include "scratch.h"
#include "whole_game.h"

#include <stoa/file.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define LARGE_MAP "../shared/corpus/doom/attic042_boom_huge.wad"

enum {
    ROUNDS = 7,
    SAVED_TICK = 100,
    MOST_WORDS = 32,
};

typedef enum job {
    JOB_LOAD,
    JOB_RESTART,
    JOB_NEXT,
    JOBS,
} job;

typedef struct benchmark {
    options given;
    stoa_play *play;
    const char *save;
    uint64_t saved_hash;
} benchmark;

// Of the processor, so that other programs count for little.
static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static bool save_game(benchmark *bench, stoa_error *err) {
    stoa_session *game = session_open_chosen(&bench->given, NULL, err);
    bool saved = game;
    while (saved && stoa_world_tick(game->world) < SAVED_TICK)
        saved = stoa_world_step(game->world, err);
    saved = saved && stoa_session_save(game, bench->save, NULL, 0, err);
    if (saved) bench->saved_hash = stoa_world_hash(game->world);
    stoa_session_close(game);
    return saved;
}

static bool change_session(benchmark *bench, job task, bool shares, stoa_error *err) {
    stoa_session *old = bench->play->game, *other = shares ? old : NULL, *game;
    if (task == JOB_LOAD) {
        game = stoa_session_load_beside(&bench->given, other, bench->save, err);
    } else {
        stoa_scenario start =
            flow_scenario_for(old, task == JOB_NEXT ? neighbouring_map(old, true) : old->start.map);
        game = stoa_session_open_beside(&bench->given, other, &start, err);
    }
    return game && offscreen_show(bench->play, game, err);
}

// Each round starts from a session that has seen no other level. *best keeps the quickest.
static bool time_job(benchmark *bench, job task, bool shares, double *best, stoa_error *err) {
    if (!change_session(bench, JOB_LOAD, false, err)) return false;
    double began = now_ms();
    if (!change_session(bench, task, shares, err)) return false;
    double took = now_ms() - began;
    if (*best == 0 || took < *best) *best = took;
    return task != JOB_LOAD || stoa_world_hash(bench->play->game->world) == bench->saved_hash ||
           stoa_fail(err, STOA_ERR_BAD_DATA, "the loaded world differs from the saved one");
}

static bool measure(benchmark *bench, stoa_error *err) {
    if (!save_game(bench, err) ||
        !(bench->play = offscreen_open(&bench->given, (picture_size){1920, 1080}, err)))
        return false;
    double best[JOBS][2] = {{0}};
    for (int round = 0; round < ROUNDS; round++)
        for (job task = 0; task < JOBS; task++)
            for (int shares = 0; shares < 2; shares++)
                if (!time_job(bench, task, shares, &best[task][shares], err)) return false;
    for (job task = 0; task < JOBS; task++) printf("%9.1f %7.2f", best[task][0], best[task][1]);
    return true;
}

static bool run(const char *save, int count, char *const *words) {
    benchmark bench = {.save = save};
    char *line[MOST_WORDS] = {"load_bench", "sim", "--until=0"};
    int length = 3;
    for (int i = 0; i < count && length < MOST_WORDS - 1; i++) line[length++] = words[i];
    stoa_error err;
    bool done =
        options_parse(&whole_game, length, line, &bench.given, &err) && measure(&bench, &err);
    for (int i = 0; i < count; i++) printf("%s%s", i ? " " : "   ", words[i]);
    putchar('\n');
    if (!done) fprintf(stderr, "%s\n", err.message);
    offscreen_close(bench.play);
    return done;
}

int main(int argc, char **argv) {
    char *const usual[] = {"--map=MAP01", "--map=MAP12", "--seed=3", "--level=3",
                           ("--file=" LARGE_MAP)};
    size_t count =
        sizeof usual / sizeof *usual - (stoa_file_kind_of(LARGE_MAP) == STOA_FILE_MISSING);
    test_scratch scratch = test_scratch_create();
    const char *save = test_scratch_path(&scratch, "bench.save");
    printf("%17s%17s%17s\n", "load, ms", "restart", "next level");
    for (job task = 0; task < JOBS; task++) printf("%9s %7s", "afresh", "beside");
    putchar('\n');
    bool done = argc == 1 || run(save, argc - 1, argv + 1);
    for (size_t i = 0; argc == 1 && i < count; i++) done &= run(save, 1, &usual[i]);
    test_scratch_destroy(&scratch);
    return !done;
}
