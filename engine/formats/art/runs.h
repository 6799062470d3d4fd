// The order of the textures in each pack, by which an animation names a run of them.
#pragma once

#include "art/library.h"

typedef struct texture_run {
    const char *const *names; // In their pack's order.
    uint32_t count;           // 0 if there is no such run.
    bool backwards;           // It was named from its end.
} texture_run;

// False only for want of memory.
bool stoa__order_textures(stoa_art *art, const pack *from);

// A later pack may replace single frames, so the run is that of the last pack with both its ends.
texture_run stoa__run_between(const stoa_art *art, bool flat, const char *first, const char *last);

// The texture that is `number` counting from `first`, which is 1; or NULL.
const char *stoa__name_by_number(const stoa_art *art, bool flat, const char *first,
                                 uint32_t number);
