// Typing a line of chat.
#include "play/play.h"

#include <stoa/utf8.h>

#include <string.h>

static void edit(play_online *online, const stoa_display_event *event) {
    char *typed = online->typed;
    size_t length = strlen(typed);
    if (event->kind == STOA_DISPLAY_TEXT) {
        if (length + 4 < sizeof online->typed) // The longest character.
            typed[length + stoa_utf8_put(event->character, typed + length)] = '\0';
    } else if (event->key == STOA_KEY_BACKSPACE) {
        while (length && (typed[--length] & 0xc0) == 0x80) continue;
        typed[length] = '\0';
    } else if (event->key == STOA_KEY_ENTER || event->key == STOA_KEY_KEYPAD_ENTER) {
        stoa_client_say(online->client, typed);
        online->chatting = false;
    } else if (event->key == STOA_KEY_ESCAPE) {
        online->chatting = false;
    }
    if (!online->chatting) *typed = '\0';
}

bool online_respond(stoa_play *state, const stoa_display_event *event, uint8_t action) {
    play_online *online = &state->online;
    if (!state->game->is_replica || stoa_menu_is_open(state->menu.pages) ||
        stoa_console_is_open(state->console))
        return false;
    bool pressed = event->kind == STOA_DISPLAY_KEY_DOWN;
    if (!online->chatting) {
        if (pressed && action == HOTKEY_SCORES) online->shows_scores = !online->shows_scores;
        online->chatting = online->opening_chat = pressed && action == HOTKEY_CHAT;
        if (online->chatting) stoa_controls_let_go(state->controls);
        return pressed && (action == HOTKEY_SCORES || action == HOTKEY_CHAT);
    }
    if (event->kind == STOA_DISPLAY_KEY_UP) online->opening_chat = false;
    if (!pressed && event->kind != STOA_DISPLAY_KEY_REPEAT && event->kind != STOA_DISPLAY_TEXT)
        return event->kind == STOA_DISPLAY_TILT;
    bool is_own_character = online->opening_chat && event->kind == STOA_DISPLAY_TEXT;
    online->opening_chat = false;
    pthread_mutex_lock(&online->mutex);
    if (!is_own_character) edit(online, event);
    pthread_mutex_unlock(&online->mutex);
    return true;
}
