#pragma once

#include <stoa/component.h>

#define STOA_MESSAGE_SIZE 120
#define STOA_INBOX_LINES 3

// A line of UTF-8 for a player to read.
typedef struct stoa_message {
    stoa_entity to; // None means every player.
    char text[STOA_MESSAGE_SIZE];
} stoa_message;
STOA_EVENT(stoa_message, STOA_FIELDS(STOA_FIELD(stoa_message, to), STOA_FIELD(stoa_message, text)));

typedef struct stoa_inbox_line {
    char text[STOA_MESSAGE_SIZE];
    uint32_t times;      // That it came in a row.
    uint32_t ticks_left; // 0 is an empty line.
} stoa_inbox_line;
STOA_STRUCT(stoa_inbox_line,
            STOA_FIELDS(STOA_FIELD(stoa_inbox_line, text), STOA_FIELD(stoa_inbox_line, times),
                        STOA_FIELD(stoa_inbox_line, ticks_left)));

// The messages that are on a player's screen, oldest first.
typedef struct stoa_inbox {
    stoa_inbox_line lines[STOA_INBOX_LINES];
} stoa_inbox;
STOA_COMPONENT(stoa_inbox, .replicate = true, .owner_only = true,
               STOA_FIELDS(STOA_STRUCT_FIELD(stoa_inbox, lines, stoa_inbox_line)));
