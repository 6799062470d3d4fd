// The stack of packs that the options choose: the built-in one, the base pack and each --file.
#pragma once

#include "campaign/campaign.h"
#include "scenario.h"

#include <stoa/art.h>

typedef struct content {
    stoa_packs *packs;
    uint32_t *sharers; // Of the packs, or NULL while there has been only one.
    stoa_art *art;
    campaign_shelf campaigns;
    uint32_t base;       // The base pack's number, or STOA_NONE.
    uint32_t first_file; // The number of the first --file.
    bool lacks_freedoom; // The default base pack was wanted, and is not installed.
    char names[512];     // Of the packs but the built-in one, for messages.
} content;

#define DEFAULT_BASE "freedoom2.wad"

// What to say when lacks_freedoom is set.
#define FREEDOOM_ADVICE                                                                            \
    "Freedoom is not installed; for its maps and art, install the package `freedoom`"

// Close it even if this fails.
bool content_open(content *stack, const options *given, const scenario *start, stoa_error *err);

// The same, with the very packs of another stack, which are not read again. Use both on one thread.
bool content_share(content *stack, content *other, stoa_error *err);

void content_close(content *stack);

// Finds a map's index by its name, or the default map's if the name is empty.
bool content_find_map(const content *stack, const char *name, uint32_t *index, stoa_error *err);
