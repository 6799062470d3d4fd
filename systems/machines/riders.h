// What a plane does to the bodies that reach over its sector or its slabs, when it has just moved
// from `before`.
#pragma once

#include "specials.h"

// The bodies near any plane that is moving, found once in a tick. It starts as {0}.
typedef struct bystanders {
    bool are_found;
    stoa_results bodies;
} bystanders;

// Whether it has left a living body too little room. Hurts those that it crushes, and corpses.
bool stoa__squeeze_bodies(stoa_tick *tick, bystanders *near, const stoa_mover *mover,
                          stoa_sector_state before);

// Takes along those that stand on it, and pushes aside those in the air.
void stoa__carry_bodies(stoa_tick *tick, bystanders *near, uint32_t sector,
                        stoa_sector_state before);
