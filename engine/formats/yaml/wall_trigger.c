// The keys of the triggers that move shapes. Places and directions are left in the shape's own
// axes, as the shape may not have been read yet.
#include "reading.h"

#include <stoa/private/trigger.h>
#include <stoa/trig.h>

#define FAR (2.0f * STOA_LEVEL_MAX_COORDINATE)
#define MOST_DEGREES 36000
#define A_DAY 86400 // Seconds.

enum {
    MOST_WAYPOINTS = 1000000
};

bool stoa__read_wall_kind(const stoa_yaml_node *action, stoa_trigger *trigger) {
    static const char *const words[] = {"slide", "swing", "spin", "travel", "stop_walls", NULL};
    uint32_t index = 0;
    if (!action || !stoa_yaml_choice(action, words, &index, NULL)) return false;
    trigger->action.kind = STOA_DO_SLIDE + index;
    return true;
}

static bool read_point(level_reader *reader, const stoa_yaml_node *node, stoa_vec2 *point) {
    float pair[2] = {0};
    if (!stoa_yaml_floats(node, pair, 2, reader->err)) return false;
    *point = (stoa_vec2){pair[0], pair[1]};
    return (pair[0] >= -FAR && pair[0] <= FAR && pair[1] >= -FAR && pair[1] <= FAR) ||
           stoa_yaml_fail(node, reader->err, "expected numbers from %.0f to %.0f", -FAR, FAR);
}

static bool read_waypoint(level_reader *reader, const stoa_yaml_node *node,
                          stoa_wall_waypoint *point) {
    if (node->kind != STOA_YAML_MAP) return read_point(reader, node, &point->shift);
    return stoa_yaml_check_keys(node, (const char *const[]){"to", "turn", "wait", NULL},
                                reader->err) &&
           stoa_yaml_require(node, "to", reader->err) &&
           read_point(reader, stoa_yaml_find(node, "to"), &point->shift) &&
           stoa__read_bounded(reader, stoa_yaml_find(node, "turn"), -MOST_DEGREES, MOST_DEGREES,
                              &point->turn) &&
           stoa__read_bounded(reader, stoa_yaml_find(node, "wait"), 0, A_DAY, &point->wait);
}

static bool add_waypoint(level_reader *reader, const stoa_yaml_node *node,
                         stoa_wall_waypoint point) {
    if (reader->waypoints.count == MOST_WAYPOINTS)
        return stoa__fail_limit(reader, node, MOST_WAYPOINTS, "waypoints");
    stoa_wall_waypoint *kept = stoa__append(reader, &reader->waypoints, sizeof *kept);
    if (kept) *kept = point;
    return kept != NULL;
}

// A path begins where the shape is, whether or not it says so.
static bool read_path(level_reader *reader, const stoa_yaml_node *path,
                      stoa_trigger_action *action) {
    if (path->kind != STOA_YAML_LIST || !path->count)
        return stoa_yaml_fail(path, reader->err, "expected a list of places, such as [[256, 0]]");
    action->first_waypoint = reader->waypoints.count;
    for (uint32_t i = 0; i < path->count; i++) {
        stoa_wall_waypoint point = {0};
        if (!read_waypoint(reader, &path->items[i], &point)) return false;
        if (point.turn != 0 && action->flags & STOA_DO_FACES_WAY)
            stoa_map_warn_at(reader->map, stoa_yaml_find(&path->items[i], "turn"),
                             "is not used with `faces_way`");
        bool is_elsewhere = point.shift.x != 0 || point.shift.y != 0 || point.turn != 0;
        if ((!i && is_elsewhere && !add_waypoint(reader, path, (stoa_wall_waypoint){0})) ||
            !add_waypoint(reader, path, point))
            return false;
    }
    action->waypoint_count = reader->waypoints.count - action->first_waypoint;
    return action->waypoint_count > 1 || stoa_yaml_fail(path, reader->err, "leads nowhere");
}

// Unless it is told otherwise, a shape that faces its way rests facing along its first leg.
static float first_heading(const level_reader *reader, const stoa_trigger_action *action) {
    const stoa_wall_waypoint *path =
        (stoa_wall_waypoint *)reader->waypoints.items + action->first_waypoint;
    uint32_t next = 1;
    while (next + 1 < action->waypoint_count && path[next].shift.x == 0 && path[next].shift.y == 0)
        next++;
    return (float)stoa_atan2(path[next].shift.y, path[next].shift.x);
}

bool stoa__read_wall_keys(level_reader *reader, pending_trigger *pending) {
    static const char *const needed[] = {"to", "angle", NULL, "path", NULL};
    const stoa_yaml_node *node = pending->node, *angle = stoa_yaml_find(node, "angle");
    stoa_trigger *trigger = &pending->trigger;
    stoa_trigger_action *action = &trigger->action;
    if (!stoa_moves_walls(action->kind)) return true;
    const char *key = needed[action->kind - STOA_DO_SLIDE];
    if ((key && !stoa_yaml_require(node, key, reader->err)) ||
        !read_point(reader, stoa_yaml_find(node, "to"), &action->shift) ||
        !stoa__read_bounded(reader, angle, -MOST_DEGREES, MOST_DEGREES, &action->angle) ||
        (action->kind == STOA_DO_TRAVEL &&
         !read_path(reader, stoa_yaml_find(node, "path"), action)))
        return false;
    if (action->kind == STOA_DO_TRAVEL && action->flags & STOA_DO_FACES_WAY && !angle)
        action->angle = first_heading(reader, action);
    // What a shape does by itself for ever needs nobody to start it.
    if (!trigger->when && !trigger->boss && !trigger->target &&
        stoa_trigger_action_in_full(*action).cycle == STOA_CYCLE_FOREVER)
        trigger->when = STOA_WHEN_STARTING;
    return true;
}
