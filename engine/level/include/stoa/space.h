// Questions about places in a level. The answers are the same bits on every machine, and any
// thread may ask.
#pragma once

#include <stoa/level.h>
#include <stoa/linkage.h>

STOA_BEGIN_DECLS

// A point in a level. The sector tells overlaps apart.
typedef struct stoa_place {
    stoa_vec3 position;
    uint32_t sector;
} stoa_place;

// The height of a sector's own floor or ceiling at (x, y), which may lie outside it. For what is
// under and over a point among slabs and plane portals, see stoa/storeys.h.
double stoa_floor_at(stoa_space space, uint32_t sector, double x, double y);
double stoa_ceiling_at(stoa_space space, uint32_t sector, double x, double y);

// A floor or ceiling as it is now: at its present height, and carried by its sector's wall group.
// `plane` is the sector's own, or a copy with another texture.
stoa_plane stoa_space_plane(stoa_space space, uint32_t sector, bool ceiling,
                            const stoa_plane *plane);

// A wall with its ends where they are now.
stoa_wall stoa_space_wall(stoa_space space, uint32_t index);

// The same for an inner loop, where most walls are still: it returns one of `walls`, which are the
// level's, or else fills and returns `posed`.
static inline const stoa_wall *stoa_pose_wall(stoa_space space, const stoa_wall *walls,
                                              uint32_t wall, stoa_wall *posed) {
    if (!(walls[wall].flags & STOA_WALL_MOVES)) return &walls[wall];
    *posed = stoa_space_wall(space, wall);
    return posed;
}

// Takes the corners of a wall group, which is numbered from 1, from rest to where they are now.
stoa_link stoa_group_link(stoa_space space, uint32_t group);

// Whether a point is inside a sector or exactly on one of its walls.
bool stoa_sector_contains(stoa_space space, uint32_t sector, stoa_vec2 point);

// The smallest box around a sector's walls, wherever they may travel. Without walls, low is above
// high.
stoa_box stoa_sector_box(const stoa_level *level, uint32_t sector);

// The next wall of a sector whose own box touches `box`, or STOA_NONE. Begin with an `after` of
// STOA_NONE. In a large sector this is much quicker than trying every wall. The box of a wall
// that moves holds all of its travel.
uint32_t stoa_sector_next_wall(const stoa_level *level, uint32_t sector, stoa_box box,
                               uint32_t after);

// The same for up to `most` walls at once. Returns how many it has put in `found`.
uint32_t stoa_sector_find_walls(const stoa_level *level, uint32_t sector, const stoa_box *box,
                                uint32_t after, uint32_t *found, uint32_t most);

// The sector at a point of the plan at rest, or STOA_NONE outside the level. A point on an opening
// belongs to the sector west of it, or else south. Of sectors that overlap, this gives the lowest
// number.
uint32_t stoa_level_sector_at(const stoa_level *level, stoa_vec2 point);

// The same as the level is now. Of sectors that overlap, it gives the one nearest in height.
uint32_t stoa_space_sector_at(stoa_space space, stoa_vec3 point);

// Where a straight move ends. It passes openings, slabs and portals whatever their heights, and
// plane portals where it meets them. It stops at a solid wall or a mirror. Unless `turn` is NULL,
// it receives the degrees that portals turned it.
stoa_place stoa_follow(stoa_space space, stoa_place from, stoa_vec3 to, float *turn);

// The link that changes nothing.
#define STOA_LINK_IDENTITY ((stoa_link){.xx = 1, .yy = 1})

// Where a point or a direction comes out of a link, and the link that takes it back.
stoa_vec3 stoa_link_point(const stoa_link *link, stoa_vec3 point);
stoa_vec3 stoa_link_direction(const stoa_link *link, stoa_vec3 direction);
stoa_link stoa_link_inverse(const stoa_link *link);

// The degrees that a portal's link turns things by.
double stoa_link_turn(const stoa_link *link);

STOA_END_DECLS
