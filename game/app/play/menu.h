// The game's side of the menu: the table of functions, and the systems that run it.
#pragma once

#include "campaign/kinds.h"
#include "play/slots.h"
#include "settings/settings.h"

typedef struct play_menu {
    stoa_game_menu table;
    stoa_menu *pages;
    char title[128]; // The game's, in capitals.

    // The menu runs beside the engines, so it sees only these, which change between runs.
    offer_list offers;
    save_slots saves;
    bool has_progress, saves_on_quit, offers_continue;

    // What it has asked for, with a play_request.
    stoa_scenario new_game;
    uint32_t slot;
    char save_name[4 * STOA_MENU_MAX_TYPED + 1];

    setting_text value; // Of the last option described.
} play_menu;

// first is the session that play will begin with.
bool menu_create(stoa_play *state, const stoa_session *first, stoa_error *err);
void menu_release(play_menu *menu);

// The responder, which also opens the menu.
bool menu_respond(stoa_play *state, const stoa_display_event *event);

// Call it before each run.
void menu_catch_up(stoa_play *state);

stoa_system_desc menu_ticker_system(stoa_play *state);
stoa_system_desc menu_drawer_system(stoa_play *state);

// Fills the table's functions for options.
void menu_offer_options(stoa_game_menu *table);
