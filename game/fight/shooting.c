// Aiming and firing, for players and monsters alike.
#include "fight/figures.h"

#include <stoa/sight.h>
#include <stoa/trig.h>

#include <math.h>

#define HURRIED_SPEED 700.0f // Map units a second.
#define MUZZLE_LIFT 8.0f     // Above the waist.

stoa_place muzzle_of(const figure *shooter) {
    return raised(shooter->place, fminf(shooter->height / 2 + MUZZLE_LIFT, shooter->height));
}

aim find_aim(scene *now, const figure *shooter, float yaw, float slope, float leeway, float range) {
    aim found = {.slope = slope};
    stoa_place muzzle = muzzle_of(shooter);
    stoa_vec3 from = muzzle.position, ahead = way_of(yaw, 0, 1);
    stoa_vec3 middle = {from.x + ahead.x * range / 2, from.y + ahead.y * range / 2, 0};
    float nearest = range;
    stoa_crowd_search search = stoa_crowd_near(scene_crowd(now), middle, range / 2);
    for (const stoa_crowd_member *other; (other = stoa_crowd_next(&search));) {
        float x = other->place.position.x - from.x, y = other->place.position.y - from.y;
        float along = x * ahead.x + y * ahead.y, aside = y * ahead.x - x * ahead.y;
        if (along <= 0 || fabsf(aside) > other->radius || along - other->radius >= nearest ||
            stoa_same_entity(other->entity, shooter->entity) ||
            !stoa_read(now->tick, other->entity, stoa_health))
            continue;
        stoa_glimpse seen = stoa_look(now->space, muzzle, other->place, other->height);
        float low = fmaxf((seen.low - from.z) / along, slope - leeway);
        float high = fminf((seen.high - from.z) / along, slope + leeway);
        if (low >= high) continue;
        nearest = along - other->radius;
        found = (aim){other->entity, low < slope && slope < high ? slope : (low + high) / 2};
    }
    return found;
}

void fire_bullets(scene *now, const action *act, const figure *shooter, float slope, bool steady) {
    stoa_place muzzle = muzzle_of(shooter);
    float rise_limit = (float)(stoa_sin(act->rise_spread) / stoa_cos(act->rise_spread));
    for (uint32_t i = 0; i < act->count; i++) {
        float yaw = shooter->yaw + (steady ? 0 : wobble(now->random, act->spread));
        float rise = slope + (steady ? 0 : wobble(now->random, rise_limit));
        int32_t damage = dice_roll(act->damage, now->random);
        stoa_emit(now->tick, stoa_bullet, .shooter = shooter->entity, .from = muzzle.position,
                  .sector = muzzle.sector, .way = way_of(yaw, rise, act->range), .damage = damage,
                  .effect = actor_index(now->actors, actor_choose(&act->actor, now->random)));
    }
}

void launch(scene *now, const actor *kind, const figure *shooter, stoa_entity target, float height,
            float yaw, float slope) {
    stoa_scope *scope = stoa_scope_of(now->tick);
    const stoa_projectile *given = actor_part_of(kind, stoa_projectile);
    stoa_projectile flight;
    stoa_type_defaults(stoa_type_of(stoa_projectile), &flight);
    if (given) flight = *given;
    if (kind->hurries && now->actors->hurried) flight.speed = fmaxf(flight.speed, HURRIED_SPEED);
    flight.speed /= sqrtf(1 + slope * slope);
    flight.climb = flight.speed * slope;
    flight.damage += dice_roll(kind->damage, now->random);
    flight.shooter = shooter->entity;
    flight.target = target;
    stoa_entity missile =
        actor_spawn(scope, now->actors, kind, raised(shooter->place, height), yaw);
    stoa_scope_add(scope, missile, stoa_type_of(stoa_projectile), &flight);
    stoa_add(scope, missile, culprit, shooter->entity);
}
