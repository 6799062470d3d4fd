// "path_following" keeps each follower's next few corners, and steers its body from one to the
// next.
#include "paths/regions.h"

#include <stoa/components.h>
#include <stoa/scope_space.h>

// Map units.
#define LOOKAHEAD 384.0f
#define AT_CORNER 2.0f
#define STOP_DISTANCE 8.0f
#define NEAR_MACHINE 48.0f
#define JUMPED 32.0f // More than it could have walked in a tick.

#define SPEED 120.0f       // Map units a second.
#define SWIMMING_UP 380.0f // Likewise: enough to leave the water for a bank.
#define TURN_RATE 540.0f   // Degrees a second.

// Seconds.
#define RECHECK 0.25f // Between searches, near what moves or while it is held up.
#define RETRY 1.0f
#define STALL_LIMIT 2.0f
#define WAIT_LIMIT 20.0f

// Bounds a tick's cost when many set off at once. The others take turns in the next ticks.
enum {
    SEARCHES_PER_TICK = 24
};

typedef struct walker {
    stoa_entity entity;
    stoa_path_follower *follower;
    const stoa_body *body;
    stoa_place place;
    stoa_vec2 at;
    float speed;
    bool swims; // It is in water, and may.
    bool rides; // It is being carried between two stops.
} walker;

static uint32_t ticks_in(const stoa_tick *tick, float seconds) {
    return (uint32_t)(seconds / stoa_tick_seconds(tick)) + 1;
}

static stoa_query each_walker(stoa_tick *tick) {
    return stoa_each(tick, stoa_path_follower, stoa_position, stoa_body);
}

static bool next_walker(const stoa_tick *tick, stoa_query *each, walker *found) {
    const stoa_navigation *navigation = stoa_tick_context(tick);
    const stoa_nav_graph *graph = navigation->graph;
    while (stoa_next(each)) {
        stoa_path_follower *follower = stoa_row_write(each, stoa_path_follower);
        if (follower->paused || follower->agent_type != navigation->agent_type) continue;
        if (follower->goal.x == STOA_PATH_NO_GOAL &&
            !stoa_read(tick, follower->target, stoa_position))
            continue;
        const stoa_position *position = stoa_row_read(each, stoa_position);
        *found = (walker){
            each->entity,
            follower,
            stoa_row_read(each, stoa_body),
            {position->at, position->sector},
            stoa_xy(position->at),
            follower->speed > 0 ? follower->speed : SPEED,
            .swims = graph->internal->swims && stoa_row_read(each, stoa_body)->immersion > 0,
            .rides = graph->internal->berth_count > 1 && position->sector < graph->sector_count &&
                     stoa_nav_is_under_way(graph, stoa_space_of(tick, graph->level),
                                           (stoa_place){position->at, position->sector})};
        return true;
    }
    return false;
}

static stoa_place goal_of(const stoa_tick *tick, const walker *self) {
    const stoa_position *position = stoa_read(tick, self->follower->target, stoa_position);
    return (stoa_place){self->follower->goal, position ? position->sector : STOA_NONE};
}

static bool is_at_goal(const stoa_tick *tick, const walker *self) {
    const stoa_path_follower *follower = self->follower;
    const stoa_body *other = stoa_read(tick, follower->target, stoa_body);
    float reach = (follower->stop_distance > 0 ? follower->stop_distance : STOP_DISTANCE) +
                  (other ? self->body->radius + other->radius : 0);
    if (!(stoa_distance(self->at, stoa_xy(follower->goal)) <= reach)) return false;
    stoa_space space =
        stoa_space_of(tick, ((const stoa_navigation *)stoa_tick_context(tick))->graph->level);
    stoa_place goal = goal_of(tick, self);
    if (goal.sector == STOA_NONE) goal.sector = stoa_space_sector_at(space, goal.position);
    stoa_vec3 seen = stoa_follow(space, self->place, goal.position, NULL).position;
    return fabsf(goal.position.z - self->place.position.z) < stoa_max(self->body->height, reach) &&
           stoa_distance(stoa_xy(seen), stoa_xy(goal.position)) < 1 &&
           stoa_share_space(space, self->place, goal);
}

static bool is_falling(const walker *self) {
    return !self->body->on_ground && self->body->gravity != 0 && !self->swims;
}

static bool needs_search(const walker *self) {
    return self->follower->route.due && !is_falling(self);
}

static bool has_corner(const stoa_path_follower *follower) {
    return follower->route.next < follower->route.count &&
           follower->route.next < STOA_PATH_MAX_CORNERS;
}

// A far goal may move a long way before the first corners of the path to it change.
static bool has_goal_moved(const walker *self) {
    const stoa_path_follower *follower = self->follower;
    stoa_vec3 was = follower->route.goal, is = follower->goal;
    float moved = stoa_max(stoa_distance(stoa_xy(was), stoa_xy(is)), fabsf(is.z - was.z));
    if (follower->status == STOA_PATH_UNREACHABLE && follower->target.bits) return false;
    return moved > (has_corner(follower) ? stoa_distance(self->at, stoa_xy(is)) / 4 : 0);
}

static void note_progress(const stoa_tick *tick, const walker *self) {
    stoa_path_follower *follower = self->follower;
    float stride = self->speed * stoa_tick_seconds(tick);
    float moved = stoa_distance(follower->route.last_at, self->at);
    follower->route.last_at = self->at;
    if (follower->status == STOA_PATH_ARRIVED && moved > 0) follower->route.complete = false;
    if (moved > stride + JUMPED) {
        follower->route.count = 0;
        follower->route.complete = follower->route.waiting = false;
    }
    while (has_corner(follower) && !is_falling(self) &&
           stoa_distance(self->at, follower->route.corners[follower->route.next]) <= AT_CORNER)
        follower->route.next++;
    if (moved > stride / 4)
        follower->route.ticks_stalled -= follower->route.ticks_stalled > 0;
    else if (has_corner(follower) && !follower->route.waiting &&
             ++follower->route.ticks_stalled % ticks_in(tick, RECHECK) == 0)
        follower->route.due = true;
    if (follower->route.ticks_stalled >= ticks_in(tick, STALL_LIMIT + RECHECK))
        follower->route.ticks_stalled -= ticks_in(tick, RECHECK);
    follower->route.ticks_waited = follower->route.waiting ? follower->route.ticks_waited + 1 : 0;
}

// Sets the status, and whether it needs a search.
static void review(const stoa_tick *tick, const walker *self) {
    stoa_path_follower *follower = self->follower;
    const stoa_position *target = stoa_read(tick, follower->target, stoa_position);
    if (target) follower->goal = target->at;
    note_progress(tick, self);
    if (has_goal_moved(self)) follower->route.planned = false;
    bool is_new = !follower->route.planned, is_idle = !has_corner(follower);
    if ((is_idle && follower->route.complete && !is_new) || is_at_goal(tick, self)) {
        follower->status = STOA_PATH_ARRIVED;
        follower->route.complete &= is_idle;
        follower->route.count = 0;
        follower->route.ticks_stalled = 0;
        follower->route.waiting = follower->route.due = false;
        return;
    }
    bool has_expired = follower->route.ticks_left && !--follower->route.ticks_left;
    bool is_lost = follower->status == STOA_PATH_UNREACHABLE && !is_new;
    follower->route.due |=
        is_new || has_expired || (is_idle && !is_lost && !follower->route.waiting);
    bool is_blocked = follower->route.ticks_stalled >= ticks_in(tick, STALL_LIMIT) ||
                      follower->route.ticks_waited >= ticks_in(tick, WAIT_LIMIT);
    if (!is_lost) follower->status = is_blocked ? STOA_PATH_BLOCKED : STOA_PATH_WALKING;
}

static void wait_for_stop(const walker *self) {
    stoa_path_follower *follower = self->follower;
    follower->route.count = 0;
    follower->route.ticks_waited = follower->route.ticks_stalled = 0;
    follower->route.last_at = self->at;
    follower->route.planned = follower->route.due = false;
}

static void set_off(stoa_tick *tick, const walker *self, uint32_t trigger) {
    const stoa_navigation *navigation = stoa_tick_context(tick);
    if (trigger == STOA_NONE) return;
    uint32_t when = navigation->graph->map->triggers[trigger].when;
    stoa_emit(tick, stoa_activation, trigger, when & -when, .by = self->entity);
}

// Keeps the corners that can be trusted: up to a jump, or to what may have moved when it gets
// there.
static void adopt(stoa_tick *tick, const walker *self, const stoa_path *path) {
    stoa_path_follower *follower = self->follower;
    uint32_t i = 1;
    for (float distance = 0; i < path->count && follower->route.count < STOA_PATH_MAX_CORNERS;
         i++) {
        const stoa_waypoint *point = &path->points[i];
        bool may_change = point->may_change || point->step == STOA_STEP_WAIT;
        if (may_change && distance > NEAR_MACHINE) break;
        if (may_change) follower->route.ticks_left = ticks_in(tick, RECHECK);
        if (point->step == STOA_STEP_WAIT) {
            follower->route.waiting = true;
            set_off(tick, self, point->trigger);
            break;
        }
        follower->route.corners[follower->route.count++] = point->toward;
        distance += stoa_distance(point[-1].toward, point->toward);
        if (point->step == STOA_STEP_PORTAL || point->step == STOA_STEP_TELEPORT) break;
    }
    follower->route.complete = i == path->count && !path->partial;
}

static void plan(stoa_tick *tick, const walker *self, const stoa_broad_phase *bodies,
                 stoa_path *path) {
    stoa_path_follower *follower = self->follower;
    const stoa_inventory *inventory = stoa_read(tick, self->entity, stoa_inventory);
    stoa_path_desc desc = {.from = self->place,
                           .to = goal_of(tick, self),
                           .options = follower->options,
                           .keys = inventory ? inventory->keys : 0,
                           .lookahead = LOOKAHEAD,
                           .bodies = bodies,
                           .self = self->entity,
                           .target = follower->target};
    stoa_error err;
    if (!stoa_find_path(tick, stoa_tick_context(tick), &desc, path, &err))
        stoa_tick_fail(tick, &err);
    follower->route.count = follower->route.next = 0;
    follower->route.planned = true;
    follower->route.complete = follower->route.waiting = follower->route.due = false;
    follower->route.goal = follower->goal;
    follower->route.ticks_left = 0;
    if (path->count) {
        if (follower->status == STOA_PATH_UNREACHABLE) follower->status = STOA_PATH_WALKING;
        adopt(tick, self, path);
    } else {
        follower->status = STOA_PATH_UNREACHABLE;
        follower->route.ticks_left = ticks_in(tick, RETRY);
    }
}

static void steer(stoa_tick *tick, const walker *self) {
    const stoa_path_follower *follower = self->follower;
    float seconds = stoa_tick_seconds(tick);
    stoa_vec2 way = has_corner(follower)
                        ? stoa_delta(self->at, follower->route.corners[follower->route.next])
                        : (stoa_vec2){0};
    float distance = sqrtf(stoa_dot(way, way));
    way = stoa_with_length(way, stoa_min(self->speed, distance / seconds));
    stoa_velocity *velocity = stoa_write(tick, self->entity, stoa_velocity);
    // It keeps to the bottom until a bank holds it up.
    if (velocity)
        velocity->linear = stoa_with_z(
            way, self->swims && follower->route.ticks_stalled ? SWIMMING_UP : velocity->linear.z);
    else
        stoa_add_default(tick, self->entity, stoa_velocity);
    stoa_orientation *facing = stoa_write(tick, self->entity, stoa_orientation);
    if (!facing || distance <= AT_CORNER) return;
    float turn = remainderf((float)stoa_atan2(way.y, way.x) - facing->yaw, 360);
    facing->yaw =
        remainderf(facing->yaw + stoa_clamp(turn, -TURN_RATE * seconds, TURN_RATE * seconds), 360);
}

static void follow_paths(stoa_tick *tick) {
    walker self;
    uint64_t due = 0;
    for (stoa_query each = each_walker(tick); next_walker(tick, &each, &self);) {
        if (self.rides)
            wait_for_stop(&self);
        else
            review(tick, &self);
        due += needs_search(&self);
    }
    stoa_path path = {0};
    const stoa_broad_phase *bodies = due ? stoa_broad_phase_of(tick) : NULL;
    uint64_t turn = stoa_tick_number(tick) * SEARCHES_PER_TICK;
    for (stoa_query each = each_walker(tick); next_walker(tick, &each, &self);) {
        if (due && needs_search(&self) && turn++ % due < SEARCHES_PER_TICK)
            plan(tick, &self, bodies, &path);
        steer(tick, &self);
    }
    stoa_path_release(&path);
}

stoa_system_desc stoa_path_following_system(const stoa_navigation *navigation) {
    return (stoa_system_desc){
        .name = "path_following",
        .run = follow_paths,
        .context = (void *)navigation,
        .reads = {STOA_READS_PATHS, STOA_TYPES(stoa_body, stoa_inventory)},
        .writes = {STOA_TYPES(stoa_path_follower, stoa_velocity, stoa_orientation)},
        .sends = {STOA_TYPES(stoa_activation)},
    };
}
