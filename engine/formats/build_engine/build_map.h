// Build's MAP, version 7. Its y runs south and its z down.
#pragma once

#include "build_engine/tiles.h"
#include "map/texture_list.h"

// Build's units in one of ours, which makes a default texel one unit and a person the same size.
#define BUILD_UNITS_ACROSS 16.0
#define BUILD_UNITS_DOWN 256.0

// The shade at which a surface has no light. This keeps a map about as bright as in Build.
#define BUILD_DARKEST_SHADE 48.0f

typedef struct build_plane {
    int32_t z;
    uint16_t flags, tile;
    int16_t slope; // 4096 is 45 degrees, down and away from the sector's first wall.
    int8_t shade;
    uint8_t palette, pan_x, pan_y;
} build_plane;

typedef struct build_sector {
    uint16_t first_wall, wall_count;
    build_plane ceiling, floor;
    uint16_t effect;
} build_sector;

typedef struct build_wall {
    stoa_vec2 start; // In our units.
    uint16_t next, twin, flags, tile, middle_tile;
    int8_t shade;
    uint8_t palette, repeat_x, repeat_y, pan_x, pan_y;
    uint32_t sector; // STOA_NONE if no sector has it.
} build_wall;

typedef struct build_map {
    stoa_map *map;
    build_sector *sectors;
    build_wall *walls;
    uint32_t sector_count, wall_count;
    stoa_vec2 *tile_sizes; // By number. A missing tile has the placeholder's.
    texture_list textures;
    stoa_arena scratch;
    stoa_error *err;
} build_map;

// Fills a fresh map, ready for stoa_map_finish.
bool stoa__read_build_map(stoa_map *map, const stoa_packs *packs, byte_span bytes, stoa_error *err);

bool stoa__build_make_sectors(build_map *build);
bool stoa__build_make_lines(build_map *build);
uint32_t stoa__build_texture(build_map *build, uint16_t tile);
