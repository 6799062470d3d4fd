#pragma once

#include <stoa/component.h>

// What a level calls a thing. A shape that has a name gets an entity with this, on its floor.
typedef struct stoa_thing_name {
    stoa_string text;
} stoa_thing_name;
STOA_COMPONENT(stoa_thing_name, .replicate = true, STOA_FIELDS(STOA_FIELD(stoa_thing_name, text)));
