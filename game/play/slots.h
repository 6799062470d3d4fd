// The saves in the user's data folder. A slot's file has a fixed name; what the player calls it is
// kept inside, with its level, its time and a picture.
#pragma once

#include "session.h"

#include <stoa/game_menu.h>

enum {
    SLOT_QUICK,
    SLOT_AUTO, // Two take turns, so that a new game does not cost the last one's.
    SLOT_NAMED = SLOT_AUTO + 2,
    SLOT_COUNT = SLOT_NAMED + 8,
};

typedef struct save_slot {
    uint64_t stamp; // Of its file; 0 if there is none.
    bool damaged;
    char name[4 * STOA_MENU_MAX_TYPED + 1], level[256];
    uint64_t ticks;
    int64_t saved_at; // Milliseconds since 1970.
    stoa_texture *picture;
} save_slot;

// {0} is fit for slots_scan.
typedef struct save_slots {
    save_slot slots[SLOT_COUNT];
} save_slots;

// Reads the files that have changed, and frees their old pictures.
void slots_scan(save_slots *shelf);
void slots_release(save_slots *shelf);

// The autosave that is due to be replaced.
uint32_t slots_older_auto(const save_slots *shelf);

// A failure leaves the slot as it was.
bool slot_save(const options *given, const session *game, uint32_t slot, const char *name,
               stoa_error *err);

// On failure, fills err and returns NULL.
session *slot_load(const options *given, uint32_t slot, stoa_error *err);
