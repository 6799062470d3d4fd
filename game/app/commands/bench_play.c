// `stoa bench` for real play: one frame of each tick, with its lights, weapon and HUD.
#include "cli/report.h"
#include "commands/commands.h"
#include "flow/flow.h"
#include "headless.h"
#include "play/offscreen.h"
#include "play/play.h"
#include "saves/saves.h"

#include <stdlib.h>

enum {
    USUAL_TICKS = 60 * STOA_TICK_RATE
};

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static bool report_frames(const stoa_play *state, picture_size size, frame_times *frames,
                          stoa_error *err) {
    size_t count = frames->count;
    if (!count) return stoa_fail(err, STOA_ERR_BAD_DATA, "the game ended before its first frame");
    qsort(frames->items, count, sizeof *frames->items, ascending);
    double mean = 0, worst = frames->items[count - 1];
    double percentile = frames->items[(count * 99 + 99) / 100 - 1];
    for (size_t i = 0; i < count; i++) mean += frames->items[i] / (double)count;
    const stoa_renderer *renderer = stoa_screen_renderer(state->screen);
    if (state->given->json)
        return report_json(json_pack("{s:f, s:f, s:f, s:I, s:i, s:s}", "ms_per_frame", mean,
                                     "ms_99th_percentile", percentile, "ms_worst", worst, "frames",
                                     (json_int_t)count, "threads",
                                     (int)stoa_renderer_threads(renderer), "simd",
                                     simd_names[stoa_renderer_simd(renderer)]),
                           err);
    print_bench_heading(state->game->map->name, size, renderer);
    printf("per frame         %8.3f ms  (%.0f frames a second, over %zu)\n", mean, 1000 / mean,
           count);
    printf("99th percentile   %8.3f ms\nworst             %8.3f ms\n", percentile, worst);
    return true;
}

static bool play_through(const options *given, headless_run *run, stoa_error *err) {
    stoa_session *game = session_open_chosen(given, run->replay, err);
    if (!game || !offscreen_show(run->play, game, err)) return false;
    uint64_t tick = flow_ticks(game);
    run->until = given->until != STOA_NONE
                     ? given->until
                     : tick + (run->replay ? stoa_demo_ticks(run->replay) : USUAL_TICKS);
    run->meter = progress_begin("tick", run->until);
    return check_until(given, tick, err) && run_levels(given, &game, run, err);
}

bool run_bench_of_play(const options *given, stoa_error *err) {
    picture_size size = options_size(given, 1920, 1080);
    frame_times frames = {0};
    headless_run run = {.input = given->input, .frames = &frames};
    bool done = (!given->replay || (run.replay = open_replay(given, given->replay, err))) &&
                (run.play = offscreen_open(given, size, err)) && play_through(given, &run, err) &&
                report_frames(run.play, size, &frames, err);
    offscreen_close(run.play);
    stoa_demo_destroy(run.replay);
    free(frames.items);
    return done;
}
