// Paths through a level as it now stands, and the system that walks bodies along them. An answer
// depends only on the question and the world, and is the same bits everywhere.
#pragma once

#include <stoa/broad_phase.h>
#include <stoa/components/path_follower.h>
#include <stoa/components/sector.h>
#include <stoa/components/triggers.h>
#include <stoa/linkage.h>
#include <stoa/nav_graph.h>

STOA_BEGIN_DECLS

// Where one size of body can go in a map. It never changes, so any threads and worlds may share it.
typedef struct stoa_navigation stoa_navigation;

// Borrows the map and the specials. On failure, fills err and returns NULL.
stoa_navigation *stoa_navigation_create(const stoa_nav_desc *desc, stoa_error *err);
void stoa_navigation_destroy(stoa_navigation *navigation);

// "path_following" sets the velocity and yaw of each body that has a stoa_path_follower. It goes
// between "ballistics" and "collision".
stoa_system_desc stoa_path_following_system(const stoa_navigation *navigation);

typedef struct stoa_path_desc {
    stoa_place from, to; // A sector of STOA_NONE is looked up.
    stoa_path_options options;
    uint32_t keys; // stoa_lock: those that the body holds.
    // Map units. The path is cut short about this far along, which is much quicker; 0 is never.
    float lookahead;
    // Bodies to go round where there is room, or NULL; and two that do not count.
    const stoa_broad_phase *bodies;
    stoa_entity self, target;
} stoa_path_desc;

typedef enum stoa_path_step {
    STOA_STEP_WALK,
    STOA_STEP_DROP,
    STOA_STEP_WAIT, // Until a door, a lift or a ferry has moved.
    STOA_STEP_PORTAL,
    STOA_STEP_TELEPORT,
} stoa_path_step;

typedef struct stoa_waypoint {
    stoa_place place;
    stoa_path_step step; // How it is reached from the one before,
    stoa_vec2 toward;    // by heading here: `place`, but for a portal or a teleport.
    uint32_t trigger;    // To set off before waiting, or STOA_NONE.
    bool may_change;     // That step is on or beside something that moves.
} stoa_waypoint;

// {0} is empty. It keeps its memory from one search to the next.
typedef struct stoa_path {
    const stoa_waypoint *points; // From the start to where the body can stand nearest to the goal.
    uint32_t count;              // 0 if there is no path.
    float length;                // Map units, along the points.
    bool partial;                // `lookahead` has cut it short.
    struct stoa__path_memory *internal;
} stoa_path;

// What a system that calls stoa_find_path declares: `.reads = {STOA_READS_PATHS}`.
#define STOA_READS_PATHS                                                                           \
    STOA_TYPES(stoa_sector_state, stoa_sector_status, stoa_trigger_state, stoa_mover,              \
               stoa_platform, stoa_position, stoa_wall_mover)

// Replaces the path. `scope` is a tick or a world. It fails only for want of memory.
#define stoa_find_path(scope, ...) stoa_scope_find_path(stoa_scope_of(scope), __VA_ARGS__)
bool stoa_scope_find_path(const stoa_scope *scope, const stoa_navigation *navigation,
                          const stoa_path_desc *desc, stoa_path *path, stoa_error *err);
void stoa_path_release(stoa_path *path);

STOA_END_DECLS
