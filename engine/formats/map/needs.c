#include "info/reader.h"
#include "packs/unread.h"

#include <stoa/private/map_needs.h>

void stoa_map_list_unread(stoa_map *map, const stoa_packs *packs, const stoa_game_info *info) {
    stoa__list_unread_sections(map, info);
    stoa__list_unread_entries(map, packs);
}
