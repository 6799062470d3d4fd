// What the status bar, three messages and the weapon add to a 1920x1080 frame. It turns a circle at
// the start of a Freedoom map, and keeps each direction's best lap. The bar's figures change every
// eighth frame, which at 60 frames a second is as fast as the chaingun fires.
#include "picture.h"
#include "play/first_person.h"
#include "whole_game.h"

#include <stoa/clock.h>
#include <stoa/components.h>
#include <stoa/hud.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define TARGET 15.0 // Per cent.

enum {
    DIRECTIONS = 32,
    LAPS = 40,
};

typedef enum part {
    WORLD,
    WEAPON,
    BAR,
    MESSAGES,
    PARTS,
} part;

typedef struct trial {
    stoa_session *game;
    picture canvas;
    stoa_status_bar *bar;
    stoa_draw_list *list;
} trial;

static void require(bool done, const stoa_error *err) {
    if (done) return;
    fprintf(stderr, "%s\n", err->message);
    exit(1);
}

static double time_part(trial *on, part which) {
    const stoa_world *world = on->game->world;
    stoa_snapshot_pair snapshots = {world, world, 1};
    stoa_error err;
    uint64_t start = stoa_clock_now();
    stoa_draw_list_reset(on->list, on->canvas.frame.width, on->canvas.frame.height);
    if (which == WORLD) {
        require(picture_draw(&on->canvas, &snapshots, &err), &err);
    } else if (which == WEAPON) {
        draw_view_model(&on->game->stage, &snapshots, stoa_find_player(world, 0), on->list);
    } else if (which == BAR) {
        require(stoa_status_bar_draw(on->bar, world, on->list, &err), &err);
    } else {
        stoa_messages_draw(world, 0, on->list);
    }
    require(stoa_draw_list_paint(on->list, &on->canvas.frame, &err), &err);
    return (double)(stoa_clock_now() - start) / STOA_MILLISECOND;
}

// Raises the weapon, and fills the inbox.
static void warm_up(stoa_world *world) {
    stoa_error err;
    for (int i = 0; i < 30; i++) require(stoa_world_step(world, &err), &err);
    *stoa_write(world, stoa_find_player(world, 0), stoa_inbox) =
        (stoa_inbox){{{"Picked up a box of shells.", 1, 99},
                      {"Picked up a health bonus.", 3, 99},
                      {"A secret is revealed!", 1, 99}}};
}

static void time_laps(trial *on, double mean[PARTS]) {
    stoa_world *world = on->game->world;
    double best[DIRECTIONS][PARTS];
    for (int lap = 0; lap < LAPS; lap++) {
        for (int i = 0; i < DIRECTIONS; i++) {
            stoa_write(world, stoa_find_player(world, 0), stoa_orientation)->yaw =
                360.0f * (float)i / DIRECTIONS;
            stoa_write(world, stoa_find_player(world, 0), stoa_health)->points = 100 - i / 8;
            for (part which = 0; which < PARTS; which++) {
                double ms = time_part(on, which);
                best[i][which] = lap ? fmin(best[i][which], ms) : ms;
            }
        }
    }
    for (int i = 0; i < DIRECTIONS; i++)
        for (part which = 0; which < PARTS; which++) mean[which] += best[i][which] / DIRECTIONS;
}

// Returns whether it meets the target.
static bool measure(char *map, char *threads) {
    options given;
    stoa_error err;
    require(options_parse(&whole_game, 6,
                          (char *[]){"stoa", "bench", "--map", map, "--threads", threads}, &given,
                          &err),
            &err);
    stoa_scenario start = stoa_app_scenario(&given);
    trial on = {.game = stoa_session_open(&given, &start, &err)};
    require(
        on.game &&
            picture_open(&on.canvas, &given, &on.game->stage, (picture_size){1920, 1080}, &err) &&
            (on.list = stoa_draw_list_create(NULL, &err)) &&
            (on.bar =
                 stoa_status_bar_create(&(stoa_status_bar_desc){.art = on.game->stack.art}, &err)),
        &err);
    warm_up(on.game->world);
    double mean[PARTS] = {0};
    time_laps(&on, mean);
    double share = 100 * (mean[BAR] + mean[MESSAGES]) / mean[WORLD];
    printf("%-6s %7s %9.3f %9.3f %11.3f %6.1f%% %10.3f %6.1f%%\n", map, threads, mean[WORLD],
           mean[BAR], mean[MESSAGES], share, mean[WEAPON], 100 * mean[WEAPON] / mean[WORLD]);
    stoa_status_bar_destroy(on.bar);
    stoa_draw_list_destroy(on.list);
    picture_close(&on.canvas);
    stoa_session_close(on.game);
    return share < TARGET;
}

int main(void) {
    char *const maps[] = {"MAP01", "MAP12", "MAP15"};
    bool met = true;
    printf("%-6s %7s %9s %9s %11s %7s %10s %7s\n", "map", "threads", "world ms", "bar ms",
           "messages ms", "adds", "weapon ms", "adds");
    for (size_t i = 0; i < 6; i++) met &= measure(maps[i % 3], i < 3 ? "1" : "2");
    if (!met) printf("The HUD adds over %.0f%%.\n", TARGET);
    return !met;
}
