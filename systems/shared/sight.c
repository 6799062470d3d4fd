// Lines of sight are named by the heights at which they reach the target.
#include <stoa/ray.h>
#include <stoa/sight.h>
#include <stoa/storeys.h>

#include <math.h>
#include <stddef.h>

// A wall this near the end of a line of sight, as a share of it, has the target standing on it.
#define AT_THE_END 1e-6

enum {
    MAX_SHADOWS = 64, // Of slabs. Past this, a new one widens the last.
    SAMPLES = 5,      // Lines that are tried through plane portals.
};

typedef struct height_range {
    double low, high;
} height_range;

typedef struct sight {
    stoa_ray ray;
    double eye;
    height_range open;
    uint32_t shadow_count;
    height_range shadows[MAX_SHADOWS];
} sight;

// The line that touches a plane at t.
static double line_over(const sight *look, stoa_plane_id plane, double t) {
    const stoa_ray *ray = &look->ray;
    double height =
        stoa_plane_at(ray->space, plane, ray->x + t * ray->dx, ray->y + t * ray->dy) - ray->rise;
    return look->eye + (height - look->eye) * (1 / (t > AT_THE_END ? t : AT_THE_END));
}

// By a sector's planes where the ray is now.
static void narrow(sight *look) {
    const stoa_ray *ray = &look->ray;
    double lowest = line_over(look, (stoa_plane_id){.sector = ray->sector}, ray->t);
    double highest =
        line_over(look, (stoa_plane_id){.sector = ray->sector, .ceiling = true}, ray->t);
    if (lowest > look->open.low) look->open.low = lowest;
    if (highest < look->open.high) look->open.high = highest;
}

static void add_shadows(sight *look, const stoa_sector *sector, double entry, double end) {
    const stoa_ray *ray = &look->ray;
    double middle = (entry + end) / 2;
    const stoa_slab *slabs = stoa_level_slabs(ray->space.level, NULL) + sector->first_slab;
    for (const stoa_slab *slab = slabs; slab < slabs + sector->slab_count; slab++) {
        if (slab->flags & (STOA_SLAB_SEE_THROUGH | STOA_SLAB_FALSE_PLANES) ||
            !stoa_slab_covers(ray->space, slab, ray->x + middle * ray->dx,
                              ray->y + middle * ray->dy))
            continue;
        stoa_plane_id top = stoa_slab_top(slab), bottom = stoa_slab_bottom(slab);
        height_range cast = {fmin(line_over(look, bottom, entry), line_over(look, bottom, end)),
                             fmax(line_over(look, top, entry), line_over(look, top, end))};
        if (cast.low >= look->open.high || cast.high <= look->open.low) continue;
        if (look->shadow_count == MAX_SHADOWS) {
            height_range last = look->shadows[--look->shadow_count];
            cast = (height_range){fmin(cast.low, last.low), fmax(cast.high, last.high)};
        }
        look->shadows[look->shadow_count++] = cast;
    }
}

// Each gap between the shadows begins at the top of one, or at the lowest open line.
static stoa_sight_result widest_gap(const sight *look) {
    height_range best = {0};
    for (uint32_t i = 0; i <= look->shadow_count; i++) {
        height_range gap = {i ? look->shadows[i - 1].high : look->open.low, look->open.high};
        for (uint32_t j = 0; j < look->shadow_count; j++)
            if (look->shadows[j].high > gap.low) gap.high = fmin(gap.high, look->shadows[j].low);
        if (gap.low >= look->open.low && gap.high - gap.low > best.high - best.low) best = gap;
    }
    return (stoa_sight_result){(float)best.low, (float)best.high};
}

static bool is_same_point(stoa_vec3 a, stoa_vec3 b) {
    return fabsf(a.x - b.x) + fabsf(a.y - b.y) + fabsf(a.z - b.z) < 1;
}

static bool is_in_line(stoa_space space, stoa_place eye, stoa_vec3 to, stoa_place aim) {
    stoa_vec3 from = eye.position;
    stoa_hit hit =
        stoa_trace_sight(space, eye, (stoa_vec3){to.x - from.x, to.y - from.y, to.z - from.z});
    aim = stoa_through_planes(space, aim);
    return hit.kind == STOA_HIT_NOTHING && is_same_point(hit.place.position, aim.position) &&
           stoa_share_space(space, hit.place, aim);
}

// Lines that pass a plane portal part ways in the plan, so each is traced by itself.
static stoa_sight_result sample_lines(stoa_space space, stoa_place eye, stoa_vec3 to,
                                      stoa_place target, float height) {
    int best_first = 0, best_count = 0;
    float share = height / SAMPLES, feet = to.z, rise = target.position.z - to.z;
    for (int i = 0, count = 0; i < SAMPLES; i++) {
        to.z = feet + share * ((float)i + 0.5f);
        target.position.z = to.z + rise;
        count = is_in_line(space, eye, to, target) ? count + 1 : 0;
        // Of an odd number, the middle is a line that has been tried.
        if (count % 2 == 0 || count <= best_count) continue;
        best_first = i + 1 - count;
        best_count = count;
    }
    return (stoa_sight_result){feet + share * (float)best_first,
                               feet + share * (float)(best_first + best_count)};
}

stoa_sight_result stoa_look(stoa_space space, stoa_place eye, stoa_place target, float height) {
    return stoa_look_toward(space, eye, target.position, target, height);
}

stoa_sight_result stoa_look_toward(stoa_space space, stoa_place eye, stoa_vec3 apparent,
                                   stoa_place target, float height) {
    const stoa_sight_result hidden = {0};
    if (eye.sector >= stoa_level_sector_count(space.level)) return hidden;
    const stoa_wall *walls = stoa_level_walls(space.level);
    const stoa_sector *sectors = stoa_level_sectors(space.level);
    stoa_vec3 from = eye.position, to = apparent;
    sight look; // Too large to zero.
    stoa_ray *ray = &look.ray;
    *ray = stoa_ray_begin(space, eye.sector, from.x, from.y, (double)to.x - from.x,
                          (double)to.y - from.y);
    ray->limit = 1;
    look.eye = from.z;
    look.open = (height_range){to.z, (double)to.z + height};
    look.shadow_count = 0;
    for (;;) {
        const stoa_sector *sector = &sectors[ray->sector];
        if (sector->floor.portal | sector->ceiling.portal)
            return sample_lines(space, eye, to, target, height);
        double entry = ray->t;
        bool goes_on = stoa_ray_next_wall(ray) && ray->t < 1 - AT_THE_END;
        if (sector->slab_count) add_shadows(&look, sector, entry, goes_on ? ray->t : 1);
        if (!goes_on) break;
        if (walls[ray->wall].behind == STOA_NONE ||
            walls[ray->wall].flags & STOA_WALL_BLOCKS_SIGHT || ray->links > STOA_MAX_ROUTE_PORTALS)
            return hidden;
        bool is_unseen = walls[ray->wall].flags & STOA_WALL_SELF_REFERENCING;
        if (!is_unseen) narrow(&look);
        stoa_ray_pass(ray);
        if (!is_unseen) narrow(&look);
        if (look.open.low >= look.open.high) return hidden;
    }
    stoa_vec3 end = {(float)(ray->x + ray->dx), (float)(ray->y + ray->dy),
                     (float)(to.z + ray->rise)};
    bool arrives = is_same_point(end, target.position) &&
                   stoa_share_space(space, (stoa_place){target.position, ray->sector}, target);
    return arrives ? widest_gap(&look) : hidden;
}
