#pragma once

#include <stoa/map.h>

// Gives the level a barrier for each solid decoration, once the things have their places.
bool stoa__add_solids(stoa_map *map, stoa_error *err);
