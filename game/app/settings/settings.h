// The player's settings and key bindings. A menu or the console lists them from the two tables,
// changes a copy, and hands it to the game. The defaults are in assets/settings.yaml.
#pragma once

#include <stoa/app.h>
#include <stoa/bindings.h>
#include <stoa/yaml.h>

// clang-format off
typedef enum setting_id {
    SETTING_WIDTH, SETTING_HEIGHT, SETTING_FULL_SCREEN, SETTING_PIXEL_SCALE, SETTING_FOV,
    SETTING_MAX_FPS, SETTING_DYNAMIC_LIGHTS, SETTING_SHOT_MARKS, SETTING_MIPMAPS, SETTING_LAYOUT,
    SETTING_EFFECTS_VOLUME, SETTING_MUSIC_VOLUME,
    SETTING_MOUSE_SENSITIVITY, SETTING_MOUSE_VERTICAL,
    SETTING_PAD_SENSITIVITY, SETTING_PAD_VERTICAL, SETTING_DEAD_ZONE,
    SETTING_ALWAYS_RUN, SETTING_REWIND_SECONDS, SETTING_REWIND_MEGABYTES,
    SETTING_COUNT // Those of modules follow.
} setting_id;

// The actions that belong to the program, after those of the player's body in stoa_action.
typedef enum hotkey {
    HOTKEY_PAUSE = STOA_ACTION_GAME, HOTKEY_STEP, HOTKEY_QUICK_SAVE, HOTKEY_QUICK_LOAD,
    HOTKEY_PREVIOUS_MAP, HOTKEY_NEXT_MAP, HOTKEY_CONSOLE, HOTKEY_HELP, HOTKEY_FRAME_RATE,
    HOTKEY_AUTOMAP, HOTKEY_FOLLOW, HOTKEY_ZOOM_IN, HOTKEY_ZOOM_OUT,
    HOTKEY_TIMELINE, HOTKEY_MIPMAPS, HOTKEY_NEXT_VIEW, HOTKEY_FULL_SCREEN, HOTKEY_MENU,
    HOTKEY_SCREENSHOT, HOTKEY_CHAT, HOTKEY_SCORES,
    HOTKEY_SCRUB_BACK, HOTKEY_SCRUB_FORWARD, HOTKEY_STEP_BACK, HOTKEY_INSPECTOR,
} hotkey;

enum { MIPMAPS_OFF, MIPMAPS_ON, MIPMAPS_AUTO };
enum { VERTICAL_OFF, VERTICAL_NORMAL, VERTICAL_INVERTED };
// clang-format on

enum {
    MOST_SETTINGS = SETTING_COUNT + 32,
    MOST_BUTTONS = STOA_ACTION_BUTTON_32 - STOA_ACTION_BUTTON_1 + 1,
    MOST_ACTIONS = 128,
};

typedef struct settings {
    const struct settings_schema *schema; // NULL if there are only the built-in ones.
    int32_t values[MOST_SETTINGS];        // A number, or the index of a choice.
    uint8_t actions[STOA_KEY_COUNT];      // By key: a stoa_action or a hotkey. Assign to rebind.
} settings;

typedef struct setting_info {
    const char *section, *key; // In the file.
    const char *label;
    const char *const *choices; // Ends in NULL. Without them, it is a whole number:
    int32_t low, high, step;
    const char *zero; // What 0 means, or NULL.
} setting_info;
extern const setting_info setting_table[SETTING_COUNT];

typedef struct action_info {
    uint8_t action;
    const char *name, *label;
} action_info;
extern const action_info action_table[]; // Ends with a NULL name.

// The two tables, with what modules add.
typedef struct settings_schema {
    setting_info settings[MOST_SETTINGS];
    int32_t initial[MOST_SETTINGS];
    uint32_t setting_count, added_actions;
    action_info actions[MOST_ACTIONS];
    uint8_t keys[STOA_KEY_COUNT]; // The added actions that they are bound to at first.
} settings_schema;

// schema.c. It borrows what is added. The caller keeps to MOST_BUTTONS.
void schema_begin(settings_schema *schema);
bool schema_add_setting(settings_schema *schema, const char *module, const stoa_setting *given,
                        stoa_error *err);
bool schema_add_action(settings_schema *schema, const stoa_input_action *given, stoa_error *err);
void schema_add_defaults(const settings_schema *schema, settings *usual);

// settings.c

uint32_t setting_count(const settings *chosen);
const setting_info *setting_of(const settings *chosen, setting_id id);
const action_info *actions_of(const settings *chosen);

// By "SECTION.KEY", in any letter case.
bool settings_find(const settings *chosen, const char *name, setting_id *id);

// In any letter case. NULL if there is none.
const action_info *action_named(const settings *chosen, const char *name);
bool is_built_in_action(const char *name);

// See stoa_control.
bool is_tour_action(uint8_t action);

typedef struct setting_text {
    char text[256];
} setting_text;

// "SECTION.KEY"
setting_text settings_name_text(const settings *chosen, setting_id id);

// As in the file: "on", "80".
setting_text settings_value_text(const settings *chosen, setting_id id);

// "w, up", or "" if the action has no key. A list too long for the text is cut.
setting_text settings_keys_text(const settings *chosen, uint8_t action);

// One step up (1) or down (-1). Choices go round, and numbers stop at their ends.
void settings_step(settings *chosen, setting_id id, int direction);

void settings_unbind(settings *chosen, uint8_t action);

bool settings_equal(const settings *a, const settings *b);

stoa_bindings settings_bindings(const settings *chosen);

// file.c

#define SETTINGS_MAX_BYTES (1 << 20)

// schema may be NULL, as in the rest.
settings settings_defaults(const settings_schema *schema);

// Reads a value as the file spells it.
bool settings_read_value(settings *chosen, setting_id id, const stoa_yaml_node *node,
                         stoa_error *err);

// Lays a document over the settings. On failure, names the line.
bool settings_read(settings *chosen, const stoa_yaml_node *root, stoa_error *err);

// Lays a file's text over the settings. On failure, names the line and changes nothing.
bool settings_parse(settings *chosen, const char *path, const void *text, size_t size,
                    stoa_error *err);

// The text of a file, or NULL if there is no memory. Release it with free.
char *settings_print(const settings *chosen);

// The defaults, with whatever the file says over them. A missing file is no failure. A bad one
// leaves the defaults, and names its line.
bool settings_load(const settings_schema *schema, const char *path, settings *chosen,
                   stoa_error *err);

// save.c

// Puts what differs between before and after into the file, in one step, and leaves the rest of its
// text alone. So an option of the command line is not saved, and comments and an edit made
// meanwhile are kept. A bad file is left as it is.
bool settings_save(const char *path, const settings *before, const settings *after,
                   stoa_error *err);
