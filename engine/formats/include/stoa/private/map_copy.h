// Lets several users add notes to one map, each unseen by the others.
#pragma once

#include <stoa/map.h>

// The copy borrows all but its arena, which starts empty and takes whatever is added. Release that.
stoa_map stoa_map_shallow_copy(const stoa_map *original);

// As stoa_map_destroy, but for the struct itself.
void stoa_map_release(stoa_map *map);
