// Typing into one line of UTF-8.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct stoa_line_editor {
    char *text;    // Borrowed. It must hold a string.
    size_t size;   // Bytes of room.
    size_t cursor; // Bytes before it.
} stoa_line_editor;

// Takes typed characters, Backspace, Delete, left, right, Home and End. False for other events.
struct stoa_display_event;
bool stoa_line_respond(stoa_line_editor *editor, const struct stoa_display_event *event);

// Puts text in place of a range of bytes, and the cursor after it, unless there is no room.
void stoa_line_replace(stoa_line_editor *editor, size_t from, size_t to, const char *text);
