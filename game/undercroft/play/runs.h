// Undercroft in front of a player: starting, suspending and ending runs, and their menu.
#pragma once

#include "saves/run_saves.h"
#include "screens/run_screens.h"

#include <stoa/widgets.h>

// The module's state in play.
typedef struct play_runs {
    // The menu and the HUD run beside the engines, so these change only between runs of them.
    saved_runs on_disk;
    bool history_is_bad;
    bool in_run;             // A ranked one.
    stoa_optional_seed last; // Of that run, or else the last that was played.
    run_view view;           // Its game is NULL but in Undercroft.
    run_notes notes;

    stoa_file_lock *lock;      // Of the current ranked run.
    stoa_file_lock *next_lock; // Of one that is about to begin.
    bool is_resumed;           // That one was suspended.

    uint32_t skill;     // For the next; 0 until one is chosen.
    uint64_t abandoned; // For abandon_chosen_run.

    stoa_mouse mouse;  // On the page of relics.
    bool mark_follows; // The mouse has moved since the last key.
    uint32_t last_marked;
    uint64_t next_step; // When to ask again for the mark to move, if it has not.
} play_runs;

static inline play_runs *runs_of(const stoa_play *play) {
    return stoa_play_state(play, UNDERCROFT_KIND);
}

// runs.c: these are stoa_play_hooks and stoa_campaign_saving.

// Reads the disk again.
void scan_runs(stoa_play *play);
bool begin_run(stoa_play *play, stoa_error *err);
void write_run_notes(stoa_play *play);
void release_runs(stoa_play *play);

// Begins a ranked run, or takes it up where it was left.
stoa_session *open_run(stoa_play *play, const stoa_scenario *start, stoa_error *err);

// Suspends the ranked run in hand, or records its end.
bool save_current_run(stoa_play *play, stoa_error *err);

// For stoa_play_defer.
bool abandon_chosen_run(stoa_play *play, stoa_error *err);

// run_menu.c

// The main page's first entry goes on with the latest suspended run, or else begins one.
void describe_first_entry(stoa_play *play, stoa_menu_campaign *entry);
void choose_first_entry(stoa_play *play, uint32_t skill);

void add_run_items(stoa_menu *menu);
void runs_page(stoa_menu *menu, uint32_t unused);

// relic_pointer.c: choosing a relic with the mouse.

bool wants_pointer(stoa_play *play);
bool respond_to_offer(stoa_play *play, const stoa_tick *tick, const stoa_display_event *event);

// A presentation system, which marks the relic under the pointer, and takes one that is clicked.
void follow_pointer(stoa_tick *tick);
