// Reads what a terminal sends for a key: plain characters, the sequences of xterm and the Linux
// console, the kitty keyboard protocol, and xterm's SGR reports of mouse buttons.
#pragma once

#include <stoa/keys.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum stoa__keystroke_kind {
    STOA__KEYSTROKE_IGNORED,
    STOA__KEYSTROKE_PRESS, // Or a repeat.
    STOA__KEYSTROKE_RELEASE,
    STOA__KEYSTROKE_CLICK, // A mouse button goes down, or the wheel turns.
    STOA__KEYSTROKE_FOCUS_LOST,
    STOA__KEYSTROKE_FOCUS_GAINED,
    STOA__KEYSTROKE_RELEASES_PROMISED, // The terminal has said that it will report them.
} stoa__keystroke_kind;

typedef struct stoa__keystroke {
    stoa__keystroke_kind kind;
    stoa_key key;
    uint32_t character; // What the key bears, or 0.
    uint32_t text;      // What it typed, or 0.
    bool shift, control;
    uint32_t column, row; // Of a click, from 1.
} stoa__keystroke;

// bytes has a zero after its length, which is not 0. Returns how many it used: none if the rest of
// the keystroke is still to come.
size_t stoa__keystroke_read(const char *bytes, size_t length, stoa__keystroke *stroke);
