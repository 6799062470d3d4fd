// The reference's fog, which follows each pixel's ray through every stretch of air, and its glow.
#include "reference.h"

#include <stoa/storeys.h>

#include <math.h>

bool reference_has_fog(const stoa_scene *scene) {
    for (uint32_t i = 0; i < stoa_level_sector_count(scene->space.level); i++)
        if (reference_sectors(scene)[i].fog_distance > 0) return true;
    return false;
}

void reference_add_air(air_path *path, const stoa_ray *ray, double entry, uint32_t mirrors,
                       double z, double rise) {
    while (path->count && path->stretches[path->count - 1].start >= entry) path->count--;
    slab_face faces[3 * STOA_MAX_SLABS_IN_SECTOR];
    uint32_t face_count = reference_slab_faces(ray, entry, z, rise, faces);
    double end = entry;
    while (end < ray->t && path->count < MAX_STRETCHES) {
        double start = end;
        end = ray->t;
        for (uint32_t i = 0; i < face_count; i++)
            if (faces[i].t > start && faces[i].t < end) end = faces[i].t;
        double t = fmin((start + end) / 2, start + 0.25);
        stoa_place inside = {{(float)(ray->x + t * ray->dx), (float)(ray->y + t * ray->dy),
                              (float)(z + ray->rise + t * rise)},
                             ray->sector};
        path->stretches[path->count++] = (air_stretch){
            .start = start, .sector = stoa_light_sector_at(ray->space, inside), .mirrors = mirrors};
    }
}

static void mix(double color[3], stoa_rgb fog, double brightness, double clear) {
    const double channels[] = {fog.r, fog.g, fog.b};
    for (int i = 0; i < 3; i++)
        color[i] = color[i] * clear + 255 * brightness * channels[i] * (1 - clear);
}

stoa_pixel reference_fog(const stoa_scene *scene, const air_path *path, stoa_pixel pixel,
                         double depth, stoa_blend blend) {
    if (!path->count) return pixel;
    const stoa_sector *sectors = reference_sectors(scene);
    double color[3] = {pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255};
    double shown = blend == STOA_BLEND_ADD ? 0 : 1;
    for (uint32_t i = path->count; i--;) {
        air_stretch stretch = path->stretches[i];
        const stoa_sector *air = &sectors[stretch.sector];
        if (stretch.start >= depth) continue;
        if (air->fog_distance > 0)
            mix(color, air->fog, shown * reference_fade_of(stretch.mirrors),
                pow(0.5, (depth - stretch.start) / air->fog_distance));
        depth = stretch.start;
    }
    const stoa_sector *at_eye = &sectors[path->stretches[0].sector];
    stoa_place eye = {scene->camera.position, scene->camera.sector};
    if (at_eye->fog_distance > 0 && stoa_slab_at(scene->space, eye, STOA_SLAB_WATER) != STOA_NONE)
        mix(color, at_eye->fog, shown, 0.75);
    return (pixel & 0xff000000) | (uint32_t)lround(color[0]) | (uint32_t)lround(color[1]) << 8 |
           (uint32_t)lround(color[2]) << 16;
}

// The nearest plane that is over (`up` is 1) or under (-1) a point.
static stoa_plane_id nearest_plane(stoa_space space, uint32_t index, point3 at, double up) {
    const stoa_sector *sector = &stoa_level_sectors(space.level)[index];
    stoa_plane_id nearest = {.sector = index, .ceiling = up > 0};
    for (uint32_t i = 0; i < 2 * sector->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(space.level, NULL)[sector->first_slab + i / 2];
        stoa_plane_id face = i % 2 ? stoa_slab_top(slab) : stoa_slab_bottom(slab);
        double height = stoa_plane_at(space, face, at.x, at.y);
        // A point on the side of a slab that roams is in front of it, however it rounds.
        bool is_on_side = slab->line_count && reference_is_opaque(slab) &&
                          at.z < stoa_plane_at(space, stoa_slab_top(slab), at.x, at.y) - 1e-3 &&
                          at.z > stoa_plane_at(space, stoa_slab_bottom(slab), at.x, at.y) + 1e-3;
        if (!is_on_side && stoa_slab_covers(space, slab, at.x, at.y) && up * (height - at.z) > 0 &&
            up * (stoa_plane_at(space, nearest, at.x, at.y) - height) > 0)
            nearest = face;
    }
    return nearest;
}

void reference_add_glow(const stoa_scene *scene, const surface_hit *hit, double light[3]) {
    const stoa_sector *sectors = reference_sectors(scene);
    point3 at = hit->at;
    uint32_t index = hit->sector;
    if (hit->sprite && !stoa_is_stacked(&sectors[index])) {
        stoa_vec3 feet = hit->sprite->position;
        at = (point3){feet.x, feet.y, feet.z + 1};
        index = hit->sprite->sector;
    }
    for (int up = -1; up <= 1; up += 2) {
        stoa_plane_id id = nearest_plane(scene->space, index, at, up);
        const stoa_plane *plane =
            id.ceiling ? &sectors[id.sector].ceiling : &sectors[id.sector].floor;
        if (!(plane->glow_reach > 0)) continue;
        double share =
            (hit->at.z - stoa_plane_at(scene->space, id, at.x, at.y)) / plane->glow_reach;
        double strength = pow(fmax(1 - share * share, 0), 2) * reference_fade_of(hit->mirrors);
        light[0] += strength * plane->glow.r;
        light[1] += strength * plane->glow.g;
        light[2] += strength * plane->glow.b;
    }
}
