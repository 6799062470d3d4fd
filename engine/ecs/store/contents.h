// What a save holds. Its sections are "world", "ids", "groups", and a "values" for each type.
#pragma once

#include "state.h"
#include "table.h"

#include <stoa/save.h>

#define STOA__SAVE_FORMAT ((stoa__file_format){"save", 2})

typedef struct stoa__saved_values {
    const char *name;
    stoa_type_role role;
    stoa__table table;
    // For each row: a component's entity, or the name of an event's sender.
    const unsigned char *keys;
} stoa__saved_values;

struct stoa_save {
    const char *path, *note, *fingerprint;
    uint64_t tick, seed;
    uint32_t tick_rate;
    stoa__reader ids, groups;
    stoa__saved_values *values;
    uint32_t value_count, value_capacity;
    stoa__buffer stream;
    stoa_arena arena;
};

// Writes the sections of a save into an empty buffer, and finds them in a save's stream.
bool stoa__put_save(const stoa_world *world, const stoa_save_desc *desc, stoa__buffer *stream,
                    stoa_error *err);
bool stoa__take_save(stoa_save *save, stoa_error *err);

// The state is hashed in parts, so that a replay can name the one that differs. A part is a map,
// or with NULL the ids, the tick and the seed. Neither an empty map nor the input counts: they give
// 0.
uint64_t stoa__hash_part(const stoa_world *world, const stoa__map *map);

// Fails with both fingerprints in the message if a file was made for another kind of world.
bool stoa__check_origin(const stoa_world *world, const char *fingerprint, uint32_t tick_rate,
                        stoa_error *err);
