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

// It must hold the whole beam, even past the light's radius, or the edges of spans would show.
static beam_reach reach_of(const view *from, double left, double right, ray_bounds by,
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

static beam *new_beam(face_trace *face, const view *from, uint32_t sector, beam_reach reach) {
    beam *made = stoa_arena_take(&face->walk->scans.arena, 1, sizeof *made);
    face->walk->failed |= !made;
    if (!made) return NULL;
    *made = (beam){sector, reach, from->x, from->y, from->z, .next = face->beams};
    face->beam_count++;
    return face->beams = made;
}

static double left_of(const face_trace *face, const ray_packet *rays) {
    return LESSER(rays->left, face->borders[rays->at.x0].aside);
}

static double right_of(const face_trace *face, const ray_packet *rays) {
    return GREATER(rays->right, face->borders[rays->at.x1].aside);
}

// Adds the sides that pass through the light, and returns the next side.
static half_space *add_cone(half_space *side, const view *from, double left, double right,
                            ray_bounds by) {
    *side++ = in_level(from, 1, -left, 0, PAST_EDGE);
    *side++ = in_level(from, -1, right, 0, PAST_EDGE);
    if (by.low) *side++ = in_level(from, -by.low->rate, -by.low->base, 1, PAST_EDGE);
    if (by.high) *side++ = in_level(from, by.high->rate, by.high->base, -1, PAST_EDGE);
    return side;
}

static void add_beam(face_trace *face, const ray_packet *rays) {
    const view *from = rays->at.scan->view;
    linear wall = rays->at.wall ? rays->at.wall->inv_depth : (linear){0};
    double left = left_of(face, rays), right = right_of(face, rays);
    ray_bounds cone = {.low = rays->bounds.low, .high = rays->bounds.high};
    beam *made =
        new_beam(face, from, rays->at.scan->sector, reach_of(from, left, right, cone, wall));
    if (!made) return;
    if (rays->at.wall) made->reach.wall = rays->at.wall->index;
    made->sides[0] = beside_wall(from, wall, 1);
    half_space *side = add_cone(made->sides + 1, from, left, right, cone);
    if (rays->bounds.gate) *side++ = beside_wall(from, *rays->bounds.gate, -1);
    made->side_count = (uint32_t)(side - made->sides);
}

// The points that are some way under (`up` is -1) or over (1) a plane.
static half_space behind_plane(const view *from, seen_plane plane, double up) {
    return in_level(from, -up * plane.tilt.rate, -up * plane.tilt.base, up,
                    -up * plane.height - PAST_WALL);
}

// A slab's shadow is what lies within its outline, behind each of its faces that the light meets.
// It goes on through portals, where the same sides are taken from another view.
static void add_shadow(face_trace *face, const ray_packet *rays, const seen_slab *slab,
                       const view *from) {
    for (const view *beyond = from->first_child; beyond; beyond = beyond->next_sibling)
        add_shadow(face, rays, slab, beyond);
    const linear *entry = rays->bounds.entry;
    linear exit = rays->at.wall ? rays->at.wall->inv_depth : (linear){0},
           end = {1 / face->radius, 0};
    bool is_over = faces_eye(&slab->top, true), is_under = faces_eye(&slab->bottom, false);
    linear high = rise_to(slab->top.seen, is_over || !entry ? exit : *entry);
    linear low = rise_to(slab->bottom.seen, is_under || !entry ? exit : *entry);
    ray_bounds outline = {.low = is_under || entry ? &low : NULL,
                          .high = is_over || entry ? &high : NULL,
                          .entry = entry};
    double left = left_of(face, rays), right = right_of(face, rays);
    beam *made = new_beam(face, from, STOA_NONE, reach_of(from, left, right, outline, end));
    if (!made) return;
    made->sides[0] = beside_wall(from, end, 1);
    half_space *side = add_cone(made->sides + 1, from, left, right, outline);
    if (entry) {
        *side = beside_wall(from, *entry, 1);
        *side = (half_space){-side->x, -side->y, 0, -side->offset};
        side++;
    }
    if (is_over) *side++ = behind_plane(from, slab->top.seen, -1);
    if (is_under) *side++ = behind_plane(from, slab->bottom.seen, 1);
    made->side_count = (uint32_t)(side - made->sides);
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
        const storey *slabs = rays->at.scan->storey;
        for (uint32_t i = 0; slabs && i < slabs->slab_count; i++)
            add_shadow(face, rays, &slabs->slabs[i], rays->at.scan->view);
        if (rays->left < INFINITY) add_sliver(face, rays, -1);
        if (rays->right > -INFINITY) add_sliver(face, rays, 1);
    }
}
