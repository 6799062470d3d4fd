// Input on the pages that follow a fight: the score, the choice of a relic, and a death.
#pragma once

#include <stoa/display.h>
#include <stoa/system.h>

typedef struct play play;

// Times are by stoa_clock_now.
typedef struct play_pages {
    bool showing;
    uint64_t since;
    uint64_t rested_at[STOA_KEY_COUNT]; // When each key will have been left alone for long enough.
    bool from_fight[STOA_KEY_COUNT];    // It has not rested since the page began.

    uint32_t pointed; // The relic under the pointer, from 1; or 0.
    uint32_t last_marked;
    uint64_t next_step; // When to ask again for the mark to move, if it has not.
} play_pages;

// Call it before each run of the engines.
void pages_catch_up(play *state);

bool pages_want_pointer(const play *state);

// Sees every event after the rest of the program, which may have kept it. Returns true to keep it.
bool pages_respond(play *state, const stoa_tick *tick, const stoa_display_event *event, bool kept);

// "relic_pointer" moves the mark to the relic under the pointer.
stoa_system_desc relic_pointer_system(play *state);
