// A whole program from a list of modules: the command line, menus, settings, saves, demos, the
// console, hot reload and play over a network. See docs/modules.md.
#pragma once

#include <stoa/campaign_kind.h>
#include <stoa/embedded.h>
#include <stoa/linkage.h>
#include <stoa/play.h>
#include <stoa/session.h>

STOA_BEGIN_DECLS

#define STOA_MAX_MODULES 16
#define STOA_MAX_MODULE_TYPES 64

// What an input action does. All but the first are built in, and have no key until a module names
// them.
typedef enum stoa_control {
    STOA_CONTROL_BUTTON,   // Read it with stoa_session_is_held.
    STOA_CONTROL_USE_ITEM, // Sets stoa_input.use_item.
    // A slip of the finger onto one of these would spoil a game, so they work only in a tour.
    STOA_CONTROL_NOCLIP,
    STOA_CONTROL_PREVIOUS_MAP,
    STOA_CONTROL_NEXT_MAP,
    STOA_CONTROL_MIPMAPS,
    STOA_CONTROL_NEXT_VIEW,
} stoa_control;

// Something that the player can bind keys to. Demos and servers know it by its name.
typedef struct stoa_input_action {
    const char *name;    // In the settings file and the console.
    const char *label;   // In the menu.
    const char *keys[4]; // Bound at first: "c", "pad_x". They are taken from any other action.
    stoa_control control;
} stoa_input_action;

// A whole number or a choice, which the file and the console call MODULE.NAME. It belongs to one
// machine, so no simulation system may depend on it. Read it with stoa_play_setting.
typedef struct stoa_setting {
    const char *name, *label;
    const char *const *choices; // They end in NULL. The value is the index of one.
    int32_t low, high, step;    // With no choices. A step of 0 means 1.
    int32_t initial;
} stoa_setting;

// A command of the console. Give it one of the two functions.
typedef struct stoa_module_command {
    const char *name, *usage, *help; // As in stoa_console_command, like the next two.
    uint32_t least, most;
    // Runs as a tick begins. The line travels in the player's input, so demos replay it.
    bool (*change_world)(stoa_session *session, stoa_entity player, const stoa_words *words,
                         stoa_error *err);
    // Runs between ticks, and must leave the world as it is.
    bool (*run)(stoa_play *play, const stoa_words *words, stoa_error *err);
} stoa_module_command;

// `PROGRAM NAME [OPERAND]`, on the command line. A failure is printed, and gives status 1.
typedef struct stoa_cli_command {
    const char *name, *help;
    const char *operand;     // What help calls the word that it needs, or NULL for none.
    bool takes_game_options; // Such as --map and --file; see stoa_app_scenario.
    bool (*run)(const stoa_app *app, const char *operand, stoa_error *err);
} stoa_cli_command;

// `--NAME [VALUE]`, for each command that opens a level. Read it with stoa_app_option.
typedef struct stoa_cli_option {
    const char *name, *help;
    const char *value;  // What help calls it, or NULL if the option takes none.
    uint32_t low, high; // Unless `high` is 0, the value must be a whole number in this range.
} stoa_cli_option;

// A player that plays by itself, for `--input bot` and the title. Each is made for one session.
typedef struct stoa_bot_desc {
    void *(*create)(stoa_session *session, uint32_t slot, stoa_error *err);
    stoa_input (*play)(void *bot, const stoa_world *world); // Before each tick.
    void (*destroy)(void *bot);
} stoa_bot_desc;

typedef struct stoa_loaded_module stoa_loaded_module;

// Only the name is required. Each pointer to a list is borrowed until stoa_app_main returns, and an
// entry of {0} ends the list.
typedef struct stoa_module {
    const char *name;

    // Components that files may name, beyond those that its systems declare.
    const stoa_type *types[STOA_MAX_MODULE_TYPES];
    // Those that a living player takes to the next level. Their assets go by name, and they
    // may hold no entity.
    const stoa_type *carried[STOA_MAX_CARRIED];
    // Added to each world, as by stoa_session_add_system. A presentation system is added only in
    // play, and unless it has a context, its context is the stoa_play.
    const stoa_system_desc *systems;
    // For simulation systems that depend on the level.
    bool (*add_systems)(stoa_session *session, stoa_error *err);

    // Once the level's things are in, before the first tick. A save is restored over the result.
    bool (*set_up_level)(stoa_session *session, stoa_error *err);
    // On the way to the next level, once the players have been carried there. See
    // stoa_campaign_kind for `is_restart`. Copy a value with stoa_world_copy_value.
    bool (*carry)(const stoa_session *from, stoa_session *to, bool is_restart, stoa_error *err);
    // Once a level is open, may warn of mistakes in users' files with stoa_map_warn.
    void (*lint)(const stoa_session *session, stoa_map *map);

    // From CMake's stoa_embed_pack. It lies over the base pack, and under each --file.
    const stoa_embedded_file *pack;
    const char *base_pack;         // Where --iwad gives none. The last module's wins.
    const char *base_pack_advice;  // What to say if that is not installed.
    const char *stoa_campaigns[4]; // Those of `stock_pack` to offer: "campaigns/main.yaml".
    const stoa_campaign_kind *campaign_kinds;

    const stoa_input_action *input_actions;
    const stoa_setting *settings;
    const stoa_module_command *console_commands;
    const stoa_hud_layer *hud_layers;
    stoa_play_hooks play;

    const stoa_cli_command *cli_commands;
    const stoa_cli_option *cli_options;
    // Applies its options to the game that the command line asks for. It may set the map, tour,
    // kind, seed and variant. A failure is bad usage.
    bool (*choose_game)(const stoa_app *app, stoa_scenario *start, stoa_error *err);

    const stoa_bot_desc *bot; // The last module's wins.

    // For the states of actors and weapons, and for triggers. Each replaces an earlier one of its
    // name, and unless it has a context, its context is the session.
    const stoa_action_def *actions;

    // As `pack`, for a module that many games share. Its files join the built-in pack, under the
    // base pack. Its actors are loaded only for levels that have them, and saves do not name it.
    const stoa_embedded_file *stock_pack;
    // The key that old campaign files, saves and demos have for `tour`. The last module's wins.
    const char *tour_formerly;
    // Every player begins with these, at their `.defaults`, unless the player's actor has them.
    const stoa_type *player_components[STOA_MAX_CARRIED];

    // As a player arrives, at the start or later, and for each once a save has been restored.
    void (*set_up_player)(stoa_session *session, stoa_entity player);

    // For a module that the packs make, such as one of scripts. It is called for each level, once
    // the actors' files are read and before there is a world. *loaded starts as {0}.
    bool (*load)(stoa_session *session, stoa_loaded_module *loaded, stoa_error *err);
} stoa_module;

struct stoa_loaded_module {
    // If it has a name, it joins the game's modules for this level, after all the others. It may
    // have what concerns a level, and input actions, console commands and HUD layers. Its buttons
    // get only keys that are free, and the settings file calls them MODULE.NAME.
    stoa_module module;
    void *state;                  // For stoa_session_state.
    void (*release)(void *state); // After the world has gone, even if `load` failed. May be NULL.
    uint64_t digest;              // Of what it has read. Demos and servers compare it.
};

typedef enum stoa_name_use {
    STOA_NAME_OF_PRESENTER, // A HUD layer, or any system that play adds.
    STOA_NAME_OF_INPUT_ACTION,
    STOA_NAME_OF_CONSOLE_COMMAND,
} stoa_name_use;

// For `load`, which can then say where in its files the fault is: fails if the program has that
// name.
bool stoa_check_loaded_name(const stoa_session *session, stoa_name_use use, const char *name,
                            stoa_error *err);

// The `state` that a module has loaded for the level, or NULL.
void *stoa_session_state(const stoa_session *session, const char *module);

typedef struct stoa_app_desc {
    const char *name;    // Of the program and its data folder: letters, digits, `_` and `-`.
    const char *title;   // In the window and the menu. NULL means the name.
    const char *version; // For --version. NULL means Stoa's.
    stoa_module modules[STOA_MAX_MODULES];
} stoa_app_desc;

// Does what the command line says, and returns the exit status: 0 done, 1 bad input, 2 bad usage.
// Unlike the rest of Stoa, it prints and handles signals, so call it once, from main.
int stoa_app_main(int argc, char **argv, const stoa_app_desc *desc);

// The value of a module's option: "" if it takes none, and NULL if it is not given.
const char *stoa_app_option(const stoa_app *app, const char *name);

// The game that the command line asks for.
stoa_scenario stoa_app_scenario(const stoa_app *app);

// False if a demo is recorded or replayed, or --input plays.
bool stoa_app_is_played_by_hand(const stoa_app *app);

typedef struct stoa_data_path {
    char folder[3800], file[4096];
} stoa_data_path;

// Finds a file in the program's data folder, as XDG places it. It makes no folder.
bool stoa_find_data_path(const char *name, stoa_data_path *where, stoa_error *err);

typedef struct stoa_safe_text {
    char text[4096];
} stoa_safe_text;

// A user's text, fit to print: each control character, or byte that is not UTF-8, becomes \xNN.
stoa_safe_text stoa_escape_text(const char *text);

STOA_END_DECLS
