// The list of keys, as they are bound now.
#include "play/hud.h"

#include <string.h>

typedef struct help_row {
    const char *label;
    uint8_t actions[4];
} help_row;

static const help_row rows[] = {
    {"move",
     {STOA_ACTION_FORWARD, STOA_ACTION_STEP_LEFT, STOA_ACTION_BACK, STOA_ACTION_STEP_RIGHT}},
    {"turn", {STOA_ACTION_TURN_LEFT, STOA_ACTION_TURN_RIGHT}},
    {"fire, use, jump", {STOA_ACTION_FIRE, STOA_ACTION_USE, STOA_ACTION_JUMP}},
    {"swim up, down", {STOA_ACTION_JUMP, STOA_ACTION_SINK}},
    {"run, keep running", {STOA_ACTION_RUN, STOA_ACTION_TOGGLE_RUN}},
    {"map, follow or pan", {HOTKEY_AUTOMAP, HOTKEY_FOLLOW}},
    {"zoom the map", {HOTKEY_ZOOM_IN, HOTKEY_ZOOM_OUT}},
    {"pass through walls", {STOA_ACTION_TOGGLE_GHOST}},
    {"previous, next map", {HOTKEY_PREVIOUS_MAP, HOTKEY_NEXT_MAP}},
    {"pause, step, step back", {HOTKEY_PAUSE, HOTKEY_STEP, HOTKEY_STEP_BACK}},
    {"rewind, forward", {HOTKEY_SCRUB_BACK, HOTKEY_SCRUB_FORWARD}},
    {"quick save, load", {HOTKEY_QUICK_SAVE, HOTKEY_QUICK_LOAD}},
    {"frame rate, timeline", {HOTKEY_FRAME_RATE, HOTKEY_TIMELINE}},
    {"mipmaps, view mode", {HOTKEY_MIPMAPS, HOTKEY_NEXT_VIEW}},
    {"chat, scores", {HOTKEY_CHAT, HOTKEY_SCORES}},
    {"console, inspector", {HOTKEY_CONSOLE, HOTKEY_INSPECTOR}},
    {"full screen, screenshot", {HOTKEY_FULL_SCREEN, HOTKEY_SCREENSHOT}},
    {"these keys", {HOTKEY_HELP}},
    {"menu", {HOTKEY_MENU}},
};
_Static_assert(sizeof rows / sizeof *rows + MOST_BUTTONS <= MOST_HELP_ROWS,
               "the HUD must hold every row");

// The first key of each of the row's actions.
static setting_text keys_of(const help_row *row, const settings *chosen) {
    setting_text line = {""};
    for (size_t i = 0; i < sizeof row->actions && row->actions[i]; i++) {
        setting_text keys = settings_keys_text(chosen, row->actions[i]);
        if (!*keys.text) keys = (setting_text){"none"};
        size_t used = strlen(line.text);
        snprintf(line.text + used, sizeof line.text - used, "%s%.*s", i ? ", " : "",
                 (int)strcspn(keys.text, ","), keys.text);
    }
    return line;
}

static bool is_offered(const settings *chosen, uint8_t action) {
    const action_info *info = actions_of(chosen);
    while (info->name && info->action != action) info++;
    return info->name;
}

void hud_list_keys(hud *overlay, const settings *chosen, bool in_tour) {
    overlay->use_key = keys_of(&(help_row){.actions = {STOA_ACTION_USE}}, chosen);
    overlay->help_rows = 0;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        uint8_t first = rows[i].actions[0];
        if (is_tour_action(first) && !(in_tour && is_offered(chosen, first))) continue;
        overlay->key_help[overlay->help_rows++] =
            (struct key_help){keys_of(&rows[i], chosen), rows[i].label};
    }
    for (const action_info *info = actions_of(chosen); info->name; info++)
        if (info->action == STOA_ACTION_USE_ITEM ||
            (info->action >= STOA_ACTION_BUTTON_1 && info->action <= STOA_ACTION_BUTTON_32))
            overlay->key_help[overlay->help_rows++] = (struct key_help){
                keys_of(&(help_row){.actions = {info->action}}, chosen), info->label};
}
