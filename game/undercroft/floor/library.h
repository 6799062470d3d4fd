// What floors are made from: the files below undercroft/ in the packs (docs/undercroft-floors.md).
#pragma once

#include "floor/floor.h"

#include <stoa/yaml.h>

enum {
    MAX_LIBRARY_FILES = 1024,
    MAX_ROOMS = 24,
    MAX_LOCKS = 3,
};

typedef enum piece_role {
    ROLE_ROOM,
    ROLE_START,
    ROLE_SET_PIECE,
    ROLE_EXIT,
    ROLE_ARENA,
    ROLE_PASSAGE,
    ROLE_ARCH, // These stand where a passage meets a room,
    ROLE_DOOR,
    ROLE_LOCK,
    ROLE_NICHE, // and these where none does.
    ROLE_SECRET,
} piece_role;

extern const char *const piece_role_names[];

typedef struct span {
    int32_t low, high; // Inclusive.
} span;

static inline bool span_holds(span range, int32_t value) {
    return value >= range.low && value <= range.high;
}

typedef struct piece {
    const stoa_yaml_node *root;
    const stoa_yaml_node *themes; // The names of those that it suits, or NULL for all.
    uint32_t roles;               // A bit for each piece_role.
    uint32_t weight;
    span depths, rise;
} piece;

typedef struct theme {
    const char *name; // Its file's, without the folder and the extension.
    const stoa_yaml_node *root, *titles;
    span depths;
} theme;

typedef struct monster_kind {
    const char *name;
    int32_t cost, health;
    float radius, height;
} monster_kind;

typedef struct encounter {
    span depths;
    const monster_kind *leader; // Or NULL.
    const monster_kind **pack;
    uint32_t pack_count;
} encounter;

typedef struct supply {
    const char *name;
    span depths;
    int32_t worth; // Hit points that it heals, or that it can take from monsters.
} supply;

typedef struct supply_list {
    supply *items;
    uint32_t count;
} supply_list;

typedef struct floor_recipe {
    const stoa_yaml_node *root, *gifts, *prizes;
    int32_t rooms, locks, secrets;
    int32_t threat;  // The cost of the monsters in a room of middling size.
    int32_t ammo;    // Percent of the monsters' hit points.
    int32_t healing; // Hit points for each room.
} floor_recipe;

typedef struct floor_library {
    piece *pieces;
    theme *themes;
    encounter *encounters;
    uint32_t piece_count, theme_count, encounter_count;
    supply_list ammo, healing;
    floor_recipe recipes[FLOOR_COUNT];
    const stoa_yaml_node *parts, *locks, *encounters_root;

    stoa_packs *packs;
    const char **actor_paths;
    size_t actor_count;
    stoa_yaml *documents[MAX_LIBRARY_FILES];
    uint32_t document_count;
    stoa_arena arena;
} floor_library;

// Close it even if this fails.
bool floor_library_open(floor_library *library, stoa_packs *packs, stoa_error *err);
void floor_library_close(floor_library *library);

// For the library's own readers. The document lives as long as the library.
const stoa_yaml_node *floor_library_parse(floor_library *library, const char *path,
                                          stoa_error *err);
bool floor_read_encounters(floor_library *library, stoa_error *err);
bool floor_read_whole(const stoa_yaml_node *node, int32_t low, int32_t high, int32_t *value,
                      stoa_error *err);
bool floor_read_depths(const stoa_yaml_node *map, span *depths, stoa_error *err);

// A list of one item or more, under a key that must be there. NULL fills err.
const stoa_yaml_node *floor_require_list(const stoa_yaml_node *map, const char *key,
                                         stoa_error *err);
