// One layout's run in `profile`. What it measured outlives its session and its runner.
#pragma once

#include "headless.h"

#include <stoa/private/trace.h>
#include <stoa/profile.h>

typedef struct trial {
    const char *name;
    const stoa_layout *layout; // NULL to load it by its name.
    bool keeps_timeline;

    hash_text hash;
    double ms_overall; // By the wall clock, for each tick with its frame.
    stoa_profile profile;
    const stoa_profile_peaks *worst;
    const stoa_profile_conflict *conflicts;
    const stoa_layout_advice *advice;
    const stoa_profile_span *spans; // These two only if it keeps the timeline.
    const stoa_profile_part *parts;
    size_t conflict_count, span_count, part_count;
} trial;

typedef struct comparison {
    const options *given;
    // Those that were asked for, and then the suggested one.
    trial trials[sizeof((word_list *)0)->words / sizeof(char *) + 1];
    uint32_t count;
    const trial *subject; // Of the summary and the plot.
    const stoa_layout_advice *advice;
    const char *map;
    picture_size size; // Of the frames.

    stoa_play *play;    // NULL without rendering.
    stoa_session *game; // The latest trial's. With `play`, that owns it.
    stoa_trace *trace;  // NULL unless it is wanted.
    stoa_arena arena;
} comparison;

// Call comparison_close even if this fails.
bool comparison_open(comparison *all, stoa_error *err);
void comparison_close(comparison *all);

// Runs trials[count], whose first three fields are set, in a new session, and counts it.
bool run_next_trial(comparison *all, stoa_error *err);
