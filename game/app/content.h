// The stack of packs that the options choose: the built-in one, the base pack, the
// modules' and each --file.
#pragma once

#include "campaign/campaign.h"
#include "scenario.h"

#include <stoa/art.h>
#include <stoa/private/actors.h>

typedef struct shared_packs {
    uint32_t users;
    stoa_actor_files actor_files;
} shared_packs;

typedef struct content {
    stoa_packs *packs;
    shared_packs *shared;
    stoa_art *art;
    campaign_list campaigns;
    uint32_t *art_users; // They share the campaigns too.
    const registry *modules;
    uint32_t base;         // The base pack's number, or STOA_NONE.
    uint64_t base_stamp;   // Of its name and its file.
    uint32_t first_module; // The number of the first module's pack, or else of the first --file.
    uint32_t first_file;   // The number of the first --file.
    bool lacks_base;       // The default base pack was wanted, and is not installed.
    const char *advice;    // What to say then.
    char names[512];       // Of the packs but the built-in one, for messages.
} content;

// Close it even if this fails.
bool content_open(content *stack, const options *given, const stoa_scenario *start,
                  stoa_error *err);

// Whether content_open, with the options that opened this stack, would read the very same files.
bool content_is_current(const content *stack, const options *given, const stoa_scenario *start);

// A stack with the packs and the art of another, which are not read again. Use both on one thread.
void content_share(content *stack, const content *other);

// Starts the art afresh, if it has grown large with the pictures of earlier levels. That also ends
// the life of the campaigns. Close the stack even if this fails.
bool content_shed_art(content *stack, stoa_error *err);

// They are read at the first call. On failure, fills err and returns NULL.
const stoa_actor_files *content_actor_files(const content *stack, stoa_error *err);

void content_close(content *stack);

// Finds a map's index by its name, or the default map's if the name is empty.
bool content_find_map(const content *stack, const char *name, uint32_t *index, stoa_error *err);
