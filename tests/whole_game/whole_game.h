#pragma once

#include "modules/registry.h"

// The modules of the stoa program, for options.modules.
extern registry whole_game;
