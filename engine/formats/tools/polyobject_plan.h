// Which of a map's wall groups an export writes as polyobjects, and the specials that move them.
#pragma once

#include "doom/doom_map.h"

typedef struct planned_polyobject {
    bool is_written; // Its number is its group's.
    bool crushes;
    uint32_t mirror;
    stoa_box box;
    stoa_vec2 away; // From its place to where it is drawn, north of the map.
    uint32_t start_line;
} planned_polyobject;

typedef struct polyobject_plan {
    planned_polyobject *groups; // groups[0] is group 1.
    doom_line *specials;        // By line. NULL in a map without wall groups.
    bool loses_motion, rounds_motion;
} polyobject_plan;

// The plan lives in the arena. Returns false if there is no memory.
bool stoa__plan_polyobjects(const stoa_map *map, stoa_arena *arena, polyobject_plan *plan);
