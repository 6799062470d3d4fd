// What a wall group does to one body as it moves. These touch only their arguments and give the
// same bits everywhere, so that a client can foresee what the server will do.
#pragma once

#include <stoa/components/body.h>
#include <stoa/components/wall_mover.h>
#include <stoa/entities.h>
#include <stoa/space.h>

static inline stoa_wall_pose stoa__pose_of(stoa_space space, uint32_t group) {
    const stoa_sector_state *state =
        &space.sectors[stoa_level_groups(space.level, NULL)[group - 1].sector];
    return (stoa_wall_pose){.shift = state->shift, .turn = state->turn};
}

static inline bool stoa__same_pose(stoa_wall_pose a, stoa_wall_pose b) {
    return a.shift.x == b.shift.x && a.shift.y == b.shift.y && a.turn == b.turn;
}

// A wall group in a level whose states may be written.
typedef struct stoa__moving_group {
    stoa_space space;
    stoa_sector_state *state; // Of its control sector, within the space.
    uint32_t number;
    stoa_box box;  // Around its walls, as they were when this was made.
    double radius; // From its pivot to its furthest corner.
} stoa__moving_group;

stoa__moving_group stoa__find_group(const stoa_level *level, stoa_sector_state *states,
                                    uint32_t group);

void stoa__set_pose(const stoa__moving_group *group, stoa_wall_pose pose);

// The furthest that a corner goes between two poses. It turns the shorter way round.
double stoa__travel_between(const stoa__moving_group *group, stoa_wall_pose from,
                            stoa_wall_pose to);

// A move that a group has just made.
typedef struct stoa__wall_step {
    const stoa__moving_group *group;
    stoa_wall_pose from;
    stoa_link before; // From rest to where it was,
    stoa_link motion; // and from there to where it is.
    float turn;       // Degrees.
    double travel;    // Map units, of the furthest corner.
} stoa__wall_step;

stoa__wall_step stoa__step_walls(const stoa__moving_group *group, stoa_wall_pose to);

// The group that carries the floor under a place, or 0.
uint32_t stoa__carrier_at(stoa_space space, stoa_place place);

// Whether a body with weight rides a group: it is over its floor, or stands on the edge of it.
bool stoa__rides(stoa_space space, uint32_t group, stoa_place place, float radius);

// A body as it was before a step.
typedef struct stoa__passenger {
    const stoa_body *body;
    stoa_place place;
    bool rides;
} stoa__passenger;

typedef struct stoa__fit {
    stoa_place place;
    float portal_turn; // Degrees.
    double floor;      // The highest that it reaches over. NaN if it is undisturbed.
} stoa__fit;

// Where a step would leave it if nothing were in its way.
stoa_vec2 stoa__carried_point(const stoa__wall_step *step, const stoa__passenger *passenger);

// The furthest that a step pushes anything from there. A wedge would squeeze it out at any speed.
static inline double stoa__longest_push(const stoa__wall_step *step) {
    return 3 * step->travel + 0.5;
}

// Finds the place nearest to `wish` that leaves a body on its own side of every wall, and no deeper
// in anything than it was. False if it cannot give way.
bool stoa__fit_body(const stoa__wall_step *step, const stoa__passenger *passenger, stoa_vec2 wish,
                    stoa__fit *fit);

// For a body that could not: a clear place close by, which may be on another side of the group.
bool stoa__eject_body(const stoa__wall_step *step, const stoa__passenger *passenger,
                      stoa__fit *fit);

// Whether its sector did not hold it before the step. No wall can then push it, or wait for it.
bool stoa__was_astray(const stoa__wall_step *step, const stoa__passenger *passenger);

// Turns an entity's facing, its velocity and its player's view. A system writes those components.
void stoa__turn_rider(stoa_scope *scope, stoa_entity entity, float degrees);
