// The bot plays a whole run of Undercroft, and frames of it are drawn as in play: the scene with
// all its lights, the weapon, the status bar and the run's screens. Each is timed once, by the wall
// clock, from snapshots to the finished frame. It takes the options of `stoa bench`:
//
//     descent_bench --seed 1 --threads 2 --frames 16
//
// Here --frames is the number of ticks to each frame drawn. The player is hurt as usual, so the red
// tint is drawn, but is healed before it can die; and it throws a flare every 20 seconds.
#include "bot/bot.h"
#include "flow/flow.h"
#include "picture.h"
#include "play/first_person.h"
#include "rules_version.h"
#include "undercroft/screens/run_screens.h"
#include "whole_game.h"

#include <stoa/clock.h>
#include <stoa/hud.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    MOST_TICKS = 60 * 60 * STOA_TICK_RATE,
    FLARE_INTERVAL = 20 * STOA_TICK_RATE,
};

typedef struct benchmark {
    options given;
    stoa_session *game;
    picture canvas;
    stoa_draw_list *list;
    stoa_status_bar *bar;
    run_view view;
    stoa_world *snapshots[2];
    double times[MOST_TICKS]; // Milliseconds.
    size_t count;
} benchmark;

static bool draw_frame(benchmark *bench, stoa_error *err) {
    stoa_snapshot_pair snapshots = {bench->snapshots[0], bench->snapshots[1], 0.5f};
    stoa_frame *frame = &bench->canvas.frame;
    stoa_draw_list_reset(bench->list, frame->width, frame->height);
    if (stoa_read_singleton(snapshots.current, stoa_game)->state == STOA_STATE_LEVEL) {
        if (!picture_draw(&bench->canvas, &snapshots, err)) return false;
        draw_first_person(bench->list, &bench->game->stage, &snapshots, 0);
        if (!stoa_status_bar_draw(bench->bar, snapshots.current, bench->list, err)) return false;
        stoa_messages_draw(snapshots.current, 0, bench->list);
    } else {
        stoa_draw_rect(bench->list, (stoa_rect){0, 0, (float)frame->width, (float)frame->height},
                       STOA_RGBA(0, 0, 0, 255));
    }
    run_draw(&bench->view, (run_snapshot){snapshots.current, snapshots.blend, 0}, bench->list);
    return stoa_draw_list_paint(bench->list, frame, err);
}

static bool play_tick(benchmark *bench, bot *player, stoa_error *err) {
    stoa_world *world = bench->game->world;
    uint64_t tick = flow_ticks(bench->game);
    stoa_input input = bot_play(player, world);
    input.use_item |= tick % FLARE_INTERVAL == 0;
    *stoa_write_all(world, stoa_input, NULL) = input;
    stoa_health *health = stoa_write(world, stoa_find_player(world, 0), stoa_health);
    health->points = health->full = 10000;
    if (tick % bench->given.frames) return stoa_world_step(world, err);
    if (!stoa_world_snapshot(world, &bench->snapshots[0], err) || !stoa_world_step(world, err) ||
        !stoa_world_snapshot(world, &bench->snapshots[1], err))
        return false;
    uint64_t start = stoa_clock_now();
    bool drawn = draw_frame(bench, err);
    bench->times[bench->count++] = (double)(stoa_clock_now() - start) / STOA_MILLISECOND;
    stoa_clock_sleep(2 * STOA_MILLISECOND); // Linux stalls a real-time thread that never rests.
    return drawn;
}

// Leaves *next NULL at the end of the run.
static bool play_floor(benchmark *bench, stoa_session **next, stoa_error *err) {
    static const run_notes notes = {"W A S D move   F fire   E use   Q flare", "E", "Practice"};
    stoa_session *game = bench->game;
    bench->canvas.stage = &game->stage;
    bench->view = run_view_of(game, &notes);
    bench->bar = stoa_status_bar_create(&(stoa_status_bar_desc){.art = game->stack.art}, err);
    bot *player = bot_create(game->map, game->specials, &game->actors, 0, err);
    flow_step step = {0};
    bool played = bench->bar && player;
    while (played && !step.next && flow_ticks(game) < MOST_TICKS &&
           flow_outcome(game) != OUTCOME_WON)
        played = play_tick(bench, player, err) && flow_apply(&bench->given, game, &step, err);
    *next = step.next;
    bot_destroy(player);
    stoa_status_bar_destroy(bench->bar);
    for (size_t i = 0; i < 2; i++) {
        stoa_world_destroy(bench->snapshots[i]);
        bench->snapshots[i] = NULL;
    }
    return played;
}

static double resident_megabytes(void) {
    char line[128] = "", *resident;
    FILE *file = fopen("/proc/self/statm", "r");
    if (file && !fgets(line, sizeof line, file)) line[0] = '\0';
    if (file) fclose(file);
    (void)strtod(line, &resident);
    return strtod(resident, NULL) * (double)sysconf(_SC_PAGESIZE) / 1e6;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_row(const char *name, double *times, size_t count, double megabytes) {
    if (!count) return;
    qsort(times, count, sizeof *times, compare);
    printf("%-8s %7zu %10.2f %8.2f %10.2f %7.0f\n", name, count, times[count / 2],
           times[count * 99 / 100], times[count - 1], megabytes);
}

static bool measure(benchmark *bench, stoa_error *err) {
    const options *given = &bench->given;
    if (!(bench->game = session_open_chosen(given, NULL, err)) ||
        !(bench->list = stoa_draw_list_create(NULL, err)) ||
        !picture_open(&bench->canvas, given, &bench->game->stage, options_size(given, 1920, 1080),
                      err))
        return false;
    bench->canvas.viewer.effect_lights = true;
    puts("          frames  median ms   99% ms  slowest ms      MB");
    for (stoa_session *next;;) {
        size_t first = bench->count;
        if (!play_floor(bench, &next, err)) return false;
        char name[16];
        snprintf(name, sizeof name, "%s", bench->game->map->name);
        if (next) {
            stoa_session_close(bench->game);
            bench->game = next;
        }
        print_row(name, bench->times + first, bench->count - first, resident_megabytes());
        if (!next) break;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    print_row("all", bench->times, bench->count, (double)usage.ru_maxrss * 1024 / 1e6);
    return flow_outcome(bench->game) == OUTCOME_WON ||
           stoa_fail(err, STOA_ERR_LIMIT, "the bot did not finish");
}

int main(int argc, char **argv) {
    benchmark *bench = calloc(1, sizeof *bench);
    char *words[64] = {argv[0], "bench", "--seed", "1", "--threads", "2", "--frames", "16"};
    int count = 8;
    for (int i = 1; i < argc && count < 63; i++) words[count++] = argv[i];
    stoa_error err;
    if (!bench) return 1;
    bool done =
        options_parse(&whole_game, count, words, &bench->given, &err) && measure(bench, &err);
    if (!done) fprintf(stderr, "%s\n", err.message);
    picture_close(&bench->canvas);
    stoa_draw_list_destroy(bench->list);
    stoa_session_close(bench->game);
    free(bench);
    return !done;
}
