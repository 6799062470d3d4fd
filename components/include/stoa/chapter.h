// What a campaign says about one level and the ways out of it. It never changes while the level's
// world lives, so systems take it as their context. A NULL text counts as "". A picture or a
// track that is "" or that the packs lack is done without.
#pragma once

#include <stoa/components/level_events.h>
#include <stoa/vector.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct stoa_location {
    const char *map;     // "E1M2"
    const char *title;   // "Communications Center"
    const char *picture; // The title as a picture: "WILV01".
    uint32_t number;     // Its place in the episode, from 0.
    // On the intermission's picture, from (0, 0) at its top left to (1, 1). If all of an episode's
    // are (0, 0), they are laid along a winding road.
    stoa_vec2 at;
    const char *author;
    const char *enter_picture; // Behind "Entering", in place of the intermission's.
} stoa_location;

typedef struct stoa_cast_member {
    const char *actor, *title;
} stoa_cast_member;

// A finale: the text, then the picture or the cast, if there is one.
typedef struct stoa_story {
    const char *text;       // Lines of UTF-8.
    const char *background; // Behind the text: a flat, tiled, or else a picture.
    const char *music;
    const char *picture;
    const char *second_picture; // If there is one, the first scrolls into it.
    const stoa_cast_member *cast;
    uint32_t cast_count;
    const char *cast_background, *last_music; // The music of the picture or the cast.
} stoa_story;

typedef struct stoa_route {
    stoa_location to;        // Its map is "" where the episode ends.
    const stoa_story *story; // Told after the intermission, or NULL.
    const char *origin;      // The file and line that say so, for messages, or NULL.
    bool skips_intermission;
    uint32_t level; // Among `other_exits`: as in stoa_exit, or 0 for the one that ends the game.
} stoa_route;

typedef struct stoa_chapter {
    stoa_location here;
    uint32_t episode;     // From 0.
    uint32_t par_seconds; // 0 is none.
    stoa_route exit, secret_exit;
    const char *intermission_picture, *intermission_music;
    const stoa_location *episode_levels; // All of them, by number.
    uint32_t episode_level_count;
    const char *exit_picture;  // In place of the intermission's, with no map of the episode on it.
    const char *automap_title; // In place of the title.
    const stoa_route *other_exits; // For exits that name a level, or end the game.
    uint32_t other_exit_count;
} stoa_chapter;

// A chapter's routes by number: its exit, its secret exit and the others.
static inline uint32_t stoa_route_count(const stoa_chapter *chapter) {
    return 2 + chapter->other_exit_count;
}

static inline const stoa_route *stoa_route_at(const stoa_chapter *chapter, uint32_t number) {
    return number >= 2 ? &chapter->other_exits[number - 2]
           : number    ? &chapter->secret_exit
                       : &chapter->exit;
}

// An exit to a level for which the chapter has no route is a plain one.
static inline uint32_t stoa_route_taken(const stoa_chapter *chapter, const stoa_level_end *end) {
    for (uint32_t i = 0; i < chapter->other_exit_count && (end->level || end->ends_game); i++)
        if (chapter->other_exits[i].level == (end->ends_game ? 0 : end->level)) return 2 + i;
    return end->secret;
}
