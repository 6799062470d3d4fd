// Hands a map of a pack to the reader of its format.
#include "doom/doom_map.h"
#include "yaml/yaml_level.h"

static bool read_yaml(stoa_map *map, const stoa_packs *packs, const pack_entry *entry,
                      stoa_error *err) {
    stoa_arena scratch = {0};
    const pack *holder = packs->all.items[entry->pack];
    const char *path = entry->disk_path ? entry->disk_path
                       : entry->bytes.data == holder->file.data && entry->bytes.data
                           ? holder->name
                           : stoa_arena_print(&scratch, "%s: %s", holder->name, entry->path);
    byte_span bytes;
    map->format = "yaml";
    bool read = (path || stoa_fail_memory(err)) &&
                stoa__packs_bytes(packs, entry, &scratch, &bytes, err) &&
                stoa__read_yaml_level(map, &(stoa_pack_file){path, bytes.data, bytes.size}, err) &&
                (stoa_map_finish(map, err) || stoa_fail_in(err, "%s", path));
    stoa_arena_release(&scratch);
    return read;
}

stoa_map *stoa_map_load(stoa_packs *packs, uint32_t index, stoa_error *err) {
    const pack *holder;
    const pack_map *listed = stoa__packs_map(packs, index, &holder);
    if (!listed) {
        stoa_fail(err, STOA_ERR_USAGE, "there is no map %u: the packs hold %u", index,
                  stoa_packs_map_count(packs));
        return NULL;
    }
    stoa_map *map = stoa_map_create(listed->name, "doom", err);
    if (!map) return NULL;
    const pack_entry *first = &holder->entries.items[listed->first];
    if (listed->kind == MAP_YAML) {
        if (read_yaml(map, packs, first, err)) return map;
    } else {
        if (stoa__read_wad_map(map, packs, first, listed->count, err) && stoa_map_finish(map, err))
            return map;
        stoa_fail_in(err, "%s: %s", holder->name, listed->name);
    }
    stoa_map_destroy(map);
    return NULL;
}
