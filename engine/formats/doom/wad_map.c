// Reads a map of any of the Doom formats, and converts it step by step.
#include "doom/forces.h"
#include "doom/polyobjects.h"
#include "doom/transfers.h"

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

static bool convert(doom_map *doom) {
    stoa_map *map = doom->map;
    map->counts = (stoa_map_counts){.vertices = doom->vertices.count,
                                    .lines = doom->lines.count,
                                    .sides = doom->sides.count,
                                    .sectors = doom->sectors.count,
                                    .things = doom->things.count};
    map->has_doom_rules |= !doom->hexen_numbers;
    if (!stoa__doom_mend_numbers(doom) || !stoa__doom_choose_sky(doom) ||
        !stoa__doom_index_tags(doom) || !stoa__doom_make_sectors(doom) ||
        !stoa__doom_make_lines(doom) || !stoa__doom_make_polyobjects(doom) ||
        !stoa__doom_sector_specials(doom) || !stoa__tag_polyobjects(doom) ||
        !stoa__doom_line_specials(doom) || !stoa__doom_finish_triggers(doom) ||
        !stoa__doom_make_things(doom) || !stoa__doom_make_forces(doom) ||
        !stoa__doom_make_slopes(doom) || !stoa__doom_make_storeys(doom) ||
        !stoa__doom_finish_transfers(doom) || !stoa__doom_open_self_references(doom))
        return false;
    return doom->tags_visited <= DOOM_MAX_TAG_VISITS ||
           stoa_fail(doom->err, STOA_ERR_LIMIT,
                     "its specials act on more than %d sectors and lines", DOOM_MAX_TAG_VISITS);
}

bool stoa__read_wad_map(stoa_map *map, const stoa_packs *packs, const pack_entry *lumps,
                        uint32_t count, stoa_error *err) {
    doom_map doom = {.map = map, .packs = packs, .err = err};
    bool text = stoa_same_name(lumps->name, "TEXTMAP");
    stoa__list_scripts(map, lumps, count);
    bool read =
        text ? stoa__read_udmf(&doom, lumps->bytes) : stoa__read_binary_map(&doom, lumps, count);
    if (!stoa__texture_list_finish(&doom.textures, map) && read) read = stoa_fail_memory(err);
    read = read && convert(&doom);
    if (read) stoa__list_unread_arguments(&doom);
    if (read) stoa__list_edited_reject(&doom, stoa__find_lump(lumps, count, "REJECT"));
    free(doom.vertices.items);
    free(doom.lines.items);
    free(doom.sides.items);
    free(doom.sectors.items);
    free(doom.things.items);
    free(doom.triggers.items);
    free(doom.late_triggers.items);
    free(doom.skies.items);
    free(doom.color_maps.items);
    stoa__name_table_release(&doom.translucencies);
    free(doom.sector_tags.items);
    free(doom.line_ids.items);
    stoa_arena_release(&doom.scratch);
    return read;
}
