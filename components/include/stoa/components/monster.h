// A monster's AI, and what it notices.
#pragma once

#include <stoa/component.h>

// Makes an actor look for a target, chase it and attack it.
typedef struct stoa_hunter {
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
} stoa_hunter;
STOA_COMPONENT(stoa_hunter,
               .defaults = &(const stoa_hunter){.step = 8,
                                                .reaction = 8,
                                                .farthest = 1e6f,
                                                .caution = 1,
                                                .least_chance = 0.22f,
                                                .heading = -1},
               STOA_FIELDS(STOA_FIELD(stoa_hunter, step, .unit = "map units"),
                           STOA_FIELD(stoa_hunter, reaction, .unit = "steps"),
                           STOA_FIELD(stoa_hunter, nearest, .unit = "map units"),
                           STOA_FIELD(stoa_hunter, farthest, .unit = "map units"),
                           STOA_FIELD(stoa_hunter, caution), STOA_FIELD(stoa_hunter, least_chance),
                           STOA_FIELD(stoa_hunter, aloof), STOA_FIELD(stoa_hunter, ambush),
                           STOA_FIELD(stoa_hunter, target), STOA_FIELD(stoa_hunter, heard),
                           STOA_FIELD(stoa_hunter, grudge, .unit = "steps"),
                           STOA_FIELD(stoa_hunter, heading), STOA_FIELD(stoa_hunter, steps_left),
                           STOA_FIELD(stoa_hunter, sent), STOA_FIELD(stoa_hunter, stung),
                           STOA_FIELD(stoa_hunter, has_shot)));

// A wound may send it to its `pain` state.
typedef struct stoa_flinch {
    float chance;
} stoa_flinch;
STOA_COMPONENT(stoa_flinch, .defaults = &(const stoa_flinch){1},
               STOA_FIELDS(STOA_FIELD(stoa_flinch, chance)));

// Flying at its target, until it hits something.
typedef struct stoa_charging {
    int32_t damage;
    float speed; // Map units a second at which it set off.
} stoa_charging;
STOA_COMPONENT(stoa_charging,
               STOA_FIELDS(STOA_FIELD(stoa_charging, damage, .unit = "hit points"),
                           STOA_FIELD(stoa_charging, speed, .unit = "map units a second")));

// Flies through everything to a place, and there enters its `die` state.
typedef struct stoa_spawn_cube {
    stoa_vec3 to;
    uint32_t sector;
    float speed; // Map units a second.
} stoa_spawn_cube;
STOA_COMPONENT(stoa_spawn_cube, .name = "courier",
               STOA_FIELDS(STOA_FIELD(stoa_spawn_cube, to, .unit = "map units"),
                           STOA_FIELD(stoa_spawn_cube, sector, .read_only = true),
                           STOA_FIELD(stoa_spawn_cube, speed, .unit = "map units a second")));

// Wakes the monsters within earshot.
typedef struct stoa_noise {
    stoa_entity maker;
} stoa_noise;
STOA_EVENT(stoa_noise, STOA_FIELDS(STOA_FIELD(stoa_noise, maker)));
