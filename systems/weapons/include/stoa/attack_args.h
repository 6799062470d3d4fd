// The arguments of the actions that shoot, for those who judge a weapon by its table.
// docs/actors.md says what each means.
#pragma once

#include <stoa/action_args.h>

typedef struct stoa_hitscan_args {
    stoa_dice damage;
    uint32_t count;
    float spread; // Degrees each way.
    float rise_spread;
    float range; // Map units.
    stoa_actor_choice actor;
    bool steady;
} stoa_hitscan_args;
STOA_STRUCT(stoa_hitscan_args, .defaults = &(const stoa_hitscan_args){.count = 1, .range = 2048},
            STOA_FIELDS(STOA_STRUCT_FIELD(stoa_hitscan_args, damage, stoa_dice),
                        STOA_FIELD(stoa_hitscan_args, count, STOA_COUNT_RANGE),
                        STOA_FIELD(stoa_hitscan_args, spread, .range = {0, 180}),
                        STOA_FIELD(stoa_hitscan_args, rise_spread, .range = {0, 60}),
                        STOA_FIELD(stoa_hitscan_args, range, STOA_LENGTH_RANGE),
                        STOA_STRUCT_FIELD(stoa_hitscan_args, actor, stoa_actor_choice),
                        STOA_FIELD(stoa_hitscan_args, steady)));

typedef struct stoa_launch_args {
    stoa_actor_choice actor;
    float angle;  // Degrees.
    float height; // Map units.
} stoa_launch_args;
STOA_STRUCT(stoa_launch_args, .defaults = &(const stoa_launch_args){.height = 32},
            STOA_FIELDS(STOA_STRUCT_FIELD(stoa_launch_args, actor, stoa_actor_choice),
                        STOA_FIELD(stoa_launch_args, angle, STOA_ANGLE_RANGE),
                        STOA_FIELD(stoa_launch_args, height, STOA_LENGTH_RANGE)));

typedef struct stoa_punch_args {
    stoa_dice damage;
    float range;  // Map units.
    float spread; // Degrees each way.
    stoa_actor_choice actor;
    stoa_string hit_sound;
    stoa_string miss_sound;
    bool strength;
    bool gentle;
    float speed; // Map units a second.
} stoa_punch_args;
STOA_STRUCT(stoa_punch_args, .defaults = &(const stoa_punch_args){.range = 64},
            STOA_FIELDS(STOA_STRUCT_FIELD(stoa_punch_args, damage, stoa_dice),
                        STOA_FIELD(stoa_punch_args, range, STOA_LENGTH_RANGE),
                        STOA_FIELD(stoa_punch_args, spread, .range = {0, 180}),
                        STOA_STRUCT_FIELD(stoa_punch_args, actor, stoa_actor_choice),
                        STOA_FIELD(stoa_punch_args, hit_sound),
                        STOA_FIELD(stoa_punch_args, miss_sound),
                        STOA_FIELD(stoa_punch_args, strength), STOA_FIELD(stoa_punch_args, gentle),
                        STOA_FIELD(stoa_punch_args, speed, STOA_SPEED_RANGE)));

typedef struct stoa_explode_args {
    stoa_dice damage;
    float range; // Map units.
} stoa_explode_args;
STOA_STRUCT(stoa_explode_args, .defaults = &(const stoa_explode_args){.range = 128},
            STOA_FIELDS(STOA_STRUCT_FIELD(stoa_explode_args, damage, stoa_dice),
                        STOA_FIELD(stoa_explode_args, range, STOA_LENGTH_RANGE)));

typedef struct stoa_spray_args {
    stoa_dice damage;
    uint32_t count;
    float spread; // Degrees each way.
    float range;  // Map units.
    stoa_actor_choice actor;
} stoa_spray_args;
STOA_STRUCT(stoa_spray_args,
            .defaults = &(const stoa_spray_args){.count = 40, .spread = 45, .range = 1024},
            STOA_FIELDS(STOA_STRUCT_FIELD(stoa_spray_args, damage, stoa_dice),
                        STOA_FIELD(stoa_spray_args, count, STOA_COUNT_RANGE),
                        STOA_FIELD(stoa_spray_args, spread, .range = {0, 180}),
                        STOA_FIELD(stoa_spray_args, range, STOA_LENGTH_RANGE),
                        STOA_STRUCT_FIELD(stoa_spray_args, actor, stoa_actor_choice)));
