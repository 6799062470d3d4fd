// Which sprites and models reach into each sector. A column looks only at those of the sectors
// that it crosses, so an overhang shows even when its own sector does not.
#pragma once

#include <stoa/scene.h>

// A sprite or a model in one sector.
typedef struct occupant {
    uint32_t thing; // Among the scene's sprites, and then its models.
    uint32_t link;  // The portal that it reaches the sector through, or STOA_NONE.
    uint32_t sector;
    const struct occupant *next;
} occupant;

// The sectors within a circle, kept for as long as the circle stays the same.
typedef struct overlap {
    stoa_vec2 centre;
    float radius;
    uint32_t count, capacity;
    occupant *parts; // The first is in the sector of the centre.
} overlap;

// {0} is ready for stoa__occupy.
typedef struct occupancy {
    uint64_t level; // Its fingerprint.
    uint32_t sector_count, overlap_count;
    const occupant **first; // By sector.
    overlap *overlaps;      // By thing.
} occupancy;

// Returns false if there is no memory.
bool stoa__occupy(occupancy *map, const stoa_scene *scene);
void stoa__occupancy_release(occupancy *map);

// The steps of stoa__occupy, for other things. They fail likewise.
bool stoa__occupancy_begin(occupancy *map, const stoa_level *level, uint32_t thing_count);
bool stoa__occupy_circle(occupancy *map, stoa_space space, uint32_t thing, stoa_vec3 at,
                         uint32_t sector, float reach);

// Map units from a model's position within which all of it lies.
float stoa__model_reach(const stoa_scene_model *model);

// A scale of 0 means 1.
static inline float scale_of(float scale) {
    return scale > 0 ? scale : 1;
}

static inline stoa_picture_edges edges_of(const stoa_scene_sprite *sprite,
                                          const stoa_texture *texture) {
    return stoa_picture_edges_of((stoa_picture_layout){.size = texture->size,
                                                       .origin = texture->origin,
                                                       .alignment = sprite->alignment,
                                                       .scale = sprite->scale,
                                                       .stretch = sprite->stretch,
                                                       .flip_x = sprite->flip_x,
                                                       .flip_y = sprite->flip_y,
                                                       .centered = sprite->centered});
}
