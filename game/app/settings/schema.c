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

// It is listed after the other actions of the player's body.
bool schema_add_action(settings_schema *schema, const stoa_input_action *given, stoa_error *err) {
    uint8_t action = (uint8_t)(STOA_ACTION_BUTTON_1 + schema->button_count++);
    for (size_t i = 0; i < sizeof given->keys / sizeof *given->keys && given->keys[i]; i++) {
        stoa_key key = stoa_key_named(given->keys[i]);
        if (!key)
            return stoa_fail(err, STOA_ERR_NOT_FOUND,
                             "the action %s: there is no key called \"%s\"", given->name,
                             given->keys[i]);
        schema->keys[key] = action;
    }
    size_t at = 0;
    while (schema->actions[at].action < STOA_ACTION_GAME) at++;
    memmove(&schema->actions[at + 1], &schema->actions[at],
            (MOST_ACTIONS - at - 1) * sizeof(action_info));
    schema->actions[at] = (action_info){action, given->name, given->label};
    return true;
}

void schema_add_defaults(const settings_schema *schema, settings *usual) {
    for (uint32_t id = SETTING_COUNT; id < schema->setting_count; id++)
        usual->values[id] = schema->initial[id];
    for (stoa_key key = 0; key < STOA_KEY_COUNT; key++)
        if (schema->keys[key]) usual->actions[key] = schema->keys[key];
}
