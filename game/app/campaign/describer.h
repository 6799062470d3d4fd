// What the makers of a chapter share.
#pragma once

#include "campaign/campaign.h"

typedef struct describer {
    const campaign_list *all;
    const stoa_packs *packs;
    stoa_arena *arena;
    const char *map;
    const stoa_level_info *info; // Of that map. Never NULL.
    const episode *episode;      // NULL if no campaign lists it.
    bool out_of_memory;
} describer;

// What the packs give, if they do.
static inline const char *either(const describer *in, const char *given, const char *usual) {
    return given ? campaign_text(&in->all->info, given) : usual;
}

typedef struct story_request {
    const stoa_story *usual; // From the campaign, or NULL.
    const char *text;        // From the map's own record, or NULL.
    stoa_way_out way;        // As that record gives it.
    const char *to;          // The map that comes next, or "".
} story_request;

// NULL if there is nothing to tell.
const stoa_story *describe_story(describer *in, story_request wanted);
