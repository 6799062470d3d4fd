// Reads a map of any of the Doom formats, and converts it step by step.
#include "doom/doom_map.h"

#include <stoa/text.h>

#include <stdlib.h>

const pack_entry *stoa__find_lump(const pack_entry *lumps, uint32_t count, const char *name) {
    for (uint32_t i = 0; i < count; i++)
        if (stoa_same_name(lumps[i].name, name)) return &lumps[i];
    return NULL;
}

static bool names_nothing(const char *name) {
    return !*name || strcmp(name, "-") == 0;
}

uint32_t stoa__doom_wall_texture(doom_map *doom, const char *name) {
    // The first texture of each base pack is a stand-in that Doom never draws.
    if (names_nothing(name) || stoa_same_name(name, "AASHITTY") || stoa_same_name(name, "AASTINKY"))
        return 0;
    return stoa__texture_number(&doom->textures, doom->map, name, false);
}

uint32_t stoa__doom_flat(doom_map *doom, const char *name) {
    if (stoa_same_name(name, "F_SKY1") || stoa_same_name(name, "F_SKY")) return DOOM_SKY;
    return names_nothing(name) ? 0 : stoa__texture_number(&doom->textures, doom->map, name, true);
}

static const char *sky_by_map_name(const char *name) {
    static const char *const skies[] = {"SKY1", "SKY2", "SKY3", "SKY4"};
    if ((name[0] | 0x20) == 'e' && name[1] >= '1' && name[1] <= '4' && (name[2] | 0x20) == 'm')
        return skies[name[1] - '1'];
    long number = strtol(name + strcspn(name, "0123456789"), NULL, 10);
    bool numbered = strlen(name) == 5 && (name[0] | 0x20) == 'm';
    return skies[!numbered || number < 12 ? 0 : number < 21 ? 1 : 2];
}

static bool convert(doom_map *doom) {
    stoa_map *map = doom->map;
    map->counts = (stoa_map_counts){.vertices = doom->vertices.count,
                                    .lines = doom->lines.count,
                                    .sides = doom->sides.count,
                                    .sectors = doom->sectors.count,
                                    .things = doom->things.count};
    map->sky.panorama = sky_by_map_name(map->name);
    return stoa__doom_index_tags(doom) && stoa__doom_make_sectors(doom) &&
           stoa__doom_make_lines(doom) && stoa__doom_make_things(doom);
}

bool stoa__read_wad_map(stoa_map *map, const stoa_packs *packs, const pack_entry *lumps,
                        uint32_t count, stoa_error *err) {
    doom_map doom = {.map = map, .packs = packs, .err = err};
    bool read = stoa__read_binary_map(&doom, lumps, count) && convert(&doom);
    if (!stoa__texture_list_finish(&doom.textures, map) && read) read = stoa_fail_memory(err);
    free(doom.vertices.items);
    free(doom.lines.items);
    free(doom.sides.items);
    free(doom.sectors.items);
    free(doom.things.items);
    free(doom.sector_tags.items);
    free(doom.line_ids.items);
    stoa_arena_release(&doom.scratch);
    return read;
}
