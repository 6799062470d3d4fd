// A demo is a row of blocks. The first has the section "demo", which says how it began. Each of the
// others has a batch of ticks: their hashes in "ticks", and their "input". Any
// block may have "marks", a row of texts. In version 1 the first
// block holds all the ticks.
#pragma once

#include "recording.h"
#include "store/contents.h"

#include <stdio.h>

#define STOA__DEMO_FORMAT ((stoa__file_format){"demo", 2})
#define STOA__DEMO_END "stoa end" // Follows the last block of a file that is whole.

typedef uint32_t stoa__part_hash; // The low half: a difference goes unseen once in 4 billion ticks.

// Ticks in a row. Each has a hash for each part, and an input for each player.
typedef struct stoa__batch {
    uint32_t ticks;
    stoa__buffer hashes, inputs;
} stoa__batch;

struct stoa_demo {
    const char *path, *note, *fingerprint;
    uint32_t rules, tick_rate, players;
    uint64_t ticks, played;
    bool is_cut_short, goes_to_file;
    bool predates_groups; // Version 1, whose rows were in another order.

    const char **parts; // The names of the hashed types; "" for the ids.
    uint32_t part_count;
    const unsigned char *first_hashes; // Of the starting state, or NULL if nothing has begun.
    bool has_input;

    stoa__buffer marks;              // Texts, each with its zero byte.
    size_t marks_stored, marks_read; // Bytes of them that are in blocks, and that were replayed.

    stoa__buffer blocks; // All of them, or for a file those not yet written.
    stoa__buffer stream; // Of the block in hand.

    FILE *file;
    uint64_t file_size;
    stoa__batch recorded; // Not yet in a block.
    bool defers_failure;
    stoa_error failure; // That was deferred, if it has a code.

    stoa__batch replayed; // Its inputs are of input_type.
    const stoa_type *input_type;
    stoa_demo_adapter *adapt;
    void *adapt_context;
    uint32_t next_tick; // In that batch.
    size_t next_block;  // An offset in `blocks`.

    stoa_arena arena;
};

// What one block holds. It points into the demo's stream and the arena.
typedef struct stoa__block_contents {
    size_t size;
    uint32_t version, ticks;
    const unsigned char *hashes;
    stoa__table inputs;
    stoa__reader marks;
} stoa__block_contents;

bool stoa__demo_read_block(stoa_demo *demo, size_t offset, stoa_arena *arena,
                           stoa__block_contents *block, stoa_error *err);

// Fails unless the world is of the kind that the demo began in.
bool stoa__demo_check_world(const stoa_demo *demo, const stoa_world *world, stoa_error *err);

stoa__part_hash stoa__demo_hash(const stoa_demo *demo, const stoa_world *world, uint32_t part);
