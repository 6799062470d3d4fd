// A game being played. The engines run until something asks for an action; the action is carried
// out between runs, when nothing else touches the world; and the engines run again.
#pragma once

#include "modules/hooks.h"
#include "play/autopilot.h"
#include "play/first_person.h"
#include "play/hud.h"
#include "play/inspecting.h"
#include "play/menu.h"
#include "play/needs.h"
#include "play/online.h"
#include "play/pages.h"
#include "play/rewinding.h"
#include "play/saving.h"
#include "play/self_saving.h"
#include "play/title.h"
#include "screens/screens.h"

#include <stoa/audio.h>
#include <stoa/console.h>
#include <stoa/controls.h>
#include <stoa/private/pack_watcher.h>

typedef enum game_action {
    ACTION_NOTHING, // But to look again at the menu and the pause.
    ACTION_SAVE,    // These three are described in play.menu.
    ACTION_LOAD,
    ACTION_NEW_GAME,
    ACTION_DEFERRED, // See stoa_play_defer.
    ACTION_JOIN,
    ACTION_END_GAME,
    ACTION_SCREENSHOT,
    ACTION_QUICK_SAVE,
    ACTION_QUICK_LOAD,
    ACTION_PREVIOUS_MAP,
    ACTION_NEXT_MAP,
    ACTION_RELOAD, // A file has changed.
    ACTION_TOGGLE_MIPMAPS,
    ACTION_NEXT_VIEW,
    ACTION_APPLY_SETTINGS, // play.chosen has changed.
    ACTION_REPORT_SOUND,
    ACTION_REWIND,
    ACTION_INSPECTOR,
    ACTION_CONSOLE,       // Lines are waiting.
    ACTION_LOOK_AWAY,     // The window has lost the focus.
    ACTION_SAVE_AND_QUIT, // From the menu, to which a failure returns.
    ACTION_QUIT,
} game_action;

enum {
    MOST_CONSOLE_COMMANDS = 32 + MOST_ENTRIES
};

typedef struct play_reload {
    stoa_pack_watcher *watcher; // NULL with no --file.
    bool begun, failed;
    uint32_t busy_looks; // That have found a change since the last reload.
    uint64_t next_look;  // By stoa_clock_now.
} play_reload;

// But for the hud, only the main thread uses this.
struct stoa_play {
    const options *given;
    stoa_display *display;
    stoa_controls *controls;
    stoa_screen *screen;
    stoa_screen_view view;
    hud overlay;
    first_person view_model;
    screens shown;
    stoa_mixer *mixer; // NULL with no audio device.
    stoa_audio *audio;
    stoa_error sound_problem;
    stoa_console *console;
    stoa_console_command commands[MOST_CONSOLE_COMMANDS]; // Its table.
    bool stepped_for_console; // While paused, so that a command takes effect.

    settings chosen, applied;
    char layout_file[4096]; // If not empty, it stands in for the chosen layout.

    play_menu menu;
    play_modules modules;
    play_online online;
    title_pages title;
    autopilot pilot;
    bool paused;  // The menu holds the world still too.
    bool is_away; // The pause is not the player's doing, so any key that plays ends it.
    bool unfocused;

    stoa_session *game;
    play_saves saves;
    stoa_runner *runner;
    stoa_demo *record, *replay;
    uint32_t requests; // Bit n: action n is waiting.

    play_reload reload;
    play_rewind rewind;
    play_pages pages;
    play_inspecting inspecting;
    told_maps told;
};

// Ends the run, for the action to be carried out. Call it from a system on the main thread.
void play_request(stoa_play *state, stoa_tick *tick, game_action action);

// The same, where no tick is at hand.
void play_ask(stoa_play *state, game_action action);

// Makes all that draws and takes input, for the display and the mixer that the state has been
// given.
bool play_open_devices(stoa_play *state, stoa_error *err);
void play_release(stoa_play *state);

// Takes over a session, in place of the present one, whose engines must be gone. Even a failure
// takes it.
bool play_take_over(stoa_play *state, stoa_session *game, stoa_error *err);

// The same, stopping the old engines and starting new ones.
bool play_begin(stoa_play *state, stoa_session *game, stoa_error *err);

// The same for a game, which also ends the title and the menu, with a wipe.
bool play_enter(stoa_play *state, stoa_session *game, stoa_error *err);

// The same for a level that is newly reached, which is saved at once.
bool play_enter_level(stoa_play *state, stoa_session *game, stoa_error *err);

// Each of these shows the player what went wrong, and fails only if play cannot go on.
bool start_new_game(stoa_play *state, const stoa_scenario *start, stoa_error *err);
bool follow_flow(stoa_play *state, stoa_error *err); // Carries out what the world has asked for.

// Starts the engines afresh, in the chosen layout. The world and its input stay as they are.
bool play_restart_engines(stoa_play *state, stoa_error *err);

// Runs until the player quits or a replay ends.
bool play_run(stoa_play *state, stoa_error *err);

// Does what the key would, as for a button on screen.
void play_press(stoa_play *state, stoa_tick *tick, hotkey action);

// The keys that belong to the program and not to the player's body; see stoa_controls_desc.
bool play_respond(stoa_tick *tick, const stoa_display_event *event, void *state);

// Each of these says on screen how it went. One that returns NULL has left the game as it was.
void take_screenshot(stoa_play *state);
stoa_session *change_map(stoa_play *state, bool forward);

// Moves the game to the packs as they now are. Fails only if play cannot go on.
bool reload(stoa_play *state, stoa_error *err);

// The controls' responder: play_respond, and then the pages.
bool route_event(stoa_tick *tick, const stoa_display_event *event, void *state);

// Before each run of the engines, sets the devices for what is on screen. `held` is for a world
// that the menu or the pause holds still.
void prepare_input(stoa_play *state, bool held);

bool is_tour(const stoa_session *game);

// The map before or after this one in its pack, going round at the ends.
const char *neighbouring_map(const stoa_session *game, bool forward);

// The same game in the map of that name. On failure, fills err and returns NULL.
stoa_session *open_map(stoa_play *state, const char *name, stoa_error *err);

// Fails during a demo, which holds to the world that it began in. err may be NULL.
bool play_may_leave(const stoa_play *state, stoa_error *err);

// Asks for ACTION_RELOAD when a pack changes on disk, and ACTION_REPORT_SOUND when one is broken.
stoa_system_desc file_watcher_system(stoa_play *state);

// The settings file, with the command line over it. A bad file leaves the defaults, and fails.
bool load_settings(stoa_play *state, stoa_error *err);

// The same, as if there were no file.
void choose_default_settings(stoa_play *state);

// For a session that is about to replace the one in hand: its packs may add buttons.
void adopt_buttons(stoa_play *state, const stoa_session *game);

// Hands the chosen settings to the devices and the view.
void use_settings(stoa_play *state);

// Saves what has changed, and puts it into effect.
bool apply_settings(stoa_play *state, stoa_error *err);

// By the name of a built-in layout, or the path of a file.
void choose_layout(stoa_play *state, const char *name);
const char *chosen_layout(const stoa_play *state);

// Restarts the engines in that layout or, if it fails, in the one that they had.
bool switch_layout(stoa_play *state, const char *name, stoa_error *err);

// That of the title, the level, the intermission or the finale.
void play_music(stoa_play *state);
