#include "impact.h"

#include <stoa/combat.h>
#include <stoa/components.h>

enum {
    CHUNK = 8
};

typedef struct firing {
    const stoa_tick *tick;
    stoa_entity shooter;
} firing;

static bool stops_bullet(const stoa_broad_phase_body *member, const void *context) {
    const firing *fired = context;
    return !stoa_same_entity(member->entity, fired->shooter) &&
           stoa_read(fired->tick, member->entity, stoa_health);
}

static void follow_range(stoa_tick *tick, size_t first, size_t end, void *argument) {
    const surroundings *around = argument;
    stoa_space space = around->space;
    const stoa_bullet *bullets = stoa_events(tick, stoa_bullet, NULL);
    for (const stoa_bullet *bullet = bullets + first; bullet < bullets + end; bullet++) {
        stoa_shot_desc shot = {.from = {bullet->from, bullet->sector},
                               .way = bullet->way,
                               .stops = stops_bullet,
                               .context = &(firing){tick, bullet->shooter}};
        stoa_entity victim;
        stoa_hit hit = stoa_shoot(space, around->broad_phase, &shot, &victim);
        float share = (float)hit.share;
        stoa_emit(tick, stoa_shot_path, bullet->shooter, bullet->from, bullet->sector,
                  {shot.way.x * share, shot.way.y * share, shot.way.z * share});
        if (hit.kind == STOA_HIT_NOTHING && !victim.bits) continue;
        stoa_impact impact = stoa__impact(space, &shot, &hit, victim);
        impact.shooter = bullet->shooter;
        impact.damage = bullet->damage;
        impact.effect = bullet->effect;
        if (bullet->is_blow) impact.onward = (stoa_vec3){0};
        stoa_scope_emit(stoa_scope_of(tick), stoa_type_of(stoa_impact), &impact);
    }
}

static void follow_bullets(stoa_tick *tick) {
    size_t count;
    stoa_events(tick, stoa_bullet, &count);
    if (!count) return;
    surroundings around = surroundings_of(tick);
    stoa_parallel_for(tick, count, CHUNK, follow_range, &around);
}

stoa_system_desc stoa_hitscan_system(const stoa_level *level) {
    return (stoa_system_desc){.name = "hitscan",
                              .run = follow_bullets,
                              .context = (void *)level,
                              .reads = {STOA_TYPES(stoa_bullet, stoa_sector_state, stoa_body,
                                                   stoa_position, stoa_health)},
                              .sends = {STOA_TYPES(stoa_impact, stoa_shot_path)}};
}
