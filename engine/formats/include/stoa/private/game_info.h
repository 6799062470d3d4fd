// What packs say about the game beyond its maps: the strings and par times of DEHACKED, and the
// order, names and stories of UMAPINFO, ZMAPINFO and MAPINFO. Later packs win.
#pragma once

#include <stoa/packs.h>

#include <stdbool.h>

typedef struct stoa_game_string {
    const char *key, *text;
} stoa_game_string;

// A text that the packs do not give is NULL, and one that they clear is "".
typedef struct stoa_level_info {
    const char *map;
    const char *title, *title_picture;
    const char *next, *secret;
    const char *story, *secret_story, *story_background, *story_music;
    const char *end_picture;
    bool ends_game, ends_with_cast;
    const char *episode; // The title of one that starts here.
    uint32_t par_seconds;
    bool secret_ends_game;
    uint32_t pack;                           // The last that says anything of it.
    const char *next_origin, *secret_origin; // Where each was given: "PACK: LUMP: line N".
    const char *skipped_keys;                // Those that were not read, with commas between.
    const struct stoa_level_info *earlier; // As it was before `pack`, or NULL if that is the first.
} stoa_level_info;

typedef struct stoa_game_info {
    const stoa_game_string *strings;
    const stoa_level_info *levels; // One for each map, in the order first mentioned.
    uint32_t string_count, level_count;
    bool clears_episodes;  // The base game's are not to be offered.
    const char **warnings; // Faults in the text, each with its pack, lump and line.
    uint32_t warning_count;
    uint32_t unread_sections; // Of DEHACKED, a bit for each kind: see stoa_map_list_unread.
} stoa_game_info;

// The result lives in the arena. Unknown keys are skipped, as other engines' abound, and faulty
// text is read as far as it can be. It fails if a lump cannot be read, or describes more than 4,096
// maps or 65,536 strings.
bool stoa_game_info_read(const stoa_packs *packs, stoa_arena *arena, stoa_game_info *info,
                         stoa_error *err);

// Both match in any letter case, and return NULL if there is none.
const char *stoa_game_info_string(const stoa_game_info *info, const char *key);
const stoa_level_info *stoa_game_info_level(const stoa_game_info *info, const char *map);
