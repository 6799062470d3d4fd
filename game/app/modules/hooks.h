// Calling the modules' hooks and HUD layers, in play.
#pragma once

#include "modules/registry.h"

typedef struct play_modules {
    void *states[STOA_MAX_MODULES];
    struct layer_binding {
        stoa_play *state;
        const stoa_hud_layer *layer;
    } layers[MOST_ENTRIES];
    bool (*deferred)(stoa_play *state, stoa_error *err); // For ACTION_DEFERRED.
} play_modules;

// Makes their states. Call modules_close even if this fails.
bool modules_prepare(stoa_play *state, stoa_error *err);

// Each calls that one of stoa_play_hooks in every module.
void modules_open(stoa_play *state);
bool modules_begin(stoa_play *state, stoa_error *err);
void modules_use_settings(stoa_play *state);
void modules_close(stoa_play *state);
void modules_add_menu_items(stoa_play *state, stoa_menu *menu);
bool modules_respond(stoa_play *state, const stoa_tick *tick, const stoa_display_event *event);
bool modules_want_pointer(stoa_play *state);

// Adds their HUD layers and presentation systems to the world of the session in hand.
bool modules_add_presentation(stoa_play *state, stoa_error *err);
