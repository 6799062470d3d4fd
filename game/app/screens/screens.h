// Joins the automap, intermission and finale to a session and a screen.
#pragma once

#include "session.h"

#include <stoa/intermission.h>
#include <stoa/mixer.h>
#include <stoa/screen.h>

// Fills in the session's finale.
bool describe_finale(stoa_session *game, stoa_error *err);

typedef struct screens {
    stoa_screen *screen;
    stoa_mixer *mixer;
    // For a terminal, room for the words that its pixels cannot show; NULL in a window. They are
    // written afresh in each frame, on the renderer's engine.
    char *caption;
    size_t caption_size;
    bool hides_status, at_title; // Change them only between runs.

    const stoa_session *game;
    stoa_intermission_view *intermission;
    stoa_finale_view *finale;
    uint64_t last_frame; // By stoa_clock_now.
    bool last_music_began;
} screens;

// Makes them show a session, in place of the one before. Call it between runs.
bool screens_show(screens *shown, const stoa_session *game, stoa_error *err);
void screens_release(screens *shown);

// The drawers: overlays that each run in their own game state, in this order.
stoa_system_desc automap_drawer(screens *shown);
stoa_system_desc intermission_drawer(screens *shown);
stoa_system_desc finale_drawer(screens *shown);

// Takes the automap's keys, on the main thread. `action` is what the event's key is bound to.
bool automap_respond(stoa_automap *automap, const stoa_display_event *event, uint8_t action);
