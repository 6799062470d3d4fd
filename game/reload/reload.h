// Moves a game from its session to one of the same level that was opened from newer files.
#pragma once

#include "session.h"

// Whether both would play alike: they have the same map, and the same files for the actors in it.
// Pictures, models and sounds may differ.
bool is_same_level(const session *old, const session *fresh);

// For the same level: its whole world goes on in the fresh session.
bool carry_world(const session *old, session *fresh, stoa_error *err);

// For a level that starts again: a player who is alive keeps all that they carry.
bool carry_belongings(const session *old, session *fresh, stoa_error *err);

// Puts the new player where the old one stands. Returns false if that is now outside the level.
bool carry_spot(const session *old, session *fresh);
