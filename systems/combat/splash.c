#include "impact.h"

#include <stoa/combat.h>
#include <stoa/components.h>

#include <math.h>

enum {
    CHUNK = 4
};

static void reach(stoa_tick *tick, stoa_space space, const stoa_blast *blast,
                  const stoa_broad_phase_body *victim) {
    stoa_vec3 at = victim->place.position;
    double x = at.x - blast->at.x, y = at.y - blast->at.y, apart = sqrt(x * x + y * y);
    double across = fmax(apart - victim->radius, 0);
    double up = fmaxf(fmaxf(at.z - blast->at.z, blast->at.z - at.z - victim->height), 0);
    double distance = sqrt(across * across + up * up); // To the nearest point of its body.
    if (distance >= blast->radius || !stoa_read(tick, victim->entity, stoa_health) ||
        stoa_read(tick, victim->entity, stoa_blast_proof) ||
        !stoa_sees(space, (stoa_place){blast->at, blast->sector}, victim->place, victim->height))
        return;
    stoa_emit(tick, stoa_damage, .to = victim->entity, .from = blast->from,
              .points = (int32_t)ceil(blast->damage * (1 - distance / blast->radius)),
              .push =
                  apart > 0 ? (stoa_vec2){(float)(x / apart), (float)(y / apart)} : (stoa_vec2){0});
}

static void spread_range(stoa_tick *tick, size_t first, size_t end, void *argument) {
    const surroundings *around = argument;
    const stoa_blast *blasts = stoa_events(tick, stoa_blast, NULL);
    for (size_t i = first; i < end; i++) {
        if (!(blasts[i].radius > 0)) continue;
        stoa_broad_phase_search search =
            stoa_broad_phase_near(around->broad_phase, blasts[i].at, blasts[i].radius);
        for (const stoa_broad_phase_body *victim; (victim = stoa_broad_phase_next(&search));)
            reach(tick, around->space, &blasts[i], victim);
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
