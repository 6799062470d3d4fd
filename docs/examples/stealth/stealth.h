#pragma once

#include <stoa/doom.h>

typedef struct thief {
    float light; // On them: 0 is dark, and 1 shows them as drawn.
    float noise; // Map units that their steps carry.
    STOA_LIST(stoa_string) bag;
} thief;
STOA_COMPONENT(thief, .replicate = true,
               STOA_FIELDS(STOA_FIELD(thief, light), STOA_FIELD(thief, noise),
                           STOA_LIST_FIELD(thief, bag)));

stoa_module thief_module(void);
stoa_module guards_module(void);
