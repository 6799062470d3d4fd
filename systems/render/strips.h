// Cuts the screen into strips of columns that took equally long in the last frame.
#pragma once

#include "spans/span_buffer.h"

typedef struct strip {
    span_buffer buffer;
    uint64_t nanoseconds;
} strip;

// {0} is ready for use.
typedef struct strip_set {
    strip *strips, *previous;
    uint32_t count, width;
} strip_set;

// Returns false if there is no memory.
bool stoa__cut_strips(strip_set *set, uint32_t width, uint32_t workers);
void stoa__strips_release(strip_set *set);
