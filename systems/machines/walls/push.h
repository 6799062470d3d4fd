// One wall group in mid-move, and the things near it.
#pragma once

#include "walls/walls.h"

typedef enum neighbour_kind {
    BODY,       // It is pushed, and may stop the walls.
    PROJECTILE, // It is pushed, or it would miss a wall that moved past it.
    FIXTURE,    // Walls go through it: a lamp, a puff of smoke or a ghost.
} neighbour_kind;

typedef struct neighbour {
    stoa_entity entity;
    neighbour_kind kind;
    stoa_body body;
    stoa_place place;
    bool has_velocity, is_passed_over;

    // While one group moves.
    bool is_listed, rides;
    struct neighbour *next;
    stoa__fit fit;   // After the step that is being tried.
    bool is_crowded; // It has moved since it was last compared with other bodies.
} neighbour;

typedef struct push {
    stoa_tick *tick;
    wall_neighbours *near;
    stoa__moving_group group;
    stoa__wall_step step;
    neighbour *first; // Of those that the move concerns.
    uint32_t crush;
    bool is_near_lines; // It keeps clear of them, and might not on this move.
} push;

neighbour *stoa__neighbour_of(const wall_neighbours *near, stoa_entity entity); // Or NULL.

// Bodies that are pushed or carried push others in their turn. False if some have no room.
bool stoa__settle_crowd(push *push);

static inline void list(push *push, neighbour *thing, bool is_rider) {
    thing->is_listed = true;
    thing->rides = is_rider;
    thing->fit = (stoa__fit){.place = thing->place, .floor = NAN};
    thing->is_crowded = false;
    thing->next = push->first;
    push->first = thing;
}

static inline stoa__passenger passenger_of(const neighbour *thing) {
    return (stoa__passenger){.body = &thing->body, .place = thing->place, .rides = thing->rides};
}
