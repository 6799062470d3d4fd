// Reading an entry takes it. Those that ask something of an engine, and that no reader has taken,
// are listed: so a new reader needs no edit here, and a lump without one cannot pass in silence.
#pragma once

#include "packs/pack.h"

#include <stoa/map.h>

typedef enum lump_class {
    LUMP_UNSUPPORTED, // Unless it is read, or is empty.
    LUMP_REPLACES,    // The same, unless it is a base pack's, or a copy of that.
    LUMP_LEVEL_INFO,  // The same, unless its pack says as much in a form that is read.
    LUMP_MARKER,      // Unsupported, although it is empty.
    LUMP_SKIPPED,     // Unless it is read, or is a base pack's.
    LUMP_IGNORED,     // For editors or people, or a part of one map.
} lump_class;

// A name stands for a lump, or a file at the top with any extension. "NAME/" is all that is in a
// folder, and ".NAME" each file with an extension.
typedef struct lump_meaning {
    const char *name;
    lump_class class;
    const char *feature; // NULL if the name says enough.
} lump_meaning;

// A row with no name ends it.
extern const lump_meaning stoa__lump_meanings[];

// Fills the `notable` of a pack that has all its entries. False for want of memory.
bool stoa__find_notable_entries(pack *in);

void stoa__list_unread_entries(stoa_map *map, const stoa_packs *packs);
