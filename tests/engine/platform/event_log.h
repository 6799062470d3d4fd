// Follows the lines that the probe logs.
#pragma once

#include "scratch.h"

#include <stdbool.h>

typedef struct event_log {
    test_scratch scratch;
    const char *path;
    size_t passed; // Bytes, up to the end of the last line found.
} event_log;

event_log event_log_create(void);

// Looks for a line after the last one found, and moves past it.
__attribute__((format(printf, 2, 3))) bool event_log_find(event_log *log, const char *format, ...);

// How many lines of the whole log start so.
int event_log_count(event_log *log, const char *start);
