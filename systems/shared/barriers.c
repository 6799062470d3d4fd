#include "barriers.h"

#include "mover.h"
#include "probe.h"

// Map units. Planks that are laid by hand have gaps between them, which are no drop.
#define PLANK_GAP 2.0

// Map units by which a shot is taken to go further, so that rounding its end takes it through none.
#define OVERSHOOT (1.0 / 32)

// Copies only one that moves.
static const stoa_barrier *pose(stoa_space space, const stoa_barrier *at_rest, uint32_t index,
                                stoa_barrier *posed) {
    if (!at_rest[index].group) return &at_rest[index];
    *posed = stoa_space_barrier(space, index);
    return posed;
}

static void stand_on(stoa__survey *survey, const stoa_barrier *barrier, const probe *probe,
                     double distance) {
    double top = barrier->top - probe->link.dz;
    survey->opening_floor = greater(survey->opening_floor, top);
    if (barrier->half_width == 0 || barrier->top < probe->feet - survey->body->step) return;
    survey->is_by_deck = true;
    if (distance <= PLANK_GAP) survey->deck = greater(survey->deck, top);
}

static void meet(stoa__survey *survey, uint32_t sector, const probe *probe, stoa__obstacle which,
                 const stoa_barrier *barrier, double distance) {
    const stoa_body *body = survey->body;
    bool is_over = barrier->bottom >= probe->feet + body->height - MAX_SQUEEZE - SLACK &&
                   barrier->top > probe->feet + SLACK;
    bool is_low = !is_over && barrier->top <= probe->feet + body->step + SLACK;
    bool has_room = is_low && (barrier->top <= probe->feet + SLACK ||
                               heights_at(survey->space, body, sector, probe->centre, probe->feet,
                                          probe->centre)
                                       .ceiling >= barrier->top + body->height - SLACK);
    survey->has_openings = true;
    if (has_room)
        stand_on(survey, barrier, probe, distance);
    else if (!is_over && survey->obstacle_count < STOA__MAX_OBSTACLES)
        survey->obstacles[survey->obstacle_count++] = which;
    // A body that a lift has pushed into one is still under it.
    bool is_struck = barrier->bottom > probe->feet + body->step && distance < survey->radius - 1;
    if (is_over || is_struck)
        survey->opening_ceiling = lesser(survey->opening_ceiling, barrier->bottom - probe->link.dz);
}

void stoa__survey_barriers(stoa__survey *survey, uint32_t sector, uint32_t link, double reach) {
    uint32_t count;
    const uint32_t *indices = stoa_sector_barriers(survey->space.level, sector, &count);
    const stoa_barrier *barriers = stoa_level_barriers(survey->space.level, NULL);
    probe probe = probe_through(survey, link);
    for (uint32_t i = 0; i < count; i++) {
        stoa_barrier posed;
        const stoa_barrier *barrier = pose(survey->space, barriers, indices[i], &posed);
        double far = reach + barrier->half_length + barrier->half_width;
        if (!barrier->blocks_bodies || fabs(probe.centre.x - barrier->centre.x) >= far ||
            fabs(probe.centre.y - barrier->centre.y) >= far)
            continue;
        double distance = stoa_barrier_distance(barrier, probe.centre.x, probe.centre.y);
        if (distance < reach)
            meet(survey, sector, &probe, (stoa__obstacle){indices[i] | IS_BARRIER, link}, barrier,
                 distance);
    }
}

typedef struct interval {
    double from, to;
} interval;

// Narrows an interval to where start + t * rate is from low to high.
static interval clip(interval within, double start, double rate, double low, double high) {
    if (rate == 0) return start > low && start < high ? within : (interval){INFINITY, -INFINITY};
    double one = (low - start) / rate, other = (high - start) / rate;
    return (interval){greater(within.from, lesser(one, other)),
                      lesser(within.to, greater(one, other))};
}

// A shot that begins on a barrier, or inside one, leaves it freely.
double stoa__shoot_barriers(const stoa_ray *ray, double z, double dz, double entry, double end) {
    uint32_t count;
    const uint32_t *indices = stoa_sector_barriers(ray->space.level, ray->sector, &count);
    if (!count) return INFINITY;
    const stoa_barrier *barriers = stoa_level_barriers(ray->space.level, NULL);
    plan_vector way = {ray->dx, ray->dy};
    double spare = OVERSHOOT / sqrt(dot(way, way) + dz * dz), first = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        stoa_barrier posed;
        const stoa_barrier *box = pose(ray->space, barriers, indices[i], &posed);
        if (!box->blocks_shots) continue;
        plan_vector from = {ray->x - box->centre.x, ray->y - box->centre.y};
        plan_vector along = {box->axis.x, box->axis.y}, across = {-along.y, along.x};
        interval met = clip((interval){-INFINITY, end + spare}, z, dz, box->bottom, box->top);
        met = clip(met, dot(from, along), dot(way, along), -box->half_length, box->half_length);
        met = clip(met, dot(from, across), dot(way, across), -box->half_width, box->half_width);
        if (met.from <= met.to && met.from > greater(entry - spare, 0))
            first = lesser(first, lesser(greater(met.from, entry), end));
    }
    return first;
}
