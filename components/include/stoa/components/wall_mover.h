// Wall groups in motion. Where a group is now is in the stoa_sector_state of its control sector.
#pragma once

#include <stoa/component.h>

typedef struct stoa_wall_pose {
    stoa_vec2 shift; // From rest.
    float turn;      // Anticlockwise about its pivot.
} stoa_wall_pose;
STOA_STRUCT(stoa_wall_pose, STOA_FIELDS(STOA_FIELD(stoa_wall_pose, shift, .unit = "map units"),
                                        STOA_FIELD(stoa_wall_pose, turn, .unit = "degrees")));

// A wall group that a trigger has set going. Its journey is made of legs, each at a steady rate
// from one pose to another, and the entity ends with it.
typedef struct stoa_wall_mover {
    uint32_t group; // From 1.

    // As in its stoa_trigger_action.
    uint32_t kind, cycle, flags;
    stoa_wall_pose amount; // `shift` and `angle`.
    uint32_t first_waypoint, waypoint_count;
    float speed, wait;
    uint32_t crush;

    stoa_wall_pose from, to;
    double elapsed; // Ticks of travel since `from`.
    uint32_t stop;  // The place on a path that `to` is.
    bool returning;
    uint32_t resting; // Ticks until it sets off.
    bool halted;      // Until a trigger sets it going again.
} stoa_wall_mover;
STOA_COMPONENT(stoa_wall_mover,
               STOA_FIELDS(STOA_FIELD(stoa_wall_mover, group, .read_only = true),
                           STOA_FIELD(stoa_wall_mover, kind), STOA_FIELD(stoa_wall_mover, cycle),
                           STOA_FIELD(stoa_wall_mover, flags),
                           STOA_STRUCT_FIELD(stoa_wall_mover, amount, stoa_wall_pose),
                           STOA_FIELD(stoa_wall_mover, first_waypoint, .read_only = true),
                           STOA_FIELD(stoa_wall_mover, waypoint_count, .read_only = true),
                           STOA_FIELD(stoa_wall_mover, speed,
                                      .unit = "map units or degrees a second"),
                           STOA_FIELD(stoa_wall_mover, wait, .unit = "seconds"),
                           STOA_FIELD(stoa_wall_mover, crush, .unit = "hit points"),
                           STOA_STRUCT_FIELD(stoa_wall_mover, from, stoa_wall_pose),
                           STOA_STRUCT_FIELD(stoa_wall_mover, to, stoa_wall_pose),
                           STOA_FIELD(stoa_wall_mover, elapsed, .unit = "ticks"),
                           STOA_FIELD(stoa_wall_mover, stop, .read_only = true),
                           STOA_FIELD(stoa_wall_mover, returning),
                           STOA_FIELD(stoa_wall_mover, resting, .unit = "ticks"),
                           STOA_FIELD(stoa_wall_mover, halted)));

// How game code moves a wall group: put this on any entity, and set `goal` as often as you like.
// "movers" takes the group there within its bounds, with all that it carries and pushes.
typedef struct stoa_wall_drive {
    uint32_t group; // From 1.
    stoa_wall_pose goal;
    float speed;    // Map units, and degrees, a second. 0 is at once.
    uint32_t crush; // Hit points at a time for a body that cannot give way.
    bool blocked;   // Something stopped it short in the last tick.
} stoa_wall_drive;
STOA_COMPONENT(stoa_wall_drive,
               STOA_FIELDS(STOA_FIELD(stoa_wall_drive, group, .read_only = true),
                           STOA_STRUCT_FIELD(stoa_wall_drive, goal, stoa_wall_pose),
                           STOA_FIELD(stoa_wall_drive, speed,
                                      .unit = "map units and degrees a second"),
                           STOA_FIELD(stoa_wall_drive, crush, .unit = "hit points"),
                           STOA_FIELD(stoa_wall_drive, blocked)));

// A moving sector has come under a thing that does not fall, such as a lamp. It does not ride.
STOA_TAG(stoa_passed_over);
