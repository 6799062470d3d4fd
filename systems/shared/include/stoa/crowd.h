// The broad phase: where the solid bodies are. A system gathers one when it needs it and releases
// it before it returns, so a crowd is never state. Its answers depend only on the world's.
#pragma once

#include <stoa/space.h>
#include <stoa/system.h>

// Map units. Wider bodies count as this wide to each other.
#define STOA_CROWD_MAX_RADIUS 1024

typedef struct stoa_crowd_member {
    stoa_entity entity;
    stoa_place place;
    float radius, height;
    uint32_t next_in_cell; // Not API.
} stoa_crowd_member;

// {0} is an empty crowd.
typedef struct stoa_crowd {
    struct {
        stoa_crowd_member *members;
        uint32_t *cells; // The first member in each. The grid wraps round, so it fits any level.
        uint32_t side;
        float widest;
    } internal;
} stoa_crowd;

// Fills an empty crowd, and leaves a gathered one as it is. The system declares that it reads
// stoa_body and stoa_position. For want of memory, it fails the tick and stays empty.
void stoa_crowd_gather(stoa_crowd *crowd, stoa_tick *tick);
void stoa_crowd_release(stoa_crowd *crowd);

// Notes a move of an entity, if it is a member. stoa_move_in_crowd does this itself.
void stoa_crowd_move(stoa_crowd *crowd, stoa_entity entity, stoa_vec3 from, stoa_place to);

// Visits, once each, the members that may come within `reach` of a point in the plan:
//
//     stoa_crowd_search search = stoa_crowd_near(crowd, at, reach);
//     for (const stoa_crowd_member *other; (other = stoa_crowd_next(&search));) ...
typedef struct stoa_crowd_search {
    struct {
        const stoa_crowd *crowd;
        float x, y, reach;
        uint32_t west, south, columns, rows, column, row, member;
    } internal;
} stoa_crowd_search;

stoa_crowd_search stoa_crowd_near(const stoa_crowd *crowd, stoa_vec3 at, float reach);
const stoa_crowd_member *stoa_crowd_next(stoa_crowd_search *search);

// Whether two nearby places are in one space, and not in rooms that only overlap in plan.
bool stoa_share_space(const stoa_level *level, stoa_place a, stoa_place b);
