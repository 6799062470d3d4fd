// Runs the Lua scripts of the packs, and adds the command `annotations`. See docs/scripts.md.
#pragma once

#include <stoa/game.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

stoa_module stoa_lua_module(void);

STOA_END_DECLS
