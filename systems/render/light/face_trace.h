// A quarter turn of rays from one light, on their way to being beams.
#pragma once

#include "lighting.h"

// What bounds one ray of the fan so far; NULL where nothing does. Each is by aside.
typedef struct ray_bounds {
    const linear *low, *high; // Rises.
    const linear *gate;       // The inverse depth of the last portal.
    const linear *entry;      // And of the wall by which it came into a sector with slabs.
} ray_bounds;

// Where the light of one ray ends and that of the next begins: at the nearest corner between them.
typedef struct ray_border {
    double aside, inv_depth;
} ray_border;

// Neighbouring rays that cross a sector alike.
typedef struct ray_packet {
    crossing at;
    ray_bounds bounds;
    double left, right; // The asides that it must reach to light its wall to the very ends.
    struct ray_packet *next;
} ray_packet;

typedef struct face_trace {
    walker *walk;
    const stoa_scene *scene;
    double radius;
    ray_bounds *bounds;
    ray_border *borders; // On the left of each ray, and one more.
    ray_packet *sheaves;
    beam *beams;
    uint32_t beam_count;
    bool has_met_wall;
    view_point east, north; // As the quarter turn has them.
    struct ray_fork *forks; // The latest first.
} face_trace;

// The inverse depth at which rays leave their sector, or else the light's reach.
static inline linear exit_of(const face_trace *face, const crossing *at) {
    return at->wall ? at->wall->inv_depth : (linear){1 / (face->radius * LIGHT_REACH), 0};
}

// Turns the sheaves into beams, once the walk has found every corner between them.
void stoa__add_beams(face_trace *face);

// Tightens one bound of a ray, if the edge is the tighter.
static inline void narrow_ray(ray_bounds *bounds, const linear *edge, bool is_low, double aside) {
    const linear **bound = is_low ? &bounds->low : &bounds->high;
    if (!*bound || (linear_at(*edge, aside) > linear_at(**bound, aside)) == is_low) *bound = edge;
}

// Puts aside the light that falls on the plane portals of the crossing's sector, to be traced
// later.
void stoa__fork_through_planes(face_trace *face, const crossing *at);

// Sets the latest fork going. Returns false if there is none.
bool stoa__resume_ray_fork(face_trace *face);
