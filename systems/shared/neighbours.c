// The other bodies around a body, and what they mean for it.
#include "surroundings.h"

#include <stoa/nearby.h>

#include <math.h>

static bool matters(const stoa_nearby *search, stoa_space space, company around, stoa_place place,
                    const stoa_broad_phase_body *other) {
    return !stoa_same_entity(other->entity, around.self) &&
           stoa_nearby_shares_space(search, space, place, other);
}

void stoa__meet_bodies(stoa_space space, company around, const stoa_body *body, stoa_place place,
                       plan_vector move, contact *first) {
    stoa_vec3 at = place.position;
    stoa_nearby search;
    stoa_nearby_begin(&search, space.level, around.broad_phase, place,
                      body->radius + (float)sqrt(dot(move, move)));
    for (const stoa_broad_phase_body *other; (other = stoa_nearby_next(&search));) {
        stoa_vec3 there = other->place.position;
        if (!is_level_with(at.z, body->height, other)) continue;
        plan_vector away = {(double)at.x - there.x, (double)at.y - there.y};
        contact met = stoa__sweep_circle(away, body->radius + other->radius, move);
        bool is_first = met.share < first->share ||
                        (met.share == first->share && other->entity.bits < first->body.bits);
        if (!is_first || !matters(&search, space, around, place, other)) continue;
        met.body = other->entity;
        *first = met;
    }
}

stoa_entity stoa__rest_on_bodies(stoa_space space, company around, const stoa_body *body,
                                 stoa_place place, clearance *room) {
    stoa_vec3 at = place.position;
    stoa_entity perch = {0};
    stoa_nearby search;
    stoa_nearby_begin(&search, space.level, around.broad_phase, place, body->radius);
    for (const stoa_broad_phase_body *other; (other = stoa_nearby_next(&search));) {
        stoa_vec3 there = other->place.position;
        float top = there.z + other->height;
        double within = body->radius + other->radius;
        bool below = top <= at.z + PERCH_SLACK && top > room->floor;
        bool above = there.z >= at.z + body->height - PERCH_SLACK && there.z < room->ceiling;
        plan_vector away = {(double)at.x - there.x, (double)at.y - there.y};
        if (!(below || above) || dot(away, away) >= within * within ||
            !matters(&search, space, around, place, other))
            continue;
        if (below) perch = other->entity;
        if (below) room->floor = top;
        if (above) room->ceiling = there.z;
    }
    return perch;
}
