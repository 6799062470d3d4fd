// What is drawn over the picture: the frame rate, the keys, messages and the profiler's timeline.
#pragma once

#include "cli/report.h"
#include "settings/settings.h"

#include <stoa/menu.h>
#include <stoa/private/timeline.h>
#include <stoa/screen.h>

#include <stdatomic.h>

enum {
    MOST_HELP_ROWS = 24 + MOST_BUTTONS
};

typedef struct hud {
    stoa_screen *screen;
    stoa_menu *menu;
    stoa_display *terminal; // Takes the text as its caption. NULL in a window.

    // The main thread may change these at any time.
    atomic_bool shows_frame_rate, shows_timeline;
    _Atomic uint64_t help_until; // By stoa_clock_now.

    _Atomic float left_margin; // Pixels that the inspector's panel takes.

    // These change only between runs.
    stoa_safe_text message;
    uint64_t message_until;
    bool message_is_error;
    stoa_safe_text notice; // Lies below the message, and outlasts it.
    uint64_t notice_until;
    bool at_title;
    bool awaits_player;        // A pause that any playing key ends.
    bool has_own_death_screen; // As a campaign of one life has.
    bool is_rewinding, offers_rewind;
    stoa_key_label rewind_key;
    struct key_help {
        setting_text keys;
        const char *label;
    } key_help[MOST_HELP_ROWS];
    uint32_t help_rows;
    setting_text use_key;

    char game_caption[2048]; // What other overlays have to say in a terminal, in this frame.
    stoa_timeline timeline;
} hud;

stoa_system_desc hud_system(hud *overlay);

// Writes the help from the bindings.
void hud_list_keys(hud *overlay, const settings *chosen, bool in_tour);

// Both show a message for a few seconds.
__attribute__((format(printf, 2, 3))) void hud_say(hud *overlay, const char *format, ...);
void hud_say_error(hud *overlay, const stoa_error *err);
void hud_give_notice(hud *overlay, const char *text);
