// The binary map formats of Doom and Hexen, which differ in their lines and things.
#include "doom/doom_map.h"
#include "doom/storeys.h"

#include <math.h>

// Maps with over 32,767 sides use the sign bit, so only this value means none.
#define NO_SIDE 0xffff

#define SECRET_BIT 0x20 // Of a line's flags.
#define BLOCKS_SOUND_BIT (1u << 6)
#define UNMAPPED_BIT 0x80
#define MAPPED_BIT 0x100
#define PASSES_USE_BIT 0x200 // Boom's, and the last that is known.

// Notes these flags of a record, which are not read.
static void skip_flags(doom_map *doom, uint32_t flags, const char *what) {
    if (flags) stoa_map_note(doom->map, &doom->map->skipped, "%s", what);
}

static uint32_t side_at(const uint8_t *at) {
    return u16_at(at) == NO_SIDE ? STOA_NONE : u16_at(at);
}

static bool read_vertex(doom_map *doom, const uint8_t *at) {
    doom_vertex vertex = DOOM_VERTEX;
    vertex.x = i16_at(at);
    vertex.y = i16_at(at + 2);
    return stoa_array_add(doom->vertices, vertex);
}

static doom_line line_at(doom_map *doom, const uint8_t *at, const uint8_t *sides) {
    doom_line line = DOOM_LINE;
    line.start = u16_at(at);
    line.end = u16_at(at + 2);
    line.flags = u16_at(at + 4) & LINE_BINARY_FLAGS;
    if (u16_at(at + 4) & SECRET_BIT) line.flags |= LINE_SECRET;
    if (u16_at(at + 4) & BLOCKS_SOUND_BIT) line.flags |= LINE_BLOCKS_SOUND;
    if (u16_at(at + 4) & UNMAPPED_BIT) line.flags |= LINE_UNMAPPED;
    skip_flags(doom, u16_at(at + 4) & MAPPED_BIT, "lines that start on the automap");
    line.front = side_at(sides);
    line.back = side_at(sides + 2);
    return line;
}

static bool read_doom_line(doom_map *doom, const uint8_t *at) {
    doom_line line = line_at(doom, at, at + 10);
    skip_flags(doom, u16_at(at + 4) & PASSES_USE_BIT, "lines that pass a use on");
    skip_flags(doom, u16_at(at + 4) / (2 * PASSES_USE_BIT), "the line flags of later engines");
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
        BLOCKS_PLAYERS_OR_ALL = 0xc000
    };
    static const uint32_t activations[8] = {
        STOA_WHEN_CROSSED, STOA_WHEN_USED, MONSTER_CROSSES, STOA_WHEN_SHOT, STOA_WHEN_BUMPED, 0,
        STOA_WHEN_USED,    STOA_WHEN_SHOT,
    };
    doom_line line = line_at(doom, at, at + 12);
    uint32_t flags = u16_at(at + 4);
    line.activation = activations[flags >> ACTIVATION_SHIFT & 7];
    if (flags & REPEATS) line.activation |= ACTIVATION_REPEATS;
    if (flags & MONSTERS_ACTIVATE) line.activation |= MONSTERS_TOO;
    if (flags & BLOCKS_PLAYERS_OR_ALL) line.flags |= LINE_BLOCKS;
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
static doom_thing thing_with_flags(uint32_t flags) {
    return (doom_thing){
        .look.alpha = 1,
        .sector = STOA_NONE,
        .skills = (flags & 1 ? 0x03u : 0) | (flags & 2 ? 0x04u : 0) | (flags & 4 ? 0x18u : 0),
        .flags = flags & 8 ? STOA_THING_AMBUSH : 0,
    };
}

static bool read_doom_thing(doom_map *doom, const uint8_t *at) {
    enum {
        NOT_SINGLE = 0x10,
        NOT_DEATHMATCH = 0x20,
        NOT_COOP = 0x40,
        RESERVED = 0x100
    };
    uint32_t flags = u16_at(at + 8);
    // An old editor set every bit that it did not know, Boom's among them.
    if (flags & RESERVED) flags &= NOT_DEATHMATCH - 1;
    skip_flags(doom, flags / (2 * NOT_COOP), "the thing flags of later engines");
    doom_thing thing = thing_with_flags(flags);
    thing.x = i16_at(at);
    thing.y = i16_at(at + 2);
    thing.angle = i16_at(at + 4);
    thing.type = u16_at(at + 6);
    if (!(flags & NOT_SINGLE)) thing.flags |= STOA_THING_SINGLE;
    if (!(flags & NOT_COOP)) thing.flags |= STOA_THING_COOP;
    if (!(flags & NOT_DEATHMATCH)) thing.flags |= STOA_THING_DEATHMATCH;
    return stoa_array_add(doom->things, thing);
}

static bool read_hexen_thing(doom_map *doom, const uint8_t *at) {
    enum {
        DORMANT = 0x10,
        CLASSES = 0xe0,
        MODES_SHIFT = 8, // Single, cooperative and deathmatch, in our order.
    };
    uint32_t flags = u16_at(at + 12);
    doom_thing thing = thing_with_flags(flags);
    skip_flags(doom, flags & DORMANT, "dormant things");
    skip_flags(doom, ~flags & CLASSES && flags & CLASSES, "things for some classes of player");
    skip_flags(doom, flags >> MODES_SHIFT & ~(uint32_t)STOA_THING_ALL_MODES,
               "the thing flags of later engines");
    thing.id = u16_at(at);
    thing.x = i16_at(at + 2);
    thing.y = i16_at(at + 4);
    thing.height = i16_at(at + 6);
    thing.angle = i16_at(at + 8);
    thing.type = u16_at(at + 10);
    thing.flags |= flags >> MODES_SHIFT & STOA_THING_ALL_MODES;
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
        return stoa_fail(doom->err, STOA_ERR_BAD_DATA,
                         "%s has %zu bytes, which is not a whole number of %zu-byte records",
                         layout.name, lump->bytes.size, layout.record_bytes);
    if (lump->bytes.size / layout.record_bytes > DOOM_MAX_RECORDS)
        return stoa_fail(doom->err, STOA_ERR_LIMIT, "%s has more than %d records", layout.name,
                         DOOM_MAX_RECORDS);
    for (size_t at = 0; at < lump->bytes.size; at += layout.record_bytes)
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
