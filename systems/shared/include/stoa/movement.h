// Moving one body. A tick of a player's movement is these three calls in order. They touch only
// their arguments and give the same bits everywhere, so a tick can be predicted or run again.
#pragma once

#include <stoa/broad_phase.h>
#include <stoa/components/body.h>
#include <stoa/components/camera.h>
#include <stoa/components/input.h>
#include <stoa/components/velocity.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

// Map units that a body goes in one call, at most.
#define STOA_MAX_MOVE 8192

// Past this many under one body, further openings count as shut.
#define STOA_MAX_SECTORS_UNDER_BODY 4096

// The stoa_wall_flags of the openings that stop a body.
static inline uint32_t stoa_walls_that_block(const stoa_body *body) {
    if (body->player) return STOA_WALL_BLOCKS | STOA_WALL_BLOCKS_PLAYERS;
    if (body->friendly || !(body->monster || body->fenced)) return STOA_WALL_BLOCKS;
    return STOA_WALL_BLOCKS | STOA_WALL_BLOCKS_MONSTERS |
           (body->flies ? STOA_WALL_BLOCKS_FLIERS : STOA_WALL_BLOCKS_WALKERS);
}

// Applies a player's input to a body that faces `yaw` degrees: thrust, jumping, swimming and
// ghosting.
void stoa_steer(stoa_body *body, stoa_velocity *velocity, const stoa_input *input, float yaw,
                float seconds);

// Applies gravity in the air, friction on the ground, and the lift and drag of water.
void stoa_apply_forces(const stoa_body *body, stoa_velocity *velocity, float seconds);

typedef struct stoa_move_result {
    float turn;      // Degrees that portals turned it. Its velocity has been turned already.
    float climbed;   // Map units that it stepped up at a stroke.
    bool blocked;    // It met a wall, a ceiling or, from the air, a floor; or a body.
    uint32_t wall;   // The last wall that it met, or STOA_NONE.
    stoa_entity met; // The last body that it met or landed on, or none.
    bool perched;    // It stands on a body.
} stoa_move_result;

// Moves a body by its velocity, sliding along what it meets, and takes from the velocity what was
// stopped. It cannot tunnel at any speed. A body that starts in a wall can move along it or out;
// one that is outside the level moves freely until it is inside.
stoa_move_result stoa_move_body(stoa_space space, stoa_body *body, stoa_position *position,
                                stoa_velocity *velocity, float seconds);

// The same for the body of `self`, which if solid also meets those of the broad phase. It does not
// tell the broad phase of the move.
stoa_move_result stoa_move_among_bodies(stoa_space space, const stoa_broad_phase *broad_phase,
                                        stoa_entity self, stoa_body *body, stoa_position *position,
                                        stoa_velocity *velocity, float seconds);

// Takes one step, as a monster does: the whole of it or, if `blocked`, none. A body that has weight
// refuses to step over a drop that it could not climb back. The step's z is only a wish.
stoa_move_result stoa_try_step(stoa_space space, const stoa_broad_phase *broad_phase,
                               stoa_entity self, stoa_body *body, stoa_position *position,
                               stoa_vec3 step);

STOA_END_DECLS
