// The levels of a hub stay as the player left them. Each is kept as the bytes of a save, and is
// attached to the saves of the others. The level in play is kept as it was on arrival. See
// docs/screens.md.
#pragma once

#include "session.h"

// Whether both are levels of one hub, in a game for one player.
bool is_same_hub(const stoa_session *from, const stoa_session *to);

// Gives `to`, which is newly opened, the levels left so far and `from` as one more. If it is itself
// among them, its world goes on from there. Call it before the player is carried.
bool hub_travel(const stoa_session *from, stoa_session *to, stoa_error *err);

// Call it once the player has been carried.
bool hub_note_arrival(stoa_session *game, stoa_error *err);

// After a death: takes *to, which is newly opened in the same level, back to the player's arrival.
// Starting afresh would lose what they took from the other levels. It may replace *to.
bool hub_return_to_arrival(const stoa_session *from, stoa_session **to, stoa_error *err);

// For a level that is opened again, after a change to the packs.
bool hub_copy(const stoa_session *from, stoa_session *to, stoa_error *err);

// Takes the levels that a save has attached.
bool hub_load(stoa_session *game, const stoa_save *save, stoa_error *err);
