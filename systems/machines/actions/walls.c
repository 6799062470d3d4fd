// Starts and stops wall groups.
#include "walls/walls.h"
#include "actions/actions.h"

#include <stoa/private/travel.h>
#include <stoa/vector_math.h>

// A lever on each shore spells out the same path.
static bool has_same_path(const order *order, const stoa_wall_mover *mover) {
    const stoa_map *map = order->specials->map;
    stoa_trigger_action own = stoa__path_of(mover);
    if (own.waypoint_count != order->action.waypoint_count || !stoa_has_its_path(map, &own))
        return false;
    const stoa_wall_waypoint *a = &map->waypoints[own.first_waypoint],
                             *b = &map->waypoints[order->action.first_waypoint];
    for (uint32_t i = 0; i < own.waypoint_count; i++)
        if (a[i].shift.x != b[i].shift.x || a[i].shift.y != b[i].shift.y) return false;
    return true;
}

static bool is_same_order(const order *order, const stoa_wall_mover *mover) {
    const stoa_trigger_action *action = &order->action;
    return mover->kind == action->kind && mover->cycle == action->cycle &&
           stoa__same_pose(mover->amount,
                           (stoa_wall_pose){.shift = action->shift, .turn = action->angle}) &&
           (mover->kind != STOA_DO_TRAVEL || has_same_path(order, mover));
}

bool stoa__is_own_door(const order *order) {
    if (order->trigger->line == STOA_NONE) return false;
    const stoa_line_desc *line = &order->specials->map->source.lines[order->trigger->line];
    const stoa_map_art *art = order->specials->art;
    const stoa_wall_look *look = &line->front.look;
    bool shows_switch = art && art->pressed &&
                        (art->pressed[look->upper.texture] || art->pressed[look->middle.texture] ||
                         art->pressed[look->lower.texture]);
    return (line->start_group || line->end_group) && !shows_switch;
}

// A halted group goes on. A door that is used on its own face opens again or, for a player, shuts.
static bool nudge(const order *order, stoa_entity entity, stoa_wall_mover *mover) {
    bool is_door = mover->kind == STOA_DO_SLIDE || mover->kind == STOA_DO_SWING;
    bool on_own_face = is_door && stoa__is_own_door(order);
    bool turns_round = (on_own_face && order->when == STOA_WHEN_USED) ||
                       (is_door && mover->flags & STOA_DO_REVERSIBLE);
    bool is_open = mover->returning && mover->elapsed == 0;
    if (on_own_face && !order->by_player && (is_open || !mover->returning) && order->by.bits)
        return false;
    if (mover->halted) {
        mover->halted = false;
    } else if (mover->kind == STOA_DO_SPIN && mover->cycle == STOA_CYCLE_TOGGLE) {
        mover->halted = true;
    } else if (turns_round &&
               (mover->cycle == STOA_CYCLE_RETURN || mover->cycle == STOA_CYCLE_TOGGLE)) {
        if (!is_open) stoa__reverse(order->tick, mover);
        mover->resting = 0;
    } else {
        return false;
    }
    if (!mover->resting) stoa__sound_walls(order->tick, order_space(order), entity, mover, true);
    return true;
}

// Whether whoever set it off is anticlockwise of the group's middle, as seen from its pivot.
static bool is_on_the_left(const order *order, uint32_t group) {
    const stoa_position *who = stoa_read(order->tick, order->by, stoa_position);
    if (!who) return order->action.angle < 0;
    const stoa_level *level = order->specials->level;
    stoa__moving_group own =
        stoa__find_group(level, stoa_write_all(order->tick, stoa_sector_state, NULL), group);
    stoa_vec2 pivot =
        stoa_add_scaled(stoa_level_groups(level, NULL)[group - 1].pivot, own.state->shift, 1);
    return stoa_cross(stoa_delta(pivot, stoa_midpoint(own.box.low, own.box.high)),
                      stoa_delta(pivot, stoa_xy(who->at))) > 0;
}

// The first leg. A path that begins where the group is leaves that stop out.
static void aim(const order *order, stoa_wall_mover *mover) {
    const stoa_trigger_action *action = &order->action;
    const stoa_map *map = order->specials->map;
    stoa_wall_pose here = stoa__pose_of(order_space(order), mover->group);
    stoa_wall_pose base = action->goal == STOA_GOAL_HERE ? here : (stoa_wall_pose){0};
    mover->from = mover->to = here;
    if (action->kind == STOA_DO_SLIDE) {
        mover->to.shift = stoa_add_scaled(base.shift, action->shift, 1);
        mover->to.shift = stoa__bounded(map->level, mover->group, mover->to).shift;
    } else if (action->kind == STOA_DO_SWING) {
        float angle = action->angle;
        if (action->flags & STOA_DO_AWAY)
            angle = is_on_the_left(order, mover->group) ? -fabsf(angle) : fabsf(angle);
        mover->to.turn = base.turn + angle;
    } else if (action->kind == STOA_DO_SPIN) {
        mover->to.turn += action->angle < 0 ? -360 : 360;
    } else {
        stoa_stop_range route = stoa_stops_of(action);
        stoa_vec2 first = stoa_stop_on_path(map, action, route.first).shift;
        bool is_there = first.x == here.shift.x && first.y == here.shift.y;
        stoa__aim_at_stop(map, mover, route.first + (is_there && route.first < route.last));
    }
}

static stoa_wall_mover mover_for(const order *order, uint32_t group) {
    const stoa_trigger_action *action = &order->action;
    stoa_wall_mover mover = {.group = group,
                             .kind = action->kind,
                             .cycle = action->cycle,
                             .flags = action->flags,
                             .amount = {.shift = action->shift, .turn = action->angle},
                             .first_waypoint = action->first_waypoint,
                             .waypoint_count = action->waypoint_count,
                             .speed = action->speed,
                             .wait = action->wait,
                             .crush = action->crush};
    aim(order, &mover);
    return mover;
}

// Whether it is where the order would leave it, before it has begun.
static bool has_arrived(const order *order, const stoa_wall_mover *mover) {
    const stoa_trigger_action *action = &order->action;
    if (action->kind != STOA_DO_TRAVEL) return stoa__same_pose(mover->from, mover->to);
    stoa_vec2 end =
        stoa_stop_on_path(order->specials->map, action, stoa_stops_of(action).last).shift;
    stoa_vec2 start =
        stoa_stop_on_path(order->specials->map, action, stoa_stops_of(action).first).shift;
    return action->cycle == STOA_CYCLE_STAY && stoa_distance(end, mover->from.shift) == 0 &&
           stoa_distance(end, start) > 0;
}

// One that was started in this tick is not in the world yet, and only an override can change it.
bool stoa__start_walls(const order *order, uint32_t sector) {
    const stoa_trigger_action *action = &order->action;
    pair_run controlled = stoa__look_up(order->specials->groups, sector);
    if (controlled.first == controlled.end ||
        (action->kind == STOA_DO_TRAVEL && !stoa_has_its_path(order->specials->map, action)))
        return false;
    stoa_entity *entity = &stoa_write_all(order->tick, stoa_sector_status, NULL)[sector].wall_mover;
    stoa_wall_mover *present = stoa_write(order->tick, *entity, stoa_wall_mover);
    if (action->kind == STOA_DO_STOP_WALLS) {
        if (!present || present->halted) return false;
        present->halted = true;
        return true;
    }
    if (entity->bits && !(action->flags & STOA_DO_OVERRIDES)) {
        if (present && is_same_order(order, present)) return nudge(order, *entity, present);
        if (!present || !present->halted) return false;
    }
    stoa_wall_mover mover = mover_for(order, controlled.first->value);
    if (!entity->bits && has_arrived(order, &mover)) return false;
    if (!entity->bits) *entity = stoa_spawn(order->tick);
    if (present)
        *present = mover;
    else
        stoa_scope_add(stoa_scope_of(order->tick), *entity, stoa_type_of(stoa_wall_mover), &mover);
    stoa__sound_walls(order->tick, order_space(order), *entity, &mover, true);
    return true;
}
