// Joins the inspector to the game: who may open it, when it looks, and how its edits get in.
#pragma once

#include "session.h"

#include <stoa/console.h>
#include <stoa/inspector.h>
#include <stoa/runner.h>

typedef struct play_inspecting {
    stoa_inspector *inspector;
    stoa_run_desc inner;                // Whose hooks it wraps, while it is open.
    char watch[STOA_CONSOLE_LINE_SIZE]; // A command that waits for ACTION_INSPECTOR, or "".
    uint64_t map_digest;                // Of the level that the selection is in.
} play_inspecting;

// Call it with each new session.
void inspecting_begin(stoa_play *state);

// Call it before each run of the engines, once the run has its other hooks.
void inspecting_direct(stoa_play *state, stoa_run_desc *run);

// Returns true if the inspector keeps the event, as it does its own key. It must see each release
// of a key, whoever else does: one may end a drag.
bool inspecting_respond(stoa_play *state, const stoa_display_event *event);

// ACTION_INSPECTOR: begins or ends a watch, or says why the key has not opened it.
void inspecting_carry_out(stoa_play *state);

// The console's `inspect`. The context is the play.
bool run_inspect(void *context, const stoa_words *words, stoa_error *err);

stoa_system_desc inspector_drawer_system(stoa_play *state);

// Carries out what the panel asks for, on the main thread.
stoa_system_desc inspector_requests_system(stoa_play *state);
