// The rules of Doom-style games: movement, monsters, weapons, pickups and the level's machines. It
// brings the status bar, Freedoom's campaigns, and Freedoom as the base pack.
#pragma once

#include <stoa/game.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

stoa_module stoa_doom_module(void);

STOA_END_DECLS
