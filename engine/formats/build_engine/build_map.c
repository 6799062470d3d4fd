// Takes a Build map from its records to a stoa_map.
#include "build_engine/duke/duke.h"

#include <stdio.h>

// Build pans a texture in parts of its size. The art library tells of a broken ART file.
static bool measure_tiles(build_map *build, const stoa_packs *packs) {
    build->tiles = stoa_arena_take(&build->scratch, BUILD_TILE_COUNT, sizeof *build->tiles);
    if (!build->tiles) return stoa_fail_memory(build->err);
    for (uint32_t i = 0; i < BUILD_TILE_COUNT; i++)
        build->tiles[i] = (tile_shape){.size = {64, 64}};
    for (uint32_t p = 0; p < packs->all.count; p++) {
        const pack *next = packs->all.items[p];
        for (uint32_t i = 0; i < next->entries.count; i++) {
            const pack_entry *entry = &next->entries.items[i];
            tile_file file;
            if (!stoa__is_tile_file(entry) || !stoa__tiles_open(entry, &file, NULL)) continue;
            for (build_tile tile; stoa__tiles_next(&file, &tile);)
                build->tiles[tile.number] = (tile_shape){.size = {tile.width, tile.height},
                                                         .shift = {tile.shift_x, tile.shift_y}};
        }
    }
    return true;
}

uint32_t stoa__build_texture(build_map *build, uint16_t tile, uint8_t palette) {
    char name[sizeof(tile_name) + sizeof "@255"];
    snprintf(name, sizeof name, stoa__build_swaps_colors(palette) ? "%s@%u" : "%s",
             stoa__tile_name(tile).text, palette);
    return stoa__texture_number(&build->textures, build->map, name, false);
}

uint32_t stoa__build_add_control(build_map *build, stoa_sector control) {
    BUILD_ADD(build, build->made, control);
    return build->made.count - 1;
}

// The map takes a copy of an array, which is then freed.
#define KEEP(build, array, to, to_count)                                                           \
    ((to_count) = (array).count,                                                                   \
     (to) = stoa_arena_copy(&(build)->map->arena, (array).items, (array).count,                    \
                            sizeof *(array).items),                                                \
     free((array).items), (build)->out_of_memory |= !(to))

static void hand_over(build_map *build) {
    stoa_map *map = build->map;
    stoa_level_desc *source = &map->source;
    KEEP(build, build->made, source->sectors, source->sector_count);
    KEEP(build, build->slabs, source->slabs, source->slab_count);
    KEEP(build, build->portals, source->plane_portals, source->plane_portal_count);
    KEEP(build, build->groups, source->groups, source->group_count);
    KEEP(build, build->waypoints, map->waypoints, map->waypoint_count);
    KEEP(build, build->triggers, map->triggers, map->trigger_count);
    KEEP(build, build->specials, map->specials, map->special_count);
    KEEP(build, build->more_skies, map->more_skies, map->more_sky_count);
    KEEP(build, build->monitors, map->monitors, map->monitor_count);
    build->out_of_memory |= !stoa__texture_list_finish(&build->textures, map);
}

static bool convert(build_map *build, duke_map *duke) {
    if (!stoa__build_make_sectors(build)) return false;
    stoa__build_join_bunches(build);
    stoa__build_find_corners(build);
    if (!stoa__duke_make_machines(duke)) return false;
    stoa__build_carry_sectors(build);
    return stoa__build_make_lines(build) && stoa__build_make_things(build) &&
           stoa__duke_make_triggers(duke);
}

bool stoa__read_build_map(stoa_map *map, const stoa_packs *packs, byte_span bytes,
                          stoa_error *err) {
    build_map build = {.map = map, .err = err};
    duke_map duke = {.build = &build};
    map->format = "build";
    bool read = stoa__build_read_records(&build, bytes) && measure_tiles(&build, packs);
    map->counts = (stoa_map_counts){.vertices = build.wall_count,
                                    .lines = build.wall_count,
                                    .sides = build.wall_count,
                                    .sectors = build.sector_count,
                                    .things = build.sprite_count};
    read = read && convert(&build, &duke);
    stoa__duke_release(&duke);
    hand_over(&build);
    stoa_arena_release(&build.scratch);
    return read && (!build.out_of_memory || stoa_fail_memory(err));
}
