// The Doom family of formats. The Doom, Hexen and UDMF readers fill the same records, which hold
// what UDMF can say, and one conversion turns those into a map.
#pragma once

#include "map/texture_list.h"
#include "packs/pack.h"

#define DOOM_ARGS 5

// Of each kind in one map.
#define DOOM_MAX_RECORDS 2000000

// The line specials of Hexen's numbering that shape a level, or give a line its id.
enum {
    POLYOBJ_START_LINE = 1,
    POLYOBJ_EXPLICIT_LINE = 5,
    LINE_HORIZON = 9,
    SECTOR_SET_PORTAL = 57,
    PLANE_COPY = 118,
    LINE_SET_IDENTIFICATION = 121,
    LINE_SET_PORTAL = 156,
    SECTOR_SET_3D_FLOOR = 160,
    PLANE_ALIGN = 181,
    LINE_MIRROR = 182,
    TRANSLUCENT_LINE = 208,
    TRANSFER_HEIGHTS = 209,
    TRANSFER_FLOOR_LIGHT = 210,
    TRANSFER_CEILING_LIGHT = 211,
    TELEPORT_LINE = 215,
};

// ZDoom's eight forms of PLANE_ALIGN under Doom's numbering.
enum {
    FIRST_DOOM_SLOPE = 340,
    LAST_DOOM_SLOPE = 347,
};

// The third argument of a portal.
enum {
    PORTAL_VISUAL = 0,
    PORTAL_INTERACTIVE = 2,
};

// Types of thing.
enum {
    DEATHMATCH_START = 11,
    TELEPORT_LANDING = 14,
    FIFTH_PLAYER_START = 4001,
    MAP_SPOT = 9001, // Does nothing.
    // Point lights, then additive ones from 9810, subtractive from 9820, attenuated from 9830, and
    // the same four kinds of spot light. The last digit picks steady, pulsing and so on.
    FIRST_LIGHT = 9800,
};

// Added to the light of walls that run north, and taken from those that run east, of 255.
#define DOOM_FAKE_CONTRAST 16

// A height of NAN is not given.
typedef struct doom_vertex {
    float x, y;
    float floor, ceiling;
} doom_vertex;

typedef enum doom_line_flags {
    LINE_BLOCKS = 1 << 0, // The first five are as the binary formats store them.
    LINE_BLOCKS_MONSTERS = 1 << 1,
    LINE_TWO_SIDED = 1 << 2,
    LINE_UPPER_UNPEGGED = 1 << 3,
    LINE_LOWER_UNPEGGED = 1 << 4,
    LINE_BINARY_FLAGS = (1 << 5) - 1,
    LINE_WRAPS_MIDDLE = 1 << 5,
    LINE_TRANSLUCENT = 1 << 6,
    LINE_SECRET = 1 << 7, // Monsters leave it shut, and maps show it as solid.
    LINE_BLOCKS_SOUND = 1 << 8,
    LINE_UNMAPPED = 1 << 9,
    LINE_ONLY_CONTROLS = 1 << 10, // An export added it, only to carry a special.
    LINE_INVERTS_SLAB = 1 << 11,  // From an export.
    LINE_MAPPED = 1 << 12,
} doom_line_flags;

// The low byte is the stoa_when of players, and the next that of monsters.
typedef enum doom_activation {
    MONSTER_SHIFT = 8,
    MONSTER_CROSSES = STOA_WHEN_CROSSED << MONSTER_SHIFT,
    MONSTER_USES = STOA_WHEN_USED << MONSTER_SHIFT,
    MONSTER_BUMPS = STOA_WHEN_BUMPED << MONSTER_SHIFT,
    MONSTERS_TOO = 1 << 16, // They do whatever players do.
    ACTIVATION_REPEATS = 1 << 17,
    PLAYER_USES_BACK = 1 << 18,
    MISSILE_CROSSES = 1 << 19,
    OBJECT_CROSSES = 1 << 20,
    ACTIVATION_FRONT_ONLY = 1 << 21,
    ACTIVATION_CHECKS_HEIGHT = 1 << 22,
    ACTIVATION_PASSES_USE = 1 << 23, // Under Doom's numbering too.
    // Those that only say more about the ways to set a line off.
    ACTIVATION_MODIFIERS = MONSTERS_TOO | ACTIVATION_REPEATS | ACTIVATION_FRONT_ONLY |
                           ACTIVATION_CHECKS_HEIGHT | ACTIVATION_PASSES_USE,
} doom_activation;

// Indices are STOA_NONE where there is none. Under Doom's numbering, args[0] is the tag.
typedef struct doom_line {
    uint32_t start, end, front, back;
    uint32_t flags;      // doom_line_flags
    uint32_t activation; // doom_activation, under Hexen's numbering.
    uint32_t blocks;     // stoa_wall_flags, beside those that `flags` stands for.
    uint32_t lock;       // In ZDoom's numbering.
    int32_t special, args[DOOM_ARGS], id;
    const char *more_ids;         // Numbers with spaces between, or NULL.
    const char *script_name;      // In place of the first argument, or NULL.
    const char *triggers;         // From an export, in place of the special; or NULL.
    const char *exported_special; // What the export wrote beside `triggers`, or NULL.
    float alpha, portal_rise;
    float alpha_rest;       // From an export: the fraction of the alpha among its arguments.
    uint32_t portal_number; // From an export: tells apart plane portals of the same shift.
} doom_line;

typedef struct doom_part {
    uint32_t texture; // In the map's list.
    stoa_vec2 offset, scale;
} doom_part;

typedef enum doom_surface_flags {
    SURFACE_LIGHT_ABSOLUTE = 1 << 0,
    SURFACE_NO_FAKE_CONTRAST = 1 << 1,
    SURFACE_WRAPS_MIDDLE = 1 << 2,
    SURFACE_UPPER_IN_SKY = 1 << 3, // The upper part shows even between two skies.
    SURFACE_PORTAL_BLOCKS = 1 << 4,
    SURFACE_PORTAL_UNSEEN = 1 << 5,
    SURFACE_PORTAL_DISABLED = 1 << 6,
} doom_surface_flags;

typedef struct doom_side {
    uint32_t sector;
    stoa_vec2 offset;
    doom_part upper, middle, lower;
    float light;
    uint32_t flags; // doom_surface_flags
} doom_side;

typedef struct doom_color {
    int32_t packed; // 0xRRGGBB
    stoa_rgb extra; // Added to that, by an export.
} doom_color;

typedef struct doom_plane {
    float height;
    uint32_t texture; // In the map's list, or DOOM_SKY.
    stoa_vec2 panning, scale;
    float rotation, light;
    float alpha;       // Of its texture over a portal. 1 leaves that to the portal's special.
    uint32_t flags;    // doom_surface_flags
    double a, b, c, d; // With c other than 0, the plane is a x + b y + c z + d = 0.
    doom_color glow;
    float glow_height;
    uint32_t sky_number;   // From an export.
    uint32_t light_source; // The sector, from 1, whose light a line transfers to it.
} doom_plane;

#define DOOM_SKY STOA_NONE

typedef struct doom_sector {
    doom_plane floor, ceiling;
    float light;
    int32_t special, tag, damage;
    const char *more_tags; // Numbers with spaces between, or NULL.
    doom_color color, fade;
    float fog_density; // 0 leaves it to the light.
    float gravity;
    float friction_factor;   // The share of its speed that a body keeps in a tic.
    uint32_t exported_flags; // stoa_sector_flags
} doom_sector;

enum {
    LOOK_FLIP_X = 1 << 0,
    LOOK_FLIP_Y = 1 << 1,
    LOOK_CENTERED = 1 << 2,
    LOOK_ONE_SIDED = 1 << 3,
    LOOK_GLOWS = 1 << 4,
    LOOK_DECAL = 1 << 5,
    LOOK_BLOCKS_BODIES = 1 << 6,
    LOOK_BLOCKS_SHOTS = 1 << 7,
};

typedef struct doom_thing_look {
    float scale_x, scale_y, alpha;
    const char *style; // Or NULL.
    // From an export:
    int32_t alignment;
    uint32_t flags;
    stoa_vec2 stretch, size, origin;
    float light, radius;
} doom_thing_look;

typedef struct doom_thing {
    float x, y, height, angle, scale;
    float args[DOOM_ARGS];
    int32_t type, id, special;
    const char *actor, *picture, *components; // From an export, or NULL.
    const char *label, *shape; // Likewise: its name, or that of the shape that it marks.
    uint32_t sector;           // Tells overlaps apart, or STOA_NONE.
    uint32_t skills, flags;    // As in stoa_thing.
    uint32_t slab;        // From an export, as in stoa_thing. `height` is still above the floor.
    uint32_t marks_solid; // Unless 0, its `shape` is a solid that moves.
    doom_thing_look look;
} doom_thing;

enum {
    SKY_FLIPPED = 1 << 0,
    SKY_CENTERED = 1 << 1,
};

// From an export: a stoa_map_sky.
typedef struct doom_sky {
    const char *panorama, *cube[6];
    stoa_vec2 offset, scroll;
    uint32_t flags, line;
} doom_sky;

// A tag or a line's id, and what bears it.
typedef struct tagged {
    int32_t tag;
    uint32_t index;
} tagged;

typedef STOA_ARRAY(tagged) tag_index;

typedef struct doom_map {
    stoa_map *map;
    const stoa_packs *packs;
    bool hexen_numbers; // Specials go by the tables of Hexen and ZDoom, not of Doom and Boom.
    STOA_ARRAY(doom_vertex) vertices;
    STOA_ARRAY(doom_line) lines;
    STOA_ARRAY(doom_side) sides;
    STOA_ARRAY(doom_sector) sectors;
    STOA_ARRAY(doom_thing) things;
    texture_list textures;
    STOA_ARRAY(stoa_trigger) triggers, late_triggers;
    bool out_of_memory;              // While adding to the triggers.
    tag_index sector_tags, line_ids; // Sorted.
    uint64_t tags_visited;
    STOA_ARRAY(doom_sky) skies;
    STOA_ARRAY(stoa_color_maps) color_maps;
    name_table translucencies;          // By the name of a table.
    int32_t fog, outside_fog;           // From MAPINFO, as 0xRRGGBB; 0 is none.
    const struct stoa_level_info *info; // What MAPINFO says of it.
    const char *map_triggers;           // From an export: those with no line. Or NULL.
    stoa_sector *made_sectors;          // The map's source, while it may still change.
    stoa_line_desc *made_lines;
    struct polyobject *polyobjects; // In order of number.
    uint32_t polyobject_count;
    bool has_hexen_anchors;
    stoa_arena scratch;
    stoa_error *err;
} doom_map;

// What a record holds before the file has said anything.
#define DOOM_VERTEX ((doom_vertex){.floor = NAN, .ceiling = NAN})
#define DOOM_LINE                                                                                  \
    ((doom_line){                                                                                  \
        .start = STOA_NONE, .end = STOA_NONE, .front = STOA_NONE, .back = STOA_NONE, .alpha = 1})
#define DOOM_SIDE                                                                                  \
    ((doom_side){.sector = STOA_NONE,                                                              \
                 .upper.scale = {1, 1},                                                            \
                 .middle.scale = {1, 1},                                                           \
                 .lower.scale = {1, 1}})
#define DOOM_THING ((doom_thing){.sector = STOA_NONE, .look.alpha = 1})
#define DOOM_FRICTION_FACTOR 0.90625f
#define DOOM_SECTOR                                                                                \
    ((doom_sector){.floor = {.scale = {1, 1}, .alpha = 1},                                         \
                   .ceiling = {.scale = {1, 1}, .alpha = 1},                                       \
                   .gravity = 1,                                                                   \
                   .friction_factor = DOOM_FRICTION_FACTOR,                                        \
                   .light = 160,                                                                   \
                   .color.packed = 0xffffff})

// Fills a fresh map from the lumps after its marker, ready for stoa_map_finish.
bool stoa__read_wad_map(stoa_map *map, const stoa_packs *packs, const pack_entry *lumps,
                        uint32_t count, stoa_error *err);

// The readers.
const pack_entry *stoa__find_lump(const pack_entry *lumps, uint32_t count, const char *name);
bool stoa__read_binary_map(doom_map *doom, const pack_entry *lumps, uint32_t count);
bool stoa__read_udmf(doom_map *doom, byte_span text);
uint32_t stoa__doom_wall_texture(doom_map *doom, const char *name);
uint32_t stoa__doom_flat(doom_map *doom, const char *name);

// Each lists what the conversion has no use for.
void stoa__list_scripts(stoa_map *map, const pack_entry *lumps, uint32_t count);
void stoa__list_unread_arguments(const doom_map *doom);
void stoa__list_edited_reject(const doom_map *doom, const pack_entry *reject);

// The steps of the conversion, in order.
bool stoa__doom_mend_numbers(doom_map *doom);
bool stoa__doom_choose_sky(doom_map *doom);
bool stoa__doom_index_tags(doom_map *doom);
bool stoa__doom_make_sectors(doom_map *doom);
bool stoa__doom_make_lines(doom_map *doom);
bool stoa__doom_make_polyobjects(doom_map *doom);
bool stoa__doom_sector_specials(doom_map *doom);
bool stoa__doom_line_specials(doom_map *doom);
bool stoa__doom_finish_triggers(doom_map *doom);
void stoa__doom_thing_look(stoa_map *map, const doom_thing *from, stoa_thing *thing);
bool stoa__doom_make_things(doom_map *doom);
bool stoa__doom_make_slopes(doom_map *doom);
bool stoa__doom_make_storeys(doom_map *doom);
bool stoa__doom_open_self_references(doom_map *doom);

typedef struct doom_anchors {
    stoa_anchor upper, middle, lower;
} doom_anchors;

// Where the textures of a line with these flags hang. open_sky: both its ceilings are sky.
doom_anchors stoa__doom_anchors(uint32_t flags, bool open_sky);
bool stoa__is_slope_thing(int32_t type);
float stoa__doom_fake_contrast(const stoa_line_desc *line);

// The run of an index that has a tag: [*first, *end). Every special of a map could name a tag
// that every sector has, so after DOOM_MAX_TAG_VISITS in all, runs are empty.
#define DOOM_MAX_TAG_VISITS 20000000
void stoa__tag_range(doom_map *doom, const tag_index *index, int32_t tag, const tagged **first,
                     const tagged **end);
