// The actions of things that go off: `explode` and `spray`.
#include "fight/figures.h"

#define SPRAY_LEEWAY 0.625f

// A fan of rays from whoever fired the entity, about the way that it flew.
static void spray(scene *now, const figure *bomb, const figure *shooter, const action *act) {
    for (uint32_t i = 0; i < act->count; i++) {
        float yaw = bomb->yaw + act->spread * (((float)i * 2 + 1) / (float)act->count - 1);
        figure victim =
            figure_of(now, find_aim(now, shooter, yaw, 0, SPRAY_LEEWAY, act->range).target);
        if (!victim.entity.bits) continue;
        const actor *effect = actor_choose(&act->actor, now->random);
        if (effect)
            actor_spawn(stoa_scope_of(now->tick), now->actors, effect,
                        raised(victim.place, victim.height / 4), yaw);
        stoa_vec3 push = way_of(yaw, 0, 1);
        stoa_emit(now->tick, stoa_damage, .to = victim.entity, .from = shooter->entity,
                  .points = dice_roll(act->damage, now->random), .push = {push.x, push.y});
    }
}

static void go_off(scene *now, const actor_cue *cue, const action *act) {
    figure bomb = figure_of(now, cue->entity);
    if (!bomb.entity.bits) return;
    const culprit *blamed = stoa_read(now->tick, cue->entity, culprit);
    figure shooter = blamed ? figure_of(now, blamed->entity) : bomb;
    if (act->kind == DO_SPRAY && shooter.entity.bits) spray(now, &bomb, &shooter, act);
    if (act->kind != DO_EXPLODE) return;
    // One that lies on the floor goes off a little above it, to see over small steps.
    stoa_place centre = raised(bomb.place, bomb.radius > 0 ? bomb.height : 0);
    stoa_emit(now->tick, stoa_blast, shooter.entity, centre.position, centre.sector,
              dice_roll(act->damage, now->random), act->range);
}

static void run(stoa_tick *tick) {
    answer_cues(tick, ACTION_BIT(DO_EXPLODE) | ACTION_BIT(DO_SPRAY), go_off);
}

stoa_system_desc explosion_system(battlefield *field) {
    return (stoa_system_desc){.name = "explosions",
                              .run = run,
                              .context = field,
                              .reads = {READS_FIGURES, STOA_TYPES(actor_cue, culprit)},
                              .writes = {STOA_TYPES(stoa_blast, stoa_damage)}};
}
