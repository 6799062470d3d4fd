// Where a map's triggers take its wall groups.
#pragma once

#include <stoa/map.h>

// How often a slide from where a group is, which can be set off again, is allowed for.
#define STOA_MAX_REPEATED_SLIDES 8

static inline bool stoa_has_its_path(const stoa_map *map, const stoa_trigger_action *action) {
    return action->waypoint_count &&
           (uint64_t)action->first_waypoint + action->waypoint_count <= map->waypoint_count;
}

static inline bool stoa_line_roams(const stoa_level_desc *source, const stoa_line_desc *line) {
    return line->start_group && line->start_group == line->end_group &&
           source->groups[line->start_group - 1].roams;
}

// A path as the stops between which a group moves at a steady rate. A loop's last is its first
// again.
typedef struct stoa_stop_range {
    uint32_t first, last;
} stoa_stop_range;

stoa_stop_range stoa_stops_of(const stoa_trigger_action *action);
stoa_wall_waypoint stoa_stop_on_path(const stoa_map *map, const stoa_trigger_action *action,
                                     uint32_t stop);

// The turn from which a group sets off for a stop, given the action's flags. On a loop, or facing
// its way, it goes the shorter way round.
float stoa_turn_before(const stoa_wall_group *group, uint32_t flags, float from, float to);

// The sector that a trigger without a tag acts on. It may be out of range.
uint32_t stoa_untagged_target(const stoa_map *map, const stoa_trigger *trigger);

// Widens the bounds of the groups in the map's `source`.
bool stoa_map_bound_travel(stoa_map *map, stoa_error *err);
