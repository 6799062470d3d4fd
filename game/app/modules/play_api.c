// What a module sees of play.
#include "play/play.h"

#include <stoa/text.h>

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

const stoa_app *stoa_play_app(const stoa_play *state) {
    return state->given;
}

stoa_session *stoa_play_session(const stoa_play *state) {
    return state->game;
}

void *stoa_play_state(const stoa_play *state, const char *module) {
    const registry *all = state->given->modules;
    for (uint32_t i = 0; i < all->module_count; i++)
        if (stoa_same_name(all->modules[i].name, module)) return state->modules.states[i];
    return NULL;
}

// The menu changes `chosen` while the engines run, but never `applied`.
int32_t stoa_play_setting(const stoa_play *state, const char *name) {
    setting_id id;
    return settings_find(&state->applied, name, &id) ? state->applied.values[id] : 0;
}

stoa_play *stoa_menu_play(const stoa_menu *menu) {
    return ((const stoa_game_menu *)stoa_menu_context(menu))->context;
}

stoa_play_status stoa_play_status_of(const stoa_play *state) {
    return (stoa_play_status){.at_title = state->title.showing,
                              .paused = state->paused,
                              .in_terminal = state->given->terminal,
                              .display = state->display,
                              .runner = state->runner};
}

stoa_key_label stoa_play_key_of(const stoa_play *state, const char *action) {
    const action_info *info = action_named(&state->chosen, action);
    stoa_key_label label = {""};
    if (!info) return label;
    setting_text keys = settings_keys_text(&state->chosen, info->action);
    snprintf(label.text, sizeof label.text, "%.*s", (int)strcspn(keys.text, ","), keys.text);
    for (char *gap = label.text; (gap = strchr(gap, '_'));) *gap = ' ';
    *label.text = (char)toupper((unsigned char)*label.text);
    return label;
}

bool stoa_play_is_bound(const stoa_play *state, stoa_key key, const char *action) {
    const action_info *info = action_named(&state->chosen, action);
    return info && (unsigned)key < STOA_KEY_COUNT && state->chosen.actions[key] == info->action;
}

void stoa_play_start(stoa_play *state, const stoa_scenario *start) {
    const options *given = state->given;
    stoa_scenario *asked = &state->menu.new_game;
    *asked = *start;
    if (!asked->skill) asked->skill = given->skill;
    asked->no_monsters |= given->no_monsters;
    if (!*asked->variant) memcpy(asked->variant, given->chosen.variant, sizeof asked->variant);
    play_ask(state, ACTION_NEW_GAME);
}

void stoa_play_defer(stoa_play *state, bool (*run)(stoa_play *, stoa_error *)) {
    state->modules.deferred = run;
    play_ask(state, ACTION_DEFERRED);
}

void stoa_play_say(stoa_play *state, const char *format, ...) {
    char message[sizeof(stoa_safe_text)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    hud_say(&state->overlay, "%s", message);
}
