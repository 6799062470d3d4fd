// Where each emitter has been. Particles have no state: they are worked out from this and the time.
#pragma once

#include <stoa/components/emitter.h>
#include <stoa/components/orientation.h>
#include <stoa/components/position.h>
#include <stoa/entities.h>

#define STOA_MAX_EMISSIONS 16384

// What one emitter let out while it stayed the same, and stood still or moved in a straight line.
// It is kept until the last of those particles has died. Times are the world's ticks.
typedef struct stoa_emission {
    stoa_entity entity;
    stoa_emitter emitter;
    int64_t started;     // When the entity's first emission began.
    int64_t from, until; // `until` is 0 while it goes on.
    stoa_position first, latest;
    stoa_orientation facing;
    stoa_vec3 step; // Map units a tick.
} stoa_emission;
STOA_STRUCT(stoa_emission,
            STOA_FIELDS(STOA_FIELD(stoa_emission, entity),
                        STOA_STRUCT_FIELD(stoa_emission, emitter, stoa_emitter),
                        STOA_FIELD(stoa_emission, started), STOA_FIELD(stoa_emission, from),
                        STOA_FIELD(stoa_emission, until),
                        STOA_STRUCT_FIELD(stoa_emission, first, stoa_position),
                        STOA_STRUCT_FIELD(stoa_emission, latest, stoa_position),
                        STOA_STRUCT_FIELD(stoa_emission, facing, stoa_orientation),
                        STOA_FIELD(stoa_emission, step)));

typedef struct stoa_emissions {
    bool is_kept; // The system has run. Until then, emitters show as if they had never moved.
    // Each keeps its index, which suits replication and the renderer. Spent ones are used again.
    STOA_LIST(stoa_emission) all;
} stoa_emissions;
STOA_SINGLETON(stoa_emissions, .replicate = true, .cosmetic = true,
               STOA_FIELDS(STOA_FIELD(stoa_emissions, is_kept),
                           STOA_STRUCT_LIST_FIELD(stoa_emissions, all, stoa_emission)));

// An emission that starts now, from an entity that has an emitter and a position.
stoa_emission stoa_new_emission(const stoa_scope *scope, stoa_entity entity, int64_t now);

// The same for one that came with the level, and so has been going for some time.
stoa_emission stoa_old_emission(const stoa_scope *scope, stoa_entity entity, int64_t now,
                                float tick_seconds);
