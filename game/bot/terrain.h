// What the bot knows of a level that never changes: which sectors can move, which walls have
// triggers, and what stands in the way.
#pragma once

#include "bot/list.h"
#include "bot/plane.h"

#include <stoa/components/body.h>
#include <stoa/machines.h>
#include <stoa/space.h>

// A solid thing that stays where it is.
typedef struct post {
    stoa_vec2 at;
    float radius;
    float base, height; // The base is above its sector's floor.
    uint32_t sector;
    bool breaks; // As a barrel does.
} post;

typedef struct terrain {
    const stoa_map *map;
    const stoa_machinery *machinery;
    const stoa_level *level;
    const stoa_wall *walls;
    uint32_t sector_count;
    stoa_body body;         // The walker's.
    bool *moves;            // By sector.
    uint32_t *line_trigger; // By line: its first trigger that a player can set off, or STOA_NONE.
    uint32_t *next_trigger; // By trigger: the next such of its line.
    LIST(post) posts;       // From west to east.
    float widest_post;
    stoa_arena arena;
} terrain;

// Release it even if this fails, for want of memory.
bool terrain_survey(terrain *land, const stoa_map *map, const stoa_machinery *machinery,
                    const stoa_world *world, stoa_body body);
void terrain_release(terrain *land);

static inline uint32_t first_trigger(const terrain *land, const stoa_wall *wall) {
    return wall->line == STOA_NONE ? STOA_NONE : land->line_trigger[wall->line];
}

static inline bool faces_front(const terrain *land, uint32_t wall) {
    return stoa_level_front_wall(land->level, land->walls[wall].line) == wall;
}

// Whether a player can use it, or bump into it, to some effect.
bool terrain_has_switch(const terrain *land, uint32_t wall);

enum {
    MAX_NEARBY = 192,
    MAX_NEARBY_POSTS = 16
};

// What lies within some reach of a place, by way of openings.
typedef struct nearby {
    struct nearby_wall {
        const stoa_wall *wall;
        float distance;
        bool bars; // The walker can never pass it.
    } walls[MAX_NEARBY];
    const post *posts[MAX_NEARBY_POSTS]; // At the walker's height.
    uint32_t wall_count, post_count;
} nearby;

// Lists the walls with switches within some reach of a place, in recesses too. Returns how many.
uint32_t terrain_find_switches(const terrain *land, stoa_vec2 at, uint32_t sector, float reach,
                               uint32_t found[MAX_NEARBY]);

void terrain_look_around(const terrain *land, stoa_vec2 at, uint32_t sector, float reach,
                         nearby *found);

// False if a short step from the place that was looked around surely meets no wall. That spares a
// ray.
static inline bool may_meet_wall(const nearby *near, stoa_vec2 from, stoa_vec2 to) {
    for (uint32_t i = 0; i < near->wall_count; i++) {
        const stoa_wall *wall = near->walls[i].wall;
        if (reaches_across(wall->start, wall->end, from, to) &&
            reaches_across(from, to, wall->start, wall->end))
            return true;
    }
    return false;
}
