#include "impact.h"

#include <stoa/combat.h>
#include <stoa/components.h>
#include <stoa/trig.h>

#include <math.h>

#define HOMING_CLIMB 38.0 // Map units a second, each second.
#define HOMING_HEIGHT 40  // Above the target's feet.
#define SCENERY_HEIGHT 16 // Of any pillar, lamp or tree, to Doom's missiles.

enum {
    CHUNK = 32
};

typedef struct flight {
    const stoa_tick *tick;
    const stoa_projectile *projectile;
    float lowest; // Its height, in this tick.
} flight;

static bool is_in_the_way(const stoa_broad_phase_body *member, const void *context) {
    const flight *flying = context;
    if (stoa_same_entity(member->entity, flying->projectile->shooter)) return false;
    if (!flying->projectile->clears_scenery ||
        flying->lowest <= member->place.position.z + SCENERY_HEIGHT ||
        stoa_read(flying->tick, member->entity, stoa_health))
        return true;
    const stoa_body *body = stoa_read(flying->tick, member->entity, stoa_body);
    return !body || !body->on_ground;
}

static double within(double value, double limit) {
    return fmax(-limit, fmin(value, limit));
}

static void home(const stoa_tick *tick, stoa_space space, stoa_projectile *projectile,
                 const stoa_position *position, float *yaw) {
    const stoa_position *target = stoa_read(tick, projectile->target, stoa_position);
    const stoa_health *health = stoa_read(tick, projectile->target, stoa_health);
    if (!target || !health || health->points <= 0) return;
    stoa_vec3 at = position->at;
    stoa_vec3 goal = stoa_locate(space, (stoa_place){at, position->sector},
                                 (stoa_place){target->at, target->sector}, HOMING_HEIGHT)
                         .position;
    double x = goal.x - at.x, y = goal.y - at.y, seconds = stoa_tick_seconds(tick);
    double error = remainder(stoa_atan2(y, x) - *yaw, 360);
    *yaw = (float)remainder(*yaw + within(error, projectile->homing * seconds), 360);
    double climb =
        (goal.z + HOMING_HEIGHT - at.z) * projectile->speed / fmax(sqrt(x * x + y * y), 1);
    projectile->climb += (float)within(climb - projectile->climb, HOMING_CLIMB * seconds);
}

static void fly(stoa_tick *tick, stoa_space space, const stoa_broad_phase *broad_phase,
                stoa_entity entity, stoa_projectile *projectile, stoa_position *position,
                float *yaw) {
    double seconds = stoa_tick_seconds(tick), run = projectile->speed * seconds;
    flight flying = {tick, projectile,
                     position->at.z + (float)fmin(projectile->climb * seconds, 0)};
    stoa_shot_desc shot = {.from = {position->at, position->sector},
                           .way = {(float)(run * stoa_cos(*yaw)), (float)(run * stoa_sin(*yaw)),
                                   (float)(projectile->climb * seconds)},
                           .radius = projectile->radius,
                           .stops = is_in_the_way,
                           .context = &flying,
                           .is_projectile = true};
    stoa_entity victim;
    stoa_hit hit = stoa_shoot(space, broad_phase, &shot, &victim);
    *yaw += hit.turn;
    *position = (stoa_position){hit.place.position, hit.place.sector};
    if (hit.kind == STOA_HIT_NOTHING && !victim.bits) {
        stoa_vec2 point = {position->at.x, position->at.y};
        stoa_box room =
            hit.share > 0 ? stoa_sector_box(space.level, position->sector) : (stoa_box){0};
        // Where a map's lines cross, it could otherwise leak out and fly for ever.
        if (hit.share == 0 || point.x < room.low.x - 1 || point.x > room.high.x + 1 ||
            point.y < room.low.y - 1 || point.y > room.high.y + 1)
            stoa_destroy(tick, entity);
        return;
    }
    stoa_impact impact = stoa__impact(space, &shot, &hit, victim);
    impact.shooter = projectile->shooter;
    impact.projectile = entity;
    impact.damage = projectile->damage;
    *position = (stoa_position){impact.at, impact.sector};
    stoa_scope_emit(stoa_scope_of(tick), stoa_type_of(stoa_impact), &impact);
    stoa_remove(tick, entity, stoa_projectile);
}

static void home_span(stoa_tick *tick, const stoa_query *span, void *argument) {
    const surroundings *around = argument;
    stoa_projectile *projectiles = stoa_span_write(span, stoa_projectile);
    const stoa_position *positions = stoa_span_read(span, stoa_position);
    stoa_orientation *facings = stoa_span_write(span, stoa_orientation);
    for (size_t i = 0; i < span->count; i++)
        if (projectiles[i].homing > 0)
            home(tick, around->space, &projectiles[i], &positions[i], &facings[i].yaw);
}

static void fly_span(stoa_tick *tick, const stoa_query *span, void *argument) {
    const surroundings *around = argument;
    stoa_projectile *projectiles = stoa_span_write(span, stoa_projectile);
    stoa_position *positions = stoa_span_write(span, stoa_position);
    stoa_orientation *facings = stoa_span_write(span, stoa_orientation);
    for (size_t i = 0; i < span->count; i++)
        fly(tick, around->space, around->broad_phase, span->ids[i], &projectiles[i], &positions[i],
            &facings[i].yaw);
}

// All turn before any flies, as one may be another's target.
static void move_projectiles(stoa_tick *tick) {
    size_t count;
    stoa_read_all(tick, stoa_projectile, &count);
    if (!count) return;
    surroundings around = surroundings_of(tick);
    stoa_query query = stoa_each(tick, stoa_projectile, stoa_position, stoa_orientation);
    stoa_parallel_each(tick, query, 8 * CHUNK, home_span, &around);
    stoa_parallel_each(tick, query, CHUNK, fly_span, &around);
}

stoa_system_desc stoa_projectile_system(const stoa_level *level) {
    return (stoa_system_desc){
        .name = "projectiles",
        .run = move_projectiles,
        .context = (void *)level,
        .reads = {STOA_TYPES(stoa_sector_state, stoa_body, stoa_health)},
        .writes = {STOA_TYPES(stoa_projectile, stoa_position, stoa_orientation)},
        .sends = {STOA_TYPES(stoa_impact)}};
}
