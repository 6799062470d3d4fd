#include "test_scene.h"

#include <stoa/ray.h>
#include <stoa/storeys.h>
#include <stoa/vector_math.h>

// Map units within which all of a picture lies.
#define REACH 72.0f

#define FIRST_CELLAR_SECTOR 25 // In a stacked level.

static bool is_near_portal(stoa_space space, stoa_place place) {
    uint32_t count;
    const uint32_t *portals = stoa_level_portals(space.level, &count);
    for (uint32_t i = 0; i < count; i++) {
        stoa_wall wall = stoa_space_wall(space, portals[i]);
        if (stoa_segment_distance(wall.start, wall.end, stoa_xy(place.position)) < REACH)
            return true;
    }
    stoa_level_plane_portals(space.level, &count);
    stoa_vec3 at = place.position;
    bool is_in_cellar = place.sector >= FIRST_CELLAR_SECTOR;
    return count &&
           (is_in_cellar ? stoa_ceiling_at(space, place.sector, at.x, at.y) - at.z : at.z) < REACH;
}

// Moves it onto the first wall that it faces away from, and squares it up.
static void put_on_wall(stoa_space space, stoa_scene_sprite *sprite) {
    stoa_vec2 back = stoa_heading(sprite->yaw + 180);
    stoa_ray ray = stoa_ray_begin(space, sprite->sector, sprite->position.x, sprite->position.y,
                                  back.x, back.y);
    if (!stoa_ray_next_wall(&ray)) return;
    stoa_wall wall = stoa_space_wall(space, ray.wall);
    sprite->position.x = (float)(ray.x + ray.t * ray.dx);
    sprite->position.y = (float)(ray.y + ray.t * ray.dy);
    sprite->yaw = (float)stoa_atan2(wall.start.x - wall.end.x, wall.end.y - wall.start.y);
}

static stoa_scene_sprite random_picture(test_scene *set, test_random *random) {
    stoa_space space = set->scene.space;
    stoa_place place = test_random_footing(space, random, 32);
    uint32_t bits = (uint32_t)test_bits(random);
    stoa_scene_sprite made = {.position = place.position,
                              .sector = place.sector,
                              .flip_x = bits & 1,
                              .flip_y = bits & 2,
                              .centered = bits & 4,
                              .one_sided = (bits & 24) == 24,
                              .glows = (bits & 224) == 224,
                              .blend = (bits & 1792) == 1792 ? STOA_BLEND_ADD : STOA_BLEND_OVER,
                              .translucency = bits & 2048 ? 0.4f : 0,
                              .light = bits & 4096 ? -0.2f : 0};
    made.pose = &set->poses[NOISE + test_below(random, MIST)];
    made.alignment = bits & 8192    ? STOA_ALIGN_WALL
                     : bits & 16384 ? STOA_ALIGN_FLOOR
                                    : STOA_ALIGN_CEILING;
    made.yaw = (float)test_between(random, 0, 360);
    made.scale = (float)test_between(random, 0.5, 1);
    made.stretch.x = (float)test_between(random, 0.5, 1.5);
    bool is_on_surface = test_below(random, 2);
    made.is_decal = is_on_surface && test_below(random, 2);
    place.position.z += 1;
    if (!is_on_surface || made.alignment == STOA_ALIGN_WALL)
        made.position.z += (float)test_between(random, 0, 64);
    else if (made.alignment == STOA_ALIGN_CEILING)
        made.position.z = (float)stoa_storey_at(space, place, STOA_SLAB_PASSABLE).ceiling.height;
    if (is_on_surface && made.alignment == STOA_ALIGN_WALL) put_on_wall(space, &made);
    return made;
}

void test_scene_scatter_pictures(test_scene *set, test_random *random, uint32_t count) {
    stoa_scene *scene = &set->scene;
    stoa_scene_sprite *all = stoa_arena_take(&set->arena, scene->sprite_count + count, sizeof *all);
    for (uint32_t i = 0; i < scene->sprite_count; i++) all[i] = scene->sprites[i];
    scene->sprites = all;
    while (count) {
        stoa_scene_sprite made = random_picture(set, random);
        if (is_near_portal(scene->space, (stoa_place){made.position, made.sector})) continue;
        all[scene->sprite_count++] = made;
        count--;
    }
}
