// What the keys of UDMF's specifications ask for. A key that udmf_keys.c does not read is looked up
// here, to be listed.
#pragma once

#include "doom/udmf_keys.h"

typedef struct udmf_meaning {
    block_kind kind;
    const char *keys;    // Shell patterns, with spaces between.
    const char *feature; // What a value other than the default asks for, or NULL for nothing.
    double usual_number; // The default, of a number. That of a flag is false.
    const char *usual_text;
} udmf_meaning;

// A row with no keys ends it.
extern const udmf_meaning stoa__udmf_meanings[];

// The row of a key, which is the last for one that is not known.
uint32_t stoa__udmf_meaning_of(block_kind kind, const char *key);
