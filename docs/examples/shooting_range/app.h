// The game in a window.
#pragma once

#include "range.h"

#include <stoa/controls.h>
#include <stoa/intermission.h>
#include <stoa/menu.h>
#include <stoa/screen.h>

#define SAVE_FILE "range.save"

// What the menu asks for. It waits until the engines have stopped.
typedef enum wish {
    WISH_RESUME,
    WISH_NEW_GAME,
    WISH_SAVE,
    WISH_LOAD,
    WISH_QUIT,
} wish;

typedef struct app {
    range game;
    stoa_display *display;
    stoa_screen *screen;
    stoa_controls *controls;
    stoa_menu *menu;
    stoa_intermission_view *intermission;
    stoa_runner *runner;
    wish wish;
    stoa_error problem; // Why the last wish failed, for the menu to show.
} app;

void main_page(stoa_menu *menu, uint32_t unused);

// Sees each event before the controls do, and returns true to keep it.
bool respond(stoa_tick *tick, const stoa_display_event *event, void *context);

// Draws the score and the sights, or the intermission, and the menu over those.
stoa_system_desc overlay_system(app *self);
