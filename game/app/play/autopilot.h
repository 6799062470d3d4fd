// With --input, the bot or random input plays in the player's place.
#pragma once

#include "bot/bot.h"
#include "session.h"

#include <stoa/runner.h>

typedef struct autopilot {
    input_source source;
    bot *player; // NULL unless it is the source.
} autopilot;

// Call it for each new session: a bot knows one map.
bool autopilot_enter(autopilot *pilot, const session *game, stoa_error *err);
void autopilot_release(autopilot *pilot);

bool autopilot_is_on(const autopilot *pilot);

// Gives a run its input.
void autopilot_direct(autopilot *pilot, stoa_run_desc *run);
