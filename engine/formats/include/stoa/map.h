// A level with all that stands and happens in it, in the same terms whatever file it came from.
#pragma once

#include <stoa/alignment.h>
#include <stoa/level.h>
#include <stoa/linkage.h>
#include <stoa/packs.h>
#include <stoa/panorama.h>
#include <stoa/pulse.h>
#include <stoa/texture.h>
#include <stoa/trigger.h>

STOA_BEGIN_DECLS

typedef enum stoa_thing_kind {
    STOA_THING_ACTOR,        // The game looks it up by `name` or, without one, by `number`.
    STOA_THING_PLAYER_START, // For player `number`, from 1. Of several, the last counts.
    STOA_THING_DEATHMATCH_START,
    STOA_THING_LIGHT,      // A point light of `radius` and `color`.
    STOA_THING_DECORATION, // Just the picture `name`, `scale` times its size.
    STOA_THING_MARKER,     // Marks a place, and does nothing itself.
    STOA_THING_LANDING,    // Where a teleport puts a body.
} stoa_thing_kind;

typedef enum stoa_thing_flags {
    STOA_THING_SINGLE = 1 << 0, // The modes in which it appears.
    STOA_THING_COOP = 1 << 1,
    STOA_THING_DEATHMATCH = 1 << 2,
    STOA_THING_ALL_MODES = STOA_THING_SINGLE | STOA_THING_COOP | STOA_THING_DEATHMATCH,
    STOA_THING_AMBUSH = 1 << 3, // Waits to see the player, whatever it hears.
    // Among slabs, one that hangs does so from the ceiling of its storey, and not of its sector.
    STOA_THING_IN_STOREY = 1 << 4,
    STOA_THING_RIDES_FLOOR = 1 << 5, // One without a body goes up and down with its sector's floor.
    STOA_THING_FRIENDLY = 1 << 6,    // A monster on the players' side.
    STOA_THING_DORMANT = 1 << 7,     // A monster or a light that waits to be activated.
} stoa_thing_flags;

// Bit n of a thing's skills is skill n + 1.
#define STOA_ALL_SKILLS 0x1f

// How a thing's sprite is shown. Only what is not zero changes it.
typedef struct stoa_thing_look {
    stoa_alignment alignment;
    stoa_vec2 stretch; // Across and down, on top of the thing's `scale`. 0 means 1.
    bool flip_x;       // Mirrors it from side to side, about its position.
    bool flip_y;       // Turns it upside down, in the same place.
    bool centered;     // Lowers an upright one by half its height.
    bool one_sided;    // A fixed one cannot be seen from behind.
    bool additive, glows;
    float translucency; // 0 is opaque. 1 is invisible, which a solid one may be.
    float light;        // Added to the sector's.
    const char *swap;   // A palette swap, as in stoa/art.h, or NULL.
    // A decoration that sticks to the wall behind it, or to the floor or the ceiling, as it is
    // aligned. It is centred, and shows only on that surface.
    bool is_decal;
} stoa_thing_look;

// What a decoration stops. It becomes part of the level, which is made before any art is loaded, so
// it has to state its picture's size. One that faces the camera is a square post, as wide as its
// picture or as twice the thing's `radius`.
typedef struct stoa_thing_solid {
    bool blocks_bodies, blocks_shots;
    // As in stoa_texture: before `scale`, and the look's stretch and flips. If it has a size, its
    // picture is stretched to that, whether or not it blocks anything.
    stoa_vec2 size, origin;
} stoa_thing_solid;

typedef struct stoa_thing {
    stoa_thing_kind kind;
    uint32_t number;    // An actor's number in Doom's map editors, or a start's player.
    const char *name;   // Or NULL.
    stoa_vec3 position; // Of its feet: `height` above the floor.
    float height;       // For an actor that hangs, this is its distance from the ceiling.
    float yaw;          // Degrees.
    uint32_t sector;    // STOA_NONE if it is outside the level.
    uint32_t skills;    // Bits, as in STOA_ALL_SKILLS.
    uint32_t flags;     // stoa_thing_flags
    uint32_t tag;       // What triggers call it; 0 is none.
    float scale;        // 0 means 1.
    float radius;       // Of a light, in map units.
    stoa_rgb color;
    // Components given by a YAML level, for stoa_add_components, or NULL.
    const struct stoa_yaml_node *components;
    const char *label; // What the level calls it, or NULL. Several things may have the same.
    stoa_thing_look look;
    stoa_thing_solid solid;
    stoa_pulse pulse;  // Of a light.
    uint32_t slab;     // The control sector, from 1, of a slab whose top stands in for its floor.
    uint32_t entrance; // Unless 0, a start serves only those whose stoa_exit has this entrance.
} stoa_thing;

// A shape of a YAML level that has a name, and a place on its floor.
typedef struct stoa_named_shape {
    const char *name;
    stoa_vec3 position;
    uint32_t sector;
    uint32_t slab;  // For a slab, its control sector, from 1. The place is then on its top.
    uint32_t group; // The wall group, from 1, that moves it.
    bool is_solid;  // Only one that moves is listed, with a place on its outline.
} stoa_named_shape;

// Names of textures. The cube is in the order east, north, west, south, up, down.
typedef struct stoa_map_sky {
    const char *panorama; // Or NULL.
    const char *cube[6];  // All NULL without one.
    stoa_panorama_layout layout;
    stoa_vec2 scroll;  // Added to the layout's offset each second.
    bool follows_line; // As in MBF, it also scrolls with the front of `line`.
    uint32_t line;
} stoa_map_sky;

// A texture of the level, or the sprite of a thing, that shows the view from another thing.
typedef struct stoa_map_monitor {
    uint32_t texture; // Its own picture shows while there is no camera. With 0, `screen` counts.
    uint32_t screen, camera; // Among the map's things. The camera may be of any kind.
    stoa_vec2 size;          // Map units that the texture covers; 0 leaves it its own.
    float fov;               // Degrees, as in stoa_scene_camera.
    float pitch;             // Degrees up, added to the camera's.
} stoa_map_monitor;

// A floor or a ceiling that is lit as another sector is, however that changes. A sprite there takes
// the mean of the light of its floor and its ceiling.
typedef struct stoa_light_transfer {
    uint32_t sector, source;
    bool ceiling;
} stoa_light_transfer;

// The names of Boom's colour maps, or NULL. One of them changes the whole picture of an eye that is
// in a sector with the false planes of `control`: under them, between them or over them.
typedef struct stoa_color_maps {
    uint32_t control;
    const char *under, *between, *over;
} stoa_color_maps;

// The names of what a switch sounds like, as in stoa_sound. NULL is the usual sound.
typedef struct stoa_switch_sounds {
    const char *pressed, *released;
} stoa_switch_sounds;

// Lines of printable text.
typedef struct stoa_map_notes {
    const char **lines;
    uint32_t count, capacity;
} stoa_map_notes;

// What the file itself holds, before any mending. Build's walls count as lines.
typedef struct stoa_map_counts {
    uint32_t vertices, lines, sides, sectors, things;
    uint32_t secrets;
    uint32_t kills[5]; // For one player, by skill less 1.
} stoa_map_counts;

// Everything that it points to lives as long as it does. While no one adds a note, any thread may
// read it.
typedef struct stoa_map {
    const char *name;
    const char *format; // For reports alone: "doom", "hexen", "udmf", "build" or "yaml".
    stoa_level *level;
    stoa_level_desc source; // What the level was made from, with the file's own numbering.

    stoa_thing *things; // In the file's order.
    uint32_t thing_count;
    stoa_trigger *triggers;
    uint32_t trigger_count;
    stoa_sector_special *specials; // In order of sector.
    uint32_t special_count;
    // Where one player starts: the last start of player 1 or, failing that, the best place
    // there is. Always in a sector.
    stoa_thing start;

    stoa_map_sky sky;
    const char *music;     // The track that it names, or NULL.
    stoa_rgb ambient, sun; // Light added everywhere, and on surfaces that face the sun.
    stoa_vec3 sun_direction;

    stoa_map_counts counts;
    stoa_map_notes warnings;    // Faults that loading passed over.
    stoa_map_notes unsupported; // Features that do nothing here, each once.

    stoa_arena arena; // Holds all that it points to but the level.

    stoa_map_notes skipped; // What the file says that was not read, such as unknown UDMF keys.

    stoa_named_shape *shapes;
    stoa_wall_waypoint *waypoints; // Of all the triggers' paths.
    uint32_t shape_count, waypoint_count;

    stoa_map_sky *more_skies; // more_skies[0] is the sky of planes whose sky_number is 1.
    stoa_map_monitor *monitors;
    uint32_t more_sky_count, monitor_count;

    stoa_light_transfer *light_transfers; // Of two for one plane, the last counts.
    stoa_color_maps *color_maps;          // Of two for one control sector, the last counts.
    uint32_t light_transfer_count, color_map_count;
    const stoa_switch_sounds *switch_sounds; // By texture, from stoa_art_for_map; or NULL.
    stoa_sector_force *forces;
    uint32_t force_count;
    // It was made for Doom or Boom, and counts on their ways with conveyors, blasts, noise and
    // scenery; see docs/formats.md.
    bool has_doom_rules;
} stoa_map;

// Loads the map of an index in the stack's listing. The map does not need the stack afterwards.
// On failure, fills err and returns NULL.
stoa_map *stoa_map_load(stoa_packs *packs, uint32_t index, stoa_error *err);

// Returns an empty map for a reader or a generator to fill from its arena, and then finish.
stoa_map *stoa_map_create(const char *name, const char *format, stoa_error *err);

// Makes the level from `source`, unless there is one. First it widens the bounds of each wall group
// to take in all that the triggers can make it do, so only game code that moves one need state any.
// Finds the sector of each thing that is not in the one that it names, sets every position.z from
// `height`, lifts a body out of any slab that it is in, gives the level the barriers of solid
// decorations, and chooses the start.
bool stoa_map_finish(stoa_map *map, stoa_error *err);

void stoa_map_destroy(stoa_map *map);

// Add a note, unless it is there already. After STOA_MAP_MAX_NOTES, one more says that the rest
// are left out.
#define STOA_MAP_MAX_NOTES 1000
__attribute__((format(printf, 2, 3))) void stoa_map_warn(stoa_map *map, const char *format, ...);
__attribute__((format(printf, 2, 3))) void stoa_map_unsupported(stoa_map *map, const char *format,
                                                                ...);
// The same for any list, which starts as {0} and then lives as long as the map.
__attribute__((format(printf, 3, 4))) void stoa_map_note(stoa_map *map, stoa_map_notes *notes,
                                                         const char *format, ...);

// Warns, with its file and line, of a node of a YAML file.
__attribute__((format(printf, 3, 4))) void
stoa_map_warn_at(stoa_map *map, const struct stoa_yaml_node *node, const char *format, ...);

STOA_END_DECLS
