// What is wrong with a map, for the check to tell and the plot to mark.
#pragma once

#include <stoa/map.h>

typedef enum fault_kind {
    FAULT_UNCLOSED_SECTOR,
    FAULT_CROSSING_LINES,
    FAULT_EMPTY_LINE,
    FAULT_THING_OUTSIDE,
    FAULT_BARE_WALL,
    FAULT_UNUSED_SECTOR, // It has no place.
    FAULT_UNCHECKED,     // Nor has this: the search for crossing lines gave up.
} fault_kind;

typedef struct map_fault {
    fault_kind kind;
    uint32_t number;  // Of the sector, line or thing.
    uint32_t other;   // The line that it crosses.
    const char *part; // Of a bare wall.
    stoa_vec2 at;
} map_fault;

typedef struct fault_sink {
    void (*take)(void *context, const map_fault *fault);
    void *context;
} fault_sink;

// Gives the worst kinds first. Fails only for want of memory.
bool stoa__find_faults(const stoa_map *map, fault_sink sink, stoa_error *err);
bool stoa__find_crossings(const stoa_map *map, fault_sink sink, stoa_arena *scratch);
