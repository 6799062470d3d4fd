// Tells the player, once for each map, that it needs something that does nothing here.
#pragma once

#include "play/hud.h"

#include <stoa/array.h>
#include <stoa/console.h>
#include <stoa/session.h>

// Digests of the names of the maps. Free the items.
typedef STOA_ARRAY(uint64_t) told_maps;

void tell_needs(told_maps *told, const stoa_session *game, hud *overlay, stoa_console *console);
