#include <stoa/display.h>
#include <stoa/private/line_editor.h>
#include <stoa/private/utf8.h>

#include <string.h>

static size_t before_cursor(const stoa_line_editor *editor) {
    size_t at = editor->cursor;
    while (at && (editor->text[--at] & 0xc0) == 0x80) continue;
    return at;
}

static size_t after_cursor(const stoa_line_editor *editor) {
    const char *at = editor->text + editor->cursor;
    if (*at) stoa_utf8_next(&at);
    return (size_t)(at - editor->text);
}

void stoa_line_replace(stoa_line_editor *editor, size_t from, size_t to, const char *text) {
    char *line = editor->text;
    size_t length = strlen(text), tail = strlen(line + to) + 1;
    if (from + length + tail > editor->size) return;
    memmove(line + from + length, line + to, tail);
    editor->cursor = (size_t)((char *)mempcpy(line + from, text, length) - line);
}

static void type(stoa_line_editor *editor, uint32_t character) {
    char bytes[4 + 1] = "", printable[sizeof bytes];
    stoa_utf8_copy_printable(printable, sizeof printable, bytes, stoa_utf8_put(character, bytes));
    stoa_line_replace(editor, editor->cursor, editor->cursor, printable);
}

bool stoa_line_respond(stoa_line_editor *editor, const stoa_display_event *event) {
    if (event->kind == STOA_DISPLAY_TEXT) type(editor, event->character);
    if (event->kind != STOA_DISPLAY_KEY_DOWN && event->kind != STOA_DISPLAY_KEY_REPEAT)
        return event->kind == STOA_DISPLAY_TEXT;
    size_t cursor = editor->cursor;
    switch (event->key) {
    case STOA_KEY_BACKSPACE: stoa_line_replace(editor, before_cursor(editor), cursor, ""); break;
    case STOA_KEY_DELETE: stoa_line_replace(editor, cursor, after_cursor(editor), ""); break;
    case STOA_KEY_LEFT: editor->cursor = before_cursor(editor); break;
    case STOA_KEY_RIGHT: editor->cursor = after_cursor(editor); break;
    case STOA_KEY_HOME: editor->cursor = 0; break;
    case STOA_KEY_END: editor->cursor = strlen(editor->text); break;
    default: return false;
    }
    return true;
}
