// The game's side of the menu: the table of functions, and the systems that run it.
#pragma once

#include "campaign/kind.h"
#include "play/slots.h"
#include "settings/settings.h"

typedef struct play play;

typedef struct play_menu {
    stoa_game_menu table;
    stoa_menu *pages;

    // The menu runs beside the engines, so it sees only these, which change between runs.
    offer_list offers;
    save_slots saves;
    bool has_progress, saves_on_quit, offers_continue;

    // What it has asked for, with a play_request.
    scenario new_game;
    uint32_t slot;
    char save_name[4 * STOA_MENU_MAX_TYPED + 1];

    setting_text value; // Of the last option described.
} play_menu;

// first is the session that play will begin with.
bool menu_create(play *state, const session *first, stoa_error *err);
void menu_release(play_menu *menu);

// The responder, which also opens the menu.
bool menu_respond(play *state, const stoa_display_event *event);

// Call it before each run.
void menu_catch_up(play *state);

stoa_system_desc menu_ticker_system(play *state);
stoa_system_desc menu_drawer_system(play *state);

// Fills the table's functions for options.
void menu_offer_options(stoa_game_menu *table);
