// The systems that play adds to a world, to show it and to take input.
#pragma once

#include <stoa/system.h>

typedef struct play play;

// To the world of state->game.
bool add_presentation(play *state, stoa_error *err);

enum {
    MOST_PRESENTERS = 64
};

typedef struct system_names {
    const char *names[MOST_PRESENTERS + 1]; // They end in NULL.
} system_names;

// So that a layout written for play also serves a command that shows nothing.
system_names presentation_names(void);
