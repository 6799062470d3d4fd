// Ticking a session flat out, with no display.
#pragma once

#include "cli/hash_file.h"
#include "cli/progress.h"
#include "pilot.h"

#include <stoa/array.h>
#include <stoa/runner.h>

typedef STOA_ARRAY(double) frame_times; // Milliseconds.

typedef struct headless_run {
    input_source input;
    uint64_t until;            // The tick to stop at.
    uint64_t ticks_before;     // In earlier worlds. `until`, the input and the hashes count them.
    stoa_tick_hook *may_go_on; // Asked after each tick, or NULL.
    stoa_play *play;           // Draws a frame of each tick, and owns the session; or NULL.
    frame_times *frames;       // Gets the time of each; or NULL.
    uint64_t frame_start;
    stoa_demo *record, *replay;
    hash_file hashes; // Gets a line for each tick.
    progress meter;
    const char *place; // What the meter names.
    pilot player;      // While it runs, if that is the input.

    // The result, by the wall clock, over every run so far.
    uint64_t ticks_run, nanoseconds;
    double ms_per_tick;
} headless_run;

// Unless desc has a layout, `layout` is its name or path, and NULL means the default. On failure,
// fills err and returns NULL.
stoa_runner *start_engines(const stoa_session *game, const char *layout, stoa_runner_desc desc,
                           stoa_error *err);

bool run_headless(stoa_session *game, stoa_runner *runner, headless_run *run, stoa_error *err);

// Goes on through exits and deaths, as far as the options say, and replaces *game at each.
bool run_levels(const options *given, stoa_session **game, headless_run *run, stoa_error *err);

// Fails if the game begins at a tick that is past --until.
bool check_until(const options *given, uint64_t tick, stoa_error *err);

// For the lines of --console.
void keep_history(stoa_session *game);

// `player` is the bot, if that is the source.
stoa_input headless_input(input_source source, const pilot *player, const stoa_world *world,
                          uint64_t tick);

typedef struct hash_text {
    char text[17];
} hash_text;

hash_text print_hash(const stoa_world *world);
