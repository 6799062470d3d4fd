// What can be seen, and what a shot meets among bodies. The same bits everywhere.
#pragma once

#include <stoa/broad_phase.h>
#include <stoa/linkage.h>
#include <stoa/portals.h>
#include <stoa/trace.h>

STOA_BEGIN_DECLS

// The heights of a target between which it can be seen. It is hidden unless low is below high.
typedef struct stoa_sight_result {
    float low, high;
} stoa_sight_result;

// Looks from an eye at an upright line that stands at `target`. Sight passes openings and bars, but
// no mirror, nor an opening that blocks it. For a target beyond a portal, see stoa_locate.
stoa_sight_result stoa_look(stoa_space space, stoa_place eye, stoa_place target, float height);

static inline bool stoa_sees(stoa_space space, stoa_place eye, stoa_place target, float height) {
    stoa_sight_result seen = stoa_look(space, eye, target, height);
    return seen.low < seen.high;
}

// The same through portals, at a target that appears at another position. The heights are as they
// appear too.
stoa_sight_result stoa_look_toward(stoa_space space, stoa_place eye, stoa_vec3 apparent,
                                   stoa_place target, float height);

// Map units from an eye, within which it looks through a portal.
#define STOA_PORTAL_SIGHT_RANGE 4096.0f

// Where an eye finds a target: directly, or through one portal or two. It is the nearest place at
// which the target is seen or, if it is seen at none, simply the nearest.
stoa_apparent_place stoa_locate(stoa_space space, stoa_place eye, stoa_place target, float height);

typedef struct stoa_shot_desc {
    stoa_place from;
    stoa_vec3 way; // Its direction and length.
    float radius;  // Against bodies; against the level it is a point.
    // Whether a body stops it. NULL means that all do.
    bool (*stops)(const stoa_broad_phase_body *member, const void *context);
    const void *context;
    bool is_projectile; // As in stoa_trace_projectile.
} stoa_shot_desc;

// As stoa_trace, but the first body in the way ends it too: then *victim is that body, and the
// hit's kind is STOA_HIT_NOTHING. Otherwise *victim is none.
stoa_hit stoa_shoot(stoa_space space, const stoa_broad_phase *broad_phase,
                    const stoa_shot_desc *shot, stoa_entity *victim);

STOA_END_DECLS
