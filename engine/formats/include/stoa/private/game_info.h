// What packs say about the game beyond its maps: the strings of DEHACKED and LANGUAGE, and the
// order, names and stories of UMAPINFO, ZMAPINFO and MAPINFO. Later packs win.
#pragma once

#include <stoa/packs.h>

#include <stdbool.h>

typedef struct stoa_game_string {
    const char *key, *text;
    bool *is_used; // Set when it is looked up. NULL if that is of no interest.
} stoa_game_string;

typedef enum stoa_ending {
    STOA_ENDING_NOT_GIVEN,
    STOA_ENDING_NONE,  // The game goes on, even after its usual last level.
    STOA_ENDING_USUAL, // As its episode ends.
    STOA_ENDING_OWN,   // With the pictures or the cast that it names, if any.
} stoa_ending;

// Where an exit leads: to a map, or to the end of the game.
typedef struct stoa_way_out {
    const char *map;
    uint32_t warp;      // Unless 0, the level of this `warp` comes before that map.
    const char *origin; // "PACK: LUMP: line N"
    stoa_ending ending;
    const char *picture, *second_picture, *music;
    bool has_cast;
} stoa_way_out;

// What the death of the last of a kind sets off.
typedef struct stoa_boss_action {
    uint32_t boss; // Its number in Doom's editors, or 0 if it has none that is known.
    int32_t special, args[5];
    bool hexen_numbers;
    const char *text; // As it was written, for messages.
    const struct stoa_boss_action *earlier;
} stoa_boss_action;

// ZDoom's keys for the boss deaths of Doom's own levels: whose, and what follows.
typedef enum stoa_boss_flags {
    STOA_BOSS_MAP07 = 1 << 0,
    STOA_BOSS_BARON = 1 << 1,
    STOA_BOSS_CYBERDEMON = 1 << 2,
    STOA_BOSS_SPIDER = 1 << 3,
    STOA_BOSS_LOWERS_FLOOR = 1 << 4, // With none of these three, the level ends.
    STOA_BOSS_LOWERS_TO_HIGHEST = 1 << 5,
    STOA_BOSS_OPENS_DOOR = 1 << 6,
    STOA_BOSS_KILLS_MONSTERS = 1 << 7,
} stoa_boss_flags;

// Names with commas between, or NULL.
typedef struct stoa_unread_keys {
    const char *needed; // They would change play.
    const char *skipped;
} stoa_unread_keys;

// A text that the packs do not give is NULL, and one that they clear is "". A number is then 0.
typedef struct stoa_level_info {
    const char *map;
    const char *title, *title_picture, *label, *author;
    const char *sky, *music, *fog, *outside_fog;
    const char *exit_picture, *enter_picture, *intermission_music;
    const char *story, *secret_story, *story_background, *story_music;
    stoa_way_out next, secret;
    stoa_way_out end; // From UMAPINFO's keys for it, which come before `next`.
    uint32_t par_seconds;
    uint32_t number, warp, cluster;
    bool skips_intermission, skips_last_intermission;
    bool is_in_umapinfo;

    bool has_own_bosses; // In place of those that its name implies.
    uint32_t boss_flags; // stoa_boss_flags
    const stoa_boss_action *last_boss_action;

    uint32_t pack; // The last that says anything of it.
    stoa_unread_keys unread;
    const struct stoa_level_info *earlier; // As it was before `pack`, or NULL if that is the first.
} stoa_level_info;

// Levels that belong together, with the texts that are shown between one cluster and the next.
typedef struct stoa_cluster_info {
    uint32_t number;
    const char *enter_text, *exit_text, *background, *music;
    bool is_hub, allows_intermission;
} stoa_cluster_info;

typedef struct stoa_episode_info {
    const char *map;
    const char *title, *picture, *key; // Each may be NULL.
    bool skips_skill, is_optional;
} stoa_episode_info;

typedef struct stoa_game_info {
    const stoa_game_string *strings;
    const stoa_level_info *levels; // One for each map, in the order first mentioned.
    const stoa_cluster_info *clusters;
    const stoa_episode_info *episodes;
    uint32_t string_count, level_count, cluster_count, episode_count;
    bool clears_episodes; // The base game's are not to be offered.
    bool has_language;
    stoa_unread_keys unread; // Those that belong to no one map.
    const char **warnings;   // Faults in the text, each with its pack, lump and line.
    uint32_t warning_count;
    uint32_t unread_sections; // Of DEHACKED, a bit for each kind: see stoa_map_list_unread.
} stoa_game_info;

// The result lives in the arena. Unknown keys are listed, as other engines' abound, and faulty text
// is read as far as it can be. It fails if a lump cannot be read, or describes more than 4,096
// maps, clusters or episodes, or 65,536 strings.
bool stoa_game_info_read(const stoa_packs *packs, stoa_arena *arena, stoa_game_info *info,
                         stoa_error *err);

// NULL if there is none.
const stoa_cluster_info *stoa_game_info_cluster(const stoa_game_info *info, uint32_t number);

// Both match in any letter case, and return NULL if there is none.
const char *stoa_game_info_string(const stoa_game_info *info, const char *key);
const stoa_level_info *stoa_game_info_level(const stoa_game_info *info, const char *map);
