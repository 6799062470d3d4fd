// The keys of each kind of block in a MAPINFO. One that is not in its block's table is listed.
#pragma once

#include "info/reader.h"

#include <stoa/text.h>

typedef struct statement {
    const char *key;
    uint32_t line;
    bool has_sign;                   // An `=` follows the key.
    STOA_ARRAY(const char *) values; // The word `clear` is "".
} statement;

typedef enum info_block_kind {
    IN_NOTHING,
    IN_LEVEL,    // Its record is a stoa_level_info,
    IN_DEFAULTS, // like this one's;
    IN_CLUSTER,  // a cluster_block;
    IN_EPISODE,  // a stoa_episode_info;
    IN_ENDING,   // a stoa_way_out.
    IN_UNKNOWN,  // It has been listed as a whole.
} info_block_kind;

typedef struct cluster_block {
    stoa_cluster_info info;
    uint32_t line;
    bool enter_text_is_lump, exit_text_is_lump;
} cluster_block;

typedef struct info_block {
    info_block_kind kind;
    void *record;
    bool is_hexens;       // A level that is named by a number, as are those that it leads to.
    stoa_way_out *ending; // What the last key has ended the game with, for a block that follows.
} info_block;

// False for want of memory, or at a limit.
bool stoa__read_info_key(info_reader *reader, info_block *block, const statement *said);

// Lists a key that is not read, with `more` after its name.
bool stoa__list_info_key(info_reader *reader, const info_block *block, const char *key,
                         const char *more);

// Gives a level what `defaultmap` has said.
void stoa__apply_defaults(const stoa_level_info *defaults, stoa_level_info *level);

// These are readers of keys, in boss_keys.c.
bool stoa__read_boss_action(info_reader *reader, stoa_level_info *level, const statement *said);
bool stoa__read_special_action(info_reader *reader, stoa_level_info *level, const statement *said);

// Hexen writes `7` for MAP07. NULL is a failure.
const char *stoa__info_map_name(info_reader *reader, const char *word);

// Digits alone, after a minus if `least` is below 0.
bool stoa__info_number(const char *text, int32_t least, int32_t *number);

static inline const char *value_of(const statement *said, uint32_t index) {
    return index < said->values.count ? said->values.items[index] : "";
}

static inline bool is_among(const char *word, const char *const words[]) {
    while (*words && !stoa_same_name(word, *words)) words++;
    return *words;
}
#define IS_AMONG(word, ...) is_among(word, (const char *const[]){__VA_ARGS__, NULL})
