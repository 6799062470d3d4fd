// Moves a wall group among the things near it, in short steps. Each step is worked out for all of
// them, and then stands whole or is taken back.
#include "walls/walls.h"

#include <stoa/private/step_smoothing.h>
#include <stoa/vector_math.h>

#include <stdlib.h>

// Map units.
#define LONGEST_STEP 4.0
#define STACKING_SLACK 0.5f    // By which bodies may overlap in height, and be one upon the other.
#define CROWDING_SLACK 0.0625f // By which they may be pressed into each other.

enum {
    MOST_STEPS = 2048, // Past this they grow longer.
    CROWDING_ROUNDS = 8,
};

typedef enum neighbour_kind {
    BODY,       // It is pushed, and may stop the walls.
    PROJECTILE, // It is pushed, or it would miss a wall that moved past it.
    FIXTURE,    // Walls go through it: a lamp, a puff of smoke or a ghost.
} neighbour_kind;

typedef struct neighbour {
    stoa_entity entity;
    neighbour_kind kind;
    stoa_body body;
    stoa_place place;
    bool has_velocity, is_passed_over;

    // While one group moves.
    bool is_listed, rides;
    struct neighbour *next;
    stoa__fit fit;   // After the step that is being tried.
    bool is_crowded; // It has moved since it was last compared with other bodies.
} neighbour;

typedef struct push {
    stoa_tick *tick;
    wall_neighbours *near;
    stoa__moving_group group;
    stoa__wall_step step;
    neighbour *first; // Of those that the move concerns.
    uint32_t crush;
    bool is_near_lines; // It keeps clear of them, and might not on this move.
} push;

static void find_in_span(stoa_tick *tick, const stoa_query *span, void *moving) {
    const stoa_position *positions = stoa_span_read(span, stoa_position);
    const stoa_body *bodies = stoa_span_read(span, stoa_body);
    for (size_t i = 0; i < span->count; i++) {
        stoa_entity entity = span->ids[i];
        if (!stoa__box_set_is_near(moving, positions[i].at, bodies ? bodies[i].radius : 0) ||
            positions[i].sector >= specials_of(tick)->sector_count ||
            stoa_read(tick, entity, stoa_parent))
            continue;
        neighbour *found = stoa_add_result(tick, sizeof *found);
        if (!found) return;
        *found = (neighbour){.entity = entity,
                             .kind = stoa_read(tick, entity, stoa_projectile) ? PROJECTILE
                                     : bodies && !bodies[i].ghost             ? BODY
                                                                              : FIXTURE,
                             .place = {positions[i].at, positions[i].sector},
                             .has_velocity = stoa_read(tick, entity, stoa_velocity),
                             .is_passed_over = stoa_read(tick, entity, stoa_passed_over)};
        if (bodies && found->kind != PROJECTILE) found->body = bodies[i];
    }
}

static int by_entity(const void *left, const void *right) {
    uint64_t a = ((const neighbour *)left)->entity.bits,
             b = ((const neighbour *)right)->entity.bits;
    return (a > b) - (a < b);
}

wall_neighbours stoa__find_neighbours(stoa_tick *tick, const stoa__box_set *moving) {
    if (!moving->count) return (wall_neighbours){0};
    stoa_results found =
        stoa_parallel_each(tick, stoa_each(tick, stoa_position, stoa_optional(stoa_body)), 0,
                           find_in_span, (void *)moving);
    wall_neighbours near = {.items = found.items, .count = found.size / sizeof(neighbour)};
    if (near.count) qsort(near.items, near.count, sizeof *near.items, by_entity);
    return near;
}

static bool has_weight(const neighbour *thing) {
    return thing->kind == BODY && thing->body.gravity > 0;
}

// It stays where it is put, and neither falls nor flies.
static bool is_fixed(const neighbour *thing) {
    return thing->kind == FIXTURE
               ? !thing->body.ghost
               : thing->kind == BODY && !has_weight(thing) && !thing->has_velocity;
}

// What flies rides only while it rests on the floor.
static bool rides(const push *push, const neighbour *thing) {
    stoa_space space = push->group.space;
    if (is_fixed(thing))
        return !thing->is_passed_over &&
               stoa__carrier_at(space, thing->place) == push->group.number;
    return thing->kind == BODY && (has_weight(thing) || thing->body.on_ground) &&
           stoa__rides(space, push->group.number, thing->place, thing->body.radius);
}

static void list(push *push, neighbour *thing, bool is_rider) {
    thing->is_listed = true;
    thing->rides = is_rider;
    thing->fit = (stoa__fit){.place = thing->place, .floor = NAN};
    thing->is_crowded = false;
    thing->next = push->first;
    push->first = thing;
}

static stoa__passenger passenger_of(const neighbour *thing) {
    return (stoa__passenger){.body = &thing->body, .place = thing->place, .rides = thing->rides};
}

static bool has_moved(const neighbour *thing) {
    stoa_vec3 a = thing->place.position, b = thing->fit.place.position;
    return a.x != b.x || a.y != b.y || a.z != b.z;
}

static void pass_through(const push *push, neighbour *thing) {
    stoa__passenger passenger = passenger_of(thing);
    stoa_place place = {
        stoa_with_z(stoa__carried_point(&push->step, &passenger), thing->place.position.z),
        thing->place.sector};
    uint32_t sector = thing->rides
                          ? STOA_NONE
                          : stoa_sector_near(push->group.space, place, (float)push->step.travel);
    if (sector != STOA_NONE) place.sector = sector;
    thing->fit = (stoa__fit){.place = place, .floor = NAN};
}

// Whether it is still in the way. What is dead or can be walked through is put aside.
static bool squeeze(const push *push, neighbour *thing) {
    const stoa_health *health = stoa_read(push->tick, thing->entity, stoa_health);
    if (health) stoa__crush(push->tick, thing->entity, health, push->crush);
    stoa__passenger passenger = passenger_of(thing);
    bool holds = health ? health->points > 0 : thing->body.solid;
    return holds || !stoa__eject_body(&push->step, &passenger, &thing->fit);
}

// False if it stops the walls.
static bool give_way(const push *push, neighbour *thing) {
    stoa__passenger passenger = passenger_of(thing);
    thing->is_crowded = false;
    thing->fit = (stoa__fit){.place = thing->place, .floor = NAN};
    if (!thing->rides && !stoa__box_is_near(&push->group.box, thing->place.position,
                                            thing->body.radius + (float)push->step.travel + 1))
        return true;
    if (thing->kind == FIXTURE ||
        !stoa__fit_body(&push->step, &passenger, stoa__carried_point(&push->step, &passenger),
                        &thing->fit)) {
        if (thing->kind == BODY && !stoa__was_astray(&push->step, &passenger))
            return !squeeze(push, thing);
        pass_through(push, thing);
        return true;
    }
    thing->is_crowded = thing->body.solid && has_moved(thing);
    return true;
}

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
        neighbour *other = bsearch(&(neighbour){.entity = member->entity}, near->items, near->count,
                                   sizeof *other, by_entity);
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

// Bodies that are pushed or carried push others in their turn. False if some have no room.
static bool settle_crowd(push *push) {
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

// The walk that "crossing" has yet to see is carried along. An edge that moves past crosses
// nothing.
static void carry_previous_position(const push *push, const neighbour *thing, stoa_place now) {
    stoa_previous_position *last = stoa_write(push->tick, thing->entity, stoa_previous_position);
    if (!last || last->sector >= specials_of(push->tick)->sector_count) return;
    stoa__passenger earlier = {.place.position = stoa_with_z(last->at, 0), .rides = thing->rides};
    last->at = stoa__carried_point(&push->step, &earlier);
    if (!stoa_sector_contains(push->group.space, last->sector, last->at))
        *last = (stoa_previous_position){.at = stoa_xy(now.position), .sector = now.sector};
}

static void note_sector(const push *push, neighbour *thing) {
    if (is_fixed(thing) && !thing->rides) {
        thing->is_passed_over = stoa__carrier_at(push->group.space, thing->place);
        if (thing->is_passed_over)
            stoa_add_default(push->tick, thing->entity, stoa_passed_over);
        else
            stoa_remove(push->tick, thing->entity, stoa_passed_over);
    }
    thing->rides = rides(push, thing);
}

static void commit(push *push, neighbour *thing) {
    stoa_tick *tick = push->tick;
    stoa_place was = thing->place, now = thing->fit.place;
    bool changes_sector = now.sector != was.sector;
    if (!thing->rides && !has_moved(thing) && !changes_sector) return;
    carry_previous_position(push, thing, now);
    stoa__turn_rider(stoa_scope_of(tick), thing->entity,
                     (thing->rides ? push->step.turn : 0) + thing->fit.portal_turn);
    if (!has_moved(thing) && !changes_sector) return;
    // Nothing else would let it fall.
    if (has_weight(thing) && !thing->has_velocity && (changes_sector || !thing->rides) &&
        !isnan(thing->fit.floor))
        now.position.z = (float)thing->fit.floor;
    *stoa_write(tick, thing->entity, stoa_position) =
        (stoa_position){.at = now.position, .sector = now.sector};
    stoa_camera *camera =
        now.position.z > was.position.z + 1 ? stoa_write(tick, thing->entity, stoa_camera) : NULL;
    if (camera) stoa_begin_step_smoothing(camera, now.position.z - was.position.z);
    if (push->near->broad_phase && thing->body.solid)
        stoa_broad_phase_update(push->near->broad_phase, tick, thing->entity);
    thing->place = now;
    if (changes_sector) note_sector(push, thing);
}

static bool is_clear_of_lines(const push *push, double by) {
    return stoa_group_clearance(push->group.space, push->group.number,
                                (float)by + STOA_LEAST_CLEARANCE, true)
               .wall == STOA_NONE;
}

static bool try_step(push *push, stoa_wall_pose to) {
    push->step = stoa__step_walls(&push->group, to);
    bool is_clear = !push->is_near_lines || is_clear_of_lines(push, 0), is_free = is_clear;
    for (neighbour *thing = push->first; thing && is_clear; thing = thing->next)
        is_free &= give_way(push, thing);
    if (!is_free || !settle_crowd(push)) {
        stoa__set_pose(&push->group, push->step.from);
        return false;
    }
    for (neighbour *thing = push->first; thing; thing = thing->next) commit(push, thing);
    return true;
}

double stoa__push_to(stoa_tick *tick, wall_neighbours *near, uint32_t group, stoa_wall_pose to,
                     uint32_t crush) {
    stoa_wall_pose from = stoa__pose_of(space_of(tick), group);
    if (stoa__same_pose(from, to)) return 1;
    push push = {.tick = tick, .near = near, .group = group_of(tick, group), .crush = crush};
    double travel = stoa__travel_between(&push.group, from, to);
    stoa_box swept = grown(push.group.box, travel + 1);
    for (size_t i = near->count; i--;) {
        neighbour *thing = &near->items[i];
        if (stoa__box_is_near(&swept, thing->place.position, thing->body.radius))
            list(&push, thing, rides(&push, thing));
    }
    const stoa_level *level = push.group.space.level;
    push.is_near_lines =
        stoa_level_groups(level, NULL)[group - 1].keeps_clear && !is_clear_of_lines(&push, travel);
    if (!push.first && !push.is_near_lines) {
        stoa__set_pose(&push.group, to);
        return 1;
    }
    from.turn = to.turn - remainderf(to.turn - from.turn, 360);
    int steps = (int)fmin(travel / LONGEST_STEP + 1, MOST_STEPS), taken = 0;
    for (; taken < steps; taken++) {
        if (taken) push.group = group_of(tick, group);
        if (!try_step(&push, stoa__between(level, group, from, to, (taken + 1.0) / steps))) break;
    }
    for (neighbour *thing = push.first; thing; thing = thing->next) {
        thing->is_listed = false;
        if (thing->body.resting)
            stoa_write(tick, thing->entity, stoa_body)->resting = thing->body.resting = false;
    }
    return (double)taken / steps;
}
