// A map's list of skies, as its reader adds to it.
#pragma once

#include <stoa/map.h>

enum {
    MAX_MORE_SKIES = 255
};

// Returns the number for stoa_plane, which is that of an equal one if there is one. Past the limit,
// or without memory, it warns and returns 0.
uint32_t stoa__add_sky(stoa_map *map, const stoa_map_sky *sky);

bool stoa__is_same_sky(const stoa_map_sky *one, const stoa_map_sky *other);
