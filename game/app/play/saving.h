// Saving and loading in front of a player, with a word on screen of how each went.
#pragma once

#include "play/slots.h"

typedef struct play_saves {
    uint64_t saved_ticks;  // As flow_ticks was at the last save, or on entering.
    bool is_on_disk;       // The game as it was at that tick.
    bool has_failed;       // The last attempt to save.
    bool has_left;         // The menu has saved it for the last time.
    bool offers_continue;  // The command line began this game, and an earlier one can go on.
    slot_path checkpoint;  // To load after a death in this level, or empty.
    slot_path loaded_from; // In this level or an earlier one, or empty.
    uint64_t loaded_stamp; // Of that file then. Another game may have saved over it since.
} play_saves;

// Call the first for each level or reload, and the second too when the game is a new one.
void saves_begin_game(stoa_play *state);
void saves_forget_game(stoa_play *state);

// For a game that the command line began.
void offer_continue(stoa_play *state);

bool has_unsaved_progress(const stoa_play *state);
bool saves_on_quit(const stoa_play *state);

// `slot` is an index in the menu's list.
void save_in_slot(stoa_play *state, uint32_t slot, const char *name);
void quick_save(stoa_play *state);
void autosave(stoa_play *state);

// These fail only if play cannot go on.
bool load_slot(stoa_play *state, uint32_t slot, stoa_error *err);
bool quick_load(stoa_play *state, stoa_error *err);
bool load_checkpoint(stoa_play *state, stoa_error *err);

// Keeps the game in hand as the program ends, for Continue. It says nothing on screen.
bool save_on_leaving(stoa_play *state, stoa_error *err);

// The same from the menu, which stays open if it fails, and then asks before it quits.
void save_and_quit(stoa_play *state);
