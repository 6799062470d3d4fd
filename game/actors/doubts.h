#pragma once

#include "actors/actors.h"

#include <stoa/map.h>

// Adds to the map's warnings whatever in a user's actors is allowed but is most likely a slip, each
// with its file and line. The actors have been attached to a world.
void actors_note_doubts(const actor_library *library, const stoa_packs *packs, stoa_map *map);
