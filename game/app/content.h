// The stack of packs that the options choose: the built-in one, the base pack, the
// modules' and each --file.
#pragma once

#include "campaign/campaign.h"
#include "scenario.h"

#include <stoa/art.h>

typedef struct content {
    stoa_packs *packs;
    uint32_t *sharers; // Of the packs, or NULL while there has been only one.
    stoa_art *art;
    campaign_list campaigns;
    const registry *modules;
    uint32_t base;         // The base pack's number, or STOA_NONE.
    uint32_t first_module; // The number of the first module's pack, or else of the first --file.
    uint32_t first_file;   // The number of the first --file.
    bool lacks_base;       // The default base pack was wanted, and is not installed.
    const char *advice;    // What to say then.
    char names[512];       // Of the packs but the built-in one, for messages.
} content;

// Close it even if this fails.
bool content_open(content *stack, const options *given, const stoa_scenario *start,
                  stoa_error *err);

// The same, with the very packs of another stack, which are not read again. Use both on one thread.
bool content_share(content *stack, content *other, stoa_error *err);

void content_close(content *stack);

// Finds a map's index by its name, or the default map's if the name is empty.
bool content_find_map(const content *stack, const char *name, uint32_t *index, stoa_error *err);
