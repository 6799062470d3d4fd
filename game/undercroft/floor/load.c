#include "floor/floor.h"

#include <stdio.h>

stoa_map *floor_load(const char *name, const void *yaml, size_t size, stoa_error *err) {
    char path[128];
    snprintf(path, sizeof path, "levels/%s.yaml", name);
    stoa_packs *packs = stoa_packs_create(err);
    uint32_t index;
    bool found = packs &&
                 stoa_packs_add_memory(packs, name, &(stoa_pack_file){path, yaml, size}, 1, err) &&
                 stoa_packs_find_map(packs, name, &index, err);
    stoa_map *map = found ? stoa_map_load(packs, index, err) : NULL;
    stoa_packs_destroy(packs);
    return map;
}
