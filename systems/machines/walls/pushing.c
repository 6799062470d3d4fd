// Moves a wall group among the things near it, in short steps. Each step is worked out for all of
// them, and then stands whole or is taken back.
#include "walls/push.h"

#include <stoa/private/step_smoothing.h>
#include <stoa/vector_math.h>

#define LONGEST_STEP 4.0 // Map units.

enum {
    MOST_STEPS = 2048 // Past this they grow longer.
};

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
    if (!is_free || !stoa__settle_crowd(push)) {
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
