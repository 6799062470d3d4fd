// Typing a line.
#include "state.h"

#include <stoa/private/line_editor.h>

#include <stdio.h>
#include <string.h>

enum {
    SCROLL_LINES = 4
};

// A copy of what the drawing thread reads, so that it is changed without the lock.
typedef struct editor {
    stoa__line line;
    stoa_line_editor typing; // Of that line.
    int scrolled;            // Lines up.
} editor;

static void recall(stoa_console *console, editor *edit, bool older) {
    uint64_t age = console->entered - console->recalled;
    if (older ? !console->recalled || age == STOA__HISTORY_LINES : !age) return;
    if (!age) console->draft = edit->line;
    console->recalled = older ? console->recalled - 1 : console->recalled + 1;
    edit->line = console->recalled == console->entered
                     ? console->draft
                     : console->history[console->recalled % STOA__HISTORY_LINES];
    edit->typing.cursor = strlen(edit->line.text);
}

static void complete(stoa_console *console, editor *edit) {
    stoa__line typed = edit->line;
    typed.text[edit->typing.cursor] = '\0';
    stoa__console_complete(console, &typed);
    stoa_line_replace(&edit->typing, 0, edit->typing.cursor, typed.text);
}

static void press(stoa_console *console, editor *edit, stoa_key key) {
    const char *text = edit->line.text;
    switch (key) {
    case STOA_KEY_ENTER:
    case STOA_KEY_KEYPAD_ENTER:
        if (text[strspn(text, " ")]) stoa_console_enter(console, text);
        stoa_line_replace(&edit->typing, 0, strlen(text), "");
        break;
    case STOA_KEY_ESCAPE: console->open = false; break;
    case STOA_KEY_TAB: complete(console, edit); break;
    case STOA_KEY_UP:
    case STOA_KEY_DOWN: recall(console, edit, key == STOA_KEY_UP); break;
    case STOA_KEY_PAGE_UP:
    case STOA_KEY_WHEEL_UP: edit->scrolled = SCROLL_LINES; break;
    case STOA_KEY_PAGE_DOWN:
    case STOA_KEY_WHEEL_DOWN: edit->scrolled = -SCROLL_LINES; break;
    default: break;
    }
}

static void edit_line(stoa_console *console, const stoa_display_event *event) {
    editor edit = {.line = console->edited};
    edit.typing = (stoa_line_editor){
        .text = edit.line.text, .size = sizeof edit.line.text, .cursor = console->cursor};
    if (!stoa_line_respond(&edit.typing, event)) press(console, &edit, event->key);
    pthread_mutex_lock(&console->lock);
    console->edited = edit.line;
    console->cursor = edit.typing.cursor;
    int scroll = (int)console->scroll + edit.scrolled;
    if (scroll <= 0 || stoa__console_logged(console, (uint32_t)scroll))
        console->scroll = scroll < 0 ? 0 : (uint32_t)scroll;
    pthread_mutex_unlock(&console->lock);
}

bool stoa_console_respond(stoa_console *console, const stoa_display_event *event, bool toggles) {
    bool pressed = event->kind == STOA_DISPLAY_KEY_DOWN || event->kind == STOA_DISPLAY_KEY_REPEAT;
    bool is_toggle_text = console->after_toggle && event->kind == STOA_DISPLAY_TEXT;
    console->after_toggle = pressed && toggles;
    if (event->kind == STOA_DISPLAY_KEY_DOWN && toggles) console->open = !console->open;
    if (console->after_toggle || is_toggle_text) return true;
    if (!console->open) return false;
    if (pressed || event->kind == STOA_DISPLAY_TEXT) edit_line(console, event);
    return event->kind != STOA_DISPLAY_QUIT && event->kind != STOA_DISPLAY_FOCUS_LOST &&
           event->kind != STOA_DISPLAY_FOCUS_GAINED;
}
