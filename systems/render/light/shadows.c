// The shadows of slabs.
#include "sides.h"

// The points that are some way under (`up` is -1) or over (1) a plane.
static half_space behind_plane(const view *from, seen_plane plane, double up) {
    return in_level(from, -up * plane.tilt.rate, -up * plane.tilt.base, up,
                    -up * plane.height - PAST_WALL);
}

// Whether one plane is under another all the way that some rays go across their sector.
static bool is_under(const face_trace *face, const ray_packet *rays, const double asides[2],
                     seen_plane one, seen_plane other) {
    seen_plane gap = {other.height - one.height,
                      {other.tilt.base - one.tilt.base, other.tilt.rate - one.tilt.rate}};
    linear at_exit = rise_to(gap, exit_of(face, &rays->at));
    linear at_entry =
        rays->bounds.entry ? rise_to(gap, *rays->bounds.entry) : (linear){gap.height, 0};
    return LESSER(linear_at(at_entry, asides[0]), linear_at(at_entry, asides[1])) >= 0 &&
           LESSER(linear_at(at_exit, asides[0]), linear_at(at_exit, asides[1])) >= 0;
}

// The part of a slab that some rays cross.
typedef struct slab_piece {
    double asides[2];
    seen_plane top, bottom;
    ray_bounds outline;
} slab_piece;

// A shadow is what lies within the outline, behind each of the faces that the light meets. It goes
// on through portals, where the same sides are taken from another view.
static void add_shadow(face_trace *face, const slab_piece *piece, const view *from) {
    for (const view *beyond = from->first_child; beyond; beyond = beyond->next_sibling)
        add_shadow(face, piece, beyond);
    linear end = {1 / face->radius, 0};
    beam *made = new_beam(face, from, STOA_NONE,
                          reach_of(from, piece->asides[0], piece->asides[1], piece->outline, end));
    if (!made) return;
    made->sides[0] = beside_wall(from, end, 1);
    half_space *side =
        add_cone(made->sides + 1, from, piece->asides[0], piece->asides[1], piece->outline);
    if (piece->outline.entry) {
        half_space before = beside_wall(from, *piece->outline.entry, 1);
        *side++ = (half_space){-before.x, -before.y, 0, -before.offset};
    }
    if (piece->top.height < 0) *side++ = behind_plane(from, piece->top, -1);
    if (piece->bottom.height > 0) *side++ = behind_plane(from, piece->bottom, 1);
    made->side_count = (uint32_t)(side - made->sides);
}

// Rays cross a sector in legs that each lie wholly within a slab that roams, or wholly outside it.
static bool is_on_way(const face_trace *face, const ray_packet *rays, const seen_slab *slab) {
    const view *from = rays->at.scan->view;
    double aside = face->walk->scans.ray_fan.asides[(rays->at.x0 + rays->at.x1) / 2];
    double entry = rays->bounds.entry ? 1 / linear_at(*rays->bounds.entry, aside) : 0;
    double depth = (entry + 1 / GREATER(linear_at(exit_of(face, &rays->at), aside), 1e-9)) / 2;
    return is_over_point(slab, x_along(from, aside, depth), y_along(from, aside, depth));
}

// What has sunk into the floor or the ceiling is left out, as it would shade the layer beyond.
void stoa__add_shadow(face_trace *face, const ray_packet *rays, const seen_slab *slab) {
    if (slab->outline && !is_on_way(face, rays, slab)) return;
    seen_plane floor = rays->at.scan->floor.seen, ceiling = rays->at.scan->ceiling.seen;
    slab_piece piece = {{left_of(face, rays), right_of(face, rays)},
                        slab->top.seen,
                        slab->bottom.seen,
                        rays->bounds};
    if (is_under(face, rays, piece.asides, piece.top, floor) ||
        is_under(face, rays, piece.asides, ceiling, piece.bottom))
        return;
    if (is_under(face, rays, piece.asides, piece.bottom, floor)) piece.bottom = floor;
    if (is_under(face, rays, piece.asides, ceiling, piece.top)) piece.top = ceiling;
    const linear *entry = rays->bounds.entry;
    bool lights_top = piece.top.height<0, lights_bottom = piece.bottom.height> 0;
    linear high = rise_to(piece.top, lights_top || !entry ? exit_of(face, &rays->at) : *entry);
    linear low = rise_to(piece.bottom, lights_bottom || !entry ? exit_of(face, &rays->at) : *entry);
    double middle = (piece.asides[0] + piece.asides[1]) / 2;
    if (lights_top || entry) narrow_ray(&piece.outline, &high, false, middle);
    if (lights_bottom || entry) narrow_ray(&piece.outline, &low, true, middle);
    add_shadow(face, &piece, rays->at.scan->view);
}
