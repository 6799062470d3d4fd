// The walls around a body, and what they mean for it.
#pragma once

#include <stoa/broad_phase.h>
#include <stoa/internal/survey.h>
#include <stoa/storeys.h>

// Map units by which bodies may overlap in height and still count as one upon the other.
#define PERCH_SLACK 0.5f

// Map units of rounding, which must not decide whether a body fits.
#define SLACK (1.0 / 64)

// Map units by which a gap may be too low, where slopes are measured at different points.
#define MAX_SQUEEZE 0.5

// Doubles, because a float cannot tell a graze from a miss along a wall 30,000 units long.
typedef struct plan_vector {
    double x, y;
} plan_vector;

// What a moving circle meets first.
typedef struct contact {
    double share;          // Of the move that can be made; 1 if nothing is in the way.
    plan_vector normal;    // Of unit length, pointing at the body.
    double overlap;        // How far the circle was already into it.
    const stoa_wall *wall; // What it is, if it is a wall
    stoa_entity body;      // or a body.
} contact;

// The heights between which a body is held.
typedef struct clearance {
    double floor, ceiling;
} clearance;

// The bodies that one body moves among.
typedef struct company {
    const stoa_broad_phase *broad_phase;
    stoa_entity self;
} company;

// Where a point that is `away` from the centre of a circle, and moves, meets that circle.
contact stoa__sweep_circle(plan_vector away, double radius, plan_vector move);

// For moves of up to `distance`. The survey keeps the pointer to the body.
void stoa__survey_walls(stoa__survey *survey, stoa_space space, const stoa_body *body,
                        const stoa_place *place, double distance);

// What a body's circle reaches over.
typedef struct footing {
    clearance room; // The highest floor and the lowest ceiling.
    double lowest_floor;
} footing;

footing stoa__footing(stoa_space space, const stoa_body *body, stoa_place place);

contact stoa__first_contact(const stoa__survey *survey, plan_vector move);

// Replaces *first if the body meets another sooner.
void stoa__meet_bodies(stoa_space space, company around, const stoa_body *body, stoa_place place,
                       plan_vector move, contact *first);

// Narrows *room by the bodies below and above. Returns the one that is now its floor, or none.
stoa_entity stoa__rest_on_bodies(stoa_space space, company around, const stoa_body *body,
                                 stoa_place place, clearance *room);

static inline double dot(plan_vector a, plan_vector b) {
    return a.x * b.x + a.y * b.y;
}

// a + scale * b
static inline plan_vector add_scaled(plan_vector a, double scale, plan_vector b) {
    return (plan_vector){a.x + scale * b.x, a.y + scale * b.y};
}

// fmin and fmax are calls, for the sake of NaN.
static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

static inline bool is_stacked(stoa_space space, uint32_t sector) {
    return stoa_is_stacked(&stoa_level_sectors(space.level)[sector]);
}

// The storey of a body that stands at `point`, with its heights at `there`. A slab that it could
// step onto is its floor.
static inline stoa_storey storey_of(stoa_space space, const stoa_body *body, uint32_t sector,
                                    plan_vector point, double feet, plan_vector there) {
    stoa_vec3 knee = {(float)point.x, (float)point.y, (float)(feet + body->step + SLACK)};
    return stoa_storey_near(space, (stoa_place){knee, sector}, STOA_SLAB_PASSABLE, there.x,
                            there.y);
}

static inline clearance heights_at(stoa_space space, const stoa_body *body, uint32_t sector,
                                   plan_vector point, double feet, plan_vector there) {
    if (!is_stacked(space, sector))
        return (clearance){stoa_floor_at(space, sector, there.x, there.y),
                           stoa_ceiling_at(space, sector, there.x, there.y)};
    stoa_storey storey = storey_of(space, body, sector, point, feet, there);
    return (clearance){storey.floor.height, storey.ceiling.height};
}

static inline clearance heights_of(stoa_space space, const stoa_body *body, stoa_place place) {
    plan_vector point = {place.position.x, place.position.y};
    return heights_at(space, body, place.sector, point, place.position.z, point);
}

static inline stoa_vec2 slope_of(stoa_space space, stoa_plane_id id) {
    const stoa_sector *sector = &stoa_level_sectors(space.level)[id.sector];
    const stoa_plane *plane = id.ceiling ? &sector->ceiling : &sector->floor;
    return sector->group ? stoa_space_plane(space, id.sector, id.ceiling, plane).slope
                         : plane->slope;
}

// Otherwise it is above or below a body that stands at z.
static inline bool is_level_with(float z, float height, const stoa_broad_phase_body *other) {
    float there = other->place.position.z;
    return there + other->height > z + PERCH_SLACK && there < z + height - PERCH_SLACK;
}
