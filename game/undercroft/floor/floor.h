// Undercroft's floors. The generator writes a YAML level (docs/levels.md), which the ordinary
// reader loads, so a save that keeps the text keeps the floor whatever later generators do.
#pragma once

#include <stoa/map.h>

enum {
    FLOOR_COUNT = 8, // The last ends in the boss's arena.
    // Thing tags, by which a run finds what to change before it enters the map.
    FLOOR_TAG_BOSS = 1,  // In the arena, which has no exit: the boss's death must end the floor.
    FLOOR_TAG_GUARD = 2, // The strongest monster of a room with a key or the exit.
};

// Its strings live in the arena that it was made in.
typedef struct floor_text {
    const char *title; // Such as "The Drowned Cisterns".
    const char *yaml;
    size_t size;
} floor_text;

// Depends only on the seed, the depth (1 to FLOOR_COUNT) and the packs' files below undercroft/.
bool floor_generate(stoa_packs *packs, uint64_t seed, uint32_t depth, stoa_arena *arena,
                    floor_text *floor, stoa_error *err);

// Reads a floor, fresh or from a save. On failure, fills err and returns NULL.
stoa_map *floor_load(const char *name, const void *yaml, size_t size, stoa_error *err);
