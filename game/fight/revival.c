// At each `revive`, a monster raises a corpse that it has come to, in place of its step.
#include "fight/figures.h"

#include <math.h>

#define HEALING_REACH 16.0 // Map units between the two bodies.

static bool can_rise(scene *now, const figure *healer, const figure *dead, const corpse *remains) {
    const actor *kind = actor_of(stoa_scope_of(now->tick), now->actors, dead->entity);
    const actor_state *state = stoa_read(now->tick, dead->entity, actor_state);
    if (!kind || !kind->labels[STATE_RISE] || !state || state->ticks_left || dead->alive)
        return false;
    double apart = distance_between(healer, dead), touching = healer->radius + dead->radius;
    return apart <= touching + HEALING_REACH &&
           fabsf(healer->place.position.z - dead->place.position.z) <= healer->height &&
           has_room(now, dead->place, dead->radius, remains->height) && sees(now, healer, dead);
}

static void raise_corpse(scene *now, stoa_entity entity, const corpse *remains) {
    stoa_tick *tick = now->tick;
    const actor *kind = actor_of(stoa_scope_of(tick), now->actors, entity);
    const stoa_body *usual = actor_part_of(kind, stoa_body);
    stoa_body *body = stoa_write(tick, entity, stoa_body);
    stoa_health *health = stoa_write(tick, entity, stoa_health);
    hunter *mind = stoa_write(tick, entity, hunter);
    if (body && usual) {
        body->height = remains->height;
        body->gravity = usual->gravity;
        body->solid = usual->solid;
    }
    if (health) health->points = health->full;
    if (mind) mind->target = (stoa_entity){0};
    stoa_write_singleton(tick, stoa_totals)->kills += kind->counts;
    stoa_remove(tick, entity, corpse);
    actor_jump(tick, now->actors, entity, STATE_RISE);
    stoa_crowd_release(&now->crowd); // It has a new member.
}

static void revive(scene *now, const actor_cue *cue, const action *act) {
    (void)act;
    if (cue_is_stale(now->tick, now->actors, cue)) return;
    figure healer = figure_of(now, cue->entity);
    for (stoa_query query = stoa_each(now->tick, corpse); stoa_next_span(&query);) {
        const corpse *remains = stoa_span_read(&query, corpse);
        for (size_t i = 0; i < query.count; i++) {
            figure dead = figure_of(now, query.ids[i]);
            if (!can_rise(now, &healer, &dead, &remains[i])) continue;
            raise_corpse(now, dead.entity, &remains[i]);
            stoa_orientation *facing = stoa_write(now->tick, cue->entity, stoa_orientation);
            if (facing) facing->yaw = bearing(&healer, &dead);
            actor_jump(now->tick, now->actors, cue->entity, STATE_HEAL);
            return;
        }
    }
}

static void run(stoa_tick *tick) {
    answer_cues(tick, ACTION_BIT(DO_REVIVE), revive);
}

stoa_system_desc revival_system(battlefield *field) {
    return (stoa_system_desc){.name = "revival",
                              .run = run,
                              .context = field,
                              .reads = {READS_FIGURES, STOA_TYPES(corpse)},
                              .writes = {ENTERS_STATES, STOA_TYPES(hunter, stoa_body, stoa_health,
                                                                   stoa_orientation, stoa_totals)}};
}
