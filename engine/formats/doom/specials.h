// What the numbers on lines and sectors mean. Doom and Boom share one numbering, and Hexen and
// ZDoom another.
#pragma once

#include "doom/doom_map.h"

// Fills a trigger's action, flags and target. False if the line's special is none of these.
bool stoa__doom_trigger(const doom_line *line, stoa_trigger *trigger);
bool stoa__hexen_trigger(const doom_line *line, stoa_trigger *trigger);

// What a special that is no trigger would have done, or NULL if it has no name here.
const char *stoa__doom_feature(int32_t special);
const char *stoa__hexen_feature(int32_t special);

// For writing: the most usual special of the kind, with its usual arguments.
doom_line stoa__hexen_line_for(const stoa_trigger *trigger);
int32_t stoa__hexen_sector_special_for(const stoa_sector_special *special);

// Whether a list that ends in 0 holds the number.
static inline bool is_listed(const uint16_t *list, int32_t number) {
    while (*list && *list != number) list++;
    return *list;
}

#define NUMBERS(...) ((const uint16_t[]){__VA_ARGS__, 0})
