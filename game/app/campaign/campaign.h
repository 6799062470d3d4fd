// Campaigns as data: the files below campaigns/ in the packs, under what the packs' own DEHACKED
// and MAPINFO say.
#pragma once

#include <stoa/art.h>
#include <stoa/chapter.h>
#include <stoa/private/game_info.h>
#include <stoa/yaml.h>

typedef struct campaign_level {
    stoa_location location;
    uint32_t par_seconds;
    const char *music;         // Unless the map has its own. May be "", like the next.
    const char *sky;           // In place of the map's.
    const char *next, *secret; // Maps. "" ends the episode, and a NULL secret leads to the next.
    // "FILE:LINE" of each that a user's file names. The built-in campaigns only guess at the maps
    // of a base pack, and have NULL.
    const char *next_origin, *secret_origin;
    const stoa_story *story, *secret_story;
} campaign_level;

typedef struct episode {
    const char *title;
    const char *intermission_picture, *intermission_music;
    campaign_level *levels;
    uint32_t level_count; // At least 1.
    bool is_hub;          // Its levels stay as the player left them.
} episode;

typedef struct campaign_def {
    const char *path; // Of its file, in the packs.
    const char *title;
    const char *base; // The base pack that holds its maps, or "".
    bool tour;        // It needs none, not even for art.
    const char *title_music, **title_pictures;
    uint32_t title_picture_count;
    const stoa_cast_member *cast;
    uint32_t cast_count;
    const char *cast_background;
    episode *episodes;
    uint32_t episode_count; // At least 1.
    bool built_in;
} campaign_def;

enum {
    MOST_CAMPAIGNS = 250, // That a menu can offer, like the next.
    MOST_EPISODES = 255,
};

typedef struct campaign_list {
    stoa_game_info info;
    campaign_def *campaigns;
    uint32_t count;
    const char **warnings; // Of users' files, each with its line.
    uint32_t warning_count;
    episode *cluster_hubs; // One for each of the info's clusters. Its levels have only their maps.
    stoa_arena arena;      // Holds all of it.
} campaign_list;

// Release the arena even if this fails. See stoa_module for `tour_formerly`, which may be NULL.
bool campaigns_load(campaign_list *all, stoa_packs *packs, stoa_art *art, const char *tour_formerly,
                    stoa_error *err);

// A text that starts with $ names one of the packs' strings, and is "" if they lack it.
const char *campaign_text(const stoa_game_info *info, const char *text);

typedef struct campaign_place {
    const campaign_def *campaign; // All three are NULL for a map that none lists.
    const episode *episode;
    const campaign_level *level;
} campaign_place;

campaign_place campaign_find(const campaign_def *campaign, const char *map);
campaign_place campaigns_find(const campaign_list *all, const char *map);

// Describes a map, which has this index, in its own arena. One that no campaign lists leads to the
// next of its pack. Returns NULL if there is no memory.
const stoa_chapter *campaigns_describe(const campaign_list *all, const stoa_packs *packs,
                                       uint32_t index, stoa_map *map);

// numbers.c

// 7 for MAP07 and 17 for E2M7; otherwise 0.
uint32_t usual_level_number(const char *map);
// By MAPINFO's `levelnum`, or else by that. NULL if the packs have no such map.
const char *campaigns_map_numbered(const campaign_list *all, const stoa_packs *packs,
                                   uint32_t number);
const char *campaigns_map_of_way(const campaign_list *all, stoa_way_out way);

bool campaigns_make_hubs(campaign_list *all, stoa_error *err);
// An episode or a cluster, or NULL if the map is in no hub.
const episode *campaigns_hub_of(const campaign_list *all, const char *map);

// campaign_lint.c

// Adds to the list's warnings what a user's file, which has been read, names in vain.
bool campaign_lint(campaign_list *all, const stoa_packs *packs, stoa_art *art,
                   const stoa_yaml_node *root, stoa_error *err);

// Gives a map the warnings of the campaign files and the packs' MAPINFO, and those of its own keys
// there that were not read.
void campaigns_note_faults(const campaign_list *all, const stoa_packs *packs, stoa_map *map);

// Warns of the pictures, tracks and strings that the map's MAPINFO names in vain.
void campaigns_note_missing_names(const campaign_list *all, const stoa_packs *packs, stoa_art *art,
                                  stoa_map *map);
