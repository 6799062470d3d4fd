#pragma once

#include <stoa/component.h>

// Stands in for a player somewhere else: it sets off the lines that it is carried over, and passes
// on the damage that it takes. Doom's maps run their scripts with these.
typedef struct stoa_voodoo_doll {
    stoa_entity player;
} stoa_voodoo_doll;
STOA_COMPONENT(stoa_voodoo_doll, .name = "doll", STOA_FIELDS(STOA_FIELD(stoa_voodoo_doll, player)));
