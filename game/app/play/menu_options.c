// The settings and then the key bindings, as the menu's list of options.
#include "play/play.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

// The file takes wider ranges, at whose ends the menu could no longer be used.
static const struct shown_setting {
    const char *group;
    setting_id id;
    int32_t low, high; // Of a number.
    bool is_slider;
} shown[] = {
    {"Video", SETTING_FULL_SCREEN, 0, 0, false},
    {"Video", SETTING_PIXEL_SCALE, 1, 4, false},
    {"Video", SETTING_FOV, 60, 120, true},
    {"Video", SETTING_MAX_FPS, 0, 360, false},
    {"Video", SETTING_DYNAMIC_LIGHTS, 0, 0, false},
    {"Video", SETTING_SHOT_MARKS, 0, 0, false},
    {"Video", SETTING_MIPMAPS, 0, 0, false},
    {"Video", SETTING_LAYOUT, 0, 0, false},
    {"Sound", SETTING_EFFECTS_VOLUME, 0, 100, true},
    {"Sound", SETTING_MUSIC_VOLUME, 0, 100, true},
    {"Mouse", SETTING_MOUSE_SENSITIVITY, 10, 400, true},
    {"Mouse", SETTING_MOUSE_VERTICAL, 0, 0, false},
    {"Gamepad", SETTING_PAD_SENSITIVITY, 10, 300, true},
    {"Gamepad", SETTING_PAD_VERTICAL, 0, 0, false},
    {"Gamepad", SETTING_DEAD_ZONE, 0, 60, true},
    {"Game", SETTING_REWIND_SECONDS, 0, 600, false},
    {"Keys", SETTING_ALWAYS_RUN, 0, 0, false},
};
enum {
    SHOWN_COUNT = sizeof shown / sizeof *shown
};

static uint32_t row_count(const stoa_play *state) {
    return SHOWN_COUNT + setting_count(&state->chosen) - SETTING_COUNT;
}

// The modules' settings come before the last row, which begins the group of the keys.
static struct shown_setting row_at(const stoa_play *state, uint32_t index) {
    if (index < SHOWN_COUNT - 1) return shown[index];
    if (index == row_count(state) - 1) return shown[SHOWN_COUNT - 1];
    setting_id id = SETTING_COUNT + index - (SHOWN_COUNT - 1);
    return (struct shown_setting){"Game", id, .low = 0};
}

// "left_shift, w" becomes "Left shift, W".
static setting_text readable(setting_text value) {
    for (char *at = value.text; *at; at++) {
        if (at == value.text || (at > value.text + 1 && at[-2] == ','))
            *at = (char)toupper((unsigned char)*at);
        if (*at == '_') *at = ' ';
    }
    return value;
}

static void describe_setting(stoa_play *state, const struct shown_setting *row,
                             stoa_menu_option *out) {
    const setting_info *info = setting_of(&state->chosen, row->id);
    int32_t value = state->chosen.values[row->id];
    setting_text text = settings_value_text(&state->chosen, row->id);
    if (!value && info->zero) snprintf(text.text, sizeof text.text, "%s", info->zero);
    state->menu.value = readable(text);
    *out = (stoa_menu_option){row->group, info->label, state->menu.value.text,
                              .is_slider = row->is_slider};
    if (row->is_slider)
        out->fraction =
            fminf(fmaxf((float)(value - row->low) / (float)(row->high - row->low), 0), 1);
}

static bool tell_option(void *context, uint32_t index, stoa_menu_option *out) {
    stoa_play *state = context;
    if (index < row_count(state)) {
        struct shown_setting row = row_at(state, index);
        describe_setting(state, &row, out);
        return true;
    }
    const action_info *action = actions_of(&state->chosen);
    for (index -= row_count(state); index && action->name; index--) action++;
    if (!action->name) return false;
    state->menu.value = readable(settings_keys_text(&state->chosen, action->action));
    *out = (stoa_menu_option){"Keys", action->label, state->menu.value.text, .is_binding = true};
    return true;
}

static void step_option(void *context, uint32_t index, int direction) {
    stoa_play *state = context;
    struct shown_setting row = row_at(state, index);
    int32_t value = state->chosen.values[row.id];
    if (row.high && (direction > 0 ? value >= row.high : value <= row.low)) return;
    settings_step(&state->chosen, row.id, direction);
    play_ask(state, ACTION_APPLY_SETTINGS);
}

static void slide_option(void *context, uint32_t index, float fraction) {
    stoa_play *state = context;
    struct shown_setting row = row_at(state, index);
    int32_t step = setting_table[row.id].step;
    float steps = fraction * (float)(row.high - row.low) / (float)step;
    state->chosen.values[row.id] = row.low + step * (int32_t)lroundf(steps);
    play_ask(state, ACTION_APPLY_SETTINGS);
}

static void bind_key(void *context, uint32_t index, stoa_key key) {
    stoa_play *state = context;
    uint8_t action = actions_of(&state->chosen)[index - row_count(state)].action;
    if (key == STOA_KEY_NONE)
        settings_unbind(&state->chosen, action);
    else
        state->chosen.actions[key] = action;
    play_ask(state, ACTION_APPLY_SETTINGS);
}

static void reset_options(void *context) {
    stoa_play *state = context;
    state->chosen = settings_defaults(state->chosen.schema);
    play_ask(state, ACTION_APPLY_SETTINGS);
}

void menu_offer_options(stoa_game_menu *table) {
    table->option = tell_option;
    table->step_option = step_option;
    table->slide_option = slide_option;
    table->bind = bind_key;
    table->reset_options = reset_options;
}
