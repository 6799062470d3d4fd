// The reference's fixed sprites and decals. A pixel's ray is tried against every one of them.
#include "reference.h"

#include <stoa/space.h>

#include <math.h>

// Finds the texel at a point of a picture's plane. Returns false outside the picture.
static bool find_texel(const stoa_scene_sprite *sprite, point3 at, stoa_pixel *texel) {
    const stoa_texture *texture = sprite->pose->views[0];
    double x = at.x - sprite->position.x, y = at.y - sprite->position.y;
    double cosine = cos(sprite->yaw * M_PI / 180), sine = sin(sprite->yaw * M_PI / 180);
    double ahead = x * cosine + y * sine, left = y * cosine - x * sine;
    bool is_upright = sprite->alignment == STOA_ALIGN_WALL;
    double right = (sprite->alignment == STOA_ALIGN_FLOOR) != sprite->flip_x ? -left : left;
    double up = is_upright ? at.z - sprite->position.z : ahead;
    double scale = sprite->scale > 0 ? sprite->scale : 1;
    double u = texture->origin.x + right / scale / (sprite->stretch.x > 0 ? sprite->stretch.x : 1);
    double v = texture->origin.y - up / scale / (sprite->stretch.y > 0 ? sprite->stretch.y : 1);
    if (sprite->centered || !is_upright) v -= texture->size.y / 2;
    if (!(u >= 0 && u < texture->size.x && v >= 0 && v < texture->size.y)) return false;
    *texel = reference_texel(texture, u, sprite->flip_y ? texture->size.y - v : v);
    return *texel >> 24;
}

static point3 front_of(const stoa_scene_sprite *sprite) {
    if (sprite->alignment != STOA_ALIGN_WALL)
        return (point3){0, 0, sprite->alignment == STOA_ALIGN_FLOOR ? 1 : -1};
    return (point3){cos(sprite->yaw * M_PI / 180), sin(sprite->yaw * M_PI / 180), 0};
}

static double along(point3 normal, double x, double y, double z) {
    return normal.x * x + normal.y * y + normal.z * z;
}

bool reference_meet_picture(const stoa_scene_sprite *sprite, const stoa_ray *ray, double z,
                            double rise, picture_hit *hit) {
    if (sprite->alignment == STOA_ALIGN_CAMERA || sprite->is_decal) return false;
    point3 normal = front_of(sprite);
    stoa_vec3 at = sprite->position;
    z += ray->rise;
    double before = along(normal, ray->x - at.x, ray->y - at.y, z - at.z);
    double t = -before / along(normal, ray->dx, ray->dy, rise), side = before < 0 ? -1 : 1;
    double width = sprite->pose->views[0]->size.x * (sprite->scale > 0 ? sprite->scale : 1) *
                   (sprite->stretch.x > 0 ? sprite->stretch.x : 1);
    double lift = 0.5 + (normal.z == 0 ? width / 400 : 0);
    *hit = (picture_hit){.sprite = sprite,
                         .depth = t,
                         .lifted = t * (1 - fmin(lift / fabs(before), 0.5)),
                         .normal = {normal.x * side, normal.y * side, normal.z * side}};
    return t > 0 && (before > 0 || !sprite->one_sided) &&
           find_texel(sprite, (point3){ray->x + t * ray->dx, ray->y + t * ray->dy, z + t * rise},
                      &hit->texel);
}

void reference_lay_picture(const stoa_scene *scene, const air_path *air,
                           const stoa_scene_sprite *sprite, surface_hit hit, stoa_pixel texel,
                           stoa_pixel *color, stoa_pixel *surface) {
    hit.extra_light += sprite->light;
    hit.is_added = sprite->blend == STOA_BLEND_ADD;
    texel = sprite->glows ? reference_fade(texel, hit.mirrors)
                          : reference_shade(scene, &hit, sprite->pose->views[0], texel);
    if (air) texel = reference_fog(scene, air, texel, hit.depth, sprite->blend);
    *color = reference_blend(*color, texel, 1 - sprite->translucency, sprite->blend);
    if (texel >> 31) *surface = (uint32_t)(sprite - scene->sprites) * 8 + STOA_SURFACE_SPRITE;
}

void reference_lay_decals(const stoa_scene *scene, const surface_hit *hit, stoa_pixel *color,
                          stoa_pixel *surface) {
    for (uint32_t i = 0; i < scene->sprite_count; i++) {
        const stoa_scene_sprite *decal = &scene->sprites[i];
        if (!decal->is_decal) continue;
        stoa_vec3 at = decal->position;
        point3 front = front_of(decal), normal = hit->normal;
        double square_on = along(normal, front.x, front.y, front.z);
        stoa_pixel texel;
        if (square_on > (front.z == 0 ? 0.95 : 0) && (front.z == 0) == (normal.z == 0) &&
            fabs(along(normal, at.x - hit->at.x, at.y - hit->at.y, at.z - hit->at.z)) <=
                (front.z == 0 ? 1 : fabs(normal.z)) &&
            find_texel(decal, hit->at, &texel))
            reference_lay_picture(scene, NULL, decal, *hit, texel, color, surface);
    }
}
