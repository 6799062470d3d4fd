// Actors in a world: spawning them, and moving them through their state tables.
#pragma once

#include "actors/actors.h"

#include <stoa/components.h>
#include <stoa/system.h>

typedef struct actor_kind {
    uint32_t kind; // Its index in the library.
} actor_kind;
STOA_COMPONENT(actor_kind, .replicate = true,
               STOA_FIELDS(STOA_FIELD(actor_kind, kind, .asset = "actor")));

// Where an entity is in its actor's state table.
typedef struct actor_state {
    uint32_t frame;
    uint32_t ticks_left; // 0 is for ever.
    bool starting;       // It has just been spawned, and enters `frame` in the next tick.
} actor_state;
STOA_COMPONENT(actor_state,
               STOA_FIELDS(STOA_FIELD(actor_state, frame, .asset = "actor_frame"),
                           STOA_FIELD(actor_state, ticks_left), STOA_FIELD(actor_state, starting)));

// An entity has entered a frame that has an action, of its own table or its weapon's. Each system
// picks out the actions that are its job.
typedef struct actor_cue {
    stoa_entity entity;
    uint32_t frame, weapon_frame; // One of these is 0.
} actor_cue;
STOA_EVENT(actor_cue, STOA_FIELDS(STOA_FIELD(actor_cue, entity),
                                  STOA_FIELD(actor_cue, frame, .asset = "actor_frame"),
                                  STOA_FIELD(actor_cue, weapon_frame, .asset = "weapon_frame")));

// Shows whether an entity is walking: by a state of its table, and by its model's clip.
typedef struct gait {
    char standing[64], walking[64]; // Each names a state and a clip.
    bool walks;
} gait;
STOA_COMPONENT(gait, .defaults = &(const gait){"idle", "walk", false},
               STOA_FIELDS(STOA_FIELD(gait, standing), STOA_FIELD(gait, walking),
                           STOA_FIELD(gait, walks)));

// Spawns an actor that is ready, in a world or from a tick.
stoa_entity actor_spawn(stoa_scope *scope, const actor_library *library, const actor *kind,
                        stoa_place place, float yaw);

// The same for an entity that is already there, but without the actor's children.
void actor_become(stoa_scope *scope, const actor_library *library, stoa_entity entity,
                  const actor *kind, stoa_place place, float yaw);

// The value with which an actor that is ready is spawned, or NULL. To change it from a tick, add a
// changed copy after spawning.
#define actor_part_of(kind, T) ((const T *)find_part(&(kind)->parts, stoa_type_of(T)))
const void *find_part(const part_list *list, const stoa_type *type);

// NULL if the entity is no actor. A system declares that it reads actor_kind.
const actor *actor_of(const stoa_scope *scope, const actor_library *library, stoa_entity entity);

// What a system that enters states declares that it writes. It also reads stoa_position and
// actor_kind.
#define ENTERS_STATES STOA_TYPES(actor_state, stoa_sprite, actor_cue, stoa_sound)

// Moves an entity to a frame now, and on through any that take no ticks.
void actor_enter(stoa_tick *tick, const actor_library *library, stoa_entity entity, uint32_t frame);

// Enters a state by its label. Returns false if the entity has no such state.
bool actor_jump(stoa_tick *tick, const actor_library *library, stoa_entity entity,
                state_label label);

// Plays one of a row's sounds from an entity.
void actor_play_row(stoa_tick *tick, const actor_row *row, stoa_entity entity, uint8_t voice);

// The action of a cue. One whose frame has been lost from a save does nothing.
static inline const action *cued_action(const actor_library *library, const actor_cue *cue) {
    static const action nothing = {0};
    const actor_row *row = library->frames[cue->frame ? cue->frame : cue->weapon_frame].row;
    return row ? &row->action : &nothing;
}

// Whether the entity has been sent to another state since the cue.
bool cue_is_stale(const stoa_tick *tick, const actor_library *library, const actor_cue *cue);

// The library must outlive the world.
stoa_system_desc actor_state_system(actor_library *library);
stoa_system_desc gait_system(actor_library *library);
