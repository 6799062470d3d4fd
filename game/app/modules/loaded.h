// The modules that a level's packs make; see stoa_module.load.
#pragma once

#include "modules/registry.h"

typedef struct loaded_modules loaded_modules;

// Sets the session's `loaded` and `modules`. Release the first even if this fails.
bool load_modules(stoa_session *game, stoa_error *err);
void release_loaded_modules(loaded_modules *loaded);

// 0 if nothing was loaded.
uint64_t loaded_digest(const loaded_modules *loaded);
