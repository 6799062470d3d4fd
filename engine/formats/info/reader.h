// A stoa_game_info in the making.
#pragma once

#include "bytes.h"
#include "growing.h"

#include <stoa/game_info.h>

typedef struct info_reader {
    stoa_arena *arena;
    stoa_error *err;
    GROWING(stoa_game_string) strings;
    GROWING(stoa_level_info) levels;
    bool clears_episodes;
} info_reader;

// The record of a map, made if need be. It moves at the next call. NULL is a failure.
stoa_level_info *stoa__info_level(info_reader *reader, const char *map);
bool stoa__info_add_string(info_reader *reader, const char *key, const char *text);

// A copy in the arena, in UTF-8: text that is not so already is taken as Latin-1.
char *stoa__info_text(info_reader *reader, const char *text);

bool stoa__read_dehacked(info_reader *reader, byte_span text);
bool stoa__read_level_info(info_reader *reader, byte_span text);
