// Actors: kinds of thing, each defined by one YAML file below actors/ in the packs. A weapon, from
// below weapons/, is kept as an actor too, for it is a state table with a few keys of its own.
#pragma once

#include <stoa/action_args.h>
#include <stoa/catalog.h>
#include <stoa/components/inventory.h>
#include <stoa/components/sprite.h>
#include <stoa/linkage.h>
#include <stoa/map.h>
#include <stoa/space.h>

STOA_BEGIN_DECLS

// The states that the rules know by name. An actor may lack any of them.
typedef enum stoa_state_label {
    STOA_STATE_WAKE,
    STOA_STATE_CHASE,
    STOA_STATE_MELEE,
    STOA_STATE_ATTACK,
    STOA_STATE_CHARGE,
    STOA_STATE_PAIN,
    STOA_STATE_DIE,
    STOA_STATE_GIB,
    STOA_STATE_HEAL,
    STOA_STATE_RISE,
    STOA_STATE_FIRE,
    STOA_STATE_LABELS,
} stoa_state_label;

// What an item hands over, or a player starts with.
typedef struct stoa_gift {
    int32_t health, health_limit; // A limit of 0 is the taker's full health.
    int32_t armor, armor_limit;   // With a limit it adds; without, it replaces a lesser suit.
    float absorbs;
    int32_t ammo[STOA_AMMO_KINDS], ammo_limit[STOA_AMMO_KINDS];
    uint32_t power_ticks[STOA_POWER_KINDS];
    uint32_t keys;
    stoa_actor *weapons[STOA_MAX_WEAPONS]; // The last is taken in hand.
    bool always;                           // Taken even if it is of no use.
    const char *message, *sound;
} stoa_gift;

typedef struct stoa_weapon_traits {
    uint32_t slot;  // The number key that chooses it.
    int32_t ammo;   // A stoa_ammo, or -1.
    int32_t needs;  // Ammunition for one pull of the trigger.
    int32_t rank;   // The highest that can fire is drawn when another runs dry.
    bool dangerous; // A trigger held since before it was drawn does not fire it.
    const char *draw_sound;
} stoa_weapon_traits;

// A component with the values that an actor's file gives it.
typedef struct stoa_actor_part {
    const stoa_type *type;
    void *value;
} stoa_actor_part;

typedef struct stoa_actor_parts {
    stoa_actor_part *parts;
    uint32_t count;
    struct stoa_actor_parts *children;
    uint32_t child_count;
} stoa_actor_parts;

struct stoa_actor {
    const char *name; // The file's, without its folder and extension.
    stoa_yaml *file;
    bool built_in, is_weapon;

    uint32_t number; // In map editors; 0 is none.
    bool hangs;      // From the ceiling.
    bool monster;
    bool counts;      // Towards the level's kills or, if it is no monster, its items.
    bool hurries;     // At the hardest skill.
    stoa_dice damage; // Of a projectile.
    const char *murmur;
    stoa_actor *drops, *blood, *kin;
    stoa_gift *gives, *carries; // Or NULL.
    stoa_weapon_traits weapon;

    uint32_t first_frame, frame_count;  // Its run of the library's frames. It starts at the first.
    uint32_t labels[STOA_STATE_LABELS]; // Frames; 0 where it has no such state.

    bool loaded;   // It can be spawned: its poses and its parts have been read.
    bool ready;    // The level uses it, and it is loaded, as is all that it can spawn.
    bool unlocks;  // A lock of the level asks for it.
    bool required; // By stoa_actors_require.
    stoa_actor_parts parts;
    stoa_sprite mark; // What it leaves where it strikes or explodes, once loaded; or a pose of 0.
};

// What happens as each frame of a row begins.
typedef struct stoa_actor_row {
    const stoa_yaml_node *node;
    stoa_bound_action action;     // Once the actor is ready.
    const stoa_yaml_node *branch; // Maps results of the action to states; or NULL.
    const stoa_yaml_node *sounds; // One is chosen at random.
    uint32_t sound_count;
    bool loud;
    int32_t ammo;   // That a weapon spends. Without enough, the row does nothing.
    uint32_t flash; // The frame that a weapon's flash begins, or 0.
} stoa_actor_row;

#define STOA_FOR_EVER UINT32_MAX

// One frame letter of one row of a state table.
typedef struct stoa_actor_frame {
    uint32_t actor;        // Its index in the library.
    const char *state;     // The name of its state.
    const char *name;      // "ACTOR/STATE/N", which saves store.
    const char *pose_name; // Such as "BAR1A", or empty.
    const stoa_actor_row *row;
    uint32_t pose;  // In the catalog, once the actor is ready.
    uint32_t ticks; // 0 goes straight on. May be FOR_EVER.
    uint32_t next;  // The frame that follows. With 0, the entity is gone.
    bool glows;
} stoa_actor_frame;

struct stoa_actor_library {
    stoa_actor *actors; // actors[0] and frames[0] stand for none.
    uint32_t actor_count;
    stoa_actor_frame *frames;
    uint32_t frame_count, frame_capacity;
    stoa_art *art;
    stoa_catalog *catalog;
    const stoa_world *world; // Which knows the components.
    const stoa_action_registry *actions;
    bool hurried;        // Actors that hurry do so.
    char lost_name[256]; // The first that the world has asked for in vain, or empty.
    stoa_arena arena;
};

// The names of stoa_ammo, for files. NULL ends the list.
extern const char *const stoa_ammo_names[];

// These return NULL if there is no such actor.
stoa_actor *stoa_actors_named(const stoa_actor_library *library, const char *name);
stoa_actor *stoa_actors_numbered(const stoa_actor_library *library, uint32_t number);
stoa_actor *stoa_weapons_named(const stoa_actor_library *library, const char *name);

// The first frame of a state, or 0 if the actor has none of that name.
uint32_t stoa_actor_state_named(const stoa_actor_library *library, const stoa_actor *kind,
                                const char *state);

// What components store.
static inline uint32_t stoa_actor_index(const stoa_actor_library *library, const stoa_actor *kind) {
    return kind ? (uint32_t)(kind - library->actors) : 0;
}

// The index that an actor or a weapon of one library has in another, by its name; or 0.
uint32_t stoa_actors_translate(const stoa_actor_library *from, uint32_t index,
                               const stoa_actor_library *to);

// Loads what an actor needs to be spawned, so that a level pays only for the actors in it. Call it
// between ticks. kind may be NULL.
bool stoa_actor_prepare(stoa_actor_library *library, stoa_actor *kind, stoa_error *err);

// Lets systems spawn one of Stoa's own actors by name, in a level that may not have it. Those of
// other packs need no call. Call it between ticks, before or after stoa_actors_attach.
bool stoa_actors_require(stoa_actor_library *library, const char *name, stoa_error *err);

STOA_END_DECLS
