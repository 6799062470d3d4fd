// The packs that the command line puts on top of the base pack.
#pragma once

#include "cli/options.h"

// Makes `files` the whole list, in its order, and finds those that are not here in the folders of
// base packs. Their paths live in the arena.
bool find_files(options *given, stoa_arena *arena, stoa_error *err);
