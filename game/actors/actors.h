// Actors: kinds of thing, each defined by one YAML file below actors/ in the packs.
#pragma once

#include <stoa/catalog.h>
#include <stoa/components/sprite.h>
#include <stoa/system.h>
#include <stoa/yaml.h>

typedef struct actor {
    const char *name; // The file's, without its folder and extension.
    uint32_t number;  // In map editors; 0 is none.
    bool hangs;       // From the ceiling.
    bool monster;
    stoa_yaml *file;
    uint32_t first_frame, frame_count; // Its run of the library's frames. It starts at the first.
    bool ready;                        // Its poses have been loaded.
} actor;

// One frame letter of one row of a state table.
typedef struct actor_frame {
    uint32_t actor;        // Its index in the library.
    const char *state;     // The name of its row.
    const char *name;      // "ACTOR/STATE/N", which saves store.
    const char *pose_name; // Such as "BAR1A".
    uint32_t pose;         // In the catalog, once the actor is ready.
    uint32_t ticks;        // 0 is for ever.
    uint32_t next;         // The frame that follows. At the end of the table, this one.
    bool glows;
} actor_frame;

typedef struct actor_library {
    actor *actors;
    uint32_t actor_count;
    actor_frame *frames; // frames[0] stands for none.
    uint32_t frame_count, frame_capacity;
    stoa_catalog *catalog;
    stoa_arena arena;
} actor_library;

// Where an entity is in its actor's state table.
typedef struct actor_state {
    uint32_t frame;
    uint32_t ticks_left; // 0 is for ever.
} actor_state;
STOA_COMPONENT(actor_state, STOA_FIELDS(STOA_FIELD(actor_state, frame, .asset = "actor_frame"),
                                        STOA_FIELD(actor_state, ticks_left)));

// Shows whether an entity is walking: by a row of its state table, and by its model's clip.
typedef struct gait {
    char standing[64], walking[64]; // Each names a row and a clip.
    bool walks;
} gait;
STOA_COMPONENT(gait, .defaults = &(const gait){"idle", "walk", false},
               STOA_FIELDS(STOA_FIELD(gait, standing), STOA_FIELD(gait, walking),
                           STOA_FIELD(gait, walks)));

// Reads every actor into an empty library. Release it even if this fails.
bool actors_load(actor_library *library, stoa_packs *packs, stoa_catalog *catalog, stoa_error *err);
void actors_release(actor_library *library);

// Both return NULL if there is no such actor.
actor *actors_named(const actor_library *library, const char *name);
actor *actors_numbered(const actor_library *library, uint32_t number);

// Whether a key of an actor's file describes the actor itself, and not one of its components.
bool actors_own_key(const char *key);

// Appends the frames of the actor's state table to the library.
bool actor_read_states(actor_library *library, actor *kind, stoa_error *err);

// Loads the actor's poses, so that a level pays only for the actors in it.
bool actor_prepare(actor_library *library, actor *kind, stoa_error *err);

// Puts an entity at the beginning of a frame of an actor that is ready.
void actor_enter_frame(const actor_library *library, uint32_t frame, actor_state *state,
                       stoa_sprite *sprite);

stoa_system_desc gait_system(actor_library *library);

// Adds the system that runs the state tables. The library must outlive the world.
bool add_actor_state_system(stoa_world *world, actor_library *library, stoa_error *err);
