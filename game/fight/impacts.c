// What comes of a bullet or a projectile that has met something.
#include "fight/figures.h"

#define EFFECT_SCATTER 4.0f // Map units up or down.

// A monster's projectiles do no harm to its own kind.
static bool is_spared(const scene *now, const stoa_impact *impact, const actor *victim) {
    const actor *shooter = actor_of(stoa_scope_of(now->tick), now->actors, impact->shooter);
    return impact->projectile.bits && shooter && victim && victim->monster &&
           shooter->kin == victim->kin;
}

static void show(const scene *now, const stoa_impact *impact, const actor *victim) {
    if (impact->projectile.bits) {
        if (impact->sky || !actor_jump(now->tick, now->actors, impact->projectile, STATE_DIE))
            stoa_destroy(now->tick, impact->projectile);
        return;
    }
    const actor *effect = impact->effect ? &now->actors->actors[impact->effect] : NULL;
    if (victim && victim->blood) effect = victim->blood;
    if (!effect || impact->sky) return;
    stoa_place place =
        raised((stoa_place){impact->at, impact->sector}, wobble(now->random, EFFECT_SCATTER));
    actor_spawn(stoa_scope_of(now->tick), now->actors, effect, place, 0);
}

static void run(stoa_tick *tick) {
    scene now = scene_begin(tick);
    size_t count;
    const stoa_impact *impacts = stoa_events(tick, stoa_impact, &count);
    for (size_t i = 0; i < count; i++) {
        const stoa_impact *impact = &impacts[i];
        const actor *victim = actor_of(stoa_scope_of(tick), now.actors, impact->victim);
        show(&now, impact, victim);
        if (impact->victim.bits && !is_spared(&now, impact, victim))
            stoa_emit(tick, stoa_damage, .to = impact->victim, .from = impact->shooter,
                      .points = impact->damage, .push = impact->heading);
    }
}

stoa_system_desc impact_system(battlefield *field) {
    return (stoa_system_desc){
        .name = "impacts",
        .run = run,
        .context = field,
        .reads = {STOA_TYPES(stoa_impact, stoa_position, actor_kind, stoa_sector_state)},
        .writes = {ENTERS_STATES, STOA_TYPES(stoa_damage)}};
}
