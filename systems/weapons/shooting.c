// Aiming and firing, for players and monsters alike.
#include <stoa/nearby.h>
#include <stoa/sight.h>
#include <stoa/trig.h>
#include <stoa/weapons.h>

#include <math.h>

#define HURRIED_SPEED 700.0f // Map units a second.
#define MUZZLE_LIFT 8.0f     // Above the waist.

stoa_place stoa_muzzle_of(const stoa_body_info *shooter) {
    return stoa_place_raised(shooter->place,
                             fminf(shooter->height / 2 + MUZZLE_LIFT, shooter->height));
}

stoa_aim stoa_find_aim(stoa_rules_context *ctx, const stoa_body_info *shooter, float yaw,
                       float slope, float leeway, float range) {
    stoa_aim found = {.slope = slope};
    stoa_place muzzle = stoa_muzzle_of(shooter);
    stoa_vec3 from = muzzle.position, ahead = stoa_direction_vector(yaw, 0, 1);
    stoa_vec3 middle = {from.x + ahead.x * range / 2, from.y + ahead.y * range / 2, 0};
    float nearest = range;
    stoa_nearby search;
    stoa_nearby_begin_around(&search, ctx->space.level, stoa_rules_broad_phase(ctx), muzzle, middle,
                             range / 2);
    for (const stoa_broad_phase_body *other; (other = stoa_nearby_next(&search));) {
        float x = other->place.position.x - from.x, y = other->place.position.y - from.y;
        float along = x * ahead.x + y * ahead.y, aside = y * ahead.x - x * ahead.y;
        if (along <= 0 || fabsf(aside) > other->radius || along - other->radius >= nearest ||
            stoa_same_entity(other->entity, shooter->entity) ||
            !stoa_read(ctx->tick, other->entity, stoa_health))
            continue;
        const stoa_body *body = stoa_read(ctx->tick, other->entity, stoa_body);
        if (body && body->friendly) continue;
        stoa_sight_result seen =
            stoa_look_toward(ctx->space, muzzle, other->place.position,
                             stoa_nearby_real(&search, other)->place, other->height);
        float low = fmaxf((seen.low - from.z) / along, slope - leeway);
        float high = fminf((seen.high - from.z) / along, slope + leeway);
        if (low >= high) continue;
        nearest = along - other->radius;
        found = (stoa_aim){.target = other->entity,
                           .slope = low < slope && slope < high ? slope : (low + high) / 2,
                           .at = other->place.position,
                           .turn = stoa_nearby_turn(&search)};
    }
    return found;
}

void stoa_fire_bullets(stoa_rules_context *ctx, const stoa_hitscan_args *args,
                       const stoa_body_info *shooter, float slope, bool steady) {
    stoa_place muzzle = stoa_muzzle_of(shooter);
    float rise_limit = (float)(stoa_sin(args->rise_spread) / stoa_cos(args->rise_spread));
    for (uint32_t i = 0; i < args->count; i++) {
        float yaw = shooter->yaw + (steady ? 0 : stoa_random_spread(ctx->random, args->spread));
        float rise = slope + (steady ? 0 : stoa_random_spread(ctx->random, rise_limit));
        int32_t damage = stoa_dice_roll(args->damage, ctx->random);
        stoa_emit(ctx->tick, stoa_bullet, .shooter = shooter->entity, .from = muzzle.position,
                  .sector = muzzle.sector, .way = stoa_direction_vector(yaw, rise, args->range),
                  .damage = damage,
                  .effect = stoa_actor_index(
                      ctx->actors, stoa_actor_choose(ctx->actors, &args->actor, ctx->random)));
    }
}

typedef struct launch {
    const stoa_actor_library *actors;
    const stoa_actor *kind;
    stoa_place place;
    float yaw;
    stoa_projectile flight;
} launch;

static void spawn_projectile(stoa_tick *tick, const void *data) {
    const launch *asked = data;
    stoa_scope *scope = stoa_scope_of(tick);
    stoa_entity missile =
        stoa_actor_spawn(scope, asked->actors, asked->kind, asked->place, asked->yaw);
    stoa_scope_add(scope, missile, stoa_type_of(stoa_projectile), &asked->flight);
    stoa_add(scope, missile, stoa_instigator, asked->flight.shooter);
}

void stoa_launch_projectile(stoa_rules_context *ctx, const stoa_actor *kind,
                            const stoa_body_info *shooter, stoa_entity target, float height,
                            float yaw, float slope) {
    const stoa_projectile *given = stoa_actor_part_of(kind, stoa_projectile);
    stoa_projectile flight;
    stoa_type_defaults(stoa_type_of(stoa_projectile), &flight);
    if (given) flight = *given;
    if (kind->hurries && ctx->actors->hurried) flight.speed = fmaxf(flight.speed, HURRIED_SPEED);
    flight.speed /= sqrtf(1 + slope * slope);
    flight.climb = flight.speed * slope;
    flight.damage += stoa_dice_roll(kind->damage, ctx->random);
    flight.shooter = shooter->entity;
    flight.target = target;
    flight.clears_scenery |= ctx->rules->map->has_doom_rules;
    launch asked = {ctx->actors, kind, stoa_place_raised(shooter->place, height), yaw, flight};
    stoa_defer(ctx->tick, spawn_projectile, &asked, sizeof asked);
}
