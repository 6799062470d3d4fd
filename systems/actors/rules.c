#include <stoa/rules.h>
#include <stoa/scope_space.h>
#include <stoa/sight.h>
#include <stoa/vector_math.h>

#include <math.h>

#define BODILESS_HEIGHT 32.0f
#define EYE_LEVEL 0.75f  // Of a body's height.
#define ARMS_REACH 44.0f // From the striker's centre to the target's edge.
#define STOMP_DAMAGE 10000

stoa_rules_context stoa_rules_begin(stoa_tick *tick) {
    return stoa_rules_context_of(tick, stoa_tick_context(tick));
}

stoa_rules_context stoa_rules_context_of(stoa_tick *tick, const stoa_rules *rules) {
    return (stoa_rules_context){.tick = tick,
                                .rules = rules,
                                .actors = rules->actors,
                                .space = stoa_space_of(tick, rules->map->level),
                                .random = stoa_tick_random(tick)};
}

stoa_broad_phase *stoa_rules_broad_phase(stoa_rules_context *ctx) {
    if (!ctx->broad_phase && !ctx->parallel_self.bits)
        ctx->broad_phase = stoa_broad_phase_of(ctx->tick);
    return ctx->broad_phase;
}

const stoa_broad_phase *stoa_rules_corpses(stoa_rules_context *ctx) {
    if (!ctx->corpses && !ctx->parallel_self.bits)
        ctx->corpses = stoa_broad_phase_of_corpses(ctx->tick);
    return ctx->corpses;
}

stoa_entity stoa_instigator_of(const stoa_rules_context *ctx, stoa_entity entity) {
    if (ctx->death && stoa_same_entity(ctx->death->entity, entity)) return ctx->death->killer;
    const stoa_instigator *instigator = stoa_read(ctx->tick, entity, stoa_instigator);
    return instigator ? instigator->entity : (stoa_entity){0};
}

stoa_body_info stoa_body_info_of(const stoa_rules_context *ctx, stoa_entity entity) {
    const stoa_position *position = stoa_read(ctx->tick, entity, stoa_position);
    if (!position || position->sector == STOA_NONE) return (stoa_body_info){0};
    bool may_be_turning = ctx->parallel_self.bits && !stoa_same_entity(entity, ctx->parallel_self);
    const stoa_orientation *facing =
        may_be_turning ? NULL : stoa_read(ctx->tick, entity, stoa_orientation);
    const stoa_body *body = stoa_read(ctx->tick, entity, stoa_body);
    const stoa_health *health = stoa_read(ctx->tick, entity, stoa_health);
    return (stoa_body_info){.entity = entity,
                            .place = {position->at, position->sector},
                            .radius = body ? body->radius : 0,
                            .height = body ? body->height : BODILESS_HEIGHT,
                            .yaw = facing ? facing->yaw : 0,
                            .alive = health && health->points > 0};
}

double stoa_distance_between(const stoa_body_info *a, const stoa_body_info *b) {
    double x = b->place.position.x - a->place.position.x;
    double y = b->place.position.y - a->place.position.y;
    return sqrt(x * x + y * y);
}

float stoa_bearing(const stoa_body_info *from, const stoa_body_info *to) {
    return (float)stoa_atan2(to->place.position.y - from->place.position.y,
                             to->place.position.x - from->place.position.x);
}

stoa_place stoa_place_raised(stoa_place place, float height) {
    place.position.z += height;
    return place;
}

bool stoa_body_sees(const stoa_rules_context *ctx, const stoa_body_info *looker,
                    const stoa_body_info *target) {
    return looker->entity.bits && target->entity.bits &&
           stoa_sees(ctx->space, stoa_place_raised(looker->place, looker->height * EYE_LEVEL),
                     target->place, target->height);
}

bool stoa_can_strike(const stoa_rules_context *ctx, const stoa_body_info *striker,
                     const stoa_body_info *target) {
    float above = target->place.position.z - striker->place.position.z;
    double reach = (double)stoa_max(ARMS_REACH, striker->radius + 4) + target->radius;
    double x = target->place.position.x - striker->place.position.x;
    double y = target->place.position.y - striker->place.position.y;
    return x * x + y * y < reach * reach && above <= striker->height && -above <= target->height &&
           stoa_body_sees(ctx, striker, target);
}

stoa_place stoa_place_beside(const stoa_rules_context *ctx, stoa_place from, stoa_vec3 way) {
    stoa_hit hit = stoa_trace(ctx->space, from, way);
    if (hit.kind == STOA_HIT_NOTHING) return hit.place;
    float share = (float)hit.share * 0.9f;
    return stoa_trace(ctx->space, from, (stoa_vec3){way.x * share, way.y * share, way.z * share})
        .place;
}

stoa_vec3 stoa_direction_vector(float yaw, float slope, float length) {
    return (stoa_vec3){(float)(length * stoa_cos(yaw)), (float)(length * stoa_sin(yaw)),
                       length * slope};
}

float stoa_random_spread(stoa_random *random, float limit) {
    float one = stoa_random_between(random, 0, limit);
    return one - stoa_random_between(random, 0, limit);
}

bool stoa_random_chance(stoa_random *random, float chance) {
    return stoa_random_between(random, 0, 1) < chance;
}

static bool overlaps(const stoa_rules_context *ctx, const stoa_broad_phase_body *other,
                     stoa_place place, float radius, float height) {
    stoa_vec3 at = place.position, there = other->place.position;
    double x = there.x - at.x, y = there.y - at.y, within = radius + other->radius;
    return x * x + y * y < within * within && there.z < at.z + height &&
           at.z < there.z + other->height && stoa_share_space(ctx->space, place, other->place);
}

bool stoa_has_room(stoa_rules_context *ctx, stoa_place place, float radius, float height) {
    stoa_vec3 at = place.position;
    if (place.sector >= stoa_level_sector_count(ctx->space.level) ||
        stoa_ceiling_at(ctx->space, place.sector, at.x, at.y) -
                stoa_floor_at(ctx->space, place.sector, at.x, at.y) <
            height)
        return false;
    stoa_broad_phase_search search = stoa_broad_phase_near(stoa_rules_broad_phase(ctx), at, radius);
    for (const stoa_broad_phase_body *other; (other = stoa_broad_phase_next(&search));)
        if (overlaps(ctx, other, place, radius, height)) return false;
    return true;
}

void stoa_telefrag(stoa_rules_context *ctx, stoa_entity stomper, stoa_place place, float radius,
                   float height) {
    stoa_broad_phase_search search =
        stoa_broad_phase_near(stoa_rules_broad_phase(ctx), place.position, radius);
    for (const stoa_broad_phase_body *other; (other = stoa_broad_phase_next(&search));)
        if (!stoa_same_entity(other->entity, stomper) &&
            overlaps(ctx, other, place, radius, height))
            stoa_emit(ctx->tick, stoa_damage, .to = other->entity, .from = stomper,
                      .points = STOMP_DAMAGE, .unstoppable = true);
}
