// Keeps apart the bodies that one step of a wall group has moved.
#include "walls/push.h"

#include <stoa/vector_math.h>

// Map units.
#define STACKING_SLACK 0.5f    // By which bodies may overlap in height, and be one upon the other.
#define CROWDING_SLACK 0.0625f // By which they may be pressed into each other.

enum {
    CROWDING_ROUNDS = 8
};

static bool are_level(stoa_vec3 a, float a_height, stoa_vec3 b, float b_height) {
    return b.z + b_height > a.z + STACKING_SLACK && b.z < a.z + a_height - STACKING_SLACK;
}

// How much nearer two bodies have come than they may. The broad phase has `other` as it was.
static float pressure(const neighbour *thing, const stoa_broad_phase_body *other, stoa_vec3 there) {
    stoa_vec3 here = thing->fit.place.position, was = thing->place.position;
    if (!are_level(here, thing->body.height, there, other->height)) return 0;
    float gap = thing->body.radius + other->radius;
    float before = stoa_distance(stoa_xy(was), stoa_xy(other->place.position));
    // Two that began in each other may stay so, give or take their rounding.
    if (before < gap - CROWDING_SLACK &&
        are_level(was, thing->body.height, other->place.position, other->height))
        gap = before + CROWDING_SLACK * 0.75f;
    return gap - stoa_distance(stoa_xy(here), stoa_xy(there));
}

static void nudge(const push *push, neighbour *thing, stoa_vec2 by) {
    stoa__passenger passenger = passenger_of(thing);
    stoa__fit fit;
    stoa_vec2 wish = stoa_add_scaled(stoa_xy(thing->fit.place.position), by, 1);
    if (stoa__fit_body(&push->step, &passenger, wish, &fit)) thing->fit = fit;
    thing->is_crowded = true;
}

// Moves the other away, and this one by whatever the other could not. Returns whether any pressed.
static bool spread_out(push *push, neighbour *thing, bool only_looks) {
    wall_neighbours *near = push->near;
    if (!near->broad_phase) near->broad_phase = stoa_broad_phase_of(push->tick);
    float reach =
        thing->body.radius + 2 * (float)(push->step.travel + stoa__longest_push(&push->step));
    stoa_broad_phase_search search =
        stoa_broad_phase_near(near->broad_phase, thing->place.position, reach);
    bool pressed = false;
    for (const stoa_broad_phase_body *member; (member = stoa_broad_phase_next(&search));) {
        neighbour *other = stoa__neighbour_of(near, member->entity);
        if (other == thing) continue;
        stoa_place there = other && other->is_listed ? other->fit.place : member->place;
        float depth = pressure(thing, member, there.position);
        if (depth <= CROWDING_SLACK ||
            !stoa_share_space(push->group.space, thing->fit.place, there))
            continue;
        pressed = true;
        if (only_looks) break;
        stoa_vec2 apart = stoa_delta(stoa_xy(thing->fit.place.position), stoa_xy(there.position));
        if (other && other->kind == BODY) {
            if (!other->is_listed) list(push, other, false);
            nudge(push, other, stoa_with_length(apart, depth));
            depth = pressure(thing, member, other->fit.place.position);
        }
        if (depth > CROWDING_SLACK) nudge(push, thing, stoa_with_length(apart, -depth));
    }
    return pressed;
}

bool stoa__settle_crowd(push *push) {
    bool pressed = true;
    for (int round = 0; pressed && round <= CROWDING_ROUNDS; round++) {
        bool is_last = round == CROWDING_ROUNDS;
        pressed = false;
        for (neighbour *thing = push->first; thing; thing = thing->next) {
            if (!thing->is_crowded) continue;
            thing->is_crowded = false;
            if (!spread_out(push, thing, is_last)) continue;
            pressed = true;
            const stoa_health *health = stoa_read(push->tick, thing->entity, stoa_health);
            if (is_last && health) stoa__crush(push->tick, thing->entity, health, push->crush);
        }
    }
    return !pressed;
}
