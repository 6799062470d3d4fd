#pragma once

#include <stoa/components/attack.h>
#include <stoa/scope_space.h>
#include <stoa/sight.h>

// Where and how a shot ended. The caller adds who fired it and what it does.
stoa_impact stoa__impact(stoa_space space, const stoa_shot_desc *shot, const stoa_hit *hit,
                         stoa_entity victim);

// What the chunks of a parallel call work in.
typedef struct surroundings {
    stoa_space space;
    const stoa_broad_phase *broad_phase;
} surroundings;

// The system's context is the level.
static inline surroundings surroundings_of(stoa_tick *tick) {
    return (surroundings){stoa_space_of(tick, stoa_tick_context(tick)), stoa_broad_phase_of(tick)};
}
