// What a campaign says about one level and the ways out of it. It never changes while the level's
// world lives, so systems take it as their context. A NULL text counts as "". A picture or a
// track that is "" or that the packs lack is done without.
#pragma once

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
} stoa_route;

typedef struct stoa_chapter {
    stoa_location here;
    uint32_t episode;     // From 0.
    uint32_t par_seconds; // 0 is none.
    stoa_route exit, secret_exit;
    const char *intermission_picture, *intermission_music;
    const stoa_location *episode_levels; // All of them, by number.
    uint32_t episode_level_count;
} stoa_chapter;
