// A boss's phases. Its attacks, and the end of the floor, are in its state table.
#include "undercroft/effects/effects.h"
#include "undercroft/run/run.h"

#include <stoa/sounds.h>

#define HASTE_OF_A_PHASE 0.2f
#define SUMMONING_RANGE 200.0f // Map units.

enum {
    PHASES = 3
};

static void summon(scene *now, const figure *chief, const boss *rank, stoa_entity prey) {
    const actor *kind = &now->actors->actors[rank->servant];
    const stoa_body *body = actor_part_of(kind, stoa_body);
    uint32_t count = rank->servants < MOST_SERVANTS ? rank->servants : MOST_SERVANTS;
    for (uint32_t i = 0; body && i < count; i++) {
        float yaw = chief->yaw + 360 * ((float)i + 0.5f) / (float)count;
        stoa_place place =
            place_beside(now, raised(chief->place, 56), way_of(yaw, 0, SUMMONING_RANGE));
        if (!has_room(now, place, body->radius, body->height)) continue;
        spawn_fighter(stoa_scope_of(now->tick), now->field, kind, place, yaw, prey);
        if (now->field->fog)
            actor_spawn(stoa_scope_of(now->tick), now->actors, now->field->fog, place, 0);
        stoa_write_singleton(now->tick, stoa_totals)->kills += kind->monster && kind->counts;
    }
}

static void watch(scene *now, stoa_entity entity, boss *rank, const hunter *mind) {
    const stoa_health *health = stoa_read(now->tick, entity, stoa_health);
    figure chief = figure_of(now, entity);
    if (!chief.alive || rank->phase + 1 >= PHASES ||
        (int64_t)health->points * PHASES > (int64_t)health->full * (PHASES - 1 - rank->phase))
        return;
    rank->phase++;
    stoa_add(now->tick, entity, haste, .share = HASTE_OF_A_PHASE * (float)rank->phase);
    stoa_sound_play(now->tick, "bossit", (stoa_sound){.everywhere = true});
    summon(now, &chief, rank, mind->target);
}

static void run(stoa_tick *tick) {
    scene now = scene_begin(tick);
    for (stoa_query query = stoa_each(tick, boss, hunter); stoa_next_span(&query);)
        for (size_t i = 0; i < query.count; i++)
            watch(&now, query.ids[i], &stoa_span_write(&query, boss)[i],
                  &stoa_span_read(&query, hunter)[i]);
    scene_end(&now);
}

stoa_system_desc boss_phase_system(battlefield *field) {
    return (stoa_system_desc){.name = "boss_phases",
                              .run = run,
                              .context = field,
                              .reads = {READS_FIGURES, STOA_TYPES(hunter)},
                              .writes = {STOA_TYPES(boss, stoa_totals, stoa_sound)},
                              .adds = {STOA_TYPES(haste)}};
}
