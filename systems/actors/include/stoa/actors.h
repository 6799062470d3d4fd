// Actors in a world: spawning them, and moving them through their state tables.
#pragma once

#include <stoa/actor_library.h>
#include <stoa/components.h>
#include <stoa/system.h>

// Spawns an actor that is ready, in a world or from a tick.
stoa_entity stoa_actor_spawn(stoa_scope *scope, const stoa_actor_library *library,
                             const stoa_actor *kind, stoa_place place, float yaw);

// The same for an entity that is already there, but without the actor's children.
void stoa_actor_become(stoa_scope *scope, const stoa_actor_library *library, stoa_entity entity,
                       const stoa_actor *kind, stoa_place place, float yaw);

// The value with which an actor that is ready is spawned, or NULL. To change it from a tick, add a
// changed copy after spawning.
#define stoa_actor_part_of(kind, T)                                                                \
    ((const T *)stoa_actor_find_part(&(kind)->parts, stoa_type_of(T)))
const void *stoa_actor_find_part(const stoa_actor_parts *list, const stoa_type *type);

// NULL if the entity is no actor. A system declares that it reads stoa_actor_kind.
const stoa_actor *stoa_actor_of(const stoa_scope *scope, const stoa_actor_library *library,
                                stoa_entity entity);

// What a system that enters states declares that it writes. It also reads stoa_position and
// stoa_actor_kind.
#define STOA_ENTERS_STATES STOA_TYPES(stoa_actor_state, stoa_sprite, stoa_actor_cue, stoa_sound)

// Moves an entity to a frame now, and on through any that take no ticks.
void stoa_actor_enter(stoa_tick *tick, const stoa_actor_library *library, stoa_entity entity,
                      uint32_t frame);

// Enters a state by its label. Returns false if the entity has no such state.
bool stoa_actor_jump(stoa_tick *tick, const stoa_actor_library *library, stoa_entity entity,
                     stoa_state_label label);

// Plays one of a row's sounds from an entity.
void stoa_actor_play_row(stoa_tick *tick, const stoa_actor_row *row, stoa_entity entity,
                         uint8_t voice);

// The action of a cue. One whose frame has been lost from a save does nothing.
static inline const stoa_row_action *stoa_cued_action(const stoa_actor_library *library,
                                                      const stoa_actor_cue *cue) {
    static const stoa_row_action nothing = {0};
    const stoa_actor_row *row = library->frames[cue->frame ? cue->frame : cue->weapon_frame].row;
    return row ? &row->action : &nothing;
}

// Whether the entity has been sent to another state since the cue.
bool stoa_cue_is_stale(const stoa_tick *tick, const stoa_actor_library *library,
                       const stoa_actor_cue *cue);

// The library must outlive the world.
stoa_system_desc stoa_actor_state_system(stoa_actor_library *library);
stoa_system_desc stoa_gait_system(stoa_actor_library *library);
