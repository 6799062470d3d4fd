// Particles. Once the spans are written, each emitter that a view has come near is worked out and
// projected, and its particles are put in tiles of columns. They are painted last, against a depth
// buffer that is filled for one tile at a time.
#pragma once

#include "spans/occupancy.h"
#include "strips.h"

#include <stoa/array.h>

enum {
    TILE = 32 // Columns, counted from the left of the screen.
};

// A particle on the screen: a soft ellipse, sheared where it is drawn out at a slant.
typedef struct splat {
    float x, y;                  // Its middle, as a column and a row.
    float per_width, per_height; // 1 over half its width, and over half its middle column.
    float slope;                 // Rows for each column.
    float inv_depth;
    float hardness;   // It has faded in by 1 over this before the inverse depth of a surface.
    float opacity;    // 0 to FULL_LIGHT.
    stoa_pixel color; // With an alpha of 0, twice this is added.
    uint16_t x0, x1;
    row_range rows;
} splat;

// The splats that reach into a tile, in the order of painting.
typedef struct tile {
    uint32_t *splats, count;
    row_range rows;
} tile;

// The particles that one view shows.
typedef struct particle_layer {
    view view;
    tile *tiles;
} particle_layer;

// {0} is ready for stoa__particles_begin.
typedef struct particle_set {
    stoa_arena arena;
    occupancy occupancy; // Its things are the scene's emitters.
    STOA_ARRAY(splat) splats;
    particle_layer *layers; // Those through fewer mirrors and portals first.
    uint32_t layer_count;
    row_range *rows; // By tile: those of all layers.
} particle_set;

// Before and after the spans are written, and only for a scene with emitters. Each returns false if
// there is no memory.
bool stoa__particles_begin(particle_set *set, const picture *pic);
bool stoa__project_particles(particle_set *set, const picture *pic, const strip_set *cut);

void stoa__particles_release(particle_set *set);

// Makes a layer's tiles from the splats that begin at `first`. Returns false if there is no memory.
bool stoa__fill_tiles(particle_set *set, particle_layer *layer, uint32_t first,
                      uint32_t tile_count);

// Each worker has its own copy of a view.
static inline bool is_same_view(const view *one, const view *other) {
    return one->mirrors == other->mirrors && one->portals == other->portals && one->x == other->x &&
           one->y == other->y && one->z == other->z && one->forward_x == other->forward_x &&
           one->forward_y == other->forward_y;
}
