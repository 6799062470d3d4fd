// Reads the records of a Build map, and checks what they say of each other.
#include "build_engine/build_map.h"

enum {
    HEADER_BYTES = 20,
    SECTOR_BYTES = 40,
    WALL_BYTES = 32,
    SPRITE_BYTES = 44,
    OLDEST_VERSION = 7,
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

static stoa_vec2 corner_at(const uint8_t *at) {
    return (stoa_vec2){(float)(i32_at(at) / BUILD_UNITS_ACROSS),
                       (float)(0 - i32_at(at + 4) / BUILD_UNITS_ACROSS)};
}

// Version 9 has no fields of its own. With some flags, it uses others in new ways.
static build_plane plane_at(const build_map *build, const uint8_t *z, const uint8_t *flags,
                            const uint8_t *look) {
    build_plane_flags is = stoa__build_plane_flags(build, u16_at(flags));
    return (build_plane){.z = i32_at(z),
                         .is = is,
                         .tile = u16_at(look),
                         .slope = i16_at(look + 2),
                         .shade = (int8_t)look[4],
                         .palette = look[5],
                         .pan_x = is.in_bunch ? 0 : look[6],
                         .pan_y = look[7],
                         .bunch = is.in_bunch ? look[6] : STOA_NONE};
}

static build_sector sector_at(const build_map *build, const uint8_t *at) {
    return (build_sector){.first_wall = u16_at(at),
                          .wall_count = u16_at(at + 2),
                          .ceiling = plane_at(build, at + 4, at + 12, at + 16),
                          .floor = plane_at(build, at + 8, at + 14, at + 24),
                          .visibility = at[32],
                          .lotag = u16_at(at + 34),
                          .hitag = u16_at(at + 36),
                          .first_sprite = STOA_NONE};
}

static build_wall wall_at(const build_map *build, const uint8_t *at) {
    build_wall_flags is = stoa__build_wall_flags(build, u16_at(at + 14));
    return (build_wall){.start = corner_at(at),
                        .next = u16_at(at + 8),
                        .twin = u16_at(at + 10),
                        .is = is,
                        .tile = u16_at(at + 16),
                        .middle_tile = u16_at(at + 18),
                        .shade = (int8_t)at[20],
                        .palette = at[21],
                        .repeat_x = at[22],
                        .repeat_y = at[23],
                        .pan_x = at[24],
                        .pan_y = at[25],
                        .lotag = is.continued_up ? 0 : u16_at(at + 26),
                        .sector = STOA_NONE};
}

// Build turns clockwise, through 2048 steps.
static build_sprite placed_at(const build_map *build, const uint8_t *place, const uint8_t *angle,
                              const uint8_t *sector) {
    stoa_vec2 at = corner_at(place);
    return (build_sprite){.at = {at.x, at.y, (float)(0 - i32_at(place + 8) / BUILD_UNITS_DOWN)},
                          .yaw = (float)((2048 - u16_at(angle)) & 2047) * 360 / 2048,
                          .sector =
                              u16_at(sector) < build->sector_count ? u16_at(sector) : STOA_NONE,
                          .next = STOA_NONE};
}

static build_sprite sprite_at(const build_map *build, const uint8_t *at) {
    build_sprite sprite = placed_at(build, at, at + 28, at + 24);
    sprite.is = stoa__build_sprite_flags(build, u16_at(at + 12));
    sprite.tile = u16_at(at + 14);
    sprite.shade = (int8_t)at[16];
    sprite.palette = at[17];
    sprite.clip_distance = at[18];
    sprite.repeat_x = at[20];
    sprite.repeat_y = at[21];
    sprite.offset_x = (int8_t)at[22];
    sprite.offset_y = (int8_t)at[23];
    for (size_t i = 0; i < 3; i++) sprite.velocity[i] = i16_at(at + 32 + 2 * i);
    sprite.lotag = u16_at(at + 38);
    sprite.hitag = u16_at(at + 40);
    return sprite;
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

static bool read_lists(build_map *build, record_list sectors, record_list walls,
                       record_list sprites) {
    build->sector_count = sectors.count;
    build->wall_count = walls.count;
    build->sprite_count = sprites.count;
    build->sectors = stoa_arena_take(&build->scratch, sectors.count, sizeof *build->sectors);
    build->walls = stoa_arena_take(&build->scratch, walls.count, sizeof *build->walls);
    build->sprites = stoa_arena_take(&build->scratch, sprites.count, sizeof *build->sprites);
    if (!build->sectors || !build->walls || !build->sprites) return stoa_fail_memory(build->err);
    for (size_t i = 0; i < walls.count; i++)
        build->walls[i] = wall_at(build, walls.first + i * WALL_BYTES);
    for (uint32_t i = 0; i < sectors.count; i++) {
        build->sectors[i] = sector_at(build, sectors.first + (size_t)i * SECTOR_BYTES);
        if (!claim_walls(build, i)) return false;
    }
    for (uint32_t i = sprites.count; i-- > 0;) {
        build_sprite *sprite = &build->sprites[i];
        *sprite = sprite_at(build, sprites.first + (size_t)i * SPRITE_BYTES);
        if (sprite->sector == STOA_NONE) continue;
        sprite->next = build->sectors[sprite->sector].first_sprite;
        build->sectors[sprite->sector].first_sprite = i;
    }
    return true;
}

bool stoa__build_read_records(build_map *build, byte_span bytes) {
    stoa_error *err = build->err;
    if (bytes.size < HEADER_BYTES)
        return stoa_fail(err, STOA_ERR_BAD_DATA, "the Build map is truncated in its header");
    // Version 8 only has higher limits.
    uint32_t version = build->version = u32_at(bytes.data);
    if (version < OLDEST_VERSION || version > BUILD_STACKED_VERSION)
        return version < 100 ? stoa_fail(err, STOA_ERR_UNSUPPORTED,
                                         "a Build map of version %u: only 7 to 9 are read", version)
                             : stoa_fail(err, STOA_ERR_BAD_DATA, "not a Build map");
    byte_span rest = {bytes.data + HEADER_BYTES, bytes.size - HEADER_BYTES};
    record_list sectors = {0}, walls = {0}, sprites = {0};
    if (!take_list(&rest, SECTOR_BYTES, "sectors", &sectors, err) ||
        !take_list(&rest, WALL_BYTES, "walls", &walls, err) ||
        !take_list(&rest, SPRITE_BYTES, "sprites", &sprites, err) ||
        !read_lists(build, sectors, walls, sprites))
        return false;
    build->start = placed_at(build, bytes.data + 4, bytes.data + 16, bytes.data + 18);
    return true;
}
