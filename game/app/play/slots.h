// The saves in the user's data folder. A slot's file has a fixed name; what the player calls it is
// kept inside, with its level, its time and a picture.
#pragma once

#include "save_folder.h"

#include <stoa/game_menu.h>

// The named slots serve every game. Each game has the others to itself.
typedef enum slot_kind {
    SLOT_QUICK,
    SLOT_AUTO, // On entering a level. Two take turns, so a new game does not cost the last one's.
    SLOT_LEAVING, // Two, for the same reason.
    SLOT_NAMED,
    SLOT_OLD, // A copy of another, from before its level changed.
} slot_kind;

// How well a save suits these packs, the worst first.
typedef enum slot_fitness {
    SLOT_UNTRIED,
    SLOT_REFUSED,
    SLOT_DOUBTFUL, // Its level would start again, and its packs may be others of the same names.
    SLOT_LOADS,
} slot_fitness;

#define OLD_MARK " (old)" // After the name of a SLOT_OLD.

typedef struct slot_path {
    char text[sizeof((stoa_data_path *)0)->file + 32];
} slot_path;

typedef struct save_slot {
    char *path;
    char *game_folder;    // Its name, or NULL for a save that lies in none.
    folder_name made_for; // The folder of the game that saved it, if it says.
    slot_kind kind;
    uint64_t stamp; // Of its file; 0 if there is none.
    bool damaged;
    slot_fitness verdict;
    bool is_passed_over; // For Continue: it is old, or slots_try_latest has found a better.
    char name[4 * STOA_MENU_MAX_TYPED + sizeof OLD_MARK], level[256];
    uint64_t ticks;
    int64_t saved_at; // Milliseconds since 1970.
    stoa_texture *picture;
} save_slot;

// {0} is fit for slots_scan.
typedef struct save_slots {
    save_slot *slots; // The game's own saves, with the old ones, the latest first; then the named
                      // slots in order.
    uint32_t count, capacity;
} save_slots;

// Lists the named slots, and the saves of every game of these options. It reads only the files
// that have changed, and frees their old pictures.
void slots_scan(save_slots *shelf, const options *given);
void slots_release(save_slots *shelf);

// Whether the game has a save of its own, or version 0.1 has left one. It reads none.
bool has_own_save(const options *given, const stoa_session *game);

// Of the session that the slot has given, or of NULL.
slot_fitness slot_judge(const save_slot *slot, const options *given, const stoa_session *loaded);

// Tries the saves from the latest back, and passes over all before the one that suits best.
// in_hand is as for stoa_session_load_beside.
void slots_try_latest(save_slots *shelf, const options *given, stoa_session *in_hand);

// The game's file of a kind that is due to be written, in a folder that now exists. A game that was
// loaded from a save on leaving replaces that one.
bool slot_due(const options *given, const stoa_session *game, slot_kind kind,
              const char *loaded_from, slot_path *path, stoa_error *err);

// A failure leaves the file as it was.
bool slot_save(const options *given, const stoa_session *game, const char *path, const char *name,
               stoa_error *err);
