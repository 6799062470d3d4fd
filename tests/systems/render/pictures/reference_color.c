// The reference's colours. Each point light is tested by a ray of its own to each pixel.
#include "reference.h"

#include <stoa/space.h>

#include <math.h>

static double within(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static double channel_of(stoa_pixel pixel, int channel) {
    return pixel >> 8 * channel & 255;
}

static stoa_pixel scaled(stoa_pixel texel, const double light[3]) {
    stoa_pixel result = texel & 0xff000000;
    for (int i = 0; i < 3; i++)
        result |= (stoa_pixel)within(channel_of(texel, i) * light[i], 0, 255) << 8 * i;
    return result;
}

static uint32_t wrapped(double repeats, uint32_t length) {
    int64_t texel = (int64_t)floor(repeats * length) % length;
    return (uint32_t)(texel < 0 ? texel + length : texel);
}

stoa_pixel reference_texel(const stoa_texture *texture, double u, double v) {
    return texture->texels[wrapped(u / texture->size.x, texture->width) * texture->stride +
                           wrapped(v / texture->size.y, texture->height)];
}

// A sprite's flat picture may poke into a wall that it stands before, which does not shade it.
static bool stands_before(const stoa_scene_sprite *sprite, const stoa_wall *wall) {
    double x = (double)wall->end.x - wall->start.x, y = (double)wall->end.y - wall->start.y;
    double out =
        (y * (sprite->position.x - wall->start.x) - x * (sprite->position.y - wall->start.y)) /
        hypot(x, y);
    return out >= 0 && out < 64;
}

static bool meets_slab(const stoa_ray *ray, double entry, double z, double climb) {
    slab_face faces[3 * STOA_MAX_SLABS_IN_SECTOR];
    for (uint32_t i = reference_slab_faces(ray, entry, z, climb, faces); i--;)
        if (reference_is_opaque(faces[i].slab)) return true;
    return false;
}

// A way from a light to a point, by some mirrors: each as the other sees it.
typedef struct light_path {
    uint32_t mirrors[STOA_MAX_LIGHT_LINKS], count;
    stoa_vec3 light;
    point3 point;
} light_path;

static bool is_unshadowed(stoa_space space, const stoa_scene_light *light, const surface_hit *hit,
                          const light_path *path) {
    const stoa_sector *sectors = stoa_level_sectors(space.level);
    stoa_vec3 from = light->position;
    stoa_ray ray = stoa_ray_begin(space, light->sector, from.x, from.y, path->point.x - from.x,
                                  path->point.y - from.y);
    uint32_t passed = 0;
    double climb = hit->at.z - from.z;
    ray.limit = 1;
    for (;;) {
        double entry = ray.t;
        bool goes_on = stoa_ray_next_exit(&ray, from.z, climb) && ray.t < 1 - 1e-7;
        if (!goes_on) ray.t = 1 - 1e-7;
        if (meets_slab(&ray, entry, from.z, climb)) return false;
        if (!goes_on) break;
        if (ray.wall == STOA_NONE) {
            stoa_ray_pass(&ray);
            continue;
        }
        stoa_wall posed = stoa_space_wall(space, ray.wall), *wall = &posed;
        if (passed < path->count && ray.wall == path->mirrors[passed]) {
            passed++;
            stoa_ray_pass(&ray);
            continue;
        }
        if (hit->sprite && stands_before(hit->sprite, wall)) return passed == path->count;
        if (wall->behind == STOA_NONE || wall->link != STOA_NONE) return false;
        double x = ray.x + ray.t * ray.dx, y = ray.y + ray.t * ray.dy;
        double z = from.z + ray.t * (hit->at.z - from.z);
        double floor = fmax(stoa_floor_at(space, wall->sector, x, y),
                            stoa_floor_at(space, wall->behind, x, y));
        double ceiling = fmin(stoa_ceiling_at(space, wall->sector, x, y),
                              stoa_ceiling_at(space, wall->behind, x, y));
        bool open_sky = sectors[wall->sector].ceiling.sky && sectors[wall->behind].ceiling.sky &&
                        ceiling > floor;
        // A sprite's feet reach below its floor, and take the light that falls on it.
        if (hit->sprite && floor <= hit->sprite->position.z && floor < from.z) floor = -INFINITY;
        if (z < floor || (z > ceiling && !open_sky)) return false;
        stoa_ray_pass(&ray);
    }
    return passed == path->count && (hit->sprite || ray.sector == hit->sector);
}

static double strength_by(stoa_space space, const stoa_scene_light *light, const surface_hit *hit,
                          const light_path *path) {
    point3 way = {path->light.x - hit->at.x, path->light.y - hit->at.y, path->light.z - hit->at.z};
    point3 normal = hit->normal;
    double squared = way.x * way.x + way.y * way.y + way.z * way.z;
    double left = 1 - squared / light->radius / light->radius;
    double cosine = (way.x * normal.x + way.y * normal.y + way.z * normal.z) / sqrt(squared);

    if (left <= 0 || (cosine <= 0 && !hit->sprite) || !is_unshadowed(space, light, hit, path))
        return 0;
    double grazing = 0.3 * fmin(256 * cosine * cosine * (1 - left), 1);
    double facing = 2 * cosine * cosine / (1 + cosine * cosine);
    stoa_vec3 outward = {(float)(path->point.x - light->position.x),
                         (float)(path->point.y - light->position.y), (float)-way.z};
    return left * left * (hit->sprite ? 0.75 : grazing + (1 - grazing) * facing) *
           stoa_cone_share(&light->cone, outward) * pow(STOA_MIRROR_REFLECTANCE, path->count);
}

// By this way, and by each that goes on from it to more mirrors.
static double strength_of(stoa_space space, const stoa_scene_light *light, const surface_hit *hit,
                          light_path path) {
    const stoa_wall *walls = stoa_level_walls(space.level);
    const stoa_link *links = stoa_level_links(space.level);
    path.point = hit->at;
    for (uint32_t i = path.count; i--;) {
        stoa_link by = links[walls[path.mirrors[i]].link];
        path.point = (point3){by.xx * path.point.x + by.xy * path.point.y + by.dx,
                              by.yx * path.point.x + by.yy * path.point.y + by.dy, path.point.z};
    }
    double sum = strength_by(space, light, hit, &path);
    uint32_t count;
    const uint32_t *mirrors = stoa_level_mirrors(space.level, &count);
    for (uint32_t i = 0; i < count && path.count < STOA_MAX_LIGHT_LINKS; i++) {
        const stoa_wall *wall = &walls[mirrors[i]];
        if (stoa_cross(stoa_delta(wall->start, stoa_xy(path.light)),
                       stoa_delta(wall->start, wall->end)) <= 0)
            continue;
        light_path longer = path;
        longer.mirrors[longer.count++] = mirrors[i];
        longer.light = stoa_link_point(&links[wall->link], path.light);
        sum += strength_of(space, light, hit, longer);
    }
    return sum;
}

double reference_fade_of(uint32_t mirrors) {
    return mirrors ? (9.0 - mirrors) / 8 : 1;
}

stoa_pixel reference_fade(stoa_pixel texel, uint32_t mirrors) {
    double fade = reference_fade_of(mirrors);
    return scaled(texel, (double[]){fade, fade, fade});
}

stoa_pixel reference_shade(const stoa_scene *scene, const surface_hit *hit,
                           const stoa_texture *texture, stoa_pixel texel) {
    uint32_t sector = hit->light_sector;
    // Doom's 32 shades, from the brightest, without its steps.
    double level = within(scene->space.sectors[sector].light + hit->extra_light, 0, 1) * 255;
    double darkness = within(59.5 - level / 4 - within(1280 / hit->depth, 0, 23.5), 0, 31);
    stoa_rgb tint = stoa_level_sectors(scene->space.level)[sector].tint;
    point3 normal = hit->normal;
    stoa_vec3 way = scene->sun_direction;
    double sunlit = -(normal.x * way.x + normal.y * way.y + normal.z * way.z) /
                    (sqrtf(way.x * way.x + way.y * way.y + way.z * way.z) + 1e-30);
    sunlit = hit->sprite ? 0.6 : within(sunlit, 0, 1);
    double own = 1 - darkness / 32, fade = reference_fade_of(hit->mirrors);
    double light[3] = {own * tint.r + scene->ambient.r + sunlit * scene->sun.r,
                       own * tint.g + scene->ambient.g + sunlit * scene->sun.g,
                       own * tint.b + scene->ambient.b + sunlit * scene->sun.b};
    if (hit->plane && hit->plane->glow_reach > 0) {
        light[0] += hit->plane->glow.r;
        light[1] += hit->plane->glow.g;
        light[2] += hit->plane->glow.b;
    }
    for (int i = 0; i < 3; i++) light[i] = within(light[i] * fade, 0, 1);
    stoa_rgb dark = scene->filter.darkness;
    const double left[3] = {dark.r * (1 - light[0]), dark.g * (1 - light[1]),
                            dark.b * (1 - light[2])};
    if (!hit->plane) reference_add_glow(scene, hit, light);
    for (const stoa_scene_light *at = scene->lights; at && at < scene->lights + scene->light_count;
         at++) {
        double strength =
            strength_of(scene->space, at, hit, (light_path){.light = at->position}) * fade;
        light[0] += strength * at->color.r;
        light[1] += strength * at->color.g;
        light[2] += strength * at->color.b;
    }
    double highlight = fmax(texture->highlight, 64),
           most = fmax(fmax(light[0], light[1]), light[2]);
    double knee = fmax(176 / highlight, 1), room = 256 / highlight - knee, excess = most - knee;
    for (int i = 0; i < 3 && excess > 0; i++)
        light[i] *= (knee + room * excess / (room + excess)) / most;
    stoa_pixel lit = scaled(texel, light);
    if (hit->is_added) return lit;
    return (reference_blend(lit, scaled(0xffffffff, left), 1, STOA_BLEND_ADD) & 0xffffff) |
           (texel & 0xff000000);
}

stoa_pixel reference_blend(stoa_pixel under, stoa_pixel over, double opacity, stoa_blend blend) {
    double share = opacity * channel_of(over, 3) / 255,
           rest = blend == STOA_BLEND_ADD ? 1 : 1 - share;
    stoa_pixel result = 0xff000000;
    for (int i = 0; i < 3; i++)
        result |=
            (stoa_pixel)within(channel_of(under, i) * rest + channel_of(over, i) * share, 0, 255)
            << 8 * i;
    return result;
}

static stoa_pixel mean_of_row(const stoa_texture *sky, uint32_t v) {
    stoa_pixel mean = 0xff000000;
    for (int i = 0; i < 3; i++) {
        double sum = 0;
        for (uint32_t u = 0; u < sky->width; u++)
            sum += channel_of(sky->texels[u * sky->stride + v], i);
        mean |= (stoa_pixel)(sum / sky->width) << 8 * i;
    }
    return mean;
}

stoa_pixel reference_sky(const stoa_scene *scene, uint32_t number, const stoa_ray *ray,
                         double rise) {
    const stoa_scene_sky *given =
        number && number <= scene->more_sky_count ? &scene->more_skies[number - 1] : &scene->sky;
    const stoa_texture *sky = given->panorama;
    stoa_panorama_layout layout = given->layout;
    double height = sky->size.y, around = roundf(1024 / sky->size.x) * sky->size.x;
    double u = (atan2(ray->dy, ray->dx) / (2 * M_PI) + layout.offset.x / 1024) * around;
    double top = (layout.centered ? height / 2 : height - 28) + layout.offset.y;
    // A shifted sky of Doom's ends at the first of its tops that is out of a level view.
    while (!layout.centered && layout.offset.y != 0 && (top < 100 || top >= 100 + height))
        top += top < 100 ? height : -height;
    double v = top - 160 * rise, past = v < 0 ? -v : layout.centered ? v - height : 0;
    stoa_pixel texel = reference_texel(sky, layout.flipped ? -u : u,
                                       layout.centered ? within(v, 0, height - 1e-3) : fabs(v));
    if (past <= 0) return texel;
    return reference_blend(texel, mean_of_row(sky, v < 0 ? 0 : sky->height - 1),
                           within(past / 40, 0, 1), STOA_BLEND_OVER);
}
