// Reads the records of a Build map, and makes things of its sprites.
#include "build_engine/build_map.h"

#include <math.h>

enum {
    HEADER_BYTES = 20,
    SECTOR_BYTES = 40,
    WALL_BYTES = 32,
    SPRITE_BYTES = 44,
    SPRITE_ALIGNED = 0x30, // To a wall or to the floor.
    SPRITE_CENTRED = 0x80,
    SPRITE_INVISIBLE = 0x8000,
    LAST_CONTROL_TILE = 10, // Duke Nukem 3D wires its effects with sprites of the first tiles.
    SPRITE_UNIT_REPEAT = 64,
};

typedef struct record_list {
    const uint8_t *first;
    uint32_t count;
} record_list;

static bool take_list(byte_span *rest, size_t record_bytes, const char *kind, record_list *list,
                      stoa_error *err) {
    list->count = rest->size < 2 ? 0 : u16_at(rest->data);
    size_t size = 2 + list->count * record_bytes;
    if (size > rest->size)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "the Build map is truncated in its %s", kind);
    list->first = rest->data + 2;
    *rest = (byte_span){rest->data + size, rest->size - size};
    return true;
}

static stoa_vec2 place_at(const uint8_t *at) {
    return (stoa_vec2){(float)(i32_at(at) / BUILD_UNITS_ACROSS),
                       (float)(0 - i32_at(at + 4) / BUILD_UNITS_ACROSS)};
}

// Build turns clockwise, through 2048 steps.
static float yaw_at(const uint8_t *at) {
    return (float)((2048 - u16_at(at)) & 2047) * 360 / 2048;
}

static build_plane plane_at(const uint8_t *z, const uint8_t *flags, const uint8_t *look) {
    return (build_plane){i32_at(z),       u16_at(flags), u16_at(look), i16_at(look + 2),
                         (int8_t)look[4], look[5],       look[6],      look[7]};
}

static build_sector sector_at(const uint8_t *at) {
    return (build_sector){u16_at(at), u16_at(at + 2), plane_at(at + 4, at + 12, at + 16),
                          plane_at(at + 8, at + 14, at + 24), u16_at(at + 34)};
}

static build_wall wall_at(const uint8_t *at) {
    return (build_wall){.start = place_at(at),
                        .next = u16_at(at + 8),
                        .twin = u16_at(at + 10),
                        .flags = u16_at(at + 14),
                        .tile = u16_at(at + 16),
                        .middle_tile = u16_at(at + 18),
                        .shade = (int8_t)at[20],
                        .palette = at[21],
                        .repeat_x = at[22],
                        .repeat_y = at[23],
                        .pan_x = at[24],
                        .pan_y = at[25],
                        .sector = STOA_NONE};
}

static bool claim_walls(build_map *build, uint32_t index) {
    const build_sector *sector = &build->sectors[index];
    uint32_t first = sector->first_wall, end = first + sector->wall_count;
    if (end > build->wall_count)
        return stoa_fail(build->err, STOA_ERR_BAD_DATA,
                         "sector %u names walls up to %u, but the map has %u", index, end,
                         build->wall_count);
    for (uint32_t i = first; i < end; i++) {
        build_wall *wall = &build->walls[i];
        if (wall->sector != STOA_NONE)
            return stoa_fail(build->err, STOA_ERR_BAD_DATA, "sectors %u and %u both have wall %u",
                             wall->sector, index, i);
        if (wall->next >= build->wall_count)
            return stoa_fail(build->err, STOA_ERR_BAD_DATA,
                             "wall %u leads to wall %u, but the map has %u", i, wall->next,
                             build->wall_count);
        wall->sector = index;
    }
    return true;
}

static bool read_geometry(build_map *build, record_list sectors, record_list walls) {
    build->sector_count = sectors.count;
    build->wall_count = walls.count;
    build->sectors = stoa_arena_take(&build->scratch, sectors.count, sizeof *build->sectors);
    build->walls = stoa_arena_take(&build->scratch, walls.count, sizeof *build->walls);
    if (!build->sectors || !build->walls) return stoa_fail_memory(build->err);
    for (size_t i = 0; i < walls.count; i++)
        build->walls[i] = wall_at(walls.first + i * WALL_BYTES);
    for (uint32_t i = 0; i < sectors.count; i++) {
        build->sectors[i] = sector_at(sectors.first + (size_t)i * SECTOR_BYTES);
        if (!claim_walls(build, i)) return false;
    }
    return true;
}

// Build pans a texture in parts of its size. The art library tells of a broken ART file.
static bool measure_tiles(build_map *build, const stoa_packs *packs) {
    build->tile_sizes = stoa_arena_take(&build->scratch, BUILD_TILE_COUNT, sizeof(stoa_vec2));
    if (!build->tile_sizes) return stoa_fail_memory(build->err);
    for (uint32_t i = 0; i < BUILD_TILE_COUNT; i++) build->tile_sizes[i] = (stoa_vec2){64, 64};
    for (uint32_t p = 0; p < packs->all.count; p++) {
        const pack *next = packs->all.items[p];
        for (uint32_t i = 0; i < next->entries.count; i++) {
            const pack_entry *entry = &next->entries.items[i];
            tile_file file;
            if (!stoa__is_tile_file(entry) || !stoa__tiles_open(entry, &file, NULL)) continue;
            for (build_tile tile; stoa__tiles_next(&file, &tile);)
                build->tile_sizes[tile.number] = (stoa_vec2){tile.width, tile.height};
        }
    }
    return true;
}

uint32_t stoa__build_texture(build_map *build, uint16_t tile) {
    return stoa__texture_number(&build->textures, build->map, stoa__tile_name(tile).text, false);
}

static stoa_thing thing_at(const build_map *build, const uint8_t *place, const uint8_t *angle,
                           const uint8_t *sector) {
    stoa_vec2 at = place_at(place);
    return (stoa_thing){.position = {at.x, at.y, 0},
                        .yaw = yaw_at(angle),
                        .sector = u16_at(sector) < build->sector_count ? u16_at(sector) : STOA_NONE,
                        .skills = STOA_ALL_SKILLS,
                        .flags = STOA_THING_ALL_MODES};
}

static bool read_sprite(build_map *build, const uint8_t *at, stoa_thing *thing) {
    stoa_map *map = build->map;
    uint16_t flags = u16_at(at + 12), tile = u16_at(at + 14);
    *thing = thing_at(build, at, at + 28, at + 24);
    thing->kind = STOA_THING_MARKER;
    thing->scale = (float)at[21] / SPRITE_UNIT_REPEAT;
    if (tile >= 1 && tile <= LAST_CONTROL_TILE) {
        stoa_map_unsupported(map, "sector effectors");
    } else if (flags & SPRITE_ALIGNED) {
        stoa_map_unsupported(map, "sprites aligned to walls or floors");
    } else if (!(flags & SPRITE_INVISIBLE) && thing->scale > 0 && thing->sector != STOA_NONE) {
        stoa_map_unsupported(map, "the behaviour of sprites");
        const stoa_plane *floor = &map->source.sectors[thing->sector].floor;
        double z = i32_at(at + 8) / -BUILD_UNITS_DOWN;
        if (flags & SPRITE_CENTRED) z -= build->tile_sizes[tile].y * thing->scale / 2;
        z -= floor->height + floor->intercept + floor->slope.x * thing->position.x +
             floor->slope.y * thing->position.y;
        thing->height = (float)fmin(fmax(z, -STOA_LEVEL_MAX_COORDINATE), STOA_LEVEL_MAX_COORDINATE);
        thing->kind = STOA_THING_DECORATION;
        thing->name = stoa_arena_print(&map->arena, "%s", stoa__tile_name(tile).text);
        return thing->name || stoa_fail_memory(build->err);
    }
    return true;
}

// The start is in the header, and becomes one more thing after the sprites.
static bool make_things(build_map *build, const uint8_t *header, record_list sprites) {
    stoa_map *map = build->map;
    map->things = stoa_arena_take(&map->arena, sprites.count + 1, sizeof *map->things);
    if (!map->things) return stoa_fail_memory(build->err);
    for (size_t i = 0; i < sprites.count; i++)
        if (!read_sprite(build, sprites.first + i * SPRITE_BYTES, &map->things[i])) return false;
    stoa_thing *start = &map->things[sprites.count];
    *start = thing_at(build, header + 4, header + 16, header + 18);
    start->kind = STOA_THING_PLAYER_START;
    start->number = 1;
    map->thing_count = sprites.count + 1;
    return true;
}

bool stoa__read_build_map(stoa_map *map, const stoa_packs *packs, byte_span bytes,
                          stoa_error *err) {
    if (bytes.size < HEADER_BYTES)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "the Build map is truncated in its header");
    // Version 8 is the same, with higher limits.
    uint32_t version = u32_at(bytes.data);
    if (version != 7 && version != 8)
        return version < 100
                   ? stoa_fail(err, STOA_ERR_UNSUPPORTED,
                               "a Build map of version %u: only 7 and 8 are read", version)
                   : stoa_fail(err, STOA_ERR_BAD_DATA, "not a Build map");
    byte_span rest = {bytes.data + HEADER_BYTES, bytes.size - HEADER_BYTES};
    record_list sectors = {0}, walls = {0}, sprites = {0};
    if (!take_list(&rest, SECTOR_BYTES, "sectors", &sectors, err) ||
        !take_list(&rest, WALL_BYTES, "walls", &walls, err) ||
        !take_list(&rest, SPRITE_BYTES, "sprites", &sprites, err))
        return false;
    map->format = "build";
    map->counts = (stoa_map_counts){.vertices = walls.count,
                                    .lines = walls.count,
                                    .sides = walls.count,
                                    .sectors = sectors.count,
                                    .things = sprites.count};
    build_map build = {.map = map, .err = err};
    bool read = read_geometry(&build, sectors, walls) && measure_tiles(&build, packs) &&
                stoa__build_make_sectors(&build) && stoa__build_make_lines(&build) &&
                make_things(&build, bytes.data, sprites);
    if (!stoa__texture_list_finish(&build.textures, map) && read) read = stoa_fail_memory(err);
    stoa_arena_release(&build.scratch);
    return read;
}
