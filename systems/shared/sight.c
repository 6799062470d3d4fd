#include <stoa/ray.h>
#include <stoa/sight.h>

#include <math.h>

// A wall this near the end of a line of sight, as a share of it, has the target standing on it.
#define AT_THE_END 1e-6

// Narrows the heights seen at the target by a sector's planes where the ray is now.
static void narrow(stoa_space space, const stoa_ray *ray, double eye, double *low, double *high) {
    double x = ray->x + ray->t * ray->dx, y = ray->y + ray->t * ray->dy;
    double floor = stoa_floor_at(space, ray->sector, x, y);
    double ceiling = stoa_ceiling_at(space, ray->sector, x, y);
    double scale = 1 / (ray->t > AT_THE_END ? ray->t : AT_THE_END);
    double lowest = eye + (floor - eye) * scale, highest = eye + (ceiling - eye) * scale;
    if (lowest > *low) *low = lowest;
    if (highest < *high) *high = highest;
}

stoa_sight_result stoa_look(stoa_space space, stoa_place eye, stoa_place target, float height) {
    const stoa_sight_result hidden = {0};
    if (eye.sector >= stoa_level_sector_count(space.level)) return hidden;
    const stoa_wall *walls = stoa_level_walls(space.level);
    stoa_vec3 from = eye.position, to = target.position;
    stoa_ray ray = stoa_ray_begin(space, eye.sector, from.x, from.y, (double)to.x - from.x,
                                  (double)to.y - from.y);
    ray.limit = 1;
    double low = to.z, high = (double)to.z + height;
    while (stoa_ray_next_wall(&ray) && ray.t < 1 - AT_THE_END) {
        if (walls[ray.wall].link != STOA_NONE || walls[ray.wall].behind == STOA_NONE) return hidden;
        narrow(space, &ray, from.z, &low, &high);
        stoa_ray_pass(&ray);
        narrow(space, &ray, from.z, &low, &high);
        if (low >= high) return hidden;
    }
    stoa_place reached = {to, ray.sector};
    return stoa_share_space(space, reached, target) ? (stoa_sight_result){(float)low, (float)high}
                                                    : hidden;
}
