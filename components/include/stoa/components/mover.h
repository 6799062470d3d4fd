#pragma once

#include <stoa/component.h>

typedef enum stoa_mover_voice {
    STOA_MOVER_SILENT,
    STOA_MOVER_DOOR,
    STOA_MOVER_FAST_DOOR,
    STOA_MOVER_LIFT,
    STOA_MOVER_FLOOR,
    STOA_MOVER_CEILING,
    STOA_MOVER_QUIET_CRUSHER,
} stoa_mover_voice;
STOA_ENUM(stoa_mover_voice, STOA_NAME(STOA_MOVER_SILENT, "silent"),
          STOA_NAME(STOA_MOVER_DOOR, "door"), STOA_NAME(STOA_MOVER_FAST_DOOR, "fast_door"),
          STOA_NAME(STOA_MOVER_LIFT, "lift"), STOA_NAME(STOA_MOVER_FLOOR, "floor"),
          STOA_NAME(STOA_MOVER_CEILING, "ceiling"),
          STOA_NAME(STOA_MOVER_QUIET_CRUSHER, "quiet_crusher"));

// A floor or a ceiling on its way: every door, lift, stair and crusher. Its journey has a leg out
// and a leg back, and the entity ends with it.
typedef struct stoa_mover {
    uint32_t sector;
    bool floor, ceiling; // With both, the heights are the floor's.
    float ends[2];       // Where each leg ends.
    bool out_is_up;
    bool returning;   // It is on the second leg.
    uint32_t cycle;   // stoa_cycle
    float step;       // Map units a tick.
    uint32_t wait;    // Ticks at an end.
    uint32_t resting; // Ticks until it sets off.
    bool halted;      // Until a trigger sets it going again.
    bool rebounds;    // Turns round at a body in its way.
    uint32_t crush;   // Hit points at a time for a body in its way, which then cannot stop it.
    bool slowed;      // By crushing, for the rest of this leg.
    stoa_mover_voice voice;
    uint32_t change; // stoa_change: which of the rest it takes on arrival.
    uint32_t texture, damage;
    bool secret, ends_level; // These three go with the damage, under STOA_CHANGE_SPECIAL.
    uint8_t effects;
    bool slows;      // At a body in its way, whatever its speed.
    uint32_t flight; // The first step, from 1, of stairs that cannot start again while it moves.
} stoa_mover;
STOA_COMPONENT(
    stoa_mover, .replicate = true,
    STOA_FIELDS(STOA_FIELD(stoa_mover, sector, .read_only = true), STOA_FIELD(stoa_mover, floor),
                STOA_FIELD(stoa_mover, ceiling), STOA_FIELD(stoa_mover, ends, .unit = "map units"),
                STOA_FIELD(stoa_mover, out_is_up), STOA_FIELD(stoa_mover, returning),
                STOA_FIELD(stoa_mover, cycle),
                STOA_FIELD(stoa_mover, step, .unit = "map units a tick"),
                STOA_FIELD(stoa_mover, wait, .unit = "ticks"),
                STOA_FIELD(stoa_mover, resting, .unit = "ticks"), STOA_FIELD(stoa_mover, halted),
                STOA_FIELD(stoa_mover, rebounds),
                STOA_FIELD(stoa_mover, crush, .unit = "hit points"), STOA_FIELD(stoa_mover, slowed),
                STOA_FIELD(stoa_mover, voice, .names = stoa_names_of(stoa_mover_voice)),
                STOA_FIELD(stoa_mover, change), STOA_FIELD(stoa_mover, texture, .read_only = true),
                STOA_FIELD(stoa_mover, damage), STOA_FIELD(stoa_mover, secret),
                STOA_FIELD(stoa_mover, ends_level), STOA_FIELD(stoa_mover, effects),
                STOA_FIELD(stoa_mover, slows), STOA_FIELD(stoa_mover, flight)));
