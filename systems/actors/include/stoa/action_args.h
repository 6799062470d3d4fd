// Arguments of actions that YAML writes in a way of their own. List one with STOA_STRUCT_FIELD.
#pragma once

#include <stoa/actions.h>
#include <stoa/level.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

#define STOA_MAX_COUNT 1000 // Of dice, their sides and their multiplier; of bullets and spawns.

// Options for a field.
#define STOA_COUNT_RANGE .range = {1, STOA_MAX_COUNT}
#define STOA_LENGTH_RANGE .range = {-STOA_LEVEL_MAX_COORDINATE, STOA_LEVEL_MAX_COORDINATE}
#define STOA_SPEED_RANGE .range = {1, STOA_LEVEL_MAX_COORDINATE}
#define STOA_ANGLE_RANGE .range = {-360, 360}

typedef struct stoa_actor stoa_actor;
typedef struct stoa_actor_library stoa_actor_library;

// "2d6*3" is three times the sum of two six-sided dice, and "20" is 20d1.
typedef struct stoa_dice {
    uint32_t count, sides, times;
} stoa_dice;
STOA_STRUCT(stoa_dice, STOA_FIELDS(STOA_FIELD(stoa_dice, count), STOA_FIELD(stoa_dice, sides),
                                   STOA_FIELD(stoa_dice, times)));

int32_t stoa_dice_roll(stoa_dice rolled, stoa_random *random);

typedef struct stoa_weighted_actor {
    uint32_t kind; // Its index in the library.
    uint32_t weight;
} stoa_weighted_actor;
STOA_STRUCT(stoa_weighted_actor,
            STOA_FIELDS(STOA_FIELD(stoa_weighted_actor, kind, .asset = "actor"),
                        STOA_FIELD(stoa_weighted_actor, weight)));

// An actor's name, or a mapping of names to weights. Each is made ready to spawn.
typedef struct stoa_actor_choice {
    STOA_LIST(stoa_weighted_actor) options;
    uint32_t total_weight;
} stoa_actor_choice;
STOA_STRUCT(stoa_actor_choice,
            STOA_FIELDS(STOA_STRUCT_LIST_FIELD(stoa_actor_choice, options, stoa_weighted_actor),
                        STOA_FIELD(stoa_actor_choice, total_weight)));

// NULL if there is nothing to choose from.
const stoa_actor *stoa_actor_choose(const stoa_actor_library *library,
                                    const stoa_actor_choice *choice, stoa_random *random);

STOA_END_DECLS
