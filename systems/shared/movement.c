// A move is cut into strides. Each is swept across the plan at one height, and then the body
// settles between the floor and the ceiling that it has come to.
#include "surroundings.h"

#include <stoa/movement.h>
#include <stoa/ray.h>
#include <stoa/trig.h>

#include <math.h>

// Map units. A stride climbs one step, so it must be no longer than the treads of real stairs.
#define STRIDE 8.0

// Rounding a position to floats can sink a body into a wall a little on every tick. A contact
// pushes it back out by at most this, which is more than the rounding and too little to see.
#define MAX_PUSH (1.0 / 32)

// A smaller circle could be rounded through a wall.
#define MIN_RADIUS 0.125f

// Map units a second at which a floor may sink under a body and still carry it, as a lift does.
#define CLING_SPEED 160.0

enum {
    MAX_SLIDES = 4
};

typedef struct mover {
    stoa_space space;
    company around; // Its broad phase is NULL for a body that meets no others.
    stoa_body body;
    stoa_place place;
    plan_vector velocity;
    double climb_rate; // The velocity's z.
    stoa_move_result result;
} mover;

static plan_vector turned(plan_vector v, float degrees) {
    if (degrees == 0) return v;
    double cosine = stoa_cos(degrees), sine = stoa_sin(degrees);
    return (plan_vector){v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

static plan_vector slide_along(plan_vector v, plan_vector normal) {
    return add_scaled(v, -fmin(dot(v, normal), 0), normal);
}

static stoa_vec3 shifted(stoa_vec3 point, plan_vector move) {
    return (stoa_vec3){(float)(point.x + move.x), (float)(point.y + move.y), point.z};
}

static bool is_inside(const stoa_level *level, stoa_place place) {
    return place.sector < stoa_level_sector_count(level) &&
           stoa_sector_contains(level, place.sector,
                                (stoa_vec2){place.position.x, place.position.y});
}

static void find_sector(mover *mover) {
    if (is_inside(mover->space.level, mover->place)) return;
    stoa_vec3 waist = mover->place.position;
    waist.z += mover->body.height / 2;
    mover->place.sector = stoa_space_sector_at(mover->space, waist);
}

// Carries the centre through openings and portals. Refuses to end outside the sector reached, which
// can happen where a map's lines cross or a portal's far end is rounded.
static bool advance(mover *mover, plan_vector move, float *turn) {
    const stoa_level *level = mover->space.level;
    stoa_vec3 target = shifted(mover->place.position, move);
    stoa_place end = stoa_level_follow(level, mover->place, target, turn);
    if (!is_inside(level, end)) return false;
    mover->place = end;
    mover->velocity = turned(mover->velocity, *turn);
    mover->result.turn += *turn;
    return true;
}

static contact first_contact(mover *mover, plan_vector move) {
    contact met = stoa__first_contact(mover->space, &mover->body, mover->place, move);
    if (mover->around.broad_phase)
        stoa__meet_bodies(mover->space.level, &mover->around, &mover->body, mover->place, move,
                          &met);
    if (met.wall) mover->result.wall = (uint32_t)(met.wall - stoa_level_walls(mover->space.level));
    if (met.body.bits) mover->result.met = met.body;
    return met;
}

static void slide(mover *mover, plan_vector move) {
    plan_vector previous_normal = {0};
    for (int slides = 0; slides < MAX_SLIDES && dot(move, move) > 0; slides++) {
        contact met = first_contact(mover, move);
        float turn;
        plan_vector free = add_scaled((plan_vector){0}, met.share, move);
        if (!advance(mover, free, &turn) || met.share == 1) return;
        mover->result.blocked = true;
        plan_vector normal = turned(met.normal, turn);
        move = slide_along(turned(add_scaled(move, -1, free), turn), normal);
        mover->velocity = slide_along(mover->velocity, normal);
        if (dot(move, turned(previous_normal, turn)) < -1e-6) { // Wedged in a corner.
            mover->velocity = (plan_vector){0};
            return;
        }
        move = add_scaled(move, fmin(met.overlap, MAX_PUSH), normal);
        previous_normal = normal;
    }
}

static bool meets_solid_wall(const stoa_level *level, stoa_place from, plan_vector move) {
    stoa_ray ray =
        stoa_ray_begin(level, from.sector, from.position.x, from.position.y, move.x, move.y);
    while (stoa_ray_next_wall(&ray) && ray.t <= 1 && ray.links < MAX_SLIDES) {
        if (stoa_level_walls(level)[ray.wall].behind == STOA_NONE) return true;
        stoa_ray_pass(&ray);
    }
    return false;
}

// Goes through walls, but still by portals.
static void drift(mover *mover, plan_vector move) {
    float turn;
    if (mover->place.sector != STOA_NONE &&
        !meets_solid_wall(mover->space.level, mover->place, move) && advance(mover, move, &turn))
        return;
    mover->place.position = shifted(mover->place.position, move);
    find_sector(mover);
}

static double steepness(const mover *mover) {
    if (mover->place.sector == STOA_NONE) return 0;
    stoa_vec2 slope = stoa_level_sectors(mover->space.level)[mover->place.sector].floor.slope;
    return fabs((double)slope.x) + fabs((double)slope.y);
}

static clearance room_at(const mover *mover) {
    stoa_vec3 at = mover->place.position;
    if (mover->place.sector == STOA_NONE) return (clearance){at.z, INFINITY};
    if (!mover->body.ghost) return stoa__clearance(mover->space, &mover->body, mover->place);
    return (clearance){stoa_floor_at(mover->space, mover->place.sector, at.x, at.y),
                       stoa_ceiling_at(mover->space, mover->place.sector, at.x, at.y)};
}

// A floor that rises or falls by no more than `gentle` carries a standing body smoothly.
static void settle(mover *mover, double seconds, double gentle) {
    clearance room = room_at(mover);
    stoa_entity perch = {0};
    if (mover->around.broad_phase)
        perch = stoa__rest_on_bodies(mover->space.level, &mover->around, &mover->body, mover->place,
                                     &room);
    double feet = mover->place.position.z, z = feet + mover->climb_rate * seconds;
    if (z + mover->body.height > room.ceiling) {
        z = room.ceiling - mover->body.height;
        mover->result.blocked |= mover->climb_rate > 0;
        mover->climb_rate = fmin(mover->climb_rate, 0);
    }
    bool clings = mover->body.on_ground && mover->body.gravity > 0 && mover->climb_rate <= 0;
    mover->body.on_ground = z <= room.floor + (clings ? gentle : 0);
    mover->result.perched = mover->body.on_ground && perch.bits;
    if (mover->result.perched && mover->climb_rate < 0) mover->result.met = perch;
    if (mover->body.on_ground) {
        z = room.floor;
        if (z - feet > gentle) mover->result.climbed += (float)(z - feet);
        mover->result.blocked |= mover->climb_rate < 0;
        mover->climb_rate = 0;
    }
    mover->place.position.z = (float)z;
}

static mover begin_move(stoa_space space, company around, const stoa_body *body,
                        const stoa_position *position, stoa_vec3 velocity) {
    if (!isfinite(velocity.x + velocity.y + velocity.z)) velocity = (stoa_vec3){0};
    mover mover = {
        .space = space,
        .around = body->solid && !body->ghost ? around : (company){0},
        .body = *body,
        .place = {position->at, position->sector},
        .velocity = {velocity.x, velocity.y},
        .climb_rate = velocity.z,
        .result.wall = STOA_NONE,
    };
    mover.body.radius = fmaxf(body->radius, MIN_RADIUS);
    find_sector(&mover);
    return mover;
}

static void end_move(const mover *mover, stoa_broad_phase *broad_phase, stoa_body *body,
                     stoa_position *position) {
    if (mover->around.broad_phase)
        stoa_broad_phase_move(broad_phase, mover->around.self, position->at, mover->place);
    body->on_ground = mover->body.on_ground;
    *position = (stoa_position){mover->place.position, mover->place.sector};
}

stoa_move_result stoa_move_body(stoa_space space, stoa_body *body, stoa_position *position,
                                stoa_velocity *velocity, float seconds) {
    return stoa_move_among_bodies(space, NULL, (stoa_entity){0}, body, position, velocity, seconds);
}

stoa_move_result stoa_move_among_bodies(stoa_space space, stoa_broad_phase *broad_phase,
                                        stoa_entity self, stoa_body *body, stoa_position *position,
                                        stoa_velocity *velocity, float seconds) {
    mover mover = begin_move(space, (company){broad_phase, self}, body, position, velocity->linear);
    double distance = sqrt(dot(mover.velocity, mover.velocity)) * seconds;
    double duration = distance > STOA_MAX_MOVE ? seconds * STOA_MAX_MOVE / distance : seconds;
    int strides = (int)(fmin(distance, STOA_MAX_MOVE) / STRIDE) + 1;
    for (int i = 0; i < strides; i++) {
        plan_vector move = add_scaled((plan_vector){0}, duration / strides, mover.velocity);
        double slope_before = steepness(&mover);
        if (body->ghost || mover.place.sector == STOA_NONE)
            drift(&mover, move);
        else
            slide(&mover, move);
        double slope_drop = fmax(slope_before, steepness(&mover)) * sqrt(dot(move, move));
        settle(&mover, duration / strides, CLING_SPEED * seconds + slope_drop);
    }

    end_move(&mover, broad_phase, body, position);
    velocity->linear =
        (stoa_vec3){(float)mover.velocity.x, (float)mover.velocity.y, (float)mover.climb_rate};
    return mover.result;
}

// How far the lowest floor under a body's circle is below its feet.
static double overhang(const mover *mover) {
    return mover->place.position.z - stoa__lowest_floor(mover->space, &mover->body, mover->place);
}

// One that has been knocked onto a brink may walk along it, so as not to be stuck there.
static bool nears_a_drop(const mover *before, const mover *after) {
    if (after->body.gravity <= 0) return false;
    double drop = overhang(after);
    return drop > after->body.step + MAX_PUSH &&
           (!after->body.on_ground || drop > overhang(before) + MAX_PUSH);
}

stoa_move_result stoa_try_step(stoa_space space, stoa_broad_phase *broad_phase, stoa_entity self,
                               stoa_body *body, stoa_position *position, stoa_vec3 step) {
    const mover before = begin_move(space, (company){broad_phase, self}, body, position, step);
    mover after = before;
    float turn;
    bool arrives = after.place.sector != STOA_NONE &&
                   first_contact(&after, after.velocity).share == 1 &&
                   advance(&after, after.velocity, &turn);
    if (arrives) settle(&after, 1, body->step);
    after.result.blocked = !arrives || nears_a_drop(&before, &after);
    if (after.result.blocked) return after.result;
    end_move(&after, broad_phase, body, position);
    body->resting &= !after.result.perched && (body->on_ground || body->gravity == 0);
    return after.result;
}
