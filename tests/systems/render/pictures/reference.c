// What the reference sees. A ray's rise is the height that it gains for each unit of depth.
#include "reference.h"

#include <criterion/criterion.h>
#include <stoa/space.h>

#include <math.h>
#include <stdlib.h>

enum {
    MAX_LEGS = 2048,
    MAX_LAYERS = 1024,
};

// A column's way across one sector.
typedef struct leg {
    stoa_ray ray, beyond; // Before and after it passes the wall.
    uint32_t mirrors;
    const stoa_wall *wall; // NULL where it has leaked.
    const stoa_wall_look *look;
    bool open, open_sky;
    double floor, ceiling, far_floor, far_ceiling; // The rises of the rays that meet their edges.
    bool hides_feet, hides_heads;                  // Of sprites further on.
} leg;

// A sprite or the middle of an opening.
typedef struct layer {
    uint32_t leg;
    double depth;
    const stoa_scene_sprite *sprite;
    const stoa_texture *texture;
    double u, top; // In map units of the texture, and the height of its first row.
} layer;

typedef struct column {
    const stoa_scene *scene;
    double aside; // How far right its ray goes for each unit of depth.
    uint32_t leg_count, layer_count;
    leg legs[MAX_LEGS];
    layer layers[MAX_LAYERS];
} column;

static point3 point_on(const column *col, const stoa_ray *ray, double depth, double rise) {
    return (point3){ray->x + depth * ray->dx, ray->y + depth * ray->dy,
                    col->scene->camera.position.z + ray->rise + depth * rise};
}

// Over the eye.
static double height_at(const column *col, const stoa_ray *ray, double depth, bool floor) {
    point3 at = point_on(col, ray, depth, 0);
    return (floor ? stoa_floor_at : stoa_ceiling_at)(col->scene->space, ray->sector, at.x, at.y) -
           at.z;
}

static void measure_opening(const column *col, leg *at) {
    const stoa_sector *sectors = stoa_level_sectors(col->scene->space.level);
    double depth = at->ray.t;
    bool linked = at->wall->link != STOA_NONE;
    at->far_floor = height_at(col, &at->beyond, depth, true) / depth;
    at->far_ceiling = height_at(col, &at->beyond, depth, false) / depth;
    at->open_sky = sectors[at->ray.sector].ceiling.sky && sectors[at->beyond.sector].ceiling.sky;
    if (at->open_sky)
        at->ceiling = linked || at->far_ceiling <= at->floor || at->ceiling <= at->far_floor
                          ? at->far_ceiling
                          : INFINITY;
    bool level = at->far_floor == at->floor && at->far_ceiling == at->ceiling;
    at->hides_feet =
        linked || at->floor > at->far_floor || (!level && height_at(col, &at->beyond, 0, true) > 0);
    at->hides_heads = linked || at->far_ceiling > at->ceiling ||
                      (!level && height_at(col, &at->beyond, 0, false) < 0);
    if (at->open_sky || !at->look->upper.texture) at->far_ceiling = INFINITY;
    if (!at->look->lower.texture) at->far_floor = -INFINITY;
}

static void walk(column *col, stoa_ray ray, double low, double high) {
    const stoa_level *level = col->scene->space.level;
    col->leg_count = 0;
    for (uint32_t mirrors = 0; low < high && col->leg_count < MAX_LEGS;) {
        leg *at = &col->legs[col->leg_count++];
        bool found = stoa_ray_next_wall(&ray);
        if (!found) ray.t = 1e9;
        *at = (leg){.ray = ray,
                    .mirrors = mirrors,
                    .floor = height_at(col, &ray, ray.t, true) / ray.t,
                    .ceiling = height_at(col, &ray, ray.t, false) / ray.t};
        if (!found) return;
        at->wall = &stoa_level_walls(level)[ray.wall];
        at->look = &stoa_level_wall_looks(level)[ray.wall];
        mirrors += at->wall->behind == STOA_NONE;
        at->open = mirrors <= 8 && ray.links < 64 && stoa_ray_pass(&ray);
        if (!at->open) return;
        at->beyond = ray;
        measure_opening(col, at);
        low = fmax(low, fmax(at->floor, at->far_floor));
        high = fmin(high, fmin(at->ceiling, at->far_ceiling));
    }
}

static double u_on_wall(const leg *at, const stoa_wall_part *part) {
    double length = hypot((double)at->wall->end.x - at->wall->start.x,
                          (double)at->wall->end.y - at->wall->start.y);
    return part->offset.x + part->scale.x * at->ray.along * length;
}

// In the leg's own sector, without slopes.
static double anchor_height(const column *col, const leg *at, bool floor, bool behind) {
    const stoa_ray *ray = behind && at->open ? &at->beyond : &at->ray;
    stoa_sector_state state = col->scene->space.sectors[ray->sector];
    return (floor ? state.floor : state.ceiling) - ray->rise + at->ray.rise;
}

static void add_middle(column *col, uint32_t index) {
    const leg *at = &col->legs[index];
    const stoa_wall_part *part = &at->look->middle;
    if (!part->texture || (at->wall->link != STOA_NONE && at->look->translucency == 0)) return;
    const stoa_texture *texture = col->scene->textures[part->texture];
    bool stands = part->anchor == STOA_ANCHOR_FLOOR || part->anchor == STOA_ANCHOR_FLOOR_BEHIND;
    double near = anchor_height(col, at, stands, false), far = anchor_height(col, at, stands, true);
    double top =
        stands ? fmax(near, far) + texture->size.y / fabsf(part->scale.y) : fmin(near, far);
    if (part->scale.y < 0) top += texture->size.y / part->scale.y;
    col->layers[col->layer_count++] = (layer){
        index, at->ray.t, NULL, texture, u_on_wall(at, part), top + part->offset.y / part->scale.y};
}

// Whether a sprite that is beyond a leg's wall in this column stands before it, and so shows whole.
static bool leans(const leg *at, stoa_vec3 sprite, double depth, double forward_x,
                  double forward_y) {
    const stoa_wall *wall = at->wall;
    if (!wall || wall->link != STOA_NONE) return false;
    if (at->open && !at->look->middle.texture && !at->hides_feet && !at->hides_heads &&
        at->far_floor <= at->floor && at->far_ceiling >= at->ceiling)
        return false;
    double start =
        (wall->start.x - at->ray.x) * forward_x + (wall->start.y - at->ray.y) * forward_y;
    double end = (wall->end.x - at->ray.x) * forward_x + (wall->end.y - at->ray.y) * forward_y;
    return fmax(start, end) >= depth &&
           ((double)wall->end.x - wall->start.x) * (sprite.y - wall->start.y) <=
               ((double)wall->end.y - wall->start.y) * (sprite.x - wall->start.x);
}

// Tries a sprite against the legs from `first`, until they pass a mirror or a portal.
static void add_sprite(column *col, uint32_t first, const stoa_scene_sprite *sprite) {
    const stoa_ray *ray = &col->legs[first].ray;
    double hand = col->legs[first].mirrors % 2 ? -1 : 1, turn = hand * col->aside;
    double forward_x = (ray->dx - turn * ray->dy) / (1 + turn * turn);
    double forward_y = (ray->dy + turn * ray->dx) / (1 + turn * turn);
    double x = sprite->position.x - ray->x, y = sprite->position.y - ray->y;
    double depth = x * forward_x + y * forward_y, scale = sprite->scale > 0 ? sprite->scale : 1;
    double across = (turn * depth - (x * forward_y - y * forward_x)) / scale;
    if (depth < 4 || fabs(across) > 256 || (first && depth < col->legs[first - 1].ray.t)) return;
    int side = (int)floor((atan2(-y, -x) * 180 / M_PI - sprite->yaw) / 45 + 16.5) % 8;
    const stoa_texture *texture = sprite->pose->views[side];
    double u = texture->origin.x + (sprite->pose->flipped >> side & 1 ? -across : across);
    if (u < 0 || u >= texture->size.x) return;
    for (uint32_t i = first; i < col->leg_count && col->legs[i].ray.links == ray->links; i++) {
        if (depth > col->legs[i].ray.t &&
            !leans(&col->legs[i], sprite->position, depth, forward_x, forward_y))
            continue;
        if (col->layer_count < MAX_LAYERS / 2)
            col->layers[col->layer_count++] = (layer){
                i, depth, sprite, texture, u, sprite->position.z + texture->origin.y * scale};
        return;
    }
}

static int farthest_first(const void *one, const void *other) {
    const layer *a = one, *b = other;
    if (a->leg != b->leg) return a->leg > b->leg ? -1 : 1;
    if (!a->sprite || !b->sprite) return a->sprite ? 1 : -1;
    if (a->depth != b->depth) return a->depth > b->depth ? -1 : 1;
    return a->sprite < b->sprite ? -1 : 1;
}

static void find_layers(column *col) {
    col->layer_count = 0;
    for (uint32_t i = 0; i < col->leg_count; i++) {
        bool new_view = !i || col->legs[i].ray.links != col->legs[i - 1].ray.links;
        for (uint32_t j = 0; new_view && j < col->scene->sprite_count; j++)
            add_sprite(col, i, &col->scene->sprites[j]);
        if (col->legs[i].open && col->layer_count < MAX_LAYERS) add_middle(col, i);
    }
    qsort(col->layers, col->layer_count, sizeof(layer), farthest_first);
}

typedef struct pixel {
    stoa_pixel color, surface;
} pixel;

static surface_hit hit_on(const column *col, const leg *at, double depth, double rise) {
    return (surface_hit){.at = point_on(col, &at->ray, depth, rise),
                         .sector = at->ray.sector,
                         .depth = depth,
                         .mirrors = at->mirrors};
}

static surface_hit hit_on_wall(const column *col, const leg *at, double rise) {
    surface_hit hit = hit_on(col, at, at->ray.t, rise);
    double x = (double)at->wall->end.x - at->wall->start.x,
           y = (double)at->wall->end.y - at->wall->start.y;
    double length = sqrt(x * x + y * y);
    hit.normal = (point3){y / length, -x / length, 0};
    hit.extra_light = at->look->light;
    return hit;
}

static pixel see_plane(const column *col, const leg *at, double rise, bool floor) {
    const stoa_sector *sector = &stoa_level_sectors(col->scene->space.level)[at->ray.sector];
    const stoa_plane *plane = floor ? &sector->floor : &sector->ceiling;
    if (plane->sky)
        return (pixel){reference_fade(reference_sky(col->scene, &at->ray, rise), at->mirrors),
                       STOA_SURFACE_SKY};
    double tilt = plane->slope.x * at->ray.dx + plane->slope.y * at->ray.dy;
    surface_hit hit = hit_on(col, at, height_at(col, &at->ray, 0, floor) / (rise - tilt), rise);
    double up = (floor ? 1 : -1) /
                sqrt(1.0 + plane->slope.x * plane->slope.x + plane->slope.y * plane->slope.y);
    hit.normal = (point3){-plane->slope.x * up, -plane->slope.y * up, up};
    hit.extra_light = plane->light;
    pixel seen = {0, at->ray.sector * 8 + (floor ? STOA_SURFACE_FLOOR : STOA_SURFACE_CEILING)};
    // A step with no texture shows the back of the plane beyond it, which is black.
    bool from_behind = up * height_at(col, &at->ray, 0, floor) > 0;
    if (!plane->texture || from_behind || !(hit.depth > 0 && hit.depth < 1e9)) return seen;
    double u = plane->u_axis.x * hit.at.x + plane->u_axis.y * hit.at.y + plane->offset.x;
    double v = plane->v_axis.x * hit.at.x + plane->v_axis.y * hit.at.y + plane->offset.y;
    seen.color = reference_shade(col->scene, &hit,
                                 reference_texel(col->scene->textures[plane->texture], u, v));
    return seen;
}

static pixel see_wall(const column *col, const leg *at, double rise, const stoa_wall_part *part,
                      stoa_surface surface) {
    pixel seen = {0, at->ray.wall * 8 + surface};
    if (!part->texture || (!at->open && at->wall->link != STOA_NONE)) return seen;
    surface_hit hit = hit_on_wall(col, at, rise);
    bool floor = part->anchor == STOA_ANCHOR_FLOOR || part->anchor == STOA_ANCHOR_FLOOR_BEHIND;
    double anchor = anchor_height(col, at, floor, part->anchor >= STOA_ANCHOR_CEILING_BEHIND);
    stoa_pixel texel = reference_texel(col->scene->textures[part->texture], u_on_wall(at, part),
                                       part->offset.y + part->scale.y * (anchor - hit.at.z));
    seen.color = reference_shade(col->scene, &hit, texel);
    return seen;
}

// Where a ray stops: in which leg, and whether by going too low or too high.
typedef struct stop {
    uint32_t leg;
    bool low;
} stop;

static pixel see_opaque(const column *col, double rise, stop *end) {
    const leg *at = col->legs;
    while (at < col->legs + col->leg_count - 1 && rise < at->ceiling && rise < at->far_ceiling &&
           rise >= at->floor && rise >= at->far_floor)
        at++;
    *end = (stop){(uint32_t)(at - col->legs), false};
    if (rise >= at->ceiling) return see_plane(col, at, rise, false);
    end->low = rise < at->floor || !at->wall;
    if (end->low) return see_plane(col, at, rise, true);
    if (!at->open) return see_wall(col, at, rise, &at->look->middle, STOA_SURFACE_MIDDLE);
    end->low = rise < at->far_ceiling;
    return end->low ? see_wall(col, at, rise, &at->look->lower, STOA_SURFACE_LOWER)
                    : see_wall(col, at, rise, &at->look->upper, STOA_SURFACE_UPPER);
}

static bool is_hidden(const column *col, const layer *sheet, stop end) {
    if (!sheet->sprite) return sheet->leg >= end.leg;
    for (uint32_t i = end.leg; i < sheet->leg; i++)
        if (end.low ? col->legs[i].hides_feet : col->legs[i].hides_heads) return true;
    return false;
}

static void lay(const column *col, const layer *sheet, double rise, stop end, pixel *seen) {
    const leg *at = &col->legs[sheet->leg];
    const stoa_scene_sprite *sprite = sheet->sprite;
    double scale = !sprite ? at->look->middle.scale.y : sprite->scale > 0 ? 1 / sprite->scale : 1;
    double v = (sheet->top - point_on(col, &at->ray, sheet->depth, rise).z) * scale;
    bool repeats = !sprite && at->wall->flags & STOA_WALL_REPEAT_MIDDLE;
    if ((!repeats && (v < 0 || v >= sheet->texture->size.y)) || is_hidden(col, sheet, end)) return;
    stoa_pixel texel = reference_texel(sheet->texture, sheet->u, v);
    if (!(texel >> 24)) return;
    surface_hit hit = sprite ? hit_on(col, at, sheet->depth, rise) : hit_on_wall(col, at, rise);
    hit.sprite = sprite;
    texel = sprite && sprite->glows ? reference_fade(texel, at->mirrors)
                                    : reference_shade(col->scene, &hit, texel);
    seen->color = reference_blend(seen->color, texel,
                                  1 - (sprite ? sprite->translucency : at->look->translucency),
                                  sprite ? sprite->blend : STOA_BLEND_OVER);
    if (texel >> 31)
        seen->surface = sprite ? (uint32_t)(sprite - col->scene->sprites) * 8 + STOA_SURFACE_SPRITE
                               : at->ray.wall * 8 + STOA_SURFACE_MIDDLE;
}

reference_picture reference_draw(const stoa_scene *scene, uint32_t width, uint32_t height) {
    reference_picture picture = {0};
    column *col = malloc(sizeof *col);
    cr_assert(col && stoa_frame_resize(&picture.colors, width, height, NULL) &&
              stoa_frame_resize(&picture.surfaces, width, height, NULL));
    stoa_scene_camera camera = scene->camera;
    double cosine = cos(camera.yaw * M_PI / 180), sine = sin(camera.yaw * M_PI / 180);
    double highest = tan(camera.pitch * M_PI / 180) + 0.625, per_row = 1.25 / height;
    col->scene = scene;
    for (uint32_t x = 0; x < width; x++) {
        col->aside = (x + 0.5 - width / 2.0) * 1.5 / height;
        walk(col,
             stoa_ray_begin(scene->space, camera.sector, camera.position.x, camera.position.y,
                            cosine + col->aside * sine, sine - col->aside * cosine),
             highest - 1.25, highest);
        find_layers(col);
        for (uint32_t y = 0; y < height; y++) {
            double rise = highest - (y + 0.5) * per_row;
            stop end;
            pixel seen = see_opaque(col, rise, &end);
            for (uint32_t i = 0; i < col->layer_count; i++)
                lay(col, &col->layers[i], rise, end, &seen);
            picture.colors.pixels[x * picture.colors.stride + y] = seen.color;
            picture.surfaces.pixels[x * picture.surfaces.stride + y] = seen.surface;
        }
    }
    free(col);
    return picture;
}

void reference_release(reference_picture *picture) {
    stoa_frame_release(&picture->colors);
    stoa_frame_release(&picture->surfaces);
}
