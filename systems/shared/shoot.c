// A shot is traced through the level, and then searched for bodies a stretch at a time.
#include <stoa/nearby.h>
#include <stoa/ray.h>
#include <stoa/sight.h>
#include <stoa/storeys.h>

#include <math.h>

#define STRETCH 192.0 // Map units. A shot into a broad phase looks no further than it must.

typedef struct flight {
    stoa_space space;
    const stoa_broad_phase *broad_phase;
    const stoa_shot_desc *shot;
    stoa_ray ray;
    double length;      // In the plan.
    double share;       // Of the nearest hit so far,
    stoa_entity victim; // and whom it is on.
} flight;

typedef struct interval {
    double from, to;
} interval;

static stoa_vec3 point_at(const flight *shot, double t) {
    const stoa_ray *ray = &shot->ray;
    return (stoa_vec3){(float)(ray->x + t * ray->dx), (float)(ray->y + t * ray->dy),
                       (float)(shot->shot->from.position.z + ray->rise + t * shot->shot->way.z)};
}

// The part of `within` for which the shot is inside a body. It is empty if from is above to.
static interval inside(const flight *shot, const stoa_broad_phase_body *body, interval within) {
    const interval never = {1, 0};
    const stoa_ray *ray = &shot->ray;
    stoa_vec3 at = body->place.position;
    double x = at.x - ray->x, y = at.y - ray->y, fat = shot->shot->radius;
    double radius = body->radius + fat, speed_squared = shot->length * shot->length;
    double excess = x * x + y * y - radius * radius, closing = x * ray->dx + y * ray->dy;
    if (speed_squared > 0) {
        double spare = closing * closing - speed_squared * excess;
        if (spare < 0) return never;
        within.from = fmax(within.from, (closing - sqrt(spare)) / speed_squared);
        within.to = fmin(within.to, (closing + sqrt(spare)) / speed_squared);
    } else if (excess > 0)
        return never;
    double feet = at.z - fat - point_at(shot, 0).z, head = feet + body->height + 2 * fat;
    double climb = shot->shot->way.z;
    if (climb == 0) return feet <= 0 && head >= 0 ? within : never;
    return (interval){fmax(within.from, fmin(feet / climb, head / climb)),
                      fmin(within.to, fmax(feet / climb, head / climb))};
}

static void search_stretch(flight *shot, interval stretch) {
    const stoa_shot_desc *desc = shot->shot;
    float reach = (float)((stretch.to - stretch.from) / 2 * shot->length) + desc->radius + 1;
    stoa_place middle = {point_at(shot, (stretch.from + stretch.to) / 2), shot->ray.sector};
    stoa_nearby search;
    stoa_nearby_begin(&search, shot->space.level, shot->broad_phase, middle, reach);
    for (const stoa_broad_phase_body *body; (body = stoa_nearby_next(&search));) {
        interval met = inside(shot, body, stretch);
        bool is_first = !shot->victim.bits || met.from < shot->share ||
                        (met.from == shot->share && body->entity.bits < shot->victim.bits);
        if (met.from > met.to || !is_first || (desc->stops && !desc->stops(body, desc->context)))
            continue;
        stoa_place contact = {point_at(shot, met.from), shot->ray.sector};
        if (!stoa_nearby_shares_space(&search, shot->space, contact, body)) continue;
        shot->share = met.from;
        shot->victim = body->entity;
    }
}

// Searches the part of the shot that lies in the ray's present sector.
static void search_sector(flight *shot, interval part) {
    int stretches = (int)((part.to - part.from) * shot->length / STRETCH) + 1;
    double each = (part.to - part.from) / stretches;
    for (int i = 0; i < stretches && !shot->victim.bits; i++)
        search_stretch(shot, (interval){part.from + i * each, part.from + (i + 1) * each});
}

stoa_hit stoa_shoot(stoa_space space, const stoa_broad_phase *broad_phase,
                    const stoa_shot_desc *shot, stoa_entity *victim) {
    *victim = (stoa_entity){0};
    stoa_hit surface =
        (shot->is_projectile ? stoa_trace_projectile : stoa_trace)(space, shot->from, shot->way);
    if (surface.share == 0) return surface;
    stoa_shot_desc in_layer = *shot;
    in_layer.from = stoa_through_planes(space, shot->from);
    shot = &in_layer;
    stoa_vec3 at = shot->from.position, way = shot->way;
    flight flying = {.space = space,
                     .broad_phase = broad_phase,
                     .shot = shot,
                     .ray = stoa_ray_begin(space, shot->from.sector, at.x, at.y, way.x, way.y),
                     .length = sqrt((double)way.x * way.x + (double)way.y * way.y)};
    // A shot that has leaked out of the level would otherwise be searched to its very end.
    double last = fmin(surface.share, 4.0 * STOA_LEVEL_MAX_COORDINATE / (flying.length + 1));
    flying.ray.limit = last;
    for (bool goes_on = true; goes_on && !flying.victim.bits;) {
        double entry = flying.ray.t;
        goes_on = stoa_ray_next_exit(&flying.ray, at.z, way.z) && flying.ray.t < last;
        search_sector(&flying, (interval){entry, goes_on ? flying.ray.t : last});
        goes_on = goes_on && !flying.victim.bits && stoa_ray_pass(&flying.ray);
    }
    if (!flying.victim.bits) return surface;
    *victim = flying.victim;
    stoa_ray *ray = &flying.ray;
    return (stoa_hit){.place = {point_at(&flying, flying.share), ray->sector},
                      .wall = STOA_NONE,
                      .share = flying.share,
                      .turn = stoa_ray_turn(ray, way.x, way.y),
                      .slab = STOA_NONE};
}
