// Build's ART files: numbered tiles, each of palette indices, column by column.
#pragma once

#include "packs/pack.h"

// A map names a tile with 16 bits.
#define BUILD_TILE_COUNT 65536

// How a tile takes turns with its neighbours.
typedef struct tile_run {
    enum {
        TILES_STILL,
        TILES_TO_AND_FRO,
        TILES_FORWARDS,
        TILES_BACKWARDS,
    } order;
    uint8_t more; // Tiles besides itself.
    uint8_t pace; // Each lasts 2 to this power, in 120ths of a second.
} tile_run;

typedef struct build_tile {
    uint32_t number;
    uint16_t width, height;
    int8_t shift_x, shift_y; // Of its origin, from the middle of its bottom edge.
    tile_run run;
    const uint8_t *texels;
} build_tile;

typedef struct tile_file {
    byte_span bytes;
    uint32_t first, count, next;
    size_t offset; // Of the next tile's texels.
} tile_file;

bool stoa__is_tile_file(const pack_entry *entry);

// Checks the whole file, so that reading its tiles cannot fail.
bool stoa__tiles_open(const pack_entry *entry, tile_file *file, stoa_error *err);

// Passes over empty tiles. False at the end.
bool stoa__tiles_next(tile_file *file, build_tile *tile);

typedef struct tile_name {
    char text[16];
} tile_name;

// TILE0042. A texture of that name in a later pack takes the tile's place.
tile_name stoa__tile_name(uint32_t number);
