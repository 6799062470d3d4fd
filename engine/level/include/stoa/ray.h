// The ray walk: the walls that a straight line crosses in the plan, nearest first. It leaves
// heights to the caller, so that it serves shots, sight and pictures alike.
//
//     stoa_ray ray = stoa_ray_begin(space, sector, x, y, dx, dy);
//     while (stoa_ray_next_wall(&ray) && !stops_here(&ray) && stoa_ray_pass(&ray)) {}
#pragma once

#include <stoa/linkage.h>
#include <stoa/space.h>

STOA_BEGIN_DECLS

// Read its fields; only the functions below write them. One thread uses a ray at a time.
typedef struct stoa_ray {
    stoa_space space;
    // The ray is at (x + t * dx, y + t * dy). Passing a mirror or a portal carries all four along,
    // so they always describe it in its present sector, and t runs on unbroken.
    double x, y, dx, dy;
    double t;
    double rise; // What the portals passed so far have added to heights.
    uint32_t sector;
    uint32_t wall;  // The wall at t, after stoa_ray_next_wall.
    double along;   // Where it meets that wall: 0 at the start, 1 at the end.
    uint32_t links; // Mirrors and portals passed. Facing mirrors go on for ever, so set a limit.
    // Walls beyond this t may be overlooked. It begins at infinity; in a sector of many walls, a
    // short ray is much quicker if it is set.
    double limit;

    struct {
        uint32_t walls[8], count;    // The latest walls passed, which it must not meet again.
        uint32_t stalls;             // Walls passed since t last grew.
        bool keeps_right;            // The side on which it passes a corner that it meets exactly.
        uint32_t plane_link, beyond; // Of the plane portal at t.
    } internal;
} stoa_ray;

// A ray at t = 0, from a point in the sector or on its edge. The direction may have any length.
stoa_ray stoa_ray_begin(stoa_space space, uint32_t sector, double x, double y, double dx,
                        double dy);

// Moves on to the wall by which the ray leaves its sector. Returns false if there is none: the ray
// has no direction, began outside its sector, or has leaked out where a map's lines cross, or has
// overlooked it.
bool stoa_ray_next_wall(stoa_ray *ray);

// Goes through that wall's opening or portal, or off its mirror. Returns false for a solid wall.
bool stoa_ray_pass(stoa_ray *ray);

// A ray with a height, which is z + rise + t * dz, goes through plane portals too. This is
// stoa_ray_next_wall for such a ray: it stops sooner, with no wall, where it leaves its sector by a
// plane portal within the ray's limit. stoa_ray_pass then goes through that.
bool stoa_ray_next_exit(stoa_ray *ray, double z, double dz);

// The degrees by which it has been turned since it began, in the direction (dx, dy).
float stoa_ray_turn(const stoa_ray *ray, double dx, double dy);

STOA_END_DECLS
