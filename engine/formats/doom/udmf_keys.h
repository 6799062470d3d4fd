// Where each key of UDMF goes in our records.
#pragma once

#include "doom/doom_map.h"

typedef enum key_type {
    KEY_FLOAT,
    KEY_DOUBLE,
    KEY_INTEGER,
    KEY_FLAG, // Sets `bit` in a uint32_t.
    KEY_TEXT,
    KEY_WALL_TEXTURE,
    KEY_FLAT,
} key_type;

typedef struct udmf_key {
    const char *name;
    key_type type;
    uint32_t offset, bit;
} udmf_key;

typedef enum block_kind {
    BLOCK_VERTEX,
    BLOCK_LINE,
    BLOCK_SIDE,
    BLOCK_SECTOR,
    BLOCK_THING,
    BLOCK_SKY,
    BLOCK_GLOBAL, // What stands outside any block.
    BLOCK_KINDS,
} block_kind;

typedef struct udmf_globals {
    const char *name_space;
    stoa_rgb ambient, sun;
    stoa_vec3 sun_direction;
    const char *cube[6];
    const char *triggers;
    uint32_t has_doom_rules;
} udmf_globals;

// A key with no name ends each list.
extern const udmf_key *const stoa__udmf_keys[BLOCK_KINDS];
