// The settings and actions that modules add to the built-in ones.
#include "settings/settings.h"

#include <stoa/text.h>

#include <string.h>

_Static_assert(STOA_ACTION_BUTTON_32 < STOA_ACTION_GAME, "buttons are the body's actions");

void schema_begin(settings_schema *schema) {
    *schema = (settings_schema){.setting_count = SETTING_COUNT};
    memcpy(schema->settings, setting_table, sizeof setting_table);
    for (size_t i = 0; action_table[i].name; i++) schema->actions[i] = action_table[i];
}

static bool is_taken(const settings_schema *schema, const char *section, const char *key) {
    for (uint32_t id = 0; id < schema->setting_count; id++)
        if (stoa_same_name(schema->settings[id].section, section) &&
            (id < SETTING_COUNT || stoa_same_name(schema->settings[id].key, key)))
            return true;
    return stoa_same_name(section, "version") || stoa_same_name(section, "bindings");
}

bool schema_add_setting(settings_schema *schema, const char *module, const stoa_setting *given,
                        stoa_error *err) {
    int32_t low = given->choices ? 0 : given->low, high = given->choices ? -1 : given->high;
    while (given->choices && given->choices[high + 1]) high++;
    if (!given->label || given->initial < low || given->initial > high || given->step < 0)
        return stoa_fail(err, STOA_ERR_USAGE,
                         "the setting %s needs a `label`, and an `initial` value in its range",
                         given->name);
    if (is_taken(schema, module, given->name))
        return stoa_fail(err, STOA_ERR_USAGE, "the settings file has another use for %s.%s", module,
                         given->name);
    if (schema->setting_count == MOST_SETTINGS)
        return stoa_fail(err, STOA_ERR_LIMIT, "the modules may add at most %d settings",
                         MOST_SETTINGS - SETTING_COUNT);
    schema->initial[schema->setting_count] = given->initial;
    schema->settings[schema->setting_count++] =
        (setting_info){module,
                       given->name,
                       given->label,
                       given->choices,
                       given->low,
                       given->high,
                       .step = given->step ? given->step : 1};
    return true;
}

static const uint8_t control_actions[] = {
    [STOA_CONTROL_USE_ITEM] = STOA_ACTION_USE_ITEM,
    [STOA_CONTROL_NOCLIP] = STOA_ACTION_TOGGLE_GHOST,
    [STOA_CONTROL_PREVIOUS_MAP] = HOTKEY_PREVIOUS_MAP,
    [STOA_CONTROL_NEXT_MAP] = HOTKEY_NEXT_MAP,
    [STOA_CONTROL_MIPMAPS] = HOTKEY_MIPMAPS,
    [STOA_CONTROL_NEXT_VIEW] = HOTKEY_NEXT_VIEW,
};

// A tour's go last, and the others after the other actions of the player's body.
static bool list_action(settings_schema *schema, action_info added, stoa_error *err) {
    size_t count = 0, at = 0;
    for (; schema->actions[count].name; count++)
        if (schema->actions[count].action == added.action)
            return stoa_fail(err, STOA_ERR_USAGE, "the actions %s and %s have the same `control`",
                             schema->actions[count].name, added.name);
    while (at < count &&
           (is_tour_action(added.action) || schema->actions[at].action < STOA_ACTION_GAME))
        at++;
    memmove(&schema->actions[at + 1], &schema->actions[at], (count - at) * sizeof added);
    schema->actions[at] = added;
    return true;
}

// A button's bit is its place among all the added actions.
bool schema_add_action(settings_schema *schema, const stoa_input_action *given, stoa_error *err) {
    if ((size_t)given->control >= sizeof control_actions)
        return stoa_fail(err, STOA_ERR_USAGE, "the action %s has no known `control`", given->name);
    uint8_t button = (uint8_t)(STOA_ACTION_BUTTON_1 + schema->added_actions++);
    uint8_t action = given->control ? control_actions[given->control] : button;
    for (size_t i = 0; i < sizeof given->keys / sizeof *given->keys && given->keys[i]; i++) {
        stoa_key key = stoa_key_named(given->keys[i]);
        if (!key)
            return stoa_fail(err, STOA_ERR_NOT_FOUND,
                             "the action %s: there is no key called \"%s\"", given->name,
                             given->keys[i]);
        schema->keys[key] = action;
    }
    return list_action(schema, (action_info){action, given->name, given->label}, err);
}

void schema_add_defaults(const settings_schema *schema, settings *usual) {
    for (uint32_t id = SETTING_COUNT; id < schema->setting_count; id++)
        usual->values[id] = schema->initial[id];
    for (stoa_key key = 0; key < STOA_KEY_COUNT; key++)
        if (schema->keys[key]) usual->actions[key] = schema->keys[key];
}
