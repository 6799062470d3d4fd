// Moves a game from its session to one of the same level that was opened from newer files.
#pragma once

#include "session.h"

// Whether both would play alike: they have the same map, and the same files for the actors in it.
// Pictures, models and sounds may differ.
bool is_same_level(const stoa_session *old, const stoa_session *fresh);

// For the same level: its whole world goes on in the fresh session.
bool carry_world(const stoa_session *old, stoa_session *fresh, stoa_error *err);

// For a level that starts again. The first is for the whole game: a level that was finished stays
// so. By the second, a player who is alive keeps all that they carry. The third does both, for a
// game of one player.
bool carry_progress(const stoa_session *old, stoa_session *fresh, stoa_error *err);
bool carry_player(const stoa_session *old, stoa_entity before, stoa_session *fresh,
                  stoa_entity player, stoa_error *err);
bool carry_progress_and_player(const stoa_session *old, stoa_session *fresh, stoa_error *err);

// Puts the new player where the old one stands. Returns false if that is now outside the level.
bool carry_spot(const stoa_session *old, stoa_session *fresh);
