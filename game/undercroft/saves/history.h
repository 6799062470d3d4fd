// The best runs that a player has ended, as a JSON file.
#pragma once

#include "run/run.h"

enum {
    HISTORY_VERSION = 1,
    BEST_RUNS = 10,
};

typedef struct past_run {
    uint64_t seed;
    uint32_t floor, skill, seconds, kills;
    bool won;
    char slain_by[2 * TITLE_SIZE];
    char relics[FLOOR_COUNT * (TITLE_SIZE + 2)]; // Their titles.
    char date[16];                               // As 2026-01-31.
} past_run;

typedef struct run_history {
    uint32_t runs, wins; // Ever.
    past_run best[BEST_RUNS];
    uint32_t count;
} run_history;

// A missing file is an empty history, and so is what a failure leaves.
bool history_load(run_history *history, const char *path, stoa_error *err);
bool history_save(const run_history *history, const char *path, stoa_error *err);

// Returns its place from 1, or 0 if it is not among the best. Wins come first, by skill and then
// by time; other runs go by floor and then by kills.
uint32_t history_add(run_history *history, const past_run *run);

// The session's run, which has ended, as the player of slot 0 saw it.
past_run past_run_of(const stoa_session *game);

// False unless the text is a whole number below 2^64.
bool seed_from_digits(const char *text, uint64_t *seed);
