// A body in mid-move, and the parts of a move that sliding and stepping share.
#pragma once

#include "surroundings.h"

#include <stoa/movement.h>
#include <stoa/trig.h>

#include <math.h>

// Rounding a position to floats can sink a body into a wall a little on every tick. A contact
// pushes it back out by at most this, which is more than the rounding and too little to see.
#define MAX_PUSH (1.0 / 32)

// A mover whose address is given to no function stays in registers. In memory, it is written by the
// field and read by the struct, and each such read stalls.
#define INLINE static inline __attribute__((always_inline))

typedef struct mover {
    stoa_space space;
    company around; // Its broad phase is NULL for a body that meets no others.
    const stoa_body *body;
    bool on_ground;
    stoa_place place;
    plan_vector velocity;
    double climb_rate; // The velocity's z.
    stoa_move_result result;
} mover;

static inline plan_vector turned(plan_vector v, float degrees) {
    if (degrees == 0) return v;
    double cosine = stoa_cos(degrees), sine = stoa_sin(degrees);
    return (plan_vector){v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

static inline stoa_vec3 shifted(stoa_vec3 point, plan_vector move) {
    return (stoa_vec3){(float)(point.x + move.x), (float)(point.y + move.y), point.z};
}

static inline bool is_inside(stoa_space space, stoa_place place) {
    return place.sector < stoa_level_sector_count(space.level) &&
           stoa_sector_contains(space, place.sector,
                                (stoa_vec2){place.position.x, place.position.y});
}

static inline uint32_t find_sector(stoa_space space, const stoa_body *body, stoa_place place) {
    if (is_inside(space, place)) return place.sector;
    place.position.z += body->height / 2;
    return stoa_space_sector_at(space, place.position);
}

// It has yet to find its sector.
static inline mover begin_move(stoa_space space, company around, const stoa_body *body,
                               const stoa_position *position) {
    return (mover){.space = space,
                   .around = body->solid && !body->ghost ? around : (company){0},
                   .body = body,
                   .on_ground = body->on_ground,
                   .place = {position->at, position->sector},
                   .result.wall = STOA_NONE};
}

static inline void set_velocity(mover *mover, stoa_vec3 velocity) {
    if (!isfinite(velocity.x + velocity.y + velocity.z)) velocity = (stoa_vec3){0};
    mover->velocity = (plan_vector){velocity.x, velocity.y};
    mover->climb_rate = velocity.z;
}

// Carries the centre through openings and portals. Refuses to end outside the sector reached, which
// can happen where a map's lines cross or a portal's far end is rounded. `is_clear` is a survey's.
INLINE bool advance(mover *mover, plan_vector move, bool is_clear, float *turn) {
    stoa_place end = {shifted(mover->place.position, move), mover->place.sector};
    *turn = 0;
    if (!is_clear) {
        end = stoa_follow(mover->space, mover->place, end.position, turn);
        if (!is_inside(mover->space, end)) return false;
        mover->velocity = turned(mover->velocity, *turn);
        mover->result.turn += *turn;
    }
    mover->place = end;
    return true;
}

INLINE contact first_contact(mover *mover, const stoa__survey *walls, plan_vector move) {
    contact met = {.share = 1};
    if (walls->obstacle_count || walls->is_wedge) met = stoa__first_contact(walls, move);
    if (mover->around.broad_phase)
        stoa__meet_bodies(mover->space, mover->around, mover->body, mover->place, move, &met);
    if (met.wall) mover->result.wall = (uint32_t)(met.wall - stoa_level_walls(mover->space.level));
    if (met.body.bits) mover->result.met = met.body;
    return met;
}

INLINE footing footing_of(const mover *mover, bool may_reach_openings) {
    if (may_reach_openings) return stoa__footing(mover->space, mover->body, mover->place);
    clearance room = heights_of(mover->space, mover->body, mover->place);
    return (footing){room, room.floor};
}

// Whether a step up would put its head into a body that is over it.
INLINE bool climbs_into_body(const mover *mover, double floor) {
    if (!mover->around.broad_phase || floor <= mover->place.position.z) return false;
    clearance among = {floor, INFINITY};
    stoa__rest_on_bodies(mover->space, mover->around, mover->body, mover->place, &among);
    return among.ceiling < floor + mover->body->height - PERCH_SLACK;
}

// Openings that each have room for a body may leave none together, as a step up under a beam does.
// One that is squeezed already may still move, to get out.
INLINE bool is_squeezed(const mover *mover, clearance room, stoa_place from) {
    if (climbs_into_body(mover, room.floor)) return true;
    double gap = room.ceiling - room.floor;
    if (gap >= mover->body->height - MAX_SQUEEZE || mover->body->ghost || from.sector == STOA_NONE)
        return false;
    clearance before = stoa__footing(mover->space, mover->body, from).room;
    return before.ceiling - from.position.z >= mover->body->height - MAX_SQUEEZE;
}

// A body belongs to the layer that holds its middle, so that the walls of the one below are no
// higher than a step when it comes to climb out.
INLINE void change_layer(mover *mover) {
    const stoa_body *body = mover->body;
    stoa_place middle = mover->place;
    middle.position.z += (float)greater(body->height / 2, lesser(body->step, body->height));
    stoa_place reached = stoa_through_planes(mover->space, middle);
    reached.position.z = mover->place.position.z + (reached.position.z - middle.position.z);
    mover->place = reached;
}

// A floor that rises or falls by no more than `gentle` carries a standing body smoothly.
INLINE void settle(mover *mover, clearance room, double seconds, double gentle) {
    stoa_entity perch = {0};
    if (mover->around.broad_phase)
        perch = stoa__rest_on_bodies(mover->space, mover->around, mover->body, mover->place, &room);
    double feet = mover->place.position.z, z = feet + mover->climb_rate * seconds;
    if (z + mover->body->height > room.ceiling) {
        z = room.ceiling - mover->body->height;
        mover->result.blocked |= mover->climb_rate > 0;
        mover->climb_rate = lesser(mover->climb_rate, 0);
    }
    bool clings = mover->on_ground && mover->body->gravity > 0 && mover->climb_rate <= 0;
    mover->on_ground = z <= room.floor + (clings ? gentle : 0);
    mover->result.perched = mover->on_ground && perch.bits;
    if (mover->result.perched && mover->climb_rate < 0) mover->result.met = perch;
    if (mover->on_ground) {
        z = room.floor;
        if (z - feet > gentle) mover->result.climbed += (float)(z - feet);
        mover->result.blocked |= mover->climb_rate < 0;
        mover->climb_rate = 0;
    }
    mover->place.position.z = (float)z;
    if (mover->place.sector != STOA_NONE && is_stacked(mover->space, mover->place.sector))
        change_layer(mover);
}
