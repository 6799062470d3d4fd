// The levels of a hub stay as the player left them. Each is kept as the bytes of a save, and is
// attached to the saves of the others. See docs/screens.md.
#pragma once

#include "session.h"

// Whether both are levels of one hub, in a game for one player.
bool is_same_hub(const stoa_session *from, const stoa_session *to);

// Gives `to`, which is newly opened, the levels left so far and `from` as one more. If it is itself
// among them, its world goes on from there. Call it before the player is carried.
bool hub_travel(const stoa_session *from, stoa_session *to, stoa_error *err);

// For a level that is opened again, after a change to the packs.
bool hub_copy(const stoa_session *from, stoa_session *to, stoa_error *err);

// Takes the levels that a save has attached.
bool hub_load(stoa_session *game, const stoa_save *save, stoa_error *err);
