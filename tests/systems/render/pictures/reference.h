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
    const stoa_plane *plane;         // Or NULL.
    bool is_added; // To what is behind it, which has the filter's darkness already.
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

// Whether a slab of the ray's sector is there between `entry` and its t.
bool reference_has_slab(const stoa_ray *ray, double entry, const stoa_slab *slab);

static inline bool reference_is_opaque(const stoa_slab *slab) {
    return slab->translucency == 0 && !(slab->flags & STOA_SLAB_INVISIBLE);
}

// Where a ray meets a fixed sprite.
typedef struct picture_hit {
    const stoa_scene_sprite *sprite;
    double depth, lifted; // The latter is for a sprite that is about half a map unit nearer.
    point3 normal;        // On the side of the ray.
    stoa_pixel texel;
    uint32_t leg;
} picture_hit;

// Returns false if it meets no texel that shows. z and rise are as for slabs.
bool reference_meet_picture(const stoa_scene_sprite *sprite, const stoa_ray *ray, double z,
                            double rise, picture_hit *hit);

// u and v are in map units of the texture.
stoa_pixel reference_texel(const stoa_texture *texture, double u, double v);
stoa_pixel reference_shade(const stoa_scene *scene, const surface_hit *hit,
                           const stoa_texture *texture, stoa_pixel texel);
stoa_pixel reference_fade(stoa_pixel texel, uint32_t mirrors);
double reference_fade_of(uint32_t mirrors);
stoa_pixel reference_sky(const stoa_scene *scene, uint32_t number, const stoa_ray *ray,
                         double rise);
stoa_pixel reference_blend(stoa_pixel under, stoa_pixel over, double opacity, stoa_blend blend);

static inline const stoa_sector *reference_sectors(const stoa_scene *scene) {
    return scene->changed_sectors ? scene->changed_sectors : stoa_level_sectors(scene->space.level);
}

enum {
    MAX_STRETCHES = 1024
};

// From a depth onwards, a pixel's ray is in the air of a sector.
typedef struct air_stretch {
    double start;
    uint32_t sector, mirrors;
} air_stretch;

typedef struct air_path {
    uint32_t count;
    air_stretch stretches[MAX_STRETCHES];
} air_path;

bool reference_has_fog(const stoa_scene *scene);

// Replaces the path from `entry` on by the ray's way across its sector, as for
// reference_slab_faces.
void reference_add_air(air_path *path, const stoa_ray *ray, double entry, uint32_t mirrors,
                       double z, double rise);
stoa_pixel reference_fog(const stoa_scene *scene, const air_path *path, stoa_pixel pixel,
                         double depth, stoa_blend blend);

// Adds what glowing planes cast on a wall or a sprite.
void reference_add_glow(const stoa_scene *scene, const surface_hit *hit, double light[3]);

// These change a pixel: by a texel of a fixed sprite, or by the decals on a surface. A decal is
// fogged later, along with its surface, so its `air` is NULL.
void reference_lay_picture(const stoa_scene *scene, const air_path *air,
                           const stoa_scene_sprite *sprite, surface_hit hit, stoa_pixel texel,
                           stoa_pixel *color, stoa_pixel *surface);
void reference_lay_decals(const stoa_scene *scene, const surface_hit *hit, stoa_pixel *color,
                          stoa_pixel *surface);
