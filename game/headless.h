// Ticking a session flat out, with no display.
#pragma once

#include "session.h"

#include <stoa/runner.h>

#include <stdio.h>

typedef struct headless_run {
    input_source input;
    uint64_t until; // The tick to stop at.
    stoa_demo *record, *replay;
    FILE *hashes; // Gets a line for each tick, or is NULL.

    double ms_per_tick; // The result, by the wall clock.
} headless_run;

// layout is a name or a path; NULL means the default. On failure, fills err and returns NULL.
stoa_runner *start_engines(stoa_world *world, const char *layout, stoa_runner_desc desc,
                           stoa_error *err);

bool run_headless(stoa_world *world, stoa_runner *runner, headless_run *run, stoa_error *err);

typedef struct hash_text {
    char text[17];
} hash_text;

hash_text print_hash(const stoa_world *world);
