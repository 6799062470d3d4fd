// With --input, the bot or random input plays in the player's place.
#pragma once

#include "pilot.h"

#include <stoa/runner.h>

typedef struct autopilot {
    input_source source;
    pilot player; // None unless it is the source.
} autopilot;

// Call it for each new session: a bot knows one map.
bool autopilot_enter(autopilot *self, stoa_session *game, stoa_error *err);
void autopilot_release(autopilot *self);

bool autopilot_is_on(const autopilot *self);

// Gives a run its input.
void autopilot_direct(autopilot *self, stoa_run_desc *run);
