// For the files that read actors.
#pragma once

#include <stoa/actor_library.h>

// As actors_named, but an unknown name is the fault of `node`.
bool stoa__resolve_actor(const stoa_actor_library *library, const stoa_yaml_node *node,
                         const char *name, stoa_actor **kind, stoa_error *err);

// Whether a key of an actor's file describes the actor itself, and not one of its components.
bool stoa__is_actor_key(const char *key);

bool stoa__read_definition(stoa_actor_library *library, stoa_actor *kind, stoa_error *err);
bool stoa__read_gift(stoa_actor_library *library, const stoa_yaml_node *node, stoa_gift **out,
                     stoa_error *err);

// Appends the frames of the actor's state table to the library.
bool stoa__read_states(stoa_actor_library *library, stoa_actor *kind, stoa_error *err);

// Binds a row's action, which makes ready the actors that it names.
bool stoa__bind_row(stoa_actor_library *library, const stoa_actor *owner, stoa_actor_row *row,
                    stoa_error *err);

bool stoa__add_argument_readers(stoa_action_registry *registry, stoa_actor_library *library,
                                stoa_error *err);
bool stoa__read_dice(const stoa_yaml_node *node, stoa_dice *out, stoa_error *err);
