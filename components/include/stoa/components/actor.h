// What an entity has that was spawned from an actor.
#pragma once

#include <stoa/component.h>

typedef struct stoa_actor_kind {
    uint32_t kind; // Its index in the library.
} stoa_actor_kind;
STOA_COMPONENT(stoa_actor_kind, .replicate = true,
               STOA_FIELDS(STOA_FIELD(stoa_actor_kind, kind, .asset = "actor")));

// Where an entity is in its actor's state table.
typedef struct stoa_actor_state {
    uint32_t frame;
    uint32_t ticks_left; // 0 is for ever.
    bool starting;       // It has just been spawned, and enters `frame` in the next tick.
} stoa_actor_state;
STOA_COMPONENT(stoa_actor_state,
               STOA_FIELDS(STOA_FIELD(stoa_actor_state, frame, .asset = "actor_frame"),
                           STOA_FIELD(stoa_actor_state, ticks_left),
                           STOA_FIELD(stoa_actor_state, starting)));

// An action that was asked for in the last tick of a save of 0.1.0. Nothing sends one now.
typedef struct stoa_actor_cue {
    stoa_entity entity;
    uint32_t frame, weapon_frame; // One of these is 0.
} stoa_actor_cue;
STOA_EVENT(stoa_actor_cue,
           STOA_FIELDS(STOA_FIELD(stoa_actor_cue, entity),
                       STOA_FIELD(stoa_actor_cue, frame, .asset = "actor_frame"),
                       STOA_FIELD(stoa_actor_cue, weapon_frame, .asset = "weapon_frame")));

// Shows whether an entity is walking: by a state of its table, and by its model's clip.
typedef struct stoa_gait {
    char standing[64], walking[64]; // Each names a state and a clip.
    bool walks;
} stoa_gait;
STOA_COMPONENT(stoa_gait, .defaults = &(const stoa_gait){"idle", "walk", false},
               STOA_FIELDS(STOA_FIELD(stoa_gait, standing), STOA_FIELD(stoa_gait, walking),
                           STOA_FIELD(stoa_gait, walks)));

// Who answers for the harm that an entity does: a missile's shooter, or a barrel's killer.
typedef struct stoa_instigator {
    stoa_entity entity;
} stoa_instigator;
STOA_COMPONENT(stoa_instigator, .name = "culprit",
               STOA_FIELDS(STOA_FIELD(stoa_instigator, entity)));

typedef struct stoa_corpse {
    uint32_t ticks; // Since it died.
    float height;   // Of its body when it lived.
} stoa_corpse;
STOA_COMPONENT(stoa_corpse, STOA_FIELDS(STOA_FIELD(stoa_corpse, ticks),
                                        STOA_FIELD(stoa_corpse, height, .unit = "map units")));

// Where the level put a thing that may come back.
typedef struct stoa_spawn_point {
    stoa_vec3 at;
    uint32_t sector;
    float yaw;
} stoa_spawn_point;
STOA_COMPONENT(stoa_spawn_point, .name = "birthplace",
               STOA_FIELDS(STOA_FIELD(stoa_spawn_point, at, .unit = "map units"),
                           STOA_FIELD(stoa_spawn_point, sector, .read_only = true),
                           STOA_FIELD(stoa_spawn_point, yaw, .unit = "degrees")));
