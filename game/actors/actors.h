// Actors: kinds of thing, each defined by one YAML file below actors/ in the packs. A weapon, from
// below weapons/, is kept as an actor too, for it is a state table with a few keys of its own.
#pragma once

#include "actors/actions.h"

#include <stoa/catalog.h>
#include <stoa/components/inventory.h>
#include <stoa/space.h>

// The states that the rules know by name. An actor may lack any of them.
typedef enum state_label {
    STATE_WAKE,
    STATE_CHASE,
    STATE_MELEE,
    STATE_ATTACK,
    STATE_CHARGE,
    STATE_PAIN,
    STATE_DIE,
    STATE_GIB,
    STATE_HEAL,
    STATE_RISE,
    STATE_FIRE,
    STATE_LABELS,
} state_label;

// What an item hands over, or a player starts with.
typedef struct gift {
    int32_t health, health_limit; // A limit of 0 is the taker's full health.
    int32_t armor, armor_limit;   // With a limit it adds; without, it replaces a lesser suit.
    float absorbs;
    int32_t ammo[STOA_AMMO_KINDS], ammo_limit[STOA_AMMO_KINDS];
    uint32_t power_ticks[STOA_POWER_KINDS];
    uint32_t keys;
    actor *weapons[STOA_MAX_WEAPONS]; // The last is taken in hand.
    bool always;                      // Taken even if it is of no use.
    const char *message, *sound;
} gift;

typedef struct weapon_traits {
    uint32_t slot;  // The number key that chooses it.
    int32_t ammo;   // A stoa_ammo, or -1.
    int32_t needs;  // Ammunition for one pull of the trigger.
    int32_t rank;   // The highest that can fire is drawn when another runs dry.
    bool dangerous; // A trigger held since before it was drawn does not fire it.
    const char *draw_sound;
} weapon_traits;

// A component with the values that an actor's file gives it.
typedef struct actor_part {
    const stoa_type *type;
    void *value;
} actor_part;

typedef struct part_list {
    actor_part *parts;
    uint32_t count;
    struct part_list *children;
    uint32_t child_count;
} part_list;

struct actor {
    const char *name; // The file's, without its folder and extension.
    stoa_yaml *file;
    bool built_in, is_weapon;

    uint32_t number; // In map editors; 0 is none.
    bool hangs;      // From the ceiling.
    bool monster;
    bool counts;  // Towards the level's kills or, if it is no monster, its items.
    bool hurries; // At the hardest skill.
    dice damage;  // Of a projectile.
    const char *murmur;
    actor *drops, *blood, *kin;
    gift *gives, *carries; // Or NULL.
    weapon_traits weapon;

    uint32_t first_frame, frame_count; // Its run of the library's frames. It starts at the first.
    uint32_t labels[STATE_LABELS];     // Frames; 0 where it has no such state.

    bool ready; // Its poses and its parts have been loaded, and those of all that it can spawn.
    part_list parts;
};

// What happens as each frame of a row begins.
typedef struct actor_row {
    const stoa_yaml_node *node;
    action action;
    const stoa_yaml_node *sounds; // One is chosen at random.
    uint32_t sound_count;
    bool loud;
    int32_t ammo;   // That a weapon spends. Without enough, the row does nothing.
    uint32_t flash; // The frame that a weapon's flash begins, or 0.
} actor_row;

#define FOR_EVER UINT32_MAX

// One frame letter of one row of a state table.
typedef struct actor_frame {
    uint32_t actor;        // Its index in the library.
    const char *state;     // The name of its state.
    const char *name;      // "ACTOR/STATE/N", which saves store.
    const char *pose_name; // Such as "BAR1A", or empty.
    const actor_row *row;
    uint32_t pose;  // In the catalog, once the actor is ready.
    uint32_t ticks; // 0 goes straight on. May be FOR_EVER.
    uint32_t next;  // The frame that follows. With 0, the entity is gone.
    bool glows;
} actor_frame;

struct actor_library {
    actor *actors; // actors[0] and frames[0] stand for none.
    uint32_t actor_count;
    actor_frame *frames;
    uint32_t frame_count, frame_capacity;
    stoa_art *art;
    stoa_catalog *catalog;
    const stoa_world *world; // Which knows the components.
    bool hurried;            // Actors that hurry do so.
    char lost_name[256];     // The first that the world has asked for in vain, or empty.
    stoa_arena arena;
};

// The names of stoa_ammo, for files. NULL ends the list.
extern const char *const ammo_names[];

// Reads every actor into an empty library. Release it even if this fails.
bool actors_load(actor_library *library, stoa_packs *packs, stoa_art *art, stoa_catalog *catalog,
                 stoa_error *err);
void actors_release(actor_library *library);

// Has a world translate the fields that name actors, weapons and frames through the library, which
// must outlive it. The world's components are registered. This prepares the actors of users' packs,
// so that their faults show whether or not the level has them.
bool actors_attach(actor_library *library, stoa_world *world, stoa_error *err);

// These return NULL if there is no such actor.
actor *actors_named(const actor_library *library, const char *name);
actor *actors_numbered(const actor_library *library, uint32_t number);
actor *weapons_named(const actor_library *library, const char *name);

// What components store.
static inline uint32_t actor_index(const actor_library *library, const actor *kind) {
    return kind ? (uint32_t)(kind - library->actors) : 0;
}

// The index that an actor or a weapon of one library has in another, by its name; or 0.
uint32_t actors_translate(const actor_library *from, uint32_t index, const actor_library *to);

// Loads what an actor needs to be spawned, so that a level pays only for the actors in it. Call it
// between ticks. kind may be NULL.
bool actor_prepare(actor_library *library, actor *kind, stoa_error *err);

// Of what an actor's file says, and of all the actors that are ready, in any order.
uint64_t actor_digest(const actor_library *library, const actor *kind);
uint64_t actors_digest(const actor_library *library);

// The rest is for the files that read actors.

// As actors_named, but an unknown name is the fault of `node`.
bool actors_resolve(const actor_library *library, const stoa_yaml_node *node, const char *name,
                    actor **kind, stoa_error *err);

// Whether a key of an actor's file describes the actor itself, and not one of its components.
bool actors_own_key(const char *key);

bool actor_read_definition(actor_library *library, actor *kind, stoa_error *err);
bool actor_read_gift(actor_library *library, const stoa_yaml_node *node, gift **out,
                     stoa_error *err);

// Appends the frames of the actor's state table to the library.
bool actor_read_states(actor_library *library, actor *kind, stoa_error *err);
