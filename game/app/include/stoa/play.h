// A game in front of a player: what a module can show, and ask for. Unless a comment says
// otherwise, call these on the main thread, where hooks, menu pages and console commands run.
#pragma once

#include <stoa/linkage.h>
#include <stoa/menu.h>
#include <stoa/runner.h>
#include <stoa/session.h>

STOA_BEGIN_DECLS

typedef struct stoa_play stoa_play;

// Any may be NULL.
typedef struct stoa_play_hooks {
    size_t state_size; // Of memory for stoa_play_state. It starts as zeros.

    // No system runs during these four.
    void (*open)(stoa_play *play);                   // Once, before the first session is shown.
    bool (*begin)(stoa_play *play, stoa_error *err); // For each session. A failure ends play.
    void (*use_settings)(stoa_play *play);           // For each session, and after each change.
    void (*close)(stoa_play *play);                  // Once, even if `open` was never reached.

    // Adds to the menu's main page. An item may push a page of its own.
    void (*add_menu_items)(stoa_play *play, stoa_menu *menu);
    // Sees each event that the menu, the console and the program's keys leave. True keeps it.
    bool (*respond)(stoa_play *play, const stoa_tick *tick, const stoa_display_event *event);
    // Whether the mouse should point, and not turn the view. Asked when the game's state changes.
    bool (*wants_pointer)(stoa_play *play);
} stoa_play_hooks;

typedef struct stoa_hud_frame {
    const stoa_play *play;
    stoa_tick *tick; // Reads the snapshot, and names any type that is not in it.
    uint32_t slot;   // Of the player at this machine.
    bool at_title;   // The level only plays behind the title.
    stoa_draw_list *list;
    // A terminal cannot show small print, so append words to this. NULL in a window.
    char *caption;
    size_t caption_size;
    stoa_entity player; // Of `slot`, or none.
    void *context;      // The layer's.
} stoa_hud_frame;

// Drawn over the view and under the menu, in the order of the modules, on the renderer's engine.
typedef struct stoa_hud_layer {
    const char *name; // Of its presentation system.
    void (*draw)(const stoa_hud_frame *frame);
    bool always; // Also between levels, and behind the menu.
    void *context;
} stoa_hud_layer;

// A HUD layer may call these four too.
const stoa_app *stoa_play_app(const stoa_play *play);
stoa_session *stoa_play_session(const stoa_play *play); // NULL until the first `begin`.
void *stoa_play_state(const stoa_play *play, const char *module);
int32_t stoa_play_setting(const stoa_play *play, const char *name); // "video.fov"; 0 if unknown.

// For the callbacks of the game's menu.
stoa_play *stoa_menu_play(const stoa_menu *menu);

typedef struct stoa_play_status {
    bool at_title, paused, in_terminal;
    stoa_display *display;
    stoa_runner *runner; // For stoa_runner_lock_input.
    bool is_offscreen;   // Nobody is watching: a command such as `bench` draws the frames.
} stoa_play_status;

stoa_play_status stoa_play_status_of(const stoa_play *play);

typedef struct stoa_key_label {
    char text[32];
} stoa_key_label;

// The first key of an action, for a prompt: "Left shift". It is empty if there is none.
stoa_key_label stoa_play_key_of(const stoa_play *play, const char *action);
bool stoa_play_is_bound(const stoa_play *play, stoa_key key, const char *action);

// Asks for a new game. A skill of 0 is the command line's, as --no-monsters and the variant are.
void stoa_play_start(stoa_play *play, const stoa_scenario *start);

// Asks for a function to be called while no system runs. It replaces one that is still waiting. Its
// failure ends play.
void stoa_play_defer(stoa_play *play, bool (*run)(stoa_play *play, stoa_error *err));

// The rest are for when no system runs: in such a function, a console command, or a hook that
// says so.

// Each shows a message for a few seconds. An error also goes to the console and the terminal.
__attribute__((format(printf, 2, 3))) void stoa_play_say(stoa_play *play, const char *format, ...);
void stoa_play_show_error(stoa_play *play, const stoa_error *err);

// Holds the game until the player presses a key that plays.
void stoa_play_await_player(stoa_play *play);

// Goes back to the title. Fails only if play cannot go on.
bool stoa_play_end_game(stoa_play *play, stoa_error *err);

STOA_END_DECLS
