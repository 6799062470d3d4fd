#include <stoa/ray.h>
#include <stoa/trace.h>

#include <math.h>

typedef struct shot {
    stoa_space space;
    stoa_ray ray;
    double z, dz;
} shot;

// How far a shot is above the floor and below the ceiling; negative once it is through one.
typedef struct margins {
    double floor, ceiling;
} margins;

static double height_at(const shot *shot, double t) {
    return shot->z + shot->ray.rise + t * shot->dz;
}

static margins margins_at(const shot *shot, double t) {
    const stoa_ray *ray = &shot->ray;
    double x = ray->x + t * ray->dx, y = ray->y + t * ray->dy, z = height_at(shot, t);
    return (margins){z - stoa_floor_at(shot->space, ray->sector, x, y),
                     stoa_ceiling_at(shot->space, ray->sector, x, y) - z};
}

// The share of a stretch at which a margin runs out, or infinity.
static double runs_out(double before, double after) {
    if (after >= 0) return INFINITY;
    return before <= 0 ? 0 : before / (before - after);
}

static stoa_hit land(const shot *shot, stoa_vec3 way, stoa_hit_kind kind, double t) {
    const stoa_ray *ray = &shot->ray;
    return (stoa_hit){
        .kind = kind,
        .place = {{(float)(ray->x + t * ray->dx), (float)(ray->y + t * ray->dy),
                   (float)height_at(shot, t)},
                  ray->sector},
        .wall = kind == STOA_HIT_WALL ? ray->wall : STOA_NONE,
        .share = t,
        .turn = stoa_ray_turn(ray, way.x, way.y),
    };
}

// Goes through the wall that the ray has reached, if it is open at the shot's height.
static bool pass(shot *flying) {
    const stoa_wall *wall = &stoa_level_walls(flying->space.level)[flying->ray.wall];
    shot beyond = *flying;
    if (wall->behind == STOA_NONE || !stoa_ray_pass(&beyond.ray) ||
        beyond.ray.links > STOA_TRACE_MAX_PORTALS)
        return false;
    margins room = margins_at(&beyond, beyond.ray.t);
    if (room.floor < 0 || room.ceiling < 0 || room.floor + room.ceiling == 0) return false;
    *flying = beyond;
    return true;
}

stoa_hit stoa_trace(stoa_space space, stoa_place from, stoa_vec3 way) {
    if (from.sector >= stoa_level_sector_count(space.level) || !isfinite(way.x + way.y + way.z))
        return (stoa_hit){.place = from, .wall = STOA_NONE};
    stoa_vec3 at = from.position;
    shot shot = {space, stoa_ray_begin(space, from.sector, at.x, at.y, way.x, way.y), at.z, way.z};
    shot.ray.limit = 1;
    for (;;) {
        double entry = shot.ray.t;
        bool meets_wall = stoa_ray_next_wall(&shot.ray) && shot.ray.t <= 1;
        double end = meets_wall ? shot.ray.t : 1;
        margins before = margins_at(&shot, entry), after = margins_at(&shot, end);
        double floor = runs_out(before.floor, after.floor);
        double ceiling = runs_out(before.ceiling, after.ceiling);
        if (fmin(floor, ceiling) <= 1)
            return land(&shot, way, floor <= ceiling ? STOA_HIT_FLOOR : STOA_HIT_CEILING,
                        entry + fmin(floor, ceiling) * (end - entry));
        if (!meets_wall) return land(&shot, way, STOA_HIT_NOTHING, 1);
        if (!pass(&shot)) return land(&shot, way, STOA_HIT_WALL, end);
    }
}
