// A move is cut into strides. Each is swept across the plan at one height, and then the body
// settles between the floor and the ceiling that it has come to.
#include "medium.h"
#include "mover.h"

#include <stoa/ray.h>

// Map units. A stride climbs one step, so it must be no longer than the treads of real stairs.
#define STRIDE 8.0

// Map units a second at which a floor may sink under a body and still carry it, as a lift does.
#define CLING_SPEED 160.0

// Map units a second at which a body must meet a wall to bounce off it.
#define BOUNCE_SPEED 140.0

enum {
    MAX_SLIDES = 4
};

static plan_vector slide_along(plan_vector v, plan_vector normal) {
    return add_scaled(v, -lesser(dot(v, normal), 0), normal);
}

// The part of a tick that a stride takes, as shares of it.
typedef struct tick_part {
    double from, to;
} tick_part;

// On ice, one that meets a wall more head-on than sideways comes off it. As in Boom, its speed is
// then half of what it had yet to go in that tick, which is `left` of the whole.
static bool bounce(mover *mover, plan_vector normal, double left, plan_vector *move) {
    plan_vector v = mover->velocity;
    double closing = dot(v, normal), speed_squared = dot(v, v);
    if (!mover->on_ground || closing >= 0 || 2 * closing * closing <= speed_squared ||
        sqrt(speed_squared) * left <= BOUNCE_SPEED)
        return false;
    mover->velocity = add_scaled((plan_vector){0}, left / 2, add_scaled(v, -2 * closing, normal));
    *move = add_scaled((plan_vector){0}, 0.5, add_scaled(*move, -2 * dot(*move, normal), normal));
    return true;
}

// Returns whether the body may now reach over an opening.
static bool slide(mover *mover, plan_vector move, tick_part part) {
    plan_vector previous_normal = {0};
    bool may_reach_openings = true;
    for (int slides = 0; slides < MAX_SLIDES && dot(move, move) > 0; slides++) {
        stoa__survey walls;
        stoa__survey_walls(&walls, mover->space, mover->body, &mover->place, sqrt(dot(move, move)));
        may_reach_openings = walls.has_openings || !walls.is_clear;
        contact met = first_contact(mover, &walls, move);
        float turn;
        plan_vector free = add_scaled((plan_vector){0}, met.share, move);
        if (!advance(mover, free, walls.is_clear, &turn) || met.share == 1) break;
        mover->result.blocked = true;
        plan_vector normal = turned(met.normal, turn);
        move = turned(add_scaled(move, -1, free), turn);
        part.from += met.share * (part.to - part.from);
        if (!(mover->body->added_friction < 0 && met.wall &&
              bounce(mover, normal, 1 - part.from, &move))) {
            move = slide_along(move, normal);
            mover->velocity = slide_along(mover->velocity, normal);
        }
        if (dot(move, turned(previous_normal, turn)) < -1e-6) { // Wedged in a corner.
            mover->velocity = (plan_vector){0};
            break;
        }
        move = add_scaled(move, lesser(met.overlap, MAX_PUSH), normal);
        previous_normal = normal;
    }
    return may_reach_openings;
}

static bool meets_solid_wall(stoa_space space, stoa_place from, plan_vector move) {
    stoa_ray ray =
        stoa_ray_begin(space, from.sector, from.position.x, from.position.y, move.x, move.y);
    while (stoa_ray_next_wall(&ray) && ray.t <= 1 && ray.links < MAX_SLIDES) {
        if (stoa_level_walls(space.level)[ray.wall].behind == STOA_NONE) return true;
        stoa_ray_pass(&ray);
    }
    return false;
}

// Goes through walls, but still by portals.
static void drift(mover *mover, plan_vector move) {
    float turn;
    if (mover->place.sector != STOA_NONE && !meets_solid_wall(mover->space, mover->place, move) &&
        advance(mover, move, false, &turn))
        return;
    mover->place.position = shifted(mover->place.position, move);
    mover->place.sector = find_sector(mover->space, mover->body, mover->place);
}

static stoa_bound floor_near(const mover *mover, stoa_place place, stoa_vec3 there) {
    stoa_vec3 at = place.position;
    return storey_of(mover->space, mover->body, place.sector, (plan_vector){at.x, at.y}, at.z,
                     (plan_vector){there.x, there.y})
        .floor;
}

static double steepness(const mover *mover) {
    if (mover->place.sector == STOA_NONE) return 0;
    stoa_plane_id floor = {.sector = mover->place.sector};
    if (is_stacked(mover->space, floor.sector))
        floor = floor_near(mover, mover->place, mover->place.position).plane;
    stoa_vec2 slope = slope_of(mover->space, floor);
    return fabs((double)slope.x) + fabs((double)slope.y);
}

// A steep slab may rise by more than a step in one stride, and must not then pass for a ceiling.
static void stay_on_slab(mover *mover, stoa_place from) {
    if (from.sector != mover->place.sector || from.sector == STOA_NONE ||
        !is_stacked(mover->space, from.sector))
        return;
    float *feet = &mover->place.position.z;
    stoa_bound floor = floor_near(mover, from, mover->place.position);
    if (floor.slab != STOA_NONE && floor.height > *feet + mover->body->step)
        *feet = (float)floor.height;
}

static void take_stride(mover *mover, double duration, float tick_seconds, tick_part part) {
    plan_vector move = add_scaled((plan_vector){0}, duration, mover->velocity);
    double slope_before = steepness(mover);
    stoa_place from = mover->place;
    float turn_before = mover->result.turn;
    bool may_reach_openings = !mover->body->ghost;
    if (mover->body->ghost || mover->place.sector == STOA_NONE)
        drift(mover, move);
    else
        may_reach_openings = slide(mover, move, part);
    stay_on_slab(mover, from);
    double slope_drop = greater(slope_before, steepness(mover)) * sqrt(dot(move, move));
    clearance room = mover->place.sector == STOA_NONE
                         ? (clearance){mover->place.position.z, INFINITY}
                         : footing_of(mover, may_reach_openings).room;
    if (is_squeezed(mover, room, from)) {
        mover->place = from;
        mover->velocity = (plan_vector){0};
        mover->result.turn = turn_before;
        mover->result.blocked = true;
        room = footing_of(mover, true).room;
        // It may just touch the ledge that it has no room to climb.
        if (room.ceiling - room.floor < mover->body->height - MAX_SQUEEZE ||
            climbs_into_body(mover, room.floor))
            room.floor = greater(lesser(room.floor, from.position.z),
                                 heights_of(mover->space, mover->body, from).floor);
    }
    settle(mover, room, duration, CLING_SPEED * tick_seconds + slope_drop);
}

stoa_move_result stoa_move_body(stoa_space space, stoa_body *body, stoa_position *position,
                                stoa_velocity *velocity, float seconds) {
    return stoa_move_among_bodies(space, NULL, (stoa_entity){0}, body, position, velocity, seconds);
}

stoa_move_result stoa_move_among_bodies(stoa_space space, const stoa_broad_phase *broad_phase,
                                        stoa_entity self, stoa_body *body, stoa_position *position,
                                        stoa_velocity *velocity, float seconds) {
    mover mover = begin_move(space, (company){broad_phase, self}, body, position);
    mover.place.sector = find_sector(space, body, mover.place);
    set_velocity(&mover, velocity->linear);
    double distance = sqrt(dot(mover.velocity, mover.velocity)) * seconds;
    double duration = distance > STOA_MAX_MOVE ? seconds * STOA_MAX_MOVE / distance : seconds;
    int strides = (int)(lesser(distance, STOA_MAX_MOVE) / STRIDE) + 1;
    for (int i = 0; i < strides; i++)
        take_stride(&mover, duration / strides, seconds,
                    (tick_part){(double)i / strides, (double)(i + 1) / strides});
    body->on_ground = mover.on_ground;
    note_medium(space, body, mover.place);
    *position = (stoa_position){mover.place.position, mover.place.sector};
    velocity->linear =
        (stoa_vec3){(float)mover.velocity.x, (float)mover.velocity.y, (float)mover.climb_rate};
    return mover.result;
}
