#include "impact.h"

#include <stoa/combat.h>
#include <stoa/components.h>
#include <stoa/nearby.h>
#include <stoa/vector_math.h>

#include <math.h>

enum {
    CHUNK = 4
};

// Of the ways by which a blast sees a body, only the shortest counts.
static bool is_exposed(stoa_space space, const stoa_blast *blast, const stoa_nearby *search,
                       const stoa_broad_phase_body *victim) {
    stoa_place centre = {blast->at, blast->sector}, real = stoa_nearby_real(search, victim)->place;
    stoa_sight_result seen =
        stoa_look_toward(space, centre, victim->place.position, real, victim->height);
    return seen.low < seen.high &&
           (!stoa_level_has_portals(space.level) ||
            stoa_locate(space, centre, real, victim->height).route == search->route);
}

static void reach(stoa_tick *tick, stoa_space space, const stoa_blast *blast,
                  const stoa_nearby *search, const stoa_broad_phase_body *victim) {
    stoa_vec3 at = victim->place.position;
    double x = at.x - blast->at.x, y = at.y - blast->at.y, apart = sqrt(x * x + y * y);
    double across = fmax(apart - victim->radius, 0);
    double up = fmaxf(fmaxf(at.z - blast->at.z, blast->at.z - at.z - victim->height), 0);
    double distance = sqrt(across * across + up * up); // To the nearest point of its body.
    if (blast->in_plan) distance = fmax(fmax(fabs(x), fabs(y)) - victim->radius, 0);
    if (distance >= blast->radius || !stoa_read(tick, victim->entity, stoa_health) ||
        stoa_read(tick, victim->entity, stoa_blast_proof) ||
        !is_exposed(space, blast, search, victim))
        return;
    stoa_vec3 push =
        apart > 0 ? (stoa_vec3){(float)(x / apart), (float)(y / apart), 0} : (stoa_vec3){0};
    if (search->route) push = stoa_link_direction(&search->portals.there, push);
    stoa_emit(tick, stoa_damage, .to = victim->entity, .from = blast->from,
              .points = (int32_t)ceil(blast->damage * (1 - distance / blast->radius)),
              .push = stoa_xy(push));
}

static void spread_range(stoa_tick *tick, size_t first, size_t end, void *argument) {
    const surroundings *around = argument;
    const stoa_blast *blasts = stoa_events(tick, stoa_blast, NULL);
    for (size_t i = first; i < end; i++) {
        if (!(blasts[i].radius > 0)) continue;
        // A square's corner is less than half as far again, for a body up to 256 units wide.
        float range = blasts[i].in_plan ? 1.5f * blasts[i].radius + 64 : blasts[i].radius;
        stoa_nearby search;
        stoa_nearby_begin(&search, around->space.level, around->broad_phase,
                          (stoa_place){blasts[i].at, blasts[i].sector}, range);
        for (const stoa_broad_phase_body *victim; (victim = stoa_nearby_next(&search));)
            reach(tick, around->space, &blasts[i], &search, victim);
    }
}

static void spread_blasts(stoa_tick *tick) {
    size_t count;
    stoa_events(tick, stoa_blast, &count);
    if (!count) return;
    surroundings around = surroundings_of(tick);
    stoa_parallel_for(tick, count, CHUNK, spread_range, &around);
}

stoa_system_desc stoa_splash_system(const stoa_level *level) {
    return (stoa_system_desc){.name = "splash",
                              .run = spread_blasts,
                              .context = (void *)level,
                              .reads = {STOA_TYPES(stoa_blast, stoa_sector_state, stoa_body,
                                                   stoa_position, stoa_health, stoa_blast_proof)},
                              .sends = {STOA_TYPES(stoa_damage)}};
}
