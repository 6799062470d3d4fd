#include "barriers.h"

#include <stoa/ray.h>
#include <stoa/storeys.h>
#include <stoa/trace.h>

#include <math.h>
#include <stddef.h>

typedef struct shot {
    stoa_ray ray;
    double z, dz;
    uint32_t ignored;    // stoa_slab_flags
    uint32_t blocked_by; // stoa_wall_flags
} shot;

// The first surface within one sector.
typedef struct landing {
    double share; // Of the stretch; infinite if there is none.
    stoa_hit_kind kind;
    uint32_t slab;
} landing;

static double height_at(const shot *shot, double t) {
    return shot->z + shot->ray.rise + t * shot->dz;
}

static double height_over(const shot *shot, stoa_plane_id plane, double t) {
    const stoa_ray *ray = &shot->ray;
    return height_at(shot, t) -
           stoa_plane_at(ray->space, plane, ray->x + t * ray->dx, ray->y + t * ray->dy);
}

// The control sector of an illusion where the shot is, or STOA_NONE. None fools a projectile.
static uint32_t shown_sector(const shot *shot) {
    const stoa_level *level = shot->ray.space.level;
    const stoa_sector *sector = &stoa_level_sectors(level)[shot->ray.sector];
    for (uint32_t i = sector->first_slab; i < sector->first_slab + sector->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(level, NULL)[i];
        if (slab->flags & STOA_SLAB_ILLUSION && !(shot->blocked_by & STOA_WALL_BLOCKS_PROJECTILES))
            return slab->control;
    }
    return STOA_NONE;
}

static double over_floor(const shot *shot, double t) {
    double own = height_over(shot, (stoa_plane_id){.sector = shot->ray.sector}, t);
    uint32_t shown = own < 0 ? shown_sector(shot) : STOA_NONE;
    return shown == STOA_NONE ? own
                              : fmax(own, height_over(shot, (stoa_plane_id){.sector = shown}, t));
}

static double under_ceiling(const shot *shot, double t) {
    double own =
        -height_over(shot, (stoa_plane_id){.sector = shot->ray.sector, .ceiling = true}, t);
    uint32_t shown = own < 0 ? shown_sector(shot) : STOA_NONE;
    return shown == STOA_NONE
               ? own
               : fmax(own,
                      -height_over(shot, (stoa_plane_id){.sector = shown, .ceiling = true}, t));
}

// The share of a stretch at which a margin runs out, or infinity.
static double runs_out(double before, double after) {
    if (after >= 0) return INFINITY;
    return before <= 0 ? 0 : before / (before - after);
}

// The next slab that would stop the shot at t, whatever its height, or STOA_NONE. Begin with
// STOA_NONE.
static uint32_t next_slab(const shot *shot, double t, uint32_t after) {
    const stoa_ray *ray = &shot->ray;
    const stoa_level *level = shot->ray.space.level;
    const stoa_sector *sector = &stoa_level_sectors(level)[shot->ray.sector];
    for (uint32_t i = after == STOA_NONE ? sector->first_slab : after + 1;
         i < sector->first_slab + sector->slab_count; i++) {
        const stoa_slab *slab = &stoa_level_slabs(level, NULL)[i];
        if (!(slab->flags & (shot->ignored | STOA_SLAB_FALSE_PLANES)) &&
            stoa_slab_covers(ray->space, slab, ray->x + t * ray->dx, ray->y + t * ray->dy))
            return i;
    }
    return STOA_NONE;
}

static void meet_slabs(const shot *shot, double entry, double end, landing *first) {
    for (uint32_t i = STOA_NONE; (i = next_slab(shot, (entry + end) / 2, i)) != STOA_NONE;) {
        const stoa_slab *slab = &stoa_level_slabs(shot->ray.space.level, NULL)[i];
        stoa_plane_id top = stoa_slab_top(slab), bottom = stoa_slab_bottom(slab);
        double over = height_over(shot, top, entry), under = -height_over(shot, bottom, entry);
        landing met = {runs_out(over, height_over(shot, top, end)), STOA_HIT_FLOOR, i};
        // One that starts within a slab, by rounding, leaves by the nearer face.
        if (over < 0 && under > over)
            met = (landing){runs_out(under, -height_over(shot, bottom, end)), STOA_HIT_CEILING, i};
        if (met.share < first->share) *first = met;
    }
}

static landing first_landing(const shot *shot, double entry, double end, bool at_plane_portal) {
    double floor = over_floor(shot, end), ceiling = under_ceiling(shot, end);
    landing first = {runs_out(over_floor(shot, entry), floor), STOA_HIT_FLOOR, STOA_NONE};
    landing above = {runs_out(under_ceiling(shot, entry), ceiling), STOA_HIT_CEILING, STOA_NONE};
    if (at_plane_portal) (floor < ceiling ? &first : &above)->share = INFINITY;
    if (above.share < first.share) first = above;
    // A little further, for a thin slab that lies on the portal itself.
    meet_slabs(shot, entry, at_plane_portal ? end + 1e-6 : end, &first);
    return first;
}

static stoa_hit land(const shot *shot, stoa_vec3 way, stoa_hit_kind kind, double t, uint32_t slab) {
    const stoa_ray *ray = &shot->ray;
    return (stoa_hit){
        .kind = kind,
        .place = {{(float)(ray->x + t * ray->dx), (float)(ray->y + t * ray->dy),
                   (float)height_at(shot, t)},
                  ray->sector},
        .wall = kind == STOA_HIT_WALL ? ray->wall : STOA_NONE,
        .share = t,
        .turn = stoa_ray_turn(ray, way.x, way.y),
        .slab = slab,
    };
}

static uint32_t slab_around(const shot *shot) {
    uint32_t i = STOA_NONE;
    double just_past = shot->ray.t + 1e-6 / (fabs(shot->ray.dx) + fabs(shot->ray.dy) + 1);
    while ((i = next_slab(shot, just_past, i)) != STOA_NONE) {
        const stoa_slab *slab = &stoa_level_slabs(shot->ray.space.level, NULL)[i];
        if (height_over(shot, stoa_slab_top(slab), shot->ray.t) < 0 &&
            height_over(shot, stoa_slab_bottom(slab), shot->ray.t) > 0)
            break;
    }
    return i;
}

// Goes through the wall or the plane portal that the ray has reached, if it is open there.
static bool pass(shot *flying, uint32_t *slab) {
    uint32_t wall = flying->ray.wall;
    const stoa_wall *walls = stoa_level_walls(flying->ray.space.level);
    shot beyond = *flying;
    if ((wall != STOA_NONE &&
         (walls[wall].behind == STOA_NONE || walls[wall].flags & flying->blocked_by)) ||
        !stoa_ray_pass(&beyond.ray) || beyond.ray.links > STOA_TRACE_MAX_PORTALS)
        return false;
    double floor = over_floor(&beyond, beyond.ray.t),
           ceiling = under_ceiling(&beyond, beyond.ray.t);
    if (wall != STOA_NONE && (floor < 0 || ceiling < 0 || floor + ceiling == 0)) return false;
    if ((*slab = slab_around(&beyond)) != STOA_NONE) return false;
    *flying = beyond;
    return true;
}

static stoa_hit follow(stoa_space space, stoa_place from, stoa_vec3 way, uint32_t ignored,
                       uint32_t blocked_by, bool meets_barriers) {
    if (from.sector >= stoa_level_sector_count(space.level) || !isfinite(way.x + way.y + way.z))
        return (stoa_hit){.place = from, .wall = STOA_NONE, .slab = STOA_NONE};
    from = stoa_through_planes(space, from);
    stoa_vec3 at = from.position;
    shot shot = {stoa_ray_begin(space, from.sector, at.x, at.y, way.x, way.y), at.z, way.z, ignored,
                 blocked_by};
    shot.ray.limit = 1;
    for (;;) {
        double entry = shot.ray.t;
        bool leaves = stoa_ray_next_exit(&shot.ray, shot.z, shot.dz) && shot.ray.t <= 1;
        bool by_plane = leaves && shot.ray.wall == STOA_NONE;
        double end = leaves ? shot.ray.t : 1;
        landing first = first_landing(&shot, entry, end, by_plane);
        double barred = meets_barriers ? stoa__shoot_barriers(&shot.ray, height_at(&shot, 0),
                                                              shot.dz, entry, end)
                                       : INFINITY;
        if (barred <= (first.share <= 1 ? entry + first.share * (end - entry) : end))
            return land(&shot, way, STOA_HIT_BARRIER, barred, STOA_NONE);
        if (first.share <= 1)
            return land(&shot, way, first.kind, entry + first.share * (end - entry), first.slab);
        if (!leaves) return land(&shot, way, STOA_HIT_NOTHING, 1, STOA_NONE);
        uint32_t slab = STOA_NONE;
        if (pass(&shot, &slab)) continue;
        stoa_hit_kind plane = way.z > 0 ? STOA_HIT_CEILING : STOA_HIT_FLOOR;
        return land(&shot, way, by_plane ? plane : STOA_HIT_WALL, end, slab);
    }
}

stoa_hit stoa_trace_ignoring(stoa_space space, stoa_place from, stoa_vec3 way, uint32_t ignored) {
    return follow(space, from, way, ignored, 0, false);
}

stoa_hit stoa_trace_sight(stoa_space space, stoa_place from, stoa_vec3 way) {
    return follow(space, from, way, STOA_SLAB_SEE_THROUGH, STOA_WALL_BLOCKS_SIGHT, false);
}

stoa_hit stoa_trace_projectile(stoa_space space, stoa_place from, stoa_vec3 way) {
    return follow(space, from, way, STOA_SLAB_SHOOT_THROUGH, STOA_WALL_BLOCKS_PROJECTILES,
                  stoa_level_barriers(space.level, NULL));
}

stoa_hit stoa_trace(stoa_space space, stoa_place from, stoa_vec3 way) {
    return follow(space, from, way, STOA_SLAB_SHOOT_THROUGH, STOA_WALL_BLOCKS_HITSCAN,
                  stoa_level_barriers(space.level, NULL));
}
