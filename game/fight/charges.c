// A monster that has flung itself at its target flies until it hits something or is slowed.
#include "fight/figures.h"

#include <math.h>

charging begin_charge(scene *now, const action *act, const figure *monster, const figure *target,
                      stoa_body *body, stoa_velocity *velocity) {
    float rise = target->place.position.z + target->height / 2 - monster->place.position.z;
    float slope = rise / (float)fmax(distance_between(monster, target), 64);
    velocity->linear = way_of(monster->yaw, slope, act->speed);
    body->flies = false; // So that the air does not slow it.
    body->on_ground = false;
    return (charging){dice_roll(act->damage, now->random), act->speed};
}

static void end_charge(const scene *now, stoa_entity entity, charging *rush) {
    const actor *kind = actor_of(stoa_scope_of(now->tick), now->actors, entity);
    const stoa_body *usual = kind ? actor_part_of(kind, stoa_body) : NULL;
    stoa_body *body = stoa_write(now->tick, entity, stoa_body);
    if (body && usual) body->flies = usual->flies;
    stoa_add(now->tick, entity, stoa_velocity, .linear = {0});
    stoa_remove(now->tick, entity, charging);
    rush->speed = 0;
    if (figure_of(now, entity).alive) actor_jump(now->tick, now->actors, entity, STATE_CHASE);
}

static void hit_things(const scene *now) {
    size_t count;
    const stoa_bump *bumps = stoa_events(now->tick, stoa_bump, &count);
    for (size_t i = 0; i < count; i++) {
        charging *rush = stoa_write(now->tick, bumps[i].entity, charging);
        if (!rush) continue;
        figure monster = figure_of(now, bumps[i].entity);
        stoa_vec3 push = way_of(monster.yaw, 0, 1);
        if (bumps[i].other.bits && monster.alive)
            stoa_emit(now->tick, stoa_damage, .to = bumps[i].other, .from = monster.entity,
                      .points = rush->damage, .push = {push.x, push.y});
        end_charge(now, bumps[i].entity, rush);
    }
}

static void run(stoa_tick *tick) {
    scene now = scene_begin(tick);
    hit_things(&now);
    for (stoa_query query = stoa_each(tick, charging, stoa_velocity); stoa_next_span(&query);) {
        charging *rushes = stoa_span_write(&query, charging);
        const stoa_velocity *velocities = stoa_span_read(&query, stoa_velocity);
        for (size_t i = 0; i < query.count; i++) {
            figure monster = figure_of(&now, query.ids[i]);
            stoa_vec3 ahead = way_of(monster.yaw, 0, 1), moving = velocities[i].linear;
            float speed = moving.x * ahead.x + moving.y * ahead.y;
            if (rushes[i].speed > 0 && (!monster.alive || speed < rushes[i].speed * 0.75f))
                end_charge(&now, query.ids[i], &rushes[i]);
        }
    }
}

stoa_system_desc charge_system(battlefield *field) {
    return (stoa_system_desc){
        .name = "charges",
        .run = run,
        .context = field,
        .reads = {READS_FIGURES, STOA_TYPES(stoa_bump, stoa_velocity)},
        .writes = {ENTERS_STATES, STOA_TYPES(charging, stoa_body, stoa_damage)}};
}
