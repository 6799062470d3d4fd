// What is made of a level once, and never changes. Sessions that play the same level share it.
#pragma once

#include <stoa/art.h>
#include <stoa/chapter.h>
#include <stoa/machines.h>
#include <stoa/navigation.h>

typedef struct shared_level {
    uint32_t users;
    stoa_map map; // Each session adds its notes to a copy.
    const stoa_chapter *chapter;
    uint32_t index; // Among the packs' maps, or STOA_NONE for one that a campaign kind has made.
    uint64_t digest;
    stoa_map_art art;
    // Textures that are there but cannot be read, and why the last could not.
    uint32_t broken_art_count;
    stoa_error broken_art;

    // Made when first asked for. These specials are bound to no world, as a session's are.
    stoa_specials *specials;
    stoa_navigation *navigation;
} shared_level;

// Loads the map's art and takes over its contents, which leaves *map a copy for the first user.
// The art must outlive the level. On failure, fills err and returns NULL, and *map is still whole.
shared_level *shared_level_create(stoa_map *map, const stoa_chapter *chapter, stoa_art *art,
                                  stoa_error *err);

// Adds a user, and returns its copy of the map. On failure, fills err and returns NULL.
stoa_map *shared_level_join(shared_level *level, stoa_error *err);

// Frees a user's copy, and with the last the level. Both may be NULL.
void shared_level_leave(shared_level *level, stoa_map *copy);

// The skill and the mode say where teleports lead, so every user must have the same. On failure,
// fills err and returns NULL.
stoa_navigation *shared_level_navigation(shared_level *level, uint32_t skill, uint32_t mode,
                                         stoa_error *err);
