// A monster's corpse is crushed by a closing ceiling and, at the hardest skill, comes back.
#include "fight/figures.h"

#include <stoa/sounds.h>

enum {
    TICKS_BEFORE_RETURN = 12 * 35,
    TICKS_BETWEEN_CHECKS = 4,
};
#define RETURN_CHANCE 0.0025f // At each check: about once in 45 seconds.

static bool is_crushed(const scene *now, const figure *dead) {
    stoa_vec3 at = dead->place.position;
    return stoa_ceiling_at(now->space, dead->place.sector, at.x, at.y) - at.z < dead->height;
}

static void show_fog(const scene *now, stoa_place place) {
    if (now->field->fog)
        actor_spawn(stoa_scope_of(now->tick), now->actors, now->field->fog, place, 0);
    stoa_sound_play(now->tick, "telept", (stoa_sound){.at = place.position});
}

static void come_back(scene *now, const figure *dead, const actor *kind, const corpse *remains) {
    const birthplace *born = stoa_read(now->tick, dead->entity, birthplace);
    birthplace home =
        born ? *born : (birthplace){dead->place.position, dead->place.sector, dead->yaw};
    stoa_place place = {home.at, home.sector};
    if (!has_room(now, place, dead->radius, remains->height)) return;
    place.position.z = (float)stoa_floor_at(now->space, place.sector, home.at.x, home.at.y);
    show_fog(now, dead->place);
    show_fog(now, place);
    stoa_entity reborn = spawn_fighter(stoa_scope_of(now->tick), now->field, kind, place, home.yaw,
                                       (stoa_entity){0});
    stoa_scope_add(stoa_scope_of(now->tick), reborn, stoa_type_of(birthplace), &home);
    stoa_write_singleton(now->tick, stoa_totals)->kills++;
    stoa_destroy(now->tick, dead->entity);
}

static void check(scene *now, stoa_entity entity, const corpse *remains) {
    const actor *kind = actor_of(stoa_scope_of(now->tick), now->actors, entity);
    const actor_state *state = stoa_read(now->tick, entity, actor_state);
    figure dead = figure_of(now, entity);
    if (!kind || !kind->monster || kind->hangs || !state || state->ticks_left || dead.alive ||
        !dead.entity.bits)
        return;
    if (now->field->gibs && is_crushed(now, &dead)) {
        actor_spawn(stoa_scope_of(now->tick), now->actors, now->field->gibs, dead.place, 0);
        stoa_destroy(now->tick, entity);
    } else if (now->field->skill == HARDEST_SKILL && kind->counts &&
               remains->ticks >= TICKS_BEFORE_RETURN && happens(now->random, RETURN_CHANCE))
        come_back(now, &dead, kind, remains);
}

static void run(stoa_tick *tick) {
    scene now = scene_begin(tick);
    for (stoa_query query = stoa_each(tick, corpse); stoa_next_span(&query);) {
        corpse *remains = stoa_span_write(&query, corpse);
        for (size_t i = 0; i < query.count; i++)
            if (++remains[i].ticks % TICKS_BETWEEN_CHECKS == 0)
                check(&now, query.ids[i], &remains[i]);
    }
    scene_end(&now);
}

stoa_system_desc corpse_system(battlefield *field) {
    return (stoa_system_desc){.name = "corpses",
                              .run = run,
                              .context = field,
                              .reads = {READS_FIGURES, STOA_TYPES(actor_state, birthplace)},
                              .writes = {STOA_TYPES(corpse, stoa_totals, stoa_sound)},
                              .adds = {STOA_TYPES(birthplace)}};
}
