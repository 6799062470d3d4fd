// Friction, winds, currents and pushers in the Doom family of formats.
#pragma once

#include "doom/doom_map.h"

bool stoa__is_force_special(const doom_map *doom, int32_t special); // Of a line.
bool stoa__is_pusher(int32_t type);                                 // Of a thing.

// STOA_EFFECT_FRICTION for a sector that states a friction of its own, or else 0.
uint32_t stoa__friction_effect(const doom_map *doom, const doom_sector *sector);

// For writing: the share of its speed that a body keeps in a tic.
float stoa__friction_factor(float friction);

// A step of the conversion, once the lines are made.
bool stoa__doom_make_forces(doom_map *doom);
