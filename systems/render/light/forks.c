// The rays of a light that pass over and under slabs, or through plane portals.
#include "face_trace.h"

#include <string.h>

typedef struct forked_ray {
    ray_bounds bounds;
    double entry; // 0 for one that has no light in this fork.
} forked_ray;

typedef struct ray_fork {
    scan *scan;
    uint32_t x0, x1;
    struct ray_fork *next;
    forked_ray rays[];
} ray_fork;

static ray_fork *new_fork(face_trace *face, uint32_t x0, uint32_t x1) {
    ray_fork *made =
        stoa_arena_take(&face->walk->scans.arena, 1, sizeof *made + (x1 - x0) * sizeof(forked_ray));
    if (made) *made = (ray_fork){.x0 = x0, .x1 = x1};
    face->walk->failed |= !made;
    return made;
}

static void put_aside(face_trace *face, ray_fork *fork, scan *within) {
    face->walk->failed |= !within;
    fork->scan = within;
    fork->next = face->forks;
    face->forks = fork;
}

// Returns a copy of the rays within an edge, or NULL if none has any light left.
static ray_fork *narrowed(face_trace *face, const ray_fork *rays, linear edge, bool is_low) {
    const linear *kept = stoa_arena_copy(&face->walk->scans.arena, &edge, 1, sizeof edge);
    ray_fork *made = new_fork(face, rays->x0, rays->x1);
    face->walk->failed |= !kept;
    bool any = false;
    for (uint32_t x = rays->x0; made && kept && x < rays->x1; x++) {
        double aside = face->walk->scans.ray_fan.asides[x];
        forked_ray ray = rays->rays[x - rays->x0];
        narrow_ray(&ray.bounds, kept, is_low, aside);
        if (ray.bounds.low && ray.bounds.high &&
            linear_at(*ray.bounds.low, aside) + 1e-9 >= linear_at(*ray.bounds.high, aside))
            ray.entry = 0;
        any |= ray.entry > 0;
        made->rays[x - rays->x0] = ray;
    }
    return any ? made : NULL;
}

typedef struct slab_masks {
    uint64_t over, under;
} slab_masks;

static void part_by_slabs(face_trace *face, ray_fork *rays, scan *behind, linear wall,
                          uint32_t next, slab_masks masks) {
    if (!rays) return;
    if (next == behind->storey->slab_count) {
        put_aside(face, rays, stoa__storey(&face->walk->scans, behind, masks.over, masks.under));
        return;
    }
    const seen_slab *slab = &behind->storey->slabs[next];
    part_by_slabs(face, narrowed(face, rays, rise_to(slab->top.seen, wall), true), behind, wall,
                  next + 1, (slab_masks){masks.over | slab->bit, masks.under});
    ray_fork *under = narrowed(face, rays, rise_to(slab->bottom.seen, wall), false);
    // An underside that has risen through the top leaves no slab there.
    if (under) under = narrowed(face, under, rise_to(slab->top.seen, wall), false);
    part_by_slabs(face, under, behind, wall, next + 1,
                  (slab_masks){masks.over, masks.under | slab->bit});
}

void stoa__fork_among_slabs(face_trace *face, const crossing *at, scan *behind) {
    ray_fork *rays = new_fork(face, at->x0, at->x1);
    if (!rays) return;
    stoa__pass_wall(face->walk, at, behind, at->x0, at->x1);
    for (uint32_t x = at->x0; x < at->x1; x++)
        rays->rays[x - at->x0] = (forked_ray){face->bounds[x], face->walk->entry[x]};
    part_by_slabs(face, rays, behind, at->wall->inv_depth, 0, (slab_masks){0});
}

// Each run of rays that start in the same sector beyond the plane becomes a fork.
static void send_past_plane(face_trace *face, const scan *here, const ray_fork *rays,
                            bool is_floor) {
    scan *beyond = NULL;
    for (uint32_t x = rays->x0, first = x; x <= rays->x1; x++) {
        bool is_lit = x < rays->x1 && rays->rays[x - rays->x0].entry > 0;
        scan *next = is_lit ? stoa__walk_past_plane(face->walk, here, is_floor, x) : NULL;
        if (next == beyond) continue;
        ray_fork *made = beyond ? new_fork(face, first, x) : NULL;
        if (made) {
            memcpy(made->rays, rays->rays + (first - rays->x0), (x - first) * sizeof(forked_ray));
            put_aside(face, made, beyond);
        }
        first = x;
        beyond = next;
    }
}

static ray_fork *unless_slabs_are_nearer(face_trace *face, ray_fork *rays, const storey *own,
                                         seen_plane portal) {
    for (const scan_plane *other = own->bounds; rays && other < own->bounds + own->bound_count;
         other++) {
        if (other->slab && faces_eye(other, is_floor_of(own, other)))
            rays = narrowed(face, rays, rise_to_both(portal, other->seen),
                            1 / portal.height > 1 / other->seen.height);
    }
    return rays;
}

void stoa__fork_through_planes(face_trace *face, const crossing *at) {
    const storey *own = at->scan->storey;
    for (const scan_plane *plane = own->bounds; at->wall && plane < own->bounds + own->bound_count;
         plane++) {
        bool is_floor = is_floor_of(own, plane);
        if (!is_portal(plane) || !faces_eye(plane, is_floor) || plane->look->opacity >= 1) continue;
        ray_fork *rays = new_fork(face, at->x0, at->x1);
        for (uint32_t x = at->x0; rays && x < at->x1; x++)
            rays->rays[x - at->x0] =
                (forked_ray){face->bounds[x], stoa__entry_past_plane(face->walk, x)};
        if (rays) rays = narrowed(face, rays, rise_to(plane->seen, at->wall->inv_depth), !is_floor);
        rays = unless_slabs_are_nearer(face, rays, own, plane->seen);
        if (rays) send_past_plane(face, at->scan, rays, is_floor);
    }
}

bool stoa__resume_ray_fork(face_trace *face) {
    const ray_fork *taken = face->forks;
    if (!taken || face->walk->failed) return false;
    face->forks = taken->next;
    for (uint32_t x = taken->x0; x < taken->x1; x++) {
        face->bounds[x] = taken->rays[x - taken->x0].bounds;
        face->walk->entry[x] = taken->rays[x - taken->x0].entry;
    }
    for (uint32_t x = taken->x0; x < taken->x1; x++) {
        uint32_t first = x;
        while (x < taken->x1 && face->walk->entry[x] > 0) x++;
        if (first < x) stoa__walk_resume(face->walk, taken->scan, first, x);
    }
    return true;
}
