// bind and setting.
#include "console/console.h"
#include "play/play.h"

#include <stoa/text.h>

#include <string.h>

static void print_binding(const stoa_play *state, const action_info *info) {
    stoa_console_print(state->console, "%-16s %s", info->name,
                       settings_keys_text(&state->chosen, info->action).text);
}

bool run_bind(void *context, const stoa_words *words, stoa_error *err) {
    stoa_play *state = context;
    if (words->count == 1) {
        for (const action_info *info = actions_of(&state->chosen); info->name; info++)
            print_binding(state, info);
        return true;
    }
    stoa_key key = stoa_key_named(words->word[1]);
    if (!key)
        return stoa_fail(err, STOA_ERR_NOT_FOUND, "there is no key called \"%s\"", words->word[1]);
    if (words->count == 3) {
        const action_info *named = action_named(&state->chosen, words->word[2]);
        if (!named && !stoa_same_name(words->word[2], "none"))
            return stoa_fail(err, STOA_ERR_NOT_FOUND,
                             "there is no action \"%s\"; `bind` lists them", words->word[2]);
        state->chosen.actions[key] = named ? named->action : STOA_ACTION_NONE;
    }
    const action_info *info = actions_of(&state->chosen);
    while (info->name && info->action != state->chosen.actions[key]) info++;
    stoa_console_print(state->console, "%s: %s", stoa_key_name(key).text,
                       info->name ? info->name : "none");
    return apply_settings(state, err);
}

void complete_bind(void *context, const stoa_words *words, stoa_completions *offers) {
    const stoa_play *state = context;
    for (stoa_key key = 1; words->count == 2 && key < STOA_KEY_COUNT; key++)
        if (strncmp(stoa_key_name(key).text, "key_", 4) != 0)
            stoa_complete(offers, stoa_key_name(key).text);
    if (words->count != 3) return;
    for (const action_info *info = actions_of(&state->chosen); info->name; info++)
        stoa_complete(offers, info->name);
    stoa_complete(offers, "none");
}

static void print_setting(const stoa_play *state, setting_id id) {
    stoa_console_print(state->console, "%-22s %s", settings_name_text(&state->chosen, id).text,
                       settings_value_text(&state->chosen, id).text);
}

bool run_setting(void *context, const stoa_words *words, stoa_error *err) {
    stoa_play *state = context;
    if (words->count == 1) {
        for (setting_id id = 0; id < setting_count(&state->chosen); id++) print_setting(state, id);
        return true;
    }
    setting_id id;
    if (!settings_find(&state->chosen, words->word[1], &id))
        return stoa_fail(err, STOA_ERR_NOT_FOUND,
                         "there is no setting \"%s\"; `setting` lists them", words->word[1]);
    stoa_yaml_node value = {.file = TYPED_YAML, .line = 1, .text = words->word[2]};
    if (words->count == 3 && !settings_read_value(&state->chosen, id, &value, err))
        return forget_typed_place(err);
    print_setting(state, id);
    return apply_settings(state, err);
}

void complete_setting(void *context, const stoa_words *words, stoa_completions *offers) {
    const stoa_play *state = context;
    for (setting_id id = 0; words->count == 2 && id < setting_count(&state->chosen); id++)
        stoa_complete(offers, settings_name_text(&state->chosen, id).text);
    setting_id id;
    if (words->count != 3 || !settings_find(&state->chosen, words->word[1], &id)) return;
    for (const char *const *choice = setting_of(&state->chosen, id)->choices; choice && *choice;
         choice++)
        stoa_complete(offers, *choice);
}
