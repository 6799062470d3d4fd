// The kinds of campaign, and the games that they offer.
#pragma once

#include "session.h"

typedef struct offered_episode {
    const char *title, *map;
    const stoa_texture *picture; // In place of the title, or NULL.
    uint32_t shortcut;
    bool skips_skill;
} offered_episode;

// A game that the menu can start.
typedef struct offer {
    const char *title;
    stoa_scenario start; // All but the map and the skill.
    const offered_episode *episodes;
    uint32_t episode_count;
    const stoa_campaign_menu *menu; // Its kind's.
} offer;

// {0} is empty. Release its arena.
typedef struct offer_list {
    offer items[MOST_CAMPAIGNS + 1 + MOST_ENTRIES]; // Files, a pack that has none, and kinds.
    uint32_t count;
    stoa_arena arena;
} offer_list;

// Maps of the packs, in the order that campaign files give. Only this kind has no `maps`.
extern const stoa_campaign_kind listed_campaigns;

bool offer_listed_campaigns(const options *given, const content *stack, offer_list *offers,
                            stoa_error *err);

// Fills err and returns NULL if there is none.
const stoa_campaign_kind *campaign_kind_named(const registry *modules, const char *name,
                                              stoa_error *err);

// Those of every kind, in the order for a menu.
bool list_offers(const options *given, const content *stack, offer_list *offers, stoa_error *err);
