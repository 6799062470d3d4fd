// Where a moving circle first meets the walls of a survey.
#include "barriers.h"
#include "probe.h"

#include <math.h>

// A move that closes on a surface by less than this share of its length is sliding along it.
#define GRAZE 1e-9

#define NO_CONTACT ((contact){.share = 1})

static bool approaches(plan_vector move, plan_vector normal) {
    return dot(move, normal) < -GRAZE * (fabs(move.x) + fabs(move.y));
}

contact stoa__sweep_circle(plan_vector away, double radius, plan_vector move) {
    double distance = sqrt(dot(away, away));
    if (distance == 0) return NO_CONTACT;
    plan_vector normal = {away.x / distance, away.y / distance};
    if (!approaches(move, normal)) return NO_CONTACT;
    if (distance <= radius) return (contact){.normal = normal, .overlap = radius - distance};
    double closing = -dot(away, move), speed_squared = dot(move, move);
    double spare = closing * closing - speed_squared * (distance * distance - radius * radius);
    if (spare <= 0) return NO_CONTACT;
    double share = (closing - sqrt(spare)) / speed_squared;
    away = add_scaled(away, share, move);
    return share < 1 ? (contact){.share = share, .normal = {away.x / radius, away.y / radius}}
                     : NO_CONTACT;
}

// A wall stops only what is in front of it, so a body that begins in one can always step out.
static contact sweep_wall(plan_vector centre, double radius, plan_vector move,
                          const stoa_wall *wall) {
    plan_vector start = {wall->start.x, wall->start.y};
    plan_vector run = {wall->end.x - start.x, wall->end.y - start.y};
    double length = sqrt(dot(run, run));
    plan_vector normal = {run.y / length, -run.x / length};
    plan_vector offset = add_scaled(centre, -1, start);
    double distance = dot(offset, normal), gap = distance - radius;
    if (distance < -SLACK) return NO_CONTACT;
    if (approaches(move, normal)) {
        double share = greater(gap, 0) / -dot(move, normal);
        double along = dot(add_scaled(offset, share, move), run);
        if (along >= 0 && along <= dot(run, run))
            return (contact){.share = share, .normal = normal, .overlap = greater(-gap, 0)};
    }
    contact one = stoa__sweep_circle(offset, radius, move);
    contact other =
        stoa__sweep_circle(add_scaled(centre, -1, add_scaled(start, 1, run)), radius, move);
    return other.share < one.share ? other : one;
}

static contact sweep_barrier(plan_vector centre, double radius, plan_vector move,
                             stoa_barrier barrier) {
    contact first = NO_CONTACT;
    for (uint32_t i = 0; i < 4; i++) {
        stoa_wall side = {.start = stoa_barrier_corner(&barrier, i),
                          .end = stoa_barrier_corner(&barrier, (i + 1) % 4)};
        if (side.start.x == side.end.x && side.start.y == side.end.y) continue;
        contact met = sweep_wall(centre, radius, move, &side);
        if (met.share < first.share) first = met;
    }
    return first;
}

// Where a sloping floor and ceiling close in, the line on which the body just fits is a wall.
static contact sweep_wedge(const stoa__survey *survey, plan_vector move) {
    stoa_place place = survey->place;
    plan_vector from = {place.position.x, place.position.y};
    stoa_storey ahead = storey_of(survey->space, survey->body, place.sector, from, place.position.z,
                                  add_scaled(from, 1, move));
    stoa_vec2 floor = slope_of(survey->space, ahead.floor.plane),
              ceiling = slope_of(survey->space, ahead.ceiling.plane);
    plan_vector widening = {(double)ceiling.x - floor.x, (double)ceiling.y - floor.y};
    if (!approaches(move, widening)) return NO_CONTACT;
    double spare =
        ahead.ceiling.height - ahead.floor.height - dot(move, widening) - survey->body->height;
    double steepness = sqrt(dot(widening, widening));
    return (contact){.share = greater(spare, 0) / -dot(move, widening),
                     .normal = {widening.x / steepness, widening.y / steepness},
                     .overlap = greater(-spare, 0) / steepness};
}

contact stoa__first_contact(const stoa__survey *survey, plan_vector move) {
    if (survey->obstacle_count == STOA__MAX_OBSTACLES) return (contact){0};
    contact first = NO_CONTACT;
    const stoa_wall *walls = stoa_level_walls(survey->space.level);
    for (uint32_t i = 0; i < survey->obstacle_count; i++) {
        uint32_t index = survey->obstacles[i].wall;
        stoa_wall posed;
        probe probe = probe_through(survey, survey->obstacles[i].link);
        plan_vector way = turn(&probe.link, move);
        contact met = index & IS_BARRIER
                          ? sweep_barrier(probe.centre, survey->radius, way,
                                          stoa_space_barrier(survey->space, index ^ IS_BARRIER))
                          : sweep_wall(probe.centre, survey->radius, way,
                                       stoa_pose_wall(survey->space, walls, index, &posed));
        if (met.share >= first.share) continue;
        stoa_link back = stoa_link_inverse(&probe.link);
        first = (contact){.share = met.share,
                          .normal = turn(&back, met.normal),
                          .overlap = met.overlap,
                          .wall = index & IS_BARRIER ? NULL : &walls[index]};
    }
    if (!survey->is_wedge) return first;
    contact wedge = sweep_wedge(survey, move);
    return wedge.share < first.share ? wedge : first;
}
