// Cuts the screen into strips of columns that took equally long in the last frame.
#pragma once

#include "log/log.h"

typedef struct strip {
    strip_log log;
    uint64_t nanoseconds;
} strip;

// {0} is ready for use.
typedef struct strip_plan {
    strip *strips, *previous;
    uint32_t count, width;
} strip_plan;

// Returns false if there is no memory.
bool stoa__cut_strips(strip_plan *plan, uint32_t width, uint32_t workers);
void stoa__strips_release(strip_plan *plan);
