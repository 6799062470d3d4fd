// Hands a map of a pack to the reader of its format.
#include "build_engine/build_map.h"
#include "doom/doom_map.h"
#include "yaml/yaml_level.h"

// What messages call the map: a path where it has one of its own. NULL if there is no memory.
static const char *place_of(const pack *holder, const pack_map *listed, stoa_arena *arena) {
    const pack_entry *entry = &holder->entries.items[listed->first];
    if (entry->disk_path) return entry->disk_path;
    if (stoa__is_loose(holder, entry)) return holder->name;
    const char *inside = listed->kind != MAP_WAD ? entry->path
                         : entry->wad            ? entry->wad
                                                 : listed->name;
    return stoa_arena_print(arena, "%s: %s", holder->name, inside);
}

static bool read_map(stoa_map *map, const stoa_packs *packs, const pack *holder,
                     const pack_map *listed, stoa_arena *scratch, stoa_error *err) {
    const pack_entry *entry = &holder->entries.items[listed->first];
    const char *place = place_of(holder, listed, scratch);
    byte_span bytes;
    if (!place) return stoa_fail_memory(err);
    if (!stoa__packs_bytes(packs, entry, scratch, &bytes, err)) return false;
    // The YAML reader names the file itself, with the line.
    if (listed->kind == MAP_YAML &&
        !stoa__read_yaml_level(map, &(stoa_pack_file){place, bytes.data, bytes.size}, err))
        return false;
    bool read = listed->kind == MAP_WAD ? stoa__read_wad_map(map, packs, entry, listed->count, err)
                : listed->kind == MAP_BUILD ? stoa__read_build_map(map, packs, bytes, err)
                                            : true;
    return (read && stoa_map_finish(map, err)) || stoa_fail_in(err, "%s", place);
}

stoa_map *stoa_map_load(stoa_packs *packs, uint32_t index, stoa_error *err) {
    const pack *holder;
    const pack_map *listed = stoa__packs_map(packs, index, &holder);
    if (!listed) {
        stoa_fail(err, STOA_ERR_USAGE, "there is no map %u: the packs hold %u", index,
                  stoa_packs_map_count(packs));
        return NULL;
    }
    stoa_arena scratch = {0};
    stoa_map *map = stoa_map_create(listed->name, "yaml", err);
    bool read = map && read_map(map, packs, holder, listed, &scratch, err);
    stoa_arena_release(&scratch);
    if (read) return map;
    stoa_map_destroy(map);
    return NULL;
}
