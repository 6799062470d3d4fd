// The planes that bound a beam of light, or a shadow.
#pragma once

#include "face_trace.h"

// Map units by which a beam overlaps what bounds it, so that no dark seam shows there.
#define PAST_WALL 0.25
#define PAST_EDGE 0.01

// The points at which side * by_side + depth * by_depth + rise * by_height + offset is not
// negative.
static inline half_space in_level(const view *from, double by_side, double by_depth,
                                  double by_height, double offset) {
    half_space half = {by_side * from->right_x + by_depth * from->forward_x,
                       by_side * from->right_y + by_depth * from->forward_y, by_height, 0};
    half.offset = offset - half_space_at(half, from->x, from->y, from->z);
    return half;
}

// The points before (sign 1) or beyond (sign -1) a wall.
static inline half_space beside_wall(const view *from, linear inv_depth, double sign) {
    double past =
        PAST_WALL * sqrt(inv_depth.base * inv_depth.base + inv_depth.rate * inv_depth.rate);
    return in_level(from, -sign * inv_depth.rate, -sign * inv_depth.base, 0, sign + past);
}

// It must hold the whole beam, even past the light's radius, or the edges of spans would show.
static inline beam_reach reach_of(const view *from, double left, double right, ray_bounds by,
                                  linear wall) {
    double past = 1 + PAST_WALL * (fabs(wall.base) + fabs(wall.rate));
    double nearest = LESSER(linear_at(wall, left), linear_at(wall, right));
    double start =
        by.entry
            ? 1 / GREATER(GREATER(linear_at(*by.entry, left), linear_at(*by.entry, right)), 1e-7)
            : 0;
    beam_reach box = NO_REACH;
    for (int corner = 0; corner < 4; corner++) {
        double aside = corner % 2 ? left : right,
               depth = corner < 2 ? start : past / GREATER(nearest, 1e-7);
        double x = x_along(from, aside, depth), y = y_along(from, aside, depth);
        reach_to(&box, x, y, by.low ? from->z + depth * linear_at(*by.low, aside) : -INFINITY);
        reach_to(&box, x, y, by.high ? from->z + depth * linear_at(*by.high, aside) : INFINITY);
    }
    return box;
}

static inline stoa_vec2 carried(const view *from, view_point way) {
    return (stoa_vec2){(float)(way.side * from->right_x + way.depth * from->forward_x),
                       (float)(way.side * from->right_y + way.depth * from->forward_y)};
}

static inline beam *new_beam(face_trace *face, const view *from, uint32_t sector,
                             beam_reach reach) {
    beam *made = stoa_arena_take(&face->walk->scans.arena, 1, sizeof *made);
    face->walk->failed |= !made;
    if (!made) return NULL;
    *made = (beam){sector,
                   reach,
                   from->x,
                   from->y,
                   from->z,
                   carried(from, face->east),
                   carried(from, face->north),
                   1,
                   .next = face->beams};
    for (uint32_t i = 0; i < from->mirrors; i++) made->share *= STOA_MIRROR_REFLECTANCE;
    face->beam_count++;
    return face->beams = made;
}

static inline double left_of(const face_trace *face, const ray_packet *rays) {
    return LESSER(rays->left, face->borders[rays->at.x0].aside);
}

static inline double right_of(const face_trace *face, const ray_packet *rays) {
    return GREATER(rays->right, face->borders[rays->at.x1].aside);
}

// Adds the sides that pass through the light, and returns the next side.
static inline half_space *add_cone(half_space *side, const view *from, double left, double right,
                                   ray_bounds by) {
    *side++ = in_level(from, 1, -left, 0, PAST_EDGE);
    *side++ = in_level(from, -1, right, 0, PAST_EDGE);
    if (by.low) *side++ = in_level(from, -by.low->rate, -by.low->base, 1, PAST_EDGE);
    if (by.high) *side++ = in_level(from, by.high->rate, by.high->base, -1, PAST_EDGE);
    return side;
}

void stoa__add_shadow(face_trace *face, const ray_packet *rays, const seen_slab *slab);
