// What profiler.c collects, and report.c reports on.
#pragma once

#include "engines.h"

typedef struct blame {
    uint32_t step;
    double waited;
} blame;

typedef struct totals { // Nanoseconds.
    uint64_t calls, longest;
    double busy, serial, work;
    STOA_ARRAY(blame) waits;
    uint32_t engine; // Of its last call.
} totals;

typedef struct peak { // Nanoseconds.
    uint64_t tick, time;
    uint64_t *by_step;
} peak;

// Every tick's time is measured, but its steps' times may be only a sample. A profiled tick then
// stands for the time of those skipped before it too, and divides that among the steps as it does
// its own. So the steps never add up to more than the ticks took, however unusual a sample is.
typedef struct stoa__profiler {
    pthread_mutex_t mutex;
    totals *by_step;
    uint32_t step_count;
    double *busy_by_engine;
    uint64_t profiled_ticks, measured_ticks;
    uint64_t tick_time, divided_time; // Of the measured ticks, and how much of it is in by_step.
    stoa_random random;
    uint64_t run_time, run_start; // run_start is 0 between runs.
    peak worst_ticks[STOA_PROFILE_WORST], worst_frames[STOA_PROFILE_WORST]; // The longest first.
    stoa_profile_span *spans;                                               // A ring.
    uint64_t span_count;                                                    // Ever added.

    pthread_mutex_t parts_mutex; // Workers take this one, and never wait for a report.
    stoa_profile_part *parts;    // Likewise a ring.
    uint64_t part_count;
} profiler;
