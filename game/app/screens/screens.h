// Joins the status bar, messages, automap, intermission and finale to a session and a screen.
#pragma once

#include "undercroft/screens/run_screens.h"

#include <stoa/hud.h>
#include <stoa/intermission.h>
#include <stoa/mixer.h>
#include <stoa/screen.h>

// Adds the simulation systems to the session's world, and fills in its finale.
bool add_screen_tickers(session *game, stoa_error *err);
bool describe_finale(session *game, stoa_error *err);

typedef struct screens {
    stoa_screen *screen;
    stoa_mixer *mixer;
    // For a terminal, room for the words that its pixels cannot show; NULL in a window. They are
    // written afresh in each frame, on the renderer's engine.
    char *caption;
    size_t caption_size;
    bool hides_status, hides_messages; // Change them only between runs. The first hides both.

    const session *game;
    stoa_status_bar *status_bar;
    stoa_intermission_view *intermission;
    stoa_finale_view *finale;
    run_view run; // Its game is NULL but in Undercroft.
    run_notes notes;
    uint64_t last_frame; // By stoa_clock_now.
    bool last_music_began;
} screens;

// Makes them show a session, in place of the one before. Call it between runs.
bool screens_show(screens *shown, const session *game, stoa_error *err);
void screens_release(screens *shown);

// The drawers: overlays that each run in their own game state, in this order.
stoa_system_desc automap_drawer(screens *shown);
stoa_system_desc status_bar_drawer(screens *shown);
stoa_system_desc intermission_drawer(screens *shown);
stoa_system_desc run_drawer(screens *shown); // In a level and an intermission.
stoa_system_desc finale_drawer(screens *shown);

// Takes the automap's keys, on the main thread. `action` is what the event's key is bound to.
bool automap_respond(stoa_automap *automap, const stoa_display_event *event, uint8_t action);
