// Build's MAP, versions 7 to 9. Its y runs south and its z down.
#pragma once

#include "build_engine/tiles.h"
#include "map/texture_list.h"

// Build's units in one of ours, which makes a default texel one unit and a person the same size.
#define BUILD_UNITS_ACROSS 16.0
#define BUILD_UNITS_DOWN 256.0

// The shade at which a surface has no light. This keeps a map about as bright as in Build.
#define BUILD_DARKEST_SHADE 48.0f

// The version in which floors and ceilings may open onto each other.
#define BUILD_STACKED_VERSION 9

typedef struct build_plane_flags {
    bool sky, sloped, transposed, half_size, flipped_x, flipped_y;
    bool along_wall; // Its texture is laid from its sector's first wall.
    bool in_bunch;
    bool solid_to_bodies, solid_to_shots; // These and the next count only in a bunch.
    float opacity;
} build_plane_flags;

typedef struct build_wall_flags {
    bool solid_to_bodies, solid_to_shots, realigned, flipped_x, flipped_y, masked, one_way;
    bool borrowing_lower; // Its lower part looks as its twin says.
    bool continued_up;    // Its lotag names the wall above.
    float translucency;
} build_wall_flags;

typedef struct build_sprite_flags {
    bool solid_to_bodies, solid_to_shots, flipped_x, flipped_y, one_sided, centred, invisible;
    bool on_wall, on_floor; // With both, it is sloped, and its offsets hold the slope.
    float translucency;
} build_sprite_flags;

typedef struct build_plane {
    int32_t z;
    build_plane_flags is;
    uint16_t tile;
    int16_t slope; // 4096 is 45 degrees, down and away from the sector's first wall.
    int8_t shade;
    uint8_t palette, pan_x, pan_y;
    uint32_t bunch; // Floors open onto the ceilings of the same bunch. STOA_NONE without one.
} build_plane;

typedef struct build_sector {
    uint16_t first_wall, wall_count;
    build_plane ceiling, floor;
    uint8_t visibility;
    uint16_t lotag, hitag;
    uint32_t first_sprite; // Or STOA_NONE.
    bool floor_moves;
    bool holds_pose; // Of a wall group.
} build_sector;

typedef struct build_wall {
    stoa_vec2 start; // In our units.
    build_wall_flags is;
    uint16_t next, twin, tile, middle_tile;
    int8_t shade;
    uint8_t palette, repeat_x, repeat_y, pan_x, pan_y;
    uint16_t lotag;
    uint32_t sector; // STOA_NONE if no sector has it.
    // A wall that stands for all that start at this corner, and holds the corner's wall group.
    uint32_t corner, group;
    bool is_usable; // It should be the front of its line.
    bool is_back;   // It has become the back.
    uint32_t line;
} build_wall;

typedef struct build_sprite {
    stoa_vec3 at; // In our units.
    float yaw;
    build_sprite_flags is;
    uint16_t tile;
    int8_t shade, offset_x, offset_y;
    uint8_t palette, repeat_x, repeat_y;
    uint8_t clip_distance; // Quarters of our units.
    uint16_t lotag, hitag;
    int16_t velocity[3];
    uint32_t sector; // STOA_NONE if the map has no such sector.
    uint32_t next;   // In its sector, or STOA_NONE.
} build_sprite;

typedef struct tile_shape {
    stoa_vec2 size, shift; // Texels. The shift is as in build_tile.
} tile_shape;

typedef struct build_map {
    stoa_map *map;
    uint32_t version;
    build_sprite start;
    build_sector *sectors;
    build_wall *walls;
    build_sprite *sprites;
    uint32_t sector_count, wall_count, sprite_count;
    tile_shape *tiles; // By number. A missing tile has the placeholder's size.

    // What the level is made of. Control sectors come after the file's.
    texture_list textures;
    STOA_ARRAY(stoa_sector) made;
    STOA_ARRAY(stoa_slab) slabs;
    STOA_ARRAY(stoa_plane_portal) portals;
    STOA_ARRAY(stoa_wall_group) groups;
    STOA_ARRAY(stoa_wall_waypoint) waypoints;
    STOA_ARRAY(stoa_trigger) triggers;
    STOA_ARRAY(stoa_sector_special) specials;
    STOA_ARRAY(stoa_map_sky) more_skies;
    STOA_ARRAY(stoa_map_monitor) monitors;
    uint32_t *texture_skies; // By the number of a plane's texture: its sky's plus 1, or 0.
    uint32_t newest_control; // The sector that holds the pose of the last wall group.
    uint32_t more_starts;    // For players after the first.
    bool out_of_memory;

    stoa_arena scratch;
    stoa_error *err;
} build_map;

// Appends to a STOA_ARRAY. A failure is reported once the map has been read.
#define BUILD_ADD(build, array, ...) ((build)->out_of_memory |= !stoa_array_add(array, __VA_ARGS__))

// Fills a fresh map, ready for stoa_map_finish.
bool stoa__read_build_map(stoa_map *map, const stoa_packs *packs, byte_span bytes, stoa_error *err);

// Its steps, in order.
bool stoa__build_read_records(build_map *build, byte_span bytes);
bool stoa__build_make_sectors(build_map *build);
void stoa__build_join_bunches(build_map *build);
void stoa__build_find_corners(build_map *build);
void stoa__build_carry_sectors(build_map *build);
bool stoa__build_make_lines(build_map *build);
bool stoa__build_make_things(build_map *build);

build_plane_flags stoa__build_plane_flags(const build_map *build, uint32_t flags);
build_wall_flags stoa__build_wall_flags(const build_map *build, uint32_t flags);
build_sprite_flags stoa__build_sprite_flags(const build_map *build, uint32_t flags);

// A palette that only gives a sector's fog its colour counts as none.
uint32_t stoa__build_texture(build_map *build, uint16_t tile, uint8_t palette);
bool stoa__build_swaps_colors(uint8_t palette);

// Gives a thing its place, and its height above the floor.
void stoa__build_place_thing(const build_map *build, stoa_thing *thing, stoa_vec3 at);

// The wall that faces this one. NULL unless the two agree on that, and lie on each other.
build_wall *stoa__build_twin(const build_map *build, uint32_t index);

// Adds a sector without walls, and returns its number.
uint32_t stoa__build_add_control(build_map *build, stoa_sector control);

// Adds a wall group, and returns its number from 1. `sector` holds its pose, unless it holds
// another's already.
uint32_t stoa__build_add_group(build_map *build, uint32_t sector, stoa_vec2 pivot);

// Each puts corners in a group, with every wall that shares them. A corner stays in its first.
void stoa__build_move_corner(build_map *build, uint32_t wall, uint32_t group);
void stoa__build_move_sector(build_map *build, uint32_t sector, uint32_t group);

static inline uint32_t build_group_at(const build_map *build, const build_wall *wall) {
    return build->walls[wall->corner].group;
}

// Shades may be brighter than full or darker than black.
static inline float build_light(int8_t shade) {
    return 1 - (float)shade / BUILD_DARKEST_SHADE;
}

// The same within the range of a sector's light.
static inline float build_sector_light(int8_t shade) {
    return shade < 0 ? 1 : shade > BUILD_DARKEST_SHADE ? 0 : build_light(shade);
}

static inline float build_plane_at(const stoa_plane *plane, stoa_vec3 at) {
    return plane->height + plane->intercept + plane->slope.x * at.x + plane->slope.y * at.y;
}
