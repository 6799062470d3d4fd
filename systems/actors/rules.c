#include <stoa/nearby.h>
#include <stoa/rules.h>
#include <stoa/scope_space.h>
#include <stoa/sight.h>
#include <stoa/standing.h>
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
                                .random = stoa_tick_random(tick),
                                .has_portals = stoa_level_has_portals(rules->map->level)};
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

static stoa_place eye_of(const stoa_body_info *looker) {
    return stoa_place_raised(looker->place, looker->height * EYE_LEVEL);
}

static stoa_place real_place_of(const stoa_rules_context *ctx, const stoa_body_info *body) {
    const stoa_position *position =
        body->beyond_portal ? stoa_read(ctx->tick, body->entity, stoa_position) : NULL;
    return position ? (stoa_place){position->at, position->sector} : body->place;
}

stoa_apparent_place stoa_perceive(const stoa_rules_context *ctx, const stoa_body_info *looker,
                                  stoa_body_info *target) {
    if (!ctx->has_portals || !looker->entity.bits || !target->entity.bits)
        return stoa_appears_directly(ctx->space.level, eye_of(looker), target->place);
    stoa_apparent_place found =
        stoa_locate(ctx->space, eye_of(looker), real_place_of(ctx, target), target->height);
    target->place.position = found.position;
    target->beyond_portal = found.route;
    return found;
}

// Inlined, it would slow each stoa_can_strike that ends before it.
__attribute__((noinline)) bool stoa_body_sees(const stoa_rules_context *ctx,
                                              const stoa_body_info *looker,
                                              const stoa_body_info *target) {
    if (!looker->entity.bits || !target->entity.bits) return false;
    stoa_sight_result seen = stoa_look_toward(ctx->space, eye_of(looker), target->place.position,
                                              real_place_of(ctx, target), target->height);
    return seen.low < seen.high;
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

// The next body that is in an upright cylinder, for which the search has begun.
static const stoa_broad_phase_body *next_inside(const stoa_rules_context *ctx, stoa_nearby *search,
                                                stoa_place place, float radius, float height) {
    for (const stoa_broad_phase_body *other; (other = stoa_nearby_next(search));) {
        stoa_vec3 at = place.position, there = other->place.position;
        double x = there.x - at.x, y = there.y - at.y, within = radius + other->radius;
        if (x * x + y * y < within * within && there.z < at.z + height &&
            at.z < there.z + other->height &&
            stoa_nearby_shares_space(search, ctx->space, place, other))
            return other;
    }
    return NULL;
}

bool stoa_has_room(stoa_rules_context *ctx, stoa_place place, float radius, float height) {
    if (place.sector >= stoa_level_sector_count(ctx->space.level)) return false;
    stoa_storey storey = stoa_standing_room(ctx->space, place);
    // A body that is too high is pushed down by a ceiling, but need not be by a slab.
    bool is_in_slab =
        storey.ceiling.slab != STOA_NONE && place.position.z + height > storey.ceiling.height;
    if (is_in_slab || storey.ceiling.height - storey.floor.height < height) return false;
    stoa_nearby search;
    stoa_nearby_begin(&search, ctx->space.level, stoa_rules_broad_phase(ctx), place, radius);
    return !next_inside(ctx, &search, place, radius, height);
}

void stoa_telefrag(stoa_rules_context *ctx, stoa_entity stomper, stoa_place place, float radius,
                   float height) {
    stoa_nearby search;
    stoa_nearby_begin(&search, ctx->space.level, stoa_rules_broad_phase(ctx), place, radius);
    for (const stoa_broad_phase_body *other;
         (other = next_inside(ctx, &search, place, radius, height));)
        if (!stoa_same_entity(other->entity, stomper))
            stoa_emit(ctx->tick, stoa_damage, .to = other->entity, .from = stomper,
                      .points = STOMP_DAMAGE, .unstoppable = true);
}
