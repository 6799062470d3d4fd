// The special of ZDoom's that an export writes for a trigger.
#pragma once

#include "doom/doom_map.h"

// Fills the special, arguments, lock and activation of a line that starts as {0}, unless no special
// comes near. Returns whether they say all that the trigger does.
bool stoa__nearest_special(const stoa_trigger *trigger, doom_line *line);

// Fills the lock and the activation alone. Returns whether they say all that sets the trigger off.
bool stoa__set_activation(const stoa_trigger *trigger, doom_line *line);

typedef struct activation_key {
    const char *name; // In UDMF.
    uint32_t bit;
} activation_key;

// A NULL name ends it.
extern const activation_key stoa__activation_keys[];

typedef struct special_text {
    char text[256];
} special_text;

// Those fields as "12 0 16 150 0 0 0 playeruse". An export keeps this as `user_special`, to tell
// later whether the special has been edited, so its form must not change.
special_text stoa__special_text(const doom_line *line);
