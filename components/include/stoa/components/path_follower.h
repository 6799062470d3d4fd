#pragma once

#include <stoa/component.h>

typedef enum stoa_path_status {
    STOA_PATH_WALKING,     // Or waiting for a door or a lift.
    STOA_PATH_ARRIVED,     // It sets off again if the goal moves.
    STOA_PATH_UNREACHABLE, // No path leads there. It looks again about once a second.
    STOA_PATH_BLOCKED,     // Something has long held it up. It keeps trying.
} stoa_path_status;
STOA_ENUM(stoa_path_status, STOA_NAME(STOA_PATH_WALKING, "walking"),
          STOA_NAME(STOA_PATH_ARRIVED, "arrived"), STOA_NAME(STOA_PATH_UNREACHABLE, "unreachable"),
          STOA_NAME(STOA_PATH_BLOCKED, "blocked"));

// What a path may use, besides walking and steps.
typedef struct stoa_path_options {
    bool drops;      // Ledges too high to step back up.
    bool doors;      // Shut ones that are opening, or that the body can open from their own face.
    bool lifts;      // Likewise.
    bool teleports;  // Otherwise it keeps off their lines.
    bool no_portals; // Otherwise it goes through them as through any opening.
} stoa_path_options;
STOA_STRUCT(stoa_path_options,
            STOA_FIELDS(STOA_FIELD(stoa_path_options, drops), STOA_FIELD(stoa_path_options, doors),
                        STOA_FIELD(stoa_path_options, lifts),
                        STOA_FIELD(stoa_path_options, teleports),
                        STOA_FIELD(stoa_path_options, no_portals)));

#define STOA_PATH_MAX_CORNERS 16

// The next stretch of a follower's path. It is saved, so that a loaded game walks the same way.
typedef struct stoa_path_cursor {
    stoa_vec2 corners[STOA_PATH_MAX_CORNERS];
    uint8_t count, next;
    bool planned;  // There has been a search for `goal`.
    bool complete; // The last corner is as near to it as the body gets.
    bool waiting;  // For a door or a lift.
    bool due;      // It needs a search.
    stoa_vec3 goal;
    stoa_vec2 last_at;
    uint32_t ticks_left; // Until it is out of date; 0 is never.
    uint32_t ticks_stalled, ticks_waited;
} stoa_path_cursor;
STOA_STRUCT(stoa_path_cursor,
            STOA_FIELDS(STOA_FIELD(stoa_path_cursor, corners),
                        STOA_FIELD(stoa_path_cursor, count, .range = {0, STOA_PATH_MAX_CORNERS}),
                        STOA_FIELD(stoa_path_cursor, next, .range = {0, STOA_PATH_MAX_CORNERS}),
                        STOA_FIELD(stoa_path_cursor, planned),
                        STOA_FIELD(stoa_path_cursor, complete),
                        STOA_FIELD(stoa_path_cursor, waiting), STOA_FIELD(stoa_path_cursor, due),
                        STOA_FIELD(stoa_path_cursor, goal), STOA_FIELD(stoa_path_cursor, last_at),
                        STOA_FIELD(stoa_path_cursor, ticks_left),
                        STOA_FIELD(stoa_path_cursor, ticks_stalled),
                        STOA_FIELD(stoa_path_cursor, ticks_waited)));

// The x of a goal that nobody has set, which lies outside any level. The body stays where it is.
#define STOA_PATH_NO_GOAL 1e9f

// Walks the entity's body to a goal. See docs/navigation.md.
typedef struct stoa_path_follower {
    stoa_vec3 goal;
    stoa_entity target;  // While this has a position, that is the goal.
    float speed;         // Map units a second; 0 means 120.
    float stop_distance; // Map units from the goal, or between the two bodies; 0 means 8.
    bool paused;         // It leaves the body to other systems.
    stoa_path_options options;
    uint32_t agent_type;     // That of the stoa_navigation that it goes by.
    stoa_path_status status; // Written by "path_following".
    stoa_path_cursor route;  // Likewise.
} stoa_path_follower;
STOA_COMPONENT(stoa_path_follower,
               .defaults = &(const stoa_path_follower){.goal.x = STOA_PATH_NO_GOAL},
               STOA_FIELDS(STOA_FIELD(stoa_path_follower, goal, .unit = "map units"),
                           STOA_FIELD(stoa_path_follower, target),
                           STOA_FIELD(stoa_path_follower, speed, .unit = "map units a second"),
                           STOA_FIELD(stoa_path_follower, stop_distance, .unit = "map units"),
                           STOA_FIELD(stoa_path_follower, paused),
                           STOA_STRUCT_FIELD(stoa_path_follower, options, stoa_path_options),
                           STOA_FIELD(stoa_path_follower, agent_type),
                           STOA_FIELD(stoa_path_follower, status,
                                      .names = stoa_names_of(stoa_path_status)),
                           STOA_STRUCT_FIELD(stoa_path_follower, route, stoa_path_cursor)));
