#include "map/texture_list.h"

#include <stdlib.h>

uint32_t stoa__texture_number(texture_list *list, stoa_map *map, const char *name, bool flat) {
    uint32_t number = stoa__name_get(&list->numbers, flat, name);
    if (number != STOA_NONE) return number;
    stoa_texture_name fresh = {stoa_arena_print(&map->arena, "%s", name), flat};
    if (fresh.name && stoa_array_add(list->names, fresh) &&
        stoa__name_put(&list->numbers, flat, fresh.name, list->names.count))
        return list->names.count;
    list->out_of_memory = true;
    return 0;
}

bool stoa__texture_list_finish(texture_list *list, stoa_map *map) {
    map->source.texture_count = list->names.count;
    map->source.textures = stoa_arena_copy(&map->arena, list->names.items, list->names.count,
                                           sizeof *list->names.items);
    free(list->names.items);
    stoa__name_table_release(&list->numbers);
    return map->source.textures && !list->out_of_memory;
}
