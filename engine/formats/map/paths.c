// The poses that a wall group passes through along a path. One that faces its way has three for
// each waypoint: where it begins to turn, the waypoint itself, and where it has finished turning.
#include <stoa/private/travel.h>
#include <stoa/vector_math.h>

// Map units before a right angle at which it begins to turn.
#define TURNING_DISTANCE 128.0f

static uint32_t stops_each(const stoa_trigger_action *action) {
    return action->flags & STOA_DO_FACES_WAY ? 3 : 1;
}

stoa_stop_range stoa_stops_of(const stoa_trigger_action *action) {
    uint32_t each = stops_each(action), first = each / 2;
    uint32_t legs = action->waypoint_count - !(action->flags & STOA_DO_LOOPS);
    return (stoa_stop_range){.first = first, .last = first + legs * each};
}

// To the nearest waypoint before or after this one that is somewhere else; zero if there is none.
static stoa_vec2 to_neighbour(const stoa_wall_waypoint *path, const stoa_trigger_action *action,
                              uint32_t index, bool after) {
    uint32_t count = action->waypoint_count;
    uint32_t others = action->flags & STOA_DO_LOOPS ? count - 1 : after ? count - 1 - index : index;
    stoa_vec2 way = {0, 0};
    for (uint32_t i = 1; i <= others && way.x == 0 && way.y == 0; i++)
        way = stoa_delta(path[index].shift, path[(index + (after ? i : count - i)) % count].shift);
    return way;
}

stoa_wall_waypoint stoa_stop_on_path(const stoa_map *map, const stoa_trigger_action *action,
                                     uint32_t stop) {
    const stoa_wall_waypoint *path = &map->waypoints[action->first_waypoint];
    uint32_t index = stop / stops_each(action) % action->waypoint_count, part = stop % 3;
    stoa_wall_waypoint point = path[index];
    if (!(action->flags & STOA_DO_FACES_WAY)) return point;
    stoa_vec2 back = to_neighbour(path, action, index, false);
    stoa_vec2 on = to_neighbour(path, action, index, true);
    float behind = sqrtf(stoa_dot(back, back)), ahead = sqrtf(stoa_dot(on, on));
    double in = behind > 0  ? stoa_atan2(-back.y, -back.x)
                : ahead > 0 ? stoa_atan2(on.y, on.x)
                            : action->angle;
    double bend = ahead > 0 ? remainder(stoa_atan2(on.y, on.x) - in, 360) : 0;
    point.turn = (float)remainder(in + bend * part / 2 - action->angle, 360);
    if (part == 1) return point;
    stoa_vec2 beside =
        path[(index + (part ? 1 : action->waypoint_count - 1)) % action->waypoint_count].shift;
    float room = stoa_min(stoa_min(behind, ahead), stoa_distance(point.shift, beside)) / 2;
    float lead = stoa_min(room, TURNING_DISTANCE * (float)fabs(bend) / 90);
    return (stoa_wall_waypoint){
        .shift = stoa_add_scaled(point.shift, stoa_with_length(part ? on : back, lead), 1),
        .turn = point.turn};
}

float stoa_turn_before(const stoa_wall_group *group, uint32_t flags, float from, float to) {
    return flags & (STOA_DO_FACES_WAY | STOA_DO_LOOPS) &&
                   group->most_turn - group->least_turn >= 360
               ? to - remainderf(to - from, 360)
               : from;
}
