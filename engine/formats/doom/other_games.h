// Heretic, Hexen and Strife share Doom's formats, but give its numbers other meanings.
#pragma once

#include <stoa/map.h>

// Lists the map as that game's, before all else. A name that is none of the three does nothing.
void stoa__list_other_game(stoa_map *map, const char *name);
