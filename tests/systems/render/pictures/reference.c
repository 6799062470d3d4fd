// What the reference sees. A ray's rise is the height that it gains for each unit of depth.
#include "reference.h"

#include <criterion/criterion.h>
#include <stoa/storeys.h>

#include <math.h>
#include <stdlib.h>

enum {
    MAX_LEGS = 2048,
    MAX_LAYERS = 1024,
    MAX_PICTURES = 64,
    MAX_FACES = 6 * STOA_MAX_SLABS_IN_SECTOR,
};

// A column's way across one sector.
typedef struct leg {
    stoa_ray ray, beyond; // Before and after it passes the wall.
    uint32_t mirrors;
    double entry;          // The depth at which it came in.
    const stoa_wall *wall; // NULL where it has leaked.
    stoa_wall posed;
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
    bool has_fixed; // The scene has fixed sprites or decals.
    leg legs[MAX_LEGS];
    layer layers[MAX_LAYERS];
    struct column *beyond; // For one pixel's way past a plane portal.
    air_path *air;         // Of the pixel in hand. It is empty unless the scene has fog.
    bool has_fog;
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
    const stoa_sector *sectors = reference_sectors(col->scene);
    double depth = at->ray.t;
    bool linked = at->wall->link != STOA_NONE;
    at->far_floor = height_at(col, &at->beyond, depth, true) / depth;
    at->far_ceiling = height_at(col, &at->beyond, depth, false) / depth;
    at->open_sky = sectors[at->ray.sector].ceiling.sky && sectors[at->beyond.sector].ceiling.sky;
    bool other_sky =
        sectors[at->ray.sector].ceiling.sky_number != sectors[at->beyond.sector].ceiling.sky_number;
    if (at->open_sky)
        at->ceiling =
            linked || other_sky || at->far_ceiling <= at->floor || at->ceiling <= at->far_floor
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

static void walk(column *col, stoa_ray ray, uint32_t mirrors, double low, double high) {
    const stoa_level *level = col->scene->space.level;
    col->leg_count = 0;
    while (low < high && col->leg_count < MAX_LEGS) {
        double entry = ray.t;
        leg *at = &col->legs[col->leg_count++];
        bool found = stoa_ray_next_wall(&ray) &&
                     !(stoa_level_walls(level)[ray.wall].flags & STOA_WALL_HORIZON);
        if (!found) ray.t = 1e9;
        *at = (leg){.ray = ray,
                    .mirrors = mirrors,
                    .entry = entry,
                    .floor = height_at(col, &ray, ray.t, true) / ray.t,
                    .ceiling = height_at(col, &ray, ray.t, false) / ray.t};
        if (!found) return;
        at->posed = stoa_space_wall(ray.space, ray.wall);
        at->wall = &at->posed;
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
    const stoa_sector *sectors = stoa_level_sectors(at->ray.space.level);
    if (at->open && !stoa_is_stacked(&sectors[wall->sector]) &&
        !stoa_is_stacked(&sectors[wall->behind]) && !at->look->middle.texture && !at->hides_feet &&
        !at->hides_heads && at->far_floor <= at->floor && at->far_ceiling >= at->ceiling)
        return false;
    double start =
        (wall->start.x - at->ray.x) * forward_x + (wall->start.y - at->ray.y) * forward_y;
    double end = (wall->end.x - at->ray.x) * forward_x + (wall->end.y - at->ray.y) * forward_y;
    return fmax(start, end) >= depth &&
           ((double)wall->end.x - wall->start.x) * (sprite.y - wall->start.y) <=
               ((double)wall->end.y - wall->start.y) * (sprite.x - wall->start.x);
}

static bool is_of_other_layer(const stoa_ray *ray, const stoa_scene_sprite *sprite) {
    uint32_t portals;
    stoa_level_plane_portals(ray->space.level, &portals);
    stoa_vec3 at = sprite->position;
    return portals && (at.z >= stoa_ceiling_at(ray->space, ray->sector, at.x, at.y) ||
                       stoa_ceiling_at(ray->space, sprite->sector, at.x, at.y) <=
                           stoa_floor_at(ray->space, ray->sector, at.x, at.y));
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
    if (depth < 4 || fabs(across) > 256 || depth < col->legs[first].entry) return;
    int side = (int)floor((atan2(-y, -x) * 180 / M_PI - sprite->yaw) / 45 + 16.5) % 8;
    const stoa_texture *texture = sprite->pose->views[side];
    double u = texture->origin.x + (sprite->pose->flipped >> side & 1 ? -across : across);
    if (u < 0 || u >= texture->size.x) return;
    for (uint32_t i = first; i < col->leg_count && col->legs[i].ray.links == ray->links; i++) {
        if (depth > col->legs[i].ray.t &&
            !leans(&col->legs[i], sprite->position, depth, forward_x, forward_y))
            continue;
        if (col->layer_count < MAX_LAYERS / 2 && !is_of_other_layer(&col->legs[i].ray, sprite))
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
    for (uint32_t i = 0; i < col->scene->sprite_count; i++)
        col->has_fixed |= col->scene->sprites[i].alignment != STOA_ALIGN_CAMERA;
    for (uint32_t i = 0; i < col->leg_count; i++) {
        bool new_view = !i || col->legs[i].ray.links != col->legs[i - 1].ray.links;
        for (uint32_t j = 0; new_view && j < col->scene->sprite_count; j++)
            if (col->scene->sprites[j].alignment == STOA_ALIGN_CAMERA)
                add_sprite(col, i, &col->scene->sprites[j]);
        if (col->legs[i].open && col->layer_count < MAX_LAYERS) add_middle(col, i);
    }
    qsort(col->layers, col->layer_count, sizeof(layer), farthest_first);
}

typedef struct pixel {
    stoa_pixel color, surface;
    double depth; // Of a floor or a ceiling.
    bool is_plane;
} pixel;

static surface_hit hit_on(const column *col, const leg *at, double depth, double rise) {
    point3 before = point_on(col, &at->ray, depth * (1 - 1e-4), rise);
    stoa_place air = {{(float)before.x, (float)before.y, (float)before.z}, at->ray.sector};
    return (surface_hit){.at = point_on(col, &at->ray, depth, rise),
                         .light_sector = stoa_light_sector_at(at->ray.space, air),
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

static void paint(const column *col, const surface_hit *hit, const stoa_texture *texture,
                  stoa_pixel texel, pixel *seen) {
    seen->color = reference_shade(col->scene, hit, texture, texel);
    if (col->has_fixed) reference_lay_decals(col->scene, hit, &seen->color, &seen->surface);
}

// `floor` says which way it faces, which for a slab's plane is the other way than in its own
// sector.
static pixel see_plane(const column *col, const leg *at, double rise, stoa_plane_id id,
                       bool floor) {
    const stoa_sector *sector = &reference_sectors(col->scene)[id.sector];
    stoa_plane posed = stoa_space_plane(col->scene->space, id.sector, id.ceiling,
                                        id.ceiling ? &sector->ceiling : &sector->floor),
               *plane = &posed;
    if (plane->sky)
        return (pixel){reference_fade(reference_sky(col->scene, plane->sky_number, &at->ray, rise),
                                      at->mirrors),
                       STOA_SURFACE_SKY, INFINITY, true};
    double tilt = plane->slope.x * at->ray.dx + plane->slope.y * at->ray.dy;
    point3 eye = point_on(col, &at->ray, 0, 0);
    double height = stoa_plane_at(col->scene->space, id, eye.x, eye.y) - eye.z;
    surface_hit hit = hit_on(col, at, height / (rise - tilt), rise);
    double up = (floor ? 1 : -1) /
                sqrt(1.0 + plane->slope.x * plane->slope.x + plane->slope.y * plane->slope.y);
    hit.normal = (point3){-plane->slope.x * up, -plane->slope.y * up, up};
    hit.extra_light = plane->light;
    hit.plane = plane;
    pixel seen = {0, id.sector * 8 + (floor ? STOA_SURFACE_FLOOR : STOA_SURFACE_CEILING), hit.depth,
                  true};
    // A step with no texture shows the back of the plane beyond it, which is black.
    if (!plane->texture || up * height > 0 || !(hit.depth > 0 && hit.depth < 1e9)) return seen;
    double u = plane->u_axis.x * hit.at.x + plane->u_axis.y * hit.at.y + plane->offset.x;
    double v = plane->v_axis.x * hit.at.x + plane->v_axis.y * hit.at.y + plane->offset.y;
    const stoa_texture *texture = col->scene->textures[plane->texture];
    paint(col, &hit, texture, reference_texel(texture, u, v), &seen);
    return seen;
}

static pixel see_wall(const column *col, const leg *at, double rise, const stoa_wall_part *part,
                      stoa_surface surface) {
    pixel seen = {.surface = at->ray.wall * 8 + surface, .depth = at->ray.t};
    if (!part->texture || (!at->open && at->wall->link != STOA_NONE)) return seen;
    surface_hit hit = hit_on_wall(col, at, rise);
    bool floor = part->anchor == STOA_ANCHOR_FLOOR || part->anchor == STOA_ANCHOR_FLOOR_BEHIND;
    double anchor = anchor_height(col, at, floor, part->anchor >= STOA_ANCHOR_CEILING_BEHIND);
    stoa_pixel texel = reference_texel(col->scene->textures[part->texture], u_on_wall(at, part),
                                       part->offset.y + part->scale.y * (anchor - hit.at.z));
    paint(col, &hit, col->scene->textures[part->texture], texel, &seen);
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
    if (rise >= at->ceiling)
        return see_plane(col, at, rise, (stoa_plane_id){.sector = at->ray.sector, .ceiling = true},
                         false);
    end->low = rise < at->floor || !at->wall;
    if (end->low) return see_plane(col, at, rise, (stoa_plane_id){.sector = at->ray.sector}, true);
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

static void light_as_sprite(const column *col, const stoa_scene_sprite *sprite, surface_hit *hit) {
    const stoa_sector *sectors = stoa_level_sectors(col->scene->space.level);
    if (!stoa_is_stacked(&sectors[sprite->sector]) && !stoa_is_stacked(&sectors[hit->sector]))
        hit->light_sector = sprite->sector;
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
    hit.is_added = sprite && sprite->blend == STOA_BLEND_ADD;
    if (sprite) light_as_sprite(col, sprite, &hit);
    texel = sprite && sprite->glows ? reference_fade(texel, at->mirrors)
                                    : reference_shade(col->scene, &hit, sheet->texture, texel);
    texel = reference_fog(col->scene, col->air, texel, sheet->depth,
                          sprite ? sprite->blend : STOA_BLEND_OVER);
    seen->color = reference_blend(seen->color, texel,
                                  1 - (sprite ? sprite->translucency : at->look->translucency),
                                  sprite ? sprite->blend : STOA_BLEND_OVER);
    if (texel >> 31)
        seen->surface = sprite ? (uint32_t)(sprite - col->scene->sprites) * 8 + STOA_SURFACE_SPRITE
                               : at->ray.wall * 8 + STOA_SURFACE_MIDDLE;
}

// A face of a slab, and the leg that it is in.
typedef struct met_face {
    slab_face face;
    uint32_t leg;
} met_face;

static pixel see_face(const column *col, met_face met, double rise) {
    const stoa_slab *slab = met.face.slab;
    if (!met.face.is_side)
        return see_plane(col, &col->legs[met.leg], rise,
                         met.face.is_top ? stoa_slab_top(slab) : stoa_slab_bottom(slab),
                         met.face.is_top == met.face.enters);
    const leg *at = &col->legs[met.leg - 1];
    stoa_wall_part side = slab->side;
    side.offset.x += at->look->lower.offset.x / at->look->lower.scale.x * side.scale.x;
    surface_hit hit = hit_on_wall(col, at, rise);
    stoa_pixel texel = reference_texel(
        col->scene->textures[side.texture], u_on_wall(at, &side),
        side.offset.y +
            side.scale.y * (col->scene->space.sectors[slab->control].ceiling - hit.at.z));
    pixel seen = {.surface = at->ray.wall * 8 + STOA_SURFACE_MIDDLE, .depth = at->ray.t};
    paint(col, &hit, col->scene->textures[side.texture], texel, &seen);
    return seen;
}

static bool has_slab_of(const stoa_level *level, uint32_t index, uint32_t control) {
    uint32_t count;
    const uint32_t *sectors = stoa_level_slab_sectors(level, control, &count);
    while (count && sectors[count - 1] != index) count--;
    return count;
}

static bool shows(const column *col, met_face met) {
    const stoa_slab *slab = met.face.slab;
    if (slab->flags & STOA_SLAB_INVISIBLE) return false;
    if (!met.face.is_side)
        return met.face.enters || slab->flags & STOA_SLAB_PASSABLE || reference_is_opaque(slab);
    if (!met.leg) return false;
    const leg *before = &col->legs[met.leg - 1];
    return !has_slab_of(col->scene->space.level, before->ray.sector, slab->control) ||
           !reference_has_slab(&before->ray, before->entry, slab);
}

// The faces before a depth, from near to far, up to the first that is opaque.
static uint32_t meet_faces(const column *col, double rise, stop end, double depth, met_face *met) {
    uint32_t count = 0;
    for (uint32_t i = 0; i <= end.leg && count < MAX_FACES / 2; i++) {
        slab_face faces[3 * STOA_MAX_SLABS_IN_SECTOR];
        uint32_t found = reference_slab_faces(&col->legs[i].ray, col->legs[i].entry,
                                              col->scene->camera.position.z, rise, faces);
        for (uint32_t j = 0; j < found; j++) {
            met_face next = {faces[j], i};
            if (faces[j].t >= depth - 1e-6 || !shows(col, next)) continue;
            uint32_t place = count++;
            for (; place &&
                   met[place - 1].face.t + 1e-6 * !reference_is_opaque(met[place - 1].face.slab) >
                       next.face.t;
                 place--)
                met[place] = met[place - 1];
            met[place] = next;
        }
    }
    for (uint32_t i = 0; i < count; i++)
        if (reference_is_opaque(met[i].face.slab)) return i + 1;
    return count;
}

static void lay_pixel(pixel *under, pixel over, double opacity) {
    under->color = reference_blend(under->color, over.color, opacity, STOA_BLEND_OVER);
    under->surface = over.surface;
}

// The sky is fogged as if it were 256 over or under the eye.
static pixel fogged(const column *col, double rise, pixel seen) {
    double depth = seen.surface == STOA_SURFACE_SKY ? 256 / fabs(rise) : seen.depth;
    seen.color = reference_fog(col->scene, col->air, seen.color, depth, STOA_BLEND_OVER);
    return seen;
}

static pixel see(column *col, double rise);

// Returns false if the pixel shows no plane portal with anything beyond it.
static bool look_past_plane(column *col, double rise, stop end, pixel *seen) {
    const leg *at = &col->legs[end.leg];
    stoa_plane_id id = {.sector = at->ray.sector, .ceiling = !end.low};
    if (!seen->is_plane || !(seen->depth > 0 && seen->depth < INFINITY)) return false;
    point3 point = point_on(col, &at->ray, seen->depth, rise);
    stoa_ray ray = at->ray;
    if ((ray.sector = stoa_sector_beyond(ray.space, id, point.x, point.y)) == STOA_NONE)
        return false;
    stoa_link link = stoa_level_links(ray.space.level)[stoa_plane_link(ray.space.level, id)];
    ray.x += link.dx;
    ray.y += link.dy;
    ray.rise += link.dz;
    ray.t = seen->depth;
    ray.internal.count = 0;
    if (!col->beyond) col->beyond = calloc(1, sizeof *col);
    cr_assert_not_null(col->beyond);
    col->beyond->scene = col->scene;
    col->beyond->aside = col->aside;
    col->beyond->air = col->air;
    col->beyond->has_fog = col->has_fog;
    walk(col->beyond, ray, at->mirrors, rise - 1e-9, rise + 1e-9);
    find_layers(col->beyond);
    pixel plane = *seen;
    const stoa_sector *sector = &stoa_level_sectors(ray.space.level)[id.sector];
    float opacity = id.ceiling ? sector->ceiling.opacity : sector->floor.opacity;
    *seen = see(col->beyond, rise);
    if (opacity > 0) lay_pixel(seen, plane, opacity);
    seen->depth = plane.depth;
    seen->is_plane = true;
    return true;
}

static bool stands_on(const column *col, const stoa_scene_sprite *sprite, const stoa_slab *slab) {
    return sprite && slab &&
           sprite->position.z + 1 >= stoa_plane_at(col->scene->space, stoa_slab_top(slab),
                                                   sprite->position.x, sprite->position.y);
}

// The fixed sprites that a pixel's ray meets, from near to far.
typedef struct picture_hits {
    picture_hit hits[MAX_PICTURES];
    uint32_t count;
} picture_hits;

static void meet_pictures(const column *col, double rise, stop end, const pixel *opaque,
                          picture_hits *met) {
    met->count = 0;
    for (uint32_t i = 0; col->has_fixed && i <= end.leg; i++) {
        const leg *at = &col->legs[i];
        for (uint32_t j = 0; j < col->scene->sprite_count && met->count < MAX_PICTURES; j++) {
            picture_hit hit;
            if (!reference_meet_picture(&col->scene->sprites[j], &at->ray,
                                        col->scene->camera.position.z, rise, &hit))
                continue;
            bool is_level = hit.normal.z != 0;
            double across = is_level ? hit.depth : hit.lifted;
            double against = is_level == opaque->is_plane ? hit.lifted : hit.depth;
            if (across <= at->entry || across > at->ray.t || against >= opaque->depth) continue;
            hit.leg = i;
            uint32_t place = met->count++;
            for (; place && met->hits[place - 1].depth > hit.depth * (1 - 1e-5); place--)
                met->hits[place] = met->hits[place - 1];
            met->hits[place] = hit;
        }
    }
}

typedef enum surface_kind {
    NO_SURFACE,
    UPRIGHT_SURFACE,
    LEVEL_SURFACE
} surface_kind;

// Lays those that are left beyond a depth. One that lies on a see-through surface is before it.
static void lay_pictures(const column *col, double rise, double depth, surface_kind there,
                         picture_hits *met, pixel *seen) {
    for (; met->count; met->count--) {
        const picture_hit *next = &met->hits[met->count - 1];
        bool is_level = next->normal.z != 0;
        if ((there == (is_level ? LEVEL_SURFACE : UPRIGHT_SURFACE) ? next->lifted : next->depth) <=
            depth)
            break;
        surface_hit hit = hit_on(col, &col->legs[next->leg], next->lifted, rise);
        hit.depth = next->depth;
        if (is_level) hit.at = point_on(col, &col->legs[next->leg].ray, next->depth, rise);
        hit.normal = next->normal;
        const stoa_plane plain = {.light = 0};
        if (is_level) hit.plane = &plain; // No plane takes the glow of another.
        light_as_sprite(col, next->sprite, &hit);
        reference_lay_picture(col->scene, col->air, next->sprite, hit, next->texel, &seen->color,
                              &seen->surface);
    }
}

static pixel see(column *col, double rise) {
    stop end;
    pixel seen = see_opaque(col, rise, &end);
    for (const leg *at = col->legs; col->has_fog && at <= col->legs + end.leg; at++)
        reference_add_air(col->air, &at->ray, at->entry, at->mirrors, col->scene->camera.position.z,
                          rise);
    seen = fogged(col, rise, seen);
    met_face faces[MAX_FACES];
    uint32_t count = meet_faces(col, rise, end, seen.depth > 0 ? seen.depth : INFINITY, faces),
             last_leg = UINT32_MAX;
    double nearest = INFINITY; // A slab or a plane portal hides all of a sprite that is beyond it.
    const stoa_slab *stood_on = NULL; // But not the feet of one that stands on it.
    if (count && reference_is_opaque(faces[count - 1].face.slab)) {
        met_face solid = faces[--count];
        seen = fogged(col, rise, see_face(col, solid, rise));
        last_leg = solid.leg - solid.face.is_side;
        if (!solid.face.is_side) nearest = seen.depth;
        if (!solid.face.is_side && solid.face.is_top) stood_on = solid.face.slab;
    } else if (look_past_plane(col, rise, end, &seen)) {
        nearest = seen.depth;
        last_leg = end.leg;
    }
    picture_hits fixed;
    meet_pictures(col, rise, end, &seen, &fixed);
    for (uint32_t i = 0; i < col->layer_count || count;) {
        const layer *sheet = i < col->layer_count ? &col->layers[i] : NULL;
        const met_face *face = count ? &faces[count - 1] : NULL;
        if (face && (!sheet ||
                     (face->face.is_side ? face->leg > sheet->leg : face->face.t > sheet->depth))) {
            lay_pictures(col, rise, face->face.t,
                         face->face.is_side ? UPRIGHT_SURFACE : LEVEL_SURFACE, &fixed, &seen);
            lay_pixel(&seen, fogged(col, rise, see_face(col, faces[--count], rise)),
                      1 - face->face.slab->translucency);
            continue;
        }
        lay_pictures(col, rise, fmin(sheet->depth, col->legs[sheet->leg].ray.t * (1 - 1e-6)),
                     sheet->sprite ? NO_SURFACE : UPRIGHT_SURFACE, &fixed, &seen);
        // A sprite that leans into a wall shows whole, even past a face beyond that wall.
        if (sheet->leg < last_leg ||
            (sheet->leg == last_leg &&
             (sheet->depth < nearest || stands_on(col, sheet->sprite, stood_on))))
            lay(col, sheet, rise, end, &seen);
        i++;
    }
    lay_pictures(col, rise, 0, NO_SURFACE, &fixed, &seen);
    return seen;
}

static void free_column(column *col) {
    if (col->beyond) free_column(col->beyond);
    free(col);
}

reference_picture reference_draw(const stoa_scene *scene, uint32_t width, uint32_t height) {
    reference_picture picture = {0};
    column *col = calloc(1, sizeof *col);
    cr_assert(col && stoa_frame_resize(&picture.colors, width, height, NULL) &&
              stoa_frame_resize(&picture.surfaces, width, height, NULL));
    stoa_scene_camera camera = scene->camera;
    double cosine = cos(camera.yaw * M_PI / 180), sine = sin(camera.yaw * M_PI / 180);
    double highest = tan(camera.pitch * M_PI / 180) + 0.625, per_row = 1.25 / height;
    air_path air = {0};
    col->scene = scene;
    col->air = &air;
    col->has_fog = reference_has_fog(scene);
    for (uint32_t x = 0; x < width; x++) {
        col->aside = (x + 0.5 - width / 2.0) * 1.5 / height;
        walk(col,
             stoa_ray_begin(scene->space, camera.sector, camera.position.x, camera.position.y,
                            cosine + col->aside * sine, sine - col->aside * cosine),
             0, highest - 1.25, highest);
        find_layers(col);
        for (uint32_t y = 0; y < height; y++) {
            pixel seen = see(col, highest - (y + 0.5) * per_row);
            if (scene->filter.table)
                seen.color = scene->filter.table[stoa_color_table_index(seen.color)];
            picture.colors.pixels[x * picture.colors.stride + y] = seen.color;
            picture.surfaces.pixels[x * picture.surfaces.stride + y] = seen.surface;
        }
    }
    free_column(col);
    return picture;
}

void reference_release(reference_picture *picture) {
    stoa_frame_release(&picture->colors);
    stoa_frame_release(&picture->surfaces);
}
