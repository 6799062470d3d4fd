// Numbers the textures of a level as a reader meets their names.
#pragma once

#include "name_table.h"

#include <stoa/array.h>
#include <stoa/map.h>

// {0} is empty.
typedef struct texture_list {
    STOA_ARRAY(stoa_texture_name) names;
    name_table numbers;
    bool out_of_memory;
} texture_list;

// Copies a new name into the map's arena. Without memory it gives 0, and finishing fails.
uint32_t stoa__texture_number(texture_list *list, stoa_map *map, const char *name, bool flat);

// Puts the list into the map's source, and releases it. False if memory ran out at any time.
bool stoa__texture_list_finish(texture_list *list, stoa_map *map);
