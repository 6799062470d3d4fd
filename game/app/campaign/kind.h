// A kind of campaign says where levels come from. The game's flow is the same for every kind.
#pragma once

#include "session.h"

#include <stoa/save.h>

typedef struct offered_episode {
    const char *title, *map;
} offered_episode;

// A game that the menu can start.
typedef struct offer {
    const char *title;
    scenario start; // All but the map and the skill.
    const offered_episode *episodes;
    uint32_t episode_count;
    bool featured; // It heads the main menu.
} offer;

// {0} is empty. Release its arena.
typedef struct offer_list {
    offer items[MOST_CAMPAIGNS + 2]; // Those of files, a pack that has no file, and Undercroft.
    uint32_t count;
    stoa_arena arena;
} offer_list;

enum {
    MOST_KIND_ATTACHMENTS = 4
};

typedef struct campaign_kind {
    const char *name; // As in scenario.kind.
    bool (*add_offers)(const options *given, const content *stack, offer_list *offers,
                       stoa_error *err);
    // Finds or makes the level that game->start names, and passes it to session_enter. save is the
    // one about to be restored, which may hold the level as an attachment, or NULL.
    bool (*open_level)(session *game, const stoa_save *save, stoa_error *err);
    const stoa_type *carried[16]; // Components that a player takes to the next level.

    bool is_one_life; // Nobody comes back within a level, and the game ends when all are dead.
    bool has_own_intermission; // Among its systems, in place of the usual one.

    // Each of these may be NULL.
    bool (*add_systems)(session *game, stoa_error *err); // After the rules.
    bool (*furnish)(session *game, stoa_error *err);     // Once the level's things are in.
    // For each player, once they have their `carried` components; and then for the whole game.
    void (*carry_player)(const session *from, stoa_entity old, session *to, stoa_entity player);
    bool (*carry)(const session *from, session *to, stoa_error *err);
    // Returns how many it has filled, for a save.
    size_t (*attach)(const session *game, stoa_attachment attachments[MOST_KIND_ATTACHMENTS]);
} campaign_kind;

// Maps of the packs, in the order that campaign files give.
extern const campaign_kind listed_campaigns;

// Generated floors.
extern const campaign_kind undercroft_campaign;

// Fills err and returns NULL if there is none.
const campaign_kind *campaign_kind_named(const char *name, stoa_error *err);

// Those of every kind, in the order for a menu.
bool list_offers(const options *given, const content *stack, offer_list *offers, stoa_error *err);
