#pragma once

#include <stoa/core.h>

typedef struct heat {
    int32_t degrees;
    STOA_LIST(int32_t) history;
} heat;
STOA_COMPONENT(heat, STOA_FIELDS(STOA_FIELD(heat, degrees), STOA_LIST_FIELD(heat, history)));
