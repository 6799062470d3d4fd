// The binary map formats of Doom and Hexen, which differ in their lines and things. Each reader
// takes the flags that it uses, and the rest are listed.
#include "doom/doom_map.h"
#include "doom/storeys.h"
#include "map/flag_bits.h"

#include <math.h>

// Maps with over 32,767 sides use the sign bit, so only this value means none.
#define NO_SIDE 0xffff

#define SECRET_BIT 0x20 // Of a line's flags.
#define BLOCKS_SOUND_BIT 0x40
#define UNMAPPED_BIT 0x80
#define MAPPED_BIT 0x100

// A name stays here when its bit comes to be taken.
static const flag_names doom_line_names = {.record = "line",
                                           .meanings = {[10] = "walkable middle textures",
                                                        [12] = "lines that block land monsters",
                                                        [13] = "lines that block only players"}};
static const flag_names hexen_line_names = {.record = "line"};
static const flag_names doom_thing_names = {
    .record = "thing", .meanings = {[7] = "friendly monsters", [9] = "dormant things"}};
static const flag_names hexen_thing_names = {.record = "thing",
                                             .meanings = {[4] = "dormant things",
                                                          [11] = "translucent things",
                                                          [12] = "invisible things",
                                                          [13] = "friendly monsters",
                                                          [14] = "monsters that stand still"}};

static uint32_t side_at(const uint8_t *at) {
    return u16_at(at) == NO_SIDE ? STOA_NONE : u16_at(at);
}

static bool read_vertex(doom_map *doom, const uint8_t *at) {
    doom_vertex vertex = DOOM_VERTEX;
    vertex.x = i16_at(at);
    vertex.y = i16_at(at + 2);
    return stoa_array_add(doom->vertices, vertex);
}

static doom_line line_at(const uint8_t *at, uint32_t *flags, const uint8_t *sides) {
    doom_line line = DOOM_LINE;
    line.start = u16_at(at);
    line.end = u16_at(at + 2);
    line.flags = take_bits(flags, LINE_BINARY_FLAGS);
    if (take_bits(flags, SECRET_BIT)) line.flags |= LINE_SECRET;
    if (take_bits(flags, BLOCKS_SOUND_BIT)) line.flags |= LINE_BLOCKS_SOUND;
    if (take_bits(flags, UNMAPPED_BIT)) line.flags |= LINE_UNMAPPED;
    if (take_bits(flags, MAPPED_BIT)) line.flags |= LINE_MAPPED;
    line.front = side_at(sides);
    line.back = side_at(sides + 2);
    // Without the flag, only what moves can tell a line with two sides from a wall.
    if (line.front != STOA_NONE && line.back != STOA_NONE && !(line.flags & LINE_TWO_SIDED))
        line.blocks = STOA_WALL_BLOCKS_SIGHT | STOA_WALL_BLOCKS_HITSCAN | STOA_WALL_BLOCKS_NOISE |
                      STOA_WALL_REPEAT_MIDDLE;
    return line;
}

static bool read_doom_line(doom_map *doom, const uint8_t *at) {
    enum {
        DOOMS_OWN = 0x1ff,
        PASSES_USE = 0x200,
        RESERVED = 0x800,
        BLOCKS_LAND_MONSTERS = 0x1000,
        BLOCKS_PLAYERS = 0x2000
    };
    uint32_t flags = u16_at(at + 4);
    // An old editor set every bit that it did not know, as in Doom's E2M7.
    if (flags & RESERVED) flags &= DOOMS_OWN;
    doom_line line = line_at(at, &flags, at + 10);
    if (take_bits(&flags, PASSES_USE)) line.activation = ACTIVATION_PASSES_USE;
    if (take_bits(&flags, BLOCKS_LAND_MONSTERS)) line.blocks |= STOA_WALL_BLOCKS_WALKERS;
    if (take_bits(&flags, BLOCKS_PLAYERS)) line.blocks |= STOA_WALL_BLOCKS_PLAYERS;
    stoa__list_flags(doom->map, flags, &doom_line_names);
    line.special = u16_at(at + 6);
    line.id = line.args[0] = u16_at(at + 8);
    return stoa_array_add(doom->lines, line);
}

// A Hexen line has no field for its id, so some specials carry one.
static int32_t id_from_special(const doom_line *line) {
    switch (line->special) {
    case LINE_SET_IDENTIFICATION: return line->args[0] + 256 * line->args[4];
    case TELEPORT_LINE:
    case TRANSLUCENT_LINE: return line->args[0];
    case LINE_SET_PORTAL: return line->args[1];
    case SECTOR_SET_3D_FLOOR: return line->args[1] & FLOOR_GIVES_ID ? line->args[4] : 0;
    case POLYOBJ_START_LINE: return line->args[3];
    case POLYOBJ_EXPLICIT_LINE: return line->args[4];
    case PLANE_ALIGN: return line->args[2];
    default: return 0;
    }
}

static bool read_hexen_line(doom_map *doom, const uint8_t *at) {
    enum {
        REPEATS = 0x200,
        ACTIVATION_SHIFT = 10,
        MONSTERS_ACTIVATE = 0x2000,
        BLOCKS_PLAYERS = 0x4000,
        BLOCKS_EVERYTHING = 0x8000
    };
    static const uint32_t activations[8] = {
        STOA_WHEN_CROSSED,
        STOA_WHEN_USED,
        MONSTER_CROSSES,
        STOA_WHEN_SHOT,
        STOA_WHEN_BUMPED,
        MISSILE_CROSSES,
        STOA_WHEN_USED | ACTIVATION_PASSES_USE,
        STOA_WHEN_SHOT | MISSILE_CROSSES,
    };
    uint32_t flags = u16_at(at + 4);
    doom_line line = line_at(at, &flags, at + 12);
    line.activation = activations[take_bits(&flags, 7 << ACTIVATION_SHIFT) >> ACTIVATION_SHIFT];
    if (take_bits(&flags, REPEATS)) line.activation |= ACTIVATION_REPEATS;
    if (take_bits(&flags, MONSTERS_ACTIVATE)) line.activation |= MONSTERS_TOO;
    if (take_bits(&flags, BLOCKS_PLAYERS)) line.blocks |= STOA_WALL_BLOCKS_PLAYERS;
    if (take_bits(&flags, BLOCKS_EVERYTHING)) line.blocks |= STOA_WALL_BLOCKS_EVERYTHING;
    stoa__list_flags(doom->map, flags, &hexen_line_names);
    line.special = at[6];
    for (int i = 0; i < DOOM_ARGS; i++) line.args[i] = at[7 + i];
    line.id = id_from_special(&line);
    if (line.special == SECTOR_SET_3D_FLOOR && !(line.args[1] & FLOOR_GIVES_ID))
        line.args[0] += 256 * line.args[4];
    return stoa_array_add(doom->lines, line);
}

static bool read_side(doom_map *doom, const uint8_t *at) {
    doom_side side = DOOM_SIDE;
    side.offset = (stoa_vec2){i16_at(at), i16_at(at + 2)};
    side.upper.texture = stoa__doom_wall_texture(doom, name_at(at + 4).text);
    side.lower.texture = stoa__doom_wall_texture(doom, name_at(at + 12).text);
    side.middle.texture = stoa__doom_wall_texture(doom, name_at(at + 20).text);
    side.sector = u16_at(at + 28);
    return stoa_array_add(doom->sides, side);
}

static bool read_sector(doom_map *doom, const uint8_t *at) {
    doom_sector sector = DOOM_SECTOR;
    sector.floor.height = i16_at(at);
    sector.ceiling.height = i16_at(at + 2);
    sector.floor.texture = stoa__doom_flat(doom, name_at(at + 4).text);
    sector.ceiling.texture = stoa__doom_flat(doom, name_at(at + 12).text);
    sector.light = i16_at(at + 20);
    sector.special = u16_at(at + 22);
    sector.tag = u16_at(at + 24);
    return stoa_array_add(doom->sectors, sector);
}

// The first four flags are easy, medium, hard and ambush in both formats.
static doom_thing thing_with_flags(uint32_t *flags) {
    doom_thing thing = DOOM_THING;
    if (take_bits(flags, 1)) thing.skills |= 0x03;
    if (take_bits(flags, 2)) thing.skills |= 0x04;
    if (take_bits(flags, 4)) thing.skills |= 0x18;
    if (take_bits(flags, 8)) thing.flags |= STOA_THING_AMBUSH;
    return thing;
}

static bool read_doom_thing(doom_map *doom, const uint8_t *at) {
    enum {
        NOT_SINGLE = 0x10,
        NOT_DEATHMATCH = 0x20,
        NOT_COOP = 0x40,
        FRIEND = 0x80,
        RESERVED = 0x100
    };
    uint32_t flags = u16_at(at + 8);
    // An old editor set every bit that it did not know, Boom's among them.
    if (flags & RESERVED) flags &= NOT_DEATHMATCH - 1;
    doom_thing thing = thing_with_flags(&flags);
    thing.x = i16_at(at);
    thing.y = i16_at(at + 2);
    thing.angle = i16_at(at + 4);
    thing.type = u16_at(at + 6);
    if (!take_bits(&flags, NOT_SINGLE)) thing.flags |= STOA_THING_SINGLE;
    if (!take_bits(&flags, NOT_COOP)) thing.flags |= STOA_THING_COOP;
    if (!take_bits(&flags, NOT_DEATHMATCH)) thing.flags |= STOA_THING_DEATHMATCH;
    if (take_bits(&flags, FRIEND)) thing.flags |= STOA_THING_FRIENDLY;
    stoa__list_flags(doom->map, flags, &doom_thing_names);
    return stoa_array_add(doom->things, thing);
}

static bool read_hexen_thing(doom_map *doom, const uint8_t *at) {
    enum {
        DORMANT = 0x10,
        CLASSES = 0xe0,
        FRIEND = 0x2000,
        MODES_SHIFT = 8, // Single, cooperative and deathmatch, in our order.
    };
    uint32_t flags = u16_at(at + 12);
    doom_thing thing = thing_with_flags(&flags);
    if (take_bits(&flags, DORMANT)) thing.flags |= STOA_THING_DORMANT;
    thing.id = u16_at(at);
    thing.x = i16_at(at + 2);
    thing.y = i16_at(at + 4);
    thing.height = i16_at(at + 6);
    thing.angle = i16_at(at + 8);
    thing.type = u16_at(at + 10);
    thing.flags |= take_bits(&flags, STOA_THING_ALL_MODES << MODES_SHIFT) >> MODES_SHIFT;
    if (take_bits(&flags, FRIEND)) thing.flags |= STOA_THING_FRIENDLY;
    // Doom's player has no class, and meets the things of each.
    if ((flags & CLASSES) == CLASSES) take_bits(&flags, CLASSES);
    stoa__list_flags(doom->map, flags, &hexen_thing_names);
    thing.special = at[14];
    for (int i = 0; i < DOOM_ARGS; i++) thing.args[i] = at[15 + i];
    return stoa_array_add(doom->things, thing);
}

typedef struct lump_layout {
    const char *name;
    size_t record_bytes;
    bool (*read)(doom_map *doom, const uint8_t *record);
} lump_layout;

static bool read_lump(doom_map *doom, const pack_entry *lump, lump_layout layout) {
    if (!lump)
        return stoa_fail(doom->err, STOA_ERR_BAD_DATA, "the %s lump is missing", layout.name);
    if (lump->bytes.size % layout.record_bytes)
        stoa_map_warn(doom->map,
                      "%s has %zu bytes, which is not a whole number of %zu-byte records",
                      layout.name, lump->bytes.size, layout.record_bytes);
    if (lump->bytes.size / layout.record_bytes > DOOM_MAX_RECORDS)
        return stoa_fail(doom->err, STOA_ERR_LIMIT, "%s has more than %d records", layout.name,
                         DOOM_MAX_RECORDS);
    for (size_t at = 0; span_holds(lump->bytes, at, layout.record_bytes); at += layout.record_bytes)
        if (!layout.read(doom, lump->bytes.data + at)) return stoa_fail_memory(doom->err);
    return true;
}

bool stoa__read_binary_map(doom_map *doom, const pack_entry *lumps, uint32_t count) {
    bool hexen = doom->hexen_numbers = stoa__find_lump(lumps, count, "BEHAVIOR");
    doom->map->format = hexen ? "hexen" : "doom";
    const lump_layout layouts[] = {
        {"VERTEXES", 4, read_vertex},
        {"LINEDEFS", hexen ? 16 : 14, hexen ? read_hexen_line : read_doom_line},
        {"SIDEDEFS", 30, read_side},
        {"SECTORS", 26, read_sector},
        {"THINGS", hexen ? 20 : 10, hexen ? read_hexen_thing : read_doom_thing},
    };
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++)
        if (!read_lump(doom, stoa__find_lump(lumps, count, layouts[i].name), layouts[i]))
            return false;
    return true;
}
