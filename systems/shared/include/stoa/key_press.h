// For the tickers of screens that wait for a key.
#pragma once

#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// Ticks for which a new screen ignores keys, as they were meant for the one before.
#define STOA_DEAF_TICKS 10

// Whether any player has pressed a key, on a screen whose first tick was `since`.
bool stoa_key_pressed(const stoa_tick *tick, uint64_t since);

STOA_END_DECLS
