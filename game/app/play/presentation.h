// The systems that play adds to a world, to show it and to take input.
#pragma once

#include "session.h"

#include <stoa/system.h>

// To the world of state->game.
bool add_presentation(stoa_play *state, stoa_error *err);

enum {
    MOST_PRESENTERS = 256
};

typedef struct system_names {
    const char *names[MOST_PRESENTERS + 1]; // They end in NULL.
} system_names;

// So that a layout written for play also serves a command that shows nothing.
system_names presentation_names(const registry *modules);
