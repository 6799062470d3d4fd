// Rewinding in front of a player. While the bar is open the game is paused, and keys and the mouse
// ask for ticks. Each seek is an action, between two runs of the engines.
#pragma once

#include "session.h"

#include <stoa/display.h>
#include <stoa/runner.h>
#include <stoa/widgets.h>

#include <stdatomic.h>

// What the player has asked for since the last action.
typedef struct rewind_requests {
    int32_t steps;
    bool runs_tick; // At the newest tick, a step forward makes a new one.
    bool has_share, plays_on;
    float share; // Of the bar, from 0 to 1.
} rewind_requests;

typedef struct play_rewind {
    // These change only between runs, and the bar is drawn from them.
    bool is_open;
    uint64_t target; // The world may still be on its way there.
    stoa_history_status span;
    char advice[256];

    stoa_mouse mouse;
    atomic_bool has_drawn; // Since the last seek, so that seeks cannot crowd out frames.

    // For the main thread.
    rewind_requests asked;
    int direction; // Of the key that is held: -1, 1 or 0.
    bool is_dragging;
    uint64_t held_since, scrubbed_until; // By stoa_clock_now.
    uint64_t tick;                       // The world's, after the last seek.
    bool was_paused, owes_search;
    bool has_branched; // The game has gone on from its past, which the bot knows nothing of.
} play_rewind;

// rewinding.c

// Before the session in hand is closed.
void rewind_change_game(stoa_play *state, stoa_session *game);
void rewind_use_settings(stoa_play *state);

// After all else that chooses a run's hooks.
void rewind_direct(stoa_play *state, stoa_run_desc *run);

// ACTION_REWIND. It fails only if play cannot go on.
bool rewind_carry_out(stoa_play *state, stoa_error *err);

// Opens the bar, or fails with the reason. Call rewind_after_seek once the world has moved.
bool rewind_open(stoa_play *state, stoa_error *err);
void rewind_close(stoa_play *state);
void rewind_after_seek(stoa_play *state);
bool rewind_play_on(stoa_play *state, stoa_error *err);

// Fails if the next tick could not take a command. The main thread may ask during a run too.
bool rewind_may_change_world(const stoa_play *state, stoa_error *err);

// rewind_input.c

// The first sees every event, and the second those that the console and the menu leave. True keeps
// it.
void rewind_note_release(stoa_play *state, const stoa_display_event *event);
bool rewind_respond(stoa_play *state, const stoa_display_event *event);

// The two halves of the second.
bool rewind_take_pointer(stoa_play *state, const stoa_display_event *event);
bool rewind_press(stoa_play *state, uint8_t action, bool repeats);

// Asks for ACTION_REWIND while there is something to do.
stoa_system_desc scrubbing_system(stoa_play *state);

// rewind_bar.c

typedef struct rewind_bar {
    stoa_ui panel, track, button;
    stoa_ui above; // For the watches.
} rewind_bar;

#define REWIND_BAR_UNITS 60, 45 // The frame's least width and height, in ems as in the HUD.

// Where its parts are in the whole frame, less a margin of so many pixels.
rewind_bar rewind_bar_in(stoa_ui frame, float left_margin);

// Draws the watches too.
stoa_system_desc rewind_bar_system(stoa_play *state);
