// The lights of --lights. Each keeps to open space, because one inside a wall would cost nothing.
#include "spawn/spawn.h"

#include <stoa/components.h>
#include <stoa/ray.h>
#include <stoa/space.h>
#include <stoa/standing.h>
#include <stoa/trig.h>

#include <math.h>

#define LIGHT_RADIUS 384.0f
#define SPREAD 48.0f // Light n is at most this times the root of n away, so their density is even.
#define WIDEST_ORBIT 40.0f

// How far a level line runs before it meets a wall, a step or a portal.
static float open_distance(stoa_space space, stoa_place from, double yaw, float limit) {
    stoa_vec3 at = from.position;
    stoa_ray ray = stoa_ray_begin(space, from.sector, at.x, at.y, stoa_cos(yaw), stoa_sin(yaw));
    while (stoa_ray_next_wall(&ray)) {
        if (ray.t >= limit) return limit;
        double x = ray.x + ray.t * ray.dx, y = ray.y + ray.t * ray.dy;
        if (!stoa_ray_pass(&ray) || ray.links) break;
        stoa_storey beyond = stoa_storey_at(
            space, (stoa_place){{(float)x, (float)y, at.z}, ray.sector}, STOA_SLAB_PASSABLE);
        if (beyond.floor.height >= at.z || beyond.ceiling.height <= at.z) break;
    }
    return (float)ray.t;
}

static stoa_place choose_pivot(stoa_space space, stoa_place feet, uint32_t number,
                               stoa_random *random) {
    stoa_vec3 *at = &feet.position;
    float headroom = (float)stoa_standing_room(space, feet).ceiling.height - at->z;
    at->z += fminf(headroom, 96) * stoa_random_between(random, 0.3f, 0.8f);
    float yaw = stoa_random_between(random, 0, 360);
    float reach = fminf(SPREAD * sqrtf((float)number + 1), LIGHT_RADIUS);
    float distance =
        open_distance(space, feet, yaw, reach) * stoa_random_between(random, 0.3f, 0.9f);
    stoa_vec3 goal = {at->x + distance * (float)stoa_cos(yaw),
                      at->y + distance * (float)stoa_sin(yaw), at->z};
    return stoa_follow(space, feet, goal, NULL);
}

static float widest_orbit(stoa_space space, stoa_place pivot) {
    float clear = WIDEST_ORBIT;
    for (int yaw = 0; yaw < 360; yaw += 15) clear = open_distance(space, pivot, yaw, clear);
    return clear * 0.8f;
}

// Lights are dimmer the more there are, so that they do not add up to white.
static stoa_rgb choose_color(uint32_t count, stoa_random *random) {
    float hue = stoa_random_between(random, 0, 360), strength = 1 / sqrtf((float)count);
    return (stoa_rgb){strength * (0.6f + 0.4f * (float)stoa_cos(hue)),
                      strength * (0.6f + 0.4f * (float)stoa_cos(hue - 120)),
                      strength * (0.6f + 0.4f * (float)stoa_cos(hue + 120))};
}

void spawn_circling_lights(stoa_world *world, const stoa_level *level, stoa_vec3 feet,
                           uint32_t sector, uint32_t count) {
    stoa_space space = stoa_level_at_rest(level);
    for (uint32_t i = 0; i < count; i++) {
        stoa_random random = stoa_random_stream(0, "circling light", i);
        stoa_place centre = choose_pivot(space, (stoa_place){feet, sector}, i, &random);
        float phase = stoa_random_between(&random, 0, 360);
        float rate = stoa_random_between(&random, 60, 140);
        stoa_entity pivot = stoa_spawn_at(world, centre, phase);
        stoa_add(world, pivot, stoa_spin, .yaw = i % 2 ? -rate : rate);

        stoa_entity light = stoa_spawn_at(world, centre, 0);
        stoa_add(world, light, stoa_parent, .entity = pivot,
                 .offset.x = widest_orbit(space, centre));
        stoa_add(world, light, stoa_point_light, choose_color(count, &random),
                 .radius = LIGHT_RADIUS);
    }
}
