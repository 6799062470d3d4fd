// Setting players up for a session.
#pragma once

#include <stoa/players.h>

// Moves a place to where a player has room, there or beside it. Returns false if there is none.
bool stoa_find_room_near(const stoa_scope *scope, const stoa_rules *rules, stoa_place *place,
                         stoa_random *random);

// Finds and prepares the rules' `player`, `fog` and `gibs`, from the sprites that the packs have.
bool stoa_prepare_players(stoa_rules *rules, stoa_error *err);
