// What dies falls, drops what it had, and is counted.
#include "fight/figures.h"

#define CORPSE_HEIGHT 0.25f // Of the living body's.

static void fall(const scene *now, const stoa_death *death, const actor *kind) {
    stoa_tick *tick = now->tick;
    stoa_body *body = stoa_write(tick, death->entity, stoa_body);
    stoa_add(tick, death->entity, corpse, .height = body ? body->height : 0);
    stoa_add(tick, death->entity, culprit, death->killer);
    if (body) {
        body->height *= CORPSE_HEIGHT;
        body->solid = body->resting = false;
        if (kind && kind->labels[STATE_RISE] && body->gravity == 0) body->gravity = 1;
    }
    const stoa_health *health = stoa_read(tick, death->entity, stoa_health);
    bool bursts = health && health->points < -health->full;
    if (!(bursts && actor_jump(tick, now->actors, death->entity, STATE_GIB)) &&
        !actor_jump(tick, now->actors, death->entity, STATE_DIE) &&
        !stoa_read(tick, death->entity, stoa_player))
        stoa_destroy(tick, death->entity);
}

static void drop(const scene *now, stoa_entity dead, const actor *kind) {
    figure from = figure_of(now, dead);
    if (!from.entity.bits) return;
    stoa_entity dropped = spawn_fighter(stoa_scope_of(now->tick), now->field, kind, from.place,
                                        from.yaw, (stoa_entity){0});
    if (kind->gives) stoa_add(now->tick, dropped, item, .dropped = true);
}

// Alone, a player has the credit for every kill, as infights and crushers leave none to be had.
static void score(const scene *now, const stoa_death *death, const actor *kind) {
    stoa_tally *tally = stoa_write(now->tick, death->killer, stoa_tally);
    const stoa_player *victim = stoa_read(now->tick, death->entity, stoa_player);
    if (victim) {
        if (!tally && !death->killer.bits) tally = stoa_write(now->tick, death->entity, stoa_tally);
        if (tally && victim->slot < STOA_TALLY_SLOTS) tally->frags[victim->slot]++;
        return;
    }
    size_t players;
    stoa_tally *all = stoa_write_all(now->tick, stoa_tally, &players);
    if (!tally && players == 1) tally = all;
    if (tally && kind && kind->monster && kind->counts) tally->kills++;
}

static void run(stoa_tick *tick) {
    scene now = scene_begin(tick);
    size_t count;
    const stoa_death *deaths = stoa_events(tick, stoa_death, &count);
    for (size_t i = 0; i < count; i++) {
        const actor *kind = actor_of(stoa_scope_of(tick), now.actors, deaths[i].entity);
        fall(&now, &deaths[i], kind);
        score(&now, &deaths[i], kind);
        if (kind && kind->drops) drop(&now, deaths[i].entity, kind->drops);
    }
}

stoa_system_desc death_system(battlefield *field) {
    return (stoa_system_desc){.name = "deaths",
                              .run = run,
                              .context = field,
                              .reads = {READS_FIGURES, STOA_TYPES(stoa_death, stoa_player)},
                              .writes = {ENTERS_STATES, STOA_TYPES(stoa_body, stoa_tally)},
                              .adds = {STOA_TYPES(corpse, culprit, item)}};
}
