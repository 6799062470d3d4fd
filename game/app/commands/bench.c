#include "cli/progress.h"
#include "cli/report.h"
#include "commands/commands.h"
#include "picture.h"

#include <stoa/clock.h>
#include <stoa/components/velocity.h>
#include <stoa/controls.h>

#include <math.h>
#include <stdlib.h>

typedef struct benchmark {
    const options *given;
    stoa_session *game;
    picture canvas;
    stoa_world *snapshots[2]; // Written in turn.
    double *best_ms;          // For each direction.
    double total_ms;
    progress meter;
    uint64_t frames_drawn;
} benchmark;

// Every lap starts the world afresh and ticks once a frame, so each draws the same pictures.
static bool run_lap(benchmark *bench, bool counts, stoa_error *err) {
    stoa_session *game = bench->game;
    if (!session_restart(game, err)) return false;
    stoa_entity player = stoa_find_player(game->world, 0);
    stoa_remove(game->world, player, stoa_velocity); // It stays where it was put.
    stoa_input look = stoa_resting_input(game->world, player);
    bench->canvas.viewer.live_input = &look;
    for (size_t i = 0; i < 2; i++) {
        stoa_world_destroy(bench->snapshots[i]);
        bench->snapshots[i] = NULL;
    }
    bool drawn = stoa_world_snapshot(game->world, &bench->snapshots[1], err);
    for (uint32_t i = 0; drawn && i < bench->given->frames; i++) {
        drawn = stoa_world_step(game->world, err) &&
                stoa_world_snapshot(game->world, &bench->snapshots[i % 2], err);
        stoa_snapshot_pair snapshots = {bench->snapshots[1 - i % 2], bench->snapshots[i % 2], 0.5f};
        look.yaw = 360.0f * (float)i / (float)bench->given->frames;

        uint64_t start = stoa_clock_now();
        drawn = drawn && picture_draw(&bench->canvas, &snapshots, err);
        double ms = (double)(stoa_clock_now() - start) / STOA_MILLISECOND;

        bench->best_ms[i] = counts ? fmin(bench->best_ms[i], ms) : INFINITY;
        if (counts) bench->total_ms += ms;
        progress_show(&bench->meter, game->map->name, ++bench->frames_drawn);
    }
    progress_hide(&bench->meter);
    bench->canvas.viewer.live_input = NULL;
    return drawn;
}

void print_bench_heading(const char *map, picture_size size, const stoa_renderer *renderer) {
    uint32_t threads = stoa_renderer_threads(renderer);
    printf("%s at %ux%u, %s kernels, %u %s\n", stoa_escape_text(map).text, size.width, size.height,
           simd_names[stoa_renderer_simd(renderer)], threads, threads == 1 ? "thread" : "threads");
}

static bool report_times(const benchmark *bench, stoa_error *err) {
    const options *given = bench->given;
    double mean = 0, slowest = 0, all_laps = bench->total_ms / given->frames / given->laps;
    for (uint32_t i = 0; i < given->frames; i++) {
        mean += bench->best_ms[i] / given->frames;
        slowest = fmax(slowest, bench->best_ms[i]);
    }
    uint32_t threads = stoa_renderer_threads(bench->canvas.renderer);
    const char *simd = simd_names[stoa_renderer_simd(bench->canvas.renderer)];
    if (given->json)
        return report_json(json_pack("{s:f, s:f, s:f, s:i, s:s}", "ms_per_frame", mean,
                                     "ms_slowest_direction", slowest, "ms_mean_all_laps", all_laps,
                                     "threads", (int)threads, "simd", simd),
                           err);
    stoa_frame frame = bench->canvas.frame;
    print_bench_heading(bench->game->map->name, (picture_size){frame.width, frame.height},
                        bench->canvas.renderer);
    printf("per frame         %8.3f ms  (%.0f frames a second)\n", mean, 1000 / mean);
    printf("slowest direction %8.3f ms\nmean of all laps  %8.3f ms\n", slowest, all_laps);
    return true;
}

static bool measure(benchmark *bench, stoa_error *err) {
    const options *given = bench->given;
    if (!picture_open(&bench->canvas, given, &bench->game->stage, options_size(given, 1920, 1080),
                      err))
        return false;
    bench->best_ms = calloc(given->frames, sizeof *bench->best_ms);
    if (!bench->best_ms) return stoa_fail_memory(err);
    bench->meter = progress_begin("frame", (uint64_t)(given->laps + 1) * given->frames);
    for (uint32_t lap = 0; lap <= given->laps; lap++) // Lap 0 warms up.
        if (!run_lap(bench, lap > 0, err)) return false;
    return report_times(bench, err);
}

bool run_bench(const options *given, stoa_error *err) {
    if (given->load || given->replay || given->input.bot || given->input.random ||
        given->until != STOA_NONE)
        return run_bench_of_play(given, err);
    benchmark bench = {.given = given, .game = session_open_chosen(given, NULL, err)};
    if (!bench.game) return false;
    bool done = measure(&bench, err);
    free(bench.best_ms);
    for (size_t i = 0; i < 2; i++) stoa_world_destroy(bench.snapshots[i]);
    picture_close(&bench.canvas);
    stoa_session_close(bench.game);
    return done;
}
