// Undercroft in front of a player: starting, suspending and ending runs, and their menu.
#pragma once

#include "undercroft/keeping/keeper.h"

#include <stoa/file_lock.h>
#include <stoa/game_menu.h>

typedef struct play play;

// The menu runs beside the engines, so this changes only between runs of them.
typedef struct play_runs {
    run_shelf shelf;
    bool history_is_bad;
    bool in_run;        // A true one.
    optional_seed last; // Of that run, or else the last that was played.
    uint32_t skill;     // For the next; 0 until one is chosen.

    stoa_file_lock *lock, *next_lock; // Of the true run in hand, and of one that is about to begin.
    bool is_resumed;                  // That one was suspended.

    uint64_t abandoned; // For ACTION_ABANDON_RUN.
} play_runs;

// Opens a new game. If it is a true run, that is kept from now on, or taken up where it was left.
session *open_new_game(play *state, const scenario *start, stoa_error *err);

// Suspends the true run in hand, or records its end. Call it before leaving any game.
void keep_run_in_hand(play *state);

// The same, before the player leaves by the menu. It returns false the first time that the run
// cannot be saved; after that, the menu has asked.
bool keep_run_to_leave(play *state);

// Call it when a game from open_new_game has begun.
void greet_resumed_run(play *state);

void runs_release(play_runs *runs);

bool abandon_chosen_run(play *state, stoa_error *err);

// Fails in a true run and on a server, which allow no saving and no skipping. err may be NULL.
bool play_may_meddle(const play *state, stoa_error *err);

// Reads the disk again. Call it between runs of the engines.
void scan_runs(play *state);

// Call it when any game begins.
void greet_run(play *state);

// Call it when the keys change.
void write_run_notes(play *state);

// run_menu.c

// The main page's first entry goes on with the latest suspended run, or else begins one.
void describe_first_entry(const play *state, stoa_menu_campaign *entry);
void choose_first_entry(play *state, uint32_t skill);

void add_run_items(stoa_menu *menu);
void runs_page(stoa_menu *menu, uint32_t unused);
