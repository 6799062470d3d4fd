// What a row of a state table can do. This file reads them; the systems of fight/ carry them out.
#pragma once

#include <stoa/arena.h>
#include <stoa/random.h>
#include <stoa/yaml.h>

#include <stdbool.h>

typedef struct actor actor;
typedef struct actor_library actor_library;

// docs/actors.md says what each does.
typedef enum action_kind {
    DO_NOTHING,
    DO_LOOK,
    DO_CHASE,
    DO_REVIVE,
    DO_FACE,
    DO_KEEP_FIRING,
    DO_HITSCAN,
    DO_MELEE,
    DO_LAUNCH,
    DO_CHARGE,
    DO_IMMOLATE,
    DO_EXPLODE,
    DO_SPRAY,
    DO_SPAWN,
    DO_SUMMON,
    DO_SEND,
    DO_EXIT,
    DO_PUNCH,
    DO_READY,
    DO_REFIRE,
    DO_CHECK_AMMO,
    ACTION_KINDS,
} action_kind;

// "2d6*3" is three times the sum of two six-sided dice, and "20" is 20d1.
typedef struct dice {
    uint32_t count, sides, times;
} dice;

typedef struct weighted_actor {
    actor *kind;
    uint32_t weight;
} weighted_actor;

// One actor, or several to be chosen from by weight.
typedef struct actor_choice {
    weighted_actor *options;
    uint32_t count, total_weight;
} actor_choice;

typedef struct action {
    action_kind kind;
    dice damage;
    actor_choice actor, to;
    uint32_t count;
    float range, height, scatter;     // Map units.
    float angle, spread, rise_spread; // Degrees.
    float speed;                      // Map units a second.
    float chance;                     // 0 to 1.
    const char *hit_sound, *miss_sound;
    bool steady, strength, gentle, stomps, on_target;
} action;

// Reads `action` and its settings from a row, whose other keys must be among `row_keys`.
bool action_read(actor_library *library, const actor *owner, const stoa_yaml_node *row,
                 const char *const row_keys[], action *out, stoa_error *err);

bool dice_read(const stoa_yaml_node *node, dice *out, stoa_error *err);
int32_t dice_roll(dice rolled, stoa_random *random);

// NULL if there is nothing to choose from.
const actor *actor_choose(const actor_choice *choice, stoa_random *random);
