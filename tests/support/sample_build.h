// Build maps of any shape, described in Stoa's units and axes.
#pragma once

#include "samples.h"

enum {
    SAMPLE_MAX_CORNERS = 12,
    SAMPLE_MAX_SECTORS = 12,
    SAMPLE_MAX_SPRITES = 24,
};

typedef struct sample_plane {
    int z, flags, tile, shade, palette, pan_x;
} sample_plane;

// Walls that lie on each other, in sectors of one layer, become twins.
typedef struct sample_sector {
    int box[4]; // West, south, east and north; its first wall is the west one.
    int corners[SAMPLE_MAX_CORNERS][2]; // Or these, clockwise.
    int corner_count;
    sample_plane floor, ceiling;
    int lotag, hitag, visibility, layer;
    bool is_island; // It makes a hole in sector 0.
    struct {
        int flags, tile, palette, lotag;
    } walls[SAMPLE_MAX_CORNERS];
} sample_sector;

typedef struct sample_sprite {
    int tile, lotag, hitag;
    int sector, at[3];
    int yaw; // Degrees.
    int flags, shade, palette;
    int repeat[2]; // 0 means 64.
    int offset[2], velocity[3];
} sample_sprite;

// Each list ends at an empty item. The start is at (32, 64) in sector 0.
typedef struct sample_build {
    int version; // 0 means 7.
    sample_sector sectors[SAMPLE_MAX_SECTORS];
    sample_sprite sprites[SAMPLE_MAX_SPRITES];
} sample_build;

sample sample_build_of(stoa_arena *arena, const sample_build *map);

// A version 9 map with most kinds of machine, a bunch and water.
sample sample_build_works(stoa_arena *arena);
