// A slow renderer that defines the picture: one ray walk for each column, and plain geometry for
// each pixel, which has a walk of its own beyond a plane portal. It shares no code with the real
// one. It draws no models, mipmaps, false planes or cube sky, and its lights do not shine through
// the portals of walls.
#pragma once

#include <stoa/ray.h>
#include <stoa/renderer.h>

typedef struct reference_picture {
    stoa_frame colors, surfaces; // The surfaces are as in STOA_VIEW_SURFACES.
} reference_picture;

reference_picture reference_draw(const stoa_scene *scene, uint32_t width, uint32_t height);
void reference_release(reference_picture *picture);

// The rest is shared by the reference's files.

typedef struct point3 {
    double x, y, z;
} point3;

// What a pixel's ray has met.
typedef struct surface_hit {
    point3 at, normal; // A sprite has no normal.
    uint32_t sector;   // That the point is in.
    double depth, extra_light;
    uint32_t mirrors;
    const stoa_scene_sprite *sprite; // Or NULL.
    uint32_t light_sector;           // Whose light, tint and fog it has.
} surface_hit;

// Where a ray that rises by `rise` for each unit of t goes into or out of a slab.
typedef struct slab_face {
    double t;
    const stoa_slab *slab;
    bool is_side; // It is inside as it enters the sector.
    bool is_top, enters;
} slab_face;

// Adds those between `entry` and the ray's t to `faces`, and returns how many: at most three for
// each slab. z is the ray's height at t = 0.
uint32_t reference_slab_faces(const stoa_ray *ray, double entry, double z, double rise,
                              slab_face *faces);

static inline bool reference_is_opaque(const stoa_slab *slab) {
    return slab->translucency == 0 && !(slab->flags & STOA_SLAB_INVISIBLE);
}

// u and v are in map units of the texture.
stoa_pixel reference_texel(const stoa_texture *texture, double u, double v);
stoa_pixel reference_shade(const stoa_scene *scene, const surface_hit *hit, stoa_pixel texel);
stoa_pixel reference_fade(stoa_pixel texel, uint32_t mirrors);
stoa_pixel reference_sky(const stoa_scene *scene, const stoa_ray *ray, double rise);
stoa_pixel reference_blend(stoa_pixel under, stoa_pixel over, double opacity, stoa_blend blend);
