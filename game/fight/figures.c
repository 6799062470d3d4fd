#include "fight/figures.h"

#include <stoa/scope_space.h>
#include <stoa/sight.h>
#include <stoa/trig.h>

#include <math.h>

#define BODILESS_HEIGHT 32.0f
#define EYE_LEVEL 0.75f // Of a figure's height.
#define ARMS_REACH 44.0 // From the striker's centre to the target's edge.
#define STOMP_DAMAGE 10000

scene scene_begin(stoa_tick *tick) {
    const battlefield *field = stoa_tick_context(tick);
    return (scene){.tick = tick,
                   .field = field,
                   .actors = field->actors,
                   .space = stoa_space_of(tick, field->map->level),
                   .random = stoa_tick_random(tick)};
}

stoa_crowd *scene_crowd(scene *now) {
    stoa_crowd_gather(&now->crowd, now->tick);
    return &now->crowd;
}

void scene_end(scene *now) {
    stoa_crowd_release(&now->crowd);
}

void answer_cues(stoa_tick *tick, uint32_t actions, cue_handler *answer) {
    scene now = scene_begin(tick);
    size_t count;
    const actor_cue *cues = stoa_events(tick, actor_cue, &count);
    for (size_t i = 0; i < count; i++) {
        const action *act = cued_action(now.actors, &cues[i]);
        if (actions & ACTION_BIT(act->kind)) answer(&now, &cues[i], act);
    }
    scene_end(&now);
}

figure figure_of(const scene *now, stoa_entity entity) {
    const stoa_position *position = stoa_read(now->tick, entity, stoa_position);
    if (!position || position->sector == STOA_NONE) return (figure){0};
    const stoa_orientation *facing = stoa_read(now->tick, entity, stoa_orientation);
    const stoa_body *body = stoa_read(now->tick, entity, stoa_body);
    const stoa_health *health = stoa_read(now->tick, entity, stoa_health);
    return (figure){.entity = entity,
                    .place = {position->at, position->sector},
                    .radius = body ? body->radius : 0,
                    .height = body ? body->height : BODILESS_HEIGHT,
                    .yaw = facing ? facing->yaw : 0,
                    .alive = health && health->points > 0};
}

double distance_between(const figure *a, const figure *b) {
    double x = b->place.position.x - a->place.position.x;
    double y = b->place.position.y - a->place.position.y;
    return sqrt(x * x + y * y);
}

float bearing(const figure *from, const figure *to) {
    return (float)stoa_atan2(to->place.position.y - from->place.position.y,
                             to->place.position.x - from->place.position.x);
}

stoa_place raised(stoa_place place, float height) {
    place.position.z += height;
    return place;
}

bool sees(const scene *now, const figure *looker, const figure *target) {
    return looker->entity.bits && target->entity.bits &&
           stoa_sees(now->space, raised(looker->place, looker->height * EYE_LEVEL), target->place,
                     target->height);
}

bool can_strike(const scene *now, const figure *striker, const figure *target) {
    float above = target->place.position.z - striker->place.position.z;
    double reach = fmax(ARMS_REACH, striker->radius + 4.0) + target->radius;
    return distance_between(striker, target) < reach && above <= striker->height &&
           -above <= target->height && sees(now, striker, target);
}

stoa_place place_beside(const scene *now, stoa_place from, stoa_vec3 way) {
    stoa_hit hit = stoa_trace(now->space, from, way);
    if (hit.kind == STOA_HIT_NOTHING) return hit.place;
    float share = (float)hit.share * 0.9f;
    return stoa_trace(now->space, from, (stoa_vec3){way.x * share, way.y * share, way.z * share})
        .place;
}

stoa_vec3 way_of(float yaw, float slope, float length) {
    return (stoa_vec3){(float)(length * stoa_cos(yaw)), (float)(length * stoa_sin(yaw)),
                       length * slope};
}

float wobble(stoa_random *random, float limit) {
    float one = stoa_random_between(random, 0, limit);
    return one - stoa_random_between(random, 0, limit);
}

bool happens(stoa_random *random, float chance) {
    return stoa_random_between(random, 0, 1) < chance;
}

static bool overlaps(const scene *now, const stoa_crowd_member *other, stoa_place place,
                     float radius, float height) {
    stoa_vec3 at = place.position, there = other->place.position;
    double x = there.x - at.x, y = there.y - at.y, within = radius + other->radius;
    return x * x + y * y < within * within && there.z < at.z + height &&
           at.z < there.z + other->height &&
           stoa_share_space(now->space.level, place, other->place);
}

bool has_room(scene *now, stoa_place place, float radius, float height) {
    stoa_vec3 at = place.position;
    if (place.sector >= stoa_level_sector_count(now->space.level) ||
        stoa_ceiling_at(now->space, place.sector, at.x, at.y) -
                stoa_floor_at(now->space, place.sector, at.x, at.y) <
            height)
        return false;
    stoa_crowd_search search = stoa_crowd_near(scene_crowd(now), at, radius);
    for (const stoa_crowd_member *other; (other = stoa_crowd_next(&search));)
        if (overlaps(now, other, place, radius, height)) return false;
    return true;
}

void stomp(scene *now, stoa_entity stomper, stoa_place place, float radius, float height) {
    stoa_crowd_search search = stoa_crowd_near(scene_crowd(now), place.position, radius);
    for (const stoa_crowd_member *other; (other = stoa_crowd_next(&search));)
        if (!stoa_same_entity(other->entity, stomper) &&
            overlaps(now, other, place, radius, height))
            stoa_emit(now->tick, stoa_damage, .to = other->entity, .from = stomper,
                      .points = STOMP_DAMAGE, .unstoppable = true);
}
