// Permadeath. A run that counts has one save, named by its seed, in undercroft/ in the user's data
// folder. It is replaced at each floor and on leaving, and gives way to a line of history at the
// end.
#pragma once

#include "saves/history.h"

#include <stoa/file_lock.h>

enum {
    MOST_SUSPENDED = 240 // That are listed: as many as a page of the menu has room for.
};

typedef struct suspended_run {
    uint64_t seed;
    char place[96];   // Such as "Floor 2, The Cold Crypt".
    int64_t saved_at; // Seconds since 1970.
} suspended_run;

// What is on disk.
typedef struct saved_runs {
    suspended_run suspended[MOST_SUSPENDED]; // The latest first.
    uint32_t suspended_count;
    run_history history;
} saved_runs;

// Fails if the history cannot be read, but lists the rest even so.
bool scan_saved_runs(saved_runs *on_disk, stoa_error *err);

// Whether a run that begins so is a ranked one, and not practice.
bool is_ranked_run(const stoa_app *app, const stoa_scenario *start);

bool is_suspended_run(uint64_t seed);

// Fails if another game has the run in hand. Where nothing can be written there is nothing to
// guard, and *lock is NULL.
bool lock_run(uint64_t seed, stoa_file_lock **lock, stoa_error *err);

// Takes up the seed's suspended run if there is one, and else begins one. On failure, fills err and
// returns NULL.
stoa_session *open_ranked_run(const stoa_app *app, const stoa_scenario *start, stoa_error *err);

// Brings the disk into line with a ranked run: saves it or, if it has ended, records it and lets it
// go. Then it fills `ranking`. It does nothing for any other game. Call it between ticks.
bool save_or_record_run(stoa_session *game, char *ranking, size_t size, stoa_error *err);

bool abandon_run(uint64_t seed, stoa_error *err);

// Six digits, which are easy to pass on, and not those of a suspended run.
uint64_t fresh_seed(void);

// A number stands for itself, and any other words are mixed into one, in any letter case.
uint64_t seed_from_text(const char *text);
