#pragma once

#include <stoa/component.h>

// An upright cylinder that stands on the entity's position, and that the level holds in.
typedef struct stoa_body {
    float radius, height; // Map units.
    float step;           // The highest ledge that it climbs unaided.
    float gravity;        // 1 is normal and 0 floats.
    float mass;           // Against knocks; a person's is 100. Nothing moves 0.
    bool solid;           // Stops other bodies and shots, and is stopped by them.
    bool flies;           // Friction slows it in the air too.
    bool monster;         // Also stopped by walls that block only monsters.
    bool ghost;           // Passes through walls.
    bool on_ground;
    bool resting;  // Nothing has disturbed it. Whoever sets its position clears this.
    bool player;   // Also stopped by walls that block only players.
    bool friendly; // A monster on the players' side. It passes walls that block only monsters.
    bool fenced;   // No monster, but stopped by their walls all the same, as Doom's items are.
    bool steered;  // A player is walking it, so friction does not bring it to a dead stop.
    // Each move finds these two, for the next tick's forces.
    float immersion;      // The share of its height that is under water.
    float added_gravity;  // That of its sector, less the usual 1.
    float added_friction; // The same for the floor under it: -1 has none.
} stoa_body;
STOA_COMPONENT(stoa_body, .replicate = true,
               .defaults = &(const stoa_body){.radius = 16,
                                              .height = 56,
                                              .step = 24,
                                              .gravity = 1,
                                              .mass = 100,
                                              .solid = true},
               STOA_FIELDS(STOA_FIELD(stoa_body, radius, .unit = "map units"),
                           STOA_FIELD(stoa_body, height, .unit = "map units"),
                           STOA_FIELD(stoa_body, step, .unit = "map units"),
                           STOA_FIELD(stoa_body, gravity), STOA_FIELD(stoa_body, solid),
                           STOA_FIELD(stoa_body, monster), STOA_FIELD(stoa_body, ghost),
                           STOA_FIELD(stoa_body, on_ground), STOA_FIELD(stoa_body, mass),
                           STOA_FIELD(stoa_body, flies), STOA_FIELD(stoa_body, resting),
                           STOA_FIELD(stoa_body, immersion), STOA_FIELD(stoa_body, added_gravity),
                           STOA_FIELD(stoa_body, player), STOA_FIELD(stoa_body, friendly),
                           STOA_FIELD(stoa_body, fenced), STOA_FIELD(stoa_body, steered),
                           STOA_FIELD(stoa_body, added_friction)));

// A moving body has run into something.
typedef struct stoa_bump {
    stoa_entity entity;
    stoa_entity other; // The body that it met, or none.
    uint32_t wall;     // The wall that it met, or STOA_NONE.
} stoa_bump;
STOA_EVENT(stoa_bump, STOA_FIELDS(STOA_FIELD(stoa_bump, entity), STOA_FIELD(stoa_bump, other),
                                  STOA_FIELD(stoa_bump, wall, .read_only = true)));
