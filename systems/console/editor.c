// Typing a line.
#include "state.h"

#include <stoa/utf8.h>

#include <stdio.h>
#include <string.h>

enum {
    SCROLL_LINES = 4
};

// A copy of what the drawing thread reads, so that it is changed without the lock.
typedef struct editor {
    stoa__line line;
    size_t cursor;
    int scrolled; // Lines up.
} editor;

static size_t before_cursor(const editor *edit) {
    size_t at = edit->cursor;
    while (at && (edit->line.text[--at] & 0xc0) == 0x80) continue;
    return at;
}

static size_t after_cursor(const editor *edit) {
    const char *at = edit->line.text + edit->cursor;
    if (*at) stoa_utf8_next(&at);
    return (size_t)(at - edit->line.text);
}

// Puts text in place of a range, and the cursor after it, unless the line would not hold it.
static void replace(editor *edit, size_t from, size_t to, const char *text) {
    char *line = edit->line.text;
    size_t length = strlen(text), tail = strlen(line + to) + 1;
    if (from + length + tail > sizeof edit->line.text) return;
    memmove(line + from + length, line + to, tail);
    edit->cursor = (size_t)((char *)mempcpy(line + from, text, length) - line);
}

static void type(editor *edit, uint32_t character) {
    char bytes[5] = "";
    stoa_utf8_put(character, bytes);
    stoa__line printable;
    stoa__line_fill(&printable, bytes);
    replace(edit, edit->cursor, edit->cursor, printable.text);
}

static void recall(stoa_console *console, editor *edit, bool older) {
    uint64_t age = console->entered - console->recalled;
    if (older ? !console->recalled || age == STOA__HISTORY_LINES : !age) return;
    if (!age) console->draft = edit->line;
    console->recalled = older ? console->recalled - 1 : console->recalled + 1;
    edit->line = console->recalled == console->entered
                     ? console->draft
                     : console->history[console->recalled % STOA__HISTORY_LINES];
    edit->cursor = strlen(edit->line.text);
}

static void complete(stoa_console *console, editor *edit) {
    stoa__line typed = edit->line;
    typed.text[edit->cursor] = '\0';
    stoa__console_complete(console, &typed);
    replace(edit, 0, edit->cursor, typed.text);
}

static void press(stoa_console *console, editor *edit, stoa_key key) {
    const char *text = edit->line.text;
    switch (key) {
    case STOA_KEY_ENTER:
    case STOA_KEY_KEYPAD_ENTER:
        if (text[strspn(text, " ")]) stoa_console_enter(console, text);
        *edit = (editor){0};
        break;
    case STOA_KEY_ESCAPE: console->open = false; break;
    case STOA_KEY_TAB: complete(console, edit); break;
    case STOA_KEY_BACKSPACE: replace(edit, before_cursor(edit), edit->cursor, ""); break;
    case STOA_KEY_DELETE: replace(edit, edit->cursor, after_cursor(edit), ""); break;
    case STOA_KEY_LEFT: edit->cursor = before_cursor(edit); break;
    case STOA_KEY_RIGHT: edit->cursor = after_cursor(edit); break;
    case STOA_KEY_HOME: edit->cursor = 0; break;
    case STOA_KEY_END: edit->cursor = strlen(text); break;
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
    editor edit = {.line = console->edited, .cursor = console->cursor};
    if (event->kind == STOA_DISPLAY_TEXT)
        type(&edit, event->character);
    else
        press(console, &edit, event->key);
    pthread_mutex_lock(&console->lock);
    console->edited = edit.line;
    console->cursor = edit.cursor;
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
