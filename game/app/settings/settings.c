#include "settings/settings.h"

#include <stoa/text.h>

#include <stdio.h>
#include <string.h>

// At a sensitivity of 100.
#define MOUSE_SPEED 0.11f  // Degrees for each count.
#define STICK_SPEED 220.0f // Degrees a second.

uint32_t setting_count(const settings *chosen) {
    return chosen->schema ? chosen->schema->setting_count : SETTING_COUNT;
}

const setting_info *setting_of(const settings *chosen, setting_id id) {
    return chosen->schema ? &chosen->schema->settings[id] : &setting_table[id];
}

const action_info *actions_of(const settings *chosen) {
    return chosen->schema ? chosen->schema->actions : action_table;
}

setting_text settings_name_text(const settings *chosen, setting_id id) {
    setting_text name;
    snprintf(name.text, sizeof name.text, "%s.%s", setting_of(chosen, id)->section,
             setting_of(chosen, id)->key);
    return name;
}

bool settings_find(const settings *chosen, const char *name, setting_id *id) {
    for (*id = 0; *id < setting_count(chosen); ++*id)
        if (stoa_same_name(settings_name_text(chosen, *id).text, name)) return true;
    return false;
}

const action_info *action_named(const settings *chosen, const char *name) {
    for (const action_info *info = actions_of(chosen); info->name; info++)
        if (stoa_same_name(info->name, name)) return info;
    return NULL;
}

bool is_built_in_action(const char *name) {
    return action_named(&(settings){0}, name) || stoa_same_name(name, "none");
}

bool is_tour_action(uint8_t action) {
    return action == STOA_ACTION_TOGGLE_GHOST || action == HOTKEY_PREVIOUS_MAP ||
           action == HOTKEY_NEXT_MAP || action == HOTKEY_MIPMAPS || action == HOTKEY_NEXT_VIEW;
}

setting_text settings_value_text(const settings *chosen, setting_id id) {
    setting_text value;
    if (setting_of(chosen, id)->choices)
        snprintf(value.text, sizeof value.text, "%s",
                 setting_of(chosen, id)->choices[chosen->values[id]]);
    else
        snprintf(value.text, sizeof value.text, "%d", chosen->values[id]);
    return value;
}

setting_text settings_keys_text(const settings *chosen, uint8_t action) {
    setting_text keys = {""};
    for (stoa_key key = 0; key < STOA_KEY_COUNT; key++) {
        if (chosen->actions[key] != action) continue;
        size_t used = strlen(keys.text);
        snprintf(keys.text + used, sizeof keys.text - used, "%s%s", used ? ", " : "",
                 stoa_key_name(key).text);
    }
    return keys;
}

void settings_step(settings *chosen, setting_id id, int direction) {
    const setting_info *info = setting_of(chosen, id);
    int32_t *value = &chosen->values[id];
    if (info->choices) {
        int32_t count = 1;
        while (info->choices[count]) count++;
        *value = (*value + count + direction) % count;
    } else {
        int64_t next = *value + (int64_t)direction * info->step;
        *value = next < info->low ? info->low : next > info->high ? info->high : (int32_t)next;
    }
}

void settings_unbind(settings *chosen, uint8_t action) {
    for (stoa_key key = 0; key < STOA_KEY_COUNT; key++)
        if (chosen->actions[key] == action) chosen->actions[key] = STOA_ACTION_NONE;
}

bool settings_equal(const settings *a, const settings *b) {
    return memcmp(a->values, b->values, sizeof a->values) == 0 &&
           memcmp(a->actions, b->actions, sizeof a->actions) == 0;
}

static stoa_vec2 look_speed(float usual, int32_t sensitivity, int32_t vertical) {
    float speed = usual * (float)sensitivity / 100;
    return (stoa_vec2){speed, vertical == VERTICAL_OFF      ? 0
                              : vertical == VERTICAL_NORMAL ? speed
                                                            : -speed};
}

stoa_bindings settings_bindings(const settings *chosen) {
    const int32_t *values = chosen->values;
    stoa_bindings bindings = {
        .mouse_speed = look_speed(MOUSE_SPEED, values[SETTING_MOUSE_SENSITIVITY],
                                  values[SETTING_MOUSE_VERTICAL]),
        .stick_speed =
            look_speed(STICK_SPEED, values[SETTING_PAD_SENSITIVITY], values[SETTING_PAD_VERTICAL]),
        .always_run = values[SETTING_ALWAYS_RUN]};
    bindings.stick_speed.y /= 2; // There is less to see up and down.
    memcpy(bindings.actions, chosen->actions, sizeof bindings.actions);
    return bindings;
}
