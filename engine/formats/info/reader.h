// A stoa_game_info in the making.
#pragma once

#include "bytes.h"
#include "packs/pack.h"

#include <stoa/map.h>
#include <stoa/private/game_info.h>

typedef struct info_reader {
    stoa_arena *arena;
    stoa_error *err;
    const stoa_packs *packs;
    const pack_entry *lump; // That is being read.
    bool is_umapinfo;       // It is, or one that includes it.
    STOA_ARRAY(const char *) warnings;
    STOA_ARRAY(stoa_game_string) strings;
    STOA_ARRAY(stoa_level_info) levels;
    STOA_ARRAY(stoa_cluster_info) clusters;
    STOA_ARRAY(stoa_episode_info) episodes;
    stoa_level_info defaults; // From that lump's `defaultmap`.
    bool clears_episodes;
    uint32_t unread_sections;
    stoa_unread_keys unread;
    bool has_language;
} info_reader;

// What bears on a map as it loads: its sky, music, fog and boss deaths. Each is the first given: by
// the latest pack, then in the order of its lumps. It lives in the arena.
bool stoa__read_map_info(const stoa_packs *packs, const char *map, stoa_arena *arena,
                         stoa_level_info *found, stoa_error *err);

// Each returns a record, made if need be, which moves at its next call. NULL is a failure. That of
// a cluster or an episode starts afresh.
stoa_level_info *stoa__info_level(info_reader *reader, const char *map);
stoa_cluster_info *stoa__info_cluster(info_reader *reader, uint32_t number);
stoa_episode_info *stoa__info_episode(info_reader *reader, const char *map);
bool stoa__info_add_string(info_reader *reader, const char *key, const char *text);

// A copy in the arena, in UTF-8: text that is not so already is taken as Latin-1.
char *stoa__info_text(info_reader *reader, const char *text);

// Turns ZDoom's \n into a line end, and drops its colour codes.
void stoa__info_unescape(char *text);

// Adds a name to a list with commas, unless it is there.
bool stoa__info_list(info_reader *reader, const char **list, const char *name);

// "PACK: LUMP: line N", in the arena. NULL is a failure.
const char *stoa__info_place(info_reader *reader, uint32_t line);
// False only for want of memory.
__attribute__((format(printf, 3, 4))) bool stoa__info_warn(info_reader *reader, uint32_t line,
                                                           const char *format, ...);

// Warns of faults in the quotes, comments, spaces and braces of any kind of MAPINFO.
bool stoa__lint_level_info(info_reader *reader, byte_span text);
// Whether the entry is a DEHACKED lump, or a patch in a file of its own at the top of its pack.
bool stoa__is_dehacked(const pack_entry *entry);
void stoa__list_unread_sections(stoa_map *map, const stoa_game_info *info);
bool stoa__read_dehacked(info_reader *reader, byte_span text);
bool stoa__is_language(const pack_entry *entry);
bool stoa__read_language(info_reader *reader, byte_span text);
bool stoa__read_level_info(info_reader *reader, byte_span text);
