// How a monster gets about: in steps along one of eight headings, changed when it is blocked.
#pragma once

#include "fight/figures.h"

typedef struct pursuit {
    scene *now;
    hunter *mind;
    figure monster, target;
} pursuit;

// What a system that walks monsters declares that it writes.
#define WALKS_MONSTERS STOA_TYPES(hunter, stoa_position, stoa_orientation, stoa_body, stoa_shove)

// Returns false if it could not.
bool step_ahead(pursuit *chase);

// Steps along the best heading that is open.
void step_anew(pursuit *chase);
