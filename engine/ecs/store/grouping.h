// The section "groups" of a save: which rows are in pages, and the order of each tail. A loaded
// world needs it to move its rows exactly as the saved one would have.
#pragma once

#include "stream.h"

#include <stoa/world.h>

void stoa__put_grouping(stoa__writer *writer, const stoa_world *world);

// For a world whose maps are filled and whose groups are empty. Where the section is missing, or no
// longer fits because the types have changed, it groups them afresh. It fails only for memory.
bool stoa__restore_grouping(stoa_world *world, stoa__reader section);
