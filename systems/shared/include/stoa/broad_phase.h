// The broad phase: where the solid bodies are. A system gathers one when it needs it and releases
// it before it returns, so a broad phase is never state. Its answers depend only on the world's.
#pragma once

#include <stoa/linkage.h>
#include <stoa/space.h>
#include <stoa/system.h>

STOA_BEGIN_DECLS

// Map units. Wider bodies count as this wide to each other.
#define STOA_MAX_BODY_RADIUS 1024

typedef struct stoa_broad_phase_body {
    stoa_entity entity;
    stoa_place place;
    float radius, height;
    uint32_t next_in_cell; // Not API.
} stoa_broad_phase_body;

// {0} is an empty broad phase.
typedef struct stoa_broad_phase {
    struct {
        stoa_broad_phase_body *members;
        uint32_t *cells; // The first member in each. The grid wraps round, so it fits any level.
        uint32_t side;
        float widest;
    } internal;
} stoa_broad_phase;

// Fills an empty broad phase, and leaves a gathered one as it is. The system declares that it reads
// stoa_body and stoa_position. For want of memory, it fails the tick and stays empty.
void stoa_broad_phase_gather(stoa_broad_phase *broad_phase, stoa_tick *tick);
void stoa_broad_phase_release(stoa_broad_phase *broad_phase);

// Notes a move of an entity, if it is a member. stoa_move_among_bodies does this itself.
void stoa_broad_phase_move(stoa_broad_phase *broad_phase, stoa_entity entity, stoa_vec3 from,
                           stoa_place to);

// Visits, once each, the members that may come within `reach` of a point in the plan:
//
//     stoa_broad_phase_search search = stoa_broad_phase_near(broad phase, at, reach);
//     for (const stoa_broad_phase_body *other; (other = stoa_broad_phase_next(&search));) ...
typedef struct stoa_broad_phase_search {
    struct {
        const stoa_broad_phase *broad_phase;
        float x, y, reach;
        uint32_t west, south, columns, rows, column, row, member;
    } internal;
} stoa_broad_phase_search;

stoa_broad_phase_search stoa_broad_phase_near(const stoa_broad_phase *broad_phase, stoa_vec3 at,
                                              float reach);
const stoa_broad_phase_body *stoa_broad_phase_next(stoa_broad_phase_search *search);

// Whether two nearby places are in one space, and not in rooms that only overlap in plan.
bool stoa_share_space(const stoa_level *level, stoa_place a, stoa_place b);

STOA_END_DECLS
