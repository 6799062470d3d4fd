// The walls around a body, and what they mean for it.
#pragma once

#include <stoa/components/body.h>
#include <stoa/space.h>

// Doubles, because a float cannot tell a graze from a miss along a wall 30,000 units long.
typedef struct plan_vector {
    double x, y;
} plan_vector;

// What a moving circle meets first.
typedef struct contact {
    double share;       // Of the move that can be made; 1 if nothing is in the way.
    plan_vector normal; // Of unit length, pointing at the body.
    double overlap;     // How far the circle was already into it.
} contact;

// The heights between which a body is held.
typedef struct clearance {
    double floor, ceiling;
} clearance;

contact stoa__first_contact(stoa_space space, const stoa_body *body, stoa_place place,
                            plan_vector move);

// The highest floor and the lowest ceiling that the body's circle reaches over.
clearance stoa__clearance(stoa_space space, const stoa_body *body, stoa_place place);

static inline double dot(plan_vector a, plan_vector b) {
    return a.x * b.x + a.y * b.y;
}

// a + scale * b
static inline plan_vector add_scaled(plan_vector a, double scale, plan_vector b) {
    return (plan_vector){a.x + scale * b.x, a.y + scale * b.y};
}
