// Input on the pages that follow a fight: the score, a module's choices, and a death.
#pragma once

#include "session.h"

#include <stoa/display.h>
#include <stoa/system.h>

// Times are by stoa_clock_now.
typedef struct play_pages {
    bool showing;
    uint64_t since;
    uint64_t rested_at[STOA_KEY_COUNT]; // When each key will have been left alone for long enough.
    bool from_fight[STOA_KEY_COUNT];    // It has not rested since the page began.
} play_pages;

// Call it before each run of the engines.
void pages_catch_up(stoa_play *state);

// Sees every event after the rest of the program, which may have kept it. Returns true to keep it.
bool pages_respond(stoa_play *state, const stoa_tick *tick, const stoa_display_event *event,
                   bool kept);
