// What a row of a state table can do.
#pragma once

#include <stoa/arena.h>
#include <stoa/random.h>
#include <stoa/yaml.h>

#include <stdbool.h>

typedef struct stoa_actor stoa_actor;
typedef struct stoa_actor_library stoa_actor_library;

// docs/actors.md says what each does.
typedef enum stoa_row_action_kind {
    STOA_ACT_NOTHING,
    STOA_ACT_LOOK,
    STOA_ACT_CHASE,
    STOA_ACT_REVIVE,
    STOA_ACT_FACE,
    STOA_ACT_KEEP_FIRING,
    STOA_ACT_HITSCAN,
    STOA_ACT_MELEE,
    STOA_ACT_LAUNCH,
    STOA_ACT_CHARGE,
    STOA_ACT_IMMOLATE,
    STOA_ACT_EXPLODE,
    STOA_ACT_SPRAY,
    STOA_ACT_SPAWN,
    STOA_ACT_SUMMON,
    STOA_ACT_SEND,
    STOA_ACT_EXIT,
    STOA_ACT_PUNCH,
    STOA_ACT_READY,
    STOA_ACT_REFIRE,
    STOA_ACT_CHECK_AMMO,
    STOA_ACT_KINDS,
} stoa_row_action_kind;

// "2d6*3" is three times the sum of two six-sided dice, and "20" is 20d1.
typedef struct stoa_dice {
    uint32_t count, sides, times;
} stoa_dice;

typedef struct stoa_weighted_actor {
    stoa_actor *kind;
    uint32_t weight;
} stoa_weighted_actor;

// One actor, or several to be chosen from by weight.
typedef struct stoa_actor_choice {
    stoa_weighted_actor *options;
    uint32_t count, total_weight;
} stoa_actor_choice;

typedef struct stoa_row_action {
    stoa_row_action_kind kind;
    stoa_dice damage;
    stoa_actor_choice actor, to;
    uint32_t count;
    float range, height, scatter;     // Map units.
    float angle, spread, rise_spread; // Degrees.
    float speed;                      // Map units a second.
    float chance;                     // 0 to 1.
    const char *hit_sound, *miss_sound;
    bool steady, strength, gentle, stomps, on_target;
} stoa_row_action;

int32_t stoa_dice_roll(stoa_dice rolled, stoa_random *random);

// NULL if there is nothing to choose from.
const stoa_actor *stoa_actor_choose(const stoa_actor_choice *choice, stoa_random *random);
