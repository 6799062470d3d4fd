// Flags of a file's record. A reader takes the bits that it uses, and lists whatever is left, so no
// bit can pass in silence.
#pragma once

#include <stoa/map.h>

// Clears these bits of *flags, and returns those of them that were set.
static inline uint32_t take_bits(uint32_t *flags, uint32_t bits) {
    uint32_t taken = *flags & bits;
    *flags &= ~bits;
    return taken;
}

// One kind of record's flags, as its format defines them, whether or not a reader takes them.
typedef struct flag_names {
    const char *record;       // "line"
    const char *meanings[16]; // By the bit's number. NULL where the format gives none.
} flag_names;

// Lists a bit that has a meaning as unsupported, and any other as skipped.
void stoa__list_flags(stoa_map *map, uint32_t left, const flag_names *names);
