// Actors in a world.
#pragma once

#include <stoa/actor_library.h>
#include <stoa/components.h>
#include <stoa/linkage.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// Spawns an actor that is ready, in a world or from a tick.
stoa_entity stoa_actor_spawn(stoa_scope *scope, const stoa_actor_library *library,
                             const stoa_actor *kind, stoa_place place, float yaw);

// The value with which an actor that is ready is spawned, or NULL. To change it from a tick, add a
// changed copy after spawning.
#define stoa_actor_part_of(kind, T)                                                                \
    ((const T *)stoa_actor_find_part(&(kind)->parts, stoa_type_of(T)))
const void *stoa_actor_find_part(const stoa_actor_parts *list, const stoa_type *type);

// NULL if the entity is no actor. `scope` is a tick or a world. A system reads stoa_actor_kind.
#define stoa_actor_of(scope, ...) stoa_scope_actor_of(stoa_scope_of(scope), __VA_ARGS__)
const stoa_actor *stoa_scope_actor_of(const stoa_scope *scope, const stoa_actor_library *library,
                                      stoa_entity entity);

STOA_END_DECLS
