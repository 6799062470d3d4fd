// What a module sees of play.
#include "play/play.h"

#include <stoa/text.h>

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

const stoa_app *stoa_play_app(const stoa_play *play) {
    return play->given;
}

stoa_session *stoa_play_session(const stoa_play *play) {
    return play->game;
}

void *stoa_play_state(const stoa_play *play, const char *module) {
    const registry *all = play->given->modules;
    for (uint32_t i = 0; i < all->module_count; i++)
        if (stoa_same_name(all->modules[i].name, module)) return play->modules.states[i];
    return NULL;
}

// The menu changes `chosen` while the engines run, but never `applied`.
int32_t stoa_play_setting(const stoa_play *play, const char *name) {
    setting_id id;
    return settings_find(&play->applied, name, &id) ? play->applied.values[id] : 0;
}

stoa_play *stoa_menu_play(const stoa_menu *menu) {
    return ((const stoa_game_menu *)stoa_menu_context(menu))->context;
}

stoa_play_status stoa_play_status_of(const stoa_play *play) {
    return (stoa_play_status){.at_title = play->title.showing,
                              .paused = play->paused,
                              .in_terminal = play->given->terminal,
                              .display = play->display,
                              .runner = play->runner,
                              .is_offscreen = play->given->command != COMMAND_PLAY};
}

stoa_key_label stoa_play_key_of(const stoa_play *play, const char *action) {
    const action_info *info = action_named(&play->chosen, action);
    stoa_key_label label = {""};
    if (!info) return label;
    setting_text keys = settings_keys_text(&play->chosen, info->action);
    snprintf(label.text, sizeof label.text, "%.*s", (int)strcspn(keys.text, ","), keys.text);
    for (char *gap = label.text; (gap = strchr(gap, '_'));) *gap = ' ';
    *label.text = (char)toupper((unsigned char)*label.text);
    return label;
}

bool stoa_play_is_bound(const stoa_play *play, stoa_key key, const char *action) {
    const action_info *info = action_named(&play->chosen, action);
    return info && (unsigned)key < STOA_KEY_COUNT && play->chosen.actions[key] == info->action;
}

void stoa_play_start(stoa_play *play, const stoa_scenario *start) {
    const options *given = play->given;
    stoa_scenario *asked = &play->menu.new_game;
    *asked = *start;
    if (!asked->skill) asked->skill = given->skill;
    asked->no_monsters |= given->no_monsters;
    asked->fast_monsters |= given->fast_monsters;
    asked->monsters_respawn |= given->monsters_respawn;
    if (!*asked->variant) memcpy(asked->variant, given->chosen.variant, sizeof asked->variant);
    play_ask(play, ACTION_NEW_GAME);
}

void stoa_play_defer(stoa_play *play, bool (*run)(stoa_play *, stoa_error *)) {
    play->modules.deferred = run;
    play_ask(play, ACTION_DEFERRED);
}

void stoa_play_say(stoa_play *play, const char *format, ...) {
    char message[sizeof(stoa_safe_text)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    hud_say(&play->overlay, "%s", message);
}
