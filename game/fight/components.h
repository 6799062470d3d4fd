// The components and events of this game's fights. YAML may set those of an actor.
#pragma once

#include <stoa/component.h>

// A monster's mind.
typedef struct hunter {
    float step;         // Map units for each `chase`.
    uint32_t reaction;  // Steps that it has yet to take before it may shoot.
    float nearest;      // It shoots only at a target beyond this,
    float farthest;     // and within this.
    float caution;      // Scales the distance by which it is put off shooting.
    float least_chance; // Of shooting when it may, however far off the target is.
    bool aloof;         // Monsters that it hurts bear no grudge, and it holds none for long.
    bool ambush;        // A noise wakes it only if it can see the maker.

    stoa_entity target;
    stoa_entity heard;    // Who last made a noise within earshot.
    uint32_t grudge;      // Steps for which it keeps to its target, whoever else hurts it.
    int32_t heading;      // Eighths of a turn from east; -1 is none.
    int32_t steps_left;   // Until it thinks again about its heading.
    uint32_t sent;        // How often it has used `send`.
    bool stung, has_shot; // Since its last step.
} hunter;
STOA_COMPONENT(hunter,
               .defaults = &(const hunter){.step = 8,
                                           .reaction = 8,
                                           .farthest = 1e6f,
                                           .caution = 1,
                                           .least_chance = 0.22f,
                                           .heading = -1},
               STOA_FIELDS(STOA_FIELD(hunter, step), STOA_FIELD(hunter, reaction),
                           STOA_FIELD(hunter, nearest), STOA_FIELD(hunter, farthest),
                           STOA_FIELD(hunter, caution), STOA_FIELD(hunter, least_chance),
                           STOA_FIELD(hunter, aloof), STOA_FIELD(hunter, ambush),
                           STOA_FIELD(hunter, target), STOA_FIELD(hunter, heard),
                           STOA_FIELD(hunter, grudge), STOA_FIELD(hunter, heading),
                           STOA_FIELD(hunter, steps_left), STOA_FIELD(hunter, sent),
                           STOA_FIELD(hunter, stung), STOA_FIELD(hunter, has_shot)));

// A wound may send it to its `pain` state.
typedef struct flinch {
    float chance;
} flinch;
STOA_COMPONENT(flinch, .defaults = &(const flinch){1}, STOA_FIELDS(STOA_FIELD(flinch, chance)));

// Who answers for the harm that an entity does: a missile's shooter, or a barrel's killer.
typedef struct culprit {
    stoa_entity entity;
} culprit;
STOA_COMPONENT(culprit, STOA_FIELDS(STOA_FIELD(culprit, entity)));

// Flying at its target, until it hits something.
typedef struct charging {
    int32_t damage;
    float speed; // Map units a second at which it set off.
} charging;
STOA_COMPONENT(charging, STOA_FIELDS(STOA_FIELD(charging, damage), STOA_FIELD(charging, speed)));

// Flies through everything to a place, and there enters its `die` state.
typedef struct courier {
    stoa_vec3 to;
    uint32_t sector;
    float speed; // Map units a second.
} courier;
STOA_COMPONENT(courier, STOA_FIELDS(STOA_FIELD(courier, to), STOA_FIELD(courier, sector),
                                    STOA_FIELD(courier, speed)));

typedef struct corpse {
    uint32_t ticks; // Since it died.
    float height;   // Of its body when it lived.
} corpse;
STOA_COMPONENT(corpse, STOA_FIELDS(STOA_FIELD(corpse, ticks), STOA_FIELD(corpse, height)));

// Where the level put a thing that may come back.
typedef struct birthplace {
    stoa_vec3 at;
    uint32_t sector;
    float yaw;
} birthplace;
STOA_COMPONENT(birthplace, STOA_FIELDS(STOA_FIELD(birthplace, at), STOA_FIELD(birthplace, sector),
                                       STOA_FIELD(birthplace, yaw)));

// Can be picked up, for what its actor `gives`.
typedef struct item {
    bool dropped; // By a monster: it holds half the ammunition.
    bool taken;   // In this tick, so that nobody else gets it too.
} item;
STOA_COMPONENT(item, STOA_FIELDS(STOA_FIELD(item, dropped), STOA_FIELD(item, taken)));

// The workings of the weapon that a player's stoa_hands show.
typedef struct wielder {
    uint32_t frame, ticks_left;
    uint32_t flash_frame, flash_ticks_left;
    uint32_t wanted;  // The weapon to change to, or 0.
    uint32_t lowered; // Ticks from being up and ready.
    uint32_t refires; // Since the trigger was pulled.
    bool lowering;
    bool held; // The trigger has not been let go since the last shot.
} wielder;
STOA_COMPONENT(wielder, STOA_FIELDS(STOA_FIELD(wielder, frame, .asset = "weapon_frame"),
                                    STOA_FIELD(wielder, ticks_left),
                                    STOA_FIELD(wielder, flash_frame, .asset = "weapon_frame"),
                                    STOA_FIELD(wielder, flash_ticks_left),
                                    STOA_FIELD(wielder, wanted, .asset = "weapon"),
                                    STOA_FIELD(wielder, lowered), STOA_FIELD(wielder, refires),
                                    STOA_FIELD(wielder, lowering), STOA_FIELD(wielder, held)));

// What tints a player's view. Each fades by one a tick.
typedef struct afterglow {
    uint32_t hurt, reward;
    uint32_t rage; // On gaining strength.
} afterglow;
STOA_COMPONENT(afterglow, .replicate = true, .owner_only = true,
               STOA_FIELDS(STOA_FIELD(afterglow, hurt), STOA_FIELD(afterglow, reward),
                           STOA_FIELD(afterglow, rage)));

// Wakes the monsters within earshot.
typedef struct noise {
    stoa_entity maker;
} noise;
STOA_EVENT(noise, STOA_FIELDS(STOA_FIELD(noise, maker)));
