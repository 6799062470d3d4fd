// Bounds the light of some rays by planes.
#include "face_trace.h"

// Map units by which a beam overlaps what bounds it, so that no dark seam shows there.
#define PAST_WALL 0.25
#define PAST_EDGE 0.01

// The points at which side * by_side + depth * by_depth + rise * by_height + offset is not
// negative.
static half_space in_level(const view *from, double by_side, double by_depth, double by_height,
                           double offset) {
    half_space half = {by_side * from->right_x + by_depth * from->forward_x,
                       by_side * from->right_y + by_depth * from->forward_y, by_height, 0};
    half.offset = offset - half_space_at(half, from->x, from->y, from->z);
    return half;
}

// The points before (sign 1) or beyond (sign -1) a wall.
static half_space beside_wall(const view *from, linear inv_depth, double sign) {
    double past =
        PAST_WALL * sqrt(inv_depth.base * inv_depth.base + inv_depth.rate * inv_depth.rate);
    return in_level(from, -sign * inv_depth.rate, -sign * inv_depth.base, 0, sign + past);
}

// The light that meets a slab stops there, although its rays go on to the wall. Where sloping slabs
// cross, only one floor and one ceiling count.
static half_space *add_slab_sides(const scan *within, half_space *side) {
    const storey *own = within->storey;
    bool has[2] = {false, false};
    for (const scan_plane *plane = own->bounds; plane < own->bounds + own->bound_count; plane++) {
        bool is_floor = is_floor_of(own, plane);
        if (!plane->slab || has[is_floor]) continue;
        has[is_floor] = true;
        seen_plane seen = plane->seen;
        double up = is_floor ? 1 : -1;
        *side++ = in_level(within->view, -up * seen.tilt.rate, -up * seen.tilt.base, up,
                           PAST_WALL - up * seen.height);
    }
    return side;
}

// It must hold the whole beam, even past the light's radius, or the edges of spans would show.
static beam_reach reach_of(const ray_packet *rays, double left, double right) {
    const view *from = rays->at.scan->view;
    linear wall = rays->at.wall ? rays->at.wall->inv_depth : (linear){0};
    double past = 1 + PAST_WALL * (fabs(wall.base) + fabs(wall.rate));
    double nearest = LESSER(linear_at(wall, left), linear_at(wall, right));
    beam_reach box = NO_REACH;
    reach_to(&box, from->x, from->y, from->z);
    for (int corner = 0; corner < 2; corner++) {
        double aside = corner ? left : right, depth = past / GREATER(nearest, 1e-7);
        double x = x_along(from, aside, depth), y = y_along(from, aside, depth);
        ray_bounds by = rays->bounds;
        reach_to(&box, x, y, by.low ? from->z + depth * linear_at(*by.low, aside) : -INFINITY);
        reach_to(&box, x, y, by.high ? from->z + depth * linear_at(*by.high, aside) : INFINITY);
    }
    if (rays->at.wall) box.wall = rays->at.wall->index;
    return box;
}

static void add_beam(face_trace *face, const ray_packet *rays) {
    beam *made = stoa_arena_take(&face->walk->scans.arena, 1, sizeof *made);
    face->walk->failed |= !made;
    if (!made) return;
    const view *from = rays->at.scan->view;
    const seen_wall *wall = rays->at.wall;
    double left = LESSER(rays->left, face->borders[rays->at.x0].aside);
    double right = GREATER(rays->right, face->borders[rays->at.x1].aside);
    *made = (beam){rays->at.scan->sector, reach_of(rays, left, right), from->x, from->y, from->z,
                   .next = face->beams};
    half_space *side = made->sides;
    *side++ = beside_wall(from, wall ? wall->inv_depth : (linear){0}, 1);
    *side++ = in_level(from, 1, -left, 0, PAST_EDGE);
    *side++ = in_level(from, -1, right, 0, PAST_EDGE);
    ray_bounds by = rays->bounds;
    if (by.low) *side++ = in_level(from, -by.low->rate, -by.low->base, 1, PAST_EDGE);
    if (by.high) *side++ = in_level(from, by.high->rate, by.high->base, -1, PAST_EDGE);
    if (by.gate) *side++ = beside_wall(from, *by.gate, -1);
    if (rays->at.scan->storey) side = add_slab_sides(rays->at.scan, side);
    made->side_count = (uint32_t)(side - made->sides);
    face->beams = made;
    face->beam_count++;
}

static bool is_same_point(stoa_vec2 one, stoa_vec2 other) {
    return one.x == other.x && one.y == other.y;
}

// The wall that joins this one on its right (step 1) or on its left (step -1).
static uint32_t joined_wall(const stoa_level *level, uint32_t index, int step) {
    const stoa_wall *walls = stoa_level_walls(level), *wall = &walls[index];
    const stoa_sector *sector = &stoa_level_sectors(level)[wall->sector];
    // It is the next in that direction, or else at the other end of the loop.
    for (uint32_t at = index + (uint32_t)step;; at -= (uint32_t)step) {
        bool exists = at - sector->first_wall < sector->wall_count;
        if (exists && (step > 0 ? is_same_point(walls[at].start, wall->end)
                                : is_same_point(walls[at].end, wall->start)))
            return at;
        if (!exists && at != index + (uint32_t)step) return index;
    }
}

// A short or slanting wall may fall between two rays. It shares the light of the one beside it.
static void add_sliver(face_trace *face, const ray_packet *beside, int step) {
    scan_cache *scans = &face->walk->scans;
    uint32_t index = joined_wall(scans->space.level, beside->at.wall->index, step);
    stoa_wall posed;
    const stoa_wall *wall =
        stoa_pose_wall(scans->space, stoa_level_walls(scans->space.level), index, &posed);
    view_point left = view_place(beside->at.scan->view, wall->start.x, wall->start.y);
    view_point right = view_place(beside->at.scan->view, wall->end.x, wall->end.y);
    seen_wall seen = {.index = index};
    if (left.depth <= 0 || right.depth <= 0 ||
        !stoa__see_wall(&scans->ray_fan, left, right, &seen) || seen.x0 < seen.x1)
        return;
    ray_packet sliver = {{beside->at.scan, &seen, seen.x0, seen.x0},
                         beside->bounds,
                         left.side / left.depth,
                         right.side / right.depth,
                         NULL};
    // Further out, it is for the next quarter turn.
    if (GREATER(-sliver.left, sliver.right) < 1 + 0.5 / scans->ray_fan.focal)
        add_beam(face, &sliver);
}

void stoa__add_beams(face_trace *face) {
    for (const ray_packet *rays = face->sheaves; rays; rays = rays->next) {
        add_beam(face, rays);
        if (rays->left < INFINITY) add_sliver(face, rays, -1);
        if (rays->right > -INFINITY) add_sliver(face, rays, 1);
    }
}
