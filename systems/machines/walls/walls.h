// The part of "movers" that moves wall groups, and what it shares with the actions that start them.
#pragma once

#include "specials.h"

#include <stoa/broad_phase.h>
#include <stoa/private/box_set.h>
#include <stoa/private/carrying.h>

// The most that a group moves in a tick. Snapshots are blended the shorter way round.
#define MOST_SHIFT_A_TICK 4096.0 // Map units.
#define MOST_TURN_A_TICK 90.0    // Degrees.

void stoa__move_walls(stoa_tick *tick);

// Adds what that needs to the access of "movers". Other levels' systems need not wait on it.
stoa_system_desc stoa__with_walls(stoa_system_desc movers, const stoa_specials *specials);

static inline bool has_groups(const stoa_specials *specials) {
    return specials->groups.first < specials->groups.end;
}

// poses.c

bool stoa__goes_round(const stoa_level *level, uint32_t group);

// Within the group's bounds. The turn of one that goes round wraps.
stoa_wall_pose stoa__bounded(const stoa_level *level, uint32_t group, stoa_wall_pose pose);

// A share of the way from one pose to another, and then bounded.
stoa_wall_pose stoa__between(const stoa_level *level, uint32_t group, stoa_wall_pose from,
                             stoa_wall_pose to, double share);

// Ticks from one pose to another, at `speed` map units and degrees a second.
double stoa__duration(const stoa_tick *tick, stoa_wall_pose from, stoa_wall_pose to, float speed);

// legs.c

// Aims a mover at a stop of its path, from its `to`.
void stoa__aim_at_stop(const stoa_map *map, stoa_wall_mover *mover, uint32_t stop);

// The action that a mover on a path was started by, as far as the path goes.
stoa_trigger_action stoa__path_of(const stoa_wall_mover *mover);

// Sends a slide or a swing back the way that it has come.
void stoa__reverse(const stoa_tick *tick, stoa_wall_mover *mover);

// At the end of a leg: begins the next, after any rest. False if the journey is over.
bool stoa__next_leg(const stoa_tick *tick, const stoa_map *map, stoa_wall_mover *mover);

// neighbours.c

// What is near any group that moves in this tick.
typedef struct wall_neighbours {
    struct neighbour *items; // In order of entity.
    size_t count;
    stoa_broad_phase *broad_phase; // Once a solid body has been disturbed.
} wall_neighbours;

wall_neighbours stoa__find_neighbours(stoa_tick *tick, const stoa__box_set *moving);

// pushing.c

// Takes a group to a pose with all that it carries and pushes, and returns the share of the way
// that it got. A body that stops it takes `crush`.
double stoa__push_to(stoa_tick *tick, wall_neighbours *near, uint32_t group, stoa_wall_pose to,
                     uint32_t crush);

static inline stoa_box grown(stoa_box box, double by) {
    float margin = (float)by;
    return (stoa_box){{box.low.x - margin, box.low.y - margin},
                      {box.high.x + margin, box.high.y + margin}};
}

static inline stoa__moving_group group_of(stoa_tick *tick, uint32_t group) {
    return stoa__find_group(specials_of(tick)->level, stoa_write_all(tick, stoa_sector_state, NULL),
                            group);
}
