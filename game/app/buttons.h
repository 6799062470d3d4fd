// The bits of stoa_input.buttons are in the order of the modules' input actions. A demo or a server
// may have another order, so its note names them.
#pragma once

#include "modules/registry.h"

// scenario_to_note, with those names. Release it with free. NULL if there is no memory.
char *note_with_buttons(const registry *modules, const stoa_scenario *start);

typedef struct button_map {
    uint32_t own[MOST_BUTTONS]; // For each bit of theirs: the mask of ours, or 0.
    char lacking[64];           // One that they have and we do not, or "".
} button_map;

// A note without the names is taken to have our order.
button_map map_buttons(const registry *modules, const char *note);

uint32_t buttons_from_theirs(const button_map *map, uint32_t theirs);
uint32_t buttons_to_theirs(const button_map *map, uint32_t own);
