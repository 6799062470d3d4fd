// Games that keep a save of their own; see stoa_campaign_saving.
#pragma once

#include "session.h"

// NULL unless a game that begins so is one.
const stoa_campaign_saving *saving_for(const options *given, const stoa_scenario *start);

// Opens a new game. One that saves itself may be taken up where it was left.
stoa_session *open_new_game(stoa_play *state, const stoa_scenario *start, stoa_error *err);

// Has such a game save itself, or record its end. Call it before leaving any game.
void keep_game_in_hand(stoa_play *state);

// The same, before the player leaves by the menu. It returns false the first time that the game
// cannot be saved; after that, the menu has asked.
bool keep_game_to_leave(stoa_play *state);

// Fails in such a game and on a server, which allow no saving and no skipping. err may be NULL.
bool play_may_save_or_skip(const stoa_play *state, stoa_error *err);
