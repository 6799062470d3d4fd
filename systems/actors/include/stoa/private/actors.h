// What the app, and the systems beside these, need of actors.
#pragma once

#include <stoa/rules.h>

// The parsed files of all actors and weapons, which any number of libraries may borrow.
typedef struct stoa_actor_files {
    stoa_actor *actors; // In a library's order, with only what a file's place and bytes tell.
    uint32_t count;     // 0 until they have been read.
    stoa_arena arena;
} stoa_actor_files;

// Fills empty ones. On failure they stay empty.
bool stoa_actor_files_read(stoa_actor_files *files, stoa_packs *packs, stoa_error *err);
void stoa_actor_files_release(stoa_actor_files *files);

// Reads every actor into an empty library, which borrows the files. Release it even if this fails.
bool stoa_actors_load(stoa_actor_library *library, const stoa_actor_files *files, stoa_art *art,
                      stoa_catalog *catalog, stoa_error *err);
void stoa_actors_release(stoa_actor_library *library);

// Has a world translate the fields that name actors, weapons and frames through the library, which
// must outlive it. The world's components are registered. This prepares the actors of users' packs,
// so that their faults show whether or not the level has them.
bool stoa_actors_attach(stoa_actor_library *library, stoa_world *world,
                        const stoa_action_registry *actions, stoa_error *err);

// Of what an actor's file says, and of all the actors that are ready, in any order.
uint64_t stoa_actor_digest(const stoa_actor_library *library, const stoa_actor *kind);
uint64_t stoa_actors_digest(const stoa_actor_library *library);

// Adds to the map's warnings whatever in a user's actors is allowed but is most likely a mistake,
// each with its file and line. The actors have been attached to a world.
void stoa_actors_lint(const stoa_actor_library *library, const stoa_packs *packs, stoa_map *map);
// The same for the clips and bones that the entities of a new world name.
void stoa_lint_models(const stoa_world *world, const stoa_actor_library *library,
                      const stoa_packs *packs, stoa_map *map);

// As stoa_actor_spawn for an entity that is already there, but without the actor's children.
void stoa_actor_become(stoa_scope *scope, const stoa_actor_library *library, stoa_entity entity,
                       const stoa_actor *kind, stoa_place place, float yaw);

// Plays one of a row's sounds from an entity.
void stoa_actor_play_row(stoa_tick *tick, const stoa_actor_row *row, stoa_entity entity,
                         uint8_t voice);

// How those of a map's `unsupported` begin that name things which are in it, but have no actor.
#define STOA_UNKNOWN_ACTOR "actor "
#define STOA_UNKNOWN_THING "thing type "

// Spawns the things of a map that belong to the skill and the mode, and notes in it those that have
// no actor. `map` is the rules' own. The world has its sectors and its players.
bool stoa_spawn_things(stoa_world *world, const stoa_rules *rules, stoa_map *map,
                       const stoa_map_art *art, stoa_error *err);

// Adds `chance`, `health_below` and `exit`, and the readers of stoa/action_args.h.
bool stoa_add_actor_actions(stoa_action_registry *registry, stoa_rules *rules, stoa_error *err);

// Runs a frame's action for an entity. Returns the frame that its result leads to, 0 for `gone`, or
// STOA_NONE to go on as usual.
uint32_t stoa_actor_run_action(stoa_rules_context *ctx, stoa_entity entity, uint32_t frame);
