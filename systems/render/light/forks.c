// The rays of a light that go through plane portals.
#include "face_trace.h"

typedef struct forked_ray {
    ray_bounds bounds;
    double entry;
} forked_ray;

typedef struct ray_fork {
    scan *scan;
    uint32_t x0, x1;
    struct ray_fork *next;
    forked_ray rays[];
} ray_fork;

// The rays of a crossing that meet a plane before the wall.
typedef struct plane_rays {
    face_trace *face;
    const linear *edge;
    bool is_floor;
} plane_rays;

static ray_bounds bounds_of(const plane_rays *rays, uint32_t x) {
    ray_bounds bounds = rays->face->bounds[x];
    narrow_ray(&bounds, rays->edge, !rays->is_floor, rays->face->walk->scans.ray_fan.asides[x]);
    return bounds;
}

static bool has_light(const plane_rays *rays, uint32_t x) {
    ray_bounds bounds = bounds_of(rays, x);
    double aside = rays->face->walk->scans.ray_fan.asides[x];
    return !bounds.low || !bounds.high ||
           linear_at(*bounds.low, aside) + 1e-9 < linear_at(*bounds.high, aside);
}

static void put_aside(const plane_rays *rays, scan *beyond, uint32_t x0, uint32_t x1) {
    face_trace *face = rays->face;
    ray_fork *made =
        stoa_arena_take(&face->walk->scans.arena, 1, sizeof *made + (x1 - x0) * sizeof(forked_ray));
    face->walk->failed |= !made;
    if (!made) return;
    *made = (ray_fork){beyond, x0, x1, face->forks};
    for (uint32_t x = x0; x < x1; x++)
        made->rays[x - x0] =
            (forked_ray){bounds_of(rays, x), stoa__entry_past_plane(face->walk, x)};
    face->forks = made;
}

// Each run of rays that start in the same sector beyond the plane becomes a fork.
static void send_past_plane(const plane_rays *rays, const crossing *at) {
    scan *beyond = NULL;
    for (uint32_t x = at->x0, first = x; x <= at->x1; x++) {
        scan *next = x < at->x1 && has_light(rays, x)
                         ? stoa__walk_past_plane(rays->face->walk, at->scan, rays->is_floor, x)
                         : NULL;
        if (next == beyond) continue;
        if (beyond) put_aside(rays, beyond, first, x);
        first = x;
        beyond = next;
    }
}

void stoa__fork_through_planes(face_trace *face, const crossing *at) {
    for (int is_floor = 0; is_floor < 2; is_floor++) {
        const scan_plane *plane = is_floor ? &at->scan->floor : &at->scan->ceiling;
        if (!is_portal(plane) || !faces_eye(plane, is_floor) || plane->look->opacity >= 1) continue;
        linear edge = rise_to(plane->seen, exit_of(face, at));
        const linear *kept = stoa_arena_copy(&face->walk->scans.arena, &edge, 1, sizeof edge);
        face->walk->failed |= !kept;
        if (kept) send_past_plane(&(plane_rays){face, kept, is_floor}, at);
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
    stoa__walk_resume(face->walk, taken->scan, taken->x0, taken->x1);
    return true;
}
