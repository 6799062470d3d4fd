// The broad phase: where the solid bodies are. A world has one, which its systems share. It is a
// cache, so its answers and their order depend only on the components. NULL is an empty one.
#pragma once

#include <stoa/linkage.h>
#include <stoa/space.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// Map units. Wider bodies count as this wide to each other.
#define STOA_MAX_BODY_RADIUS 1024

typedef struct stoa_broad_phase stoa_broad_phase;

typedef struct stoa_broad_phase_body {
    stoa_entity entity;
    stoa_place place;
    float radius, height;
} stoa_broad_phase_body;

// Brings it up to date, at a few nanoseconds for each body, so call it once in a system and before
// any parallel call. The system reads stoa_body and stoa_position. For want of memory, this fails
// the tick and returns NULL.
stoa_broad_phase *stoa_broad_phase_of(stoa_tick *tick);

// Another, of the bodies that have a stoa_corpse, which the system reads too.
const stoa_broad_phase *stoa_broad_phase_of_corpses(stoa_tick *tick);

// For a system that has moved a body or changed it, and has more to ask.
void stoa_broad_phase_update(stoa_broad_phase *broad_phase, stoa_tick *tick, stoa_entity entity);

// Visits, once each, the members that come within `reach` of a point in the plan:
//
//     stoa_broad_phase_search search = stoa_broad_phase_near(broad_phase, at, reach);
//     for (const stoa_broad_phase_body *other; (other = stoa_broad_phase_next(&search));) ...
typedef struct stoa_broad_phase_search {
    struct {
        const stoa_broad_phase *broad_phase; // NULL once it has no more to find.
        float x, y, reach;
        const stoa_broad_phase_body *members; // NULL until it begins.
        uint32_t west, east, north, column, row, block;
        uint64_t found; // A byte for each of the blocks, with a bit for each member.
        const uint32_t *blocks[8];
    } internal;
} stoa_broad_phase_search;

static inline void stoa__broad_phase_begin(stoa_broad_phase_search *search,
                                           const stoa_broad_phase *broad_phase, stoa_vec3 at,
                                           float reach) {
    search->internal.broad_phase = broad_phase;
    search->internal.x = at.x;
    search->internal.y = at.y;
    search->internal.reach = reach;
    search->internal.members = NULL;
    search->internal.found = 0;
}

// For those beyond portals too, see stoa/nearby.h.
static inline stoa_broad_phase_search stoa_broad_phase_near(const stoa_broad_phase *broad_phase,
                                                            stoa_vec3 at, float reach) {
    stoa_broad_phase_search search; // Zeroing it would add a tenth to a search.
    stoa__broad_phase_begin(&search, broad_phase, at, reach);
    return search;
}

void stoa__broad_phase_find_more(stoa_broad_phase_search *search);

static inline const stoa_broad_phase_body *stoa_broad_phase_next(stoa_broad_phase_search *search) {
    while (!search->internal.found) {
        if (!search->internal.broad_phase) return NULL;
        stoa__broad_phase_find_more(search);
    }
    unsigned bit = (unsigned)__builtin_ctzll(search->internal.found);
    search->internal.found &= search->internal.found - 1;
    return &search->internal.members[search->internal.blocks[bit / 8][bit % 8]];
}

// Starts to fetch what a search at a point will read. Among very many bodies, a loop that calls
// this some way ahead of its searches need not wait for memory.
void stoa_broad_phase_prefetch(const stoa_broad_phase *broad_phase, const stoa_vec3 *at);

// Whether two nearby places are in one space, and not in rooms that only overlap in plan.
bool stoa_share_space(stoa_space space, stoa_place a, stoa_place b);

// Bodies move in parallel in two stages. First each chunk works out its moves against where all
// the bodies were, changes none of them, and gives stoa_add_result a struct that begins with one
// of these. Then the system commits them.
typedef struct stoa_proposed_move {
    stoa_entity entity;
    stoa_place from, to;
} stoa_proposed_move;

typedef struct stoa_commit_desc {
    stoa_space space;
    stoa_results proposals; // One at most for each entity.
    size_t size;            // Of each.
    // Writes the components of a move that stands, from a chunk. False hands it back too.
    bool (*accept)(stoa_tick *tick, const void *proposal, void *context);
    void *context;
} stoa_commit_desc;

// Of two bodies that have moved into each other, one stays where it was.
// Returns the proposals of those, which the system may now try again one at a time.
stoa_results stoa_commit_moves(stoa_broad_phase *broad_phase, stoa_tick *tick,
                               const stoa_commit_desc *desc);

STOA_END_DECLS
