// The title's pages. The campaign's pictures take turns with attract mode: the player's own demos,
// or else the bot at play in each level.
#pragma once

#include "pilot.h"

#include <stoa/runner.h>

// It changes only between runs.
typedef struct title_pages {
    bool showing;
    uint32_t next_page;
    uint64_t last_tick;          // Of attract mode.
    const stoa_texture *picture; // NULL in attract mode.
    stoa_demo *demo;             // That it plays, or NULL.
    pilot player;                // That plays a level, or none.
    bool looks_around;           // In a level with nothing to fight.
    const char *music;
} title_pages;

// Shows the first page, in place of any game. Takes over `home`, a session of the packs as they
// were given, or opens one if it is NULL.
bool title_begin(stoa_play *state, stoa_session *home, stoa_error *err);
bool title_turn_page(stoa_play *state, stoa_error *err);
void title_end(title_pages *title);

// Gives a run the page's input and length.
void title_direct(title_pages *title, const stoa_world *world, stoa_run_desc *run);
bool title_page_is_over(const title_pages *title, stoa_world *world);

stoa_system_desc title_drawer_system(stoa_play *state);
