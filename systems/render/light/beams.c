// Turns the rays of a light into beams.
#include "sides.h"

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
    const view *from = beside->at.scan->view;
    bool mirrored = is_mirrored(from);
    uint32_t index =
        joined_wall(scans->space.level, beside->at.wall->index, mirrored ? -step : step);
    stoa_wall posed;
    const stoa_wall *wall =
        stoa_pose_wall(scans->space, stoa_level_walls(scans->space.level), index, &posed);
    view_point start = view_place(from, wall->start.x, wall->start.y);
    view_point end = view_place(from, wall->end.x, wall->end.y);
    view_point left = mirrored ? end : start, right = mirrored ? start : end;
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
            stoa__add_shadow(face, rays, &slabs->slabs[i]);
        if (rays->left < INFINITY) add_sliver(face, rays, -1);
        if (rays->right > -INFINITY) add_sliver(face, rays, 1);
    }
}
