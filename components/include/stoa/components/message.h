#pragma once

#include <stoa/component.h>

// A line of UTF-8 for a player to read.
typedef struct stoa_message {
    stoa_entity to; // None means every player.
    char text[120];
} stoa_message;
STOA_EVENT(stoa_message, STOA_FIELDS(STOA_FIELD(stoa_message, to), STOA_FIELD(stoa_message, text)));
