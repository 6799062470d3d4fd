// What a map needs of its packs that nothing here gives it. Call these in order, once its art and
// the game's texts have been read.
#pragma once

#include <stoa/art.h>
#include <stoa/private/game_info.h>

// Lists the lumps and files that no reader has asked for, and what was left of DeHackEd's patches.
void stoa_map_list_unread(stoa_map *map, const stoa_packs *packs, const stoa_game_info *info);

// Whether the game has an actor with this number. NULL stands for a game with none.
typedef bool stoa_thing_test(const void *context, uint32_t number);

// Lists a map of Heretic, Hexen or Strife as such, by its base pack or by what it holds.
void stoa_map_find_other_game(stoa_map *map, const stoa_art *art, stoa_thing_test *is_known,
                              const void *context);

// "Heretic", "Hexen" or "Strife", or NULL for a map that is none of theirs.
const char *stoa_map_other_game(const stoa_map *map);
