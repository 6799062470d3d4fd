// All that decides how a level begins. Saves and demos carry one, so they need no --map.
#pragma once

#include "cli/options.h"

#define UNDERCROFT_KIND "undercroft"

typedef struct scenario {
    char map[256]; // Empty means the first of the last pack that has any.
    bool gallery;  // Needs no base pack.
    char base[64]; // The name of the base pack, where --iwad gives none. Empty means the default.
    char kind[32]; // Of campaign; see campaign/kind.h.
    char campaign[64];     // The title of the last one that listed a map of this game, or empty.
    uint32_t ticks_before; // Played in earlier levels.
    optional_seed seed;    // Of Undercroft, whose maps are "floor1" to "floor8".
    bool is_true_run;      // Permadeath applies; see undercroft/keeping. A note leaves this out.
    uint32_t skill;
    bool no_monsters;
    bool god;         // The players take no damage.
    uint32_t players; // Slots, each with a player; 0 means 1.
    uint32_t vacant;  // Bit n: but slot n has none yet.
    bool deathmatch;
    uint32_t frag_limit; // 0 is none.
    uint32_t slot;       // Of the player at this machine. No note keeps it.
    uint32_t lights;
    place at; // In place of the start.
    optional_number angle, pitch;

    // What the level was made from. A session fills these in, and a note tells what they were.
    char pack_names[512];
    uint64_t map_digest, actors_digest;
    // Of the packs' bytes, in a game that version 0.1 began. Its notes have no digests.
    char fingerprint[17];
} scenario;

scenario scenario_from_options(const options *given);

// Fails if the options ask for another game than the one that began so, which `file` holds.
bool scenario_check_options(const scenario *start, const options *given, const char *file,
                            stoa_error *err);

// Returns text for a save or a demo, or NULL if there is no memory. Release it with free.
char *scenario_to_note(const scenario *start);
bool scenario_from_note(const char *note, scenario *start, stoa_error *err);
