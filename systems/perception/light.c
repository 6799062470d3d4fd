// The sums of docs/renderer.md, for a sprite. A test holds these to the renderer's pictures.
#include <stoa/broad_phase.h>
#include <stoa/optics.h>
#include <stoa/perception.h>
#include <stoa/scope_space.h>
#include <stoa/standing.h>
#include <stoa/trace.h>
#include <stoa/vector_math.h>

// What a sprite takes, as it stands for something round.
#define SUN_SHARE 0.6f
#define POINT_SHARE 0.75f

// Map units.
#define CLEARANCE 1.0f // Of a light, or a place, from the floor and the ceiling.
#define SAME_PLACE 0.5f

enum {
    MAX_IMAGES = 128
};

// Where a place appears to be: where it is, and as it is seen through portals and in mirrors.
typedef struct images {
    stoa_vec3 at[MAX_IMAGES];
    uint32_t count;
} images;

static stoa_rgb plus(stoa_rgb sum, stoa_rgb color, float share) {
    return (stoa_rgb){sum.r + color.r * share, sum.g + color.g * share, sum.b + color.b * share};
}

static stoa_place between_planes(stoa_space space, stoa_place place) {
    stoa_vec3 *at = &place.position;
    stoa_storey room = stoa_standing_room(space, place);
    at->z = stoa_clamp(at->z, (float)room.floor.height + CLEARANCE,
                       (float)room.ceiling.height - CLEARANCE);
    return stoa_through_planes(space, place);
}

static bool is_same_place(stoa_vec3 a, stoa_vec3 b) {
    return stoa_distance(stoa_xy(a), stoa_xy(b)) < SAME_PLACE && fabsf(a.z - b.z) < SAME_PLACE;
}

static void add_image(images *found, stoa_vec3 image) {
    for (uint32_t i = 0; i < found->count; i++)
        if (is_same_place(found->at[i], image)) return;
    if (found->count < MAX_IMAGES) found->at[found->count++] = image;
}

// Works back from an image through each portal and mirror that is within `range` of it.
static void add_images(const stoa_level *level, stoa_vec3 image, float range, images *found) {
    uint32_t count, mirror_count;
    const uint32_t *portals = stoa_level_portals(level, &count);
    const uint32_t *mirrors = stoa_level_mirrors(level, &mirror_count);
    for (uint32_t i = 0; i < count + mirror_count && found->count < MAX_IMAGES; i++) {
        const stoa_wall *wall =
            &stoa_level_walls(level)[i < count ? portals[i] : mirrors[i - count]];
        stoa_link back = stoa_link_inverse(&stoa_level_links(level)[wall->link]);
        stoa_vec3 before = stoa_link_point(&back, image);
        if (stoa_cross(stoa_delta(wall->start, wall->end),
                       stoa_delta(wall->start, stoa_xy(before))) > 0 &&
            stoa_segment_distance(wall->start, wall->end, stoa_xy(before)) < range)
            add_image(found, before);
    }
}

static void find_images(const stoa_scope *scope, const stoa_level *level, stoa_vec3 at,
                        images *found) {
    size_t count;
    const stoa_point_light *lights = stoa_read_all(scope, stoa_point_light, &count);
    float range = 0;
    for (size_t i = 0; i < count; i++) range = stoa_max(lights[i].radius, range);
    found->at[0] = at;
    found->count = 1;
    uint32_t layers;
    const stoa_plane_portal *planes = stoa_level_plane_portals(level, &layers);
    for (uint32_t i = 0; i < 2 * layers; i++) {
        stoa_vec3 shift = planes[i / 2].shift;
        float sign = i % 2 ? 1 : -1;
        add_image(found,
                  (stoa_vec3){at.x + sign * shift.x, at.y + sign * shift.y, at.z + sign * shift.z});
    }
    for (uint32_t depth = 0, next = 0; depth < STOA_MAX_LIGHT_LINKS; depth++)
        for (uint32_t end = found->count; next < end; next++)
            add_images(level, found->at[next], range, found);
}

// Slabs that are invisible or translucent cast no shadows.
static stoa_hit trace_light(stoa_space space, stoa_place from, stoa_vec3 way) {
    const uint32_t clear = STOA_SLAB_PASSABLE | STOA_SLAB_SEE_THROUGH | STOA_SLAB_SHOOT_THROUGH;
    for (uint32_t ignored = STOA_SLAB_INVISIBLE;;) {
        stoa_hit hit = stoa_trace_ignoring(space, from, way, ignored);
        if (hit.slab == STOA_NONE) return hit;
        const stoa_slab *slab = &stoa_level_slabs(space.level, NULL)[hit.slab];
        if (!(slab->translucency > 0 && slab->flags & clear)) return hit;
        ignored |= slab->flags & clear;
    }
}

// What is left of a light that sets out this way, if it ends at the place that is lit.
static float follow_light(stoa_space space, stoa_place from, stoa_vec3 way, stoa_place lit) {
    float share = 1;
    for (int mirrors = 0; mirrors <= STOA_MAX_LIGHT_LINKS; mirrors++) {
        stoa_hit hit = trace_light(space, from, way);
        if (hit.kind == STOA_HIT_NOTHING)
            return is_same_place(hit.place.position, lit.position) &&
                           stoa_share_space(space, hit.place, lit)
                       ? share
                       : 0;
        const stoa_wall *wall =
            hit.wall == STOA_NONE ? NULL : &stoa_level_walls(space.level)[hit.wall];
        if (!wall || wall->behind != STOA_NONE || wall->link == STOA_NONE) break;
        stoa_link mirror = stoa_level_links(space.level)[wall->link];
        mirror.dx = mirror.dy = 0;
        stoa_vec2 turn = stoa_heading(hit.turn);
        float rest = (float)(1 - hit.share);
        way = stoa_link_point(&mirror,
                              (stoa_vec3){(way.x * turn.x - way.y * turn.y) * rest,
                                          (way.x * turn.y + way.y * turn.x) * rest, way.z * rest});
        from = hit.place;
        share *= STOA_MIRROR_REFLECTANCE;
    }
    return 0;
}

static float strength_at(stoa_space space, stoa_place centre, float radius, const stoa_cone *cone,
                         stoa_vec3 image, stoa_place lit) {
    stoa_vec3 from = centre.position, way = {image.x - from.x, image.y - from.y, image.z - from.z};
    float left = 1 - stoa_dot3(way, way) / (radius * radius);
    float share = left > 0 ? left * left * POINT_SHARE * stoa_cone_share(cone, way) : 0;
    return share > 0 ? share * follow_light(space, centre, way, lit) : 0;
}

static stoa_cone cone_of(const stoa_scope *scope, stoa_entity entity) {
    const stoa_spot_light *spot = stoa_read(scope, entity, stoa_spot_light);
    if (!spot) return (stoa_cone){0};
    const stoa_orientation *own = stoa_read(scope, entity, stoa_orientation);
    stoa_orientation facing = own ? *own : (stoa_orientation){0};
    return stoa_cone_of(facing.yaw + spot->yaw, facing.pitch + spot->pitch, spot->angle,
                        spot->softness);
}

// The sector's own light, the ambient lights and the sun, which together give 1 at most.
static stoa_rgb base_light(const stoa_scope *scope, const stoa_map *map, stoa_space space,
                           uint32_t sector) {
    float light = stoa_clamp(space.sectors[sector].light, 0, 1) * 255;
    float level =
        stoa_clamp((light / 4 - 27.5f + 1280 / STOA_LIGHT_VIEW_DISTANCE) / 32, 1.0f / 32, 1);
    stoa_rgb sum = plus(map->ambient, stoa_level_sectors(map->level)[sector].tint, level);
    size_t count;
    const stoa_ambient_light *ambient = stoa_read_all(scope, stoa_ambient_light, &count);
    for (size_t i = 0; i < count; i++) sum = plus(sum, ambient[i].color, 1);
    const stoa_directional_light *suns = stoa_read_all(scope, stoa_directional_light, &count);
    sum = plus(sum, count ? suns[count - 1].color : map->sun, SUN_SHARE);
    return (stoa_rgb){stoa_clamp(sum.r, 0, 1), stoa_clamp(sum.g, 0, 1), stoa_clamp(sum.b, 0, 1)};
}

stoa_rgb stoa_scope_light_at(const stoa_scope *scope, const stoa_map *map, stoa_place place) {
    stoa_space space = stoa_space_of(scope, map->level);
    uint32_t sector_count = stoa_level_sector_count(map->level);
    if (place.sector >= sector_count) return (stoa_rgb){0};
    place = between_planes(space, place);
    stoa_rgb sum = base_light(scope, map, space, stoa_light_sector_at(space, place));
    images seen;
    find_images(scope, map->level, place.position, &seen);
    for (stoa_query each = stoa_each(scope, stoa_point_light, stoa_position); stoa_next(&each);) {
        const stoa_point_light *light = stoa_row_read(&each, stoa_point_light);
        const stoa_position *position = stoa_row_read(&each, stoa_position);
        if (!(light->radius > 0) || position->sector >= sector_count) continue;
        stoa_place centre = {position->at, position->sector};
        centre.position.z += light->height;
        centre = between_planes(space, centre);
        stoa_cone cone = cone_of(scope, each.entity);
        for (uint32_t i = 0; i < seen.count; i++)
            sum = plus(sum, light->color,
                       strength_at(space, centre, light->radius, &cone, seen.at[i], place));
    }
    return sum;
}
